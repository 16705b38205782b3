// Tells a browser that cannot draw the page so. It is in the JavaScript of 2009, for them all to run.

(function () {
  function isAble() {
    try {
      var knowsLetters = new RegExp("\\p{L}", "u").test("a");
      return knowsLetters && [].flatMap && CSS.supports("width", "max(1px, 2vw * min(1, 2 / 3) + 1px)");
    } catch (error) {
      return false;
    }
  }

  if (isAble()) return;
  document.documentElement.className = "too-old";
  var socket = new WebSocket(location.href.replace(/^http/, "ws").replace(/[^/]*$/, "socket"));
  socket.onmessage = function (message) {
    var frame = JSON.parse(message.data);
    if (!frame.labels) return;
    var words = document.createElement("h1");
    var body = document.createElement("body");
    words.textContent = frame.labels["too-old"];
    body.appendChild(words);
    document.documentElement.lang = frame.language;
    document.documentElement.replaceChild(body, document.body);
    socket.onmessage = null;
    socket.close();
  };
})();

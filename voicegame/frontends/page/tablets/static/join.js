// Trades a code for a place at the table. It is written for any browser, however old.

var form = document.querySelector("form");

function refuse(text) {
  document.getElementById("refusal").textContent = text;
}

function join(code) {
  var request = new XMLHttpRequest();
  request.open("POST", "join");
  request.timeout = 10000;
  request.onload = function () {
    if (request.status === 200) location.replace("seat/");
    else refuse(request.responseText);
  };
  request.onerror = request.ontimeout = function () {
    refuse(form.getAttribute("data-unreachable"));
  };
  request.send(code);
}

function followLink() {
  var code = location.hash.slice(1);
  history.replaceState(null, "", "/");
  if (code) join(code);
  else if (document.body.hasAttribute("data-is-in")) location.replace("seat/");
}

form.onsubmit = function (event) {
  event.preventDefault();
  join(form.elements.code.value);
};
window.onhashchange = followLink;
followLink();

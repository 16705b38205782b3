// The page's socket. On a tablet it finds its way back after a sleep or a drop.

const [ENDED, REMOVED, REPLACED] = [1000, 4001, 4002];
const RETRY_MS = 1000;
// The game sends a beat every two seconds.
const SILENCE_MS = 7000;

const isTablet = location.pathname === "/seat/";

/** `draw` is given each frame. `ended` is called once no more will come, and may give a promise. Gives `send`. */
export function connect(draw, ended) {
  let socket = null;
  let timer = null;
  let failures = 0;
  let extras = null;

  function send(request) {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
  }

  /** The rest is loaded only where there are tablets. */
  function withExtras(work) {
    if (!extras) extras = import(isTablet ? "./device.js" : "./panel.js").then(({ start }) => start(send));
    extras.then(work);
  }

  function receive(message) {
    if (message.last) return leave();
    if (message.scene) draw(message);
    if (isTablet || message.tablets || extras) withExtras((each) => each.take(message));
  }

  /** The program is about to end, and serves pictures until the page lets it go. */
  async function leave() {
    socket.onmessage = socket.onclose = null;
    await end();
    socket.close();
  }

  function end() {
    clearTimeout(timer);
    if (extras) extras.then((each) => each.end());
    return ended();
  }

  function inTime(milliseconds, work) {
    clearTimeout(timer);
    if (isTablet) timer = setTimeout(work, milliseconds);
  }

  function open() {
    socket = new WebSocket(new URL("socket", location.href.replace(/^http/, "ws")));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      failures = 0;
      if (isTablet) withExtras((device) => device.found());
    };
    socket.onmessage = ({ data }) => {
      inTime(SILENCE_MS, lose);
      receive(typeof data === "string" ? JSON.parse(data) : { sound: data });
    };
    socket.onclose = ({ code }) => {
      clearTimeout(timer);
      if (code === REMOVED) return location.replace("/");
      if (isTablet && code !== ENDED && code !== REPLACED) return lose();
      end();
    };
    inTime(SILENCE_MS, lose);
  }

  /** A socket that was lost in a sleep may never say so, and is not waited for. */
  function lose() {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    failures += 1;
    withExtras((device) => device.lost(failures));
    // A refused socket does not say why, so a plain request asks whether the place is still ours.
    fetch("tablets/connection.js", { method: "HEAD" }).then(
      ({ status }) => status === 403 && location.replace("/"),
      () => {},
    );
    inTime(RETRY_MS, open);
  }

  open();
  return send;
}

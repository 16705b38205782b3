// The adult's panel on the computer. It shows one code at a time, so a camera cannot take another.

import { askForAnAdult } from "../adults.js";
import { addDialog, addKey, icon, loadStyles, make, setOpen, setText } from "./parts.js";

export async function start(send) {
  await loadStyles();
  let shown = null;
  let picked = null;

  const [title, list, trouble] = [make("h2"), make("ul"), make("p", { className: "tablets-trouble" })];
  const [whose, squares, how, typed] = [make("h3"), make("canvas"), make("p"), make("p")];
  const [host, digits] = [make("b", { id: "tablets-host" }), make("b", { id: "tablets-code" })];
  const invitation = make("section", {}, whose, squares, how, typed, make("p", {}, host, digits));
  const networks = make("select", { onchange: () => send({ do: "network", choice: networks.value }) });
  const network = make("label", {}, make("span"), networks);
  const [note, done] = [make("p"), make("button", { autofocus: true, onclick: () => setOpen(dialog, false) })];
  const later = make("p");
  const side = make("div", {}, list, later, trouble, network, note, done);
  const dialog = addDialog("tablets-panel", title, make("div", {}, invitation, side));
  const key = addKey(() => setOpen(dialog, true));
  key.append(icon("tablet"), make("span"));
  squares.setAttribute("role", "img");
  for (const part of [list, trouble]) part.setAttribute("aria-live", "polite");

  function drawInvitation(place, { labels, panel }) {
    invitation.hidden = !place;
    if (!place) return;
    setText(whose, place.name);
    setText(how, labels.scan);
    setText(typed, labels["or-type"]);
    setText(host, panel.host);
    setText(digits, place.code.replace(/(\d{4})(?=\d)/g, "$1 "));
    squares.setAttribute("aria-label", `${labels.code}, ${place.name}`);
    squares.width = squares.height = place.squares.length;
    const pen = squares.getContext("2d");
    place.squares.forEach((row, y) =>
      [...row].forEach((square, x) => {
        pen.fillStyle = square === "1" ? "#000" : "#fff";
        pen.fillRect(x, y, 1, 1);
      }),
    );
  }

  function drawPlace(item, place, isInvited, labels) {
    const [name, state, button] = item.children;
    const isFree = place.state === "free";
    item.dataset.state = place.state;
    item.classList.toggle("invited", isInvited);
    setText(name, place.name);
    setText(state, labels[`is-${place.state}`] + (place.from ? ` (${place.from})` : ""));
    setText(button, isFree ? labels["show-code"] : labels.remove);
    button.setAttribute("aria-label", `${button.textContent}, ${place.name}`);
    button.hidden = isFree && !place.code;
    button.onclick = () => {
      picked = place.place;
      if (isFree) draw(shown);
      else askForAnAdult(() => send({ do: "remove", choice: place.place }));
    };
  }

  function drawNetworks({ labels, panel }) {
    const options = Object.entries(panel.networks).map(([address, name]) => new Option(`${name} (${address})`, address));
    network.hidden = options.length < 2;
    setText(network.firstChild, labels.network);
    if (options.map(({ text }) => text).join("") !== networks.textContent) networks.replaceChildren(...options);
    networks.value = panel.host.split(":")[0];
  }

  function draw(tablets) {
    const { labels, panel } = tablets;
    const free = panel.places.filter(({ code }) => code);
    const invited = free.find(({ place }) => place === picked) || free[0];
    setText(title, labels.title);
    setText(trouble, panel.trouble);
    setText(later, panel.places.some(({ isChild }) => isChild) ? "" : labels["codes-later"]);
    setText(note, labels.unencrypted);
    setText(done, labels.done);
    while (list.children.length > panel.places.length) list.lastChild.remove();
    while (list.children.length < panel.places.length) list.append(make("li", {}, make("b"), make("span"), make("button")));
    panel.places.forEach((place, at) => drawPlace(list.children[at], place, place === invited, labels));
    drawInvitation(invited, tablets);
    drawNetworks(tablets);
    const here = panel.places.filter(isHere).length;
    setText(key.lastChild, `${here}`);
    key.setAttribute("aria-label", `${labels.title}, ${here}`);
    key.classList.toggle("away", panel.places.some(({ state }) => state === "away"));
  }

  /** It opens when codes are needed, and closes once they no longer are. */
  function follow({ panel }, before) {
    const places = (each) => each.places.filter(({ isChild }) => isChild);
    const isComplete = (each) => (places(each).length ? places(each).every(isHere) : each.places.some(isHere));
    if (!before) setOpen(dialog, panel.waiting || !panel.places.some(isHere));
    else if (panel.waiting && !before.waiting) setOpen(dialog, true);
    else if (before.waiting && !panel.waiting) setOpen(dialog, false);
    else if (isComplete(panel) && panel.places.filter(isHere).length > before.places.filter(isHere).length) {
      setOpen(dialog, false);
    }
  }

  function end() {
    shown = null;
    key.hidden = true;
    setOpen(dialog, false);
  }

  return {
    take({ tablets, scene }) {
      if (!tablets) return end();
      // A call for an adult must be seen from across the room.
      if (scene.alarm) setOpen(dialog, false);
      if (JSON.stringify(tablets) === JSON.stringify(shown)) return;
      key.hidden = false;
      draw(tablets);
      follow(tablets, shown && shown.panel);
      shown = tablets;
    },
    end,
  };
}

const isHere = ({ state }) => state === "here" || state === "earphones";

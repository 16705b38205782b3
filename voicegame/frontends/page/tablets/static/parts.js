// What the adult's panel and a child's device are both built from.

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Only when it differs, so that a screen reader keeps its place. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function loadStyles() {
  const link = make("link", { rel: "stylesheet", href: "tablets/tablets.css" });
  document.head.append(link);
  return new Promise((resolve) => (link.onload = link.onerror = resolve));
}

const SVG = "http://www.w3.org/2000/svg";
const EARPHONES = "M8 30v-6a16 16 0 0 1 32 0v6M8 28h7v13H8zM33 28h7v13h-7z";
const ICONS = {
  earphones: EARPHONES,
  "no-earphones": `${EARPHONES}M5 5l38 38`,
  tablet: "M14 5h20q4 0 4 4v30q0 4-4 4H14q-4 0-4-4V9q0-4 4-4zM22 37h4",
  lost: "M5 19q19-17 38 0M12 27q12-11 24 0M19 34q5-4 10 0M24 41v.1",
};

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS(SVG, tag));
  svg.setAttribute("viewBox", "0 0 48 48");
  svg.setAttribute("class", "tablets-icon");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

/** The one button that tablets add to the game's page. */
export function addKey(onclick) {
  const key = make("button", { id: "tablets-key", type: "button", onclick });
  document.getElementById("extras").append(key);
  return key;
}

export function addDialog(id, title, ...children) {
  const dialog = make("dialog", { id, className: "tablets" }, title, ...children);
  title.id = `${id}-title`;
  dialog.setAttribute("aria-labelledby", title.id);
  document.body.append(dialog);
  return dialog;
}

export function setOpen(dialog, open) {
  if (!open) dialog.close();
  else if (!dialog.hasAttribute("open")) dialog.showModal();
}

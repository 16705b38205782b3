// Small changes to the document. Text is only ever set as text, and only when it differs,
// so that names stay names and a screen reader keeps its place.

export const byId = (id) => document.getElementById(id);

export const copyOf = (template) => byId(template).content.cloneNode(true);

/** Where a language puts a space beside its punctuation, the line must not break there. */
export const unbroken = (text) => text.replace(/ (?=[?!:;»])/g, "\u00a0").replace(/« /g, "«\u00a0");

export function setText(element, text) {
  const joined = unbroken(text);
  if (element.textContent !== joined) element.textContent = joined;
}

/** Fill the parts of an element, by class. */
export function fill(element, parts) {
  for (const [part, text] of Object.entries(parts)) {
    setText(element.querySelector(`.${part}`), text);
  }
}

export function setClasses(element, classes) {
  for (const [name, on] of Object.entries(classes)) element.classList.toggle(name, Boolean(on));
}

/** Null takes it away. Older browsers have no properties such as `ariaLabel`. */
export function setAria(element, name, value) {
  if (value === null) element.removeAttribute(`aria-${name}`);
  else if (element.getAttribute(`aria-${name}`) !== `${value}`) element.setAttribute(`aria-${name}`, value);
}

export const isShown = (element) => element.getClientRects().length > 0;

/** Unlike `disabled`, this leaves the focus where it is. An action that is `early` must wait. */
export function setAction(button, action) {
  button.onclick = action || null;
  button.tabIndex = action ? 0 : -1;
  setAria(button, "disabled", action && !action.early ? null : true);
}

/** Start its animation again. */
export function replay(element) {
  element.style.animationName = "none";
  // Reading a style makes the change count.
  if (getComputedStyle(element).animationName) element.style.animationName = "";
}

export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** Put values in the place of a label's words in capitals. */
export const worded = (label, values) => label.replace(/BY|OTHER|CARDS/g, (name) => values[name]);

const names = new WeakMap();

/** Make the children match the items. A child is kept for as long as its item's name is. */
export function keepInStep(parent, items, { name, create, update }) {
  const uses = new Map();
  const wanted = new Map(
    items.map((item) => {
      const base = name(item);
      uses.set(base, (uses.get(base) || 0) + 1);
      return [`${uses.get(base)} ${base}`, item];
    }),
  );
  const kept = new Map();
  for (const child of [...parent.children]) {
    if (wanted.has(names.get(child))) kept.set(names.get(child), child);
    else child.remove();
  }
  [...wanted].forEach(([key, item], place) => {
    const child = kept.get(key) || create(item);
    names.set(child, key);
    update(child, item, place);
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place]);
  });
}

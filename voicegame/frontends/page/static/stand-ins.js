// The three things that the page uses and the iPads of iOS 12 lack. Newer browsers keep their own.

function supply(prototype, name, value) {
  if (!(name in prototype)) Object.defineProperty(prototype, name, { value, configurable: true, writable: true });
}

supply(Array.prototype, "at", function (place) {
  return this[place < 0 ? this.length + place : place];
});

supply(Element.prototype, "replaceChildren", function (...children) {
  this.textContent = "";
  this.append(...children);
});

if (!window.HTMLDialogElement) {
  const dialogs = Object.getPrototypeOf(document.createElement("dialog"));
  const opened = new Map();

  supply(dialogs, "showModal", function () {
    if (opened.has(this)) return;
    const backdrop = Object.assign(document.createElement("div"), { className: "backdrop" });
    opened.set(this, [backdrop, document.activeElement]);
    this.before(backdrop);
    for (const [name, value] of Object.entries({ open: "", role: "dialog", "aria-modal": "true" })) this.setAttribute(name, value);
    const first = this.querySelector("input, button");
    if (first) first.focus();
  });

  supply(dialogs, "close", function () {
    if (!opened.has(this)) return;
    const [backdrop, focused] = opened.get(this);
    opened.delete(this);
    backdrop.remove();
    this.removeAttribute("open");
    focused.focus();
    this.dispatchEvent(new Event("close"));
  });
}

// What an eye makes of the page, and a child who goes by that alone. It runs in any browser.

(() => {
  const wait = (window.realTimeout ??= window.setTimeout.bind(window));
  const pause = (ms = 0) => new Promise((resolve) => wait(resolve, ms));
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const byId = (id) => document.getElementById(id);
  const nameOf = (element) => `${element.id || element.className} ${element.dataset.key ?? element.textContent.trim().slice(0, 20)}`;
  const YELLOWS = ["rgb(255, 197, 49)", "rgb(255, 224, 0)"];
  const NOT_IN_THE_FONT = /[\p{Extended_Pictographic}\u2190-\u27ff]/u;
  let socket = null;
  let clipped = new Map();

  function isDrawn(element) {
    return !isClipped(element) && element.getClientRects().length > 0 && getComputedStyle(element).visibility !== "hidden";
  }

  /** Kept for a screen reader alone. */
  function isClipped(element) {
    if (element && !clipped.has(element)) {
      clipped.set(element, isClipped(element.parentElement) || getComputedStyle(element).clipPath !== "none");
    }
    return Boolean(element) && clipped.get(element);
  }

  function isInView(element) {
    const box = element.getBoundingClientRect();
    const frames = [document.documentElement, element.closest("#table"), element.closest(".scroller")].filter(Boolean);
    return isDrawn(element) && frames.map((frame) => frame.getBoundingClientRect()).every(
      ({ left, top, right, bottom }) => box.left >= left - 1 && box.top >= top - 1 && box.right <= right + 1 && box.bottom <= bottom + 1);
  }

  function under(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2);
  }

  const isInReach = (element) => isInView(element) && element.contains(under(element));
  const looksPressable = (element) => YELLOWS.includes(getComputedStyle(element).borderTopColor) && isDrawn(element);
  const pressable = (root) => all(":not(img, li, ul, span)", root).filter(looksPressable);
  const isLive = (element) => element.matches("button:not([aria-disabled])");

  /** The keys of the cards that can be pressed now, or after one press on an arrow or on a set. */
  async function withinAStep() {
    const keys = new Set();
    const look = () => all(".card.ready").filter(isInReach).forEach((card) => keys.add(card.dataset.key));
    const steps = all(".opener").filter(isLive).filter(isInReach);
    for (const step of [null, ...steps]) {
      step?.click();
      await null;
      for (const animation of document.getAnimations()) animation.finish();
      look();
      if (byId("further").hidden || !isInReach(byId("further"))) continue;
      byId("further").click();
      look();
    }
    return keys;
  }

  function* looks(finger) {
    clipped = new Map();
    const page = document.documentElement;
    if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) yield "the window scrolls";
    const needed = "#players :is(.face, .counts b), #board .row, #fox, .picture-of > *, #writing, #side .card, #guide .card, #near .key, #typed";
    const cards = ":is(#spread, #hand > .rows):not(.scroller) .card";
    for (const part of all(`${needed}, ${cards}`).filter(isDrawn)) if (!isInView(part)) yield `out of view: ${nameOf(part)}`;
    for (const part of all("body :not(img, svg *, li, ul, dialog *)").filter(isDrawn)) {
      if (looksPressable(part) !== isLive(part)) yield `misleads: ${nameOf(part)}`;
      if (isLive(part) && Math.min(part.offsetWidth, part.offsetHeight) < finger) yield `too small to press: ${nameOf(part)}`;
      const text = [...part.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data).join("");
      if (NOT_IN_THE_FONT.test(text)) yield `needs a system font: ${text}`;
      if (/[\p{L}\p{N}]/u.test(text) && parseFloat(getComputedStyle(part).fontSize) < 14) yield `too small to read: ${text}`;
    }
  }

  /** A child who is asked for a card that they do not hold has nothing to give. */
  const cannotBeGiven = (key, { question }) => key === question.shows?.tiles[0]?.key && !byId("hand").hidden && !all(".asked").length;

  window.eye = {
    /** From now on the page takes answers at once, and its socket can be given frames. */
    async hurry() {
      // With no task between two screens, no time is spent on painting them.
      window.setTimeout = (work, ms) => (ms > 1000 ? wait(work, ms) : queueMicrotask(work));
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function (message) {
        socket = this;
        send.call(this, message);
      };
      dispatchEvent(new Event("pointerdown"));
      // A font that came later would change the layout between two looks at it.
      await Promise.all([...document.fonts].map((font) => font.load()));
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    },

    async show(frame) {
      socket.onmessage({ data: JSON.stringify(frame) });
      await null;
    },

    /** What is wrong with each of these screens, by name. */
    async faults(screens, finger) {
      const found = {};
      for (const [name, frame] of Object.entries(screens)) {
        await this.show(frame);
        for (const animation of document.getAnimations()) animation.finish();
        const faults = [...looks(finger)];
        const { question } = frame;
        if (question?.shows && !frame.scene.alarm && !all(".picture-of").some(isDrawn)) faults.push("the question has no picture");
        const reached = await withinAStep();
        const lost = (question?.options ?? []).filter(({ key }) => !reached.has(key) && !cannotBeGiven(key, frame));
        faults.push(...lost.map(({ key }) => `out of reach: ${key}`));
        if (faults.length) found[name] = [...new Set(faults)];
      }
      return found;
    },

    /** Presses what looks pressable on the table, a bulb first, until it sees its goal: a crown, say. */
    async play(mostPresses, goal = ".winner") {
      let seed = 1;
      const pick = (among) => among[(seed = (seed * 16807) % 2147483647) % among.length];
      const state = () => [document.body.dataset.question, byId("table").innerHTML, byId("table").querySelector(".scroller")?.scrollTop].join();
      const until = async (condition) => {
        for (const end = Date.now() + 30000; Date.now() < end; await pause(3)) if (condition()) return true;
        return false;
      };
      const choices = () => {
        clipped = new Map();
        return pressable(byId("table")).filter((each) => isInReach(each) && !each.closest("form"));
      };
      const isOver = () => all(goal).length > 0;
      byId("bubble").style.visibility = "hidden";
      for (let presses = 0; presses < mostPresses; presses++) {
        if (!(await until(() => isOver() || (document.body.dataset.question && choices().length)))) return "nothing to press";
        if (isOver()) return "finished";
        const among = choices();
        const lit = among.filter((each) => each.matches(".hinted, .asked"));
        const [choice, before] = [pick(lit.length ? lit : among), state()];
        under(choice).dispatchEvent(new MouseEvent("click", { bubbles: true }));
        if (!(await until(() => state() !== before))) return `dead: ${nameOf(choice)}`;
      }
      return "no end";
    },
  };
})();

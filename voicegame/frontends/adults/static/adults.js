// Sends the page's forms, and shows their answers in place. All else is HTML from the server.
//
// An action answers with one event a line: {text, problem}, {meter}, {sound}, {refresh}, {go},
// {closed}, then {end}. Text is only ever set as text.

const LARGEST_PICTURE = 800;
const CARRIED = "messages";

let sounds = Promise.resolve();

function show(box, { text, problem }) {
  const line = document.createElement("p");
  line.className = problem ? "problem" : "news";
  line.textContent = text;
  box.append(line);
  line.scrollIntoView({ block: "nearest" });
}

/** Where a form's messages go: its own live region, or that of the whole page. */
const boxOf = (form) => form?.querySelector(".said") ?? document.getElementById("said");

function showAtTop(messages) {
  const box = boxOf(null);
  for (const message of messages) show(box, message);
  if (messages.length) box.focus();
}

/** XMLHttpRequest, since it parses a page with no call that could be given a string of HTML. */
function load(address) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("GET", address);
    request.responseType = "document";
    request.onload = () => resolve(request.response.querySelector("main"));
    request.onerror = reject;
    request.send();
  });
}

/** Show the page as it now is, and leave the focus where it was. */
async function refresh(form, messages = [], address = location.href) {
  const main = await load(address);
  const place = [...form.elements].indexOf(document.activeElement);
  document.querySelector("main").replaceWith(main);
  history.replaceState(null, "", address);
  const again = document.getElementById(form.id);
  again?.closest("details")?.setAttribute("open", "");
  const control = again?.querySelector("[data-again]") ?? again?.elements[place];
  if (!control) return messages.length ? showAtTop(messages) : main.querySelector("h1").focus();
  control.focus();
  // A live region that has only just appeared would not be read out.
  setTimeout(() => messages.forEach((message) => show(boxOf(again), message)), 100);
}

function play(sound) {
  const bytes = Uint8Array.from(atob(sound), (character) => character.charCodeAt(0));
  const audio = new Audio(URL.createObjectURL(new Blob([bytes], { type: "audio/wav" })));
  const played = () =>
    new Promise((resolve) => {
      audio.onended = audio.onerror = resolve;
      audio.play().catch(resolve);
    });
  sounds = sounds.then(played).then(() => URL.revokeObjectURL(audio.src));
}

/** A phone's photograph is far larger than a card, and often than an upload may be. */
async function shrunk(file) {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return file;
  const scale = Math.min(1, LARGEST_PICTURE / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d").drawImage(picture, 0, 0, width, height);
  const type = file.type === "image/jpeg" ? file.type : "image/png";
  return new Promise((resolve) => canvas.toBlob(resolve, type));
}

async function* events(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", piece; !(piece = await reader.read()).done; ) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

async function send(form, button) {
  const body = new FormData(form);
  // Older browsers ignore the button that FormData can be given.
  if (button?.name) body.append(button.name, button.value);
  if (body.get("image_file")?.size) body.set("image_file", await shrunk(body.get("image_file")));
  for (const input of form.querySelectorAll("[data-most]")) {
    if (body.get(input.name).size > input.dataset.most) {
      return show(boxOf(form), { text: input.dataset.tooLarge, problem: true });
    }
  }
  const action = button?.getAttribute("formaction") ?? form.getAttribute("action");
  const meter = form.querySelector("meter, progress");
  const messages = [];
  for await (const event of events(await fetch(action, { method: "POST", body }))) {
    if (event.text) {
      messages.push(event);
      show(boxOf(form), event);
    } else if ("meter" in event && meter) {
      meter.hidden = false;
      meter.value = event.meter;
    } else if (event.sound) {
      play(event.sound);
    } else if (event.refresh) {
      return refresh(form, messages);
    } else if (event.go) {
      if (event.go !== "../") sessionStorage.setItem(CARRIED, JSON.stringify(messages));
      return location.assign(event.go);
    } else if (event.closed) {
      for (const part of document.querySelectorAll("nav, main > :not(#said), footer")) part.remove();
      return showAtTop([{ text: event.closed }]);
    } else if (event.end) {
      if (meter) meter.hidden = true;
      return;
    }
  }
  throw new Error("The answer was cut short.");
}

function lookAgain(form, changed) {
  const query = new URLSearchParams(new FormData(form));
  for (const name of changed?.dataset.resets?.split(" ") ?? []) query.delete(name);
  return refresh(form, [], `${form.getAttribute("action")}?${query}`);
}

async function busy(form, work) {
  // A second click must not do it twice.
  if (form.classList.contains("busy")) return;
  form.classList.add("busy");
  for (const box of [boxOf(form), boxOf(null)]) box.replaceChildren();
  try {
    await work();
  } catch {
    show(boxOf(form), { text: document.body.dataset.lost, problem: true });
  }
  form.classList.remove("busy");
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  const reads = form.getAttribute("method") === "get";
  busy(form, () => (reads ? lookAgain(form) : send(form, event.submitter)));
});

document.addEventListener("change", ({ target }) => {
  if (target.form?.getAttribute("method") === "get") {
    busy(target.form, () => lookAgain(target.form, target));
  }
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-fills]");
  if (!button) return;
  const field = document.getElementById(button.dataset.fills);
  field.value = button.value;
  showWhichFills(field);
});

document.addEventListener("input", ({ target }) => showWhichFills(target));

/** The computer's own font may have no drawing for the emoji in the field. */
function showWhichFills({ id, value }) {
  for (const button of document.querySelectorAll("[data-fills]")) {
    if (button.dataset.fills === id) button.setAttribute("aria-pressed", button.value === value);
  }
}

showAtTop(JSON.parse(sessionStorage.getItem(CARRIED) ?? "[]"));
sessionStorage.removeItem(CARRIED);

// A service worker. Once the program has ended, a reload says so instead of showing an error.

const { lang, text } = Object.fromEntries(new URL(location.href).searchParams);

const escaped = (words) => words.replace(/[^\p{L}\p{N} .]/gu, (sign) => `&#${sign.codePointAt(0)};`);

const FOX = `<svg aria-hidden="true" width="128" viewBox="0 0 32 32"><path d="M3 2l10 7h6l10-7 2 18-15 11L1 20z" fill="#f6963c"/>
<path d="M1 20l15 1 15-1-15 11z" fill="#fffaf0"/><path d="M8 16h4m8 0h4m-8 7h0" stroke="#3d2418" stroke-width="2.5" stroke-linecap="round"/></svg>`;

const PAGE = `<!doctype html><html lang="${escaped(lang)}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><title>voicegame</title><link rel="icon" href="data:,">
<body style="background: #ffeccb; color: #3d2418; font-family: sans-serif; text-align: center">
<main style="margin-top: 20vh">${FOX}<h1>${escaped(text)}</h1></main>`;

addEventListener("install", () => skipWaiting());
addEventListener("fetch", (event) => {
  if (event.request.url !== registration.scope) return;
  const ended = () => new Response(PAGE, { headers: { "Content-Type": "text/html" } });
  event.respondWith(fetch(event.request).catch(ended));
});

// A service worker. Once the program has ended, a reload says so instead of showing an error.

const { lang, text } = Object.fromEntries(new URL(location.href).searchParams);

const escaped = (words) => words.replace(/[^\p{L}\p{N} .]/gu, (sign) => `&#${sign.codePointAt(0)};`);

const PAGE = `<!doctype html><html lang="${escaped(lang)}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><title>voicegame</title><link rel="icon" href="data:,">
<body style="background: #ffeccb; color: #3d2418; font-family: sans-serif; text-align: center">
<main><p aria-hidden="true" style="font-size: 6rem; margin: 20vh 0 0">🦊👋</p><h1>${escaped(text)}</h1></main>`;

addEventListener("install", () => skipWaiting());
addEventListener("fetch", (event) => {
  if (event.request.url !== registration.scope) return;
  const ended = () => new Response(PAGE, { headers: { "Content-Type": "text/html" } });
  event.respondWith(fetch(event.request).catch(ended));
});

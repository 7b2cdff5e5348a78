/**
 * Answers with a "closed" sign when the server cannot be reached. It stores nothing and passes
 * every page through from the network, so it cannot keep an old client alive.
 */

/** The page's type library knows nothing of a worker's scope. @type {any} */
const worker = self;

const SIGNS = [
  ["da", "Der er ingen forbindelse til værtshuset.", "Bank på igen"],
  ["nb", "Vi får ikke kontakt med kroa.", "Bank på igjen"],
  ["en", "There’s no reaching the pub just now.", "Knock again"],
];

const STYLE = `
  body { display: grid; place-content: center; min-height: 100dvh; margin: 0; color: #f6eedb;
    background: radial-gradient(ellipse at 50% 20%, #54341d, #120b07 75%) #120b07;
    font: 1.1rem "Iowan Old Style", "Palatino Linotype", Palatino, P052, Georgia, serif; }
  main { display: grid; gap: 1.1rem; justify-items: center; padding: 1rem; text-align: center; }
  h1 { margin: 0 0 0.5rem; padding: 0.5rem 2.5rem 0.9rem; border: 5px solid #a8261f;
    border-radius: 22px; background: #a8261f; font-size: 3.5rem; rotate: -4deg;
    box-shadow: inset 0 0 0 2px #f6eedb, 0 14px 26px #000a; }
  p { margin: 0; }
  a { display: block; color: #ffd489; font-weight: 700; line-height: 44px; }`;

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("activate", (/** @type {any} */ event) => {
  // With preloading, a page is on its way while the worker is still waking up.
  event.waitUntil(worker.registration.navigationPreload?.enable());
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.mode === "navigate") event.respondWith(fromNetwork(event).catch(closedSign));
});

/** @param {{request: Request, preloadResponse?: Promise<Response | undefined>}} event */
async function fromNetwork({ request, preloadResponse }) {
  return (await preloadResponse) ?? fetch(request);
}

function closedSign() {
  const nonce = crypto.randomUUID();
  const signs = SIGNS.map(
    ([language, notice, retry]) => `<p lang="${language}">${notice} <a href="">${retry}</a></p>`,
  );
  const page = `<!doctype html>
    <html lang="da">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Løgn</title>
    <link rel="icon" href="data:,">
    <style nonce="${nonce}">${STYLE}</style>
    <main><h1>Løgn</h1>${signs.join("")}</main>`;
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": `default-src 'none'; img-src data:; style-src 'nonce-${nonce}'`,
  };
  return new Response(page, { headers });
}

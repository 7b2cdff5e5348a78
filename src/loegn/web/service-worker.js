/**
 * Keeps one whole version of the page, for when the server cannot be reached. The version is one
 * cache entry, so it is never half there, and nothing else is ever stored. A visit asks the network
 * first, so the kept version cannot hide a newer one.
 */

/** The page's type library knows nothing of a worker's scope. @type {any} */
const worker = self;

/** The server writes the version into this, which makes each version's worker a new one. */
const ROOT = "/static/";
const BUNDLE = `${ROOT}bundle.json`;
const SCREENS = /^\/$|^\/+((t|club|rules|play)(\/|%2F)|(me|puzzles)\b)/i;
const PATIENCE_MS = 2500;

/** @typedef {{files: Record<string, {type: string, text: string}>, headers: Headers}} Bundle */
/** @typedef {{request: Request, preloadResponse?: Promise<Response | undefined>}} Visit */

/** @type {Promise<Bundle | undefined> | undefined} */
let unpacked;

// If this fails, the worker before it stays, and the browser tries again at the next visit.
worker.addEventListener("install", (/** @type {any} */ event) => {
  event.waitUntil(keepBundle().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(takeOver()));

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { mode, method, url } = event.request;
  const { pathname } = new URL(url);
  if (mode === "navigate") {
    event.respondWith(SCREENS.test(pathname) ? page(event) : fromNetwork(event));
    // A browser that is short of space may have emptied the cache.
    event.waitUntil(keepBundle().catch(() => {}));
  } else if (method === "GET" && pathname.startsWith(ROOT)) {
    event.respondWith(
      kept(pathname.slice(ROOT.length)).then((file) => file ?? fetch(event.request)),
    );
  }
});

async function keepBundle() {
  if (await caches.match(BUNDLE)) return;
  const cache = await caches.open(ROOT);
  await cache.add(new Request(BUNDLE, { cache: "no-store" }));
  unpacked = undefined;
}

async function takeOver() {
  const others = (await caches.keys()).filter((name) => name !== ROOT);
  await Promise.all(others.map((name) => caches.delete(name)));
  // With preloading, a page is on its way while the worker is still waking up.
  await worker.registration.navigationPreload?.enable();
  await worker.clients.claim();
}

/**
 * A network that hangs is as good as none, and so is a proxy with nothing behind it.
 * @param {Visit} visit
 */
async function page(visit) {
  const asking = fromNetwork(visit);
  /** @type {Promise<undefined>} */
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([asking.catch(() => undefined), patience]);
  return answer && answer.status < 500 ? answer : ((await kept("index.html")) ?? asking);
}

/** @param {Visit} visit */
async function fromNetwork({ request, preloadResponse }) {
  return (await preloadResponse) ?? fetch(request);
}

/** @param {string} name */
async function kept(name) {
  unpacked ??= unpack().catch(() => undefined);
  const bundle = await unpacked;
  const file = bundle?.files[name];
  if (!file) return undefined;
  // The bundle came with the server's security policy, which holds for each file in it.
  const headers = new Headers(bundle.headers);
  headers.delete("Content-Encoding");
  headers.delete("Content-Length");
  headers.set("Content-Type", file.type);
  return new Response(file.text, { headers });
}

async function unpack() {
  const response = await caches.match(BUNDLE);
  return response && { files: await response.json(), headers: response.headers };
}

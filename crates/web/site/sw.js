// Keeps one whole release for offline use. Saves live elsewhere, so an update cannot touch them.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const stamp = "__STAMP__";
const files = ["./", ..."__FILES__".split(" ")];
// Copies of the game at other paths of this host have caches of their own.
const prefix = `thieves ${worker.registration.scope} `;
const cacheName = prefix + stamp;

async function store() {
  const cache = await caches.open(cacheName);
  await cache.addAll(files.map((file) => new Request(`${file}?v=${stamp}`, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  const wanted = request.mode === "navigate" ? null : url.searchParams.get("v");
  const key = `${url.origin}${url.pathname.replace(/index\.html$/, "")}?v=${wanted ?? stamp}`;
  return (await caches.match(key, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(worker.registration.scope)) {
    event.respondWith(answer(event.request));
  }
});

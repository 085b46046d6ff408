// Keeps one whole release for offline use. Saves live elsewhere, so an update cannot touch them.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const stamp = "__STAMP__";
// Each is a name and its hash.
const [files, networks, catalogues] = ["__FILES__", "__NETWORKS__", "__CATALOGUES__"].map((list) => list.split(" ").map((file) => file.split(":")));
// Copies of the game at other paths of this host have caches of their own.
const prefix = `thieves ${worker.registration.scope} `;

/** @param {string[]} file */
const requestFor = ([name, integrity]) => new Request(`${name}?v=${stamp}`, { cache: "no-cache", integrity });

/** Stores every file of this release, or none. Of the languages and the other games' networks, it takes those that have been needed. */
async function store() {
  const address = `./?v=${stamp}`;
  const page = await fetch(address, { cache: "no-cache" });
  // A host may add to a page, so it is known by its stamp and not by a hash.
  if (!(await page.clone().text()).includes(stamp)) throw new Error("the host has another release");
  const cache = await caches.open(prefix + stamp);
  const optional = [...networks, ...catalogues];
  const held = await Promise.all(optional.map(([name]) => caches.match(name, { ignoreSearch: true, ignoreVary: true })));
  const isHeld = (/** @type {string} */ name) => held[optional.findIndex((file) => file[0] === name)];
  const codes = catalogues.map(([name]) => name.replace(/(-table)?\.words/, ""));
  // The page may have yet to keep its words, and an earlier release kept none.
  const spoken = codes.filter((code) => isHeld(`${code}-table.words`));
  const usual = [...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]), "en"].find((code) => codes.includes(code));
  const languages = catalogues.filter((_, nth) => (spoken.length ? spoken : [usual]).includes(codes[nth]));
  const needed = [...languages, ...networks.filter(([name]) => isHeld(name) || "__CLASSIC__".split(" ").includes(name))];
  await cache.addAll([...files, ...needed].map(requestFor));
  await cache.put(address, page);
}

/** An installed app is expected to play every game offline. */
async function storeEveryNetwork() {
  const cache = await caches.open(prefix + stamp);
  await Promise.allSettled(networks.map(requestFor).map(async (request) => (await cache.match(request, { ignoreVary: true })) ?? cache.add(request)));
}

/** A browser may empty the cache. */
async function refill() {
  const cache = await caches.open(prefix + stamp);
  if ((await cache.keys()).filter(({ url }) => !/\.(net|words)\?/.test(url)).length <= files.length) await store().catch(() => {});
}

/** An earlier release is kept while any tab but this one is open, since that may be running it. */
async function dropEarlierReleases() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(worker.registration.scope)).length > 1) return;
  // A later release, which may be storing itself just now, comes later in the list.
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(prefix + stamp))).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  const wanted = (request.mode === "navigate" ? null : url.searchParams.get("v")) ?? stamp;
  const key = `${url.origin}${url.pathname.replace(/index\.html$/, "")}?v=${wanted}`;
  return (await caches.match(key, { cacheName: prefix + wanted, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(store().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(storeEveryNetwork()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(worker.registration.scope)) return;
  event.respondWith(answer(event.request));
  if (event.request.mode === "navigate") event.waitUntil(refill());
  // A page asks for this once it is running.
  if (url.endsWith(`/relatives.txt?v=${stamp}`)) event.waitUntil(dropEarlierReleases());
});

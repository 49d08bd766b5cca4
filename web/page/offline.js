// The service worker. It keeps one build's files, so that the game starts with no connection.

/** @type {{ stamp: string, files: string[] }} */
const build = { stamp: "", files: [] };
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const family = `${worker.registration.scope} `;
const name = family + build.stamp;

async function keepAll() {
  const cache = await caches.open(name);
  await cache.addAll(build.files.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOlderBuilds() {
  const older = (await caches.keys()).filter((other) => other.startsWith(family) && other !== name);
  await Promise.all(older.map((other) => caches.delete(other)));
}

/** @param {Request} request */
async function answer(request) {
  const file = new URL(request.url).pathname.endsWith("/") ? "index.html" : request;
  const kept = await caches.match(file, { cacheName: name, ignoreSearch: true });
  // A browser will not open a page that a host had redirected, but takes a copy of it.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

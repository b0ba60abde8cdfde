// A release is two files: the page, and the program that it names by fingerprint. They are kept
// together in one cache, and the last release's cache goes only once this one's is whole.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PATIENCE_MS = 4000;
const site = worker.registration.scope;
const pageURL = `${site}index.html`;
const programURL = site + RELEASE.program;
// Other copies of the site on this host have caches too.
const cachePrefix = `${site} `;
const cacheName = cachePrefix + RELEASE.program;

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (url === programURL) event.respondWith(keptProgram(event.request));
  else if (url === site || url === pageURL) event.respondWith(newestPage(event.request));
});

async function keepRelease() {
  // The page is gzipped inside this script. A second download would be larger, and might be of another release.
  const page = (await fetch(RELEASE.page)).body?.pipeThrough(new DecompressionStream("gzip"));
  const cache = await caches.open(cacheName);
  if (!(await cache.match(programURL))) await cache.add(new Request(programURL, { integrity: RELEASE.integrity }));
  await cache.put(pageURL, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function keptProgram(request) {
  return (await caches.match(programURL, { cacheName })) ?? fetch(request);
}

/**
 * Returns the host's page, so that a new release shows at once, or the kept page if the host is down or slow.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function newestPage(request) {
  const kept = await caches.match(pageURL, { cacheName });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  return Promise.race([
    fresh.then((response) => (response.status < 500 ? response : kept)).catch(() => kept),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept)),
  ]);
}

/**
 * Keeps this release for visits with no network.
 * Where the browser forbids that (plain HTTP, some private windows) the site works online only.
 * @param {Blob} program as it was downloaded
 */
export async function keepOffline(program) {
  if (PROGRAM.inlined) return;
  try {
    // The worker finds the program here, under the name it expects, and need not download it again.
    const cache = await caches.open(`${new URL(".", location.href)} ${PROGRAM.url}`);
    if (!(await cache.match(PROGRAM.url))) await cache.put(PROGRAM.url, new Response(program));
    await navigator.serviceWorker.register("service-worker.js");
  } catch (error) {
    console.info("The site will not work offline:", error);
  }
}

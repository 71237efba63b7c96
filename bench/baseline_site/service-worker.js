// The least that serves a page from its cache, so that the baselines load the way the app does.

/** @param {Request} request */
async function cached(request) {
  const cache = await caches.open("baseline");
  if (!(await cache.match(request))) await cache.add(request);
  return cache.match(request);
}

addEventListener("fetch", (event) => event.respondWith(cached(event.request)));

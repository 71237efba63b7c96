// Serves the whole app from the device. A version takes over only when all of its files are stored and
// verified, and only when the player asks or every tab has closed.

import { Store } from "./web/src/sw/store.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// The build writes SITE above this script, so the script differs whenever any file does.
const store = new Store(SITE, scope);

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all([keepNavigationsLocal(event), install()]));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const url = withoutQuery(request.url);
  if (isPage(url)) event.respondWith(page(request));
  else if (store.has(url)) event.respondWith(orNetwork(store.get(url), request));
  else if (url.startsWith(`${scope}assets/`) || url.startsWith(`${scope}runtime/`)) {
    // A tab of an older version still asks for its own files, as when it restarts its engine.
    const copy = store.fromOtherBuilds(url).then((copies) => copies[0]);
    event.respondWith(orNetwork(copy, request));
  } else if (url.endsWith("/favicon.ico") && store.has(request.referrer) && !isPage(request.referrer)) {
    // The licences are plain text and name no icon, so the browser would ask the server for one.
    event.respondWith(new Response(null, { status: 204 }));
  }
});

worker.addEventListener("message", (event) => {
  event.waitUntil(obey(event.data).then((report) => event.ports[0]?.postMessage(report)));
});

async function install() {
  const problem = await store.complete();
  if (problem) throw new Error(`This version could not be stored whole: ${problem}.`);
}

/**
 * Unless told otherwise, Chromium requests the page from the server too while a service worker wakes up.
 * @param {ExtendableEvent & {addRoutes?(route: object): Promise<void>}} event
 */
async function keepNavigationsLocal(event) {
  try {
    await event.addRoutes?.({ condition: { urlPattern: { pathname: "*" } }, source: "fetch-event" });
  } catch {
    // It only saves a request.
  }
}

/**
 * @param {import("./web/src/sw/protocol.js").Command} command
 * @returns {Promise<import("./web/src/sw/protocol.js").Report>}
 */
async function obey(command) {
  if (command === "activate") worker.skipWaiting();
  const problem = command === "complete" ? await store.complete() : undefined;
  const isWhole = await store.isWhole();
  if (command === "complete" && isWhole && (await isAlone())) await store.dropOlderBuilds();
  return { build: SITE.build, isWhole, problem };
}

/** Whether the one tab that has just launched is all that could need a stored file. */
async function isAlone() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  return tabs.filter((tab) => isPage(withoutQuery(tab.url))).length <= 1 && !installing && !waiting;
}

/**
 * After an eviction the server's page is the safer one: our version's other files may be gone from there.
 * @param {Request} request
 */
async function page(request) {
  const [stored, isWhole] = await Promise.all([store.stored(scope), store.isWhole()]).catch(() => []);
  if (!stored) return fetch(request);
  if (isWhole) return stored;
  const latest = await fetch(request).catch(() => undefined);
  return latest?.ok ? latest : stored;
}

/**
 * @param {Promise<Response | undefined>} stored
 * @param {Request} request
 */
async function orNetwork(stored, request) {
  return (await stored.catch(() => undefined)) ?? fetch(request);
}

/** @param {string} url */
function isPage(url) {
  return url === scope || url === `${scope}index.html`;
}

/** @param {string} url */
function withoutQuery(url) {
  return url.replace(/[?#].*/s, "");
}

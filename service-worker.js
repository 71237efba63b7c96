// Serves the whole app from the device. A new version takes over only when all of its files are stored and
// verified, and only when the player asks or every tab has closed.

import { Store } from "./web/src/sw/store.js";

/** @typedef {import("./web/src/platform/sw-protocol.js").Report} Report */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// The build writes SITE above this script, so the script differs whenever any file does.
const store = new Store(SITE, scope);
/** A message is answered within this time, whether or not its download has ended. */
const ANSWER_MS = 5000;
/**
 * The download that each page was told is busy. It may fail before the page asks again.
 * @type {Map<string, ReturnType<Store["complete"]>>}
 */
const awaitedBy = new Map();

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all([addRoutes(event), install()]));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const url = withoutQuery(request.url);
  if (isPage(url)) event.respondWith(orNetwork(store.stored(scope), request));
  else if (store.has(url)) event.respondWith(orNetwork(store.stored(url), request));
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
  const page = /** @type {Client} */ (event.source).id;
  event.waitUntil(carryOut(event.data, page).then((report) => event.ports[0]?.postMessage(report)));
});

async function install() {
  // Chromium allows an installation five minutes. A first one replaces nothing, so it need not wait for its
  // files: the page asks for those, for as long as they take.
  if (!worker.registration.active) return;
  const problem = await store.complete();
  if (problem) throw new Error(`This version could not be stored whole: ${problem}.`);
}

/**
 * Lets the browser take a launch's files straight from the cache. The page is not among them: Safari would look
 * for it in the previous document's storage, and a cold launch has none, so it would go to the network. The last
 * route stops Chromium from asking the server for the page while this worker wakes up.
 * @param {ExtendableEvent & {addRoutes?(routes: object[]): Promise<void>}} event
 */
async function addRoutes(event) {
  const fromCache = SITE.launchPaths.map((path) => {
    const pathname = new URL(path, scope).pathname.replace(/[:*+?(){}\\]/g, "\\$&");
    return { condition: { urlPattern: { pathname, search: "" } }, source: { cacheName: store.cacheName } };
  });
  const rest = { condition: { urlPattern: { pathname: "*" } }, source: "fetch-event" };
  try {
    await event.addRoutes?.([...fromCache, rest]);
  } catch {
    // The fetch event gives the same answers, a little later.
  }
}

/**
 * @param {import("./web/src/platform/sw-protocol.js").Command} command
 * @param {string} page  the id of the one that asks
 * @returns {Promise<Report>}
 */
async function carryOut(command, page) {
  if (command === "activate") worker.skipWaiting();
  const outcome = command === "mend" ? await mend(page) : command === "complete" ? await complete(page) : {};
  const isWhole = await store.isWhole();
  if (command === "complete" && isWhole && (await isAlone())) await store.dropOlderBuilds();
  return { build: SITE.build, isWhole, ...outcome };
}

/** @param {string} page */
async function complete(page) {
  const download = awaitedBy.get(page) ?? store.complete();
  /** @type {Partial<Report>} */
  const outcome = await Promise.race([
    download.then((problem) => ({ problem })),
    new Promise((answer) => setTimeout(answer, ANSWER_MS, { isBusy: true })),
  ]);
  if (outcome.isBusy) awaitedBy.set(page, download);
  else awaitedBy.delete(page);
  return outcome;
}

/**
 * @param {string} page
 * @returns {Promise<Partial<Report>>}
 */
async function mend(page) {
  await store.dropDamaged();
  const damaged = !(await store.isWhole());
  const outcome = await complete(page);
  // This version cannot start and the server has moved on, so the next launch takes the server's page.
  const droppedPage = outcome.problem === "missing" && (await store.drop(scope));
  return { ...outcome, damaged, droppedPage };
}

/** Whether the one tab that has just launched is all that could need a stored file. */
async function isAlone() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  return tabs.filter((tab) => isPage(withoutQuery(tab.url))).length <= 1 && !installing && !waiting;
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

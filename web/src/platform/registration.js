// The browser's service worker calls, as promises.

import { within } from "./countdown.js";
import { SITE_URL } from "./release.js";
import { STALL_SECONDS, TransferError } from "./transfer.js";

/** @typedef {import("./sw-protocol.js").Command} Command */
/** @typedef {import("./sw-protocol.js").Report} Report */

export const SCRIPT = `${SITE_URL}service-worker.js`;
const ANSWER_SECONDS = 20;
const KEEP_ALIVE_MS = 10_000;

export function isControlled() {
  try {
    return navigator.serviceWorker.controller?.scriptURL === SCRIPT;
  } catch {
    return false; // Missing on plain HTTP; in some private modes even reading it throws.
  }
}

/**
 * Sets a deadline on the browser's own fetch of the service worker, which would wait minutes if it stalled.
 * @template T
 * @param {Promise<T>} fetching
 */
function unlessStalled(fetching) {
  return within(fetching, STALL_SECONDS, new TransferError("stalled"));
}

/** With "all", the check that follows each navigation is answered by the HTTP cache, and makes no request. */
export function register() {
  return unlessStalled(navigator.serviceWorker.register(SCRIPT, { updateViaCache: "all" }));
}

/** This site's own registration, never that of another app in a folder above. It makes no request. */
export async function findRegistration() {
  const found = await navigator.serviceWorker.getRegistration(SITE_URL);
  return found?.scope === SITE_URL && (found.active ?? found.waiting ?? found.installing) ? found : undefined;
}

/**
 * Asks the server for its service worker, and waits for a new one to install. Rejects if either fails.
 * @param {(registration: ServiceWorkerRegistration) => void} onRegistered
 */
export async function fetchLatest(onRegistered) {
  // A check queues behind an installation that is under way, and would seem to have stalled.
  const underWay = (await findRegistration())?.installing;
  if (underWay) await reaches(underWay, "installed").catch(() => {});
  try {
    // "all" would silence this check too, so it is lifted meanwhile.
    const registration = await unlessStalled(
      navigator.serviceWorker.register(SCRIPT, { updateViaCache: "none" }),
    );
    onRegistered(registration);
    if (!registration.installing) await unlessStalled(registration.update());
    if (registration.installing) await reaches(registration.installing, "installed");
  } finally {
    await silenceChecks().catch(() => {});
  }
}

/** Sets `updateViaCache` back to "all". A tab that was closed in the middle of a check leaves it at "none". */
export async function silenceChecks() {
  const found = await findRegistration();
  if (!found || found.updateViaCache === "all") return;
  // Registering tries once more to install a version that has just failed.
  const { installing } = await register();
  if (installing) await reaches(installing, "installed");
}

const STATES = ["parsed", "installing", "installed", "activating", "activated"];

/**
 * Rejects if the worker is discarded first.
 * @param {ServiceWorker} worker
 * @param {"installed" | "activated"} state
 * @returns {Promise<void>}
 */
export function reaches(worker, state) {
  // Firefox ends a worker that has had no event for a minute, even in the middle of installing.
  const keepAlive = setInterval(() => worker.postMessage("describe"), KEEP_ALIVE_MS);
  /** @type {Promise<void>} */
  const reached = new Promise((resolve, reject) => {
    const look = () => {
      if (worker.state === "redundant") reject(new Error("The service worker was discarded."));
      else if (STATES.indexOf(worker.state) >= STATES.indexOf(state)) resolve();
      else worker.addEventListener("statechange", look, { once: true });
    };
    look();
  });
  return reached.finally(() => clearInterval(keepAlive));
}

/**
 * Rejects if the worker is discarded before it answers, or does not answer.
 * @param {ServiceWorker} worker
 * @param {Command} command
 * @returns {Promise<Report>}
 */
export function send(worker, command) {
  const answered = new AbortController();
  /** @type {Promise<Report>} */
  const answer = new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
    worker.addEventListener(
      "statechange",
      () => worker.state === "redundant" && reject(new Error("Replaced.")),
      { signal: answered.signal },
    );
    worker.postMessage(command, [port2]);
  });
  return within(answer, ANSWER_SECONDS, new TransferError("silent")).finally(() => answered.abort());
}

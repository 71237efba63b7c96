// The page's side of the service worker: the first download, its repair, and updates.

import { progressChannel } from "../sw/protocol.js";
import { fetchLatest, findRegistration, reaches, register, send, silenceChecks } from "./registration.js";
import { RELEASE, SITE_URL } from "./release.js";

export const VERSION = RELEASE.version;
export const BUILD = RELEASE.build;

export const offline = {
  /** @type {"checking" | "downloading" | "ready" | "unavailable"} */
  phase: "checking",
  /** The share of the site's bytes that has arrived. */
  fraction: 0,
  /** Why the phase is "unavailable", in words for the player. */
  reason: "",
  /** @type {"none" | "checking" | "downloading" | "ready" | "current" | "failed"} */
  update: "none",
};

const REASONS = {
  insecure: "Offline play needs an https address.",
  refused: "This browser does not allow offline play here.",
  network: "The download for offline play was cut short. It will carry on when you are online.",
  storage: "There is not enough free space for offline play.",
};
const FIRST_RETRY_MS = 4000;
const LONGEST_RETRY_MS = 600_000;

let notify = () => {};
let onReady = () => {};
/** @type {Promise<void> | undefined} */
let download;
/** @type {import("../sw/protocol.js").Problem | undefined} */
let lastProblem;
let retryMs = FIRST_RETRY_MS;
let retryTimer = 0;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** @param {() => void} onChange  called whenever `offline` has changed */
export function startOffline(onChange) {
  notify = onChange;
  begin();
}

/** Resolves once the runtime can be fetched without doubling a download, whether or not that succeeded. */
export async function whenDownloadSettles() {
  const settled = begin();
  if (!isControlled()) await settled;
}

/** @param {() => void} listener */
export function onOfflineReady(listener) {
  onReady = listener;
}

export function retryOffline() {
  if (offline.phase === "unavailable" && lastProblem) download = secure({ fresh: true });
}

export async function checkForUpdate() {
  if (!["none", "current", "failed"].includes(offline.update)) return;
  change({ update: "checking" });
  try {
    await fetchLatest(watch);
    await reviewVersions();
    if (offline.update !== "ready") change({ update: "current" });
  } catch {
    if (offline.update !== "ready") change({ update: "failed" });
  }
  retryOffline();
}

/** Reloads into the new version. Other tabs carry on with their own until they reload. */
export async function applyUpdate() {
  if (registration?.waiting) await activate(registration.waiting).catch(() => {});
  location.reload();
}

function isControlled() {
  try {
    return navigator.serviceWorker.controller?.scriptURL === `${SITE_URL}service-worker.js`;
  } catch {
    return false; // Missing on plain HTTP; in some private modes even reading it throws.
  }
}

function begin() {
  download ??= listen().then(
    () => secure({ fresh: false }),
    () => change({ phase: "unavailable", reason: isSecureContext ? REASONS.refused : REASONS.insecure }),
  );
  return download;
}

async function listen() {
  navigator.serviceWorker.addEventListener("controllerchange", reviewVersions);
  addEventListener("online", retryOffline);
  progressChannel(SITE_URL).onmessage = (
    /** @type {MessageEvent<import("../sw/protocol.js").Progress>} */ { data },
  ) => {
    if (data.problem) lastProblem = data.problem;
    else if (offline.phase === "checking" || offline.phase === "downloading") {
      change({ phase: "downloading", fraction: Math.max(offline.fraction, data.fraction) });
    }
  };
}

/**
 * Sees to it that one whole version is stored.
 * @param {{fresh: boolean}} options  `fresh` asks the server first: it may no longer have our version's files
 * @returns {Promise<void>}
 */
async function secure({ fresh }) {
  clearTimeout(retryTimer);
  lastProblem = undefined;
  change({ phase: "checking", reason: "" });
  try {
    if (fresh) await fetchLatest(watch).catch(() => {});
    const found = (await findRegistration()) ?? (fresh ? undefined : await register());
    if (!found && !fresh) return change({ phase: "unavailable", reason: REASONS.refused });
    if (!found) throw new Error("No service worker could be installed.");
    watch(found);
    await reviewVersions();
    const worker = found.active ?? found.waiting ?? found.installing;
    if (!worker) throw new Error("The service worker was discarded.");
    await reaches(worker, "activated");
    const report = await send(worker, "complete");
    lastProblem = report.problem;
    // Evicted, and the server has moved on: this page came from there, so its own service worker is the cure.
    if (!report.isWhole && report.build !== BUILD && !fresh) return secure({ fresh: true });
    if (!report.isWhole) throw new Error("Some files are missing.");
    retryMs = FIRST_RETRY_MS;
    change({ phase: "ready", fraction: 1 });
    document.documentElement.dataset.offline = "ready";
    onReady();
    // After a forced reload the page may be newer than what is stored.
    if (report.build !== BUILD) checkForUpdate();
    else silenceChecks().catch(() => {});
  } catch (error) {
    if (
      error instanceof DOMException &&
      ["SecurityError", "NotSupportedError"].includes(error.name) &&
      !fresh
    ) {
      return change({ phase: "unavailable", reason: REASONS.refused });
    }
    lastProblem ??= "network";
    change({ phase: "unavailable", reason: REASONS[lastProblem] });
    retryTimer = window.setTimeout(retryOffline, retryMs);
    retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
  }
}

/** @param {ServiceWorkerRegistration} found */
function watch(found) {
  if (found === registration) return;
  registration = found;
  found.addEventListener("updatefound", followUpdate);
  followUpdate();
}

/** The browser also finds updates by itself, about once a day. */
async function followUpdate() {
  if (!registration?.installing || !registration.active) return;
  change({ update: "downloading" });
  const failed = await reaches(registration.installing, "installed").then(
    () => false,
    () => true,
  );
  await reviewVersions();
  if (offline.update === "downloading") change({ update: failed ? "failed" : "none" });
}

/** Offers an update exactly when reloading would bring another build than this page's. */
async function reviewVersions() {
  try {
    const waiting = registration?.active ? registration.waiting : null;
    const next = waiting ?? registration?.active;
    if (!next) return;
    const { build, isWhole } = await send(next, "describe");
    if (!isWhole && !waiting) return;
    if (build !== BUILD) return change({ update: waiting || isControlled() ? "ready" : offline.update });
    // This page came from the network, ahead of its service worker: there is nothing to ask the player.
    if (waiting) await activate(waiting);
    if (offline.update === "ready") change({ update: "none" });
  } catch {
    // The worker was replaced meanwhile, and its successor prompts another review.
  }
}

/** @param {ServiceWorker} worker */
async function activate(worker) {
  await send(worker, "activate");
  await reaches(worker, "activated");
}

/** @param {Partial<typeof offline>} changes */
function change(changes) {
  const before = JSON.stringify(offline);
  Object.assign(offline, changes);
  if (JSON.stringify(offline) !== before) notify();
}

// The page's side of the service worker: the first download and its repair.

import { N_ } from "../words.js";
import { orElse } from "./countdown.js";
import { change, offline, onChange } from "./offline-state.js";
import { CAUSES } from "./problems.js";
import {
  fetchLatest,
  findRegistration,
  isControlled,
  reaches,
  register,
  SCRIPT,
  send,
  silenceChecks,
} from "./registration.js";
import { RELEASE, SITE_URL, STORED_LAUNCH } from "./release.js";
import { progressChannel } from "./sw-protocol.js";
import { diagnose, TransferError } from "./transfer.js";
import { applyUpdate, lookForUpdate, noteUpdateProblem, reviewVersions, watchVersions } from "./updates.js";

/** @typedef {import("./transfer.js").Problem} Problem */
/** @typedef {import("./sw-protocol.js").Report} Report */

export { applyUpdate, offline };
export const VERSION = RELEASE.version;
export const BUILD = RELEASE.build;

const INSECURE = N_("Offline play needs an https address.");
const REFUSED = N_("This browser does not allow offline play here.");
const NOT_READY = N_("Offline play is not ready.");
const FIRST_RETRY_MS = 4000;
const LONGEST_RETRY_MS = 600_000;
/** @type {Problem[]} With any other, the engine's worker may still manage to fetch the runtime for itself. */
const CONNECTION_PROBLEMS = ["network", "stalled", "cut"];

let onReady = () => {};
/** @type {Promise<Report | undefined> | undefined} The latest try, with the service worker's last word on it. */
let download;
let canRetry = false;
let retryMs = FIRST_RETRY_MS;
let retryTimer = 0;
/** @type {Promise<unknown>[]} */
const goingFirst = [];

/** @param {() => void} listener  called whenever `offline` has changed */
export function startOffline(listener) {
  onChange(listener);
  try {
    navigator.serviceWorker.addEventListener("controllerchange", reviewVersions);
    addEventListener("online", retryOffline);
    progressChannel(SITE_URL).onmessage = ({ data }) => showProgress(data);
  } catch {
    // Missing on plain HTTP; in some private modes even reading it throws.
    download = Promise.resolve(undefined);
    change({ phase: "unavailable", reason: [isSecureContext ? REFUSED : INSECURE] });
  }
}

/**
 * Waits for the service worker to store a runtime that it lacks, since a start before then would fetch it twice.
 * @returns {Promise<{isStored: boolean} | {problem: Problem}>}
 */
export async function storeRuntime() {
  // The browser has evicted it since the last check.
  if (offline.phase === "ready") download = undefined;
  const problem = (await checkStoredFiles())?.problem;
  const isStored = await hasRuntime();
  return !isStored && problem && CONNECTION_PROBLEMS.includes(problem) ? { problem } : { isStored };
}

/** Sees to it that every file is stored. A launch that has its runtime leaves this until it has started. */
export function checkStoredFiles() {
  download ??= storeWholeVersion("complete");
  return download;
}

/** @param {Promise<unknown>} fetching  a file that the screen needs, which the offline download lets go first */
export function downloadAfter(fetching) {
  goingFirst.push(orElse(fetching, undefined));
}

/** Checks each stored file against its hash, and fetches those that are damaged. */
export async function mendStoredFiles() {
  await download;
  download = storeWholeVersion("mend");
  return download;
}

/** @param {() => void} listener  called when a download that had failed is complete */
export function onOfflineReady(listener) {
  onReady = listener;
}

export function retryOffline() {
  if (!canRetry) return;
  download = storeWholeVersion("complete", { fresh: true });
  download.then((report) => report?.isWhole && onReady());
}

export async function checkForUpdate() {
  await lookForUpdate();
  retryOffline();
}

export async function hasRuntime() {
  const { runtime, cacheName } = STORED_LAUNCH;
  const { loader, wasm, library, micropip, engine } = runtime;
  /** @param {string} path */
  const find = (path) => caches.match(SITE_URL + path, { cacheName });
  const paths = [RELEASE.worker, loader, wasm, library, micropip, engine];
  return isControlled() && (await orElse(Promise.all(paths.map(find)), [undefined])).every(Boolean);
}

/** @param {import("./sw-protocol.js").Progress} progress */
function showProgress({ fraction, problem }) {
  if (problem) noteUpdateProblem(problem);
  else if (download && (offline.phase === "checking" || offline.phase === "downloading")) {
    change({ phase: "downloading", fraction: Math.max(offline.fraction, fraction) });
  }
}

/**
 * Sees to it that one whole version is stored, or says why not and plans another try.
 * @param {"complete" | "mend"} command
 * @param {{fresh?: boolean}} [options]  `fresh` asks the server first: it may no longer have our version's files
 * @returns {Promise<Report | undefined>}
 */
async function storeWholeVersion(command, { fresh = false } = {}) {
  clearTimeout(retryTimer);
  canRetry = false;
  change({ phase: "checking", reason: [], fraction: 0 });
  try {
    if (fresh) await fetchLatest(watchVersions).catch(() => {});
    const worker = await findWorker();
    if (!worker) return void change({ phase: "unavailable", reason: [REFUSED] });
    await Promise.all(goingFirst);
    const report = await runToEnd(worker, command);
    // This page came from a server that has moved on, so only its own service worker can store its files.
    if (!report.isWhole && report.build !== BUILD && !fresh)
      return storeWholeVersion("complete", { fresh: true });
    if (report.isWhole) becomeReady(report);
    else planRetry(report.problem ?? "storage");
    return report;
  } catch (error) {
    planRetry(error instanceof TransferError ? error.problem : ((await diagnose(SCRIPT)) ?? "wrong"));
    return undefined;
  }
}

/** The active service worker, registered if need be; undefined if the browser forbids one. */
async function findWorker() {
  try {
    const found = (await findRegistration()) ?? (await register());
    if (!found) return undefined;
    watchVersions(found);
    await reviewVersions();
    const worker = found.active ?? found.waiting ?? found.installing;
    if (!worker) throw new Error("The service worker was discarded.");
    await reaches(worker, "activated");
    return worker;
  } catch (error) {
    const isRefusal =
      error instanceof DOMException && ["SecurityError", "NotSupportedError"].includes(error.name);
    // A captive portal's page in place of the script is a SecurityError too.
    if (isRefusal && !(await diagnose(SCRIPT))) return undefined;
    throw error;
  }
}

/**
 * A browser ends a service worker that has had no event for a minute, or one event for five. So it answers
 * every few seconds and is asked again, which keeps it alive through however slow a download.
 * @param {ServiceWorker} worker
 * @param {"complete" | "mend"} command
 */
async function runToEnd(worker, command) {
  const first = await send(worker, command);
  let report = first;
  while (report.isBusy) report = await send(worker, "complete");
  return { ...report, damaged: first.damaged };
}

/** @param {Report} report */
function becomeReady({ build }) {
  retryMs = FIRST_RETRY_MS;
  // After a forced reload the page may be newer than what is stored.
  if (build !== BUILD) lookForUpdate();
  else silenceChecks().catch(() => {});
  change({ phase: "ready", fraction: 1 });
}

/** @param {Problem} problem */
function planRetry(problem) {
  canRetry = true;
  retryTimer = window.setTimeout(retryOffline, retryMs);
  retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
  change({ phase: "unavailable", reason: [NOT_READY, CAUSES[problem]] });
}

// Starts the engine and passes requests to it. The engine keeps no state, so when its worker dies another is started
// and the call is sent again.

import { _, N_ } from "../words.js";
import { EngineWorker, WorkerLost } from "./engine-worker.js";
import {
  checkStoredFiles,
  hasRuntime,
  mendStoredFiles,
  offline,
  onOfflineReady,
  retryOffline,
  storeRuntime,
} from "./offline.js";
import { CAUSES } from "./problems.js";
import { isControlled } from "./registration.js";
import { STORED_LAUNCH } from "./release.js";
import { launchCache, planSnapshot, postponeSnapshot } from "./snapshot.js";
import { TransferError } from "./transfer.js";

/** @type {{phase: "starting" | "ready" | "failed", reason: string[]}} */
export const python = { phase: "starting", reason: [] };

const NOT_DOWNLOADED = N_("Part of the game could not be downloaded.");
const NOT_MENDED = N_("Part of the game is damaged on this device, and could not be downloaded again.");
const NOT_ANSWERING = N_("The game did not finish starting.");
const NOT_STARTED = N_("The game could not start. Closing other tabs or apps may help.");
const TRIES = 3;

let notify = () => {};
/** @type {EngineWorker | undefined} */
let worker;
/** @type {(() => void)[]} */
let waitingForReady = [];
/** @type {RequestCache} */
let httpCache = "default";

/** @param {() => void} onChange  called whenever `python` has changed */
export function startPython(onChange) {
  notify = onChange;
  addEventListener("online", resume);
  onOfflineReady(resume);
  launch();
}

/**
 * The player's "Try again". The server may have only a newer version's files, so that one is preferred.
 * @param {() => unknown} update
 */
export function retryPython(update) {
  if (python.phase === "failed" && offline.update === "ready") update();
  else resume();
}

/**
 * The engine's answer to one request; the caller waits for it before sending another. It waits while the
 * engine is starting or has failed. Rejects with the message of a Python exception, or if this very request
 * stops the engine again and again.
 * @param {string} request
 * @returns {Promise<string>}
 */
export async function askPython(request) {
  // A large request is a restore, which needs longer. The limit doubles at each try, for a slow device.
  let seconds = 15 + request.length / 10_000;
  for (let attempt = 0; attempt < TRIES; attempt++, seconds *= 2) {
    while (!worker || python.phase !== "ready")
      await new Promise((ready) => waitingForReady.push(() => ready(0)));
    try {
      return await worker.ask(request, seconds).finally(postponeSnapshot);
    } catch (error) {
      if (!(error instanceof WorkerLost)) throw error;
    }
  }
  throw new Error(_("That was too much for this device."));
}

function resume() {
  if (python.phase !== "failed") return;
  retryOffline();
  launch();
}

/** @param {{distrustCache?: boolean}} [options] */
async function launch({ distrustCache = false } = {}) {
  setPhase("starting");
  if (distrustCache) await launchCache.clear();
  const reason = await startOrExplain();
  setPhase(reason.length ? "failed" : "ready", reason);
  checkStoredFiles();
}

/** @returns {Promise<string[]>} why the engine cannot start; empty if it has started */
async function startOrExplain() {
  for (let attempt = 1; ; attempt++) {
    // On a return visit the worker starts at once, and is dismissed if its files turn out to be gone.
    const early = isControlled() ? startWorker(true) : undefined;
    early?.catch(() => {});
    const wasStored = await hasRuntime();
    if (!wasStored) worker?.stop("dismissed");
    const runtime = wasStored ? { isStored: true } : await storeRuntime();
    if ("problem" in runtime) return [NOT_DOWNLOADED, CAUSES[runtime.problem]];
    try {
      await ((wasStored && early) || startWorker(runtime.isStored));
      return [];
    } catch (error) {
      worker?.stop("dismissed");
      console.warn("The engine did not start.", error);
      // The HTTP cache may hold the damaged file, or join the next request to one that has stalled.
      httpCache = "reload";
      const ending = error instanceof WorkerLost ? error.ending : undefined;
      if (ending === "closed" && attempt < TRIES) continue;
      if (error instanceof TransferError && !runtime.isStored) {
        return [NOT_DOWNLOADED, CAUSES[error.problem]];
      }
      const clearing = launchCache.clear();
      const mending = runtime.isStored ? mendStoredFiles() : undefined;
      if (ending === "silent") {
        // The player has waited long enough, and is told while the files are checked.
        mending?.then((report) => report?.damaged && report.isWhole && resume());
        return [NOT_ANSWERING];
      }
      const [hadCache, report] = await Promise.all([clearing, mending]);
      if (report?.damaged && report.problem) return [NOT_MENDED, CAUSES[report.problem]];
      if (attempt >= TRIES || !(hadCache || report?.damaged)) return [NOT_STARTED];
    }
  }
}

/** @param {boolean} isStored */
async function startWorker(isStored) {
  /** @type {import("../worker.js").Source | undefined} */
  let source;
  worker = new EngineWorker("engine", (ending) => {
    if (source) launch({ distrustCache: source === "snapshot" && ending !== "closed" });
  });
  source = await worker.start({ ...STORED_LAUNCH, isStored, httpCache });
  document.documentElement.dataset.startedFrom = source;
  planSnapshot(source, isStored);
}

/**
 * @param {typeof python.phase} phase
 * @param {string[]} reason
 */
function setPhase(phase, reason = []) {
  const changed = phase !== python.phase;
  Object.assign(python, { phase, reason });
  document.documentElement.dataset.engine = phase;
  if (phase === "ready") {
    for (const proceed of waitingForReady) proceed();
    waitingForReady = [];
  }
  if (changed) notify();
}

// The shell's door to the engine. The engine keeps no state, so when its worker dies another is started
// and the call is sent again.

import { EngineWorker, WorkerLost } from "./engine-worker.js";
import { onOfflineReady, retryOffline, whenDownloadSettles } from "./offline.js";

/** @type {{phase: "starting" | "ready" | "failed", reason: string}} */
export const python = { phase: "starting", reason: "" };

const NOT_DOWNLOADED = "Part of the game could not be downloaded. Check your connection.";
const NOT_STARTED = "The game could not start. Closing other tabs or apps may help.";
const TRIES = 3;
/** Long enough to fetch the runtime over a slow link, where no service worker has done so. */
const START_SECONDS = 300;

let notify = () => {};
/** @type {EngineWorker | undefined} */
let worker;
/** @type {(() => void)[]} */
let waitingForReady = [];
/** @type {Promise<unknown>} */
let lastCall = Promise.resolve();

/** @param {() => void} onChange  called whenever `python` has changed */
export function startPython(onChange) {
  notify = onChange;
  addEventListener("online", retryPython);
  onOfflineReady(retryPython);
  launch();
}

export function retryPython() {
  if (python.phase !== "failed") return;
  retryOffline();
  launch();
}

/**
 * The engine's answer. Calls are answered in order, and wait while the engine is starting or has failed.
 * Rejects with the message of a Python exception, or if this very request stops the engine again and again.
 * @param {string} request
 * @returns {Promise<string>}
 */
export function askPython(request) {
  const call = lastCall.then(() => deliver(request));
  lastCall = call.catch(() => {});
  return call;
}

/** @param {string} request */
async function deliver(request) {
  // Only a restore is both large and slow. Patience doubles, in case the device is merely slow.
  let seconds = 15 + request.length / 10_000;
  for (let attempt = 0; attempt < TRIES; attempt++, seconds *= 2) {
    while (!worker || python.phase !== "ready")
      await new Promise((ready) => waitingForReady.push(() => ready(0)));
    try {
      return await worker.ask(request, seconds);
    } catch (error) {
      if (!(error instanceof WorkerLost)) throw error;
    }
  }
  throw new Error("That was too much for this device.");
}

async function launch() {
  setPhase("starting");
  // On a first visit the service worker is fetching the runtime; starting now would fetch it twice.
  await whenDownloadSettles();
  for (let attempt = 1; ; attempt++) {
    try {
      worker = new EngineWorker(() => python.phase === "ready" && launch());
      await worker.start(START_SECONDS);
      return setPhase("ready");
    } catch (error) {
      worker?.stop("Failed");
      const cause = error instanceof Error ? error.name : "";
      if (cause === "Closed" && attempt < TRIES) continue;
      console.warn("The engine did not start.", error);
      return setPhase("failed", cause === "DownloadError" ? NOT_DOWNLOADED : NOT_STARTED);
    }
  }
}

/** @param {typeof python.phase} phase */
function setPhase(phase, reason = "") {
  const changed = phase !== python.phase;
  Object.assign(python, { phase, reason });
  document.documentElement.dataset.engine = phase;
  if (phase === "ready") {
    for (const resume of waitingForReady) resume();
    waitingForReady = [];
  }
  if (changed) notify();
}

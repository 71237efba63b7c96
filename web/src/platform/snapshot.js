// Decides when the snapshot for later launches is made. `data-snapshot` on the page says how that ended.

import { EngineWorker } from "./engine-worker.js";
import { LaunchCache } from "./launch-cache.js";
import { RELEASE, STORED_LAUNCH } from "./release.js";

const IDLE_MS = 3000;
/** A phone that is short of memory may kill the tab over a second interpreter. It must not do so daily. */
const MOST_TRIES = 3;
const TRIES_NOTE = `gridshift-snapshot-tries ${STORED_LAUNCH.siteUrl}`;

export const launchCache = new LaunchCache(STORED_LAUNCH);

/** @type {(() => Promise<"stored" | "none">) | undefined} */
let pending;
let timer = 0;

/**
 * @param {import("../worker.js").Source} source  what the engine has just started from
 * @param {boolean} isStored
 */
export function planSnapshot(source, isStored) {
  if (isStored) pending = source === "snapshot" ? keepSnapshot : makeSnapshot;
  else document.documentElement.dataset.snapshot = "none";
  postponeSnapshot();
}

/** Puts off the snapshot, because the engine is in use. */
export function postponeSnapshot() {
  clearTimeout(timer);
  if (pending) timer = window.setTimeout(runPending, pending === keepSnapshot ? 0 : IDLE_MS);
}

/**
 * Gives up this build's snapshot, about 10 MB, after a write has failed for lack of room. No browser tells how
 * much room there is beforehand.
 * @returns {Promise<boolean>} whether anything was deleted
 */
export function makeRoom() {
  pending = undefined;
  try {
    noteTries(MOST_TRIES);
  } catch {
    // With no room even for this note, `makeSnapshot` fails at its own.
  }
  return launchCache.clear();
}

/** @param {number} tries */
const noteTries = (tries) => localStorage.setItem(TRIES_NOTE, JSON.stringify({ [RELEASE.build]: tries }));

async function runPending() {
  const job = pending;
  pending = undefined;
  document.documentElement.dataset.snapshot = await job?.().catch(async (error) => {
    if (error.name === "QuotaExceededError") await makeRoom();
    console.warn("No snapshot was made, so the next launch will be slower.", error);
    return "none";
  });
}

/** @returns {Promise<"stored" | "none">} */
async function keepSnapshot() {
  localStorage.removeItem(TRIES_NOTE);
  return "stored";
}

/** @returns {Promise<"stored" | "none">} */
async function makeSnapshot() {
  const note = JSON.parse(localStorage.getItem(TRIES_NOTE) ?? "{}");
  const tries = note[RELEASE.build] ?? 0;
  if (tries >= MOST_TRIES) return "none";
  noteTries(tries + 1);
  const maker = new EngineWorker("snapshot");
  await maker.makeSnapshot(STORED_LAUNCH).finally(() => maker.stop("dismissed"));
  return "stored";
}

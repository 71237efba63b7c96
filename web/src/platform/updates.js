// Finds, follows and applies new versions.

import { change, offline } from "./offline-state.js";
import { fetchLatest, isControlled, reaches, SCRIPT, send } from "./registration.js";
import { RELEASE } from "./release.js";
import { diagnose, TransferError } from "./transfer.js";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {import("./transfer.js").Problem | undefined} What a service worker last said went wrong. */
let reported;
/** One check may try to install twice, so a failure is reported only when the check ends. */
let isLooking = false;

export async function lookForUpdate() {
  if (isLooking || !["none", "current", "failed"].includes(offline.update)) return;
  [isLooking, reported] = [true, undefined];
  change({ update: "checking" });
  try {
    await fetchLatest(watchVersions);
    await reviewVersions();
    if (offline.update !== "ready") change({ update: "current" });
  } catch (error) {
    const found = reported ?? (error instanceof TransferError ? error.problem : await diagnose(SCRIPT));
    if (offline.update !== "ready") change({ update: "failed", updateProblem: reported ?? found ?? "wrong" });
  } finally {
    isLooking = false;
  }
}

/** Reloads into the new version. Other tabs carry on with their own until they reload. */
export async function applyUpdate() {
  if (registration?.waiting) await activate(registration.waiting).catch(() => {});
  location.reload();
}

/**
 * Notes why an update failed. The cause may arrive before the failure or after it.
 * @param {import("./transfer.js").Problem} problem
 */
export function noteUpdateProblem(problem) {
  reported = problem;
  if (offline.update === "failed") change({ updateProblem: problem });
}

/** @param {ServiceWorkerRegistration} found */
export function watchVersions(found) {
  if (found === registration) return;
  registration = found;
  found.addEventListener("updatefound", followUpdate);
  followUpdate();
}

/** Shows the progress of an update, also of one that the browser found by itself, as it may once a day. */
async function followUpdate() {
  if (!registration?.installing || !registration.active) return;
  change({ update: "downloading" });
  const failed = await reaches(registration.installing, "installed").then(
    () => false,
    () => true,
  );
  await reviewVersions();
  if (isLooking || offline.update !== "downloading") return;
  // With no cause reported, the browser itself ended the installation.
  change(failed ? { update: "failed", updateProblem: reported ?? "cut" } : { update: "none" });
}

/** Offers an update exactly when reloading would bring another build than this page's. */
export async function reviewVersions() {
  try {
    const waiting = registration?.active ? registration.waiting : null;
    const next = waiting ?? registration?.active;
    if (!next) return;
    const { build, isWhole } = await send(next, "describe");
    if (!isWhole && !waiting) return;
    if (build !== RELEASE.build) {
      return change({ update: waiting || isControlled() ? "ready" : offline.update });
    }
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

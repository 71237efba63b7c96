// What the screens show of offline play and of updates.

/** @typedef {import("./transfer.js").Problem} Problem */

export const offline = {
  /** @type {"checking" | "downloading" | "ready" | "unavailable"} */
  phase: "checking",
  /** The share of the site's bytes that has arrived. */
  fraction: 0,
  /** @type {string[]} Why the phase is "unavailable", as messages for `inWords`. */
  reason: [],
  /** @type {"none" | "checking" | "downloading" | "ready" | "current" | "failed"} */
  update: "none",
  /** @type {Problem} Why `update` is "failed". */
  updateProblem: "network",
};

let notify = () => {};

/** @param {() => void} listener */
export function onChange(listener) {
  notify = listener;
}

/** @param {Partial<typeof offline>} changes */
export function change(changes) {
  const before = JSON.stringify(offline);
  Object.assign(offline, changes);
  if (offline.phase === "ready") document.documentElement.dataset.offline = "ready";
  else delete document.documentElement.dataset.offline;
  if (JSON.stringify(offline) !== before) notify();
}

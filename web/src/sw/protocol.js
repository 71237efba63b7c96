// What pages and service workers say to each other. The two may be of different versions: only ever add to it.

/**
 * @typedef {"describe" | "complete" | "activate"} Command
 * `describe` reports what is stored, `complete` first fetches whatever is missing, `activate` stops waiting.
 */

/** @typedef {"network" | "storage"} Problem */
/** @typedef {{build: string, isWhole: boolean, problem?: Problem}} Report  The answer to any command. */
/** @typedef {{fraction: number, problem?: Problem}} Progress  Broadcast during a download. */

/** @param {string} scope */
export function progressChannel(scope) {
  return new BroadcastChannel(`gridshift-download ${scope}`);
}

// The engine has one thread. Work takes turns on it, and the player's own commands go first.

export const COMMAND = 0;
export const SEARCH = 1;
export const CHORE = 2;

/** @type {{urgency: number, start: () => void}[]} */
const waiting = [];
let busy = false;

/**
 * @template T
 * @param {number} urgency
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function takeTurn(urgency, work) {
  if (busy) await new Promise((start) => waiting.push({ urgency, start: () => start(0) }));
  busy = true;
  try {
    return await work();
  } finally {
    const next = waiting.sort((a, b) => a.urgency - b.urgency).shift();
    if (next) next.start();
    else busy = false;
  }
}

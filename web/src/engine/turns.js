// The engine has one thread. Work takes turns on it, and the player's own commands go first.

export const COMMAND = 0;
export const SEARCH = 1;
export const CHORE = 2;

/** How long other work holds off after input: with few cores it would slow the drawing of the move. */
const DRAWING_MS = 50;

/** @type {{urgency: number, start: () => void}[]} */
const waiting = [];
let busy = false;
let drawingTimer = 0;

/**
 * @template T
 * @param {number} urgency
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function takeTurn(urgency, work) {
  await new Promise((start) => {
    waiting.push({ urgency, start: () => start(0) });
    startNext();
  });
  try {
    return await work();
  } finally {
    busy = false;
    startNext();
  }
}

/** Call on the player's input. */
export function makeWayForDrawing() {
  clearTimeout(drawingTimer);
  drawingTimer = window.setTimeout(() => {
    drawingTimer = 0;
    startNext();
  }, DRAWING_MS);
}

function startNext() {
  const next = waiting.sort((a, b) => a.urgency - b.urgency)[0];
  if (busy || !next || (drawingTimer && next.urgency !== COMMAND)) return;
  waiting.shift();
  busy = true;
  next.start();
}

// State lives in plain variables; whoever changes one calls `redraw`, and lit-html touches only what differs.

import { landmarkIn, moveFocus, onFocusArrived } from "./focus.js";

/** @type {Set<() => void>} */
const painters = new Set();
let timer = 0;

/**
 * @param {() => void} paint
 * @returns {() => void} stops it
 */
export function paintWith(paint) {
  painters.add(paint);
  return () => painters.delete(paint);
}

/**
 * Redraws in a while, unless something else has done so by then.
 * @param {number} ms
 */
export function redrawAfter(ms) {
  clearTimeout(timer);
  timer = window.setTimeout(redraw, ms);
}

export function redraw() {
  clearTimeout(timer);
  const focused = document.activeElement;
  const haven = focused?.parentElement?.closest("[data-focus-haven], dialog");
  for (const paint of painters) paint();
  // A control that has done its job may vanish; a keyboard or screen reader must not be left nowhere.
  if (focused && !focused.isConnected && document.activeElement === document.body) {
    moveFocus(() => landmarkIn(haven?.isConnected ? haven : document));
  }
}

// Live regions wait for the focus to arrive.
onFocusArrived(redraw);

// What screen readers are told, beyond where the focus is.

import { joined } from "../words.js";
import { focusIsMoving, onFocusArrived } from "./focus.js";

const status = /** @type {HTMLElement} */ (document.getElementById("status"));
let lastHeard = "";
/** @type {Set<string>} */
const heldBack = new Set();

/** An open dialog hides the rest of the page from screen readers. */
const behindDialog = () => document.querySelector("dialog[open]") !== null;

/**
 * Have screen readers say something.
 * @param {string | null | undefined} text
 */
export function announce(text) {
  if (!text) return;
  // A dialog hides the region and says its own news, so there is no speech to hold back or to repeat.
  if (behindDialog()) status.textContent = text;
  // Speech is held back while the focus moves, since its arrival would cut the speech short.
  else if (focusIsMoving()) heldBack.add(text);
  else speakThrough(status, text);
}

/**
 * @param {Element} region  a live one
 * @param {string} text
 */
export function speakThrough(region, text) {
  heldBack.clear();
  lastHeard = differing(text, lastHeard);
  region.textContent = lastHeard;
}

onFocusArrived(() => behindDialog() || announce(joined(...heldBack)));

/** Empties the live region, which would be read out again when a dialog uncovers it. */
export function clearAnnouncement() {
  heldBack.clear();
  status.textContent = "";
}

/** The `aria-live` of a line that stays on screen: its changes are spoken, and its mere arrival is not. */
export const liveness = () => (focusIsMoving() || behindDialog() ? "off" : "polite");

/**
 * A live region is silent when its text is unchanged, so a repeat gains or loses a no-break space.
 * @param {string} text
 * @param {string} previous
 */
export function differing(text, previous) {
  return text === previous ? `${text}\u00a0` : text;
}

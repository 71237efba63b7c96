// A run of numbered controls that takes one tab stop: a month's days, the Path's levels, or a review's moves.
//
// Each control has a `data-number`. Their parent needs the role `grid` or `toolbar`, or a screen reader keeps the keys.

import { html } from "lit-html";
import { announce } from "../app/announce.js";
import { moveFocus } from "../app/focus.js";
import { settings } from "../engine/settings.js";

/** After a longer pause, a digit begins a new number. */
const TYPING_PAUSE_MS = 2000;

let typed = { number: 0, time: Number.NEGATIVE_INFINITY };

/** @typedef {{first: number, last: number, columns?: number}} Run  without `columns`, the parent is a CSS grid */

/** @param {number} number */
export const numbered = (number) =>
  /** @type {HTMLElement | null} */ (document.querySelector(`[data-number="${number}"]`));

/** @param {string} text  tells of the keys */
export const drawRovingHelp = (text) => html`<p class="small roving-help">${text}</p>`;

// Orca reads no description of a grid or a toolbar, so the help is announced, once a visit.
addEventListener("focusin", function tellKeys({ target }) {
  if (!(target instanceof Element && target.matches("[data-number]:focus-visible"))) return;
  removeEventListener("focusin", tellKeys);
  announce(document.querySelector(".roving-help")?.textContent);
});

/**
 * Moves the focus to the control that a key asks for.
 * @param {KeyboardEvent} event
 * @param {Run} run
 * @param {(number: number) => unknown} show  makes that control the tab stop, and draws it if it is not drawn
 */
export async function rove(event, run, show) {
  const control = /** @type {HTMLElement} */ (event.target);
  if (!control.dataset.number || event.altKey || event.metaKey) return;
  const digit = /^\d$/.exec(event.key) ?? /^Digit(\d)$/.exec(event.code);
  if (digit && event.ctrlKey) return;
  const number = digit ? typedNumber(Number(digit.at(-1)), event, run) : neighbour(control, event, run);
  if (number === undefined) return;
  event.preventDefault();
  // The focus moves first, so that it does not cut short what `show` announces.
  const drawn = numbered(number);
  drawn?.focus();
  await show(number);
  if (drawn) return;
  moveFocus(() => numbered(number));
  // `moveFocus` does not scroll.
  numbered(number)?.scrollIntoView({ block: "nearest" });
}

/**
 * A digit continues the number that is being typed, if the run goes that far.
 * @param {number} digit
 * @param {KeyboardEvent} event
 * @param {Run} run
 */
function typedNumber(digit, { timeStamp }, { first, last }) {
  const longer = typed.number * 10 + digit;
  const continues = timeStamp - typed.time < TYPING_PAUSE_MS && longer <= last;
  typed = { number: continues ? longer : digit, time: timeStamp };
  return first <= typed.number && typed.number <= last ? typed.number : undefined;
}

/**
 * @param {HTMLElement} control
 * @param {KeyboardEvent} event
 * @param {Run} run
 */
function neighbour(control, { key }, { first, last, columns }) {
  const style = getComputedStyle(control.parentElement ?? control);
  const row = columns ?? style.gridTemplateColumns.split(" ").length;
  const right = style.direction === "rtl" ? -1 : 1;
  const step = { ArrowLeft: -right, ArrowRight: right, ArrowUp: -row, ArrowDown: row }[key];
  // Some layouts need Shift for each digit.
  if (key !== "Shift") typed.number = 0;
  if (!step) return { Home: first, End: last }[key];
  const number = Number(control.dataset.number) + step;
  if (number < first) return settings.wrap ? last : first;
  if (number > last) return settings.wrap ? first : last;
  return number;
}

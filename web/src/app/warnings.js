// Trouble that the player should know of, shown until it is dismissed or over.

import { redraw } from "./redraw.js";

/** The engine's "no", in words for the player. */
export class Refusal extends Error {}
/** The player stopped a search, declined help, or left. Nothing need be said. */
export class Cancelled extends Error {}

/** @type {Set<string>} */
export const warnings = new Set();
/** @type {Set<string>} */
const dismissed = new Set();

/** @param {string} text */
export function warn(text) {
  if (warnings.has(text) || dismissed.has(text)) return;
  warnings.add(text);
  redraw();
}

/** @param {string} text */
export function dismiss(text) {
  dismissed.add(text);
  warnings.delete(text);
  redraw();
}

/** @param {string} text  a warning that no longer holds */
export function withdraw(text) {
  dismissed.delete(text);
  if (warnings.delete(text)) redraw();
}

/**
 * What to tell the player about a failed call; empty if it was cancelled.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof Cancelled) return "";
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return "Something went wrong, and that was not done. Your progress is safe.";
}

/** @param {unknown} error  from a call that has no place of its own to show it */
export function report(error) {
  const text = explain(error);
  if (text) warn(text);
}

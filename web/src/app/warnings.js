// Trouble that the player should know of, shown until it is dismissed or over.

import { _ } from "../words.js";
import { redraw } from "./redraw.js";

/** The engine's "no", in words for the player. */
export class Refusal extends Error {
  /** @type {Warning | undefined} Set if a standing warning says the same, so that it is not shown twice. */
  warning;
}
/** The player stopped a search, declined help, or left. Nothing need be said. */
export class Cancelled extends Error {}

/** @typedef {{text: string, id?: string}} Warning  without an id, it is shown once for each text */

/** @type {Map<string, Warning>} */
export const warnings = new Map();
/** @type {Set<string>} */
const dismissed = new Set();

/** @param {Warning} warning */
const keyOf = ({ id, text }) => id ?? text;

/** @param {Warning} warning */
export function warn(warning) {
  if (warnings.has(keyOf(warning)) || dismissed.has(keyOf(warning))) return;
  warnings.set(keyOf(warning), warning);
  redraw();
}

/** @param {Warning} warning */
export function dismiss(warning) {
  dismissed.add(keyOf(warning));
  warnings.delete(keyOf(warning));
  redraw();
}

/** @param {Warning} warning  one that no longer holds */
export function withdraw(warning) {
  dismissed.delete(keyOf(warning));
  if (warnings.delete(keyOf(warning))) redraw();
}

/**
 * What to tell the player about a failed call; empty if it was cancelled.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof Cancelled) return "";
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return _("Something went wrong, and that was not done. Your progress is safe.");
}

/** @param {unknown} error  from a call that has no place of its own to show it */
export function report(error) {
  const text = explain(error);
  // Each failure is news, even if the last one like it was dismissed.
  dismissed.delete(text);
  if (text) warn((error instanceof Refusal && error.warning) || { text });
}

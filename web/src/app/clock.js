// The player's calendar date, as their device has it.

import { redraw } from "./redraw.js";

const MINUTE = 60_000;

/** The local date, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** A day may have 23 or 25 hours, so this asks the calendar. */
export function minutesToMidnight() {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / MINUTE);
}

/** @param {(change: {watched: boolean}) => void} onNewDay  also called when the date goes back */
export function watchDay(onNewDay) {
  let known = today();
  let lookedAt = Date.now();
  let timer = 0;
  // One long timer would miss sleep, travel and a clock that is set, so look on every minute.
  function look() {
    clearTimeout(timer);
    timer = window.setTimeout(look, MINUTE - (Date.now() % MINUTE));
    const watched = !document.hidden && Math.abs(Date.now() - lookedAt) < 2 * MINUTE;
    lookedAt = Date.now();
    if (today() !== known) {
      known = today();
      onNewDay({ watched });
    }
    redraw();
  }
  timer = window.setTimeout(look, MINUTE - (Date.now() % MINUTE));
  document.addEventListener("visibilitychange", look);
  addEventListener("focus", look);
  addEventListener("pageshow", (event) => event.persisted && look());
}

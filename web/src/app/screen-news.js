// Says what the eye sees at a glance: that a screen is slow to load, that it has loaded, or why it has failed.

import { python } from "../platform/python.js";
import { _ } from "../words.js";
import { announce } from "./announce.js";

/** A shorter wait is not worth a word. */
const SLOW_MS = 1000;

let timer = 0;
let toldOfWait = false;
let toldFailure = "";
let pressedHistoryKey = false;

function tellOfWait() {
  toldOfWait = true;
  announce(_("Loading."));
}

/** @param {Element} screen  just painted, with `data-waiting` or `data-failure` on what stands in for content */
export function tellScreenNews(screen) {
  const failure = screen.querySelector("[data-failure]")?.textContent ?? "";
  const waiting = screen.querySelector("[data-waiting]");
  // An engine that has failed has a banner to speak for it.
  if (waiting && python.phase !== "failed") {
    timer ||= window.setTimeout(tellOfWait, SLOW_MS);
  } else {
    clearTimeout(timer);
    if (toldOfWait && !waiting && !failure) announce(_("Ready."));
    [timer, toldOfWait] = [0, false];
  }
  if (failure !== toldFailure) announce(failure);
  toldFailure = failure;
}

addEventListener("keydown", ({ altKey, key }) => {
  pressedHistoryKey = altKey && (key === "ArrowLeft" || key === "ArrowRight");
});

/**
 * A new screen is named by the focus on its heading. After Alt+Left or Alt+Right that is not enough: if Alt is let go
 * first, Orca takes the arrow for a command of its own, and ignores the focus until the next key.
 * @param {string} title
 * @param {boolean} skipsHeading  the focus is going back to the control by which the screen was left
 */
export function tellScreenName(title, skipsHeading) {
  if (pressedHistoryKey || skipsHeading) announce(_("Now on {screen}.", { screen: title }));
  pressedHistoryKey = false;
}

// A light buzz, on devices that have one.

import { settings } from "../engine/settings.js";
import { CAN_VIBRATE } from "../platform/device.js";

/** @param {number[]} pattern  milliseconds on and off in turn */
function buzz(pattern) {
  // Before the first tap the browser would refuse, and log an error.
  if (CAN_VIBRATE && settings.haptics && navigator.userActivation?.hasBeenActive) navigator.vibrate(pattern);
}

export const haptics = {
  move: () => buzz([8]),
  /** @param {number} afterMs */
  win: (afterMs) => buzz([8, afterMs, 14, 70, 28]),
};

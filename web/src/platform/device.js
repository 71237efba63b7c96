/** Every browser on an iPhone or iPad. An iPad calls itself a Mac, but no Mac has a touch screen. */
export const IS_IOS =
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/** Desktop Chrome, tablets without a motor and Firefox for Android have `vibrate` too, and it does nothing. */
export const CAN_VIBRATE =
  "vibrate" in navigator &&
  /Android.*Mobile/.test(navigator.userAgent) &&
  !/Firefox/.test(navigator.userAgent);

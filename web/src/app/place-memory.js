// What a screen remembers of the player's place in it, so that Back and a reload return there.

/**
 * @typedef {Record<string, any>} Memory  a screen may add anything that JSON holds
 */

const HOLD_SCROLL_MS = 3000;

/** @type {Memory} */
let memory = {};
let key = "";
let holdScrollUntil = 0;

/** Stores the memory in the tab's storage, since a screen's entry in the history is out of reach once it is left. */
export function leavePlace() {
  if (performance.now() > holdScrollUntil) memory.scroll = scrollY;
  try {
    if (key) sessionStorage.setItem(key, JSON.stringify(memory));
  } catch {
    // With storage full or denied, the screen opens afresh.
  }
}

/** Gives the memory of the history's current entry, which is empty on a first visit to it. */
export function recallMemory() {
  const entry = history.state?.entry ?? Math.random().toString(36).slice(2);
  history.replaceState({ ...history.state, entry }, "");
  key = `gridshift-place ${entry}`;
  try {
    memory = JSON.parse(sessionStorage.getItem(key) ?? "{}");
  } catch {
    memory = {};
  }
  holdScrollUntil = memory.scroll ? Number.POSITIVE_INFINITY : 0;
  return memory;
}

/** Starts the current entry's memory afresh, for a screen that takes the place of another. */
export function forgetMemory() {
  [memory, holdScrollUntil] = [{}, 0];
  return memory;
}

/**
 * A screen grows as its views arrive, so the scroll is set again after each drawing, until the player takes over.
 * @param {Element} screen
 */
export function restoreScroll(screen) {
  if (performance.now() > holdScrollUntil) return;
  scrollTo(0, memory.scroll);
  if (!screen.querySelector("[data-waiting]"))
    holdScrollUntil = Math.min(holdScrollUntil, performance.now() + HOLD_SCROLL_MS);
}

export function watchPlace() {
  history.scrollRestoration = "manual";
  for (const input of ["pointerdown", "wheel", "keydown", "click"])
    addEventListener(input, () => (holdScrollUntil = 0), { passive: true, capture: true });
  addEventListener("pagehide", leavePlace);
}

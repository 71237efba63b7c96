// What a screen remembers of the player's place in it, so that Back and a reload return there.

import { keepTabNote, readTabNote } from "./notes.js";

/**
 * @typedef {Record<string, any>} Memory  a screen may add anything that JSON holds
 */

/** How long a screen may go on growing once it has loaded. */
const RESTORE_MS = 3000;

/** @type {Memory} */
let memory = {};
let key = "";
let restoreUntil = 0;
/** @type {Map<string, Memory>} By key. A screen that was left may still add the answer to its last input. */
const leftMemories = new Map();

/** @param {Element} control */
const nameOf = (control) =>
  control.getAttribute("href") ?? control.getAttribute("aria-label") ?? control.textContent;

/** @param {unknown} name */
const controlsNamed = (name) =>
  [...document.querySelectorAll("#screen :is(a, button:not(.cell))")].filter((each) => nameOf(each) === name);

/** Notes the link or button by which the player is leaving. A screen may have several of one name. */
export function rememberFocus() {
  const focused = document.activeElement ?? document.body;
  const index = controlsNamed(nameOf(focused)).indexOf(focused);
  memory.focus = index < 0 ? undefined : { name: nameOf(focused), index };
}

/** The link or button by which the player left this screen, once it is drawn. */
export function rememberedControl() {
  const controls = memory.focus ? controlsNamed(memory.focus.name) : [];
  return /** @type {HTMLElement | undefined} */ (controls[memory.focus?.index] ?? controls[0]);
}

/** Stores the memory in the tab's storage, since a screen's entry in the history is out of reach once it is left. */
export function leavePlace() {
  if (performance.now() > restoreUntil) memory.scroll = scrollY;
  leftMemories.set(key, memory);
  if (key) keepTabNote(key, memory);
}

/** Gives the memory of the history's current entry, which is empty on a first visit to it. */
export function recallMemory() {
  const entry = history.state?.entry ?? Math.random().toString(36).slice(2);
  history.replaceState({ ...history.state, entry }, "");
  key = `place ${entry}`;
  memory = leftMemories.get(key) ?? readTabNote(key) ?? {};
  restoreUntil = memory.scroll || memory.focus ? Number.POSITIVE_INFINITY : 0;
  return memory;
}

/** Starts the current entry's memory afresh, for a screen that takes the place of another. */
export function forgetMemory() {
  [memory, restoreUntil] = [{}, 0];
  return memory;
}

/**
 * A screen grows as its views arrive, so the place is set again after each drawing, until the player takes over.
 * @param {Element} screen
 */
export function restorePlace(screen) {
  if (performance.now() > restoreUntil) return;
  scrollTo(0, memory.scroll);
  // The focus waits on the heading for a control that is drawn late.
  if (document.activeElement?.matches("h1")) rememberedControl()?.focus({ preventScroll: true });
  if (!screen.querySelector("[data-waiting]"))
    restoreUntil = Math.min(restoreUntil, performance.now() + RESTORE_MS);
}

export function watchPlace() {
  history.scrollRestoration = "manual";
  for (const input of ["pointerdown", "wheel", "keydown", "click"])
    addEventListener(input, () => (restoreUntil = 0), { passive: true, capture: true });
  addEventListener("pagehide", () => {
    // A reload starts at the heading, which names the screen.
    memory.focus = undefined;
    leavePlace();
  });
}

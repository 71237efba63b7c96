// Moving the focus away from something that has vanished: a screen, a dialog, a control that has done its job.
//
// Orca says nothing of a move that comes in the same instant as the vanishing, and stays in the wrong mode.
// So the focus rests for a moment on an empty element, and the move from there is an ordinary one.

/** How long the focus rests on the empty element, so that the browser reports that move before the next. */
const REST_MS = 250;
/** How long announcements wait after the focus arrives, since its arrival would cut them short. */
const ARRIVAL_MS = 100;

// Not a div, which Orca would call "clickable".
const emptyElement = () => Object.assign(document.createElement("abbr"), { className: "visually-hidden" });

const rest = Object.assign(emptyElement(), { id: "focus-rest", tabIndex: -1 });

/**
 * An Orca that has fallen behind skips all but the latest move of the focus, and would miss the rest. But it deals
 * with its oldest event at once whenever an element appears, so these appear in the middle of the rest.
 */
const nudges = [emptyElement(), emptyElement()];

function removeNudges() {
  for (const nudge of nudges) nudge.remove();
}

/** @type {(() => Element | null | undefined) | null} */
let findTarget = null;
let moves = 0;

export const focusIsMoving = () => rest.hasAttribute("data-moving");

/** The uppermost dialog, or else the screen: all that can take the focus. */
export const topLayer = () => [...document.querySelectorAll("#screen, dialog[open]")].at(-1) ?? document.body;

/** @type {(listener: () => void, options?: AddEventListenerOptions) => void} */
export const onFocusArrived = (listener, options) => rest.addEventListener("arrived", listener, options);

/** @param {() => Element | null | undefined} find  asked on arrival, as the page may be redrawn meanwhile */
export function moveFocus(find) {
  findTarget = find;
  removeNudges();
  if (rest.parentElement !== topLayer()) topLayer().prepend(rest);
  rest.focus({ preventScroll: true });
  // Orca leaves a caret where it last read. Chromium would report it as moved, and Orca would follow it.
  getSelection()?.removeAllRanges();
  rest.toggleAttribute("data-moving", true);
  moves++;
  later(REST_MS / 2, () => rest.after(...nudges));
  later(REST_MS, arrive);
}

/**
 * Counted from the next frame, since drawing a whole screen may take most of the time. Another move cancels it.
 * @param {number} ms
 * @param {() => void} step
 */
function later(ms, step) {
  const move = moves;
  requestAnimationFrame(() => setTimeout(() => move === moves && step(), ms));
}

/** @param {ParentNode} area  its board, or else its heading */
export const landmarkIn = (area) =>
  area.querySelector('[role="grid"] [tabindex="0"]') ?? area.querySelector(':is(h1, h2)[tabindex="-1"]');

/** End any rest now, and give what has the focus, if anything does. */
export function settleFocus() {
  if (findTarget) arrive();
  return document.activeElement === document.body ? null : document.activeElement;
}

function arrive() {
  moves++;
  const target = findTarget?.();
  findTarget = null;
  // The player may have chosen somewhere else meanwhile.
  if (document.activeElement === rest && target instanceof HTMLElement) target.focus({ preventScroll: true });
  later(ARRIVAL_MS, () => {
    // Removed any sooner, a nudge looks to Orca like the focused element vanishing, and Orca moves elsewhere.
    removeNudges();
    rest.removeAttribute("data-moving");
    rest.dispatchEvent(new Event("arrived"));
  });
}

// A key pressed during the rest ends it, and acts where the focus was going.
rest.addEventListener("keydown", (event) => {
  const target = settleFocus();
  if (!target || target === rest) return;
  if (!target.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
});

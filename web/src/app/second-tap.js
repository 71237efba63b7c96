// The second tap of a double tap must not land on whatever has taken the place of the first tap's target.

const DOUBLE_TAP_MS = 400;
/** How far apart the two taps may be, in CSS pixels. A mouse stays at its place on the page, and a finger wanders. */
const REACH = { mouse: 2, finger: 32 };

/** @type {{control: Element, link: string | null, x: number, y: number, pageY: number, time: number} | null} */
let first = null;
let byMouse = true;

/** @param {MouseEvent} event */
function dropSecondTap(event) {
  // A key, a screen reader and a label all click without a count.
  if (!event.detail || !(event.target instanceof Element)) return;
  const { clientX: x, clientY: y, pageY, timeStamp: time } = event;
  const target =
    event.target.closest('[role="grid"]') ??
    event.target.closest("a, button, summary, label") ??
    event.target;
  const link = target.getAttribute("href");
  const isSecond =
    first &&
    Math.abs(time - first.time) < DOUBLE_TAP_MS &&
    (event.detail > 1 ||
      (byMouse
        ? Math.hypot(x - first.x, pageY - first.pageY) <= REACH.mouse
        : Math.hypot(x - first.x, y - first.y) <= REACH.finger));
  const isRepeat = target === first?.control && target.hasAttribute("data-once");
  const isReplaced =
    isSecond && first && (target !== first.control || link !== first.link) && !isStillThere(first);
  if (isReplaced || (isSecond && isRepeat)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else first = { control: target, link, x, y, pageY, time };
}

/**
 * Quick taps on two neighbouring controls are both meant.
 * @param {NonNullable<typeof first>} tap
 */
const isStillThere = ({ control, link, x, y }) =>
  control.contains(document.elementFromPoint(x, y)) && control.getAttribute("href") === link;

/** A board counts as one target, so every quick tap on it is played. A control with `data-once` takes no second tap. */
export function guardAgainstSecondTaps() {
  addEventListener("pointerdown", (event) => (byMouse = event.pointerType === "mouse"), true);
  addEventListener("click", dropSecondTap, true);
  // Two taps are no double tap if the player has done something else between them.
  addEventListener("keydown", () => (first = null), true);
  // A tap on a board never changes the screen, so something else has.
  addEventListener("hashchange", () => {
    if (first?.control.matches('[role="grid"]')) first = null;
  });
}

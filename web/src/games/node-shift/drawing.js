import { html } from "lit-html";
import { _ } from "../../words.js";
import guide from "./guide.json";
import howTo from "./how-to.json";

/** @type {Record<string, string>} Each colour has its own outline, so that none is known by hue alone. */
const BODIES = {
  R: "M50 9a41 41 0 1 0 0 82a41 41 0 0 0 0-82z",
  B: "M27 13h46a14 14 0 0 1 14 14v46a14 14 0 0 1-14 14H27a14 14 0 0 1-14-14V27a14 14 0 0 1 14-14z",
  W: "M50 7l37.5 21.5v43L50 93 12.5 71.5v-43z",
};
/** @type {Record<string, string>} */
const GOAL_COLOURS = { red: "R", blue: "B", white: "W" };

/** @param {string} value */
const angleOf = (value) => "urdl".indexOf(value[1]) * 90;

/** @type {import("../../types.js").Drawing} */
export const nodeShift = {
  id: "node-shift",
  get name() {
    return _("Node Shift");
  },
  get tagline() {
    return _("Turn arrows. Spread one colour.");
  },
  howTo,
  guide,

  cell: (value) => html`<svg class="node" data-colour=${value[0]} viewBox="0 0 100 100" aria-hidden="true">
    <path class="body" d=${BODIES[value[0]]} />
    <path class="arrow" data-arrow=${value[1]} d="M50 72V29M32 46l18-18 18 18" />
  </svg>`,

  goalIcon: (goal) => html`<svg class="node goal-icon" data-colour=${GOAL_COLOURS[goal]} viewBox="0 0 100 100"
    aria-hidden="true"><path class="body" d=${BODIES[GOAL_COLOURS[goal]]} /></svg>`,

  animateCell(cell, before, after, ms) {
    const end = angleOf(after);
    // The short way round, also from left to up.
    const start = end - (((end - angleOf(before) + 540) % 360) - 180);
    const turn = { transform: [`rotate(${start}deg)`, `rotate(${end}deg)`] };
    // Chromium animates an SVG's `transform` off the page's thread, but not its `rotate` or `scale`.
    cell.querySelector(".arrow")?.animate(turn, { duration: ms, easing: "ease-out" });
    const swell = { transform: ["scale(1.16)", "none"] };
    cell.firstElementChild?.animate(swell, { duration: ms * 2, easing: "ease-out" });
  },
};

import { html } from "lit-html";
import { _ } from "../../words.js";
import guide from "./guide.json";
import howTo from "./how-to.json";

const GLYPHS = [
  "M50 27a25 25 0 1 0 0 50a25 25 0 0 0 0-50z",
  "M50 27l26 46H24z",
  "M29 31h42v42H29z",
  "M50 24l23 28-23 28-23-28z",
];

/** @param {string} value */
const cell = (value) => html`<svg class="shape" data-shape=${value} viewBox="0 0 100 100" aria-hidden="true">
  <rect width="100" height="100" rx="20" /><path d=${GLYPHS[Number(value)]} />
</svg>`;

/** @type {import("../../types.js").Drawing} */
export const shapeShift = {
  id: "shape-shift",
  get name() {
    return _("Shape Shift");
  },
  get tagline() {
    return _("Match all sixteen shapes.");
  },
  howTo,
  guide,
  cell,
  legend:
    () => html`<div class="shape-order" role="img" aria-label=${_("Order: circle, triangle, square, diamond, circle")}>
    ${[..."0123"].map((value) => html`${cell(value)}<span>→</span>`)}${cell("0")}
  </div>`,
};

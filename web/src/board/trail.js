// A chain drawn as one line, from its first cell to its way out. A preview numbers its steps.

import { html, nothing, svg } from "lit-html";

/** @import { Picture, Trail } from "../contract.js" */

/** In cells, as every length here is. */
const LANE_WIDTH = 0.28;
const ALL_LANES_WIDTH = 0.84;

/**
 * Finds where each step crosses from one cell to the next. Steps across one border run side by side.
 * @param {number[][]} centres
 */
function crossings(centres) {
  const middles = centres.slice(1).map(([x, y], at) => [(x + centres[at][0]) / 2, (y + centres[at][1]) / 2]);
  const borders = middles.map(String);
  return middles.map(([x, y], at) => {
    const sharing = [...borders.keys()].filter((other) => borders[other] === borders[at]);
    const width = Math.min(LANE_WIDTH, ALL_LANES_WIDTH / sharing.length);
    const aside = (sharing.indexOf(at) - (sharing.length - 1) / 2) * width;
    return Number.isInteger(x) ? [x, y + aside] : [x + aside, y];
  });
}

/**
 * @param {Picture} picture
 * @param {Trail | null} trail
 * @param {{isPreview: boolean, steps?: number}} manner  `steps` is how many cells of it have been played out
 */
export function drawTrail({ columns, cells }, trail, { isPreview, steps = Number.POSITIVE_INFINITY }) {
  if (!trail) return nothing;
  const centres = trail.cells.map((cell) => [(cell % columns) + 0.5, Math.floor(cell / columns) + 0.5]);
  const points = crossings(centres).slice(0, steps - 1);
  const [x, y] = centres[points.length];
  const exit = steps >= centres.length ? trail.exit : null;
  const [down, right] = exit ?? [0, 0];
  const end = [x + right * 0.56, y + down * 0.56];
  const curves = [...points, end].map((point, at) => `Q${centres[at]} ${point}`).join("");
  const head = exit
    ? `m${-0.12 * (right + down)},${-0.12 * (down - right)}L${end}l${-0.12 * (right - down)},${-0.12 * (down + right)}`
    : "";
  const numbers = (isPreview ? points : []).map(
    ([cx, cy], at) =>
      svg`<g transform="translate(${cx} ${cy}) scale(.01)"><circle r="13.5" /><text y="7">${at + 1}</text></g>`,
  );
  return html`<svg class="trail ${isPreview ? "preview" : ""}" viewBox="0 0 ${columns} ${cells.length / columns}"
    aria-hidden="true"><path d="M${centres[0].join()}${curves}${head}" />${numbers}</svg>`;
}

// The one scale of difficulty: five pips, filled from the first.

import { html } from "lit-html";

const BANDS = [1, 2, 3, 4, 5];

/**
 * Draws pips for the eye alone. Those above `lowest` and up to `highest` are half filled.
 * @param {number} lowest
 * @param {number} [highest]
 */
export const drawPips = (lowest, highest = lowest) =>
  html`<span class="difficulty" aria-hidden="true">${BANDS.map(
    (band) => html`<i class=${band <= lowest ? "filled" : band <= highest ? "half" : ""}></i>`,
  )}</span>`;

/** @param {import("../contract.js").GradeView} grade */
export const drawDifficulty = ({ band, name }) =>
  html`<span title=${name}>${drawPips(band)}</span><span class="visually-hidden">${name}</span>`;

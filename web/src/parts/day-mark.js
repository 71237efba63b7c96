// How a day went, as a badge. Each kind has a shape of its own.

import { html, nothing } from "lit-html";
import { icon } from "../app/icons.js";

/** @import { WeekDay } from "../contract.js" */

/** @type {Partial<Record<WeekDay["kind"], string>>} */
const ICONS = { won: "tick", complete: "tick", starred: "star", perfect: "star" };

/** @param {Pick<WeekDay, "kind"> & Partial<WeekDay>} day  its label is the caller's to say */
export function drawDayMark({ kind, share_solved = 0, late = false }) {
  const symbol = ICONS[kind];
  return html`<span class="day-mark" data-kind=${kind} ?data-late=${late} .style=${`--solved:${share_solved}turn`}
    aria-hidden="true">${symbol ? icon(symbol) : nothing}</span>`;
}

// The top of Today: how the day and the week stand, and what to do next.

import { html, nothing } from "lit-html";
import { minutesToMidnight } from "../app/clock.js";
import { icon } from "../app/icons.js";
import { _, ngettext } from "../words.js";
import { drawDayMark } from "./day-mark.js";

/** @import { DayView, WeekDay } from "../contract.js" */

const DAYS_A_WEEK = 7;

/**
 * It has the same height with or without a view, so that nothing moves when one arrives.
 * @param {DayView | null} view
 * @param {unknown} action  its buttons
 */
export function drawDayPanel(view, action) {
  return html`<section class="day-panel" data-kind=${view?.week.at(-1)?.kind ?? nothing} aria-labelledby="day-title">
    <div class="day-heading">
      <div>
        <h2 id="day-title">${view?.title ?? _("Today’s boards")}</h2>
        <p>${view?.totals ?? _("New puzzles every day")}</p>
      </div>
      ${view ? html`<p class="streak"><b>${view.streak}</b> ${ngettext("day streak", "day streak", view.streak)}</p>` : nothing}
    </div>
    <ol class="week" aria-label=${_("The past week")} aria-hidden=${view ? nothing : "true"}>
      ${view ? view.week.map(drawWeekDay) : Array.from({ length: DAYS_A_WEEK }, drawUnknownDay)}
    </ol>
    ${action}
  </section>`;
}

/** @param {WeekDay} day */
const drawWeekDay = (day) => html`<li>
  ${drawDayMark(day)}<span aria-hidden="true">${day.letter}</span><span class="visually-hidden">${day.label}</span>
</li>`;

const drawUnknownDay = () => html`<li>${drawDayMark({ kind: "unplayed" })}<span>&nbsp;</span></li>`;

/**
 * A link with a line of explanation.
 * @param {string} link
 * @param {string} title
 * @param {string} text
 */
export function drawLinkRow(link, title, text) {
  return html`<a class="link-row" href=${link}>
    <span><b>${title}</b>&nbsp;<span>${text || "\u00a0"}</span></span>${icon("forward")}
  </a>`;
}

export function countdown() {
  const minutes = minutesToMidnight();
  const hours = Math.floor(minutes / 60);
  return hours
    ? _("Next boards in {hours} h {minutes} min", { hours, minutes: minutes % 60 })
    : _("Next boards in {minutes} min", { minutes });
}

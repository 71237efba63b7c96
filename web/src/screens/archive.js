import { html, nothing } from "lit-html";
import { announce } from "../app/announce.js";
import { today } from "../app/clock.js";
import { icon } from "../app/icons.js";
import { relink } from "../app/router.js";
import { drawingOf } from "../games/index.js";
import { drawDayMark } from "../parts/day-mark.js";
import { onSubmit } from "../parts/forms.js";
import { drawFailure, drawWait } from "../parts/header.js";
import { shownAndSpoken } from "../parts/scores.js";
import { drawMasthead, drawTabBar } from "../parts/tab-bar.js";
import { _, N_ } from "../words.js";
import { Loaded } from "./loading.js";

/** @import { Route, Screen } from "../types.js" */
/** @import { ArchiveView, CalendarDay } from "../contract.js" */

/** @type {Record<string, number>} */
const ARROW_DAYS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };
const LEGEND = /** @type {const} */ ([
  [{ kind: "started" }, N_("Played")],
  [{ kind: "won", share_solved: 0.5 }, N_("Some solved")],
  [{ kind: "complete" }, N_("Complete")],
  [{ kind: "starred" }, N_("Every board starred")],
  [{ kind: "perfect" }, N_("Perfect")],
]);

/**
 * @param {Route} route
 * @returns {Screen}
 */
export function archiveScreen({ query, left }) {
  const archive = new Loaded("archive", left);
  const reload = () => archive.load({ day: archive.view?.date ?? query.get("date") });

  /**
   * @param {string | null} day
   * @param {"month" | "day_name"} [say]  what the control that was used does not already say
   */
  async function choose(day, say) {
    if (!day) return;
    await archive.load({ day });
    if (!archive.view || left.aborted) return;
    relink(archive.view.link);
    if (say) announce(`${archive.view[say]}.`);
  }

  function draw() {
    const { view, failure } = archive;
    if (failure) return drawFailure(_("Archive"), failure);
    return html`<div class="page">
      ${drawMasthead(_("Archive"), _("Play the boards of any past day"))}
      ${view ? html`${drawMonth(view, choose)}${drawDay(view)}` : drawWait()}
      <form class="inline-form" @submit=${onSubmit(({ day }) => choose(day, "day_name"))}>
        <label>${_("Another date")}<input type="date" name="day" required max=${today()}></label>
        <button class="button">${_("Go")}</button>
      </form>
      ${drawTabBar("archive")}
    </div>`;
  }

  reload();
  return { title: () => _("Archive"), draw, dayChanged: reload, returned: reload };
}

/** The day on which the week starts in the player's region: 1 is Monday and 7 is Sunday. */
function firstWeekday() {
  const region = /** @type {any} */ (new Intl.Locale(navigator.language));
  // The method replaced the property, and a browser may have neither.
  return /** @type {number} */ ((region.getWeekInfo?.() ?? region.weekInfo)?.firstDay ?? 1);
}

/** Seven days in the calendar's order, for their names. 1 January 2024 was a Monday. */
const week = () => Array.from({ length: 7 }, (_unused, day) => new Date(2024, 0, firstWeekday() + day));

/** @type {(day: Date, length: "long" | "short") => string} */
const weekday = (day, length) => day.toLocaleDateString(document.documentElement.lang, { weekday: length });

/** After a tap. By keyboard the page stays put, so that the focus stays in sight. */
const showChosenDay = () => document.getElementById("chosen-day")?.scrollIntoView({ block: "nearest" });

/** @param {KeyboardEvent} event */
function moveBetweenDays(event) {
  const days = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button")];
  const next = days[days.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + ARROW_DAYS[event.key]];
  if (!next || event.altKey) return;
  event.preventDefault();
  next.focus();
}

/**
 * @param {ArchiveView} view
 * @param {(day: string | null, say?: "month") => Promise<void>} choose
 */
function drawMonth(view, choose) {
  /** @type {(CalendarDay | null)[]} */
  const slots = [...Array((view.first_weekday + 8 - firstWeekday()) % 7).fill(null), ...view.days];
  const weeks = Array.from({ length: Math.ceil(slots.length / 7) }, (_unused, row) =>
    slots.slice(row * 7, row * 7 + 7),
  );
  /** @type {(label: string, symbol: string, day: string | null) => unknown} */
  const turner = (label, symbol, day) =>
    html`<button class="icon-button" aria-label=${label} aria-disabled=${day ? nothing : "true"}
      @click=${() => choose(day, "month")}>${icon(symbol)}</button>`;
  /** @param {CalendarDay} day */
  const drawSlot = (day) =>
    day.open
      ? html`<button aria-label=${day.label} aria-pressed=${day.date === view.date}
          aria-current=${day.date === today() ? "date" : nothing} @click=${(/** @type {MouseEvent} */ { detail }) => choose(day.date).then(() => detail && showChosenDay())}>
          ${day.number}${drawDayMark(day)}
        </button>`
      : html`<span class="closed">${shownAndSpoken(day.number, _("{day}, still to come", { day: day.number }))}</span>`;
  return html`<section class="panel calendar">
    <div class="panel-heading">
      ${turner(_("Earlier month"), "back", view.earlier)}
      <h2 id="month">${view.month}</h2>
      ${turner(_("Later month"), "forward", view.later)}
    </div>
    <table aria-labelledby="month" @keydown=${moveBetweenDays}>
      <thead><tr>${week().map((day) => html`<th scope="col" abbr=${weekday(day, "long")}>${weekday(day, "short")}</th>`)}</tr></thead>
      <tbody>${weeks.map((days) => html`<tr>${days.map((day) => html`<td>${day && drawSlot(day)}</td>`)}</tr>`)}</tbody>
    </table>
    <p class="small legend" aria-hidden="true">
      ${LEGEND.map(([mark, meaning]) => html`<span>${drawDayMark(mark)} ${_(meaning)}</span>`)}
      ${view.days.some(({ late }) => late) ? html`<span>${drawDayMark({ kind: "complete", late: true })} ${_("Won late")}</span>` : nothing}
    </p>
  </section>`;
}

/** @param {ArchiveView} view */
function drawDay({ day_name, verdict, results }) {
  return html`<section class="panel" id="chosen-day">
    <h2>${day_name}</h2>
    ${verdict ? html`<p>${verdict}</p>` : nothing}
    <ul class="rows">
      ${results.map(
        ({ game, link, standing, text }) => html`<li>
          <a href=${link}>
            <span>
              <b>${drawingOf(game)?.name}</b> ${standing === "perfect" ? icon("star") : nothing} <small>${text}</small>
            </span>
          </a>
        </li>`,
      )}
    </ul>
  </section>`;
}

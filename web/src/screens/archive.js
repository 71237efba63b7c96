import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { announce } from "../app/announce.js";
import { today } from "../app/clock.js";
import { focusIsMoving } from "../app/focus.js";
import { icon } from "../app/icons.js";
import { relink } from "../app/router.js";
import { drawingOf } from "../games/index.js";
import { drawDayMark } from "../parts/day-mark.js";
import { onSubmit } from "../parts/forms.js";
import { drawFailure, drawWait } from "../parts/header.js";
import { drawRovingHelp, numbered, rove } from "../parts/roving.js";
import { shownAndSpoken } from "../parts/scores.js";
import { drawMasthead, drawTabBar } from "../parts/tab-bar.js";
import { _, N_, sentence } from "../words.js";
import { Loaded } from "./loading.js";

/** @import { Route, Screen } from "../types.js" */
/** @import { ArchiveView, CalendarDay } from "../contract.js" */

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
  /** The day that was last asked for, but no later than today. With quick keys, the view lags behind it. */
  let asked = "";

  /**
   * @param {string | null} day
   * @param {"month" | "day_name"} [say]  what the control that was used does not already say
   */
  async function choose(day, say) {
    if (!day) return;
    asked = [day, today()].sort()[0];
    await archive.load({ day });
    if (!archive.view || left.aborted) return;
    relink(archive.view.link);
    if (say) announce(sentence(archive.view[say]));
  }

  /**
   * The chosen day follows the focus. Page Up and Page Down turn a month, or a year with Shift.
   * @param {KeyboardEvent} event
   * @param {ArchiveView} view
   */
  function onKey(event, { date, days }) {
    const turn = { PageUp: -1, PageDown: 1 }[event.key];
    if (turn && !event.ctrlKey) {
      event.preventDefault();
      const day = monthsAfter(asked || date, turn * (event.shiftKey ? 12 : 1));
      // No day after today is shown, so Page Down may end in the same month.
      return choose(day).then(
        () => focusIsMoving() || numbered(Number(archive.view?.date.slice(8)))?.focus(),
      );
    }
    const run = { first: 1, last: days.filter(({ open }) => open).length, columns: 7 };
    return rove(event, run, (number) => choose(days[number - 1].date));
  }

  function draw() {
    const { view, failure } = archive;
    if (failure) return drawFailure(_("Archive"), failure);
    return html`<div class="page">
      ${drawMasthead(_("Archive"), _("Play the boards of any past day"))}
      ${view ? html`${drawMonth(view, choose, (event) => onKey(event, view))}${drawDay(view)}` : drawWait()}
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
  try {
    const region = /** @type {any} */ (new Intl.Locale(navigator.language));
    // Newer browsers have `getWeekInfo()`, older ones `weekInfo`, and some have neither.
    return /** @type {number} */ ((region.getWeekInfo?.() ?? region.weekInfo)?.firstDay ?? 1);
  } catch {
    // On Linux the language may be no valid tag, such as "C".
    return 1;
  }
}

/** Seven days in the calendar's order, for their names. 1 January 2024 was a Monday. */
const week = () => Array.from({ length: 7 }, (_unused, day) => new Date(2024, 0, firstWeekday() + day));

/** @param {Date} day */
const weekday = (day) => day.toLocaleDateString(document.documentElement.lang, { weekday: "short" });

/** After a tap. By keyboard the page stays put, so that the focus stays in sight. */
const showChosenDay = () => document.getElementById("chosen-day")?.scrollIntoView({ block: "nearest" });

/**
 * The same day of another month, or that month's last day if it is shorter.
 * @param {string} day
 * @param {number} months
 */
function monthsAfter(day, months) {
  const date = new Date(day);
  const number = date.getUTCDate();
  // Day 0 is the last day of the month before.
  date.setUTCMonth(date.getUTCMonth() + months + 1, 0);
  date.setUTCDate(Math.min(number, date.getUTCDate()));
  return date.getUTCFullYear() < 1 ? day : date.toISOString().slice(0, 10);
}

/**
 * @param {ArchiveView} view
 * @param {(day: string | null, say?: "month") => Promise<void>} choose
 * @param {(event: KeyboardEvent) => unknown} onKey
 */
function drawMonth(view, choose, onKey) {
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
      ? html`<button aria-label=${day.label} data-number=${day.number} tabindex=${day.date === view.date ? 0 : -1}
          aria-current=${day.date === today() ? "date" : nothing}
          @click=${(/** @type {MouseEvent} */ { detail }) => choose(day.date).then(() => detail && showChosenDay())}>
          ${day.number}${drawDayMark(day)}
        </button>`
      : html`<span class="closed">${shownAndSpoken(day.number, _("{day}, still to come", { day: day.number }))}</span>`;
  // Each day names its weekday, so a screen reader needs no headers.
  const table = html`<table role="grid" aria-labelledby="month" @keydown=${onKey}>
    <thead aria-hidden="true"><tr>${week().map((day) => html`<th>${weekday(day)}</th>`)}</tr></thead>
    <tbody>${weeks.map((days) => html`<tr>${days.map((day) => html`<td>${day && drawSlot(day)}</td>`)}</tr>`)}</tbody>
  </table>`;
  // Each month has a new table. When one vanishes with the focus, `redraw` moves that to the next one's tab stop.
  return html`<section class="panel calendar" data-focus-haven>
    <div class="panel-heading">
      ${turner(_("Earlier month"), "back", view.earlier)}
      <h2 id="month">${view.month}</h2>
      ${turner(_("Later month"), "forward", view.later)}
    </div>
    ${keyed(view.month, table)}
    <p class="small legend" aria-hidden="true">
      ${LEGEND.map(([mark, meaning]) => html`<span>${drawDayMark(mark)} ${_(meaning)}</span>`)}
      ${view.days.some(({ late }) => late) ? html`<span>${drawDayMark({ kind: "complete", late: true })} ${_("Won late")}</span>` : nothing}
    </p>
    ${drawRovingHelp(_("On a day, use the arrows or Page Up, or type a number."))}
  </section>`;
}

/** @param {ArchiveView} view */
function drawDay({ day_name, verdict, results, ending }) {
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
    ${ending && html`<a class="button" href=${ending}>${_("See this day")}</a>`}
  </section>`;
}

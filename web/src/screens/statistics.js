import { html, nothing } from "lit-html";
import { DRAWINGS } from "../games/index.js";
import { drawWait } from "../parts/header.js";
import { dash } from "../parts/scores.js";
import { drawMasthead, drawTabBar } from "../parts/tab-bar.js";
import { _, pgettext } from "../words.js";
import { Loaded } from "./loading.js";

/** @import { Route, Screen } from "../types.js" */
/** @import { Period, StatisticsView, Tally } from "../contract.js" */

/** How often the figures are read again while restored boards are being proved. */
const REFRESH_MS = 1000;

/**
 * @param {Route} route
 * @returns {Screen}
 */
export function statisticsScreen({ left }) {
  const statistics = new Loaded("statistics", left);
  let timer = 0;

  async function load() {
    await statistics.load({});
    clearTimeout(timer);
    if (statistics.view?.unproven) timer = window.setTimeout(() => left.aborted || load(), REFRESH_MS);
  }

  const draw = () => html`<div class="page statistics">
    ${drawMasthead(_("Statistics"), _("How your play is going"))}
    ${statistics.view ? drawStatistics(statistics.view) : drawWait(statistics.failure)} ${drawTabBar("stats")}
  </div>`;
  load();
  return { title: () => _("Statistics"), draw, dayChanged: load, returned: load };
}

/** @param {StatisticsView} view */
function drawStatistics(view) {
  const { all, games, path, practice } = view;
  const figures = {
    [_("Day streak")]: view.streak,
    [_("Complete days")]: view.complete_days,
    [_("Daily wins")]: all.won,
    [_("Longest streak")]: view.longest_streak,
    [_("Perfect days")]: view.perfect_days,
    [_("Perfect wins")]: all.perfect,
  };
  const levels = practice[DRAWINGS[0].id].map(({ name }) => name);
  return html`<dl class="figures">
      ${Object.entries(figures).map(([name, figure]) => html`<div><dt>${name}</dt><dd>${figure}</dd></div>`)}
    </dl>
    ${view.unproven_text && html`<p class="offer">${view.unproven_text}</p>`}
    <section class="panel">
      <h2>${_("Are you improving?")}</h2>
      <p>${view.trend}</p>
      ${drawPeriods(_("Week by week"), _("Week"), view.weeks)} ${drawPeriods(_("Month by month"), _("Month"), view.months)}
      <p class="small">
        ${_("A win is perfect if it takes the fewest moves possible, without help. Extra moves are those beyond the fewest, in your average win without help.")}
      </p>
    </section>
    <section class="panel">
      <h2 id="over">${_("Moves over optimal")}</h2>
      ${all.won ? drawChart(all) : html`<p class="small">${_("Win a daily board, and your chart begins here.")}</p>`}
    </section>
    ${drawByGame(
      _("Daily boards"),
      [
        pgettext("heading over a count of boards", "Played"),
        _("Wins"),
        pgettext("heading over a count of boards", "Perfect"),
      ],
      (id) => [games[id].played, games[id].won, games[id].perfect],
      _("Only your best score on a board counts. Where a board has several goals, each is a win of its own."),
    )}
    ${drawRanks(view.train)}
    ${drawByGame(_("The Path"), [_("Levels"), pgettext("heading over a count of boards", "Solved"), pgettext("heading over a count of boards", "Perfect")], (id) => [path[id].levels, path[id].solved, path[id].perfect])}
    ${drawByGame(_("Practice wins"), levels, (id) => practice[id].map(({ wins }) => wins))}`;
}

/** @param {StatisticsView["train"]} history */
function drawRanks({ columns, ranks, recent }) {
  const drawRecent = (/** @type {string} */ id) =>
    html`<span class="rank-chart" aria-hidden="true">${recent[id].map((share) => html`<i .style=${`--share:${share}`}></i>`)}</span>`;
  return drawByGame(
    _("Ranks in Train"),
    columns,
    (id) => ranks[id].map((rank) => rank ?? dash(_("not trained yet"))),
    Object.values(recent).flat().length
      ? _("The bars under a game show your rank after each of your latest puzzles.")
      : "",
    drawRecent,
  );
}

/**
 * @param {string} title
 * @param {string[]} columns
 * @param {(game: string) => unknown[]} figuresOf
 * @param {string} [note]
 * @param {(game: string) => unknown} [underName]
 */
function drawByGame(title, columns, figuresOf, note, underName) {
  return html`<section class="panel">
    <h2>${title}</h2>
    <table class="scores by-game" aria-label=${title}>
      <thead><tr>${[_("Game"), ...columns].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>
        ${DRAWINGS.map(
          ({ id, name }) =>
            html`<tr><th scope="row">${name}${underName?.(id)}</th>${figuresOf(id).map((figure) => html`<td>${figure}</td>`)}</tr>`,
        )}
      </tbody>
    </table>
    ${note ? html`<p class="small">${note}</p>` : nothing}
  </section>`;
}

/** @param {string} number  with a point, which some languages write as a comma */
const decimal = (number) =>
  Number(number).toLocaleString(document.documentElement.lang, {
    minimumFractionDigits: 1,
    numberingSystem: "latn",
  });

/** @param {number} share  of the longest bar, from 0 to 1 */
const drawBar = (share) => html`<i class="chart-bar" .style=${`--share:${share}`}></i>`;

/**
 * @param {string} title
 * @param {string} unit
 * @param {Period[]} periods
 */
function drawPeriods(title, unit, periods) {
  if (!periods.length) return nothing;
  return html`<table class="trend" aria-label=${title}>
    <thead>
      <tr><th scope="col">${unit}</th><th scope="col">${_("Perfect wins")}</th><th scope="col">${_("Extra moves")}</th></tr>
    </thead>
    <tbody>
      ${periods.map(
        ({ name, perfect, perfect_percent, average_over }) => html`<tr>
          <th scope="row">${name}</th>
          <td>${drawBar(perfect_percent / 100)}${perfect}</td>
          <td>${average_over ? decimal(average_over) : dash(_("no win without help"))}</td>
        </tr>`,
      )}
    </tbody>
  </table>`;
}

/**
 * The chart is a table, with a bar drawn beside each number.
 * @param {Tally} tally
 */
function drawChart({ over_optimal, helped }) {
  const bars = helped ? [...over_optimal, { name: _("With help"), count: helped }] : over_optimal;
  const longest = Math.max(1, ...bars.map(({ count }) => count));
  return html`<table class="chart" aria-labelledby="over">
    <thead><tr><th scope="col">${_("Extra moves")}</th><th scope="col">${_("Daily wins")}</th></tr></thead>
    <tbody>
      ${bars.map(({ name, count }) => html`<tr><th scope="row">${name}</th><td>${drawBar(count / longest)}${count}</td></tr>`)}
    </tbody>
  </table>`;
}

import { html, nothing } from "lit-html";
import { liveness } from "../app/announce.js";
import { today } from "../app/clock.js";
import { icon } from "../app/icons.js";
import { redraw } from "../app/redraw.js";
import { drawThumbnail } from "../board/grid.js";
import { afterEachChore } from "../engine/chores.js";
import { DRAWINGS } from "../games/index.js";
import { addScoreButton } from "../parts/add-score.js";
import { drawDownload, drawUpdateOffer, offlineLine } from "../parts/app-status.js";
import { Arrival } from "../parts/arrival.js";
import { countdown, drawDayPanel, drawLinkRow } from "../parts/day-panel.js";
import { drawDifficulty } from "../parts/difficulty.js";
import { DueChance } from "../parts/due-chance.js";
import { drawFriends } from "../parts/friends-table.js";
import { shownAndSpoken } from "../parts/scores.js";
import { shareDay } from "../parts/share.js";
import { drawMasthead, drawTabBar } from "../parts/tab-bar.js";
import { persistence } from "../storage/persistence.js";
import { earlyReply } from "../storage/views.js";
import { _, inSeries } from "../words.js";
import { Loaded } from "./loading.js";
import { firstLink } from "./start.js";

/** @import { DayView, ScoreRow, TableView } from "../contract.js" */
/** @import { Drawing, Route, Screen } from "../types.js" */

/**
 * @param {Route} route
 * @returns {Screen}
 */
export function todayScreen({ query, left }) {
  const day = new Loaded("today", left);
  const arrival = new Arrival(left);
  const chance = new DueChance(left);
  const load = () => day.load({}).then(() => chance.search());
  /** @type {{day: DayView | null, cards: (TableView | null)[]}} */
  const cached = { day: null, cards: [] };

  async function readCache() {
    const links = ["#/", ...DRAWINGS.map(({ id }) => `#/${id}/${today()}`)];
    [cached.day, ...cached.cards] = await Promise.all(links.map(earlyReply));
    redraw();
  }

  /** The chores keep each board's view once they have graded it, so the engine need not be asked again. */
  const gradeOf = (/** @type {number} */ index) => day.view?.cards[index].grade ?? cached.cards[index]?.grade;
  afterEachChore(() => DRAWINGS.every((_drawing, index) => gradeOf(index)) || readCache(), left);

  function draw() {
    const view = day.view ?? cached.day;
    const cards = day.view?.cards ?? cached.cards;
    const unfinishedRows =
      view?.unfinished.map(({ link, text, reason }) => drawLinkRow(link, text, reason)) ?? [];
    const won = cards.some(isWon);
    const dayName = view?.day_name ?? cards.find(Boolean)?.day_name ?? "";
    /** @param {Drawing} drawing */
    const linkTo = ({ id }) => {
      const isKnown = view || cards.some((card) => card?.place.game === id && !card.offer_how_to);
      return isKnown ? firstLink(view, id) : `#/${id}/start`;
    };
    const settings = html`<a class="icon-button" href="#/settings" aria-label=${_("Settings")}>${icon("menu")}</a>`;
    return html`<div class="page today">
      ${drawMasthead(shownAndSpoken("Gridshift", inSeries([_("Today"), "Gridshift"])), view?.hard ? `${dayName} · ${_("hard mode")}` : dayName, settings)}
      ${drawDayPanel(view, won ? drawSharing(view) : (unfinishedRows[0] ?? drawStart(cards, linkTo)))}
      ${won ? unfinishedRows : nothing}
      ${day.failure ? html`<p class="offer refusal" data-failure>${day.failure}</p>` : nothing}
      <div class="cards">${DRAWINGS.map((drawing, index) => drawCard(drawing, linkTo(drawing), cards[index], gradeOf(index)))}</div>
      ${arrival.draw(drawFriends(view?.friends))}
      ${view ? drawLinkRow(view.path.link, view.path.title, view.path.text) : drawLinkRow("#/path", _("The Path"), _("Short levels, one idea at a time"))}
      ${chance.draw()} ${drawUpdateOffer()} ${drawFooter()} ${drawTabBar("today")}
    </div>`;
  }

  function dayChanged() {
    day.view = null;
    readCache();
    load();
  }

  readCache();
  arrival.open(query.get("score")).then(load);
  return { title: () => _("Today"), draw, dayChanged, returned: load };
}

/** @param {TableView | null | undefined} view */
const isWon = (view) => view?.scores.some(({ you }) => you);

/** @param {DayView | null} view */
function drawSharing(view) {
  return html`<div class="buttons">
    <button class="button" @click=${() => shareDay(today())}>${_("Share today")}</button>
    ${view?.ending && html`<a class="button quiet" href=${view.ending}>${_("See your day")}</a>`}
  </div>`;
}

/**
 * @param {(TableView | null)[]} cards
 * @param {(drawing: Drawing) => string} linkTo
 */
function drawStart(cards, linkTo) {
  const inPlay = DRAWINGS.find((_drawing, index) => cards[index]?.in_play);
  return html`<a class="button" href=${linkTo(inPlay ?? DRAWINGS[0])}>${inPlay ? _("Keep playing") : _("Start playing")}</a>`;
}

/**
 * @param {Drawing} drawing
 * @param {string} link
 * @param {TableView | null | undefined} view
 * @param {TableView["grade"] | undefined} grade
 */
function drawCard(drawing, link, view, grade) {
  const untouched = !view || !(isWon(view) || view.in_play || view.attempts.length);
  return html`<a class="card" href=${link}>
    ${drawThumbnail(drawing, view?.picture)}
    <div>
      <div class="card-heading">
        <h2>${drawing.name}</h2>
        <span class="band">${grade ? drawDifficulty(grade) : nothing}</span>
      </div>
      ${
        untouched
          ? html`<p>${drawing.tagline}</p>`
          : html`<p class="standing">${view.card_line ?? view.scores.map((row) => drawBest(drawing, row))}
              ${view.card_note && html`<span class="goal"><small>${view.card_note}</small></span>`}</p>`
      }
    </div>
  </a>`;
}

/**
 * @param {Drawing} drawing
 * @param {ScoreRow} row
 */
function drawBest(drawing, { goal, name, you, card }) {
  return html`<span class="goal" aria-hidden="true">
      ${name && drawing.goalIcon?.(goal)}${card?.count ?? "–"}${you?.perfect ? icon("star") : nothing}
      ${card?.note ? html`<small>${card.note}</small>` : nothing}
    </span>
    <span class="visually-hidden">${card?.spoken ?? _("{goal}: not won yet.", { goal: `${name}` })}</span> `;
}

function drawFooter() {
  return html`<div class="footer">
    ${drawDownload()} ${addScoreButton(null)}
    <p><span>${countdown()}</span> <span aria-live=${liveness()}>${offlineLine()}</span></p>
    ${
      persistence.answer === "refused"
        ? html`<a class="text-button quiet" href="#/settings">${_("This browser may clear your progress. Back it up")}</a>`
        : nothing
    }
  </div>`;
}

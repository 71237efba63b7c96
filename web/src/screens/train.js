// One button for the next puzzle, and the player's rank in each game.

import { html, nothing } from "lit-html";
import { openDialog } from "../app/dialog.js";
import { drawThumbnail } from "../board/grid.js";
import { drawingOf } from "../games/index.js";
import { drawLinkRow } from "../parts/day-panel.js";
import { DueChance } from "../parts/due-chance.js";
import { drawWait } from "../parts/header.js";
import { shownAndSpoken } from "../parts/scores.js";
import { drawMasthead, drawTabBar } from "../parts/tab-bar.js";
import { _ } from "../words.js";
import { dealingScreen } from "./dealing.js";
import { Loaded } from "./loading.js";

/** @import { RankRow, TrainView } from "../contract.js" */
/** @import { Drawing, Route, Screen } from "../types.js" */

/**
 * @param {Route} route
 * @returns {Screen}
 */
export function trainScreen({ left, path }) {
  const train = new Loaded("train", left);
  const chance = new DueChance(left);
  const title = () => (path[0] === "train" ? _("Train") : _("Second chances"));

  async function load() {
    await train.load({});
    const found = train.view?.second_chances;
    if (!found?.searching || found.chances.length) return;
    await chance.search();
    if (!left.aborted) await train.load({});
  }

  const draw = () => html`<div class="page train">
    ${drawMasthead(title(), _("One puzzle at a time, at your level"))}
    ${train.view ? drawTrain(train.view) : drawWait(train.failure)} ${drawTabBar("train")}
  </div>`;
  load();
  return { title, draw, dayChanged: load, returned: load };
}

/** @param {string} game */
const drawingFor = (game) => /** @type {Drawing} */ (drawingOf(game));

/** @param {TrainView} view */
function drawTrain({ puzzle, action, skip_link, ranks, top_rank, second_chances }) {
  const { advice, chances, summary } = second_chances;
  return html`<section class="panel next-puzzle">
      ${drawThumbnail(drawingFor(puzzle.picture.game), puzzle.picture)}
      <div id="next-puzzle"><h2>${puzzle.title}</h2> <p>${puzzle.text}</p></div>
      <div class="buttons">
        <a class="button primary" href=${puzzle.link} aria-describedby="next-puzzle">${action}</a>
        ${skip_link && html`<a class="button" href=${skip_link} aria-describedby="giving-up">${_("Give up")}</a>`}
      </div>
      ${skip_link && html`<p class="small" id="giving-up">${_("Giving up counts as a miss.")}</p>`}
    </section>
    ${ranks.map((row) => drawRank(row, top_rank))}
    <div class="buttons">
      <button class="button" @click=${() => chooseIdea(ranks)}>${_("Drill an idea")}</button>
      <a class="button" href="#/practice">${_("Choose a board")}</a>
    </div>
    ${chances.length ? nothing : html`<p class="small">${summary}</p>`}
    ${advice && drawLinkRow(advice.link, advice.title, advice.text)}
    <p class="small">
      ${_("Your first try at each puzzle moves your rank, which settles where two in three are perfect. Ranks come from models of play: no person was measured.")}
    </p>`;
}

/**
 * @param {RankRow} row
 * @param {number} topRank
 */
function drawRank({ game, rank, label, text, link }, topRank) {
  const steps = Array.from(
    { length: topRank },
    (_unused, at) => html`<i class=${at < rank ? "filled" : ""}></i>`,
  );
  return html`<a class="panel rank" href=${link}>
    <h2>${drawingFor(game).name}</h2>
    <b>${shownAndSpoken(_("Rank {rank}", { rank }), label)}</b>
    <span class="rank-bar" aria-hidden="true">${steps}</span>
    <p class="small">${text}</p>
  </a>`;
}

/** @param {RankRow[]} ranks */
function chooseIdea(ranks) {
  const drawGame = (/** @type {RankRow} */ { game, drills }) => html`<h3>${drawingFor(game).name}</h3>
    <ul class="rows">${drills.map(({ text, link }) => html`<li><a href=${link}>${text}</a></li>`)}</ul>`;
  openDialog({
    title: _("Drill an idea"),
    draw: () => html`<p class="small" data-lead>${_("Every puzzle of a drill practises its idea. Drills do not change your rank.")}</p>
      ${ranks.filter(({ drills }) => drills.length).map(drawGame)}`,
  });
}

/** @param {Route} route */
export function nextPuzzleScreen({ query, left }) {
  const choice = { game: query.get("game"), idea: query.get("idea"), give_up: query.get("give_up") };
  return dealingScreen("train.next", choice, () => _("Train"), left);
}

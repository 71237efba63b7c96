// What the game screen looks like.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { dialogIsOpen } from "../../app/dialog.js";
import { icon, iconButton } from "../../app/icons.js";
import { drawAskOrType } from "../../board/ask-or-type.js";
import { drawAims, stopPointing } from "../../board/controls.js";
import { drawBoard } from "../../board/grid.js";
import { drawDownload } from "../../parts/app-status.js";
import { drawDifficulty } from "../../parts/difficulty.js";
import { drawHeader } from "../../parts/header.js";
import { drawReceived, drawScore, drawScoreTable } from "../../parts/scores.js";
import { _ } from "../../words.js";
import { drawCoach } from "./coach.js";
import { showMore } from "./more.js";
import { drawOpenings } from "./openings.js";
import { drawSkip } from "./skip.js";
import { drawControls } from "./tools.js";

/** @import { TableView } from "../../contract.js" */
/** @import { TableBoard } from "./screen.js" */
/** @import { Stopwatch } from "./stopwatch.js" */

const LISTS = /^#\/($|archive|practice|train$|second-chances|[\w-]+\/(edit|path))/;

/**
 * @param {TableBoard} board
 * @param {{wait: unknown, notices: unknown, stopwatch: Stopwatch, forgetNews: () => void}} extras
 */
export function drawTable(board, { wait, notices, stopwatch, forgetNews }) {
  const { drawing, view } = board;
  const actions = html`<a class="icon-button" href=${view?.guide_link ?? `#/${drawing.id}/guide`} aria-label=${_("Strategy guide")}>${icon("guide")}</a>
    ${view && iconButton(_("More"), "more", () => showMore(board, forgetNews))}`;
  return html`<div class="stage ${drawing.id}" data-focus-haven
    @click=${(/** @type {Event & {target: Element}} */ { target }) => target.isConnected && !target.closest("button") && stopPointing(board)}>
    ${drawHeader({ title: drawing.name, subtitle: view ? drawSubtitle(view) : "", back: view?.back_link, backTo: LISTS, actions })}
    <div class="tally">${view && drawTally(board, view, stopwatch.text)}</div>
    <h2 class="visually-hidden">${_("Board")}</h2>
    ${drawBoard(board)}
    <div class="side">${view ? drawSide(board, view, wait, notices) : html`${drawDownload()}${board.search.draw()}`}</div>
  </div>`;
}

/**
 * A level's number and a puzzle's rank already say how hard it is, so they get no pips.
 * @param {TableView} view
 */
const drawSubtitle = ({ subtitle, grade, place }) =>
  html`${subtitle}${grade && !place.path_level && !place.rank ? html` ${drawDifficulty(grade)}` : nothing}`;

/**
 * @param {TableBoard} board
 * @param {TableView} view
 * @param {string} time
 */
function drawTally(board, view, time) {
  return html`<p class="count">
      <b>${view.moves}</b>
      <span><span>${view.unit}${time && html` · <span role="timer">${time}</span>`}</span> <span class="optimal">${view.optimal_text}</span></span>
    </p>
    ${drawSkip(view) ?? (view.goals.length ? drawGoals(board, view) : drawBudget(view))}`;
}

/**
 * Each goal's share of the board. Pressing a share makes its goal the one being tried for.
 * @param {TableBoard} board
 * @param {TableView} view
 */
function drawGoals(board, { goals, goal_question }) {
  const share = (/** @type {TableView["goals"][number]} */ { goal, cells, of, label }) =>
    html`${board.drawing.goalIcon?.(goal)}<span aria-hidden="true"><b>${cells}</b><small>/${of}</small></span>
      <span class="visually-hidden">${label}</span>`;
  if (goals.length === 1) {
    return html`<p class="share">${share(goals[0])}</p>`;
  }
  return html`<div class="shares" role="group" aria-label=${goal_question}>
    ${goals.map(
      (choice) => html`<button class="share" aria-pressed=${choice.chosen}
        @click=${() => board.send({ kind: "choose_goal", goal: choice.goal })}>${share(choice)}</button>`,
    )}
  </div>`;
}

/** @param {TableView} view */
function drawBudget({ budget, moves }) {
  if (!budget) return nothing;
  const dots = Array.from({ length: budget.limit }, (_unused, at) =>
    at < moves ? "used" : at < budget.limit - budget.spare ? "needed" : "spare",
  );
  return html`<span class="dots" aria-hidden="true">${dots.map((dot) => html`<i class=${dot}></i>`)}</span>`;
}

/**
 * @param {TableBoard} board
 * @param {TableView} view
 * @param {unknown} wait
 * @param {unknown} notices
 */
function drawSide(board, view, wait, notices) {
  const aims = view.aims.length && view.shows_controls ? drawAims(board, view) : board.drawing.legend?.();
  return html`${aims} ${view.shows_controls ? drawControls(board, view) : nothing}
    ${view.openings && drawOpenings(board, view.openings)} ${wait}
    <h2 class="visually-hidden">${_("Coach")}</h2>
    ${drawCoach(board, view)} ${notices}
    ${view.other_games.map(
      ({ id, text }) =>
        html`<button class="button" @click=${() => board.send({ kind: "continue", id })}>${text}</button>`,
    )}
    ${view.shows_scores ? drawScores(board, view) : nothing}
    ${drawAskOrType(board)}`;
}

/**
 * The optimum is above the board, so a table is drawn only to compare with a friend.
 * @param {TableBoard} board
 * @param {TableView} view
 */
function drawScores({ drawing }, view) {
  const won = view.scores.filter((row) => row.you);
  const heading = html`<h2 class="visually-hidden">${_("Scores")}</h2>`;
  // Drawn afresh after a dialog, which leaves Orca unable to find the table that a row is in.
  if (view.received.length)
    return html`${heading}${keyed(dialogIsOpen(), drawScoreTable(drawing, view))}${drawReceived(view)}`;
  if (!won.length) return nothing;
  return html`${heading}
    <p class="bests">
      <span>${_("Your best")}</span>
      ${won.map(({ goal, name, you }) => html`<span class="goal">${drawing.goalIcon?.(goal)}${name} ${drawScore(you)}</span> `)}
    </p>`;
}

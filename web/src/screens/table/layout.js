// What the game screen looks like.

import { html, nothing } from "lit-html";
import { drawAskOrType } from "../../board/ask-or-type.js";
import { actionButton, messageLine, switchButton } from "../../board/controls.js";
import { drawBoard } from "../../board/grid.js";
import { addScoreButton } from "../../parts/add-score.js";
import { drawDownload } from "../../parts/app-status.js";
import { drawHeader } from "../../parts/header.js";
import { icon } from "../../parts/icons.js";
import { drawReceived, drawScoreTable } from "../../parts/scores.js";
import { showMore } from "./more.js";
import { showResult } from "./result.js";

/** @import { LiveBoard } from "../../board/live-board.js" */
/** @import { TableView } from "../../types.js" */

const LISTS = /^#\/($|archive|practice|[\w-]+\/edit)/;

/**
 * @param {LiveBoard<TableView>} board
 * @param {unknown} notices
 */
export function drawTable(board, notices) {
  const { drawing, view } = board;
  const subtitle = view ? `${view.name}${view.hard ? " · hard mode" : ""}` : "";
  return html`<div class="stage ${drawing.id}" data-focus-haven>
    ${drawHeader({ title: drawing.name, subtitle, backTo: LISTS, howTo: `#/${drawing.id}/how-to` })}
    <div class="tally">${view && drawTally(board, view)}</div>
    ${drawBoard(board)}
    <div class="side">${view ? drawSide(board, view, notices) : html`${drawDownload()}${board.search.draw()}`}</div>
  </div>`;
}

/**
 * @param {LiveBoard<TableView>} board
 * @param {TableView} view
 */
function drawTally(board, view) {
  const extra = view.result
    ? html`${view.result.perfect ? icon("star") : nothing}Result`
    : view.aided && html`${icon("hint")}${view.hint && !view.hint.last ? "Next hint" : "Hint"}`;
  const onExtra = () => (view.result ? showResult(board) : board.send({ kind: "hint" }));
  return html`<p class="count"><b>${view.moves}</b> ${view.unit}</p>
    ${drawProgress(view)} ${extra ? html`<button class="pill" @click=${onExtra}>${extra}</button>` : nothing}`;
}

/**
 * Beside the count: the budget or the last move, or for a newcomer who has made none, the way to the lessons.
 * @param {TableView} view
 */
function drawProgress({ budget, moves, last_move, result, offer_how_to, hint, place }) {
  if (offer_how_to && !moves && !hint) {
    return html`<a class="pill inviting" href="#/${place.game}/how-to">Learn to play</a>`;
  }
  if (!budget || result) return last_move && html`<span class="chip" aria-hidden="true">${last_move}</span>`;
  const dots = Array.from({ length: budget.limit }, (_, at) =>
    at < moves ? "used" : at < budget.limit - budget.spare ? "needed" : "spare",
  );
  return html`<span class="dots" aria-hidden="true">${dots.map((dot) => html`<i class=${dot}></i>`)}</span>`;
}

/**
 * @param {LiveBoard<TableView>} board
 * @param {TableView} view
 * @param {unknown} notices
 */
function drawSide(board, view, notices) {
  const undo = actionButton(
    board,
    { kind: "undo" },
    { label: "Undo", symbol: "undo", unavailable: !view.can_undo },
  );
  const resetLabel = view.final_moves ? "Start over" : "Reset";
  const message = view.hint
    ? html`<b>${view.hint.text}</b>`
    : view.notes.join(" ") || view.budget?.text || board.drawing.tagline;
  return html`${board.drawing.legend?.()}
    <div class="buttons controls">
      ${view.aided ? undo : nothing} ${switchButton(board)}
      ${actionButton(board, { kind: "reset" }, { label: resetLabel, symbol: "first" })}
      ${view.picture.mode ? nothing : html`<a class="button" href=${view.new_board_link}>New board</a>`}
    </div>
    ${messageLine(board, message)} ${notices}
    ${drawScoreTable(board.drawing, view)} ${drawReceived(view)}
    <div class="extras">
      <div class="links">
        ${addScoreButton(view.place)}
        <button class="text-button" @click=${() => showMore(board)}>More</button>
      </div>
      ${drawAskOrType(board)}
    </div>`;
}

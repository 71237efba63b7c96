// The place under the controls where the game talks: a hint, a lesson, a warning or a reminder.

import { html, nothing } from "lit-html";
import { coachCard, messageLine } from "../../board/controls.js";
import { _ } from "../../words.js";

/** @import { TableView } from "../../contract.js" */
/** @import { TableBoard } from "./screen.js" */

/**
 * @param {TableBoard} board
 * @param {TableView} view
 */
export function drawCoach(board, view) {
  const warning = view.notes.length ? html`<p class="warning">${view.notes.join(" ")}</p>` : nothing;
  const card = view.hint
    ? drawHint(board, view.hint)
    : view.lesson && !view.notes.length && coachCard(view.lesson);
  const reminder =
    view.hint || view.notes.length ? "" : (view.tool_help ?? (card ? "" : idleWords(board, view)));
  return html`${warning}${messageLine(board, reminder)}${card || nothing}`;
}

/**
 * @param {TableBoard} board
 * @param {NonNullable<TableView["hint"]>} hint
 */
function drawHint(board, hint) {
  return coachCard(
    hint,
    html`<button class="button" @click=${() => board.send({ kind: "dismiss_hint" })}>${_("Got it")}</button>
      ${hint.guide_link && html`<a class="button" href=${hint.guide_link}>${_("Learn the idea")}</a>`}
      ${hint.next_label && html`<button class="button" @click=${() => board.send({ kind: "hint" })}>${hint.next_label}</button>`}`,
  );
}

/**
 * @param {TableBoard} board
 * @param {TableView} view
 */
function idleWords({ drawing }, { offer_how_to, moves, learn_link, budget, result }) {
  if (offer_how_to && !moves) {
    return html`<span>${drawing.tagline}</span><a class="pill inviting" href=${learn_link}>${_("Learn to play")}</a>`;
  }
  return result?.text ?? budget?.text ?? drawing.tagline;
}

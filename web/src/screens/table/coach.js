// The place under the controls where the game talks: a hint, a lesson, a warning or a reminder.

import { html, nothing } from "lit-html";
import { iconButton } from "../../app/icons.js";
import { coachCard, messageLine } from "../../board/controls.js";
import { drawThumbnail } from "../../board/grid.js";
import { _, joined } from "../../words.js";

/** @import { TableView } from "../../contract.js" */
/** @import { TableBoard } from "./screen.js" */

/**
 * @param {TableBoard} board
 * @param {TableView} view
 */
export function drawCoach(board, view) {
  const { hint, lookup, lesson, notes } = view;
  const warning = notes.length ? html`<p class="warning">${joined(...notes)}</p>` : nothing;
  const teaching = lookup ? drawLookup(lookup) : lesson && !notes.length && drawLesson(board, lesson);
  const card = hint ? drawHint(board, hint) : teaching;
  const reminder = hint || notes.length ? "" : (view.tool_help ?? (card ? "" : idleWords(board, view)));
  const check = html`<button class="pill" @click=${() => board.send({ kind: "check" })}>${_("Am I on track?")}</button>`;
  const pattern = html`<button class="pill ${view.overlaid ? "inviting" : ""}"
    @click=${() => board.send({ kind: "pattern" })}>${view.overlaid ? _("Next pattern") : _("Quiet patterns")}</button>`;
  return html`${warning}
    <div class="talk ${hint || lookup || lesson?.waypoint ? "card-first" : ""}">
      ${messageLine(board, reminder)}${card || nothing}
      <div class="pills">
        ${view.can_overlay ? pattern : nothing}${view.aided && view.shows_controls && view.in_play ? check : nothing}
      </div>
    </div>`;
}

/**
 * The buttons stand beside the title, so that the longest text cannot push them out of sight.
 * @param {TableBoard} board
 * @param {NonNullable<TableView["hint"]>} hint
 */
function drawHint(board, { title, text, guide_link, next_label, back_to, back_label }) {
  /** @type {(label: string | null, action: Parameters<TableBoard["send"]>[0]) => unknown} */
  const button = (label, action) =>
    label && html`<button class="button" data-once @click=${() => board.send(action)}>${label}</button>`;
  return html`<div class="coach hint">
    <h3>${guide_link ? html`<a href=${guide_link} title=${_("Learn the idea")}>${title}</a>` : title}</h3>
    <p>${text}</p>
    <div class="buttons">
      ${button(next_label, { kind: "hint" })}${button(back_label, { kind: "rewind", to: back_to ?? 0 })}
      ${iconButton(_("Got it"), "close", () => board.send({ kind: "dismiss_hint" }))}
    </div>
  </div>`;
}

/**
 * @param {TableBoard} board
 * @param {NonNullable<TableView["lesson"]>} lesson
 */
function drawLesson({ drawing }, { title, text, waypoint }) {
  if (!waypoint) return coachCard({ title, text });
  return html`<div class="coach waypoint">
    <span role="img" aria-label=${waypoint.spoken}>${drawThumbnail(drawing, waypoint.picture)}</span>
    <div>${title && html`<h3>${title}</h3>`}<p>${text}</p></div>
  </div>`;
}

/**
 * Each entry shows the cells to press above the cells to look for, as they lie on the board.
 * @param {NonNullable<TableView["lookup"]>} lookup
 */
function drawLookup({ title, rows, text }) {
  /** @type {(kind: string, cells: boolean[]) => unknown} */
  const strip = (kind, cells) =>
    html`<span class=${kind}>${cells.map((marked) => html`<i class=${marked ? "marked" : ""}></i>`)}</span>`;
  return html`<div class="coach lookup">
    <h3>${title}</h3>
    <div class="entries">
      ${rows.map(
        (row) => html`<span class=${row.applies ? "applies" : ""} role="img" aria-label=${row.text}>
          ${strip("pressed", row.pressed)}${strip("given", row.given)}
        </span>`,
      )}
    </div>
    <p>${text}</p>
  </div>`;
}

/**
 * @param {TableBoard} board
 * @param {TableView} view
 */
function idleWords({ drawing }, { offer_how_to, moves, learn_link, budget, result }) {
  if (offer_how_to && !moves) {
    return html`<span>${drawing.tagline}</span><a class="pill inviting" href=${learn_link}>${_("Learn to play")}</a>`;
  }
  return result?.text ?? budget?.text ?? (moves ? "" : drawing.tagline);
}

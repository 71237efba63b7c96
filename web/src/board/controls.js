// The pieces that stand beside a live board on more than one screen.

import { html, nothing } from "lit-html";
import { icon } from "../app/icons.js";
import { redraw } from "../app/redraw.js";
import { _ } from "../words.js";

/** @import { AimChoice } from "../contract.js" */
/** @import { AnyBoard } from "./live-board.js" */

/**
 * It is never `disabled`, which would drop the focus as it ran out of work.
 * @param {() => unknown} onClick
 * @param {{label: string, symbol?: string, unavailable?: boolean, primary?: boolean, pressed?: boolean, once?: boolean}} look
 *   with `once`, a double tap counts as one tap
 */
export function actionButton(
  onClick,
  { label, symbol, unavailable = false, primary = false, pressed, once },
) {
  return html`<button
    class="button ${primary ? "primary" : ""}"
    aria-disabled=${unavailable ? "true" : nothing}
    aria-pressed=${pressed ?? nothing}
    ?data-once=${once}
    @click=${onClick}
  >${symbol && icon(symbol)}${label}</button>`;
}

/**
 * @param {AnyBoard} board
 * @param {boolean} [primary]
 */
export function switchButton(board, primary = true) {
  const mode = board.picture?.mode;
  if (!mode) return nothing;
  return html`<button class="button switch ${primary ? "primary" : ""}" title=${_("Switch direction")}
    @click=${() => switchMode(board)}>
    ${icon(mode.index ? "turnBack" : "turn")}<span>${mode.label}</span>
  </button>`;
}

/**
 * Switches the mode. A preview stays on its cell.
 * @param {AnyBoard} board
 */
export function switchMode(board) {
  board.cursor.point(board.cursor.lastPointedAt);
  return board.send({ kind: "switch", cell: board.cursor.pointedAt ?? undefined });
}

/**
 * Takes a preview's ghost off the board.
 * @param {AnyBoard} board
 */
export function stopPointing({ cursor, picture }) {
  const wasShown = picture && cursor.previewIn(picture);
  cursor.stopPointing();
  if (wasShown) redraw();
}

/**
 * The line under a board.
 * @param {AnyBoard} board
 * @param {unknown} [otherwise]  shown when there is no search, answer or refusal to show
 */
export function messageLine({ search, messages }, otherwise) {
  const searching = search.draw();
  if (searching !== nothing) return html`<div class="message">${searching}</div>`;
  const kind = messages.isRefusal ? "refusal" : messages.text ? "news" : otherwise ? "" : "unused";
  return html`<div class="message ${kind}">${messages.text || otherwise}</div>`;
}

/**
 * What the coach has to say.
 * @param {{title: string | null, text: string}} words
 */
export function coachCard({ title, text }) {
  return html`<div class="coach">
    ${title && html`<h3>${title}</h3>`}
    <p>${text}</p>
  </div>`;
}

/**
 * Draws the aims in the order that a tap cycles through them, so they also show the player that order.
 * @param {AnyBoard} board
 * @param {{aims: AimChoice[]}} view
 */
export function drawAims(board, { aims }) {
  return html`<div class="aims" role="group" aria-labelledby="${board.id}-aim">
    <span id="${board.id}-aim">${_("Aim for")}</span>
    ${aims.map(
      ({ aim, name, chosen }, index) => html`${index ? icon("forward") : nothing}
        <button aria-label=${name} aria-pressed=${chosen}
          @click=${() => board.send({ kind: "aim", aim: chosen ? null : aim })}>${board.drawing.cell(aim)}</button>`,
    )}
  </div>`;
}

// The pieces that stand beside a live board on more than one screen.

import { html, nothing } from "lit-html";
import { icon } from "../parts/icons.js";

/** @import { LiveBoard } from "./live-board.js" */

/**
 * A button that sends an action. It is never `disabled`, which would drop the focus as it ran out of work.
 * @param {LiveBoard<any>} board
 * @param {import("../types.js").Action} action
 * @param {{label: string, symbol?: string, unavailable?: boolean, primary?: boolean}} look
 */
export function actionButton(board, action, { label, symbol, unavailable = false, primary = false }) {
  return html`<button
    class="button ${primary ? "primary" : ""}"
    aria-disabled=${unavailable ? "true" : nothing}
    @click=${() => board.send({ ...action })}
  >${symbol && icon(symbol)}${label}</button>`;
}

/**
 * @param {LiveBoard<any>} board
 * @param {boolean} [primary]
 */
export function switchButton(board, primary = true) {
  const mode = board.view?.picture.mode;
  if (!mode) return nothing;
  const label = mode.name[0].toUpperCase() + mode.name.slice(1);
  return html`<button class="button switch ${primary ? "primary" : ""}" title="Switch direction"
    @click=${() => board.send({ kind: "switch" })}>
    ${icon(mode.index ? "turnBack" : "turn")}<span>${label}</span>
  </button>`;
}

/**
 * The line under a board. It keeps its height when empty, so that nothing jumps.
 * @param {LiveBoard<any>} board
 * @param {unknown} [otherwise]  shown when there is no search or refusal to show
 */
export function messageLine(board, otherwise) {
  const search = board.search.draw();
  if (search !== nothing) return html`<div class="message">${search}</div>`;
  return html`<div class="message ${board.message ? "refusal" : ""}">${board.message || otherwise}</div>`;
}

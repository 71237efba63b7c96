// The board and its moves as text that stays, for a braille display: what is announced fades in seconds.

import { html, nothing } from "lit-html";
import { _ } from "../words.js";

/** @import { AnyBoard } from "./live-board.js" */

/**
 * The text is in sight only while it has the focus.
 * @param {AnyBoard} board
 * @param {boolean} hasHeadings
 */
export function drawSymbols({ id, picture }, hasHeadings) {
  if (!picture?.symbols) return nothing;
  const { board, key, moves } = picture.symbols;
  /** @param {string[]} lines */
  const drawLines = (lines) => lines.map((line) => html`<p>${line}</p>`);
  const [boardTitle, movesTitle] = [_("Board in symbols"), _("Moves so far")];
  return html`<div class="symbols">
    ${
      hasHeadings
        ? html`<h2 id="${id}-symbols" tabindex="-1">${boardTitle}</h2>`
        : html`<p id="${id}-symbols" tabindex="-1">${boardTitle}</p>`
    }
    ${drawLines([...board, key])}
    ${moves.length ? (hasHeadings ? html`<h2>${movesTitle}</h2>` : html`<p>${movesTitle}</p>`) : nothing}
    ${drawLines(moves)}
  </div>`;
}

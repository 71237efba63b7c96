// Draws a board: a grid of labelled buttons with one tab stop. What is inside a cell is the game's drawing.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { redraw } from "../app/redraw.js";
import { onKey } from "./keys.js";

/** @import { Cell, Drawing, Picture } from "../types.js" */
/** @import { LiveBoard } from "./live-board.js" */

/** Whether the press that is under way came from a finger. */
let touching = false;

/** @param {Picture} picture */
function rowsOf({ cells, columns }) {
  const indexes = cells.map((_, index) => index);
  return indexes
    .filter((index) => index % columns === 0)
    .map((start) => indexes.slice(start, start + columns));
}

/** @param {Picture} picture */
const shape = (picture) => `--columns:${picture.columns};--rows:${rowsOf(picture).length}`;

/** @param {LiveBoard<any>} board */
export function drawBoard(board) {
  /** @type {Picture | undefined} */
  const picture = board.view?.picture;
  if (!picture) return html`<div class="board placeholder" data-waiting><p>Setting up the board…</p></div>`;
  const rows = rowsOf(picture);
  const label = [`${board.drawing.name} board`, picture.mode?.name].filter(Boolean).join(", ");
  const leave = () => point(board, null);
  return html`<div class="board ${picture.game}" id=${board.id} .style=${shape(picture)}
    ?data-waiting=${!board.opened && board.pending.length}>
    <div class="field ${picture.rows ? "with-axes" : ""}">
      ${
        picture.rows &&
        html`<div class="axis across" aria-hidden="true">${rows[0].map((at) => html`<span>${at + 1}</span>`)}</div>
          <div class="axis down" aria-hidden="true">${picture.rows.map((row) => html`<span>${row}</span>`)}</div>`
      }
      <table role="grid" aria-label=${label} @keydown=${(/** @type {KeyboardEvent} */ event) => onKey(event, board)}
        @mouseleave=${leave}>
        <tbody>
          ${rows.map(
            (row) =>
              html`<tr role="row">
                ${row.map((index) => html`<td role="gridcell">${drawCell(board, picture, index)}</td>`)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
  </div>`;
}

/**
 * @param {LiveBoard<any>} board
 * @param {Picture} picture
 * @param {number} index
 */
function drawCell(board, picture, index) {
  const cell = picture.cells[index];
  const frame = board.playback.frame;
  const mark = !frame || frame.reached.has(index) ? cell.mark : undefined;
  const previewed = !frame && picture.cells[board.pointedAt ?? -1]?.preview?.includes(index);
  const classes = {
    cell: true,
    played: mark === "played",
    reached: mark === "reached",
    held: !!cell.held,
    hinted: !!cell.hinted,
    previewed: !!previewed,
    queued: !board.opened && board.pending.some((action) => action.cell === index),
  };
  return html`<button
    class=${classMap(classes)}
    aria-label=${cell.held ? `${cell.label}, chosen` : cell.label}
    tabindex=${index === board.cursor ? 0 : -1}
    data-value=${frame?.values[index] ?? cell.value}
    data-number=${index + 1}
    @focus=${() => focusOn(board, index)}
    @pointerdown=${notePointer}
    @pointermove=${(/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && point(board, index)}
    @click=${(/** @type {MouseEvent} */ event) => onClick(event, board, cell, index)}
    @contextmenu=${(/** @type {MouseEvent} */ event) => picture.mode && onRightClick(event, board, index)}
  >${board.drawing.cell(frame?.values[index] ?? cell.value)}${
    cell.taps === undefined
      ? nothing
      : html`<span class="taps ${cell.taps ? "used" : ""}" aria-hidden="true">×${cell.taps}</span>`
  }</button>`;
}

/** @param {PointerEvent} event */
function notePointer(event) {
  touching = event.pointerType === "touch";
}

/**
 * @param {LiveBoard<any>} board
 * @param {number | null} index
 */
function point(board, index) {
  if (board.pointedAt === index) return;
  board.pointedAt = index;
  if (board.view?.picture.cells[0].preview) redraw();
}

/**
 * @param {LiveBoard<any>} board
 * @param {number} index
 */
function focusOn(board, index) {
  if (!touching) board.pointedAt = index;
  board.cursor = index;
  // A redraw may itself move the focus here, and lit-html cannot be entered twice.
  queueMicrotask(redraw);
}

/**
 * Only `click` makes a move, so a tap counts once, a pinch not at all, and a screen reader's bare click works.
 * @param {MouseEvent} event
 * @param {LiveBoard<any>} board
 * @param {Cell} cell
 * @param {number} index
 */
function onClick(event, board, cell, index) {
  // Safari does not focus a button that is clicked.
  /** @type {HTMLElement} */ (event.currentTarget).focus({ preventScroll: true });
  board.cursor = index;
  const byFinger = touching;
  touching = false;
  // A finger cannot hover, so its first tap shows the preview and its second plays.
  if (byFinger && cell.preview && board.pointedAt !== index) return point(board, index);
  board.pointedAt = null;
  board.send({ kind: "press", cell: index });
}

/**
 * @param {MouseEvent} event
 * @param {LiveBoard<any>} board
 * @param {number} index
 */
function onRightClick(event, board, index) {
  event.preventDefault();
  // A long press and the menu key raise this event too, and neither means a move.
  if (touching || !(event.button === 2 || event.ctrlKey)) return;
  /** @type {HTMLElement} */ (event.currentTarget).focus({ preventScroll: true });
  board.send({ kind: "press", cell: index, other_way: true });
}

/**
 * A board too small to play, for a card.
 * @param {Drawing} drawing
 * @param {Picture | undefined} picture
 */
export function drawThumbnail(drawing, picture) {
  if (!picture) return html`<span class="thumbnail placeholder"></span>`;
  return html`<span class="thumbnail ${picture.game}" aria-hidden="true" .style=${shape(picture)}>
    ${picture.cells.map(({ value }) => html`<span class="cell">${drawing.cell(value)}</span>`)}
  </span>`;
}

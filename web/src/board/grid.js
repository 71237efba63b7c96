// Draws a board: a grid of labelled buttons with one tab stop. What is inside a cell is the game's drawing.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { redraw, redrawAfter } from "../app/redraw.js";
import { _ } from "../words.js";
import { onKey } from "./keys.js";
import { drawTrail } from "./trail.js";
import { queuePlacesOf } from "./waiting-line.js";

/** @import { Cell, Picture } from "../contract.js" */
/** @import { Drawing } from "../types.js" */
/** @import { AnyBoard } from "./live-board.js" */

/** Whether the press that is under way came from a finger. */
let touching = false;
const AFTER_A_TAP_MS = 300;

/** @param {Picture} picture */
function rowsOf({ cells, columns }) {
  const indexes = cells.map((_cell, index) => index);
  return indexes
    .filter((index) => index % columns === 0)
    .map((start) => indexes.slice(start, start + columns));
}

/** @param {Picture} picture */
const shape = (picture) => `--columns:${picture.columns};--rows:${rowsOf(picture).length}`;

/** @param {AnyBoard} board */
export function drawBoard(board) {
  const { picture } = board;
  if (!picture)
    return html`<div class="board placeholder" data-waiting><p>${_("Setting up the board…")}</p></div>`;
  const ghost = ghostOn(board, picture);
  return html`<div class="board ${picture.game} ${ghost ? "ghost" : ""}" id=${board.id} ?data-opening=${!board.opened} .style=${shape(picture)}>
    <div class="field ${picture.rows ? "with-axes" : ""}">
      ${
        picture.rows &&
        html`<div class="axis across" aria-hidden="true">${rowsOf(picture)[0].map((at) => html`<span>${at + 1}</span>`)}</div>
          <div class="axis down" aria-hidden="true">${picture.rows.map((row) => html`<span>${row}</span>`)}</div>`
      }
      ${drawGrid(board, picture)}
      ${
        ghost
          ? drawTrail(picture, { cells: ghost.preview, exit: ghost.preview_exit }, { isPreview: true })
          : drawTrail(picture, picture.trail, { isPreview: false, steps: board.playback.frame?.steps })
      }
    </div>
  </div>`;
}

/**
 * Not a `table`: Chromium makes that anew when a dialog uncovers it, and Orca then finds its rows in no grid.
 * @param {AnyBoard} board
 * @param {Picture} picture
 */
function drawGrid(board, picture) {
  /** @param {number[]} row */
  const drawRow = (row) =>
    html`<div role="row">
      ${row.map((index) => html`<div role="gridcell">${drawCell(board, picture, index)}</div>`)}
    </div>`;
  // A board without rows is one row, which wraps for the eye. Chromium does not count a row that is inside a section, so
  // Orca gives the description in place of a table's size, and no row or column numbers.
  const rows = picture.rows
    ? rowsOf(picture).map(drawRow)
    : html`<section>${drawRow([...picture.cells.keys()])}</section>`;
  return html`<div role="grid" aria-label=${picture.name} aria-roledescription=${picture.role ?? nothing}
    @keydown=${(/** @type {KeyboardEvent} */ event) => onKey(event, board, picture)}
    @pointerleave=${(/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && point(board, null)}
  >${rows}</div>`;
}

/**
 * The result of the move that is pointed at, unless a move is still playing out.
 * @param {AnyBoard} board
 * @param {Picture} picture
 */
const ghostOn = ({ cursor, playback }, picture) => (playback.frame ? null : cursor.previewIn(picture));

/**
 * What is written on a cell. Its label says the same.
 * @param {Cell} cell
 */
function drawMarks({ taps, note, steps, odd, planned }) {
  if ([taps, note, steps, odd, planned].every((mark) => mark === undefined)) return nothing;
  return html`<span aria-hidden="true">
    ${taps === undefined ? nothing : html`<span class="taps ${taps ? "used" : ""}">×${taps}</span>`}
    ${odd ? html`<span class="odd"></span>` : nothing}
    ${note && html`<span class="note">${note}</span>`}
    ${steps ? html`<span class="pips">${Array.from({ length: steps }, () => html`<i></i>`)}</span>` : nothing}
    ${planned ? html`<span class="planned">${planned}</span>` : nothing}
  </span>`;
}

/**
 * @param {AnyBoard} board
 * @param {Picture} picture
 * @param {number} index
 */
function drawCell(board, picture, index) {
  const cell = picture.cells[index];
  const frame = board.playback.frame;
  const ghost = ghostOn(board, picture);
  const isPointedAt = ghost?.preview[0] === index;
  const mark = !ghost && (!frame || frame.reached.has(index)) ? cell.mark : undefined;
  const value = frame?.values[index] ?? cell.value;
  const queuePlaces = queuePlacesOf(board, index);
  const classes = {
    cell: true,
    played: mark === "played" || isPointedAt,
    reached: mark === "reached",
    held: !!cell.held,
    hinted: !!cell.hinted,
    previewed: !!ghost?.preview.includes(index),
    gained: !!ghost?.preview_gains.includes(index),
    overlaid: !!cell.overlaid,
    queued: !!queuePlaces,
  };
  // Elements, since Chromium makes a button with a `::before` or `::after` anew at each dialog, and Orca loses it.
  const number = picture.rows ? nothing : html`<span class="number" aria-hidden="true">${index + 1}</span>`;
  const gain = isPointedAt
    ? html`<span class="gain" aria-hidden="true">+${ghost.preview_gains.length}</span>`
    : nothing;
  const ring =
    cell.hinted || cell.overlaid
      ? html`<span class="hint-ring ${picture.marks_are_clues ? "clue" : ""}" aria-hidden="true"></span>`
      : nothing;
  return html`<button
    class=${classMap(classes)}
    aria-label=${queuePlaces ? _("{cell}, waiting tap {numbers}", { cell: cell.label, numbers: queuePlaces }) : cell.label}
    tabindex=${index === board.cursor.cell ? 0 : -1}
    data-value=${value}
    @focus=${(/** @type {Event & {currentTarget: Element}} */ event) => focusOn(board, index, event.currentTarget)}
    @pointerdown=${notePointer}
    @pointerenter=${(/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && point(board, index)}
    @click=${(/** @type {MouseEvent} */ event) => onClick(event, board, cell, index)}
    @contextmenu=${(/** @type {MouseEvent} */ event) => picture.mode && onRightClick(event, board, index)}
  >${board.drawing.cell(ghost?.preview_values[index] ?? value)}${drawMarks(cell)}${number}${ring}${queuePlaces ? html`<span class="waiting-order" aria-hidden="true">${queuePlaces}</span>` : nothing}</button>${gain}`;
}

/** @param {PointerEvent} event */
export function notePointer(event) {
  // VoiceOver's double tap is a touch under a pixel in size. Its user has heard the preview already.
  touching = event.pointerType === "touch" && event.width >= 1;
}

/**
 * @param {AnyBoard} board
 * @param {number | null} index
 */
function point(board, index) {
  const { cursor, picture } = board;
  if (cursor.pointedAt === index && !cursor.opening) return;
  const changes = cursor.opening || picture?.cells[0].preview;
  cursor.point(index);
  if (changes) redraw();
}

/** Returns whether the current click came from a finger. */
export function takeFingerPress() {
  const byFinger = touching;
  touching = false;
  return byFinger;
}

/**
 * @param {AnyBoard} board
 * @param {number} index
 * @param {Element} cell
 */
function focusOn(board, index, cell) {
  const pressing = cell.matches(":active");
  if (!touching) board.cursor.point(index);
  board.cursor.cell = index;
  // A tap's own redraw is on its way, and a second one would only delay it.
  if (pressing) redrawAfter(AFTER_A_TAP_MS);
  // A redraw may itself move the focus here, and lit-html cannot be entered twice.
  else queueMicrotask(redraw);
}

/**
 * Only `click` makes a move, so a tap counts once, a pinch not at all, and a screen reader's bare click works.
 * @param {MouseEvent} event
 * @param {AnyBoard} board
 * @param {Cell} cell
 * @param {number} index
 */
function onClick(event, board, cell, index) {
  // Safari does not focus a button that is clicked.
  /** @type {HTMLElement} */ (event.currentTarget).focus({ preventScroll: true });
  board.cursor.cell = index;
  const { pointedAt, opening } = board.cursor;
  const isShown = pointedAt === index;
  // A finger cannot hover, so its first tap shows the preview and its second plays.
  if (takeFingerPress() && (cell.preview || opening) && !isShown) return point(board, index);
  board.cursor.stopPointing();
  board.send(
    opening && isShown ? { kind: "opening", number: opening.number } : { kind: "press", cell: index },
  );
}

/**
 * @param {MouseEvent} event
 * @param {AnyBoard} board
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

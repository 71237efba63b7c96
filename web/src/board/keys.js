// The keys of a focused board. Plain letters, since browsers and screen readers keep the modified ones.

import { settings } from "../engine/settings.js";
import { stopPointing, switchMode } from "./controls.js";
import { showKeys } from "./key-list.js";
import { sounds } from "./sound.js";

/** @import { Picture } from "../contract.js" */
/** @import { BoardAction } from "../types.js" */
/** @import { AnyBoard } from "./live-board.js" */

/** @type {Map<string, BoardAction>} */
const ACTIONS = new Map([
  ["u", { kind: "undo" }],
  ["y", { kind: "redo" }],
  ["v", { kind: "check" }],
  ["backspace", { kind: "back" }],
  ["h", { kind: "hint" }],
  ["p", { kind: "preview" }],
  ["a", { kind: "aim" }],
  ["escape", { kind: "cancel" }],
]);

/**
 * A key in lower case. On a layout of another script, it is the Latin letter or digit in that key's place.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code }) {
  const isLatin = /^[\p{Script=Latin}\x20-\x7e]+$/u.test(key);
  const place = /^(?:Key|Digit)(.)$/.exec(code);
  return (key === "؟" ? "?" : !isLatin && place ? place[1] : key).toLowerCase();
}

/**
 * Where an arrow takes the cursor if it wraps: on to the next row or column, and from the last cell to the first.
 * @param {string} key
 * @param {number} cursor
 * @param {Picture} picture
 */
function wrappedDestination(key, cursor, { columns, cells }) {
  const order = [...cells.keys()];
  if (key === "ArrowUp" || key === "ArrowDown") order.sort((a, b) => (a % columns) - (b % columns));
  const step = key === "ArrowUp" || key === "ArrowLeft" ? -1 : 1;
  return order.at((order.indexOf(cursor) + step) % order.length);
}

/**
 * Where a key takes the cursor: nowhere new at an edge, and undefined if it is not a movement key.
 * @param {KeyboardEvent} event
 * @param {number} cursor
 * @param {Picture} picture
 */
function destination({ key, ctrlKey }, cursor, picture) {
  const { columns, cells } = picture;
  const last = cells.length - 1;
  const rowStart = cursor - (cursor % columns);
  const rowEnd = Math.min(rowStart + columns - 1, last);
  if (ctrlKey) return { Home: 0, End: last }[key];
  if (settings.wrap && key.startsWith("Arrow")) return wrappedDestination(key, cursor, picture);
  return {
    ArrowLeft: Math.max(cursor - 1, rowStart),
    ArrowRight: Math.min(cursor + 1, rowEnd),
    ArrowUp: cursor < columns ? cursor : cursor - columns,
    ArrowDown: rowEnd === last ? cursor : Math.min(cursor + columns, last),
    Home: rowStart,
    End: rowEnd,
  }[key];
}

/**
 * What any other key does, if it is one of ours.
 * @param {KeyboardEvent} event
 * @param {AnyBoard} board
 * @param {Picture} picture
 * @returns {(() => unknown) | undefined}
 */
function command(event, board, picture) {
  const key = keyOf(event);
  const { cell } = board.cursor;
  /** @type {(action: BoardAction) => () => unknown} */
  const send = (action) => () => board.send({ ...action });
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return send({ kind: event.shiftKey ? "redo" : "undo" });
    return key === "y" && event.ctrlKey ? send({ kind: "redo" }) : undefined;
  }
  if (key === "?") return () => showKeys(picture);
  // Some layouts need Shift for digits.
  if (event.shiftKey && !/^\d$/.test(key)) {
    if (key === "enter") return send({ kind: "press", cell, other_way: true });
    return key === "o" ? send({ kind: "reset" }) : undefined;
  }
  if (key === "x") return () => switchMode(board);
  if (key === "escape" && board.cursor.previewIn(picture)) return () => stopPointing(board);
  const action = key === "j" ? /** @type {const} */ ({ kind: "note", cell }) : ACTIONS.get(key);
  if (action) return send(action);
  const question = picture.questions.find((each) => each.key === key);
  return question && (() => board.ask({ question: question.id, subject: question.subject }));
}

/**
 * @param {KeyboardEvent} event
 * @param {AnyBoard} board
 * @param {Picture} picture
 */
export function onKey(event, board, picture) {
  if (event.altKey) return;
  const target = event.metaKey ? undefined : destination(event, board.cursor.cell, picture);
  if (target !== undefined) {
    event.preventDefault();
    if (target === board.cursor.cell) sounds.bump();
    /** @type {HTMLElement} */ (document.querySelectorAll(`#${board.id} .cell`)[target]).focus();
    return;
  }
  const run = command(event, board, picture);
  // A key held down is one move, not thirty.
  if (run || (event.repeat && event.key === "Enter")) event.preventDefault();
  if (!event.repeat) run?.();
}

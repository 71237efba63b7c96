// The keys of a focused board. Plain letters, since browsers and screen readers keep the modified ones.

import { settings } from "../engine/settings.js";
import { _ } from "../words.js";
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

const OTHER_SCRIPT = /(?!\p{Script=Latin})[\p{L}\p{M}]/u;
/** @type {string | undefined} The last letter pressed, which shows the script of the keyboard layout. */
let lastLetter;

/**
 * A key in lower case. On a layout of another script, it is the Latin character in that key's place.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code, shiftKey }) {
  if (/^\p{L}$/u.test(key)) lastLetter = key;
  const isLatin = /^[\p{Script=Latin}\x20-\x7e]+$/u.test(key);
  // Such a layout also moves signs: Russian has a full stop on the slash key.
  // Before any letter is pressed, a word of the app's language stands in for one.
  const isMoved = !isLatin || (!shiftKey && OTHER_SCRIPT.test(lastLetter ?? _("Board")));
  const inPlace = /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? { Period: ".", Comma: ",", Slash: "/" }[code];
  return (key === "؟" ? "?" : isMoved && inPlace ? inPlace : key).toLowerCase();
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
 * The next cell of a kind in reading order (`step` 1) or the previous one (-1), going round at the ends.
 * @param {AnyBoard} board
 * @param {Picture} picture
 * @param {number} step
 */
function nextOfKind({ cursor }, { cells }, step) {
  const kind = cursor.askedKind || cells[cursor.cell].kind;
  const onward = cells.map(
    (_cell, count) => (cursor.cell + step * (count + 1) + cells.length) % cells.length,
  );
  return onward.find((index) => cells[index].kind === kind) ?? cursor.cell;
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
  /** @param {string} part */
  const focus = (part) => () => document.getElementById(`${board.id}-${part}`)?.focus();
  if (key === "/") return focus("text");
  // Some layouts need Shift for digits.
  if (event.shiftKey && !/^\d$/.test(key)) {
    if (key === "enter") return send({ kind: "press", cell, other_way: true });
    if (key === "b") return focus("symbols");
    return key === "o" ? send({ kind: "reset" }) : undefined;
  }
  if (key === "x") return () => switchMode(board);
  if (key === "escape" && board.cursor.previewIn(picture)) return () => stopPointing(board);
  const action = key === "j" ? /** @type {const} */ ({ kind: "note", cell }) : ACTIONS.get(key);
  if (action) return send(action);
  const question = picture.questions.find((each) => each.key === key);
  board.cursor.askedKind = question?.subject ?? "";
  return question && (() => board.ask({ question: question.id, subject: question.subject }));
}

/**
 * @param {KeyboardEvent} event
 * @param {AnyBoard} board
 * @param {Picture} picture
 */
export function onKey(event, board, picture) {
  if (event.altKey) return;
  const step = event.ctrlKey ? undefined : { ".": 1, ",": -1 }[keyOf(event)];
  const target = step ? nextOfKind(board, picture, step) : destination(event, board.cursor.cell, picture);
  if (target !== undefined && !event.metaKey) {
    event.preventDefault();
    board.cursor.askedKind = "";
    if (target === board.cursor.cell) sounds.bump();
    /** @type {HTMLElement} */ (document.querySelectorAll(`#${board.id} .cell`)[target]).focus();
    return;
  }
  const run = command(event, board, picture);
  // A key held down is one move, not thirty.
  if (run || (event.repeat && event.key === "Enter")) event.preventDefault();
  if (!event.repeat) run?.();
}

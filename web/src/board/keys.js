// The keys of a focused board. Plain letters, since browsers and screen readers keep the modified ones.

import { html } from "lit-html";
import { openDialog } from "../app/dialog.js";
import { sounds } from "./sound.js";

/** @import { LiveBoard } from "./live-board.js" */

/** @type {{key: string, question: string, name: string, needsAxes?: boolean}[]} */
export const QUESTIONS = [
  { key: "r", question: "row", name: "Row", needsAxes: true },
  { key: "c", question: "column", name: "Column", needsAxes: true },
  { key: "n", question: "neighbours", name: "Neighbours", needsAxes: true },
  { key: "b", question: "board", name: "Whole board" },
  { key: "l", question: "last", name: "Last move" },
  { key: "s", question: "scores", name: "Scores" },
  { key: "t", question: "direction", name: "Turn direction" },
];

/** @type {Record<string, string>} */
const ACTIONS = { u: "undo", x: "switch", h: "hint", escape: "cancel" };

export const KEY_LIST = [
  ["Arrows", "Move"],
  ["Home, End", "Start or end of the row"],
  ["Ctrl+Home, Ctrl+End", "First or last cell"],
  ["Enter, Space", "Play the cell"],
  ["Shift+Enter", "Turn a node the other way"],
  ["X", "Switch direction"],
  ["Escape", "Put a stack back"],
  ["U, Ctrl+Z", "Undo"],
  ["Shift+O", "Reset, or start over"],
  ["H", "Hint"],
  ...QUESTIONS.map(({ key, name }) => [key.toUpperCase(), name]),
  ["W", "Where this colour or shape is"],
  ["1 to 9", "Where each colour or shape is"],
  ["?", "This list"],
];

export function keyTable() {
  return html`<table class="keys">
    <thead class="visually-hidden"><tr><th scope="col">Key</th><th scope="col">Does</th></tr></thead>
    <tbody>
      ${KEY_LIST.map(([key, does]) => html`<tr><th scope="row"><kbd>${key}</kbd></th><td>${does}</td></tr>`)}
    </tbody>
  </table>`;
}

export function showKeys() {
  openDialog({ title: "Keys", draw: () => html`<p>While a board has the focus.</p>${keyTable()}` });
}

/**
 * Where a key takes the cursor: nowhere new at an edge, and undefined if it is not a movement key.
 * @param {KeyboardEvent} event
 * @param {number} cursor
 * @param {import("../types.js").Picture} picture
 */
function destination({ key, ctrlKey }, cursor, { columns, cells }) {
  const last = cells.length - 1;
  const rowStart = cursor - (cursor % columns);
  const rowEnd = Math.min(rowStart + columns - 1, last);
  if (ctrlKey) return { Home: 0, End: last }[key];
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
 * @param {LiveBoard<any>} board
 * @returns {(() => unknown) | undefined}
 */
function command(event, board) {
  const key = event.key.toLowerCase();
  const picture = board.view.picture;
  if (event.ctrlKey || event.metaKey) {
    return key === "z" && !event.shiftKey ? () => board.send({ kind: "undo" }) : undefined;
  }
  if (key === "?") return showKeys;
  // Before Shift is looked at, since some layouts need it for digits.
  const kind = /^[1-9]$/.test(key) && picture.kinds[Number(key) - 1];
  if (kind) return () => board.ask(`where ${kind}`);
  if (event.shiftKey) {
    if (key === "enter") return () => board.send({ kind: "press", cell: board.cursor, other_way: true });
    return key === "o" ? () => board.send({ kind: "reset" }) : undefined;
  }
  if (Object.hasOwn(ACTIONS, key)) return () => board.send({ kind: ACTIONS[key] });
  const question = key === "w" ? "where" : QUESTIONS.find((each) => each.key === key)?.question;
  return question ? () => board.ask(question) : undefined;
}

/**
 * @param {KeyboardEvent} event
 * @param {LiveBoard<any>} board
 */
export function onKey(event, board) {
  if (event.altKey) return;
  const target = event.metaKey ? undefined : destination(event, board.cursor, board.view.picture);
  if (target !== undefined) {
    event.preventDefault();
    if (target === board.cursor) sounds.bump();
    /** @type {HTMLElement} */ (document.querySelectorAll(`#${board.id} .cell`)[target]).focus();
    return;
  }
  const run = command(event, board);
  // A key held down is one move, not thirty.
  if (run || (event.repeat && event.key === "Enter")) event.preventDefault();
  if (!event.repeat) run?.();
}

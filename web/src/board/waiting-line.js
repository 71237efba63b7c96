// The line under a board that is not open yet: when moves will work, and what is waiting until then.

import { html, nothing } from "lit-html";
import { offline } from "../platform/offline.js";
import { python } from "../platform/python.js";
import { _, inSeries, joined, N_, ngettext } from "../words.js";

/** @import { Picture } from "../contract.js" */
/** @import { Input } from "./early-input.js" */
/** @import { AnyBoard } from "./live-board.js" */

/** The first part of a download comes from the browser's cache, and says nothing of the connection. */
const MEASURING_MS = 2000;
const STARTING_SECONDS = 3;
const MOST_LISTED = 5;

/** @type {Record<string, string>} */
const ACTION_NAMES = {
  switch: N_("switch direction"),
  undo: N_("undo"),
  redo: N_("redo"),
  reset: N_("reset"),
  hint: N_("hint"),
  example: N_("example"),
};

/** @type {{ms: number, fraction: number} | undefined} */
let firstSeen;

/** Whether this visit has had to download the engine, so that the wait is worth a word. */
function isLongWait() {
  if (offline.phase === "downloading") firstSeen ??= { ms: performance.now(), fraction: offline.fraction };
  return !!firstSeen && python.phase !== "ready";
}

function tellWhen() {
  if (python.phase === "failed") return _("Moves will work once the game has started.");
  if (!isLongWait() || !firstSeen || offline.phase === "ready") return _("Moves will work in a moment.");
  const ms = performance.now() - firstSeen.ms;
  const gained = offline.fraction - firstSeen.fraction;
  if (ms < MEASURING_MS || gained <= 0) return _("Moves will work once the game has downloaded.");
  const seconds = STARTING_SECONDS + ((1 - offline.fraction) / gained) * (ms / 1000);
  return seconds > 90
    ? ngettext(
        "Moves will work in about {count} minute.",
        "Moves will work in about {count} minutes.",
        Math.round(seconds / 60),
      )
    : ngettext(
        "Moves will work in about {count} second.",
        "Moves will work in about {count} seconds.",
        Math.ceil(seconds / 10) * 10,
      );
}

/**
 * A cell is named as the board's axes or numbers show it.
 * @param {Input} input
 * @param {Picture} picture
 */
function nameOf(input, { rows, columns }) {
  if ("asked" in input) return "text" in input.asked ? _("“{text}”", input.asked) : _("a question");
  const { kind, cell = 0 } = input.action;
  if (kind !== "press") return _(ACTION_NAMES[kind] ?? N_("a tool"));
  return rows ? `${rows[Math.floor(cell / columns)]}${(cell % columns) + 1}` : `${cell + 1}`;
}

/** @param {AnyBoard} board */
function listWaiting({ early, picture }) {
  if (!picture || !early.waiting.length) return "";
  const names = early.waiting.slice(-MOST_LISTED).map((input) => nameOf(input, picture));
  return _("Waiting: {inputs}.", {
    inputs: `${early.waiting.length > MOST_LISTED ? "… " : ""}${inSeries(names)}`,
  });
}

/**
 * The line in speech.
 * @param {AnyBoard} board
 */
export const tellWait = (board) => joined(listWaiting(board), tellWhen());

/** @param {AnyBoard} board */
export const tellTakenBack = (board) =>
  joined(_("Taken back."), listWaiting(board) || _("Nothing is waiting."));

/**
 * @param {AnyBoard} board
 * @param {string} afterwards
 */
function drawLine(board, afterwards) {
  const list = listWaiting(board);
  return html`<div class="waiting-line">
    <p>${list && html`<b>${list}</b> `}${tellWhen()} ${list ? "" : afterwards}</p>
    ${list && html`<button class="pill" @click=${() => board.takeBack()}>${_("Take back")}</button>`}
  </div>`;
}

/**
 * For a board that is there to be watched, which mentions the wait only once it is touched.
 * @param {AnyBoard} board
 */
export const drawWaitingInput = (board) => (board.early.waiting.length ? drawLine(board, "") : nothing);

/** For a board that is there to be played: a long wait is shown throughout, and spoken once. */
export class WaitNews {
  wasTold = false;
  #board;
  #afterwards;

  /**
   * @param {AnyBoard} board
   * @param {string} afterwards  a sentence on what else will happen then
   */
  constructor(board, afterwards) {
    this.#board = board;
    this.#afterwards = afterwards;
  }

  draw() {
    const board = this.#board;
    if (board.opened || !board.picture || !isLongWait()) return drawWaitingInput(board);
    // After the drawing, which may move the focus.
    if (!this.wasTold) queueMicrotask(() => board.messages.speak(joined(tellWait(board), this.#afterwards)));
    this.wasTold = true;
    return drawLine(board, this.#afterwards);
  }
}

/**
 * The places in the queue of the taps on one cell, as `1, 3`.
 * @param {AnyBoard} board
 * @param {number} index
 */
export const queuePlacesOf = ({ early }, index) =>
  inSeries(early.cells.flatMap((cell, at) => (cell === index ? [at + 1] : [])));

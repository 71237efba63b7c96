import { redraw } from "../app/redraw.js";
import { explain } from "../app/warnings.js";
import { inputSettled } from "../board/live-board.js";
import { call } from "../engine/client.js";

/**
 * A view that one command supplies.
 * @template View
 */
export class Loaded {
  /** @type {View | null} */
  view = null;
  failure = "";
  #command;
  #left;

  /**
   * @param {string} command
   * @param {AbortSignal} left
   */
  constructor(command, left) {
    this.#command = command;
    this.#left = left;
  }

  /** @param {Record<string, unknown>} [args] */
  async load(args) {
    try {
      await inputSettled();
      this.view = await call(this.#command, args, { signal: this.#left });
      this.failure = "";
    } catch (error) {
      this.failure = explain(error);
    }
    redraw();
  }
}

/**
 * The board that a link's query names.
 * @param {string} game
 * @param {URLSearchParams} query
 * @returns {import("../types.js").Place}
 */
export function placeIn(game, query) {
  const size = Number(query.get("size")) || null;
  return { game, board: query.get("board"), date: query.get("date"), level: query.get("level"), size };
}

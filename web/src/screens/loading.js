import { redraw } from "../app/redraw.js";
import { explain } from "../app/warnings.js";
import { call } from "../engine/client.js";

/** @import { Commands, PlaceFields } from "../contract.js" */
/** @import { ArgumentsOf, ResultOf } from "../types.js" */

/**
 * A view that one command supplies.
 * @template {keyof Commands} Name
 */
export class Loaded {
  /** @type {ResultOf<Name> | null} */
  view = null;
  failure = "";
  #command;
  #left;

  /**
   * @param {Name} command
   * @param {AbortSignal} left
   */
  constructor(command, left) {
    this.#command = command;
    this.#left = left;
  }

  /** @param {ArgumentsOf<Name>} args */
  async load(args) {
    try {
      this.view = await call(this.#command, args, { signal: this.#left, onlyShows: true });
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
 * @returns {PlaceFields}
 */
export function placeIn(game, query) {
  return {
    game,
    board: query.get("board"),
    date: query.get("date"),
    level: query.get("level"),
    size: Number(query.get("size")) || null,
    path_level: query.get("path_level"),
    retry_goal: query.get("retry_goal"),
    retry_idea: query.get("retry_idea"),
    retry_of: query.get("retry_of"),
    rank: Number(query.get("rank")) || null,
    rank_goal: query.get("rank_goal"),
    par: Number(query.get("par")) || null,
    focus: query.get("focus"),
  };
}

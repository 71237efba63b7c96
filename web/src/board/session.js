// One board's conversation with the engine: actions go in order, each with the state that the last one left.

import { exchange } from "../engine/client.js";
import { enqueue, INPUT, makeWayForDrawing } from "../engine/queue.js";
import { WatchedSearch } from "../engine/search.js";

/** @import { Answer, Motion, Picture } from "../contract.js" */
/** @import { CallOptions } from "../engine/client.js" */
/** @import { Steps } from "../engine/queue.js" */
/** @import { BoardAction } from "../types.js" */

/**
 * What the replies of all live boards have.
 * @typedef {object} BoardReply
 * @property {{picture: Picture}} view
 * @property {unknown} state
 * @property {string[]} [reads]
 * @property {string} [say]
 * @property {string} [notice]
 * @property {boolean} [refused]
 * @property {Motion | null} [motion]
 */

/**
 * @template {BoardReply} Reply
 * @template Action
 * @typedef {(state: Reply["state"], action: Action | BoardAction, options: CallOptions) => Steps<Reply>} Act
 */

/** Actions that may search for long. The player's next input cancels that, rather than wait. */
const INTERRUPTIBLE = new Set(["hint", "check", "analyse", "solve", "look", "overlay"]);

/**
 * @template {BoardReply} Reply
 * @template {{kind: string}} Action
 */
export class BoardSession {
  /** @type {Reply | null} */
  reply = null;
  search = new WatchedSearch();
  #nextInput = new AbortController();
  #act;
  #left;

  /**
   * @param {Act<Reply, Action>} act
   * @param {AbortSignal} left
   */
  constructor(act, left) {
    this.#act = act;
    this.#left = left;
  }

  /** Call on the player's input. */
  interrupt() {
    makeWayForDrawing();
    this.#nextInput.abort();
    this.#nextInput = new AbortController();
  }

  /** @param {(options: CallOptions) => Steps<Reply>} start */
  open(start) {
    return enqueue(INPUT, this.#keep(this.search.watch(start, [this.#left])));
  }

  /**
   * Resolves with null if the board never opened.
   * @param {Action | BoardAction} action
   */
  send(action) {
    return enqueue(INPUT, this.#carryOut(action, this.#nextInput.signal));
  }

  /**
   * Put a question, by its id or in typed words. Words that ask for an action have it carried out in this turn.
   * @param {{text: string} | {question: string, subject: string}} asked
   * @param {number} cursor
   * @param {(action: BoardAction) => boolean} takeOver  true keeps the action from the engine
   */
  ask(asked, cursor, takeOver) {
    return enqueue(INPUT, this.#answer(asked, cursor, takeOver, this.#nextInput.signal));
  }

  /**
   * @param {{text: string} | {question: string, subject: string}} asked
   * @param {number} cursor
   * @param {(action: BoardAction) => boolean} takeOver
   * @param {AbortSignal} nextInput
   * @returns {Steps<{answer: Answer, reply: Reply | null}>}
   */
  async *#answer(asked, cursor, takeOver, nextInput) {
    const picture = this.reply?.view.picture;
    if (!picture) return { answer: {}, reply: null };
    const answer = yield* "text" in asked
      ? exchange("ask", { picture, cursor, ...asked })
      : exchange("answer", { picture, cursor, ...asked });
    const { action } = answer;
    const forEngine = action && action.kind !== "keys" && !takeOver(action);
    return { answer, reply: forEngine ? yield* this.#carryOut(action, nextInput) : null };
  }

  /**
   * @param {Action | BoardAction} action
   * @param {AbortSignal} nextInput
   * @returns {Steps<Reply | null>}
   */
  async *#carryOut(action, nextInput) {
    if (!this.reply) return null;
    const { state, reads } = this.reply;
    const stoppedBy = INTERRUPTIBLE.has(action.kind) ? [this.#left, nextInput] : [this.#left];
    return yield* this.#keep(
      this.search.watch((options) => this.#act(state, action, { ...options, reads }), stoppedBy),
    );
  }

  /**
   * @param {Steps<Reply>} steps
   * @returns {Steps<Reply>}
   */
  async *#keep(steps) {
    this.reply = yield* steps;
    return this.reply;
  }
}

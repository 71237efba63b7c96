// A board that takes input, on any screen: sends actions in order, then shows and says what came of them.

import { announce } from "../app/announce.js";
import { redraw } from "../app/redraw.js";
import { cameFrom, go } from "../app/router.js";
import { Cancelled, explain } from "../app/warnings.js";
import { call } from "../engine/client.js";
import { WatchedSearch } from "../engine/search.js";
import { makeWayForDrawing } from "../engine/turns.js";
import { showKeys } from "./keys.js";
import { Playback } from "./playback.js";
import { sounds } from "./sound.js";

/** @import { Action, Drawing, Motion, Picture } from "../types.js" */

/**
 * @template View
 * @typedef {object} Reply
 * @property {View} view
 * @property {unknown} state
 * @property {string} [say]
 * @property {boolean} [refused]
 * @property {Motion} [motion]
 * @property {boolean} [ended]
 * @property {string} [outcome]
 */

/** Actions that the app sends of its own accord, and that cut nothing short. */
const PASSIVE = new Set(["refresh", "follow", "look"]);
/** Actions that may search for long. The player's next action cancels that, rather than wait. */
const PATIENT = new Set(["hint", "analyse", "solve", "look"]);

/**
 * One queue for all boards, so that input made before the engine was ready lands even if the player moved on.
 * @type {Promise<unknown>}
 */
let queue = Promise.resolve();
let made = 0;

/** Resolves when all input so far has been played and stored. */
export const inputSettled = () => queue;

/** @template {{picture: Picture}} View */
export class LiveBoard {
  id = `board-${++made}`;
  /** @type {View | null} */
  view = null;
  /** Why the board could not be opened. */
  failure = "";
  /** The last refusal. */
  message = "";
  /** The answer to the last question. */
  answer = "";
  cursor = 0;
  /** Whether the player has done or asked anything here. */
  touched = false;
  /** @type {number | null} The cell whose preview is shown. */
  pointedAt = null;
  /** @type {Action[]} Sent, and not yet answered. */
  pending = [];
  search = new WatchedSearch();
  playback = new Playback(this.id);
  /** @type {(reply: Reply<View>) => void} Runs when a reply is on screen, before it is announced. */
  onReply = () => {};
  /** @type {(action: Action) => boolean} Lets a screen take an action over. */
  intercept = () => false;

  /** @type {unknown} */
  #state = null;
  /** @type {string[]} */
  #reads = [];
  #impatience = new AbortController();
  #commands;
  #left;

  /**
   * @param {Drawing} drawing
   * @param {string} commands  `table` for `table.open` and `table.act`
   * @param {AbortSignal} left
   */
  constructor(drawing, commands, left) {
    this.drawing = drawing;
    this.#commands = commands;
    this.#left = left;
    left.addEventListener("abort", () => this.playback.finish());
  }

  /** Whether the engine has answered, so that the view is no longer only a cached one. */
  get opened() {
    return this.#state !== null;
  }

  /** @param {Record<string, unknown>} args */
  open(args) {
    return this.#inOrder(async () => {
      try {
        this.#show(await this.search.call(`${this.#commands}.open`, args, { stoppedBy: [this.#left] }));
      } catch (error) {
        if (this.#left.aborted) return;
        // The player declined help or stopped the search, so there is nothing to show here.
        if (error instanceof Cancelled) return cameFrom() ? history.back() : go(`#/${this.drawing.id}`);
        this.view = null;
        this.failure = explain(error);
        redraw();
        this.#say(this.failure);
      }
    });
  }

  /**
   * @param {Action} action
   * @returns {Promise<boolean>} whether it was carried out
   */
  async send(action) {
    if (this.intercept(action)) return true;
    if (!PASSIVE.has(action.kind)) this.#interrupt();
    const stoppedBy = PATIENT.has(action.kind) ? [this.#left, this.#impatience.signal] : [this.#left];
    this.pending.push(action);
    if (!this.opened) redraw();
    return this.#inOrder(() => this.#act(action, stoppedBy));
  }

  /**
   * Put a question or typed moves to the engine.
   * @param {string} text
   * @returns {Promise<boolean>} whether it was understood
   */
  async ask(text) {
    const cursor = this.cursor;
    this.#interrupt();
    return this.#inOrder(async () => {
      try {
        const { say, action } = await call("ask", { picture: this.view?.picture, cursor, text });
        if (action?.kind === "keys") showKeys();
        else if (action && PATIENT.has(action.kind)) this.send(action);
        else if (action) return this.intercept(action) || (await this.#act(action, [this.#left]));
        this.answer = say ?? "";
        redraw();
        this.#say(say);
        return true;
      } catch (error) {
        return this.#refuse(error);
      }
    });
  }

  /**
   * @param {Action} action
   * @param {AbortSignal[]} stoppedBy
   */
  async #act(action, stoppedBy) {
    try {
      if (!this.opened) return false;
      const args = { state: this.#state, action };
      const reply = await this.search.call(`${this.#commands}.act`, args, { stoppedBy, reads: this.#reads });
      this.#show(reply);
      return !reply.refused;
    } catch (error) {
      return this.#refuse(error);
    } finally {
      this.pending = this.pending.filter((other) => other !== action);
    }
  }

  #interrupt() {
    this.touched = true;
    makeWayForDrawing();
    this.playback.finish();
    this.#impatience.abort();
    this.#impatience = new AbortController();
  }

  /** @param {Reply<View>} reply */
  #show(reply) {
    this.#state = reply.state;
    this.view = reply.view;
    if (this.#left.aborted) return;
    this.cursor = Math.min(this.cursor, reply.view.picture.cells.length - 1);
    this.message = reply.refused ? (reply.say ?? "") : "";
    this.answer = "";
    if (reply.motion) this.playback.start(this.drawing, reply.view.picture, reply.motion);
    else redraw();
    if (reply.refused) sounds.bump();
    this.onReply(reply);
    this.#say(reply.say);
  }

  /** @param {unknown} error */
  #refuse(error) {
    this.message = explain(error);
    if (this.message) sounds.bump();
    redraw();
    this.#say(this.message);
    return false;
  }

  /** @param {string | undefined} text */
  #say(text) {
    if (!this.#left.aborted) announce(text);
  }

  /**
   * @template T
   * @param {() => Promise<T>} step
   */
  #inOrder(step) {
    const result = queue.then(step);
    queue = result.catch(() => {});
    return result;
  }
}

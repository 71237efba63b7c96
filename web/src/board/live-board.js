// A board that takes input, on any screen. It passes input to its session, and shows what comes back.

import { redraw } from "../app/redraw.js";
import { Cancelled, explain } from "../app/warnings.js";
import { _, N_ } from "../words.js";
import { Cursor } from "./cursor.js";
import { EarlyInput } from "./early-input.js";
import { showKeys } from "./key-list.js";
import { Messages } from "./messages.js";
import { Playback } from "./playback.js";
import { BoardSession } from "./session.js";
import { tellTakenBack, tellWait } from "./waiting-line.js";

/** @import { CallOptions } from "../engine/client.js" */
/** @import { Steps } from "../engine/queue.js" */
/** @import { BoardAction, Drawing } from "../types.js" */
/** @import { Asked, Input } from "./early-input.js" */
/** @import { Act, BoardReply } from "./session.js" */

/**
 * A live board of any screen, as its grid and controls use it.
 * @typedef {Pick<LiveBoard<BoardReply, never>,
 *   "id" | "drawing" | "picture" | "cursor" | "messages" | "playback" | "search" | "opened" | "early" | "send" | "ask"
 *   | "takeBack"
 * >} AnyBoard
 */

const NOT_PLAYED = N_("The board has changed since you tapped, so the waiting taps were not played.");

let made = 0;

/**
 * @template {BoardReply} Reply
 * @template {{kind: string}} Action
 */
export class LiveBoard {
  id = `board-${++made}`;
  /** @type {Reply["view"] | null} Until the board has opened, it may be a cached one. */
  view = null;
  /** Why the board could not be opened. */
  failure = "";
  /** Whether the player has done or asked anything here. */
  touched = false;
  cursor = new Cursor();
  early = new EarlyInput();
  playback = new Playback(this.id);
  /** @type {(reply: Reply) => void} Runs when a reply is on screen, before it is spoken. */
  onReply = () => {};
  /** @type {(state: Reply["state"]) => void} Runs for every reply, even after the screen was left. */
  onState = () => {};
  /** @type {(action: Action | BoardAction) => boolean} Lets a screen take an action over. */
  intercept = () => false;
  #session;
  #left;

  /**
   * @param {Drawing} drawing
   * @param {AbortSignal} left
   * @param {Act<Reply, Action>} act
   */
  constructor(drawing, left, act) {
    this.drawing = drawing;
    this.messages = new Messages(left);
    this.#session = new BoardSession(act, left);
    this.#left = left;
    left.addEventListener("abort", () => this.playback.finish());
  }

  get picture() {
    return this.view?.picture;
  }

  get search() {
    return this.#session.search;
  }

  get opened() {
    return this.#session.reply !== null;
  }

  /**
   * Show a view that was made earlier, until the board has opened.
   * @param {Reply["view"] | null} view
   */
  paint(view) {
    if (!view || this.view || this.failure) return;
    this.view = view;
    this.early.recall(view);
    redraw();
  }

  /**
   * Show a reply that was made earlier, as if the engine had just given it.
   * @param {Reply} reply
   */
  showBuilt(reply) {
    this.#interrupt();
    this.early.clear();
    this.#show(reply);
  }

  /**
   * @param {(options: CallOptions) => Steps<Reply>} start
   * @returns {Promise<"opened" | "failed" | "cancelled">} cancelled if the player declined help or stopped a search
   */
  async open(start) {
    try {
      const reply = await this.#session.open(start);
      // On a board that was left, the input waits for the player's return.
      const dropped = !this.#left.aborted && !this.early.land(reply.view, this.#sendEarly);
      this.#show(dropped ? { ...reply, say: _(NOT_PLAYED), refused: true } : reply);
      this.touched ||= dropped;
      return "opened";
    } catch (error) {
      if (error instanceof Cancelled) return "cancelled";
      this.view = null;
      this.failure = explain(error);
      redraw();
      this.messages.speak(this.failure);
      return "failed";
    }
  }

  /**
   * The player's action.
   * @param {Action | BoardAction} action
   * @returns {Promise<boolean>} whether it was carried out
   */
  async send(action) {
    return this.intercept(action) || this.sendPastScreen(action);
  }

  /**
   * As `send`, for an action that the screen has taken over and now lets through.
   * @param {Action | BoardAction} action
   * @returns {Promise<boolean>}
   */
  sendPastScreen(action) {
    this.#interrupt();
    if (!this.opened && this.view) return this.#hold({ action }, this.view);
    return this.#session.send(action).then((reply) => this.#show(reply), this.#refuse);
  }

  /**
   * An action of the app's own, which cuts nothing short and changes the message line only with news.
   * @param {Action} action
   */
  update(action) {
    return this.#session.send(action).then((reply) => this.#show(reply, { keepMessage: true }), this.#refuse);
  }

  /**
   * @param {Asked} asked
   * @param {number} [cell]  the cell that it is asked from
   * @returns {Promise<boolean>} whether it was understood
   */
  ask(asked, cell = this.cursor.cell) {
    this.#interrupt();
    if (!this.opened && this.view) return this.#hold({ asked, cell }, this.view);
    return this.#session
      .ask(asked, cell, (action) => this.intercept(action))
      .then(({ answer, reply }) => {
        if (reply) return this.#show(reply);
        if (answer.action?.kind === "keys") showKeys(this.picture);
        this.messages.show(answer.say ?? "");
        redraw();
        this.messages.speak(answer.say);
        return true;
      }, this.#refuse);
  }

  /** Drop the latest of the input that waits for the board to open. */
  takeBack(count = 1) {
    this.early.takeBack(count);
    redraw();
    this.messages.speak(tellTakenBack(this));
    return true;
  }

  /**
   * @param {Input} input
   * @param {Reply["view"]} view
   */
  async #hold(input, view) {
    const kind = "action" in input && this.early.waiting.length ? input.action.kind : "";
    if (kind === "undo" && this.early.canUndoLast) return this.takeBack();
    // Reset drops the waiting taps, but must still reach the engine if moves were played before them.
    if (kind === "reset" && !view.picture.line?.code) return this.takeBack(this.early.waiting.length);
    if (kind === "reset") this.early.clear();
    const carriedOut = this.early.add(input, view);
    redraw();
    this.messages.speak(tellWait(this));
    return carriedOut;
  }

  /** @param {Input} input */
  #sendEarly = (input) =>
    "asked" in input
      ? this.ask(input.asked, input.cell)
      : this.sendPastScreen(/** @type {Action} */ (input.action));

  #interrupt() {
    this.touched = true;
    this.playback.finish();
    this.#session.interrupt();
  }

  /** @param {Reply | null} reply */
  #show(reply, { keepMessage = false } = {}) {
    if (!reply) return false;
    if (reply.view.picture.line?.code !== this.picture?.line?.code) this.cursor.stopPointing();
    // The openings on offer may have changed.
    if (this.cursor.opening && !keepMessage) this.cursor.stopPointing();
    this.view = reply.view;
    this.onState(reply.state);
    if (this.#left.aborted) return true;
    const { picture } = reply.view;
    this.cursor.keepWithin(picture.cells.length);
    if (reply.refused) this.messages.showRefusal(reply.say ?? "");
    else if (!keepMessage || reply.notice) this.messages.show(reply.notice ?? "");
    if (reply.motion) this.playback.start(this.drawing, picture, reply.motion);
    else redraw();
    this.onReply(reply);
    this.messages.speak(reply.say);
    return !reply.refused;
  }

  /** @param {unknown} error */
  #refuse = (error) => {
    this.messages.showRefusal(explain(error));
    redraw();
    this.messages.speak(this.messages.text);
    return false;
  };
}

// What the player does on a board that is painted but not yet open. It waits here in order, where it can be
// taken back, and is played only on the position that it was made on.

import { keepTabNote, readTabNote } from "../app/notes.js";

/** @import { Picture } from "../contract.js" */

/**
 * @typedef {{text: string} | {question: string, subject: string}} Asked
 * @typedef {{action: {kind: string, cell?: number}} | {asked: Asked, cell: number}} Input
 * @typedef {{picture: Picture, link?: string}} View  only a board with a link keeps its input over a reload
 */

/** @param {View} view */
const positionOf = ({ picture }) => JSON.stringify([picture.line, picture.mode?.index]);

/** @param {string} link */
const keyOf = (link) => `early-input ${link}`;

export class EarlyInput {
  /** @type {Input[]} */
  waiting = [];
  /** @type {Promise<unknown> | null} From the moment that the input is sent until all of it is answered. */
  landing = null;
  #position = "";
  /** @type {string | undefined} */
  #link;
  /** @type {WeakMap<Input, (carriedOut: boolean | Promise<boolean>) => void>} */
  #senders = new WeakMap();

  get cells() {
    return this.waiting.flatMap((input) =>
      "action" in input && input.action.kind === "press" ? [Number(input.action.cell)] : [],
    );
  }

  /** Whether Undo takes back the last waiting input. Otherwise it waits too, to undo a saved move. */
  get canUndoLast() {
    const last = this.waiting.at(-1);
    return !!last && !("action" in last && last.action.kind === "undo");
  }

  /**
   * Take up what was left waiting on this board before a reload, or before a visit to another screen.
   * @param {View} view
   */
  recall(view) {
    if (this.waiting.length || !view.link) return;
    this.#link = view.link;
    const { position = "", waiting = [] } = readTabNote(keyOf(view.link)) ?? {};
    [this.#position, this.waiting] = [position, waiting];
  }

  /**
   * @param {Input} input
   * @param {View} view
   * @returns {Promise<boolean>} whether it was carried out in the end
   */
  add(input, view) {
    if (this.#position !== positionOf(view)) this.clear();
    [this.#position, this.#link] = [positionOf(view), view.link];
    this.waiting.push(input);
    this.#keep();
    return new Promise((resolve) => this.#senders.set(input, resolve));
  }

  /** @param {number} count */
  takeBack(count) {
    this.waiting.splice(-count);
    this.#keep();
  }

  clear() {
    this.waiting = [];
    this.#keep();
  }

  /**
   * Sends the waiting input, once the board is open.
   * @param {View} view
   * @param {(input: Input) => Promise<boolean>} send
   * @returns {boolean} false if it was dropped, since the position is another one
   */
  land(view, send) {
    this.recall(view);
    const { waiting } = this;
    // The input is deleted from storage first, so that no reload can play it twice.
    this.clear();
    if (!waiting.length) return true;
    if (this.#position !== positionOf(view)) return false;
    const sent = waiting.map((input) => {
      const carriedOut = send(input);
      this.#senders.get(input)?.(carriedOut);
      return carriedOut;
    });
    this.landing = Promise.all(sent).then(() => {
      this.landing = null;
    });
    return true;
  }

  /** In the tab's own storage, since a second tab must not play it too. */
  #keep() {
    const kept = this.waiting.length ? { position: this.#position, waiting: this.waiting } : null;
    if (this.#link) keepTabNote(keyOf(this.#link), kept);
  }
}

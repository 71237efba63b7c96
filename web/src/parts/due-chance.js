// Looks through past games for second chances while a screen is open.

import { nothing } from "lit-html";
import { redraw } from "../app/redraw.js";
import { report } from "../app/warnings.js";
import { call } from "../engine/client.js";
import { IDLE } from "../engine/queue.js";
import { drawLinkRow } from "./day-panel.js";

export class DueChance {
  /** @type {import("../contract.js").PuzzleRow | undefined} */
  #due;
  #searching = false;
  #left;

  /** @param {AbortSignal} left  stops the search */
  constructor(left) {
    this.#left = left;
  }

  /** Searches one board at a time, in idle moments, until a chance is due or no board is left. */
  async search() {
    if (this.#searching) return;
    this.#searching = true;
    try {
      for (let search = false; !this.#left.aborted; search = true) {
        const view = await call("second_chances", { search }, { signal: this.#left, urgency: IDLE });
        this.#due = view.chances[0];
        if (this.#due || !view.searching) break;
      }
    } catch (error) {
      if (!this.#left.aborted) report(error);
    }
    this.#searching = false;
    redraw();
  }

  draw() {
    return this.#due ? drawLinkRow("#/train/next", this.#due.title, this.#due.text) : nothing;
  }
}

// A search as the player sees it: progress once it has taken a moment, and a way to stop it.

import { html, nothing } from "lit-html";
import { announce } from "../app/announce.js";
import { redraw } from "../app/redraw.js";
import { _ } from "../words.js";

/** @import { CallOptions } from "./client.js" */
/** @import { Steps } from "./queue.js" */

const SHOW_AFTER_MS = 300;

export class WatchedSearch {
  /** @type {AbortController | null} Stops the search that is on screen. */
  #shown = null;
  #quiet;

  /** @param {{quiet?: boolean}} [manner]  a search that the player did not ask for must not talk over a move */
  constructor({ quiet = false } = {}) {
    this.#quiet = quiet;
  }

  /**
   * The steps of a command, shown by `draw` while it searches.
   * @template Result
   * @param {(options: CallOptions) => Steps<Result>} start
   * @param {AbortSignal[]} stoppedBy
   * @returns {Steps<Result>}
   */
  async *watch(start, stoppedBy) {
    const stop = new AbortController();
    const ended = new AbortController();
    for (const signal of stoppedBy) {
      if (signal.aborted) stop.abort();
      signal.addEventListener("abort", () => stop.abort(), { signal: ended.signal });
    }
    let showAt = 0;
    const onProgress = () => {
      showAt ||= performance.now() + SHOW_AFTER_MS;
      if (this.#shown === stop || performance.now() < showAt) return;
      if (!this.#quiet) announce(_("Searching."));
      this.#shown = stop;
      redraw();
    };
    const hide = () => {
      if (this.#shown !== stop) return;
      this.#shown = null;
      redraw();
    };
    try {
      return yield* start({ signal: stop.signal, onProgress, onAsking: hide });
    } finally {
      ended.abort();
      hide();
    }
  }

  draw() {
    const stop = this.#shown;
    if (!stop) return nothing;
    const cancel = () => {
      stop.abort();
      announce(_("Search cancelled."));
    };
    return html`<div class="search">
      <span>${_("Finding the fewest moves…")}</span>
      <progress aria-label=${_("Searching")}></progress>
      <button class="pill" @click=${cancel}>${_("Cancel")}</button>
    </div>`;
  }
}

// A search as the player sees it: progress once it has taken a moment, and a way to stop it.

import { html, nothing } from "lit-html";
import { announce } from "../app/announce.js";
import { redraw } from "../app/redraw.js";
import { call } from "./client.js";

const SHOW_AFTER_MS = 300;
const REDRAW_EVERY_MS = 200;

export class WatchedSearch {
  /** @type {{stop: AbortController, positions: number} | null} */
  #shown = null;
  #quiet;

  /** @param {{quiet?: boolean}} [manner]  a search that the player did not ask for must not talk over a move */
  constructor({ quiet = false } = {}) {
    this.#quiet = quiet;
  }

  /**
   * As `call`, and shown by `draw` while it searches.
   * @param {string} command
   * @param {Record<string, unknown>} args
   * @param {{stoppedBy: AbortSignal[], reads?: string[]}} options
   */
  async call(command, args, { stoppedBy, reads }) {
    const search = { stop: new AbortController(), positions: 0 };
    const ended = new AbortController();
    for (const signal of stoppedBy) {
      if (signal.aborted) search.stop.abort();
      signal.addEventListener("abort", () => search.stop.abort(), { signal: ended.signal });
    }
    let drawAt = 0;
    /** @param {number} positions */
    const onProgress = (positions) => {
      drawAt ||= performance.now() + SHOW_AFTER_MS;
      if (performance.now() < drawAt) return;
      drawAt = performance.now() + REDRAW_EVERY_MS;
      search.positions = positions;
      if (!this.#shown && !this.#quiet) announce("Searching.");
      this.#shown = search;
      redraw();
    };
    try {
      return await call(command, args, { signal: search.stop.signal, onProgress, reads });
    } finally {
      ended.abort();
      if (this.#shown === search) {
        this.#shown = null;
        redraw();
      }
    }
  }

  draw() {
    const search = this.#shown;
    if (!search) return nothing;
    const cancel = () => {
      search.stop.abort();
      announce("Search cancelled.");
    };
    return html`<div class="search">
      <progress aria-label="Searching"></progress>
      <span>${search.positions.toLocaleString("en-GB")} positions</span>
      <button class="pill" @click=${cancel}>Cancel</button>
    </div>`;
  }
}

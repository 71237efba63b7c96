// The optional timer. It runs while a board is in play and in view; the engine keeps the total.

import { redraw } from "../../app/redraw.js";

/** @import { Steps } from "../../engine/queue.js" */

export class Stopwatch {
  /** @type {number | null} What the engine has counted; null while the timer is off. */
  #counted = null;
  #uncounted = 0;
  #running = false;
  #ticker = 0;
  #memory;

  /**
   * @param {AbortSignal} left
   * @param {import("../../types.js").Route["memory"]} memory  keeps the shown time over a reload, which comes too quickly for a save
   * @param {() => void} save  sends any action, which carries the uncounted seconds
   */
  constructor(left, memory, save) {
    this.#memory = memory;
    const pause = () => {
      this.#tickOrRest(left.aborted);
      if (this.#uncounted) save();
    };
    document.addEventListener("visibilitychange", pause, { signal: left });
    left.addEventListener("abort", pause);
  }

  /** As minutes and seconds; empty while the timer is off. */
  get text() {
    if (this.#counted === null) return "";
    const seconds = this.#counted + this.#uncounted;
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }

  /**
   * Carry out an action with the seconds since the last one. If it is refused, they wait for the next.
   * @template Reply
   * @param {(seconds: number) => Steps<Reply>} act
   * @returns {Steps<Reply>}
   */
  async *withElapsedSeconds(act) {
    const seconds = this.#uncounted;
    const reply = yield* act(seconds);
    this.#uncounted -= seconds;
    if (this.#counted !== null) this.#counted += seconds;
    return reply;
  }

  /** @param {import("../../contract.js").TableView} view */
  follow({ seconds, result, picture }) {
    const changed = seconds !== this.#counted;
    const shown = this.#memory.timer;
    if (this.#counted === null && seconds !== null && !result && shown && shown.code === picture.line?.code)
      this.#uncounted = Math.max(0, shown.seconds - seconds);
    this.#memory.timer = { code: picture.line?.code, seconds: (seconds ?? 0) + this.#uncounted };
    this.#counted = seconds;
    this.#running = seconds !== null && !result;
    this.#tickOrRest(false);
    if (changed) redraw();
  }

  /** @param {boolean} left */
  #tickOrRest(left) {
    if (this.#running && !document.hidden && !left) {
      // Ticks, not the clock: time asleep is no time played.
      this.#ticker ||= window.setInterval(() => {
        this.#uncounted++;
        this.#memory.timer.seconds++;
        redraw();
      }, 1000);
    } else {
      clearInterval(this.#ticker);
      this.#ticker = 0;
    }
  }
}

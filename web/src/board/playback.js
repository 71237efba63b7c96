// Plays a move out for the eye. The move is already made, stored and announced; this only lags behind it.

import { redraw, redrawAfter } from "../app/redraw.js";
import { settings } from "../engine/settings.js";
import { haptics } from "./haptics.js";
import { sounds } from "./sound.js";

/** @import { Motion, Picture } from "../contract.js" */
/** @import { Drawing } from "../types.js" */

const STEP_MS = { slow: 320, normal: 150, fast: 60, off: 0 };
/** A long chain hurries, so that none takes longer than this many ordinary steps. */
const LONGEST_STEPS = 16;
const ANSWER_MS = 150;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const stepMs = () => (reducedMotion.matches || !settings.speed ? 0 : STEP_MS[settings.speed]);

/** @type {NonNullable<Drawing["animateCell"]>} */
function pop(cell, _before, _after, ms) {
  cell.firstElementChild?.animate(
    { transform: ["scale(0.8)", "none"] },
    { duration: ms * 1.4, easing: "ease-out" },
  );
}

export class Playback {
  /**
   * The board partway through a chain, or null when the picture itself is shown.
   * @type {{values: string[], reached: Set<number>, steps: number} | null}
   */
  frame = null;
  /** How long the last move takes to play out. */
  durationMs = 0;
  #timer = 0;
  /** Asking for the running animations makes the browser compute every style, so it is skipped when there are none. */
  #mayBeAnimating = false;
  #boardId;

  /** @param {string} boardId */
  constructor(boardId) {
    this.#boardId = boardId;
  }

  /**
   * @param {Drawing} drawing
   * @param {Picture} picture  the board afterwards
   * @param {Motion} motion
   */
  start(drawing, picture, motion) {
    this.#stop();
    this.#mayBeAnimating = true;
    const { steps } = motion;
    const hurry = Math.min(1, LONGEST_STEPS / steps.length);
    const ms = stepMs() * hurry;
    this.durationMs = ms * (steps.length + 2);
    sounds.cells(
      steps.length ? steps.map(([cell]) => cell) : motion.cells,
      picture,
      ms || STEP_MS.fast * hurry,
    );
    haptics.move();
    const animateCell = drawing.animateCell ?? pop;
    if (ms && steps.length) return this.#step(animateCell, motion, 0, ms);
    redraw();
    if (!ms) return;
    const cells = this.#cells();
    if (drawing.animateMove) return drawing.animateMove(cells, motion, ms);
    picture.cells.forEach(({ value }, index) => {
      if (value !== motion.before[index]) animateCell(cells[index], motion.before[index], value, ms);
    });
  }

  /** A wave across the board from the cell played last, once that move has played out. */
  ripple() {
    const cells = this.#cells();
    const source = cells.find((cell) => cell.classList.contains("played"))?.getBoundingClientRect();
    if (!source || !stepMs()) return;
    this.#mayBeAnimating = true;
    for (const cell of cells) {
      const { x, y } = cell.getBoundingClientRect();
      const delay =
        this.durationMs + (Math.hypot(x - source.x, y - source.y) / source.width) * stepMs() * 0.45;
      cell.animate({ scale: [1, 1.12, 1] }, { delay, duration: stepMs() * 2.4, easing: "ease-in-out" });
    }
  }

  /** Jumps to the end of the animation. The reply to the interrupting input usually redraws, which saves a frame. */
  finish() {
    if (this.#stop()) redrawAfter(ANSWER_MS);
  }

  /**
   * @param {typeof pop} animateCell
   * @param {Motion} motion
   * @param {number} index
   * @param {number} ms
   */
  #step(animateCell, motion, index, ms) {
    const [cell, value] = motion.steps[index];
    const frame = this.frame ?? { values: [...motion.before], reached: new Set(), steps: 0 };
    const before = frame.values[cell];
    frame.values[cell] = value;
    frame.reached.add(cell);
    frame.steps = index + 1;
    const last = index === motion.steps.length - 1;
    this.frame = last ? null : frame;
    redraw();
    const element = this.#cells()[cell];
    if (element) animateCell(element, before, value, ms);
    if (!last) this.#timer = window.setTimeout(() => this.#step(animateCell, motion, index + 1, ms), ms);
  }

  /** Returns whether a chain was cut short. */
  #stop() {
    const playing = this.frame !== null;
    clearTimeout(this.#timer);
    sounds.stop();
    this.frame = null;
    if (!this.#mayBeAnimating) return playing;
    this.#mayBeAnimating = false;
    for (const animation of document.getElementById(this.#boardId)?.getAnimations({ subtree: true }) ?? []) {
      animation.finish();
    }
    return playing;
  }

  #cells() {
    return [...document.querySelectorAll(`#${this.#boardId} .cell`)];
  }
}

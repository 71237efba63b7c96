// A playable example, on a how-to page, in a guide or in a chapter of the Path.

import { html, nothing } from "lit-html";
import { announce } from "../app/announce.js";
import { redraw } from "../app/redraw.js";
import { drawAskOrType } from "../board/ask-or-type.js";
import { actionButton, drawAims, messageLine, switchButton } from "../board/controls.js";
import { drawBoard } from "../board/grid.js";
import { LiveBoard } from "../board/live-board.js";
import { drawWaitingInput } from "../board/waiting-line.js";
import { exchange } from "../engine/client.js";
import { _, joined } from "../words.js";
import { watchBeforeOpen } from "./built-examples.js";

/** @import { LessonReply, LessonView } from "../contract.js" */
/** @import { ArgumentsOf, Drawing, Example } from "../types.js" */

export class LiveExample {
  #example;
  /** @type {LiveBoard<LessonReply, ArgumentsOf<"lesson.act">["action"]>} */
  #board;
  #answerShown;

  /**
   * @param {Drawing} drawing
   * @param {Example} example
   * @param {AbortSignal} left
   */
  constructor(drawing, example, left) {
    this.#example = example;
    this.#answerShown = !example.task;
    this.#board = new LiveBoard(drawing, left, (state, action, options) =>
      exchange("lesson.act", { state, action }, options),
    );
    const resumeAtWatchedMove = watchBeforeOpen(this.#board, example);
    /** Settles when the board is drawn at its full size. */
    this.opening = this.#board.open((options) =>
      resumeAtWatchedMove(
        exchange("lesson.open", { game: drawing.id, board: example.board, example: example.code }, options),
      ),
    );
  }

  draw() {
    const board = this.#board;
    const { view } = board;
    const { task, caption } = this.#example;
    const words = html`<p class="caption">${_(caption)}</p>`;
    const play = this.#drawPlay(view);
    const shown = this.#answerShown;
    const answer = html`<div class="buttons">${this.#drawAnswerButton()} ${shown ? play : nothing}</div>
      ${shown ? words : nothing}`;
    // A screen reader that reads a page through skips a grid, so the board is also there in words.
    return html`<div class="example" data-focus-haven>
      ${task ? html`<p class="task">${_(task)}</p>` : nothing}
      <p class="visually-hidden">${view?.board_in_words}</p>
      ${drawBoard(board)}
      <div class="side">
        ${task ? nothing : [words, play]} ${view && this.#drawControls(view)}
        ${drawWaitingInput(board)}
        ${view?.warnings.length ? html`<p class="warning">${joined(...view.warnings)}</p>` : nothing}
        ${task ? answer : nothing}
        ${messageLine(board, view && html`<span><b>${view.standing}</b> ${view.trace}</span>`)}
        ${drawAskOrType(board, _("Move or question"), false)}
      </div>
    </div>`;
  }

  #drawAnswerButton() {
    const toggle = () => {
      this.#answerShown = !this.#answerShown;
      redraw();
      if (!this.#answerShown) return;
      document.querySelector(`#${this.#board.id} + .side .caption`)?.scrollIntoView({ block: "nearest" });
      announce(_(this.#example.caption));
    };
    return actionButton(toggle, { label: this.#answerShown ? _("Hide the answer") : _("Show the answer") });
  }

  /** @param {LessonView | null} view */
  #drawPlay(view) {
    const length = view?.example_length ?? 1;
    const label =
      length > 1
        ? _("Play move {number} of {total}", { number: (view?.example_played ?? 0) + 1, total: length })
        : _("Play example");
    return actionButton(() => this.#board.send({ kind: "example" }), {
      label,
      symbol: "play",
      primary: true,
    });
  }

  /** @param {LessonView} view */
  #drawControls({ aided, can_undo, can_redo, aims }) {
    const board = this.#board;
    /** @type {(kind: "undo" | "redo" | "reset") => () => unknown} */
    const send = (kind) => () => board.send({ kind });
    const history = [
      actionButton(send("undo"), { label: _("Undo"), symbol: "undo", unavailable: !can_undo }),
      actionButton(send("redo"), { label: _("Redo"), symbol: "redo", unavailable: !can_redo }),
    ];
    return html`${aims.length ? drawAims(board, { aims }) : nothing}
      <div class="buttons toolbar">
        ${aided ? history : nothing}
        ${actionButton(send("reset"), { label: aided ? _("Reset") : _("Start over"), symbol: "first" })}
        ${switchButton(board, false)}
      </div>`;
  }
}

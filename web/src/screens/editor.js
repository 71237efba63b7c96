import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { confirm } from "../app/dialog.js";
import { iconButton } from "../app/icons.js";
import { keepNote, readNote } from "../app/notes.js";
import { redraw } from "../app/redraw.js";
import { go, relink } from "../app/router.js";
import { drawAskOrType } from "../board/ask-or-type.js";
import { actionButton, messageLine } from "../board/controls.js";
import { drawBoard } from "../board/grid.js";
import { LiveBoard } from "../board/live-board.js";
import { exchange } from "../engine/client.js";
import { inputSettled } from "../engine/queue.js";
import { fieldValue, onSubmit } from "../parts/forms.js";
import { drawFailure, drawHeader } from "../parts/header.js";
import { shownAndSpoken } from "../parts/scores.js";
import { share } from "../parts/share.js";
import { _, inSeries } from "../words.js";

/** @import { EditorReply, EditorView } from "../contract.js" */
/** @import { ArgumentsOf, Drawing, Route, Screen } from "../types.js" */

/** @typedef {LiveBoard<EditorReply, ArgumentsOf<"editor.act">["action"]>} EditorBoard */

const startBlankQuestion = () => ({
  title: _("Start blank?"),
  text: _("This clears the board and its text."),
  yes: _("Start blank"),
  no: _("Keep editing"),
});

/**
 * The link to the editor with the player's last drawing, or else blank.
 * @param {string} game
 */
export const lastDrawingLink = (game) => readNote(`draft-${game}`) ?? `#/${game}/edit`;

/** Text that the player has typed or pasted, which stays in the box until it is used or cleared. */
class TypedText {
  #memory;

  /** @param {Route["memory"]} memory */
  constructor(memory) {
    this.#memory = memory;
    /** @type {string | null} */
    this.text = memory.typed ?? null;
    /** Whether it is newer than the board, and so is what the player means. */
    this.isMeant = !!this.text?.trim();
  }

  /** @param {string | null} text */
  set(text) {
    this.text = this.#memory.typed = text;
    this.isMeant = !!text?.trim();
  }

  /**
   * Makes the typed text the editor's board. Resolves with whether the text could be read.
   * @param {EditorBoard} board
   */
  async use(board) {
    const text = this.text ?? board.view?.text ?? "";
    const accepted = await board.sendPastScreen({ kind: "type", text });
    if (accepted && this.text === text) this.set(null);
    redraw();
    bringIntoSight();
    return accepted;
  }
}

/** On a small phone, the answer or the refusal is below the edge of the window. */
const bringIntoSight = () => document.querySelector(".editor-news")?.scrollIntoView({ block: "nearest" });

/**
 * @param {Route} route
 * @param {Drawing} drawing
 * @returns {Screen}
 */
export function editorScreen({ query, left, memory }, drawing) {
  /** @type {EditorBoard} */
  const board = new LiveBoard(drawing, left, (state, action, options) =>
    exchange("editor.act", { state, action }, options),
  );
  const typed = new TypedText(memory);
  // The address follows the draft, so that Back and reload return to it.
  board.onReply = ({ view }) => {
    if (view.edit_link !== location.hash) relink(view.edit_link);
    if (board.touched) keepNote(`draft-${drawing.id}`, view.edit_link);
  };
  board.intercept = (action) => {
    if (action.kind !== "press" || !typed.isMeant) return false;
    // The press was aimed at the old board, so it only puts the text to use. Text that is refused stays in the box.
    typed.isMeant = false;
    typed.use(board);
    return true;
  };
  const args = { game: drawing.id, board: query.get("board"), draft: query.get("draft") };
  board.open((options) => exchange("editor.open", args, options));

  function draw() {
    const { view, failure } = board;
    if (failure) return drawFailure(_("Board editor"), failure);
    return html`<div class="stage" data-focus-haven>
      ${drawHeader({ title: _("Board editor"), subtitle: drawing.name, back: "#/practice" })}
      <div class="tally">${view && drawTally(board, view)}</div>
      <h2 class="visually-hidden">${_("Board")}</h2>
      ${drawBoard(board)}
      <div class="side">${view && drawSide(board, view, typed)}</div>
    </div>`;
  }

  return { title: () => inSeries([_("Board editor"), drawing.name]), draw };
}

/**
 * @param {EditorBoard} board
 * @param {EditorView} view
 */
function drawTally(board, { size_name }) {
  /** @type {(label: string, symbol: string, step: -1 | 1) => unknown} */
  const resizer = (label, symbol, step) =>
    iconButton(label, symbol, () => board.send({ kind: "resize", step }));
  return html`<p class="small">${_("Choose a brush, then press the board.")}</p>
    ${size_name && html`<div class="steppers">${resizer(_("Smaller board"), "minus", -1)}<b>${size_name}</b>${resizer(_("Larger board"), "plus", 1)}</div>`}`;
}

/**
 * @param {EditorBoard} board
 * @param {EditorView} view
 * @param {TypedText} typed
 */
function drawSide(board, view, typed) {
  const { drawing } = board;
  const solve = () => board.send({ kind: "solve" }).then(bringIntoSight);
  /** @param {(ready: {place: NonNullable<EditorView["place"]>, link: string}) => unknown} use */
  const withBoard = (use) => async () => {
    if (typed.isMeant && !(await typed.use(board))) return;
    await inputSettled();
    const { place, link } = board.view ?? view;
    // Solving a draft that is no board yet is refused, with the reason.
    if (place && link) use({ place, link });
    else solve();
  };
  const startBlank = async () => {
    if ((!view.is_blank || typed.text) && !(await confirm(startBlankQuestion()))) return;
    typed.set(null);
    board.send({ kind: "blank" });
  };
  return html`<fieldset class="brushes">
      <legend class="visually-hidden">${_("Brush")}</legend>
      ${view.brushes.map(
        ({ name, sample, part }, index) => html`<label>
          <input type="radio" name="brush" .checked=${index === view.brush}
            @change=${() => board.send({ kind: "brush", index })}>
          <span class="sample" data-part=${part}>${(drawing.sample ?? drawing.cell)(sample)}</span><span>${name}</span>
        </label>`,
      )}
    </fieldset>
    <div class="buttons toolbar">
      ${actionButton(() => board.send({ kind: "undo" }), { label: _("Undo"), symbol: "undo", unavailable: !view.can_undo })}
      ${actionButton(() => board.send({ kind: "redo" }), { label: _("Redo"), symbol: "redo", unavailable: !view.can_redo })}
      ${actionButton(withBoard(solve), { label: _("Solve"), symbol: "hint", primary: true })}
      ${actionButton(
        withBoard(({ link }) => go(link)),
        { label: _("Play"), symbol: "play" },
      )}
      ${actionButton(
        withBoard(({ place }) => share(place)),
        { label: _("Share"), symbol: "forward" },
      )}
    </div>
    <div class="editor-news">
      ${messageLine(board, view.problem)} ${view.answers && !board.messages.isRefusal ? drawAnswers(drawing, view.answers) : nothing}
    </div>
    <form class="inline-form" @submit=${onSubmit(() => typed.use(board))}>
      <label>${_("Board as text")}
        <textarea rows="2" autocapitalize="off" spellcheck="false" aria-describedby="text-key"
          .value=${live(typed.text ?? view.text)} @input=${(/** @type {Event} */ event) => typed.set(fieldValue(event))}></textarea>
      </label>
      <button class="button">${_("Use text")}</button>
    </form>
    <p class="small" id="text-key">${view.text_key}</p>
    <button class="button" @click=${startBlank}>${_("Start blank")}</button>
    ${drawAskOrType(board, _("Board or question"))}`;
}

/**
 * @param {Drawing} drawing
 * @param {NonNullable<EditorView["answers"]>} answers
 */
function drawAnswers(drawing, answers) {
  return html`<ul class="answers">
    ${answers.map(
      ({ goal, name, text, link }) => html`<li>
        <span class="goal">${drawing.goalIcon?.(goal)}${text}</span>
        ${link && html`<a class="text-button" href=${link}>${shownAndSpoken(_("Show"), name ? _("Show {goal} solution", { goal: name }) : _("Show solution"))}</a>`}
      </li>`,
    )}
  </ul>`;
}

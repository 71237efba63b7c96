// A box and buttons that do all that the keys do, for braille displays, voice control and touch screen readers.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { redraw } from "../app/redraw.js";
import { onSubmit } from "../parts/forms.js";
import { _ } from "../words.js";
import { showKeys } from "./key-list.js";
import { drawSymbols } from "./symbols.js";

/** @import { Picture } from "../contract.js" */
/** @import { AnyBoard } from "./live-board.js" */

/** @type {WeakSet<object>} The buttons are drawn only while open, which keeps them out of every move's redraw. */
const expanded = new WeakSet();

// Escape returns to the board from anywhere in this part. While Orca reads text, only its caret is there.
document.addEventListener("keydown", ({ key, isComposing, target }) => {
  if (key !== "Escape" || isComposing) return;
  const place = target === document.body ? getSelection()?.anchorNode?.parentElement : target;
  const id = place instanceof Element && place.closest(".ask")?.getAttribute("data-board");
  if (id) /** @type {HTMLElement} */ (document.querySelector(`#${id} .cell[tabindex="0"]`)).focus();
});

/**
 * The box is always there for a screen reader's jump keys, and comes into sight when it is opened or focused.
 * @param {AnyBoard} board
 * @param {string} [label]  what the box takes
 * @param {boolean} [hasHeading]  false on a page of several boards, whose headings would all be alike
 */
export function drawAskOrType(board, label = _("Move or question"), hasHeading = true) {
  const { picture } = board;
  if (!picture) return nothing;
  const isOpen = expanded.has(board);
  /** @param {Event & {currentTarget: Element}} event */
  const toggle = ({ currentTarget }) => {
    if (!expanded.delete(board)) expanded.add(board);
    redraw();
    // On a phone it opens below the edge of the window.
    if (!isOpen) currentTarget.nextElementSibling?.scrollIntoView({ block: "nearest" });
  };
  const submit = onSubmit(async ({ text }, form) => {
    const box = /** @type {HTMLInputElement} */ (form.elements.namedItem("text"));
    box.value = "";
    if ((await board.ask({ text })) || box.value) return;
    // Refused text comes back selected: it can be corrected, and anything typed replaces it.
    box.value = text;
    box.select();
  });
  // The label stands beside the box: around it, Orca's jump key would find the box out of order after a dialog.
  return html`<div class="ask ${isOpen ? "open" : ""}" data-board=${board.id}>
    ${hasHeading ? html`<h2 class="visually-hidden">${_("Typing and questions")}</h2>` : nothing}
    <button class="text-button quiet" aria-expanded=${isOpen} @click=${toggle}>${_("Ask or type")}</button>
    <form class="inline-form" @submit=${submit}>
      <div class="box">
        <label for="${board.id}-text">${label}</label>
        <input id="${board.id}-text" name="text" autocomplete="off" autocapitalize="off" spellcheck="false"
          enterkeyhint="go">
      </div>
      <button class="button">${_("Go")}</button>
    </form>
    ${isOpen ? drawQuestions(board, picture) : nothing}
    ${drawSymbols(board, hasHeading)}
  </div>`;
}

/**
 * @param {AnyBoard} board
 * @param {Picture} picture
 */
function drawQuestions(board, picture) {
  // The line under the board may have scrolled out of sight by now.
  return html`<p class="answer" aria-hidden="true">${board.messages.text}</p>
    ${picture.rows && drawCellChoice(board, picture.rows, picture.columns)}
    <div class="pills">
      ${picture.questions.map(
        ({ id, subject, name }) =>
          html`<button class="pill" @click=${() => board.ask({ question: id, subject })}>${name}</button>`,
      )}
      <button class="pill" @click=${() => showKeys(picture)}>${_("Keys")}</button>
    </div>`;
}

/**
 * Lets the player choose the cell that the buttons ask about, as a touch screen reader does not move the focus.
 * These are radio buttons, because Orca would leave the board for a select each time that its value changed.
 * @param {AnyBoard} board
 * @param {string[]} rows
 * @param {number} columns
 */
function drawCellChoice(board, rows, columns) {
  /** @type {(axis: string, legend: string, names: string[], stride: number) => unknown} */
  const choice = (axis, legend, names, stride) => {
    const chosen = Math.floor(board.cursor.cell / stride) % names.length;
    /** @param {number} index */
    const choose = (index) => {
      board.cursor.cell += (index - chosen) * stride;
      redraw();
    };
    return html`<fieldset class="choice">
      <legend>${legend}</legend>
      ${names.map(
        (name, index) => html`<label>
          <input type="radio" name="${board.id}-${axis}" .checked=${live(index === chosen)} @change=${() => choose(index)}>
          ${name}
        </label>`,
      )}
    </fieldset>`;
  };
  const numbers = Array.from({ length: columns }, (_unused, index) => `${index + 1}`);
  return html`${choice("row", _("Ask from row"), rows, columns)}${choice("column", _("Ask from column"), numbers, 1)}`;
}

// Every key's work without keys: for braille displays, voice control and touch screen readers.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { redraw } from "../app/redraw.js";
import { onSubmit } from "../parts/forms.js";
import { QUESTIONS, showKeys } from "./keys.js";

/** @import { LiveBoard } from "./live-board.js" */

/** @type {WeakSet<object>} Contents are drawn only while open, which keeps them out of every move's redraw. */
const expanded = new WeakSet();

/**
 * @param {LiveBoard<any>} board
 * @param {string} [label]  what the box takes
 */
export function drawAskOrType(board, label = "Move or question") {
  if (!board.view) return nothing;
  /** @param {Event} event */
  const toggle = (event) => {
    const details = /** @type {HTMLDetailsElement} */ (event.target);
    if (details.open) expanded.add(board);
    else expanded.delete(board);
    redraw();
    // On a phone it opens below the edge of the window.
    details.querySelector("form")?.scrollIntoView({ block: "nearest" });
  };
  return html`<details class="ask" @toggle=${toggle}>
    <summary>Ask or type</summary>
    ${expanded.has(board) ? contents(board, board.view.picture, label) : nothing}
  </details>`;
}

/**
 * @param {LiveBoard<any>} board
 * @param {import("../types.js").Picture} picture
 * @param {string} label
 */
function contents(board, picture, label) {
  const submit = onSubmit(async ({ text }, form) => {
    const box = /** @type {HTMLInputElement} */ (form.elements.namedItem("text"));
    box.value = "";
    // Refused text comes back to be mended, unless more has been typed since.
    if (!(await board.ask(text))) box.value ||= text;
  });
  /** @type {(question: string, name: string) => unknown} */
  const button = (question, name) =>
    html`<button class="pill" @click=${() => board.ask(question)}>${name}</button>`;
  const questions = QUESTIONS.filter(({ question, needsAxes }) =>
    needsAxes ? picture.rows : question === "board" || question in picture.answers,
  );
  return html`<form class="inline-form" @submit=${submit}>
      <label>${label}
        <input name="text" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go">
      </label>
      <button class="button">Go</button>
    </form>
    <p class="answer">${board.answer}</p>
    ${picture.rows && drawOrigin(board, picture.rows, picture.columns)}
    <div class="pills">
      ${questions.map(({ question, name }) => button(question, name))}
      ${picture.kinds.map((kind) => button(`where ${kind}`, `Where is ${kind}`))}
      <button class="pill" @click=${showKeys}>Keys</button>
    </div>`;
}

/**
 * Which cell the buttons ask about, as a touch screen reader's cursor does not move the focus. Radio buttons,
 * because Orca would leave the board for a select each time that it followed the cursor.
 * @param {LiveBoard<any>} board
 * @param {string[]} rows
 * @param {number} columns
 */
function drawOrigin(board, rows, columns) {
  /** @type {(axis: string, names: string[], stride: number) => unknown} */
  const choice = (axis, names, stride) => {
    const chosen = Math.floor(board.cursor / stride) % names.length;
    /** @param {number} index */
    const choose = (index) => {
      board.cursor += (index - chosen) * stride;
      redraw();
    };
    return html`<fieldset class="choice">
      <legend>Ask from ${axis}</legend>
      ${names.map(
        (name, index) => html`<label>
          <input type="radio" name="${board.id}-${axis}" .checked=${live(index === chosen)} @change=${() => choose(index)}>
          ${name}
        </label>`,
      )}
    </fieldset>`;
  };
  const numbers = Array.from({ length: columns }, (_, index) => `${index + 1}`);
  return html`${choice("row", rows, columns)}${choice("column", numbers, 1)}`;
}

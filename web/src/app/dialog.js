// Native modal dialogs, which hold the focus, close on Escape and Android's Back, and give the focus back.

import { html, render } from "lit-html";
import { icon } from "../parts/icons.js";
import { focusNear, paintWith } from "./redraw.js";

/** @type {Set<() => void>} */
const closers = new Set();
let opened = 0;

export const dialogIsOpen = () => closers.size > 0;

export function closeDialogs() {
  for (const close of closers) close();
}

/**
 * @param {object} options
 * @param {unknown} options.title
 * @param {(close: () => void) => unknown} options.draw  an element with `data-lead` is read out on opening
 * @param {string} [options.className]
 * @param {() => void} [options.onClose]
 * @param {() => boolean} [options.onClickOutside]  true keeps it open
 */
export function openDialog({ title, draw, className = "", onClose, onClickOutside }) {
  const dialog = Object.assign(document.createElement("dialog"), { className });
  const id = `dialog-${++opened}`;
  const paint = () =>
    render(
      html`<div class="sheet">
        <h2 id=${id} tabindex="-1">${title}</h2>
        ${draw(close)}
        <button class="icon-button close" aria-label="Close" @click=${close}>${icon("close")}</button>
      </div>`,
      dialog,
    );
  const stopPainting = paintWith(paint);

  function close() {
    if (!closers.delete(close)) return;
    stopPainting();
    dialog.close();
    dialog.remove();
    if (document.activeElement === document.body) focusNear(document);
    onClose?.();
  }

  closers.add(close);
  dialog.setAttribute("aria-labelledby", id);
  dialog.addEventListener("close", close);
  // On the press, not the click: a selection dragged out of a text box must not close it.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => {
    if (pressedOutside && event.target === dialog && !onClickOutside?.()) close();
  });
  paint();
  // The focus starts on the title unless a field asks for it, so that one Enter too many presses nothing.
  if (!dialog.querySelector("[autofocus]")) dialog.querySelector("h2")?.setAttribute("autofocus", "");
  const lead = dialog.querySelector("[data-lead]");
  if (lead) {
    lead.id = `${id}-lead`;
    dialog.setAttribute("aria-describedby", lead.id);
  }
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Ask before giving help.
 * @param {string} question
 * @returns {Promise<boolean>}
 */
export function askConsent(question) {
  return new Promise((resolve) => {
    let agreed = false;
    openDialog({
      title: "Take help?",
      onClose: () => resolve(agreed),
      draw: (close) => {
        const agree = () => {
          agreed = true;
          close();
        };
        return html`<p data-lead>${question}</p>
          <div class="buttons">
            <button class="button" @click=${close}>No, thanks</button>
            <button class="button primary" @click=${agree}>Take help</button>
          </div>`;
      },
    });
  });
}

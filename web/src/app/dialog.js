// Native modal dialogs, which hold the focus, close on Escape and Android's Back, and give the focus back.

import { html, render } from "lit-html";
import { _ } from "../words.js";
import { clearAnnouncement, speakThrough } from "./announce.js";
import { landmarkIn, moveFocus, onFocusArrived, settleFocus, topLayer } from "./focus.js";
import { icon } from "./icons.js";
import { paintWith, redraw } from "./redraw.js";

/** @type {Set<() => void>} */
const closers = new Set();
let opened = 0;
let lastClaim = 0;

export const dialogIsOpen = () => closers.size > 0;

export function closeDialogs() {
  lastClaim++;
  for (const close of closers) close();
}

/**
 * For a dialog that waits for the engine before it opens.
 * @returns {() => boolean} false once the player has asked for another such dialog, or has left the screen
 */
export function claimNextDialog() {
  const claim = ++lastClaim;
  return () => claim === lastClaim;
}

/**
 * @param {object} options
 * @param {string | (() => unknown)} options.title
 * @param {(close: () => void) => unknown} options.draw  an element with `data-lead` is read out on opening
 * @param {string} [options.className]
 * @param {() => void} [options.onClose]
 * @param {() => boolean} [options.onClickOutside]  true keeps it open
 */
export function openDialog({ title, draw, className = "", onClose, onClickOutside }) {
  const dialog = Object.assign(document.createElement("dialog"), { className });
  const opener = settleFocus();
  // A dialog beneath would have its lead read again on being uncovered.
  for (const voice of document.querySelectorAll("[data-voice]")) voice.textContent = "";
  const id = `dialog-${++opened}`;
  const paint = () =>
    render(
      html`<div class="sheet">
        <h2 tabindex="-1"><span id=${id}>${typeof title === "string" ? title : title()}</span></h2>
        ${draw(close)}
        <button class="icon-button close" aria-label=${_("Close")} @click=${close}>${icon("close")}</button>
        <p class="visually-hidden" aria-live="polite" data-voice></p>
      </div>`,
      dialog,
    );
  const stopPainting = paintWith(paint);

  function close() {
    if (!closers.delete(close)) return;
    stopPainting();
    dialog.close();
    dialog.remove();
    clearAnnouncement();
    moveFocus(() => (opener?.isConnected ? opener : landmarkIn(topLayer())));
    // Redraw at once. Orca may now pick any element, and ignores the next focus if a later redraw replaces it.
    redraw();
    onClose?.();
  }

  closers.add(close);
  dialog.setAttribute("aria-labelledby", id);
  // `close` comes a task after Escape, and meanwhile a screen reader would be told of the opener's focus.
  for (const type of ["cancel", "close"]) dialog.addEventListener(type, close);
  // On the press, not the click: a selection dragged out of a text box must not close it.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => {
    if (pressedOutside && event.target === dialog && !onClickOutside?.()) close();
  });
  paint();
  document.body.append(dialog);
  dialog.showModal();
  if (!dialog.querySelector("[autofocus]")) introduce(dialog);
  redraw();
  return dialog;
}

/**
 * The focus starts on the title, so that one Enter too many presses nothing. The lead follows through a live
 * region, because Orca reads a dialog's description only now and then.
 * @param {HTMLDialogElement} dialog
 */
function introduce(dialog) {
  moveFocus(() => dialog.querySelector("h2"));
  const speakLead = () => {
    const [lead, voice] = ["[data-lead]", "[data-voice]"].map((part) => dialog.querySelector(part));
    if (dialog.open && lead && voice) speakThrough(voice, lead.textContent.trim());
  };
  onFocusArrived(speakLead, { once: true });
}

/**
 * Ask before something that cannot be taken back.
 * @param {import("../contract.js").Confirmation} question
 * @returns {Promise<boolean>}
 */
export function confirm({ title, text, yes, no }) {
  return new Promise((resolve) => {
    let agreed = false;
    openDialog({
      title,
      onClose: () => resolve(agreed),
      draw: (close) => {
        const agree = () => {
          agreed = true;
          close();
        };
        return html`<p data-lead>${text}</p>
          <div class="buttons">
            <button class="button" @click=${close}>${no}</button>
            <button class="button primary" @click=${agree}>${yes}</button>
          </div>`;
      },
    });
  });
}

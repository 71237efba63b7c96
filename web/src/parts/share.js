// Sending a day, a score or a board: the system's sheet where there is one, else the clipboard.

import { html, nothing } from "lit-html";
import { claimNextDialog, openDialog } from "../app/dialog.js";
import { keepNote, readNote } from "../app/notes.js";
import { redraw } from "../app/redraw.js";
import { explain, report } from "../app/warnings.js";
import { call } from "../engine/client.js";
import { changeSettings, settings } from "../engine/settings.js";
import { offline } from "../platform/offline.js";
import { python } from "../platform/python.js";
import { SITE_URL } from "../platform/release.js";
import { _, N_ } from "../words.js";
import { drawSwitch, Feedback, fieldValue, onSubmit } from "./forms.js";

/** @import { Message, PlaceFields } from "../contract.js" */

/** @typedef {{proof: boolean, words?: boolean}} Choices  without `words` where the message has no symbols */

const WORDS_NOTE = "share-in-words";
const COPIED = N_("Copied. Paste it to a friend.");
const PREVIEW = N_("This is what your friend will see.");

/**
 * @param {string} text
 * @returns {Promise<boolean>} whether the browser allowed it
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} text */
const copyAndTell = async (text) =>
  (await copy(text)) ? _(COPIED) : _("Copying is blocked here. Select the message and copy it.");

/** @param {PlaceFields} place */
export const share = (place) =>
  openShare(_("Share"), { proof: true }, ({ proof }) => call("share", { place, site: SITE_URL, proof }));

/** @param {string} day */
export function shareDay(day) {
  return openShare(_("Share your day"), { proof: false, words: readNote(WORDS_NOTE) !== null }, (choices) =>
    call("share.day", { day, site: SITE_URL, ...choices }),
  );
}

/**
 * @param {string} title
 * @param {Choices} choices
 * @param {(choices: Choices) => Promise<Message>} compose
 */
async function openShare(title, choices, compose) {
  if (python.phase !== "ready" && offline.phase === "downloading") {
    openDialog({
      title,
      draw: () => html`<p data-lead>${_("Sharing will work once the game has downloaded.")}</p>`,
    });
    return;
  }
  const isStillWanted = claimNextDialog();
  const first = await compose(choices).catch(report);
  if (!first || !isStillWanted()) return;
  let message = first;
  const feedback = new Feedback();
  const hasSheet = "share" in navigator;
  const signs = () => choices.proof && message.has_scores;
  // A card with a proof is not copied at once, so that the player can add a name first.
  const waits = hasSheet || (signs() && !settings.name);
  // WebKit refuses a copy that comes after a wait, and still allows the Copy button's.
  const lead = !waits && (await copy(message.text)) ? COPIED : PREVIEW;
  let changed = false;
  let name = settings.name ?? "";
  /** Resolves once the message follows the latest choice, with whether it could. */
  let composed = Promise.resolve(true);

  async function recompose() {
    try {
      if (signs() && name !== settings.name) await changeSettings({ name });
      message = await compose(choices);
      feedback.say("");
      return true;
    } catch (error) {
      feedback.say(explain(error), true);
      return false;
    }
  }

  function follow() {
    changed = true;
    composed = composed.then(recompose);
    redraw();
  }

  /** @type {(choice: keyof Choices, label: string, note: string) => unknown} */
  const drawChoice = (choice, label, note) =>
    drawSwitch({ id: `share-${choice}`, label, note, on: choices[choice] }, (on) => {
      choices[choice] = on;
      if (choice === "words") keepNote(WORDS_NOTE, on ? "yes" : undefined);
      follow();
    });

  /** @param {Event} event */
  const rename = (event) => {
    name = fieldValue(event);
    follow();
  };

  const copyMessage = async () => (await composed) && feedback.say(await copyAndTell(message.text));

  /** @param {() => void} close */
  async function send(close) {
    if (!(await composed)) return;
    try {
      await navigator.share({ text: message.text });
      close();
    } catch (error) {
      const dismissed = error instanceof DOMException && error.name === "AbortError";
      if (!dismissed) copyMessage();
    }
  }

  openDialog({
    title,
    className: "share-dialog",
    draw: (close) => html`<p data-lead>${_(changed ? PREVIEW : lead)}</p>
      <textarea class="share-card" aria-label=${_("Message")} readonly rows=${message.text.split("\n").length + 1}
        .value=${message.text}></textarea>
      <form class="stacked-form" @submit=${onSubmit(() => (hasSheet ? send(close) : copyMessage()))}>
        ${choices.words === undefined ? nothing : drawChoice("words", _("Words in place of symbols"), _("A star is perfect, a tick is solved, and +2 is two over optimal."))}
        ${message.has_scores ? drawChoice("proof", _("Add proof"), _("Friends can check it. No move is shown.")) : nothing}
        ${
          signs()
            ? html`<label>${_("Your name, so that friends know who sent it")}
                <input name="name" autocomplete="nickname" value=${name || nothing} @input=${rename}>
              </label>`
            : nothing
        }
        ${feedback.draw()}
        <div class="buttons">
          ${hasSheet ? html`<button type="button" class="button" @click=${copyMessage}>${_("Copy")}</button>` : nothing}
          <button class="button primary">${hasSheet ? _("Share") : _("Copy")}</button>
        </div>
      </form>`,
  });
}

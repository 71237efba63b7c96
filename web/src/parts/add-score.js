// "Add a friend's score": takes a link, a token, a whole message or a bare code.

import { html, nothing } from "lit-html";
import { announce } from "../app/announce.js";
import { openDialog } from "../app/dialog.js";
import { icon } from "../app/icons.js";
import { currentScreen, go } from "../app/router.js";
import { call } from "../engine/client.js";
import { install } from "../platform/install.js";
import { _ } from "../words.js";
import { Feedback, onSubmit } from "./forms.js";
import { copy } from "./share.js";

/** @import { PlaceFields, Receipt } from "../contract.js" */

/** @type {Receipt | null} */
let latest = null;

/** What was just received, for the screen that it opens to tell once. */
export function takeReceipt() {
  const taken = latest;
  latest = null;
  return taken;
}

/** @param {Receipt} receipt  for the next screen to take */
export function passOn(receipt) {
  latest = receipt;
}

/**
 * On iOS a link opens in Safari, whose data is apart from the installed app's.
 * @param {string} token
 * @param {(news: string) => void} tell
 */
export function drawCopyForApp(token, tell) {
  if (!install.ios || install.installed) return nothing;
  const copyToken = async () =>
    tell(
      (await copy(token))
        ? _("Copied. In the installed app, choose Add a friend’s score and paste it.")
        : _(
            "Copying is blocked here. Copy your friend’s message instead, and paste it into the installed app.",
          ),
    );
  return html`<div class="offer">
    <p>${_("The installed app keeps its own scores.")}</p>
    <button class="pill" @click=${copyToken}>${_("Copy score for the app")}</button>
  </div>`;
}

/** @param {PlaceFields | null} place  the open board */
export function openAddScore(place) {
  const feedback = new Feedback();
  const submit = onSubmit(({ text, name }, form) =>
    feedback.attempt(async () => {
      const received = await call("receive", { text, name, place });
      if (!form.isConnected) {
        // The player closed the dialog while the engine started, and must not be taken off their screen.
        announce(received.say);
        currentScreen().returned?.();
        return "";
      }
      passOn(received);
      const { game, board, date } = received.place;
      const here = !received.day && game === place?.game && board === place?.board && date === place?.date;
      go(here ? location.hash : received.link);
      return "";
    }),
  );
  openDialog({
    title: _("Add a friend’s score"),
    draw: () => html`<form class="stacked-form" @submit=${submit}>
      <label>${_("Their message, link or code")}
        <textarea name="text" rows="3" autofocus autocapitalize="off" spellcheck="false"></textarea>
      </label>
      <label>${_("Their name, if the message has none")}<input name="name" autocomplete="off"></label>
      ${feedback.draw()}
      <button class="button primary">${_("Add score")}</button>
    </form>`,
  });
}

/** @param {PlaceFields | null} place */
export function addScoreButton(place) {
  return html`<button class="text-button" @click=${() => openAddScore(place)}>
    ${icon("plus")}${_("Add a friend’s score")}
  </button>`;
}

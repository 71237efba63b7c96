// A newcomer's way out of a game's first levels.

import { html } from "lit-html";
import { report } from "../../app/warnings.js";
import { call } from "../../engine/client.js";
import { _ } from "../../words.js";

/** @import { TableView } from "../../contract.js" */

/**
 * The engine is told, so that Today's card stops leading to these levels.
 * @param {TableView} view
 */
export function drawSkip({ skip, place }) {
  if (!skip) return null;
  const remember = () => call("introduce", { game: place.game }).catch(report);
  return html`<p class="skip">
    <span>${skip.text}</span>
    <a class="pill" href=${skip.link} aria-label=${_("Skip to today’s board")} @click=${remember}>${_("Skip")}</a>
  </p>`;
}

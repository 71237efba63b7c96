// Scores as tables. Every dash and star has a word behind it.

import { html, nothing } from "lit-html";
import { icon } from "../app/icons.js";
import { _, pgettext } from "../words.js";

/** @import { ScoreView, TableView } from "../contract.js" */
/** @import { Drawing } from "../types.js" */

/**
 * Something short for the eye, and its whole meaning for a screen reader.
 * @param {unknown} shown
 * @param {string} spoken
 */
export const shownAndSpoken = (shown, spoken) =>
  html`<span aria-hidden="true">${shown}</span><span class="visually-hidden">${spoken}</span>`;

/** @param {string} meaning */
export const dash = (meaning) => shownAndSpoken("–", meaning);

/** @param {ScoreView | null} score */
export function drawScore(score) {
  if (!score) return dash(pgettext("no score", "none"));
  const star = html`${icon("star")}<span class="visually-hidden">${_("perfect")}</span>`;
  return html`<b>${score.moves}</b> ${score.perfect ? star : nothing}${marks(score)}`;
}

/** @param {ScoreView} score */
function marks({ assisted, hard }) {
  return html`${assisted ? html` <small>${_("with help")}</small>` : nothing}${hard ? html` <small>${_("hard mode")}</small>` : nothing}`;
}

/**
 * @param {Drawing} drawing
 * @param {TableView} view
 */
export function drawScoreTable(drawing, { scores }) {
  const named = scores.some((row) => row.name);
  return html`<table class="scores">
    <thead>
      <tr>
        ${named ? html`<th scope="col"><span class="visually-hidden">${_("Goal")}</span></th>` : nothing}
        <th scope="col">${_("You")}</th><th scope="col">${_("Top")}</th><th scope="col">${_("Optimal")}</th>
      </tr>
    </thead>
    <tbody>
      ${scores.map(
        ({ goal, name, you, top, optimal, unreachable }) => html`<tr>
          ${name && html`<th scope="row"><span class="goal">${drawing.goalIcon?.(goal)}${name}</span></th>`}
          <td>${drawScore(you)}</td>
          <td>
            ${
              top
                ? html`<b>${top.moves}</b> <small><bdi>${top.holder}</bdi></small>${top.assisted ? html` <small>${_("with help")}</small>` : nothing}`
                : dash(pgettext("no score", "none"))
            }
          </td>
          <td>
            ${unreachable ? html`<small>${_("unreachable")}</small>` : optimal === null ? dash(_("not known yet")) : html`<b>${optimal}</b>`}
          </td>
        </tr>`,
      )}
    </tbody>
  </table>`;
}

/** @param {TableView} view */
export function drawReceived({ received }) {
  if (!received.length) return nothing;
  return html`<table class="scores received">
    <caption>${_("Sent to you. Top is the best of these and your own.")}</caption>
    <thead><tr><th scope="col">${_("From")}</th><th scope="col">${_("Score")}</th><th scope="col">${_("Moves")}</th></tr></thead>
    <tbody>
      ${received.map(
        ({ holder, name, score, link }) => html`<tr>
          <th scope="row"><bdi>${holder}</bdi></th>
          <td>${name} ${drawScore(score)}</td>
          <td><a class="text-button" href=${link}>${shownAndSpoken(_("Show"), _("Show moves from {name}", { name: holder }))}</a></td>
        </tr>`,
      )}
    </tbody>
  </table>`;
}

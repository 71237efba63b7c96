import { html, nothing } from "lit-html";
import { icon } from "../app/icons.js";
import { goBack } from "../app/router.js";
import { _ } from "../words.js";
import { drawDownload } from "./app-status.js";

/**
 * The heading that takes the focus on a new screen. If the last focus has vanished, Orca speaks a focused heading only
 * when it has a child in the accessibility tree. The ARIA attribute changes nothing, but puts the span in that tree.
 * @param {unknown} title
 */
export const drawTitle = (title) => html`<h1 tabindex="-1"><span aria-live="off">${title}</span></h1>`;

/**
 * @param {object} header
 * @param {string} header.title
 * @param {unknown} [header.subtitle]
 * @param {string} [header.back]  where Back leads when the history does not
 * @param {RegExp} [header.backTo]  the screens worth going back to through the history
 * @param {unknown} [header.actions]  icon buttons
 */
export function drawHeader({ title, subtitle, back = "#/", backTo, actions }) {
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    event.preventDefault();
    goBack(back, backTo);
  };
  return html`<header class="bar ${actions ? "with-actions" : ""}">
    <a class="icon-button" href=${back} aria-label=${_("Back")} @click=${onClick}>${icon("back")}</a>
    <div>
      ${drawTitle(title)}
      ${subtitle === undefined ? nothing : html`<p>${subtitle || "\u00a0"}</p>`}
    </div>
    ${actions}
  </header>`;
}

/**
 * What stands in for a view that has not arrived.
 * @param {string} [failure]
 */
export function drawWait(failure) {
  return html`<p class="small" ?data-waiting=${!failure} ?data-failure=${failure}>${failure || _("Loading…")}</p>
    ${failure ? nothing : drawDownload()}`;
}

/**
 * A screen that has only bad news.
 * @param {string} title
 * @param {string} reason
 * @param {unknown} [wayOut]  a link to offer in place of Today
 */
export function drawFailure(title, reason, wayOut) {
  return html`<div class="page">
    ${drawHeader({ title })}
    <section class="panel centred">
      <p data-failure>${reason}</p>
      ${wayOut ?? html`<a class="button primary" href="#/">${_("Today’s boards")}</a>`}
    </section>
  </div>`;
}

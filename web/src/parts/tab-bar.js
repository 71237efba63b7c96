// The frame of the five main screens: a large heading above, and the tabs that lead between them below.

import { html, nothing } from "lit-html";
import { _, N_ } from "../words.js";
import { drawTitle } from "./header.js";

const TABS = /** @type {const} */ ([
  ["today", N_("Today"), "#/"],
  ["path", N_("Path"), "#/path"],
  ["train", N_("Train"), "#/train"],
  ["archive", N_("Archive"), "#/archive"],
  ["stats", N_("Stats"), "#/stats"],
]);

/**
 * Draw it last on the page, so that it comes last for the Tab key too.
 * @param {(typeof TABS)[number][0]} current
 */
export function drawTabBar(current) {
  return html`<nav class="tab-bar" aria-label=${_("Main")}>
    ${TABS.map(
      ([id, name, link]) =>
        html`<a href=${link} aria-current=${id === current ? "page" : nothing}>${_(name)}</a>`,
    )}
  </nav>`;
}

/**
 * @param {unknown} title
 * @param {string} subtitle  its line is kept while it is empty, so that nothing jumps when it arrives
 * @param {unknown} [aside]
 */
export function drawMasthead(title, subtitle, aside) {
  return html`<header class="masthead">
    <div>
      ${drawTitle(title)}
      <p>${subtitle || "\u00a0"}</p>
    </div>
    ${aside}
  </header>`;
}

// The positions where the player slipped, to be played again.

import { html, nothing } from "lit-html";
import { announce } from "../app/announce.js";
import { icon } from "../app/icons.js";
import { redraw } from "../app/redraw.js";
import { explain } from "../app/warnings.js";
import { drawThumbnail } from "../board/grid.js";
import { call } from "../engine/client.js";
import { IDLE, WANTED } from "../engine/queue.js";
import { drawingOf } from "../games/index.js";
import { drawHeader, drawWait } from "../parts/header.js";
import { _ } from "../words.js";

/** @import { ChanceRow, PathRow, SecondChancesView } from "../contract.js" */
/** @import { Drawing, Route, Screen } from "../types.js" */

/** The list, which grows as past games are searched in idle moments. Leaving the screen stops the search. */
export class SecondChances {
  /** @type {SecondChancesView | null} */
  view = null;
  failure = "";
  #loading = false;
  #left;

  /** @param {AbortSignal} left */
  constructor(left) {
    this.#left = left;
  }

  /** Resolves with whether it had to search. */
  async load() {
    if (this.#loading) return false;
    this.#loading = true;
    let search = false;
    try {
      while (!this.#left.aborted) {
        const urgency = search ? IDLE : WANTED;
        this.view = await call("second_chances", { search }, { signal: this.#left, urgency });
        if (!this.view.searching) break;
        search = true;
        redraw();
      }
      this.failure = "";
    } catch (error) {
      this.failure = explain(error);
    }
    this.#loading = false;
    redraw();
    return search;
  }
}

/**
 * @param {Route} route
 * @returns {Screen}
 */
export function secondChancesScreen({ left }) {
  const chances = new SecondChances(left);
  async function load() {
    if ((await chances.load()) && !left.aborted) announce(chances.view?.summary);
  }
  load();
  const draw = () => html`<div class="page">
    ${drawHeader({ title: _("Second chances"), subtitle: chances.view?.summary ?? "", back: "#/path", backTo: /\/path$/ })}
    ${chances.view && !chances.failure ? drawList(chances.view) : drawWait(chances.failure)}
  </div>`;
  return { title: () => _("Second chances"), draw, returned: load };
}

/** @param {SecondChancesView} view */
function drawList({ chances, advice, searching }) {
  const empty = html`<section class="panel centred">
    <p>${_("When a game takes you more moves than it needed, the position where you slipped comes back here.")}</p>
    <a class="button primary" href="#/path">${_("Go to the Path")}</a>
  </section>`;
  return html`${advice && drawLinkRow(advice, "inviting")} ${chances.length || searching ? chances.map(drawChance) : empty}
    ${searching ? html`<div class="search"><span>${_("Looking through your games…")}</span><progress aria-label=${_("Searching")}></progress></div>` : nothing}
    <p class="small">${_("Each one stays until you solve it in the fewest moves. Today’s boards join tomorrow.")}</p>`;
}

/** @param {ChanceRow} chance */
function drawChance({ title, text, link, picture }) {
  return html`<a class="panel chance" href=${link}>
    ${drawThumbnail(/** @type {Drawing} */ (drawingOf(picture.game)), picture)}
    <div><h2>${title}</h2><p class="small">${text}</p></div>
  </a>`;
}

/**
 * @param {PathRow} row
 * @param {"" | "inviting"} [look]
 */
export function drawLinkRow({ title, text, link }, look = "") {
  return html`<a class="path-link ${look}" href=${link}>
    <span><b>${title}</b>&nbsp;<span>${text}</span></span>${icon("forward")}
  </a>`;
}

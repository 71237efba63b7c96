// Takes in a link with a whole day's scores on Today, and tells what came of it.

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { announce } from "../app/announce.js";
import { today } from "../app/clock.js";
import { redraw } from "../app/redraw.js";
import { relink, reopen } from "../app/router.js";
import { explain } from "../app/warnings.js";
import { call } from "../engine/client.js";
import { _ } from "../words.js";
import { drawCopyForApp, passOn, takeReceipt } from "./add-score.js";
import { keepInSight } from "./forms.js";

export class Arrival {
  #receipt = takeReceipt();
  /** @type {string | null} */
  #token = null;
  #note = "";
  #left;

  /** @param {AbortSignal} left */
  constructor(left) {
    this.#left = left;
  }

  /** @param {string | null} token  from the link that was opened */
  async open(token) {
    if (token === null) return announce(this.#receipt?.say);
    this.#note = _("Your friend’s scores will show here in a moment.");
    try {
      const receipt = await call("receive", { text: location.hash }, { signal: this.#left });
      if (this.#left.aborted) return;
      relink(receipt.link);
      if (!receipt.day) {
        passOn(receipt);
        return reopen();
      }
      [this.#receipt, this.#token, this.#note] = [receipt, token, ""];
      announce(receipt.say);
      redraw();
    } catch (error) {
      if (!this.#left.aborted) this.#tell(explain(error));
    }
  }

  /** @param {string} note */
  #tell(note) {
    this.#note = note;
    announce(note);
    redraw();
  }

  /** @param {unknown} table  of friends, which is scrolled into sight along with the news */
  draw(table) {
    const day = this.#receipt?.day;
    if (!day && !this.#note) return table;
    // Another day's boards have no card on Today, and a future one opens from nowhere else.
    const boards = day && this.#receipt?.place.date !== today() ? day.boards : [];
    return html`<div class="arrival" ${ref(table === nothing ? keepInSight : keepTableInSight)}>
      <div class="offer">
        ${day ? html`<p>${day.title}</p>` : nothing} ${this.#note ? html`<p>${this.#note}</p>` : nothing}
        ${boards.length ? html`<ul class="rows">${boards.map(drawBoard)}</ul>` : nothing}
        ${this.#token && drawCopyForApp(this.#token, (news) => this.#tell(news))}
      </div>
      ${table}
    </div>`;
  }
}

/** @type {typeof keepInSight} A second callback, so that lit-html scrolls again when the table appears. */
const keepTableInSight = (element) => keepInSight(element);

/** @param {import("../contract.js").ReceivedBoard} board */
const drawBoard = ({ name, text, link }) =>
  html`<li><a href=${link}><span><b>${name}</b> <small>${text}</small></span></a></li>`;

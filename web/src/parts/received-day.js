// A friend's scores for a whole day, as Today shows them on arrival.

import { html, nothing } from "lit-html";
import { announce } from "../app/announce.js";
import { moveFocus } from "../app/focus.js";
import { icon } from "../app/icons.js";
import { redraw } from "../app/redraw.js";
import { relink, reopen } from "../app/router.js";
import { explain } from "../app/warnings.js";
import { call } from "../engine/client.js";
import { _ } from "../words.js";
import { drawCopyForApp, passOn, takeReceipt } from "./add-score.js";

export class ReceivedDay {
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

  #dismiss = () => {
    [this.#receipt, this.#note] = [null, ""];
    moveFocus(() => document.querySelector("h1"));
    redraw();
  };

  draw() {
    const day = this.#receipt?.day;
    const note = this.#note ? html`<p class="offer">${this.#note}</p>` : nothing;
    if (!day) return note;
    return html`<section class="panel received-day">
        <div class="panel-heading">
          <h2>${day.title}</h2>
          <button class="icon-button" aria-label=${_("Hide these scores")} @click=${this.#dismiss}>${icon("close")}</button>
        </div>
        <ul class="rows">
          ${day.boards.map(({ name, text, link }) => html`<li><a href=${link}><span><b>${name}</b> <small>${text}</small></span></a></li>`)}
        </ul>
        ${this.#token && drawCopyForApp(this.#token, (news) => this.#tell(news))}
      </section>
      ${note}`;
  }
}

// Where a card on Today leads while it is not yet known whether the player is new to its game.

import { html } from "lit-html";
import { relink, reopen } from "../app/router.js";
import { drawHeader, drawWait } from "../parts/header.js";
import { earlyReply } from "../storage/views.js";
import { Loaded } from "./loading.js";

/** @import { DayView } from "../contract.js" */
/** @import { Drawing, Route, Screen } from "../types.js" */

/**
 * A newcomer's next first level of a game, or else today's board.
 * @param {DayView | null} view
 * @param {string} game
 */
export const firstLink = (view, game) => view?.first_levels[game] ?? `#/${game}`;

/**
 * @param {Route} route
 * @param {Drawing} drawing
 * @returns {Screen}
 */
export function startScreen({ left }, { id, name }) {
  const day = new Loaded("today", left);

  async function leadOn() {
    const kept = await earlyReply("#/");
    if (!kept) await day.load({});
    if (left.aborted) return;
    relink(firstLink(kept ?? day.view, id));
    reopen();
  }

  leadOn();
  return {
    title: () => name,
    draw: () => html`<div class="page">${drawHeader({ title: name })}${drawWait()}</div>`,
  };
}

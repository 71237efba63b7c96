import { html } from "lit-html";
import { relink, reopen } from "../app/router.js";
import { doChores } from "../engine/chores.js";
import { drawDownload } from "../parts/app-status.js";
import { drawFailure, drawHeader } from "../parts/header.js";
import { _ } from "../words.js";
import { Loaded, placeIn } from "./loading.js";

/**
 * Deals a board, then gives way to it. The board's link holds the board, so a reload keeps it.
 * @template {"new_board" | "train.next"} Name
 * @param {Name} command
 * @param {import("../types.js").ArgumentsOf<Name>} args
 * @param {() => string} title
 * @param {AbortSignal} left
 * @returns {import("../types.js").Screen}
 */
export function dealingScreen(command, args, title, left) {
  const deal = new Loaded(command, left);
  deal.load(args).then(() => {
    if (!deal.view || left.aborted) return;
    const { link } = deal.view;
    relink(link);
    reopen();
    const [game, query] = link.slice("#/".length).split("?");
    doChores(placeIn(game, new URLSearchParams(query)));
  });
  const draw = () =>
    deal.failure
      ? drawFailure(title(), deal.failure, html`<a class="button primary" href="#/train">${_("Train")}</a>`)
      : html`<div class="stage">
          ${drawHeader({ title: title(), subtitle: "" })}
          <div class="tally"></div>
          <div class="board placeholder" data-waiting><p>${_("Dealing…")}</p></div>
          <div class="side">${drawDownload()}</div>
        </div>`;
  return { title, draw };
}

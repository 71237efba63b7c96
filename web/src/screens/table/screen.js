// The game screen's life: opening a board, receiving a link, midnight, and the end of an attempt.

import { html, nothing } from "lit-html";
import { announce } from "../../app/announce.js";
import { today } from "../../app/clock.js";
import { dialogIsOpen } from "../../app/dialog.js";
import { redraw } from "../../app/redraw.js";
import { relink, reopen } from "../../app/router.js";
import { explain } from "../../app/warnings.js";
import { LiveBoard } from "../../board/live-board.js";
import { call } from "../../engine/client.js";
import { WatchedSearch } from "../../engine/search.js";
import { takeNews } from "../../parts/add-score.js";
import { drawFailure } from "../../parts/header.js";
import { copy } from "../../parts/share.js";
import { install } from "../../platform/install.js";
import { cachedViews } from "../../storage/views.js";
import { placeIn } from "../loading.js";
import { chooseHint } from "./hints.js";
import { drawTable } from "./layout.js";
import { celebrate } from "./result.js";

/** @import { Drawing, Place, Route, Screen, TableView } from "../../types.js" */

/**
 * @param {Route} route
 * @param {Drawing} drawing
 * @returns {Screen}
 */
export function tableScreen({ path, query, left }, drawing) {
  /** @type {LiveBoard<TableView>} */
  const board = new LiveBoard(drawing, "table", left);
  const proof = new WatchedSearch({ quiet: true });
  const token = query.get("score");
  /** @type {Place} */
  let place = placeIn(drawing.id, query);
  place.date = place.board === null ? (path[1] ?? today()) : null;
  const openedOn = today();
  let outlivedItsDay = false;
  let proofStopped = false;
  let refusedLink = false;
  let news = takeNews();

  board.intercept = (action) => action.kind === "hint" && !action.goal && chooseHint(board);
  board.onReply = (reply) => {
    if (reply.motion) news = "";
    if (reply.ended) celebrate(board, reply.outcome ?? "");
  };

  async function open() {
    if (token === null) paintFromCache();
    else await receive(token);
    if (left.aborted) return;
    await board.open({ place });
    if (board.failure && refusedLink) board.failure = news;
    else if (!left.aborted) announce(news);
    redraw();
    if (board.view && !board.view.proven) prove();
  }

  async function paintFromCache() {
    // The next week's views are cached too, and stay closed.
    if (place.date && place.date > today()) return;
    const [view] = await cachedViews([[drawing.id, place.date ?? place.board ?? ""]]);
    if (!board.failure) board.view ??= view;
    redraw();
  }

  /** @param {string} text */
  async function receive(text) {
    try {
      const received = await call("receive", { text: `#/?score=${text}` }, { signal: left });
      if (left.aborted) return;
      news = received.say;
      place = { ...received.place, board: received.place.date ? null : received.place.board };
      relink(received.link);
      if (place.game !== drawing.id) reopen();
    } catch (error) {
      news = explain(error);
      refusedLink = true;
    }
  }

  async function prove() {
    proofStopped = false;
    redraw();
    try {
      const { say } = await proof.call("table.prove", { place: board.view?.place }, { stoppedBy: [left] });
      await board.send({ kind: "refresh" });
      // Once the player has begun, the news would talk over the answer to what they did.
      if (!left.aborted && !board.touched && !news) announce(board.view?.notes[0] ?? say);
    } catch (error) {
      board.message = explain(error);
      if (!left.aborted) announce(board.message);
      proofStopped = true;
      redraw();
    }
  }

  /** @param {{watched: boolean}} change */
  function dayChanged({ watched }) {
    const date = (board.view?.place ?? place).date;
    if (board.failure) return reopen(); // A date that was closed may have come.
    if (date !== openedOn) return board.opened ? board.send({ kind: "refresh" }) : undefined;
    // A board in play stays, under its own date; so does a result that someone is looking at.
    const stays = board.view?.in_play || board.pending.length || (watched && dialogIsOpen());
    outlivedItsDay = date !== today();
    relink(stays ? `#/${drawing.id}/${date}` : `#/${drawing.id}`);
    if (stays) return;
    reopen();
    announce("New day, new board.");
  }

  async function copyForApp() {
    news = (await copy(token ?? ""))
      ? "Copied. In the installed app, choose Add a friend’s score and paste it."
      : "Copying is blocked here. Copy your friend’s message instead, and paste it into the installed app.";
    announce(news);
    redraw();
  }

  function drawNotices() {
    return html`${news ? html`<p class="offer ${refusedLink ? "refusal" : ""}">${news}</p>` : nothing}
      ${
        token && !refusedLink && install.ios && !install.installed
          ? html`<div class="offer">
              <p>The installed app keeps its own scores.</p>
              <button class="pill" @click=${copyForApp}>Copy score for the app</button>
            </div>`
          : nothing
      }
      ${outlivedItsDay ? html`<a class="button" href="#/${drawing.id}">Today’s board is ready</a>` : nothing}
      ${proof.draw()}
      ${proofStopped ? html`<button class="text-button" @click=${prove}>Find the optimal</button>` : nothing}`;
  }

  open();
  return {
    title: () => [drawing.name, board.view?.name].filter(Boolean).join(", "),
    draw: () => (board.failure ? drawFailure(drawing.name, board.failure) : drawTable(board, drawNotices())),
    dayChanged,
    returned: () => board.opened && board.send({ kind: "follow" }),
  };
}

// The game screen's life: opening a board, receiving a link, midnight, and the end of an attempt.

import { html, nothing } from "lit-html";
import { announce } from "../../app/announce.js";
import { today } from "../../app/clock.js";
import { confirm, dialogIsOpen } from "../../app/dialog.js";
import { keepNote, readNote } from "../../app/notes.js";
import { redraw } from "../../app/redraw.js";
import { goBack, relink, reopen } from "../../app/router.js";
import { explain } from "../../app/warnings.js";
import { LiveBoard } from "../../board/live-board.js";
import { WaitNews } from "../../board/waiting-line.js";
import { call, exchange } from "../../engine/client.js";
import { enqueue, WANTED } from "../../engine/queue.js";
import { WatchedSearch } from "../../engine/search.js";
import { drawCopyForApp, passOn, takeReceipt } from "../../parts/add-score.js";
import { drawFailure } from "../../parts/header.js";
import { earlyReply } from "../../storage/views.js";
import { _, inSeries, joined } from "../../words.js";
import { placeIn } from "../loading.js";
import { drawTable } from "./layout.js";
import { celebrate } from "./result.js";
import { Stopwatch } from "./stopwatch.js";

/** @import { Handover, PlaceFields, TableReply, TextLink } from "../../contract.js" */
/** @import { ArgumentsOf, Drawing, Route, Screen } from "../../types.js" */

/** @typedef {LiveBoard<TableReply, ArgumentsOf<"table.act">["action"]>} TableBoard */

/** The news of a new day. The next screen speaks it, since that screen's greeting would cut it short. */
let midnightNews = "";

/**
 * @param {Route} route
 * @param {string} game
 * @returns {PlaceFields}
 */
function placeOf({ path, query }, game) {
  if (path[1] === "level") return { game, path_level: path[2] ?? "" };
  const place = placeIn(game, query);
  return { ...place, date: place.board === null ? (path[1] ?? today()) : null };
}

/**
 * @param {Route} route
 * @param {Drawing} drawing
 * @returns {Screen}
 */
export function tableScreen(route, drawing) {
  const { left, memory } = route;
  const stopwatch = new Stopwatch(left, memory, () => board.update({ kind: "refresh" }));
  /** @type {TableBoard} */
  const board = new LiveBoard(drawing, left, (state, action, options) =>
    stopwatch.withElapsedSeconds((seconds) => exchange("table.act", { state, action, seconds }, options)),
  );
  const proof = new WatchedSearch({ quiet: true });
  const token = route.query.get("score");
  const goalAgain = route.query.get("again");
  // The address drops the request at once, so that Back or a reload never repeats it.
  if (goalAgain !== null) relink(location.hash.replace(/[?&]again=[^&]*$/, ""));
  const openedOn = today();
  let place = placeOf(route, drawing.id);
  /** @type {TextLink | null} Today's board, once this one's day is over. */
  let todays = null;
  let proofStopped = false;
  let refusedLink = false;
  const wait = new WaitNews(board, token === null ? "" : _("Your friend’s score will be added then."));
  let news = takeReceipt()?.say ?? midnightNews;
  midnightNews = "";
  let greeting = "";

  if (memory.cell) board.cursor.cell = memory.cell;
  const keepCursor = () => (memory.cell = board.cursor.cell);
  for (const event of ["focusin", "click"]) addEventListener(event, keepCursor, { signal: left });

  board.intercept = (action) => {
    const warning = action.kind === "reset" && board.view?.reset_warning;
    if (warning) confirm(warning).then((agreed) => agreed && board.sendPastScreen(action));
    return !!warning;
  };
  board.onState = (state) => (memory.state = state);
  board.onReply = (reply) => {
    stopwatch.follow(reply.view);
    if (reply.motion && !board.early.landing) news = "";
    if (reply.ended) celebrate(board, reply.outcome ?? "");
    if (reply.handover) handOver(reply.handover);
  };

  async function open() {
    paintFromCache();
    if (token !== null) await receive(location.hash);
    if (left.aborted) return;
    const outcome = await board.open((options) =>
      exchange("table.open", { place, earlier: memory.state }, options),
    );
    if (left.aborted) return;
    if (outcome === "cancelled") return goBack("#/");
    if (board.failure && refusedLink) board.failure = news;
    else if (!board.touched) {
      greeting = joined(wait.wasTold && _("Moves work now."), news, coaching(), introduction());
      announce(greeting);
    } else if (board.opened && (wait.wasTold || news)) tellAfterEarlyInput();
    redraw();
    if (board.view && !(board.view.proven && board.view.grade)) proveAndGrade();
    if (goalAgain !== null && board.view?.result) board.send({ kind: "reset", goal: goalAgain });
  }

  /** Speaks the opening words in one announcement with the last early tap's outcome, so neither is cut short. */
  async function tellAfterEarlyInput() {
    const { early, messages } = board;
    const outcome = early.landing ? await early.landing.then(() => messages.lastSpoken) : messages.text;
    messages.speak(joined(wait.wasTold && _("Moves work now."), news, outcome));
  }

  /** What is said of the position on opening. A warning takes the place of a greeting. */
  const coaching = () =>
    joined(...(board.view?.notes ?? [])) || board.view?.greeting || board.view?.result?.text;

  /** What a listener needs to be told only on the first visit to a game. */
  function introduction() {
    if (!board.view || readNote(`introduced-${drawing.id}`)) return "";
    keepNote(`introduced-${drawing.id}`, "yes");
    return board.view.introduction;
  }

  async function paintFromCache() {
    const link = place.date ? `#/${drawing.id}/${place.date}` : location.hash.replace(/[?&]score=[^&]*/, "");
    board.paint(await earlyReply(link));
  }

  /** @param {string} link */
  async function receive(link) {
    try {
      const received = await call("receive", { text: link }, { signal: left });
      if (left.aborted) return;
      news = received.say;
      place = { ...received.place, board: received.place.date ? null : received.place.board };
      relink(received.link);
      if (received.day || place.game !== drawing.id) {
        passOn(received);
        reopen();
      }
    } catch (error) {
      news = explain(error);
      refusedLink = true;
    }
  }

  /** Runs in the background. */
  async function proveAndGrade() {
    if (!board.view) return;
    const args = { place: board.view.place };
    proofStopped = false;
    redraw();
    try {
      if (!board.view.proven) {
        const steps = proof.watch((options) => exchange("table.prove", args, options), [left]);
        const { say } = await enqueue(WANTED, steps);
        await board.update({ kind: "refresh" });
        // Announcing the optimum must not replace an unread greeting, or talk over the answer to a move.
        if (!board.touched && !news) board.messages.speak(board.view.notes[0] ?? (greeting ? "" : say));
      }
    } catch (error) {
      board.messages.showRefusal(explain(error));
      board.messages.speak(board.messages.text);
      proofStopped = true;
      return redraw();
    }
    // A board that cannot be graded simply shows no grade.
    const graded = await call("table.grade", args, { signal: left }).catch(() => null);
    if (graded && !left.aborted) board.update({ kind: "refresh" });
  }

  /** @param {{watched: boolean}} change */
  function dayChanged({ watched }) {
    if (board.failure) return reopen(); // A date that was closed may have come.
    board.update({ kind: "new_day", opened_on: openedOn, reading: watched && dialogIsOpen() });
  }

  /** @param {Handover} handover */
  function handOver(handover) {
    todays = handover.todays;
    relink(handover.link);
    if (handover.stays) return redraw();
    midnightNews = handover.say;
    reopen();
  }

  /** @param {string} text */
  function tell(text) {
    news = text;
    announce(news);
    redraw();
  }

  function drawNotices() {
    return html`${news ? html`<p class="offer ${refusedLink ? "refusal" : ""}">${news}</p>` : nothing}
      ${token && !refusedLink ? drawCopyForApp(token, tell) : nothing}
      ${todays && html`<a class="button" href=${todays.link}>${todays.text}</a>`}
      ${proof.draw()}
      ${proofStopped ? html`<button class="text-button" @click=${proveAndGrade}>${_("Find the optimal")}</button>` : nothing}`;
  }

  const forgetNews = () => {
    news = "";
  };

  open();
  return {
    title: () => (board.view ? inSeries([drawing.name, board.view.name]) : drawing.name),
    draw: () =>
      board.failure
        ? drawFailure(drawing.name, board.failure)
        : drawTable(board, { wait: wait.draw(), notices: drawNotices(), stopwatch, forgetNews }),
    dayChanged,
    returned: () => board.opened && board.update({ kind: "follow" }),
  };
}

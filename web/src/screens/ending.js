// The screen that ends a day: its emblem, and Share.

import { html, nothing } from "lit-html";
import { announce } from "../app/announce.js";
import { today } from "../app/clock.js";
import { icon } from "../app/icons.js";
import { stepMs } from "../board/playback.js";
import { throwConfetti } from "../parts/confetti.js";
import { countdown } from "../parts/day-panel.js";
import { drawFriends } from "../parts/friends-table.js";
import { drawHeader, drawWait } from "../parts/header.js";
import { shownAndSpoken } from "../parts/scores.js";
import { shareDay } from "../parts/share.js";
import { _ } from "../words.js";
import { Loaded } from "./loading.js";

/** @import { BoardMark, EndingView } from "../contract.js" */
/** @import { Route, Screen } from "../types.js" */

/** @type {Partial<Record<EndingView["kind"], number>>} */
const SHOWERS = { complete: 1, starred: 2, perfect: 4 };

/**
 * @param {Route} route
 * @returns {Screen}
 */
export function endingScreen({ query, left }) {
  const ending = new Loaded("ending", left);
  const day = query.get("date") ?? today();
  const load = () => ending.load({ day });

  load().then(() => {
    if (!ending.view || left.aborted) return;
    announce(ending.view.spoken);
    throwConfetti(0, stepMs() ? (SHOWERS[ending.view.kind] ?? 0) : 0);
  });
  const draw = () => html`<div class="page ending" data-kind=${ending.view?.kind ?? nothing}>
    ${drawHeader({ title: _("Your day"), subtitle: ending.view?.day_name ?? "", backTo: /^#\/($|archive)/ })}
    ${ending.view ? drawEnding(ending.view) : drawWait(ending.failure)}
  </div>`;
  return { title: () => _("Your day"), draw, dayChanged: load, returned: load };
}

/** @param {EndingView} view */
function drawEnding({ date, title, boards, remarks, friends, can_share, again }) {
  const isToday = date === today();
  const second = again ?? { text: _("Today’s boards"), link: "#/" };
  return html`<div class="day-summary">
      <h2>${title}</h2>
      <ul class="emblem">${boards.map(drawTile)}</ul>
      ${remarks.length ? html`<p class="remarks">${remarks.join(" · ")}</p>` : nothing}
    </div>
    ${drawFriends(friends, { editable: false })}
    <div class="ending-actions">
      ${
        can_share
          ? html`<button class="button primary" @click=${() => shareDay(date)}>${isToday ? _("Share today") : _("Share this day")}</button>`
          : nothing
      }
      <div class="buttons">
        <a class="button" href=${second.link}>${second.text}</a>
        <a class="button" href="#/train">${_("Train")}</a>
      </div>
      ${isToday ? html`<p>${countdown()}</p>` : again && html`<a class="text-button" href="#/">${_("Today’s boards")}</a>`}
    </div>`;
}

/**
 * @param {BoardMark} board
 * @param {number} index
 */
function drawTile({ name, link, mark, stars, note, spoken }, index) {
  const symbol = stars
    ? Array.from({ length: stars }, () => icon("star"))
    : mark === "✓"
      ? icon("tick")
      : mark;
  return html`<li .style=${`--order:${index}`}>
    <a href=${link} ?data-starred=${stars}>
      ${shownAndSpoken(html`<b dir="ltr">${symbol}</b>${name}<small>${note}</small>`, spoken)}
    </a>
  </li>`;
}

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { announce } from "../app/announce.js";
import { moveFocus } from "../app/focus.js";
import { icon } from "../app/icons.js";
import { redraw } from "../app/redraw.js";
import { report } from "../app/warnings.js";
import { drawThumbnail } from "../board/grid.js";
import { call } from "../engine/client.js";
import { DRAWINGS, drawingOf } from "../games/index.js";
import { drawPips } from "../parts/difficulty.js";
import { fieldValue } from "../parts/forms.js";
import { drawHeader, drawWait } from "../parts/header.js";
import { drawTabBar } from "../parts/tab-bar.js";
import { _, ngettext } from "../words.js";
import { dealingScreen } from "./dealing.js";
import { lastDrawingLink } from "./editor.js";
import { Loaded, placeIn } from "./loading.js";

/** @import { PracticeView, UnfinishedBoard } from "../contract.js" */
/** @import { Drawing, Route, Screen } from "../types.js" */

const FIRST_SHOWN = 3;
const MORE_SHOWN = 20;

/** @type {Record<string, string>} By game; kept while the app is open. */
const chosenSizes = {};

/**
 * @param {Route} route
 * @returns {Screen}
 */
export function practiceScreen({ left, memory }) {
  const practice = new Loaded("practice", left);
  memory.shown ??= FIRST_SHOWN;

  async function showMore() {
    const firstNew = memory.shown;
    memory.shown += MORE_SHOWN;
    await load();
    if (!left.aborted) moveFocus(() => document.querySelectorAll(".unfinished li a")[firstNew]);
  }

  /** @type {Set<string>} The links of the boards removed on this visit. Their rows stay, to undo it. */
  const removed = new Set();
  /** @type {UnfinishedBoard[]} */
  let rows = [];

  async function load() {
    await practice.load({ most_unfinished: memory.shown });
    const listed = practice.view?.unfinished ?? [];
    const kept = [...rows.entries()].filter(([, { link }]) => removed.has(link));
    rows = listed.filter(({ link }) => !removed.has(link));
    for (const [index, board] of kept) rows.splice(index, 0, board);
    redraw();
  }

  /** @param {UnfinishedBoard} board */
  async function toggleRemoved(board) {
    const command = removed.has(board.link) ? "practice.put_back" : "practice.remove";
    const { say } = await call(command, { place: board.place });
    if (command === "practice.remove") removed.add(board.link);
    else removed.delete(board.link);
    redraw();
    if (!left.aborted) announce(say);
  }

  /** @param {PracticeView} view */
  const drawUnfinishedList = ({ more_unfinished }) => html`<section class="panel unfinished" data-focus-haven>
    <h2 tabindex="-1">${_("Unfinished")}</h2>
    <ul>${repeat(
      rows,
      ({ link }) => link,
      (board, index) =>
        drawUnfinished(board, `unfinished-${index}`, removed.has(board.link), () =>
          toggleRemoved(board).catch(report),
        ),
    )}</ul>
    ${more_unfinished ? html`<button class="text-button" @click=${showMore}>${_("Show older ({number})", { number: more_unfinished })}</button>` : nothing}
  </section>`;

  const draw = () => {
    const { view, failure } = practice;
    return html`<div class="page">
      ${drawHeader({ title: _("Practice"), subtitle: _("Choose a board by hand"), back: "#/train", backTo: /^#\/train$/ })}
      ${view && rows.length ? drawUnfinishedList(view) : nothing}
      ${view ? DRAWINGS.map((drawing) => drawGame(drawing, view)) : drawWait(failure)} ${drawTabBar("train")}
    </div>`;
  };
  load();
  return { title: () => _("Practice"), draw, returned: load };
}

/**
 * @param {Drawing} drawing
 * @param {PracticeView} view
 */
function drawGame(drawing, { links, sizes, pictures, wins, bands }) {
  const { id, name, tagline } = drawing;
  const picture = pictures[id];
  const levels = links[id].find(({ size }) => size === (Number(chosenSizes[id]) || null))?.levels ?? [];
  /** @param {Event} event */
  const choose = (event) => {
    chosenSizes[id] = fieldValue(event);
    redraw();
  };
  return html`<section class="panel practice" aria-labelledby="practice-${id}">
    <div class="panel-heading">
      ${drawThumbnail(drawing, picture)}
      <div><h2 id="practice-${id}">${name}</h2><p class="small">${tagline}</p></div>
      <a class="text-button" href=${lastDrawingLink(id)} aria-describedby="practice-${id}">${_("Editor")}</a>
    </div>
    ${
      sizes[id].length
        ? html`<label class="inline-label">${_("Size")}
            <select @change=${choose}>
              <option value="">${_("Usual")}</option>
              ${sizes[id].map(
                (each) =>
                  html`<option value=${each.size} ?selected=${chosenSizes[id] === `${each.size}`}>${each.name}</option>`,
              )}
            </select>
          </label>`
        : nothing
    }
    <div class="buttons">
      ${levels.map(
        ({ text, link }, index) =>
          html`<a class="button" href=${link} aria-describedby="practice-${id}">${drawPips(bands[index][0], bands[index][1])}${text} ${wins[id][index].wins ? html`<small>${ngettext("{count} won", "{count} won", wins[id][index].wins)}</small>` : nothing}</a>`,
      )}
    </div>
  </section>`;
}

/**
 * @param {UnfinishedBoard} board
 * @param {string} id
 * @param {boolean} isRemoved
 * @param {() => void} toggle
 */
function drawUnfinished({ link, text, details, picture }, id, isRemoved, toggle) {
  const drawing = /** @type {Drawing} */ (drawingOf(picture.game));
  return html`<li class=${isRemoved ? "removed" : ""}>
    <a id=${id} href=${link}>
      ${drawThumbnail(drawing, picture)}
      <div><h3>${drawing.name}</h3><p class="small">${isRemoved ? _("Removed from the list.") : text}</p><p class="small">${details}</p></div>
    </a>
    <button class="icon-button" data-once aria-label=${isRemoved ? _("Undo") : _("Remove from the list")} aria-describedby=${id}
      @click=${toggle}>${icon(isRemoved ? "undo" : "close")}</button>
  </li>`;
}

/**
 * @param {Route} route
 * @param {Drawing} drawing
 */
export function newBoardScreen({ query, left }, drawing) {
  const { game, level = null, size = null } = placeIn(drawing.id, query);
  return dealingScreen("new_board", { game, level, size }, () => drawing.name, left);
}

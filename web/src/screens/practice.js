import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { announce } from "../app/announce.js";
import { moveFocus } from "../app/focus.js";
import { icon } from "../app/icons.js";
import { redraw } from "../app/redraw.js";
import { relink, reopen } from "../app/router.js";
import { report } from "../app/warnings.js";
import { drawThumbnail } from "../board/grid.js";
import { doChores } from "../engine/chores.js";
import { call } from "../engine/client.js";
import { DRAWINGS, drawingOf } from "../games/index.js";
import { drawDownload } from "../parts/app-status.js";
import { fieldValue } from "../parts/forms.js";
import { drawFailure, drawHeader, drawWait } from "../parts/header.js";
import { drawMasthead, drawTabBar } from "../parts/tab-bar.js";
import { _, ngettext } from "../words.js";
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
export function practiceScreen({ left }) {
  const practice = new Loaded("practice", left);
  let most = FIRST_SHOWN;
  const load = () => practice.load({ most_unfinished: most });
  load();

  async function showMore() {
    const firstNew = most;
    most += MORE_SHOWN;
    await load();
    if (!left.aborted) moveFocus(() => document.querySelectorAll(".unfinished li a")[firstNew]);
  }

  /** @param {UnfinishedBoard} board */
  async function remove({ place }) {
    const { say } = await call("practice.remove", { place });
    await load();
    if (!left.aborted) announce(say);
  }

  /** @param {PracticeView} view */
  const drawUnfinishedList = ({
    unfinished,
    more_unfinished,
  }) => html`<section class="panel unfinished" data-focus-haven>
    <h2 tabindex="-1">${_("Unfinished")}</h2>
    <ul>${repeat(
      unfinished,
      ({ link }) => link,
      (board, index) => drawUnfinished(board, `unfinished-${index}`, () => remove(board).catch(report)),
    )}</ul>
    ${more_unfinished ? html`<button class="text-button" @click=${showMore}>${_("Show older ({number})", { number: more_unfinished })}</button>` : nothing}
  </section>`;

  const draw = () => {
    const { view, failure } = practice;
    return html`<div class="page">
      ${drawMasthead(_("Practice"), _("As many boards as you like"))}
      ${view?.unfinished.length ? drawUnfinishedList(view) : nothing}
      ${view ? DRAWINGS.map((drawing) => drawGame(drawing, view)) : drawWait(failure)} ${drawTabBar("practice")}
    </div>`;
  };
  return { title: () => _("Practice"), draw, returned: load };
}

/**
 * @param {Drawing} drawing
 * @param {PracticeView} view
 */
function drawGame(drawing, { links, sizes, pictures, wins }) {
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
          html`<a class="button" href=${link} aria-describedby="practice-${id}">${text} ${wins[id][index].wins ? html`<small>${ngettext("{count} won", "{count} won", wins[id][index].wins)}</small>` : nothing}</a>`,
      )}
    </div>
  </section>`;
}

/**
 * @param {UnfinishedBoard} board
 * @param {string} id
 * @param {() => void} remove
 */
function drawUnfinished({ link, text, details, picture }, id, remove) {
  const drawing = /** @type {Drawing} */ (drawingOf(picture.game));
  return html`<li>
    <a id=${id} href=${link}>
      ${drawThumbnail(drawing, picture)}
      <div><h3>${drawing.name}</h3><p class="small">${text}</p><p class="small">${details}</p></div>
    </a>
    <button class="icon-button" aria-label=${_("Remove from the list")} aria-describedby=${id}
      @click=${remove}>${icon("close")}</button>
  </li>`;
}

/**
 * Deals a practice board, then gives way to it. Its link holds the board, so a reload keeps it.
 * @param {Route} route
 * @param {Drawing} drawing
 * @returns {Screen}
 */
export function newBoardScreen({ query, left }, drawing) {
  const place = placeIn(drawing.id, query);
  const deal = new Loaded("new_board", left);
  deal.load({ game: place.game, level: place.level ?? null, size: place.size ?? null }).then(() => {
    if (!deal.view || left.aborted) return;
    relink(deal.view.link);
    reopen();
    doChores(place);
  });
  const draw = () =>
    deal.failure
      ? drawFailure(drawing.name, deal.failure)
      : html`<div class="stage">
          ${drawHeader({ title: drawing.name, subtitle: _("Practice") })}
          <div class="tally"></div>
          <div class="board placeholder" data-waiting><p>${_("Dealing…")}</p></div>
          <div class="side">${drawDownload()}</div>
        </div>`;
  return { title: () => drawing.name, draw };
}

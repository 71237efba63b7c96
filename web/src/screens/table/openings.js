// The biggest openings, under the controls. Pointing at one shows its result on the board.

import { html, nothing } from "lit-html";
import { icon } from "../../app/icons.js";
import { redraw } from "../../app/redraw.js";
import { notePointer, takeFingerPress } from "../../board/grid.js";
import { _ } from "../../words.js";

/** @import { OpeningChoice, OpeningsView } from "../../contract.js" */
/** @import { TableBoard } from "./screen.js" */

/**
 * @param {TableBoard} board
 * @param {OpeningsView} openings
 */
export function drawOpenings(board, { title, choices, has_more, back_to, note }) {
  const isShown = board.picture && board.cursor.previewIn(board.picture);
  const back = html`<button class="button ${note ? "" : "narrow"}" data-once aria-label=${_("Last opening")}
    @click=${() => board.send({ kind: "rewind", to: back_to ?? 0 })}>${icon("undo")}${note && _("Last opening")}</button>`;
  const more = html`<button class="button narrow" aria-label=${_("Further openings")}
    @click=${() => board.send({ kind: "more_openings" })}>${icon("forward")}</button>`;
  return html`<div class="openings" role="group" aria-label=${title}>
    <p class="caption" aria-hidden="true">
      <b>${note ? _("The ending") : title}</b><span>${isShown ? _("Showing the result. Tap to play.") : nothing}</span>
    </p>
    <div class="choices">
      ${note ? html`<p>${note}</p>` : choices.map((choice) => drawChoice(board, choice))}
      ${has_more ? more : nothing} ${back_to === null ? nothing : back}
    </div>
  </div>`;
}

/**
 * @param {TableBoard} board
 * @param {OpeningChoice} choice
 */
function drawChoice(board, choice) {
  const { cursor } = board;
  const { number, written, label, tried, preview = [], preview_gains = [] } = choice;
  const isShown = () => cursor.opening?.number === number;
  /** @param {boolean} shown */
  const show = (shown) => {
    if (shown === isShown()) return;
    if (shown) cursor.point(preview[0], choice);
    else cursor.point(null);
    board.playback.finish();
    queueMicrotask(redraw);
  };
  /** @type {(shown: boolean) => (event: PointerEvent) => unknown} */
  const byMouse = (shown) => (event) => event.pointerType === "mouse" && show(shown);
  /** @type {(focused: EventTarget | null) => boolean} */
  const byKeys = (focused) => focused instanceof Element && focused.matches(":focus-visible");
  /** @param {MouseEvent} event */
  const press = ({ detail }) => {
    const byFinger = takeFingerPress();
    // A finger cannot hover, so its first tap shows the result and its second plays.
    if (byFinger && !isShown()) show(true);
    // The second click of a double click would play the opening that has taken this one's place.
    else if (byFinger || detail < 2) board.send({ kind: "opening", number });
  };
  return html`<button class="button opening ${tried ? "tried" : ""} ${isShown() ? "shown" : ""}"
    @pointerdown=${notePointer} @pointermove=${byMouse(true)} @pointerleave=${byMouse(false)}
    @focus=${(/** @type {FocusEvent} */ event) => byKeys(event.target) && show(true)}
    @blur=${(/** @type {FocusEvent} */ event) => byKeys(event.relatedTarget) && show(false)} @click=${press}>
    <span class="visually-hidden">${label}</span><bdi dir="ltr" aria-hidden="true">${written}</bdi>
    <small aria-hidden="true"><bdi dir="ltr">+${preview_gains.length}</bdi>${tried ? ` · ${_("tried")}` : nothing}</small>
  </button>`;
}

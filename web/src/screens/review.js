import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { iconButton } from "../app/icons.js";
import { goBack } from "../app/router.js";
import { drawAskOrType } from "../board/ask-or-type.js";
import { actionButton, coachCard, messageLine, switchButton } from "../board/controls.js";
import { drawBoard } from "../board/grid.js";
import { LiveBoard } from "../board/live-board.js";
import { exchange } from "../engine/client.js";
import { drawFailure, drawHeader } from "../parts/header.js";
import { drawRovingHelp, rove } from "../parts/roving.js";
import { _, inSeries, ngettext } from "../words.js";
import { placeIn } from "./loading.js";

/** @import { ReviewReply, ReviewView, Step } from "../contract.js" */
/** @import { ArgumentsOf, Drawing, Route, Screen } from "../types.js" */

/**
 * @typedef {ArgumentsOf<"review.act">["action"]} ReviewAction
 * @typedef {LiveBoard<ReviewReply, ReviewAction>} ReviewBoard
 */

/** A code may hold thousands of moves; the list shows this many around the one in view. */
const LISTED_STEPS = 60;

/**
 * @param {Route} route
 * @param {Drawing} drawing
 * @returns {Screen}
 */
export function reviewScreen({ query, left, memory }, drawing) {
  /** @type {ReviewBoard} */
  const board = new LiveBoard(drawing, left, (state, action, options) =>
    exchange("review.act", { state, action }, options),
  );
  board.onState = (state) => (memory.state = state);
  board.onReply = ({ view }) => view.looking && board.update({ kind: "look" });
  const args = {
    place: placeIn(drawing.id, query),
    source: Object.fromEntries(query),
    earlier: memory.state,
  };
  board
    .open((options) => exchange("review.open", args, options))
    .then((outcome) => outcome === "cancelled" && !left.aborted && goBack(`#/${drawing.id}`));

  function draw() {
    const { view, failure } = board;
    if (failure) return drawFailure(_("Review"), failure);
    return html`<div class="stage review" data-focus-haven>
      ${drawHeader({ title: _("Review"), subtitle: view ? `${drawing.name} · ${view.title}` : "", back: view?.link })}
      <div class="tally">${view && drawTally(board, view)}</div>
      <h2 class="visually-hidden">${_("Board")}</h2>
      ${drawBoard(board)}
      <div class="side">${view ? drawSide(board, view) : board.search.draw()}</div>
    </div>`;
  }

  return { title: () => inSeries([_("Review"), drawing.name]), draw };
}

/**
 * @param {ReviewBoard} board
 * @param {ReviewView} view
 */
function drawTally(board, view) {
  /** @type {(label: string, symbol: string, action: ReviewAction) => unknown} */
  const stepper = (label, symbol, action) => iconButton(label, symbol, () => board.send(action));
  return html`<p class="count"><b>${view.at}</b> <span>${_("of {total}", { total: view.steps.length - 1 })}</span></p>
    <div class="steppers">
      ${stepper(_("Go to the start"), "first", { kind: "go", to: 0 })} ${stepper(_("Previous move"), "back", { kind: "back" })}
      ${stepper(_("Next move"), "forward", { kind: "forward" })}
      ${stepper(_("Go to the end"), "last", { kind: "go", to: view.steps.length - 1 })}
    </div>`;
}

/**
 * @param {ReviewBoard} board
 * @param {ReviewView} view
 */
function drawSide(board, view) {
  const variation = view.variation.length
    ? html`<span class="chip">${_("After {moves}", { moves: view.variation_text })}</span> `
    : nothing;
  const outlook = view.explanation
    ? ""
    : view.outlook && html`<span>${variation}<b>${view.outlook}</b></span>`;
  return html`<h2 class="visually-hidden">${_("Coach")}</h2>
    <div class="buttons toolbar">${view.analysed ? drawCoachControls(board, view) : drawAnalysisChoices(board, view)}</div>
    ${messageLine(board, outlook)} ${view.explanation && coachCard(view.explanation)}
    <h2 class="visually-hidden">${_("Moves")}</h2>
    ${view.verdict && html`<p class="small">${view.verdict} ${_("Under each move is how many more a win needed after it.")}</p>`}
    ${drawSteps(board, view)} ${drawAskOrType(board)}`;
}

/**
 * @param {ReviewBoard} board
 * @param {ReviewView} view
 */
function drawAnalysisChoices(board, { analysis_choices }) {
  return analysis_choices.map(({ goal, label }) =>
    actionButton(() => board.send({ kind: "analyse", goal }), { label, symbol: "hint", primary: true }),
  );
}

/**
 * @param {ReviewBoard} board
 * @param {ReviewView} view
 */
function drawCoachControls(board, view) {
  /** @type {(kind: "best" | "next_slip" | "overlay" | "deduce") => () => unknown} */
  const send = (kind) => () => board.send({ kind });
  const overlay = actionButton(send("overlay"), {
    label: _("Whole solution"),
    symbol: "eye",
    pressed: view.overlaid,
  });
  return html`${actionButton(send("best"), { label: _("Play best move"), symbol: "play", unavailable: !view.best })}
    ${view.next_slip_label && actionButton(send("next_slip"), { label: view.next_slip_label, symbol: "last" })}
    ${switchButton(board, false)} ${view.can_overlay ? overlay : nothing}
    ${view.deduction_label && actionButton(send("deduce"), { label: view.deduction_label, symbol: "guide", primary: view.deducing })}`;
}

/**
 * @param {ReviewBoard} board
 * @param {ReviewView} view
 */
function drawSteps(board, { steps, at, analysed }) {
  const first = Math.floor(at / LISTED_STEPS) * LISTED_STEPS;
  /** @param {number} to */
  const show = (to) => board.send({ kind: "go", to });
  /** @type {(step: Step, number: number) => unknown} */
  const drawStep = (step, number) =>
    html`<button class=${step.slip ? "slip" : ""} aria-label=${stepName(step, number, analysed)}
      aria-current=${number === at ? "step" : nothing} data-number=${number} tabindex=${number === at ? 0 : -1}
      @click=${() => show(number)}>
      <b dir="ltr">${step.written ?? _("Start")}</b>
      ${analysed ? html`<small>${step.remaining ?? "–"}${step.slip ? " ✗" : ""}</small>` : nothing}
    </button>`;
  const listed = steps
    .slice(first, first + LISTED_STEPS)
    .map((step, offset) => drawStep(step, first + offset));
  return html`<div class="steps" role="toolbar" aria-label=${_("Moves")}
      @keydown=${(/** @type {KeyboardEvent} */ event) => rove(event, { first: 0, last: steps.length - 1 }, show)}
    >${keyed(first, listed)}</div>
    ${drawRovingHelp(_("On a move, use the arrows or type a number."))}`;
}

/**
 * `Move 2, B3, 4 to go, a mistake`
 * @param {Step} step
 * @param {number} number
 * @param {boolean} analysed
 */
function stepName({ spoken, remaining, known, slip }, number, analysed) {
  const name = spoken ? _("Move {number}, {move}", { number, move: spoken }) : _("Start");
  if (!analysed) return name;
  const noWin = known ? _("out of reach") : _("not known");
  const outlook =
    typeof remaining === "number" ? ngettext("{count} to go", "{count} to go", remaining) : noWin;
  return inSeries([name, outlook, ...(slip ? [_("a mistake")] : [])]);
}

import { html, nothing } from "lit-html";
import { drawAskOrType } from "../board/ask-or-type.js";
import { actionButton, messageLine, switchButton } from "../board/controls.js";
import { drawBoard } from "../board/grid.js";
import { LiveBoard } from "../board/live-board.js";
import { drawFailure, drawHeader } from "../parts/header.js";
import { icon } from "../parts/icons.js";
import { dash } from "../parts/scores.js";
import { placeIn } from "./loading.js";

/** @import { Drawing, Picture, Route, Screen } from "../types.js" */

/**
 * @typedef {{move: string | null, spoken: string | null, remaining?: number | null, known?: boolean, slip?: boolean}} Step
 *
 * @typedef {object} ReviewView
 * @property {string} title
 * @property {string} link
 * @property {Picture} picture
 * @property {Step[]} steps  the start, then each move
 * @property {number} at
 * @property {string[]} variation
 * @property {string[]} goals
 * @property {boolean} analysed
 * @property {boolean} looking
 * @property {string | null} verdict
 * @property {string | null} outlook
 * @property {string | null} best
 */

/** A code may hold thousands of moves; the list shows this many around the one in view. */
const LISTED_STEPS = 60;

/**
 * @param {Route} route
 * @param {Drawing} drawing
 * @returns {Screen}
 */
export function reviewScreen({ query, left }, drawing) {
  /** @type {LiveBoard<ReviewView>} */
  const board = new LiveBoard(drawing, "review", left);
  board.onReply = ({ view }) => view.looking && board.send({ kind: "look" });
  board.open({ place: placeIn(drawing.id, query), source: Object.fromEntries(query) });

  function draw() {
    const { view, failure } = board;
    if (failure) return drawFailure("Review", failure);
    return html`<div class="stage" data-focus-haven>
      ${drawHeader({ title: "Review", subtitle: view ? `${drawing.name} · ${view.title}` : "", back: view?.link })}
      <div class="tally">
        ${view && html`<p class="count"><b>${view.at}</b> of ${view.steps.length - 1}</p>`}
        ${view?.variation.length ? html`<span class="chip">then ${view.variation.join(" ")}</span>` : nothing}
      </div>
      ${drawBoard(board)}
      <div class="side">${view ? drawSide(board, view) : board.search.draw()}</div>
    </div>`;
  }

  return { title: () => `Review, ${drawing.name}`, draw };
}

/**
 * @param {LiveBoard<ReviewView>} board
 * @param {ReviewView} view
 */
function drawSide(board, view) {
  /** @type {(label: string, symbol: string, action: import("../types.js").Action) => unknown} */
  const stepper = (label, symbol, action) =>
    html`<button class="button" aria-label=${label} @click=${() => board.send(action)}>${icon(symbol)}</button>`;
  const analyse = view.goals.map((goal) =>
    actionButton(
      board,
      { kind: "analyse", goal },
      { label: view.goals.length > 1 ? `Best moves for ${goal}` : "Show best moves", symbol: "hint" },
    ),
  );
  return html`<div class="buttons controls">
      ${stepper("Go to the start", "first", { kind: "go", to: 0 })}
      ${stepper("Previous move", "back", { kind: "back" })}
      ${stepper("Next move", "forward", { kind: "forward" })}
      ${stepper("Go to the end", "last", { kind: "go", to: view.steps.length - 1 })}
    </div>
    ${messageLine(board, view.outlook && html`<b>${view.outlook}</b>`)}
    <div class="buttons">
      ${
        view.analysed
          ? html`${switchButton(board, false)}
            ${actionButton(board, { kind: "best" }, { label: "Play best move", symbol: "play", primary: true, unavailable: !view.best })}`
          : analyse
      }
    </div>
    ${view.verdict && html`<p class="small">${view.verdict} Under each move are the fewest still needed.</p>`}
    ${drawSteps(board, view)} ${drawAskOrType(board)}`;
}

/**
 * @param {LiveBoard<ReviewView>} board
 * @param {ReviewView} view
 */
function drawSteps(board, { steps, at, analysed }) {
  const first = Math.floor(at / LISTED_STEPS) * LISTED_STEPS;
  /** @param {Step} step */
  const remaining = ({ remaining, known }) =>
    typeof remaining === "number"
      ? html`${remaining}<span class="visually-hidden"> to go</span>`
      : dash(known ? "out of reach" : "not known");
  return html`<ol class="steps" aria-label="Moves">
    ${steps.slice(first, first + LISTED_STEPS).map((step, offset) => {
      const to = first + offset;
      return html`<li>
        <button class=${step.slip ? "slip" : ""} aria-current=${to === at ? "step" : nothing}
          title=${step.spoken && step.spoken !== step.move ? step.spoken : nothing}
          @click=${() => board.send({ kind: "go", to })}>
          <b>${step.move ?? "Start"}</b>
          ${analysed ? html`<small>${remaining(step)}${step.slip ? " slip" : ""}</small>` : nothing}
        </button>
      </li>`;
    })}
  </ol>`;
}

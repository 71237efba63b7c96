// The end of an attempt.

import { html, nothing } from "lit-html";
import { today } from "../../app/clock.js";
import { openDialog } from "../../app/dialog.js";
import { stepMs } from "../../board/playback.js";
import { sounds } from "../../board/sound.js";
import { addScoreButton } from "../../parts/add-score.js";
import { throwConfetti } from "../../parts/confetti.js";
import { icon } from "../../parts/icons.js";
import { drawScoreTable } from "../../parts/scores.js";
import { share } from "../../parts/share.js";
import { askToPersist, persistence } from "../../storage/persistence.js";

/** @import { LiveBoard } from "../../board/live-board.js" */
/** @import { Result, TableView } from "../../types.js" */

/**
 * @param {LiveBoard<TableView>} board
 * @param {string} outcome  what the last move did
 */
export function celebrate(board, outcome) {
  const result = board.view?.result;
  const wait = board.playback.durationMs;
  if (result?.won) sounds.win(wait);
  if (result?.perfect && stepMs()) throwConfetti(wait);
  showResult(board, outcome, wait);
  // A browser that refused may agree later, as Chromium does once the app is installed.
  if (persistence.answer !== "granted" && !persistence.askedThisVisit) askToPersist();
}

/**
 * The dialog opens at once, so that a screen reader hears the result without waiting. For the eye it slides in
 * after `wait` milliseconds, when the last move has played out.
 * @param {LiveBoard<TableView>} board
 * @param {string} [outcome]
 * @param {number} [wait]
 */
export function showResult(board, outcome = "", wait = 0) {
  const result = board.view?.result;
  if (!result) return;
  // The proof of the optimum may arrive while the dialog is open.
  const latest = () => board.view?.result ?? result;
  const dialog = openDialog({
    title: () => html`${latest().perfect ? icon("star") : nothing}${latest().title}`,
    className: "result",
    draw: (close) => board.view && drawResult(board, board.view, latest(), outcome, close),
    onClickOutside() {
      // A tap too many hurries the result along, rather than dismissing it unseen.
      const early = arrival?.playState === "running";
      board.playback.finish();
      arrival?.finish();
      return early;
    },
  });
  const arrival = dialog.firstElementChild?.animate(
    { opacity: [0, 1], translate: ["0 24px", "0 0"], pointerEvents: ["none", "none"] },
    { delay: wait, duration: stepMs() * 1.5, easing: "ease-out", fill: "backwards" },
  );
}

/**
 * @param {LiveBoard<TableView>} board
 * @param {TableView} view
 * @param {Result} result
 * @param {string} outcome
 * @param {() => void} close
 */
function drawResult(board, view, result, outcome, close) {
  const again = () => {
    close();
    board.send({ kind: "reset", goal: result.next_goal });
  };
  const finished = result.perfect && !result.next_goal;
  const past = view.place.date && view.place.date < today();
  const againLabel = result.next_goal ? `Try ${result.next_goal}` : result.won ? "Play again" : "Start over";
  return html`<p data-lead><span class="visually-hidden">${outcome} </span>${result.text}</p>
    ${result.code && html`<p class="solution"><span class="visually-hidden">Solution: </span><code>${result.code}</code></p>`}
    ${drawScoreTable(board.drawing, view)}
    <div class="buttons">
      <a class="button" href=${result.review}>Review</a>
      ${result.won ? html`<button class="button" @click=${() => share(view.place)}>Share</button>` : nothing}
      ${
        finished
          ? html`<a class="button primary" href="#/">Today’s boards</a>`
          : html`<button class="button primary" @click=${again}>${againLabel}</button>`
      }
    </div>
    <div class="links">
      ${addScoreButton(view.place)}
      <a class="text-button" href=${view.new_board_link}>New board</a>
      ${past && !finished ? html`<a class="text-button" href="#/">Today’s boards</a>` : nothing}
    </div>`;
}

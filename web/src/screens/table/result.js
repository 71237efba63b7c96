// The end of an attempt.

import { html, nothing } from "lit-html";
import { openDialog } from "../../app/dialog.js";
import { icon } from "../../app/icons.js";
import { report } from "../../app/warnings.js";
import { haptics } from "../../board/haptics.js";
import { stepMs } from "../../board/playback.js";
import { sounds } from "../../board/sound.js";
import { call } from "../../engine/client.js";
import { IDLE } from "../../engine/queue.js";
import { throwConfetti } from "../../parts/confetti.js";
import { shownAndSpoken } from "../../parts/scores.js";
import { share } from "../../parts/share.js";
import { askToPersist, persistence } from "../../storage/persistence.js";
import { _, joined, sentence } from "../../words.js";

/** @import { Figure, NextStep, ResultView, TableView } from "../../contract.js" */
/** @import { TableBoard } from "./screen.js" */

/**
 * @param {TableBoard} board
 * @param {string} outcome  what the last move did
 */
export function celebrate(board, outcome) {
  const result = board.view?.result;
  if (!result) return;
  const wait = board.playback.durationMs;
  if (result.won) {
    sounds.win(wait);
    haptics.win(wait);
    board.playback.ripple();
  }
  // One shower for a perfect win, and one more for each thing that it completes.
  const showers = stepMs()
    ? Number(result.perfect) + result.milestones.reduce((sum, { size }) => sum + size, 0)
    : 0;
  throwConfetti(wait, showers);
  showResult(board, outcome, wait);
  // Renews the kept view of Today, so that the next launch shows this win.
  if (result.won) call("today", {}, { urgency: IDLE }).catch(report);
  // A browser that refused may agree later, as Chromium does once the app is installed.
  if (persistence.answer !== "granted" && !persistence.askedThisVisit) askToPersist();
}

/**
 * The dialog opens at once, so that a screen reader hears the result without waiting. For the eye it slides in
 * after `wait` milliseconds, when the last move has played out.
 * @param {TableBoard} board
 * @param {string} [outcome]
 * @param {number} [wait]
 */
export function showResult(board, outcome = "", wait = 0) {
  const result = board.view?.result;
  if (!result) return;
  // The proof of the optimum may arrive while the dialog is open.
  const latest = () => board.view?.result ?? result;
  const closed = new AbortController();
  scrollTo(0, 0);
  const dialog = openDialog({
    title: () => html`${latest().perfect ? icon("star") : nothing}${latest().title}`,
    className: "result",
    draw: (close) => board.view && drawResult(board, board.view, latest(), outcome, close),
    onClose: () => closed.abort(),
    onClickOutside() {
      // A tap too many hurries the result along, rather than dismissing it unseen.
      const early = arrival?.playState === "running";
      board.playback.finish();
      arrival?.finish();
      return early;
    },
  });
  const keepBelowBoard = () =>
    dialog.style.setProperty(
      "--board-bottom",
      `${document.getElementById(board.id)?.getBoundingClientRect().bottom}px`,
    );
  keepBelowBoard();
  for (const event of ["resize", "scroll"])
    addEventListener(event, keepBelowBoard, { signal: closed.signal });
  const arrival = dialog.firstElementChild?.animate(
    { opacity: [0, 1], translate: ["0 24px", "0 0"], pointerEvents: ["none", "none"] },
    { delay: wait, duration: stepMs() * 1.5, easing: "ease-out", fill: "backwards" },
  );
}

/**
 * @param {TableBoard} board
 * @param {TableView} view
 * @param {ResultView} result
 * @param {string} outcome
 * @param {() => void} close
 */
function drawResult(board, view, result, outcome, close) {
  /** @type {(step: NextStep, index: number) => unknown} */
  const drawStep = ({ label, link, goal }, index) => {
    const again = () => {
      close();
      board.send({ kind: "reset", goal });
    };
    const className = index ? "button" : "button primary";
    return link
      ? html`<a class=${className} href=${link}>${label}</a>`
      : html`<button class=${className} @click=${again}>${label}</button>`;
  };
  return html`<p class="visually-hidden" data-lead>
      ${joined(result.text, ...result.milestones.map(({ title, text }) => joined(sentence(title), text)), outcome)}
    </p>
    <dl class="result-figures">${result.figures.map(drawFigure)}</dl>
    ${
      result.remark || result.milestones.length
        ? html`<div class="verdict" aria-hidden="true">
            ${result.remark ? html`<p>${result.remark}</p>` : nothing}
            ${result.milestones.map(({ title, text, size }) => html`<p class="milestone" data-size=${size}><b>${sentence(title)}</b> ${text}</p>`)}
          </div>`
        : nothing
    }
    <div class="buttons">${result.next_steps.map(drawStep)}</div>
    <div class="links">
      <a class="text-button" href=${result.review}>${_("Review")}</a>
      ${result.won ? html`<button class="text-button" @click=${() => share(view.place)}>${_("Share")}</button>` : nothing}
      ${result.code && html`<details><summary>${_("Solution code")}</summary><code class="moves">${result.code}</code></details>`}
    </div>`;
}

/** @param {Figure} figure */
function drawFigure({ name, moves, perfect, note }) {
  return html`<div>
    <dt>${name}</dt>
    <dd><b>${moves ?? shownAndSpoken("–", "")}${perfect ? icon("star") : nothing}</b> <span>${note}</span></dd>
  </div>`;
}

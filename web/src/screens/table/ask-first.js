// Actions that need an answer from the player before they go to the engine.

import { html } from "lit-html";
import { confirm, openDialog } from "../../app/dialog.js";
import { _ } from "../../words.js";

/** @import { TableBoard } from "./screen.js" */

/**
 * @param {TableBoard} board
 * @param {Parameters<TableBoard["send"]>[0]} action
 * @returns {boolean} whether it asked
 */
export function askFirst(board, action) {
  const { view } = board;
  if (action.kind === "reset" && view?.reset_warning) {
    confirm(view.reset_warning).then((agreed) => agreed && board.sendPastScreen(action));
    return true;
  }
  if (action.kind !== "hint" || action.goal || !view?.aided || view.result || view.goal_is_known)
    return false;
  openDialog({
    title: _("Hint"),
    draw: (close) => {
      /** @param {string} goal */
      const choose = (goal) => () => {
        close();
        board.send({ kind: "hint", goal });
      };
      return html`<p data-lead>${view.goal_question}</p>
        <div class="buttons">
          ${view.scores.map(
            ({ goal, name }) =>
              html`<button class="button" @click=${choose(goal)}>${board.drawing.goalIcon?.(goal)}${name}</button>`,
          )}
        </div>`;
    },
  });
  return true;
}

// Where a game has several goals, a hint needs to know which.

import { html, nothing } from "lit-html";
import { openDialog } from "../../app/dialog.js";

/**
 * Ask which goal a hint is for, unless that is plain or one is under way.
 * @param {import("../../board/live-board.js").LiveBoard<import("../../types.js").TableView>} board
 * @returns {boolean} whether it asked
 */
export function chooseHint(board) {
  const view = board.view;
  if (!view?.aided || view.result || (view.hint && !view.hint.last)) return false;
  if (view.scores.length === 1 && !view.can_preview) return false;
  openDialog({
    title: "Hint",
    draw: (close) => {
      /** @param {import("../../types.js").Action} action */
      const choose = (action) => () => {
        close();
        board.send(action);
      };
      return html`<p data-lead>What are you aiming for?</p>
        <div class="buttons">
          ${view.scores.map(
            ({ goal, name }) =>
              html`<button class="button" @click=${choose({ kind: "hint", goal })}>
                ${board.drawing.goalIcon?.(goal)}${name ?? "A win"}
              </button>`,
          )}
        </div>
        ${
          view.can_preview
            ? html`<button class="button" @click=${choose({ kind: "preview" })}>
                  ${view.previewing ? "Stop previewing chains" : "Preview chains"}
                </button>
                <p class="small">Point at a node to see its chain. By touch, tap once to see it and again to play it.</p>`
            : nothing
        }`;
    },
  });
  return true;
}

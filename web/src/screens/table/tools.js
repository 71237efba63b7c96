// The controls under the board, and the tools to think with.

import { html, nothing } from "lit-html";
import { actionButton, switchButton } from "../../board/controls.js";
import { _ } from "../../words.js";
import { showResult } from "./result.js";

/** @import { TableView } from "../../contract.js" */
/** @import { TableBoard } from "./screen.js" */

/**
 * @param {TableBoard} board
 * @param {TableView} view
 */
export function drawControls(board, view) {
  /** @type {(kind: "undo" | "redo" | "reset" | "hint" | "preview" | "toggle_notes") => () => unknown} */
  const send = (kind) => () => board.send({ kind });
  const history = [
    actionButton(send("undo"), {
      label: _("Undo"),
      symbol: "undo",
      unavailable: !(view.can_undo || board.early.waiting.length),
    }),
    actionButton(send("redo"), { label: _("Redo"), symbol: "redo", unavailable: !view.can_redo }),
  ];
  const preview = actionButton(send("preview"), {
    label: _("Preview"),
    symbol: "eye",
    pressed: view.previewing,
  });
  const notes = actionButton(send("toggle_notes"), {
    label: _("Notes"),
    symbol: "pencil",
    pressed: view.noting,
  });
  const hint = view.can_hint
    ? actionButton(send("hint"), { label: _("Hint"), symbol: "hint", once: true })
    : nothing;
  const result = actionButton(() => showResult(board), {
    label: _("Result"),
    symbol: view.result?.perfect ? "star" : view.result?.won ? "tick" : "close",
  });
  return html`<div class="buttons toolbar">
    ${view.aided ? history : nothing}
    ${actionButton(send("reset"), { label: view.final_moves ? _("Start over") : _("Reset"), symbol: "first" })}
    ${switchButton(board)} ${view.can_preview ? preview : nothing} ${view.can_note ? notes : nothing}
    ${view.result ? result : hint}
  </div>`;
}

// The list of a board's keys.

import { html } from "lit-html";
import { openDialog } from "../app/dialog.js";
import { _, pgettext } from "../words.js";

/** @import { Picture } from "../contract.js" */

/**
 * Each row is `[key, what it does, action, id]`. A board lists the key only if it takes that action.
 * A picture may reword the row by its id, which by default is the action.
 */
const keys = () => [
  [pgettext("keys", "Arrows"), pgettext("what the arrow keys do", "Move")],
  [pgettext("keys", "Home, End"), _("Start or end of the row")],
  [pgettext("keys", "Ctrl+Home, Ctrl+End"), _("First or last cell")],
  [
    pgettext("keys", "Full stop, comma"),
    _("Next or previous cell of this kind, or of the kind just asked for"),
  ],
  [pgettext("keys", "Enter, Space"), _("Play the cell")],
  [pgettext("keys", "U, Ctrl+Z"), _("Undo"), "undo"],
  [pgettext("keys", "Y, Ctrl+Y"), _("Redo"), "redo"],
  [pgettext("keys", "Shift+O"), _("Reset, or start over"), "reset"],
  ["H", _("Hint"), "hint"],
  ["V", _("Am I on track?"), "check"],
  [pgettext("keys", "Backspace"), _("Undo to where it went wrong, or to the last opening"), "back"],
  [pgettext("keys", "Shift+Enter"), _("Play the cell the other way"), "switch", "other_way"],
  ["X", _("Switch direction"), "switch"],
  ["P", _("Preview on or off"), "preview"],
  [pgettext("keys", "Escape"), _("Show the board without the preview"), "preview", "hide_preview"],
  ["J", _("Change this cell’s note"), "note"],
  ["A", _("Take the next aim"), "aim"],
  [pgettext("keys", "Escape"), _("Put back what is chosen"), "cancel"],
  [pgettext("keys", "Slash"), _("Go to the box for typing. Escape comes back.")],
  [pgettext("keys", "Shift+B"), _("Go to the board in symbols, for braille. Escape comes back.")],
];

/** @param {Picture} [picture]  without one, the keys of every game, and none of the questions */
export function keyTable(picture) {
  const rows = [
    ...keys()
      .filter(([, , action]) => !picture || !action || picture.actions.includes(action))
      .map(([key, usual, action, id = action]) => [key, picture?.key_names[id] ?? usual]),
    ...(picture?.questions.flatMap(({ key, name }) => (key ? [[key.toUpperCase(), name]] : [])) ?? []),
    ["?", picture ? _("This list") : _("A board’s own keys, with its questions")],
  ];
  return html`<table class="keys">
    <thead class="visually-hidden"><tr>
      <th scope="col">${pgettext("on a keyboard", "Key")}</th><th scope="col">${pgettext("what a key", "Does")}</th>
    </tr></thead>
    <tbody>
      ${rows.map(([key, does]) => html`<tr><th scope="row"><kbd>${key}</kbd></th><td>${does}</td></tr>`)}
    </tbody>
  </table>`;
}

/** @param {Picture} [picture] */
export function showKeys(picture) {
  openDialog({
    title: _("Keys"),
    draw: () => html`<p>${_("While a board has the focus.")}</p>${keyTable(picture)}`,
  });
}

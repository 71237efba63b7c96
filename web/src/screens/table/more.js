// What else can be done with a board.

import { html, nothing } from "lit-html";
import { openDialog } from "../../app/dialog.js";
import { go } from "../../app/router.js";
import { call } from "../../engine/client.js";
import { openAddScore } from "../../parts/add-score.js";
import { drawPips } from "../../parts/difficulty.js";
import { Feedback, onSubmit } from "../../parts/forms.js";
import { openFriendList } from "../../parts/friend-list.js";
import { share } from "../../parts/share.js";
import { _ } from "../../words.js";

/** @import { TableBoard } from "./screen.js" */

/**
 * @param {TableBoard} board
 * @param {() => void} onFriendChanged
 */
export function showMore(board, onFriendChanged) {
  const { view, drawing } = board;
  if (!view) return;
  const attempts = view.attempt_so_far ? [view.attempt_so_far, ...view.attempts] : view.attempts;
  const feedback = new Feedback();
  const closed = new AbortController();
  const stepThrough = onSubmit(({ code }) =>
    feedback.attempt(async () => {
      const { link } = await call("review.link", { place: view.place, code }, { signal: closed.signal });
      if (!closed.signal.aborted) go(link);
      return "";
    }),
  );
  /** @type {(text: unknown, link: string) => unknown} */
  const linkRow = (text, link) => html`<li><a href=${link}>${text}</a></li>`;
  /** @type {(label: unknown, run: () => unknown) => unknown} */
  const buttonRow = (label, run) => html`<li><button @click=${run}><span>${label}</span></button></li>`;
  const newBoard = view.gives_up
    ? html`<span>${_("Give up")} <small>${_("Giving up counts as a miss.")}</small></span>`
    : _("New board");
  openDialog({
    title: _("This board"),
    onClose: () => closed.abort(),
    draw: (close) => {
      const editFriends = () => {
        close();
        openFriendList(onFriendChanged);
      };
      const clearNotes = () => {
        close();
        board.send({ kind: "clear_notes" });
      };
      return html`<ul class="rows">
          ${linkRow(_("How to play"), `#/${drawing.id}/how-to`)} ${linkRow(newBoard, view.new_board_link)}
          ${buttonRow(_("Share"), () => share(view.place))}
          ${buttonRow(_("Add a friend’s score"), () => openAddScore(view.place))}
          ${linkRow(_("Edit a copy"), view.edit_link)}
          ${view.picture.cells.some((cell) => cell.note) ? buttonRow(_("Clear notes"), clearNotes) : nothing}
          ${view.senders.length ? buttonRow(_("Rename or remove a friend"), editFriends) : nothing}
        </ul>
        ${
          view.grade &&
          html`<h3>${_("How hard it is")} ${drawPips(view.grade.band)}</h3>
            <ul class="facts">${view.grade.texts.map((text) => html`<li>${text}</li>`)}</ul>
            <p class="small">${_("An estimate, from the ideas that the best score needs. The strategy guide teaches each one.")}</p>`
        }
        ${
          attempts.length
            ? html`<h3>${_("Review an attempt")}</h3><ul class="rows">${attempts.map(({ text, link }) => linkRow(text, link))}</ul>`
            : nothing
        }
        <form class="inline-form" @submit=${stepThrough}>
          <label>${_("Moves to replay")}<input name="code" autocomplete="off" autocapitalize="off" spellcheck="false"></label>
          <button class="button">${_("Step through")}</button>
        </form>
        ${feedback.draw()}`;
    },
  });
}

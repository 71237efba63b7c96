// What else can be done with a board.

import { html, nothing } from "lit-html";
import { openDialog } from "../../app/dialog.js";
import { go } from "../../app/router.js";
import { call } from "../../engine/client.js";
import { Feedback, onSubmit } from "../../parts/forms.js";
import { share } from "../../parts/share.js";

/** @param {import("../../board/live-board.js").LiveBoard<import("../../types.js").TableView>} board */
export function showMore(board) {
  const { view } = board;
  if (!view) return;
  const feedback = new Feedback();
  const stepThrough = onSubmit(({ code }) =>
    feedback.attempt(async () => {
      // Opened here first, so that a slip in the code is shown beside it.
      await call("review.open", { place: view.place, source: { code } });
      go(`${view.review_link}&${new URLSearchParams({ code })}`);
      return "";
    }),
  );
  /** @type {(action: import("../../types.js").Action, label: unknown, close: () => void) => unknown} */
  const button = (action, label, close) => {
    const send = () => {
      close();
      board.send(action);
    };
    return html`<button class="button" @click=${send}><span>${label}</span></button>`;
  };
  openDialog({
    title: "This board",
    draw: (close) => html`<div class="buttons">
        <button class="button" @click=${() => share(view.place)}>Share</button>
        <a class="button" href=${view.edit_link}>Edit a copy</a>
        <a class="button" href=${view.new_board_link}>New board</a>
      </div>
      <form class="inline-form" @submit=${stepThrough}>
        <label>Solution code<input name="code" autocomplete="off" autocapitalize="off" spellcheck="false"></label>
        <button class="button">Step through</button>
      </form>
      ${feedback.draw()}
      ${view.other_games.map(({ text, id }) => button({ kind: "continue", id }, text, close))}
      ${view.senders.map(({ name, holder }) =>
        button({ kind: "drop_received", name }, html`Remove scores from <bdi>${holder}</bdi>`, close),
      )}
      ${
        view.attempts.length
          ? html`<h3>Review an attempt</h3>
              <ul class="rows">${view.attempts.map(({ text, link }) => html`<li><a href=${link}>${text}</a></li>`)}</ul>`
          : nothing
      }`,
  });
}

// The dialog in which a friend is renamed, removed or brought back.

import { html } from "lit-html";
import { claimNextDialog, openDialog } from "../app/dialog.js";
import { currentScreen } from "../app/router.js";
import { doChores } from "../engine/chores.js";
import { call } from "../engine/client.js";
import { _, withMarkup } from "../words.js";
import { Feedback, onSubmit } from "./forms.js";

/** @import { FriendList, ListedFriend } from "../contract.js" */

/** @param {() => void} [onChange] */
export async function openFriendList(onChange) {
  const feedback = new Feedback();
  /** @type {ListedFriend[] | undefined} */
  let friends;

  /** @param {Promise<FriendList>} asked */
  const show = (asked) =>
    feedback.attempt(async () => {
      const list = await asked;
      friends = list.friends;
      return list.say;
    });

  /** @param {Promise<FriendList>} asked */
  async function change(asked) {
    await show(asked);
    onChange?.();
    currentScreen().returned?.();
    doChores();
  }

  /** @param {ListedFriend} friend */
  function drawFriend({ sender, sends_as, label, name, removed }) {
    const rename = onSubmit((fields) => change(call("friends.rename", { sender, name: fields.name })));
    const toggle = () => change(call("friends.remove", { sender, removed: !removed }));
    const prompt = removed ? _("Name for {friend} (removed)") : _("Name for {friend}");
    const values = { friend: label };
    return html`<form class="inline-form" @submit=${rename}>
      <label><span>${withMarkup(prompt, { friend: html`<bdi>${sends_as}</bdi>` })}</span>
        <input name="name" dir="auto" autocomplete="off" .value=${name}>
      </label>
      <div class="buttons">
        <button class="button" aria-label=${_("Rename {friend}", values)}>${_("Rename")}</button>
        <button class="button" type="button" data-once @click=${toggle}
          aria-label=${removed ? _("Bring back {friend}", values) : _("Remove {friend}", values)}>${removed ? _("Bring back") : _("Remove")}</button>
      </div>
    </form>`;
  }

  const lead = () =>
    friends?.length === 0
      ? _("Nobody has sent you a score yet.")
      : _("A change applies to every board. Only you see it, and you can undo it here.");
  const isStillWanted = claimNextDialog();
  // The dialog opens once it has its list, so that what is read out on opening is true.
  await show(call("friends", {}));
  if (!isStillWanted()) return;
  openDialog({
    title: _("Friends"),
    className: "friend-list",
    draw: () => html`<p class="small" data-lead>${lead()}</p>${friends?.map(drawFriend)}${feedback.draw()}`,
  });
}

// The player beside their friends: one day's marks and the week's stars.

import { html, nothing } from "lit-html";
import { _ } from "../words.js";
import { openFriendList } from "./friend-list.js";
import { shownAndSpoken } from "./scores.js";

/** @import { FriendRow, FriendsTable } from "../contract.js" */

/** @param {FriendsTable | null | undefined} table */
export function drawFriends(table, { editable = true } = {}) {
  if (!table) return nothing;
  return html`<section class="panel friends">
    <table aria-label=${_("Friends")}>
      <thead>
        <tr>
          <th scope="col">${_("Friends")}</th>
          ${table.columns.map(({ name }) => html`<th scope="col">${name}</th>`)}
          <th scope="col">${shownAndSpoken(_("★ this week"), _("Stars in the past seven days"))}</th>
        </tr>
      </thead>
      <tbody>${table.rows.map(drawRow)}</tbody>
    </table>
    ${editable ? html`<button class="text-button" @click=${() => openFriendList()}>${_("Rename or remove a friend")}</button>` : nothing}
  </section>`;
}

/** @param {FriendRow} row */
const drawRow = ({ name, you, marks, week }) => html`<tr class=${you ? "you" : nothing}>
  <th scope="row"><bdi>${name}</bdi></th>
  ${marks.map(({ symbol, spoken }) => html`<td dir="ltr">${shownAndSpoken(symbol, spoken)}</td>`)}
  <td>${week}</td>
</tr>`;

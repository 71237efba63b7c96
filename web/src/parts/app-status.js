// The app's own state: its download, its updates and its installation.

import { html, nothing } from "lit-html";
import { confirm } from "../app/dialog.js";
import { icon } from "../app/icons.js";
import { install, promptInstall } from "../platform/install.js";
import { applyUpdate, offline } from "../platform/offline.js";
import { CAUSES, inWords } from "../platform/problems.js";
import { hasUnsaved } from "../storage/records.js";
import { _, joined } from "../words.js";

export function drawDownload() {
  if (offline.phase !== "downloading") return nothing;
  return html`<label class="download">
    ${_("Downloading for offline play")} <span aria-hidden="true">${Math.floor(offline.fraction * 100)}%</span>
    <progress .value=${offline.fraction}></progress>
  </label>`;
}

export function offlineLine() {
  if (offline.phase === "ready") return html`${icon("tick")} ${_("Ready offline")}`;
  return offline.phase === "unavailable" ? inWords(offline.reason) : nothing;
}

export function updateFailure() {
  return joined(_("Could not check for updates."), _(CAUSES[offline.updateProblem]));
}

/** Never shown beside a board: an update waits for a quiet moment. */
export function drawUpdateOffer() {
  if (offline.update !== "ready") return nothing;
  return html`<div class="offer">
    <p>${_("A new version is ready.")}</p>
    <button class="pill" @click=${updateUnlessUnsaved}>${_("Update now")}</button>
  </div>`;
}

export function drawInstall() {
  if (install.installed) return html`<p>${_("Gridshift is installed on this device.")}</p>`;
  if (install.offered) {
    return html`<p>${_("Put Gridshift on your home screen. It opens in its own window, with or without a connection.")}</p>
      <button class="button primary" @click=${promptInstall}>${_("Install")}</button>`;
  }
  if (install.ios) {
    return html`<p>
      ${_("To install, press Share in Safari; if you see no Share button, press More (…) first. Then press Add to Home Screen, which may be under View More or further down. Open the installed app once while you are online, since it makes its own download. It also keeps its own data, so take your progress along with a backup.")}
    </p>`;
  }
  return html`<p>
    ${_("To install, choose Install, Add to Home screen or Add to Dock in your browser’s menu. Or bookmark this page: it opens without a connection.")}
  </p>`;
}

/** An update reloads the page, which loses whatever storage has not taken. */
export async function updateUnlessUnsaved() {
  const text = _("Your latest moves are not saved, so back them up first.");
  const question = { title: _("Update now"), text, yes: _("Update now"), no: _("Keep playing") };
  if (!hasUnsaved() || (await confirm(question))) applyUpdate();
}

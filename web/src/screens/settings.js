import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { announce, liveness } from "../app/announce.js";
import { report } from "../app/warnings.js";
import { showKeys } from "../board/key-list.js";
import { doChores } from "../engine/chores.js";
import { changeSettings, settings } from "../engine/settings.js";
import { DRAWINGS } from "../games/index.js";
import {
  drawDownload,
  drawInstall,
  drawUpdateOffer,
  offlineLine,
  updateFailure,
} from "../parts/app-status.js";
import { backUp, backups, restore } from "../parts/backups.js";
import { offerToErase } from "../parts/erase.js";
import { drawSwitch, Feedback, fieldValue, keepInSight } from "../parts/forms.js";
import { openFriendList } from "../parts/friend-list.js";
import { drawHeader, drawWait } from "../parts/header.js";
import { drawLanguageChoice } from "../parts/language-choice.js";
import { reminderPanel } from "../parts/reminder.js";
import { CAN_VIBRATE } from "../platform/device.js";
import { install } from "../platform/install.js";
import { checkForUpdate, offline, VERSION } from "../platform/offline.js";
import { python } from "../platform/python.js";
import { askToPersist, persistence } from "../storage/persistence.js";
import { _, joined, N_, pgettext } from "../words.js";

const UPDATE_NEWS = {
  none: "",
  checking: N_("Checking…"),
  downloading: N_("Downloading a new version…"),
  ready: N_("The update has been downloaded."),
  current: N_("You have the latest version."),
};

const PERSISTENCE_NEWS = {
  unasked: N_("Your progress is kept only in this browser, which may clear it if space runs short."),
  granted: N_("This browser has agreed to keep your progress. Clearing its site data would still erase it."),
  refused: N_(
    "This browser refused to protect your progress, and may clear it. Installing helps; a backup is safest.",
  ),
};

const SOUND = N_(
  "Each move plays a note. Higher rows sound higher, and columns go from the left ear to the right.",
);
const SILENT_MODE = N_("You will not hear it while your iPhone or iPad is in silent mode.");

/** @returns {import("../types.js").Screen} */
export function settingsScreen() {
  const drawName = nameField();
  const drawReminder = reminderPanel();
  const draw = () => html`<div class="page">
    ${drawHeader({ title: _("Settings") })}
    <section class="panel">${drawLanguageChoice()}</section>
    ${settings.loaded ? drawChoices(drawName()) : drawWait()} ${drawReminder()} ${drawProgress()}
    <section class="panel">
      <h2>${_("Help")}</h2>
      <ul class="rows">
        ${DRAWINGS.map(({ id, howTo }) => html`<li><a href="#/${id}/how-to">${_(howTo.title)}</a></li>`)}
      </ul>
      <button class="button" @click=${() => showKeys()}>${_("Keyboard shortcuts")}</button>
    </section>
    <section class="panel"><h2>${_("Install")}</h2>${drawInstall()}</section>
    <section class="panel">
      <h2>${_("About")}</h2>
      <p>${_("Version {version}. No account, no adverts, and nothing is sent anywhere.", { version: VERSION })}</p>
      <p class="small">${offlineLine()}</p>
      ${drawDownload()} ${drawUpdateOffer()}
      <div class="buttons">
        <button class="button" @click=${checkForUpdate}>${_("Check for updates")}</button>
        <a class="button" href="#/licences">${_("Licences")}</a>
      </div>
      <p class="feedback" aria-live=${liveness()}>${offline.update === "failed" ? updateFailure() : _(UPDATE_NEWS[offline.update])}</p>
    </section>
  </div>`;
  return { title: () => _("Settings"), draw };
}

/** @param {import("../contract.js").SettingChanges} changes */
async function change(changes) {
  await changeSettings(changes).catch(report);
  // The kept replies depend on the settings, so the chores make them again.
  doChores();
}

/**
 * @param {"hard" | "sound" | "timer" | "haptics" | "wrap"} name
 * @param {string} label
 * @param {string} note
 */
const toggle = (name, label, note) =>
  drawSwitch({ id: name, label, note, on: settings[name] }, (on) => change({ [name]: on }));

/**
 * @template {"theme" | "speed" | "verbosity"} Name
 * @param {Name} name
 * @param {string} legend
 * @param {Record<import("../contract.js").SettingsView[Name], string>} labels  by value
 */
function choice(name, legend, labels) {
  return html`<fieldset class="choice">
    <legend>${legend}</legend>
    ${Object.entries(labels).map(
      ([value, label]) => html`<label>
        <input type="radio" name=${name} .checked=${settings[name] === value} @change=${() => change({ [name]: value })}>
        ${label}
      </label>`,
    )}
  </fieldset>`;
}

/** Saved at each letter, since a phone that is put away mid-word never leaves the box. */
function nameField() {
  const feedback = new Feedback();
  /** @type {string | undefined} Shown while typing, since the stored name lags behind. */
  let typed;
  /** @param {Event} event */
  function rename(event) {
    const name = fieldValue(event);
    typed = name;
    // Announcing the save at each letter would talk over a screen reader's echo.
    const outcome = event.type === "input" ? "" : _("Name saved.");
    feedback.attempt(async () => {
      await changeSettings({ name });
      if (outcome && typed === name) typed = undefined;
      return outcome;
    });
  }
  /** @param {Event & {key?: string}} event  not `change`, which a box that was typed in and cleared never sends */
  const finish = (event) =>
    typed !== undefined && (event.type === "blur" || event.key === "Enter") && rename(event);
  return () => html`<label>
      ${_("Your name, for shared scores")}
      <input autocomplete="nickname" .value=${live(typed ?? settings.name ?? "")} @input=${rename} @blur=${finish} @keydown=${finish}>
    </label>
    ${feedback.draw()}`;
}

/** @param {unknown} name  its field */
function drawChoices(name) {
  return html`<section class="panel">
    <h2>${pgettext("heading of settings", "Play")}</h2>
    ${toggle("hard", _("Hard mode"), _("Play with no undo, hints or other aids. Your wins are marked “hard mode”."))}
    ${toggle("timer", _("Timer"), _("Shows how long you take. It pauses when you leave, and is no part of your score."))}
    ${toggle("sound", _("Sound"), joined(_(SOUND), install.ios && _(SILENT_MODE)))}
    ${CAN_VIBRATE ? toggle("haptics", _("Vibration"), _("A light buzz for a move and for a win.")) : nothing}
    ${toggle("wrap", _("Arrow keys wrap"), _("They go on past an edge, so that one arrow reaches every cell."))}
    ${choice("theme", _("Theme"), { system: pgettext("theme", "System"), light: pgettext("theme", "Light"), dark: pgettext("theme", "Dark") })}
    ${choice("speed", _("Animation speed"), { slow: pgettext("animation speed", "Slow"), normal: pgettext("animation speed", "Normal"), fast: pgettext("animation speed", "Fast"), off: pgettext("animation speed", "Off") })}
    ${choice("verbosity", _("Screen reader detail"), { terse: pgettext("speech detail", "Terse"), brief: pgettext("speech detail", "Brief"), full: pgettext("speech detail", "Full") })}
    ${name}
    <button class="button" @click=${() => openFriendList()}>${_("Rename or remove a friend")}</button>
  </section>`;
}

/** @param {Event} event */
async function restoreChosen(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const file = input.files?.[0];
  if (file) await restore(file);
  // Emptied, or choosing the same file again would raise no event.
  input.value = "";
}

function drawProgress() {
  const { working } = backups;
  const ask = () => askToPersist().then(() => announce(_(PERSISTENCE_NEWS[persistence.answer])));
  return html`<section class="panel" data-focus-haven>
    <h2 tabindex="-1">${_("Your progress")}</h2>
    <p>${_(PERSISTENCE_NEWS[persistence.answer])}</p>
    ${persistence.answer === "granted" || !navigator.storage?.persist ? nothing : html`<button class="button" @click=${ask}>${_("Ask the browser to keep it")}</button>`}
    <p class="small">
      ${_("Back up saves your progress as a file. Restore adds a file’s progress to what is here, and removes nothing. Use the two to move to another device, or into the installed app.")}
    </p>
    <div class="buttons">
      <button class="button" @click=${backUp}>${_("Back up")}</button>
      <button class="button" @click=${() => document.getElementById("backup-file")?.click()}>${_("Restore")}</button>
    </div>
    <input type="file" id="backup-file" hidden @change=${restoreChosen}>
    <p class="visually-hidden" aria-live=${liveness()}>${working?.label}</p>
    ${working ? drawWorking(working) : nothing}
    <button class="text-button" @click=${offerToErase}>${_("Erase all progress")}</button>
  </section>`;
}

/** @param {NonNullable<typeof backups.working>} working */
function drawWorking({ label, percent }) {
  return html`<label class="transfer" ${ref(keepInSight)}>
    ${label} ${python.phase === "ready" ? _("You can play meanwhile.") : nothing}
    <progress max="100" value=${percent ?? nothing}></progress>
  </label>`;
}

// Trouble, and the outcome of a backup or a restore, shown over every screen without moving it.

import { html, nothing } from "lit-html";
import { iconButton } from "../app/icons.js";
import { reopen } from "../app/router.js";
import { dismiss, warnings } from "../app/warnings.js";
import { loadSettings } from "../engine/settings.js";
import { inWords } from "../platform/problems.js";
import { python, retryPython } from "../platform/python.js";
import {
  NEWER_DATABASE,
  NOT_ANSWERING,
  NOT_SAVING,
  playWithoutSaving,
  UNREADABLE,
} from "../storage/database.js";
import { hasUnsaved } from "../storage/records.js";
import { reloadForStorage } from "../storage/reload.js";
import { _, joined } from "../words.js";
import { updateUnlessUnsaved } from "./app-status.js";
import { backUp, backups, dismissOutcome } from "./backups.js";

/**
 * @param {string} label
 * @param {() => unknown} act
 */
const action = (label, act) => html`<button class="pill" @click=${act}>${label}</button>`;

/** @param {() => unknown} close */
const closer = (close) => iconButton(_("Dismiss"), "close", close);

/**
 * @param {string} text
 * @param {unknown[]} controls
 */
const banner = (text, controls, bad = true) =>
  html`<div class="banner ${bad ? "" : "good"}"><p role="alert">${text}</p>${controls}</div>`;

function startWithoutSaving() {
  playWithoutSaving();
  loadSettings();
  reopen();
}

/** It cannot be dismissed, since an installed app has no other way to reload. */
function unreadable() {
  const reload = action(_("Reload"), reloadForStorage);
  if (!hasUnsaved())
    return banner(_(UNREADABLE.text), [reload, action(_("Play without saving"), startWithoutSaving)]);
  const text = joined(_(UNREADABLE.text), _("Your latest moves are not saved, so back them up first."));
  return banner(text, [action(_("Back up"), backUp), reload]);
}

/** @param {import("../app/warnings.js").Warning} warning */
function drawWarning(warning) {
  const { id, text } = warning;
  if (id === UNREADABLE.id) return unreadable();
  if (id === NOT_SAVING.id && warnings.has(UNREADABLE.id)) return nothing;
  const unsaved = [NOT_SAVING, NOT_ANSWERING, NEWER_DATABASE].some((each) => each.id === id);
  return banner(unsaved ? _(text) : text, [
    unsaved ? action(_("Back up"), backUp) : nothing,
    closer(() => dismiss(warning)),
  ]);
}

export function banners() {
  const { outcome } = backups;
  return html`<div class="banners">
    ${python.phase === "failed" ? banner(inWords(python.reason), [action(_("Try again"), () => retryPython(updateUnlessUnsaved))]) : nothing}
    ${[...warnings.values()].map(drawWarning)}
    ${outcome?.text ? banner(outcome.text, [closer(dismissOutcome)], outcome.bad) : nothing}
  </div>`;
}

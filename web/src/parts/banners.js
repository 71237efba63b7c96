// Trouble, and the outcome of a backup or a restore, shown over every screen without moving it.

import { html, nothing } from "lit-html";
import { icon } from "../app/icons.js";
import { reopen } from "../app/router.js";
import { dismiss, warnings } from "../app/warnings.js";
import { loadSettings } from "../engine/settings.js";
import { inWords } from "../platform/problems.js";
import { python, retryPython } from "../platform/python.js";
import { NEWER_DATABASE, NOT_SAVING, playWithoutSaving, UNREADABLE } from "../storage/database.js";
import { unsavedProgress } from "../storage/records.js";
import { reloadForStorage } from "../storage/reload.js";
import { backUp, backups, dismissOutcome } from "./backups.js";

/**
 * @param {string} label
 * @param {() => unknown} act
 */
const action = (label, act) => html`<button class="pill" @click=${act}>${label}</button>`;

/** @param {() => unknown} close */
const closer = (close) =>
  html`<button class="icon-button" aria-label="Dismiss" @click=${close}>${icon("close")}</button>`;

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
  const reload = action("Reload", reloadForStorage);
  if (!unsavedProgress().length)
    return banner(UNREADABLE.text, [reload, action("Play without saving", startWithoutSaving)]);
  const text = `${UNREADABLE.text} Your latest moves are not saved, so back them up first.`;
  return banner(text, [action("Back up", backUp), reload]);
}

/** @param {import("../app/warnings.js").Warning} warning */
function drawWarning(warning) {
  const { id, text } = warning;
  if (id === UNREADABLE.id) return unreadable();
  if (id === NOT_SAVING.id && warnings.has(UNREADABLE.id)) return nothing;
  const unsaved = id === NOT_SAVING.id || id === NEWER_DATABASE.id;
  return banner(text, [unsaved ? action("Back up", backUp) : nothing, closer(() => dismiss(warning))]);
}

export function banners() {
  const { outcome } = backups;
  return html`<div class="banners">
    ${python.phase === "failed" ? banner(inWords(python.reason), [action("Try again", retryPython)]) : nothing}
    ${[...warnings.values()].map(drawWarning)}
    ${outcome?.text ? banner(outcome.text, [closer(dismissOutcome)], outcome.bad) : nothing}
  </div>`;
}

// The progress and outcome of Back up, Restore and Erase. They carry on when the player leaves Settings.

import { redraw } from "../app/redraw.js";
import { currentScreen } from "../app/router.js";
import { explain } from "../app/warnings.js";
import { makeBackup } from "../engine/backup.js";
import { doChores } from "../engine/chores.js";
import { restoreBackup } from "../engine/restore.js";
import { loadSettings } from "../engine/settings.js";
import { onAnswered } from "../storage/database.js";
import { handOver } from "../storage/files.js";
import { _, joined } from "../words.js";

/** @typedef {{text: string, bad: boolean}} Outcome */

export const backups = {
  /** @type {{label: string, percent: number | null} | null} */
  working: null,
  /** @type {Outcome | null} Shown as a banner, which is in sight on any screen. */
  outcome: null,
};

export function dismissOutcome() {
  backups.outcome = null;
  redraw();
}

addEventListener("hashchange", () => backups.outcome && dismissOutcome());

/**
 * Show the label while the work runs, and then its outcome.
 * @param {string} label
 * @param {() => Promise<Outcome>} work
 */
export async function showWork(label, work) {
  const working = { label, percent: null };
  Object.assign(backups, { working, outcome: null });
  redraw();
  backups.outcome = await work().catch((error) => ({ text: explain(error), bad: true }));
  if (backups.working === working) backups.working = null;
  redraw();
}

/** Bring the screen up to date with records that it could not see when it was drawn. */
async function showStoredProgress() {
  await loadSettings();
  currentScreen().returned?.();
  doChores();
}

onAnswered(showStoredProgress);

export function backUp() {
  return showWork(_("Backing up…"), async () => {
    const { file, whole } = await makeBackup();
    const where = await handOver(file, {
      ready: _("Your backup is ready"),
      save: _("Save backup"),
      notSaved: _("The backup was not saved. Press Back up to try again."),
    });
    const values = { file: file.name };
    if (whole) return { text: joined(_("Backed up to {file}.", values), where), bad: false };
    const text = _(
      "{file} holds only this visit’s unsaved play. Any earlier progress could not be read, so keep your older backups too.",
      values,
    );
    return { text, bad: true };
  });
}

/** @param {File} file */
export function restore(file) {
  return showWork(_("Restoring…"), async () => {
    const { working } = backups;
    /** @param {number} percent */
    function showProgress(percent) {
      if (!working || percent === working.percent) return;
      working.percent = percent;
      redraw();
    }
    return { text: await restoreBackup(file, showProgress).finally(showStoredProgress), bad: false };
  });
}

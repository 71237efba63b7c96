// Erasing all progress. Every tab then loads again, so that none can save what it still holds in memory.

import { html } from "lit-html";
import { claimNextDialog, confirm, openDialog } from "../app/dialog.js";
import { eraseNotes } from "../app/notes.js";
import { Refusal } from "../app/warnings.js";
import { enqueueInput, inputSettled } from "../engine/queue.js";
import { isLate, STORE, withDatabase } from "../storage/database.js";
import { _, joined } from "../words.js";
import { backUp, backups, dismissOutcome, showWork } from "./backups.js";

const otherTabs = new BroadcastChannel("gridshift-erased");

/** Call at launch. */
export async function watchErasing() {
  otherTabs.onmessage = () => enqueueInput(startAfresh);
  const { erased, ...state } = history.state ?? {};
  if (!erased) return;
  history.replaceState(state, "");
  // A screen reader ignores an alert that is on the page from the start.
  await inputSettled();
  showWork("", async () => ({ text: _("All your progress has been erased."), bad: false }));
}

/** @returns {Promise<never>} it holds the queue until the page is gone, so that no command runs meanwhile */
function startAfresh() {
  eraseNotes();
  history.replaceState({ erased: true }, "", "#/");
  location.reload();
  return new Promise(() => {});
}

export function offerToErase() {
  openDialog({
    title: _("Back up before you erase?"),
    draw: (close) => {
      const backUpFirst = async () => {
        close();
        const isStillWanted = claimNextDialog();
        await backUp();
        if (isStillWanted() && backups.outcome && !backups.outcome.bad) askToErase(backups.outcome.text);
      };
      const skip = () => {
        close();
        askToErase("");
      };
      // The backup comes first, so that a late second tap on it lands on the next dialog's harmless button.
      return html`<p data-lead>${_("A backup is the only way to get erased progress back.")}</p>
        <div class="buttons">
          <button class="button primary" @click=${backUpFirst}>${_("Back up first")}</button>
          <button class="button" @click=${skip}>${_("Skip backup")}</button>
        </div>`;
    },
  });
}

/** @param {string} aboutBackup */
async function askToErase(aboutBackup) {
  dismissOutcome();
  const warning = _(
    "This erases your scores, streak, Path, friends and settings in this browser. It cannot be undone.",
  );
  const agreed = await confirm({
    title: _("Erase all progress?"),
    text: joined(aboutBackup, warning),
    yes: _("Erase everything"),
    no: _("Keep my progress"),
  });
  if (agreed) showWork(_("Erasing…"), () => enqueueInput(erase).then(() => ({ text: "", bad: false })));
}

async function erase() {
  const erasing = withDatabase(async (database) => {
    await database.clear(STORE);
    otherTabs.postMessage("erased");
    // After the deadline nothing waits for this work any more, but the progress is gone all the same.
    if (isLate()) enqueueInput(startAfresh);
    return true;
  });
  if (await erasing.catch(() => false)) return startAfresh();
  throw new Refusal(
    _("This browser’s storage is not answering, so your progress may still be there. Reload, and try again."),
  );
}

// Restores a backup between moves. The steps are explained in engine/gridshift/play/commands/restore.py.

import { Refusal } from "../app/warnings.js";
import { isLate, onAnswered } from "../storage/database.js";
import { readText } from "../storage/files.js";
import { needsCatchUp } from "../storage/records.js";
import { _ } from "../words.js";
import { call, saveUnsaved } from "./client.js";

const OPENING_BYTES = 200;

/**
 * Returns what was restored, in words. Rejects with Refusal.
 * @param {File} file
 * @param {(percent: number) => void} onProgress
 */
export async function restoreBackup(file, onProgress) {
  await call("backup.admit", { size: file.size, opening: await readText(file.slice(0, OPENING_BYTES)) });
  let step = await call("restore.open", { text: await readText(file) });
  while (step.say === null) {
    // What storage refuses is offered again with every move, so too much of it would slow them all.
    if (!(await storageCatchesUp()) && step.percent > 0 && step.percent < 100)
      throw new Refusal(
        _(
          "The restore stopped part way, because this browser’s storage is full or blocked. Make room, then restore again.",
        ),
      );
    step = await call("restore.step", { state: step.state }, { reads: step.reads });
    onProgress(step.percent);
  }
  return step.say;
}

/** Waits for as long as storage is late. False if it refuses the unsaved writes. */
async function storageCatchesUp() {
  do {
    if (isLate()) await new Promise((resume) => onAnswered(() => resume(0), { once: true }));
    await saveUnsaved();
  } while (isLate());
  return !needsCatchUp();
}

// Hands a backup file to the player, and reads one that the player has chosen.

import { confirm } from "../app/dialog.js";
import { Refusal } from "../app/warnings.js";
import { install } from "../platform/install.js";
import { _ } from "../words.js";

/**
 * Rejects with Refusal.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export const readText = (file) =>
  new Promise((resolve, reject) => {
    // Unlike `file.text()`, this follows a byte-order mark, as Windows editors write for UTF-16.
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () =>
      reject(
        new Refusal(
          _(
            "That file could not be opened, and nothing was changed. Copy it to this device, then try again.",
          ),
        ),
      );
    reader.readAsText(file);
  });

/**
 * Returns where to find the file, in words. Rejects with Refusal.
 * @param {File} file
 */
export async function handOver(file) {
  // In the installed iOS app a download saves nothing, or opens a page with no way back.
  const shared = install.ios && install.installed;
  await (shared ? share(file) : download(file));
  return shared ? _("It is in the place that you chose.") : _("Look for it in your downloads.");
}

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Safari reads the address only after the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} file */
async function share(file) {
  const offer = () => navigator.share({ files: [file] });
  try {
    await offer().catch(async (error) => {
      // A tap allows sharing for five seconds, which making the backup may have used up.
      if (error.name !== "NotAllowedError" || !(await askForAnotherTap())) throw error;
      await offer();
    });
  } catch {
    throw new Refusal(_("The backup was not saved. Press Back up to try again."));
  }
}

const askForAnotherTap = () =>
  confirm({
    title: _("Your backup is ready"),
    text: _("Choose where to keep it, such as Save to Files."),
    yes: _("Save backup"),
    no: _("Cancel"),
  });

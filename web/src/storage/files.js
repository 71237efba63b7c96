// Hands a file to the player, and reads one that the player has chosen.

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

/** @typedef {{ready: string, save: string, notSaved: string}} Wording  for the system's share sheet */

/**
 * Returns where to find the file, in words. Rejects with Refusal.
 * @param {File} file
 * @param {Wording} wording
 */
export async function handOver(file, wording) {
  // In the installed iOS app a download saves nothing, or opens a page with no way back.
  const shared = install.ios && install.installed;
  await (shared ? share(file, wording) : download(file));
  return shared ? _("It is in the place that you chose.") : _("Look for it in your downloads.");
}

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Safari reads the address only after the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {File} file
 * @param {Wording} wording
 */
async function share(file, { ready, save, notSaved }) {
  const askForAnotherTap = () =>
    confirm({
      title: ready,
      text: _("Choose where to keep it, such as Save to Files."),
      yes: save,
      no: _("Cancel"),
    });
  const offer = () => navigator.share({ files: [file] });
  try {
    await offer().catch(async (error) => {
      // A tap allows sharing for five seconds, which making the file may have used up.
      if (error.name !== "NotAllowedError" || !(await askForAnotherTap())) throw error;
      await offer();
    });
  } catch {
    throw new Refusal(notSaved);
  }
}

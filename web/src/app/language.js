// The language in use. boot.js chooses it before the first paint, and writes it on the page's root.

import { within } from "../platform/countdown.js";
import { RELEASE, SITE_URL } from "../platform/release.js";
import { STALL_SECONDS, TransferError } from "../platform/transfer.js";
import { use } from "../words.js";

/** Its tag; `en` for any English. */
export const language = () =>
  document.documentElement.lang in RELEASE.languages ? document.documentElement.lang : "en";

/** @type {<T>(download: Promise<T>) => Promise<T | undefined>} Undefined if it fails or takes too long. */
const unlessStalled = (download) =>
  within(download, STALL_SECONDS, new TransferError("stalled")).catch(() => undefined);

/**
 * Takes up the shell's messages. If they cannot be had, the app speaks English.
 * @param {Window["wordsAtLaunch"]} arriving
 */
export async function loadLanguage(arriving) {
  const wanted = language();
  const catalogue = await unlessStalled(Promise.resolve(arriving).then((response) => response?.json()));
  // The player may have chosen another language meanwhile.
  if (language() !== wanted) return;
  if (!catalogue) window.applyLanguage("en");
  use(catalogue);
}

/**
 * The choice belongs to this browser, like the browser's own language, so saves and backups do not hold it.
 * @param {string} tag  empty for the browser's
 */
export const changeLanguage = (tag) => loadLanguage(window.applyLanguage(tag));

/** @type {Set<string>} Only one request waits for a language's file, so a stalled file holds up no other. */
const downloading = new Set();

/**
 * Fetches the engine's messages, for a request. If they cannot be had, the engine speaks English.
 * @param {string} tag
 */
export async function engineCatalogue(tag) {
  if (downloading.has(tag)) return { language: "en" };
  downloading.add(tag);
  const arriving = fetch(SITE_URL + RELEASE.languages[tag].engine)
    .then((response) => (response.ok ? response.text() : ""))
    .finally(() => downloading.delete(tag));
  const catalogue = await unlessStalled(arriving);
  return catalogue ? { language: tag, catalogue } : { language: "en" };
}

// The language in use. boot.js chooses it before the first paint, and writes it on the page's root.

import { RELEASE, SITE_URL } from "../platform/release.js";
import { use } from "../words.js";

/** Its tag; `en` for any English. */
export const language = () =>
  document.documentElement.lang in RELEASE.languages ? document.documentElement.lang : "en";

/**
 * Takes up the shell's messages. If they cannot be had, the app speaks English.
 * @param {Window["wordsAtLaunch"]} arriving
 */
export async function loadLanguage(arriving) {
  const wanted = language();
  const catalogue = await arriving?.then((response) => response?.json()).catch(() => undefined);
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

/**
 * Fetches the engine's messages, for a request. If they cannot be had, the engine speaks English.
 * @param {string} tag
 */
export async function engineCatalogue(tag) {
  const response = await fetch(SITE_URL + RELEASE.languages[tag].engine).catch(() => null);
  const catalogue = response?.ok && (await response.text().catch(() => ""));
  return catalogue ? { language: tag, catalogue } : { language: "en" };
}

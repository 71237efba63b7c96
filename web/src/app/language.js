// The language in use. boot.js chooses it before the first paint, and writes it on the page's root.

import { RELEASE, SITE_URL } from "../platform/release.js";
import { use } from "../words.js";

/** Its tag; `en` for any English. */
export const language = () =>
  document.documentElement.lang in RELEASE.languages ? document.documentElement.lang : "en";

/** Fetches the shell's messages. If they cannot be had, the shell speaks English. */
export async function loadLanguage() {
  const tag = language();
  try {
    const { messages, forms } = await (await fetch(SITE_URL + RELEASE.languages[tag].shell)).json();
    const rules = new Intl.PluralRules(tag);
    use({ messages, formOf: (count) => forms[rules.select(count)] });
  } catch {
    Object.assign(document.documentElement, { lang: "en-GB", dir: "ltr" });
  }
}

/**
 * Fetches the engine's messages, for a request. If they cannot be had, the engine speaks English.
 * @param {string} tag
 */
export async function engineCatalogue(tag) {
  const response = await fetch(SITE_URL + RELEASE.languages[tag].engine).catch(() => null);
  if (!response?.ok) return { language: "en" };
  const bytes = new Uint8Array(await response.arrayBuffer());
  return { language: tag, catalogue: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

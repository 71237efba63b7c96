// Browsers may clear a site's data to free space, or after a week away, unless they agree to keep it.

import { keepNote, readNote } from "../app/notes.js";
import { redraw } from "../app/redraw.js";

const NOTE = "persistence";

/** @type {{answer: "unasked" | "granted" | "refused", askedThisVisit: boolean}} */
export const persistence = { answer: "unasked", askedThisVisit: false };

/** Firefox puts this to the player, so it waits until there is a result worth keeping. */
export async function askToPersist() {
  persistence.askedThisVisit = true;
  const granted = await navigator.storage?.persist?.().catch(() => false);
  persistence.answer = granted ? "granted" : "refused";
  keepNote(NOTE, persistence.answer);
  redraw();
}

/** The browser tells only whether it has agreed, so a refusal is remembered here. */
export async function checkPersistence() {
  if (await navigator.storage?.persisted?.().catch(() => false)) persistence.answer = "granted";
  else if (readNote(NOTE) === "refused") persistence.answer = "refused";
  redraw();
}

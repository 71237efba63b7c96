// Browsers may clear a site's data to free space, or after a week away, unless they agree to keep it.

import { redraw } from "../app/redraw.js";

/** @type {{answer: "unasked" | "granted" | "refused"}} */
export const persistence = { answer: "unasked" };

/** Firefox puts this to the player, so it waits until there is a result worth keeping. */
export async function askToPersist() {
  const granted = await navigator.storage?.persist?.().catch(() => false);
  persistence.answer = granted ? "granted" : "refused";
  redraw();
}

export async function checkPersistence() {
  if (await navigator.storage?.persisted?.().catch(() => false)) persistence.answer = "granted";
  redraw();
}

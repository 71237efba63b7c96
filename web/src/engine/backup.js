// Makes a backup between moves. The steps are explained in engine/gridshift/play/commands/backup.py.

import { today } from "../app/clock.js";
import { Refusal } from "../app/warnings.js";
import { python } from "../platform/python.js";
import { inMemoryOnly, StorageFailed } from "../storage/database.js";
import { hasUnsaved, readPages, unsavedTexts } from "../storage/records.js";
import { _ } from "../words.js";
import { call } from "./client.js";

/** @import { Texts } from "../storage/overlay.js" */

/** @typedef {(prefixes: string[]) => AsyncIterable<Texts> | Texts[]} PageReader */

/**
 * Rejects with Refusal.
 * @returns {Promise<{file: File, whole: boolean}>} if it is not whole, it has only this visit's unsaved play
 */
export async function makeBackup() {
  const write = python.phase === "ready" ? pack : dump;
  const stored = await write(readPages).catch((error) => {
    if (!(error instanceof StorageFailed)) throw error;
  });
  const whole = !!stored && !inMemoryOnly();
  if (!whole && !hasUnsaved())
    throw new Refusal(_("No backup was made, because your saved progress cannot be read."));
  const name = `gridshift-${today()}${whole ? "" : "-this-visit"}.json`;
  const pieces = stored ?? (await write(() => [unsavedTexts()]));
  return { file: new File(pieces, name, { type: "application/json" }), whole };
}

/** @param {PageReader} read */
async function pack(read) {
  let { text, packed, prefixes } = await call("backup.start", {});
  // A blob for each page, since joining the texts of years at once would hold up a move.
  const pieces = [new Blob([text])];
  for await (const texts of read(prefixes)) {
    ({ text, packed } = await call("backup.pack", { texts, packed }));
    pieces.push(new Blob([text]));
  }
  return [...pieces, (await call("backup.seal", { packed })).text];
}

/**
 * Without the engine, every stored text is copied as it is. Restore picks out the player's own.
 * @param {PageReader} read
 */
async function dump(read) {
  const texts = {};
  for await (const page of read([""])) Object.assign(texts, page);
  // Restore takes a bare replacement character for a sign that another program has spoilt the file.
  return [JSON.stringify({ app: "gridshift", dump: texts }).replaceAll("\ufffd", "\\ufffd")];
}

// Texts by key, in storage or else in memory. What they mean is the engine's business; see docs/saved-data.md.

import { warn, withdraw } from "../app/warnings.js";
import {
  inMemoryOnly,
  isLate,
  NOT_ANSWERING,
  NOT_SAVING,
  STORE,
  StorageLate,
  UNREADABLE,
  withDatabase,
} from "./database.js";
import { Overlay } from "./overlay.js";
import { reloadUnlessTried } from "./reload.js";
import { PAGE_RECORDS, readPageUnder, writeUnlessChanged } from "./transactions.js";

/** @import { Write } from "../contract.js" */
/** @import { Records, Texts } from "./overlay.js" */
/** @import { Page } from "./transactions.js" */

let overlay = new Overlay();
let merging = false;

/** Whether a reload would lose something. */
export const hasUnsaved = () => merging || overlay.unsaved.size > 0;

/** Whether storage has yet to take some writes, or to confirm what was assumed while it was late. */
export const needsCatchUp = () => overlay.differsFromStorage && !inMemoryOnly();

export const unsavedTexts = () => overlay.read("", {});

/**
 * Rejects with StorageFailed: a failed read must never pass for an empty one.
 * @param {string[]} prefixes
 * @param {string} [after]
 */
async function readStored(prefixes, after) {
  try {
    const pages = await withDatabase((database) => readPageUnder(database, prefixes, after));
    withdraw(UNREADABLE);
    return pages ?? prefixes.map(() => []);
  } catch (error) {
    if (!(error instanceof StorageLate)) warn(UNREADABLE);
    throw error;
  }
}

/**
 * A page and those after it. Each is read while the caller works on the one before.
 * @param {string} prefix
 * @param {Page} page
 */
async function* pagesFrom(prefix, page) {
  while (page.length === PAGE_RECORDS) {
    const reading = readStored([prefix], page[PAGE_RECORDS - 1][0]);
    reading.catch(() => {});
    yield page;
    [page] = await reading;
  }
  yield page;
}

/**
 * Every record whose key begins with each prefix. While storage is late, memory answers. Rejects with StorageFailed.
 * @param {string[]} prefixes
 * @returns {Promise<Records>}
 */
export async function readRecords(prefixes) {
  /** @type {Records} */
  const stored = {};
  try {
    for (const [at, first] of (prefixes.length ? await readStored(prefixes) : []).entries()) {
      const pages = [];
      for await (const page of pagesFrom(prefixes[at], first)) pages.push(page);
      stored[prefixes[at]] = Object.fromEntries(pages.flat());
      if (pages.length === 1) overlay.see(prefixes[at], stored[prefixes[at]]);
    }
  } catch (error) {
    if (!(error instanceof StorageLate)) {
      if (!hasUnsaved()) reloadUnlessTried();
      throw error;
    }
  }
  return Object.fromEntries(prefixes.map((prefix) => [prefix, overlay.read(prefix, stored[prefix])]));
}

/**
 * The records as they were last seen, for `commit` to check. Undefined unless all were seen.
 * @param {string[]} prefixes
 * @returns {Records | undefined}
 */
export function guessRecords(prefixes) {
  if (overlay.differsFromStorage || !prefixes.length || !prefixes.every((prefix) => overlay.hasSeen(prefix)))
    return;
  return Object.fromEntries(prefixes.map((prefix) => [prefix, overlay.read(prefix)]));
}

/**
 * Each record under the prefixes once, some at a time. Throws StorageFailed.
 * @param {string[]} prefixes
 * @returns {AsyncGenerator<Texts>}
 */
export async function* readPages(prefixes) {
  const [unsaved, texts] = [new Set(overlay.unsaved.keys()), unsavedTexts()];
  for (const [at, first] of (await readStored(prefixes)).entries()) {
    for await (const page of pagesFrom(prefixes[at], first))
      if (page.length) yield Object.fromEntries(page.filter(([key]) => !unsaved.has(key)));
  }
  if (unsaved.size) yield texts;
}

/**
 * Store all of the writes or none. If storage fails or is late, they are kept in memory for `catchUp`.
 * @param {Write[]} writes
 * @param {Records} [guessed]  what `guessRecords` gave, if the writes were made from that
 * @returns {Promise<boolean>} false if the command must run again on records that are read afresh
 */
export async function commit(writes, guessed) {
  if (!writes.length && !guessed) return true;
  const outcome = overlay.differsFromStorage ? "failed" : await store(writes, guessed ?? {});
  if (outcome === "changed" || (outcome === "failed" && guessed)) return false;
  if (outcome !== "stored") overlay.keep(writes);
  return true;
}

/**
 * @param {Write[]} writes
 * @param {Records} expected
 * @returns {Promise<"stored" | "changed" | "late" | "failed">}
 */
async function store(writes, expected) {
  try {
    const outcome = await withDatabase(async (database) => {
      if (!(await writeUnlessChanged(database, writes, expected))) return "changed";
      // This runs after the deadline too, so that a late write is not made twice.
      overlay.markStored(writes);
      return "stored";
    });
    return outcome ?? "failed";
  } catch (error) {
    return error instanceof StorageLate ? "late" : "failed";
  }
}

/**
 * Offer storage the unsaved writes. If it holds other texts than they were made from, only the engine can merge
 * the two. No other command may run meanwhile.
 * @param {(texts: Texts) => Promise<unknown>} merge
 */
export async function catchUp(merge) {
  const ahead = overlay;
  const outcome = ahead.unsaved.size ? await store([...ahead.unsaved.values()], ahead.assumed) : "stored";
  if (outcome === "stored") ahead.assumed = {};
  if (outcome === "changed") {
    const texts = unsavedTexts();
    [overlay, merging] = [new Overlay(), true];
    await merge(texts).catch(() => {
      overlay = ahead;
    });
    merging = false;
  }
  if (isLate()) return;
  withdraw(NOT_ANSWERING);
  if (needsCatchUp()) warn(NOT_SAVING);
  else if (!inMemoryOnly()) withdraw(NOT_SAVING);
}

/** False too if storage cannot be read, since it may then hold anything. */
export async function isStorageEmpty() {
  const keys = await withDatabase((database) => database.getAllKeys(STORE, null, 1)).catch(() => undefined);
  return keys?.length === 0;
}

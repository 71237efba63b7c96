// Texts by key in IndexedDB. What they mean is the engine's business; see docs/saved-data.md.

import { unwrap } from "idb";
import { warn, withdraw } from "../app/warnings.js";
import { inMemoryOnly, NOT_SAVING, STORE, UNREADABLE, withDatabase } from "./database.js";
import { reloadUnlessTried } from "./reload.js";

/** @import { Write } from "../contract.js" */

/** @typedef {Record<string, Record<string, string>>} Records  texts by key, by prefix */

/** Few enough that a move's write hardly waits for one page to be read. */
const PAGE_RECORDS = 400;

/** Keys of what the engine can make again. Any other is taken to be the player's, so a new kind is safe. */
const ONLY_SAVES_WORK =
  /^(view|index|chances|dealt|result|month|summary|unfinished|openings|level|bookmarks|practised|slips|indexed)(\||$)|^board\|.*\|(proof|grades)$/;

/** @param {string} key */
export const isProgress = (key) => !ONLY_SAVES_WORK.test(key);

/**
 * Writes that storage would not take. Reads see them, and each later commit offers them again.
 * @type {Map<string, Write>}
 */
const unsaved = new Map();
let diverged = false;
let merging = false;

/** @returns {[key: string, text: string][]} what a reload would lose */
export const unsavedProgress = () =>
  [...unsaved.values()].flatMap(({ key, text }) => (text !== null && isProgress(key) ? [[key, text]] : []));

/** Whether there is storage, but it did not take the last write. */
export const writesAreFailing = () => unsaved.size > 0 && !inMemoryOnly();

/**
 * Anything but text is damage, which the engine must see in order to set it aside.
 * @param {unknown} value
 */
function asText(value) {
  if (value === undefined || typeof value === "string") return value ?? "";
  try {
    return JSON.stringify({ damaged: value });
  } catch {
    return String(value);
  }
}

/** @param {string} prefix */
const rangeOf = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/**
 * As of one moment. Rejects with StorageFailed: a failed read must never pass for an empty one.
 * @param {() => IDBKeyRange[]} ranges
 * @param {number} [limit]
 * @returns {Promise<[key: string, text: string | null][][] | undefined>}
 */
async function readRanges(ranges, limit) {
  try {
    const found = await withDatabase((database) => {
      const { store, done } = database.transaction(STORE);
      done.catch(() => {});
      return Promise.all(
        ranges().map((range) => Promise.all([store.getAllKeys(range, limit), store.getAll(range, limit)])),
      );
    });
    withdraw(UNREADABLE);
    return found?.map(([keys, values]) => keys.map((key, at) => [String(key), asText(values[at])]));
  } catch (error) {
    warn(UNREADABLE);
    throw error;
  }
}

/**
 * Every record whose key begins with each prefix. Rejects with StorageFailed.
 * @param {string[]} prefixes
 * @returns {Promise<Records>}
 */
export async function readRecords(prefixes) {
  if (!prefixes.length) return {};
  const ranges = () => prefixes.map(rangeOf);
  const stored = await readRanges(ranges).catch((error) => {
    if (!merging && !unsavedProgress().length) reloadUnlessTried();
    throw error;
  });
  const entries = prefixes.map((prefix, index) => {
    const texts = new Map(stored?.[index]);
    for (const { key, text } of unsaved.values()) if (key.startsWith(prefix)) texts.set(key, text);
    return [prefix, Object.fromEntries([...texts].filter(([, text]) => text !== null))];
  });
  return Object.fromEntries(entries);
}

/**
 * Every record, a page at a time. A key may come again, with a later text or null for none.
 * Throws StorageFailed.
 * @param {(prefix: string) => boolean} [isWanted]  a prefix that is not wanted may be passed over
 * @returns {AsyncGenerator<[key: string, text: string | null][]>}
 */
export async function* readPages(isWanted = () => true) {
  // Taken first too, in case a write is stored meanwhile in a page that has been read.
  const waiting = [...unsaved.values()];
  for (let after = ""; ; ) {
    const [page = []] =
      (await readRanges(() => [IDBKeyRange.bound(after, "\uffff", true)], PAGE_RECORDS)) ?? [];
    yield page;
    if (page.length < PAGE_RECORDS) break;
    [after] = page[PAGE_RECORDS - 1];
    const prefix = `${after.split("|")[0]}|`;
    if (!isWanted(prefix)) after = `${prefix}\uffff`;
  }
  yield [...waiting, ...unsaved.values()].map(({ key, text }) => [key, text]);
}

/**
 * Store all of the writes or none.
 * @param {Write[]} writes
 * @returns {Promise<boolean>} false if a record has changed since it was read, so that the command must run again
 */
export async function commit(writes) {
  if (!writes.length) return true;
  const outdated = (/** @type {Write} */ { key, was }) =>
    was !== undefined && unsaved.has(key) && unsaved.get(key)?.text !== was;
  if (writes.some(outdated)) return false;
  if (!unsaved.size) {
    const stored = await tryToStore(() => writes);
    if (stored !== undefined) return stored;
  }
  for (const write of writes)
    unsaved.set(write.key, { ...(unsaved.get(write.key) ?? write), text: write.text });
  const caughtUp = await tryToStore(() => [...unsaved.values()]);
  diverged = caughtUp === false;
  if (caughtUp) unsaved.clear();
  else if (!inMemoryOnly()) warn(NOT_SAVING);
  return true;
}

/**
 * Store the writes if storage works, and holds just these records under their prefixes.
 * @param {Records} records
 * @param {Write[]} writes
 */
export async function commitIfStill(records, writes) {
  return !unsaved.size && (await tryToStore(() => writes, records)) === true;
}

/**
 * @param {() => Write[]} writes
 * @param {Records} [expected]
 * @returns {Promise<boolean | undefined>} undefined if storage would not take them
 */
async function tryToStore(writes, expected) {
  const stored = await withDatabase((database) => writeUnlessChanged(database, writes(), expected)).catch(
    () => undefined,
  );
  if (stored) withdraw(NOT_SAVING);
  return stored;
}

/**
 * Storage may come back holding other texts than the unsaved writes expect. Only the engine can merge the two.
 * @param {(texts: Record<string, string>) => Promise<boolean>} merge  false if it could not
 */
export async function mergeIfDiverged(merge) {
  if (!diverged) return;
  diverged = false;
  const writes = [...unsaved.values()];
  const texts = Object.fromEntries(unsavedProgress());
  unsaved.clear();
  let merged = false;
  merging = true;
  try {
    merged = await merge(texts);
  } finally {
    merging = false;
    if (merged && !unsaved.size) withdraw(NOT_SAVING);
    else for (const write of writes) unsaved.set(write.key, write);
  }
}

/**
 * @param {import("idb").IDBPDatabase} database
 * @param {Write[]} writes
 * @param {Records} [expected]  all that they were made from; without it, the texts that they replace are checked
 */
async function writeUnlessChanged(database, writes, expected) {
  const transaction = database.transaction(STORE, "readwrite");
  transaction.done.catch(() => {});
  // Plain requests, since a promise for each would double the time that a restore spends here.
  const store = /** @type {IDBObjectStore} */ (unwrap(transaction.store));
  /** Adding checks by itself that the key is free, which saves a request. */
  const isNew = (/** @type {Write} */ write) => write.was === null && write.text !== null;
  let changed = false;
  /**
   * Requests are carried out in order, so this sees the texts from before the writes, and can still undo them.
   * @param {IDBKeyRange | string} keys
   * @param {string[]} texts  in key order
   */
  function insistOn(keys, texts) {
    const request = store.getAll(keys);
    request.onsuccess = () => {
      const found = request.result.map(asText);
      changed = found.length !== texts.length || found.some((text, at) => text !== texts[at]);
      if (changed) transaction.abort();
    };
  }
  for (const [prefix, texts] of Object.entries(expected ?? {})) {
    const inKeyOrder = Object.keys(texts)
      .sort()
      .map((key) => texts[key]);
    insistOn(rangeOf(prefix), inKeyOrder);
  }
  for (const { key, was } of expected ? [] : writes.filter((write) => !isNew(write))) {
    if (was !== undefined) insistOn(key, was === null ? [] : [was]);
  }
  /** @type {IDBRequest[]} */
  const added = [];
  try {
    for (const write of writes) {
      if (isNew(write)) added.push(store.add(write.text, write.key));
      else if (write.text === null) store.delete(write.key);
      else store.put(write.text, write.key);
    }
  } catch (error) {
    transaction.abort();
    throw error;
  }
  try {
    await transaction.done;
    return true;
  } catch (error) {
    const wasTaken = (/** @type {IDBRequest} */ request) =>
      request.readyState === "done" && request.error?.name === "ConstraintError";
    if (changed || added.some(wasTaken)) return false;
    throw error;
  }
}

/** False too if storage cannot be read, since it may then hold anything. */
export async function isStorageEmpty() {
  const keys = await withDatabase((database) => database.getAllKeys(STORE, null, 1)).catch(() => undefined);
  return keys?.length === 0;
}

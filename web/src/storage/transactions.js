// The two things that the app asks of IndexedDB: read a page of texts, and write unless something has changed.

import { unwrap } from "idb";
import { STORE } from "./database.js";

/** @import { IDBPDatabase } from "idb" */
/** @import { Write } from "../contract.js" */
/** @import { Records } from "./overlay.js" */

/** @typedef {[key: string, text: string][]} Page  in key order */

/** Few enough that a move's write hardly waits for a page to be read, and that no read nears the deadline. */
export const PAGE_RECORDS = 400;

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

/**
 * @param {string} prefix
 * @param {string} [after]  a key
 */
const rangeOf = (prefix, after) => IDBKeyRange.bound(after ?? prefix, `${prefix}\uffff`, after !== undefined);

/**
 * One page under each prefix, all as of one moment.
 * @param {IDBPDatabase} database
 * @param {string[]} prefixes
 * @param {string} [after]  the last key of the page before
 * @returns {Promise<Page[]>}
 */
export function readPageUnder(database, prefixes, after) {
  const { store, done } = database.transaction(STORE);
  done.catch(() => {});
  return Promise.all(
    prefixes.map(async (prefix) => {
      const range = rangeOf(prefix, after);
      const values = await store.getAll(range, PAGE_RECORDS);
      // Most prefixes of a restore hold nothing, and then one request is enough.
      const keys = values.length ? await store.getAllKeys(range, PAGE_RECORDS) : [];
      return keys.map((key, at) => [String(key), asText(values[at])]);
    }),
  );
}

/**
 * Store all of the writes, or none if a write's `was` or the `expected` records are not what storage holds.
 * @param {IDBPDatabase} database
 * @param {Write[]} writes
 * @param {Records} expected
 */
export async function writeUnlessChanged(database, writes, expected) {
  const transaction = database.transaction(STORE, "readwrite");
  transaction.done.catch(() => {});
  // Plain requests, since a promise for each would double the time that a restore spends here.
  const store = /** @type {IDBObjectStore} */ (unwrap(transaction.store));
  /** `store.add` fails if the key exists, so a new key needs no request of its own to check that. */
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
  for (const [prefix, texts] of Object.entries(expected)) {
    const inKeyOrder = Object.keys(texts)
      .sort()
      .map((key) => texts[key]);
    insistOn(rangeOf(prefix), inKeyOrder);
  }
  const isChecked = (/** @type {Write} */ write) =>
    isNew(write) || Object.values(expected).some((texts) => texts[write.key] === write.was);
  for (const write of writes) {
    if (write.was !== undefined && !isChecked(write))
      insistOn(write.key, write.was === null ? [] : [write.was]);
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

// The connection to IndexedDB, and what to do when it fails or does not answer.

import { openDB } from "idb";
import { Refusal, warn, withdraw } from "../app/warnings.js";
import { within } from "../platform/countdown.js";
import { makeRoom } from "../platform/snapshot.js";
import { _, N_ } from "../words.js";

const DATABASE = "gridshift";
const VERSION = 1;
export const STORE = "records";
export const DEADLINE_SECONDS = 3;

export const NOT_SAVING = {
  id: "not-saving",
  text: N_(
    "Progress is not being saved: this browser’s storage is full or blocked. You can play on, but back up before you leave.",
  ),
};
export const NOT_ANSWERING = {
  id: "not-answering",
  text: N_(
    "Your moves are not saved yet, because this browser’s storage is not answering. You can play on, but earlier progress may not show. Closing other Gridshift tabs may help.",
  ),
};
export const NEWER_DATABASE = {
  id: "newer-database",
  text: N_(
    "Your progress was saved by a newer version of Gridshift, and is safe. Until you update, new progress is not saved.",
  ),
};
export const UNREADABLE = {
  id: "unreadable",
  text: N_("Your saved progress cannot be read just now. Reloading usually brings it back."),
};

/** How private modes and blocked cookies refuse a database. Safari's lost connection is an UnknownError. */
const DENIALS = ["SecurityError", "InvalidStateError", "NotAllowedError"];

/** Storage failed, so nothing is known about what it holds. */
export class StorageFailed extends Refusal {
  warning = UNREADABLE;
}

/** Storage has not answered in time. It may still carry out the request. */
export class StorageLate extends StorageFailed {
  warning = NOT_ANSWERING;
}

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let connection;
let everConnected = false;
/** @type {import("../app/warnings.js").Warning | null} Why this visit does without storage, if it does. */
let givenUp = null;

/** How many requests have missed the deadline and are still waiting. */
let overdue = 0;
const events = new EventTarget();

export const inMemoryOnly = () => givenUp !== null;
export const isLate = () => overdue > 0;

/** @type {(listener: () => void, options?: AddEventListenerOptions) => void} Called when storage answers after being late. */
export const onAnswered = (listener, options) => events.addEventListener("answered", listener, options);

/** For the rest of this visit, leave what is stored alone and start from nothing. */
export function playWithoutSaving(why = NOT_SAVING) {
  givenUp = why;
  withdraw(UNREADABLE);
  warn(why);
}

async function connect() {
  connection ??= openDB(DATABASE, VERSION, {
    upgrade: (database) => database.createObjectStore(STORE),
    blocking: disconnect,
    terminated: disconnect,
  });
  const database = await connection;
  everConnected = true;
  return database;
}

function disconnect() {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

/**
 * A suspended tab's transaction can block all others for half an hour, with no error (WebKit bug 315804), so
 * each request has a deadline. While one is overdue, no other is made. Rejects with StorageFailed or StorageLate.
 * @template T
 * @param {(database: import("idb").IDBPDatabase) => Promise<T>} work
 * @returns {Promise<T | undefined>} undefined if this visit does without storage
 */
export async function withDatabase(work) {
  const late = new StorageLate(_(NOT_ANSWERING.text));
  if (overdue) throw late;
  const answer = tryTwice(work);
  return within(answer, DEADLINE_SECONDS, late).catch((error) => {
    if (error === late) awaitOverdue(answer);
    throw error;
  });
}

/** @param {Promise<unknown>} answer */
async function awaitOverdue(answer) {
  overdue++;
  warn(NOT_ANSWERING);
  await answer.catch(() => {});
  if (--overdue === 0) events.dispatchEvent(new Event("answered"));
}

/**
 * Safari drops connections while a page sleeps, so a failure gets one more try on a new connection.
 * @template T
 * @param {(database: import("idb").IDBPDatabase) => Promise<T>} work
 */
async function tryTwice(work) {
  for (let tries = 2; !givenUp; tries--) {
    try {
      return await work(await connect());
    } catch (error) {
      disconnect();
      const name = error instanceof Error ? error.name : "";
      // Some browsers deny storage by having no `indexedDB` at all.
      const denied = !everConnected && (DENIALS.includes(name) || !(error instanceof DOMException));
      if (name === "VersionError") playWithoutSaving(NEWER_DATABASE);
      else if (denied) playWithoutSaving();
      else if (tries === 1) throw new StorageFailed(_(UNREADABLE.text));
      else if (name === "QuotaExceededError") await makeRoom();
    }
  }
}

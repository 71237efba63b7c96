// Sends a command until the engine has all that it needs. The protocol is in engine/gridshift/bridge.py.

import { today } from "../app/clock.js";
import { confirm } from "../app/dialog.js";
import { engineCatalogue, language } from "../app/language.js";
import { Cancelled, Refusal, warn } from "../app/warnings.js";
import { BUILD } from "../platform/offline.js";
import { askPython } from "../platform/python.js";
import { commit, commitIfStill, mergeIfDiverged, readRecords } from "../storage/records.js";
import { enqueue, WANTED } from "./queue.js";

/** @import { CommandRequest, Commands, Contract, LoadReply, ProgressReply } from "../contract.js" */
/** @import { Draft } from "../storage/draft.js" */
/** @import { LastSeen } from "../storage/last-seen.js" */
/** @import { Records } from "../storage/records.js" */
/** @import { ArgumentsOf, ResultOf } from "../types.js" */
/** @import { Steps } from "./queue.js" */

/**
 * @typedef {object} CallOptions
 * @property {AbortSignal} [signal]  stops a search; a command that needs none still runs
 * @property {boolean} [onlyShows]  then `signal` stops the command too, since nobody would see its result
 * @property {(positions: number) => void} [onProgress]
 * @property {() => void} [onAsking]  the player is about to be asked for consent, so no search is running
 * @property {string[]} [reads]  prefixes to send at once
 * @property {LastSeen} [lastSeen]  spares reading `reads` first
 * @property {Draft} [draft]  read and written in place of storage
 *
 * @typedef {Omit<CommandRequest, "records">} Request
 * @typedef {Exclude<Contract["CommandReply"], {language: string}>} Reply
 */

/**
 * @param {CommandRequest | {advance: string} | {cancel: string}} request
 * @returns {Promise<any>}
 */
async function send(request) {
  const reply = JSON.parse(await askPython(JSON.stringify({ language: language(), ...request })));
  return "language" in reply ? send({ ...request, ...(await engineCatalogue(reply.language)) }) : reply;
}

/**
 * Resolves with the command's result, once what it changed is stored. Rejects with Refusal or Cancelled.
 * @template {keyof Commands} Name
 * @param {Name} command
 * @param {ArgumentsOf<Name>} args
 * @param {CallOptions & {urgency?: number}} [options]
 */
export function call(command, args, options = {}) {
  return enqueue(options.urgency ?? WANTED, exchange(command, args, options));
}

/**
 * As `call`, for a job that is already in the queue.
 * @template {keyof Commands} Name
 * @param {Name} command
 * @param {ArgumentsOf<Name>} args
 * @param {CallOptions} [options]
 * @returns {Steps<ResultOf<Name>>}
 */
export async function* exchange(command, args, options = {}) {
  const seed = crypto.getRandomValues(new Uint32Array(4)).join("-");
  /** @type {Request} */
  const request = { command, arguments: { ...args }, today: today(), seed, build: BUILD, agreed: false };
  const reads = [...(options.reads ?? [])];
  for (;;) {
    const reply = await run(request, reads, options);
    await mergeIfDiverged((texts) => mergeUnsaved(request, texts));
    if ("result" in reply) return /** @type {ResultOf<Name>} */ (reply.result);
    if ("refusal" in reply) throw new Refusal(reply.refusal);
    if ("search" in reply) {
      yield* finishSearch(reply.search, options);
    } else {
      options.onAsking?.();
      request.agreed = !options.signal?.aborted && (await askConsent(reply.consent));
      if (!request.agreed) throw new Cancelled();
    }
  }
}

/** @param {string} text */
const askConsent = (text) => confirm({ title: "Take help?", text, yes: "Take help", no: "No, thanks" });

/**
 * @param {Request} request
 * @param {string[]} reads  gains the prefixes that the engine asks for
 * @param {CallOptions} [options]
 * @returns {Promise<Exclude<Reply, LoadReply>>}
 */
async function run(request, reads, { draft, lastSeen, signal, onlyShows } = {}) {
  const storage = draft ?? { readRecords, commit };
  /**
   * @param {Extract<Contract["CommandReply"], {result: unknown}>} reply
   * @param {Records} records
   */
  function accept(reply, records) {
    lastSeen?.keep(records, reply.writes);
    for (const text of reply.warnings) warn({ text });
    return reply;
  }

  // A move takes one trip to storage in place of two, unless something else has changed its records.
  const guess = lastSeen?.guess(reads);
  if (guess) {
    const reply = await send({ ...request, records: guess });
    if ("result" in reply && (await commitIfStill(guess, reply.writes))) return accept(reply, guess);
  }
  let records = await storage.readRecords(reads);
  for (;;) {
    if (onlyShows && signal?.aborted) throw new Cancelled();
    /** @type {Reply} */
    const reply = await send({ ...request, records });
    if ("load" in reply) {
      const prefixes = [reply.load, ...reply.also];
      reads.push(...prefixes);
      Object.assign(records, await storage.readRecords(prefixes));
    } else if (!("result" in reply)) {
      return reply;
    } else if (await storage.commit(reply.writes)) {
      return accept(reply, records);
    } else {
      records = await storage.readRecords(reads);
    }
  }
}

/**
 * Merge records into what is stored, as if they came from a backup.
 * @param {Request} request
 * @param {Record<string, string>} texts
 */
async function mergeUnsaved(request, texts) {
  /** @type {ArgumentsOf<"restore.merge">} */
  const slice = { records: texts, set_aside: {}, unedited: true };
  await run({ ...request, command: "restore.begin", arguments: {} }, []);
  return "result" in (await run({ ...request, command: "restore.merge", arguments: { ...slice } }, []));
}

/**
 * @param {string} name
 * @param {CallOptions} options
 * @returns {Steps<void>}
 */
async function* finishSearch(name, { signal, onProgress }) {
  yield;
  while (!signal?.aborted) {
    /** @type {ProgressReply} */
    const { positions } = await send({ advance: name });
    yield;
    if (positions === null) return;
    onProgress?.(positions);
  }
  await send({ cancel: name });
  throw new Cancelled();
}

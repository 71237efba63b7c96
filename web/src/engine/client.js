// Sends a command until the engine has all that it needs. The protocol is in engine/gridshift/bridge.py.

import { today } from "../app/clock.js";
import { confirm } from "../app/dialog.js";
import { engineCatalogue, language } from "../app/language.js";
import { Cancelled, Refusal, warn } from "../app/warnings.js";
import { BUILD } from "../platform/offline.js";
import { askPython } from "../platform/python.js";
import { onAnswered } from "../storage/database.js";
import { catchUp, commit, guessRecords, needsCatchUp, readRecords } from "../storage/records.js";
import { _ } from "../words.js";
import { enqueue, enqueueInput, WANTED } from "./queue.js";

/** @import { CommandRequest, Commands, Contract, LoadReply, ProgressReply } from "../contract.js" */
/** @import { ArgumentsOf, ResultOf } from "../types.js" */
/** @import { Steps } from "./queue.js" */

/**
 * @typedef {object} CallOptions
 * @property {AbortSignal} [signal]  stops a search; a command that needs none still runs
 * @property {boolean} [onlyShows]  then `signal` stops the command too, since nobody would see its result
 * @property {(positions: number) => void} [onProgress]
 * @property {() => void} [onAsking]  the player is about to be asked for consent, so no search is running
 * @property {string[]} [reads]  prefixes to send at once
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
    if ("result" in reply) {
      for (const text of reply.warnings) warn({ text });
      if (reply.writes.length && needsCatchUp()) saveUnsaved();
      return /** @type {ResultOf<Name>} */ (reply.result);
    }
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
const askConsent = (text) =>
  confirm({ title: _("Take help?"), text, yes: _("Take help"), no: _("No, thanks") });

/**
 * @param {Request} request
 * @param {string[]} reads  gains the prefixes that the engine asks for
 * @param {CallOptions} [options]
 * @returns {Promise<Exclude<Reply, LoadReply>>}
 */
async function run(request, reads, { signal, onlyShows } = {}) {
  // A move takes one trip to storage in place of two, unless something else has changed its records.
  const guess = guessRecords(reads);
  if (guess) {
    const reply = await send({ ...request, records: guess });
    for (const prefix of reply.unread ?? []) delete guess[prefix];
    if ("result" in reply && (await commit(reply.writes, guess))) return reply;
  }
  let records = await readRecords(reads);
  for (;;) {
    if (onlyShows && signal?.aborted) throw new Cancelled();
    /** @type {Reply} */
    const reply = await send({ ...request, records });
    if ("load" in reply) {
      const prefixes = [reply.load, ...reply.also];
      reads.push(...prefixes);
      Object.assign(records, await readRecords(prefixes));
    } else if (!("result" in reply)) {
      return reply;
    } else if (await commit(reply.writes)) {
      return reply;
    } else {
      records = await readRecords(reads);
    }
  }
}

/** Offer storage the writes that it has not taken, after all input so far. */
export const saveUnsaved = () => enqueueInput(() => catchUp(mergeAsBackup));

onAnswered(saveUnsaved);

/**
 * Merges this tab's unsaved texts into storage. It lets no other job go first, since a move would miss them.
 * @param {Record<string, string>} records
 */
async function mergeAsBackup(records) {
  for await (const _pause of exchange("restore.merge", { records, set_aside: {}, unedited: true }));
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

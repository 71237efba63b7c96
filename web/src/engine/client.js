// Sends a command until the engine has all that it needs. The protocol is in engine/gridshift/bridge.py.

import { today } from "../app/clock.js";
import { askConsent } from "../app/dialog.js";
import { Cancelled, Refusal, warn } from "../app/warnings.js";
import { BUILD } from "../platform/offline.js";
import { askPython } from "../platform/python.js";
import { commit, mergeIfDiverged, readRecords } from "../storage/records.js";
import { CHORE, COMMAND, SEARCH, takeTurn } from "./turns.js";

/**
 * @typedef {object} CallOptions
 * @property {AbortSignal} [signal]  stops a search; a command that needs none still runs
 * @property {(positions: number) => void} [onProgress]
 * @property {boolean} [idle]  give way to everything else
 * @property {string[]} [reads]  prefixes to send at once, which gains those that the engine asks for
 */

/** @param {object} request */
const send = async (request) => JSON.parse(await askPython(JSON.stringify(request)));

/**
 * Resolves with the command's result, once what it changed is stored. Rejects with Refusal or Cancelled.
 * @param {string} command
 * @param {Record<string, unknown>} [args]
 * @param {CallOptions} [options]
 * @returns {Promise<any>}
 */
export async function call(command, args = {}, options = {}) {
  const seed = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const request = { command, arguments: args, today: today(), seed, build: BUILD, agreed: false };
  const reads = options.reads ?? [];
  for (;;) {
    const reply = await takeTurn(options.idle ? CHORE : COMMAND, async () => {
      const answer = await run(request, reads);
      await mergeIfDiverged((texts) => restore(request, texts));
      return answer;
    });
    if ("result" in reply) return reply.result;
    if ("refusal" in reply) throw new Refusal(reply.refusal);
    if ("search" in reply) await finishSearch(reply.search, options);
    else if (!options.signal?.aborted && (await askConsent(reply.consent))) request.agreed = true;
    else throw new Cancelled();
  }
}

/**
 * @param {object} request
 * @param {string[]} reads
 */
async function run(request, reads) {
  let records = await readRecords(reads);
  for (;;) {
    const reply = await send({ ...request, records });
    if ("load" in reply) {
      reads.push(reply.load);
      Object.assign(records, await readRecords([reply.load]));
    } else if ("result" in reply && !(await commit(reply.writes))) {
      records = await readRecords(reads);
    } else {
      for (const warning of reply.warnings ?? []) warn(warning);
      return reply;
    }
  }
}

/**
 * Merge records into what is stored, as if they came from a backup.
 * @param {object} request
 * @param {Record<string, string>} texts
 */
async function restore(request, texts) {
  const { result } = await send({
    ...request,
    command: "backup.export",
    arguments: {},
    records: { "": texts },
  });
  return (
    "result" in (await run({ ...request, command: "backup.restore", arguments: { text: result.text } }, [""]))
  );
}

/**
 * @param {string} name
 * @param {CallOptions} options
 */
async function finishSearch(name, { signal, onProgress, idle }) {
  while (!signal?.aborted) {
    const { positions } = await takeTurn(idle ? CHORE : SEARCH, () => send({ advance: name }));
    if (positions === null) return;
    onProgress?.(positions);
  }
  await takeTurn(COMMAND, () => send({ cancel: name }));
  throw new Cancelled();
}

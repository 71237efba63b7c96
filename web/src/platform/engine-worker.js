// One worker, from its start to its end. Comlink would wait for ever on a dead worker, so its end rejects every call.

import { proxy, wrap } from "comlink";
import { Countdown } from "./countdown.js";
import { RELEASE, SITE_URL } from "./release.js";
import { diagnose, STALL_SECONDS, TransferError } from "./transfer.js";

/** @typedef {import("./interpreter.js").Launch} Launch */
/** @typedef {"unloaded" | "closed" | "crashed" | "silent" | "dismissed"} Ending */

const SCRIPT = SITE_URL + RELEASE.worker;
/** How long a worker may give no sign of life at each stage of its start. */
const PATIENCE_SECONDS = { downloading: STALL_SECONDS, starting: 40 };

export class WorkerLost extends Error {
  /** @param {Ending} ending */
  constructor(ending) {
    super(`The worker was lost: ${ending}.`);
    this.ending = ending;
  }
}

export class EngineWorker {
  #worker;
  /** @type {import("comlink").Remote<import("../worker.js").WorkerApi>} */
  #remote;
  /** @type {Set<(error: WorkerLost) => void>} */
  #waiting = new Set();
  #silence = new Countdown(() => this.stop("silent"));
  #onLost;
  /** @type {Ending | undefined} */
  #ending;

  /**
   * @param {"engine" | "snapshot"} job  ends the worker's address, for the developer console and the tests
   * @param {(ending: Ending) => void} [onLost]
   */
  constructor(job, onLost) {
    this.#worker = new Worker(`${SCRIPT}#${job}`, { type: "module" });
    this.#remote = wrap(this.#worker);
    this.#onLost = onLost;
    this.#worker.addEventListener("error", (event) => {
      this.stop(event instanceof ErrorEvent && event.filename ? "crashed" : "unloaded");
    });
  }

  /**
   * Rejects with a TransferError if a file is at fault.
   * @param {Launch} launch
   */
  async start(launch) {
    /** @type {import("./load-runtime.js").Stage} */
    let stage = launch.isStored ? "starting" : "downloading";
    let isStarting = true;
    /** @param {typeof stage} reached */
    const onProgress = (reached) => {
      stage = reached;
      if (isStarting) this.#silence.start(PATIENCE_SECONDS[stage]);
    };
    try {
      const starting = Promise.all([this.#remote.start(launch, proxy(onProgress)), this.#watchLock()]);
      const [outcome] = await this.#race(starting, PATIENCE_SECONDS[stage]);
      if ("problem" in outcome) throw new TransferError(outcome.problem);
      return outcome.source;
    } catch (error) {
      if (this.#ending === "silent" && stage === "downloading") throw new TransferError("stalled");
      if (this.#ending === "unloaded") throw new TransferError((await diagnose(SCRIPT)) ?? "wrong");
      throw error;
    } finally {
      isStarting = false;
    }
  }

  /**
   * @param {string} request
   * @param {number} seconds
   */
  async ask(request, seconds) {
    const answer = await this.#race(this.#remote.ask(request), seconds);
    if (answer !== null) return answer;
    this.stop("crashed");
    throw new WorkerLost("crashed");
  }

  /** @param {Launch} launch */
  makeSnapshot(launch) {
    return this.#race(this.#remote.makeSnapshot(launch), PATIENCE_SECONDS.starting);
  }

  /** @param {Ending} ending */
  stop(ending) {
    if (this.#ending) return;
    this.#ending = ending;
    this.#worker.terminate();
    for (const reject of this.#waiting) reject(new WorkerLost(ending));
    this.#onLost?.(ending);
  }

  /** Notices the worker's end by waiting for a lock that it holds. No event tells of that end. */
  async #watchLock() {
    const name = `gridshift-worker-${Math.random()}`;
    try {
      await this.#remote.holdLock(name);
      navigator.locks.request(name, () => this.stop("closed")).catch(() => {});
    } catch {
      // Plain HTTP and denied storage have no locks. There a death is noticed as silence.
    }
  }

  /**
   * @template T
   * @param {Promise<T>} call
   * @param {number} seconds
   * @returns {Promise<T>}
   */
  #race(call, seconds) {
    return new Promise((resolve, reject) => {
      if (this.#ending) return reject(new WorkerLost(this.#ending));
      const finish = () => {
        this.#waiting.delete(fail);
        if (this.#waiting.size === 0) this.#silence.cancel();
      };
      /** @param {unknown} error */
      const fail = (error) => {
        finish();
        reject(error);
      };
      this.#waiting.add(fail);
      this.#silence.start(seconds);
      call.then((value) => {
        finish();
        resolve(value);
      }, fail);
    });
  }
}

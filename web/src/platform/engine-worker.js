// One life of the worker. Comlink waits for ever on a worker that has died, so each call races its death.

import { wrap } from "comlink";
import { RELEASE, SITE_URL } from "./release.js";

/** The worker has gone or hung. Its name is "DownloadError" if its own script never arrived. */
export class WorkerLost extends Error {}

export class EngineWorker {
  #worker = new Worker(new URL(RELEASE.worker, SITE_URL), { type: "module" });
  /** @type {import("comlink").Remote<import("../worker.js").WorkerApi>} */
  #remote = wrap(this.#worker);
  /** @type {Set<(error: WorkerLost) => void>} */
  #waiting = new Set();
  #onLost;
  isLost = false;

  /** @param {() => void} onLost */
  constructor(onLost) {
    this.#onLost = onLost;
    this.#worker.addEventListener("error", (event) => {
      this.stop(event instanceof ErrorEvent && event.filename ? event.message : "DownloadError");
    });
  }

  /** @param {number} seconds */
  async start(seconds) {
    await this.#race(
      Promise.all([this.#watchLock(), this.#remote.start(RELEASE.runtime, SITE_URL)]),
      seconds,
    );
  }

  /**
   * @param {string} request
   * @param {number} seconds
   */
  async ask(request, seconds) {
    const answer = await this.#race(this.#remote.ask(request), seconds);
    if (answer !== null) return answer;
    this.stop("Crashed");
    throw new WorkerLost();
  }

  /** @param {string} cause */
  stop(cause) {
    if (this.isLost) return;
    this.isLost = true;
    this.#worker.terminate();
    for (const reject of this.#waiting) reject(Object.assign(new WorkerLost(cause), { name: cause }));
    this.#onLost();
  }

  /** No event tells of a worker's end, but its locks are released. */
  async #watchLock() {
    const name = `gridshift-worker-${Math.random()}`;
    try {
      await this.#remote.holdLock(name);
      navigator.locks.request(name, () => this.stop("Closed")).catch(() => {});
    } catch {
      // Plain HTTP and denied storage have no locks. There a death is noticed as a hang.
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
      // Ticks, not a deadline: the time that a phone spends asleep is no hang.
      let ticks = 0;
      const timer = setInterval(() => ++ticks >= seconds && this.stop("Hung"), 1000);
      const finish = () => {
        clearInterval(timer);
        this.#waiting.delete(fail);
      };
      /** @param {unknown} error */
      const fail = (error) => {
        finish();
        reject(error);
      };
      this.#waiting.add(fail);
      call.then((value) => {
        finish();
        resolve(value);
      }, fail);
      if (this.isLost) fail(new WorkerLost());
    });
  }
}

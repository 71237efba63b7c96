// The module worker that runs the engine. It keeps no game state, so the page may replace it at any time.
// A second one runs for a moment, once for each build, to make the snapshot that later launches start from.

import { expose } from "comlink";
import {
  importWholeEngine,
  installEngine,
  readInstalled,
  reportMissingImports,
  reseed,
  resumeCollection,
  writeInstalled,
} from "./platform/interpreter.js";
import { LaunchCache } from "./platform/launch-cache.js";
import { loadRuntime, RuntimeFiles } from "./platform/load-runtime.js";
import { readSnapshot, takeSnapshot } from "./platform/memory-snapshot.js";
import { TransferError } from "./platform/transfer.js";

/** @typedef {import("./platform/interpreter.js").Launch} Launch */
/** @typedef {(stage: import("./platform/load-runtime.js").Stage) => void} OnProgress */
/** @typedef {"snapshot" | "installed" | "wheel"} Source  What the engine was started from, quickest first. */

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {(request: string) => string} */
let handle;

/**
 * @param {Launch} launch
 * @param {OnProgress} onProgress
 * @returns {Promise<Source>}
 */
async function startEngine(launch, onProgress) {
  const cache = new LaunchCache(launch);
  const files = new RuntimeFiles(launch, onProgress);
  const reading = cache.read("installed");
  // A snapshot holds no files, so it is of no use without them.
  const snapshot = Promise.all([reading, readSnapshot(cache)]).then(
    ([installed, saved]) => installed && saved,
  );
  const [started, installed, wheels] = await Promise.all([
    loadRuntime(launch, files, { snapshot }),
    reading,
    reading.then((found) => (found ? null : Promise.all([files.wheel("micropip"), files.wheel("engine")]))),
  ]);
  pyodide = started;
  Object.assign(self, { pyodide }); // For the developer console, the tests and the benchmarks.
  onProgress("starting");

  if (installed) writeInstalled(pyodide, installed);
  if (wheels) await installEngine(pyodide, ...wheels);
  handle = pyodide.pyimport("gridshift.bridge").handle;
  reseed(pyodide);
  resumeCollection(pyodide);
  reportMissingImports(pyodide);
  if (installed) return (await snapshot) ? "snapshot" : "installed";
  cache.write("installed", readInstalled(pyodide)).catch(() => {});
  return "wheel";
}

const api = {
  /**
   * Takes a lock and keeps it, so that the page is granted it the moment this worker dies.
   * @param {string} name
   * @returns {Promise<void>}
   */
  holdLock: (name) =>
    new Promise((held, refused) => {
      navigator.locks.request(name, () => new Promise(() => held())).catch(refused);
    }),

  /**
   * A failed download is an answer, since Comlink would keep only an error's name and message.
   * @param {Launch} launch
   * @param {OnProgress} onProgress
   * @returns {Promise<{source: Source} | {problem: import("./platform/transfer.js").Problem}>}
   */
  async start(launch, onProgress) {
    try {
      return { source: await startEngine(launch, onProgress) };
    } catch (error) {
      if (error instanceof TransferError) return { problem: error.problem };
      throw error;
    }
  },

  /**
   * @param {string} request
   * @returns {string | null} null if Pyodide has crashed for good
   */
  ask(request) {
    const { PythonError } = pyodide.ffi; // After a crash, even reading this throws.
    try {
      return handle(request);
    } catch (error) {
      if (!(error instanceof PythonError)) return null;
      const message = String(pyodide.pyimport("sys").last_exc) || error.type;
      throw Object.assign(new Error(message), { name: error.type, stack: error.message });
    }
  },

  /**
   * In a worker of its own: Pyodide cannot take a snapshot once micropip has run, and this interpreter has
   * answered no request, so nothing of a player's is in its memory.
   * @param {Launch} launch
   */
  async makeSnapshot(launch) {
    const cache = new LaunchCache(launch);
    const installed = await cache.read("installed");
    if (!installed) throw new Error("The installed files were not kept.");
    let initial = new ArrayBuffer();
    const fresh = await loadRuntime(launch, new RuntimeFiles(launch, () => {}), {
      onInitialMemory: (copy) => (initial = copy),
    });
    writeInstalled(fresh, installed);
    importWholeEngine(fresh, installed);
    const { header, memory } = takeSnapshot(fresh, initial);
    // The header is written last, since a launch takes it as the sign of a whole snapshot.
    await cache.write("snapshot", memory);
    await cache.write("snapshot-header", header);
  },
};

/** @typedef {typeof api} WorkerApi */

// Before any await: a message that arrives first would be lost.
expose(api);

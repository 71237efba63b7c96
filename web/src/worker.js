// The module worker that runs the engine. It keeps no game state, so the page may replace it at any time.

import { expose } from "comlink";
import { installEngine, reportMissingImports, resumeCollection } from "./platform/interpreter.js";
import { downloadFile, loadRuntime } from "./platform/load-runtime.js";

/** @typedef {import("./platform/interpreter.js").Runtime} Runtime */

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {(request: string) => string} */
let handle;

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
   * @param {Runtime} runtime
   * @param {string} siteUrl
   */
  async start(runtime, siteUrl) {
    /** @param {string} path */
    const locate = (path) => new URL(path, siteUrl).href;
    const [started, micropip, engine] = await Promise.all([
      loadRuntime(runtime, locate),
      downloadFile(locate(runtime.micropip)),
      downloadFile(locate(runtime.engine)),
    ]);
    pyodide = started;
    Object.assign(self, { pyodide }); // For the developer console, the tests and the benchmarks.
    await installEngine(pyodide, micropip, engine);
    handle = pyodide.pyimport("gridshift.bridge").handle;
    resumeCollection(pyodide);
    reportMissingImports(pyodide);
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
};

/** @typedef {typeof api} WorkerApi */

// Before any await: a message that arrives first would be lost.
expose(api);

// The module worker that runs the engine. It keeps no game state, so the page may replace it at any time.

import { expose } from "comlink";
import { loadPyodide } from "pyodide";
import { installEngine, reportMissingImports } from "./platform/interpreter.js";

/** @typedef {import("./platform/interpreter.js").Runtime} Runtime */

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {(request: string) => string} */
let handle;

/** A file did not arrive. The page knows this error by its name, which is all that Comlink keeps. */
class DownloadError extends Error {
  name = "DownloadError";
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url).catch(() => null);
  // No file of the runtime is a page, but a captive portal's answer is.
  if (!response?.ok || response.headers.get("Content-Type")?.startsWith("text/html"))
    throw new DownloadError(url);
  return response;
}

/** @param {string} url */
async function downloadFile(url) {
  const buffer = await (await download(url))
    .arrayBuffer()
    .catch(() => Promise.reject(new DownloadError(url)));
  return { name: url.slice(url.lastIndexOf("/") + 1), bytes: new Uint8Array(buffer) };
}

/** @param {string} url */
async function compileWasm(url) {
  const response = await download(url);
  const isTyped = response.headers.get("Content-Type") === "application/wasm";
  try {
    return await (isTyped
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer()));
  } catch (error) {
    throw error instanceof TypeError ? new DownloadError(url) : error;
  }
}

/**
 * Pyodide's own loader fetches late and, when a file fails, logs a warning and waits for ever. So each file is
 * fetched here, all at once, and the loader is handed the results.
 * @param {Runtime} runtime
 * @param {(path: string) => string} locate
 */
async function startPyodide(runtime, locate) {
  const [wasm, library, loader] = await Promise.all([
    compileWasm(locate(runtime.wasm)),
    downloadFile(locate(runtime.library)),
    import(locate(runtime.loader)).catch(() => Promise.reject(new DownloadError(runtime.loader))),
  ]);
  const realFetch = self.fetch;
  self.fetch = async (url) => new Response(String(url).endsWith(library.name) ? library.bytes : null);
  /** @type {Promise<import("pyodide").PyodideAPI>} */
  const started = new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const instance = WebAssembly.instantiate(wasm, imports);
      instance.catch(reject);
      return { module: wasm, instance: await instance };
    };
    loadPyodide({
      indexURL: locate("runtime/"),
      packageBaseUrl: locate("runtime/"),
      lockFileContents: { info: runtime.info, packages: {} },
      createPyodideModule: loader.default,
    }).then(resolve, reject);
  });
  return started.finally(() => {
    self.fetch = realFetch;
  });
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
   * @param {Runtime} runtime
   * @param {string} siteUrl
   */
  async start(runtime, siteUrl) {
    /** @param {string} path */
    const locate = (path) => new URL(path, siteUrl).href;
    const [started, micropip, engine] = await Promise.all([
      startPyodide(runtime, locate),
      downloadFile(locate(runtime.micropip)),
      downloadFile(locate(runtime.engine)),
    ]);
    pyodide = started;
    await installEngine(pyodide, micropip, engine);
    handle = pyodide.pyimport("gridshift.bridge").handle;
    reportMissingImports(pyodide);
  },

  /**
   * @param {string} request
   * @returns {string | null} null if Pyodide has crashed for good
   */
  ask(request) {
    try {
      return handle(request);
    } catch (error) {
      if (!(error instanceof pyodide.ffi.PythonError)) return null;
      const message = String(pyodide.pyimport("sys").last_exc) || error.type;
      throw Object.assign(new Error(message), { name: error.type, stack: error.message });
    }
  },
};

/** @typedef {typeof api} WorkerApi */

// Before any await: a message that arrives first would be lost.
expose(api);

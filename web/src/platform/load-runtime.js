// Fetches and starts Pyodide, inside the worker.

import { loadPyodide } from "pyodide";

const realFetch = fetch;

/** A file did not arrive. The page knows this error by its name, which is all that Comlink keeps. */
class DownloadError extends Error {
  name = "DownloadError";
}

/**
 * @param {string} url
 * @returns {() => never}
 */
const lost = (url) => () => {
  throw new DownloadError(url);
};

/** @param {string} url */
async function download(url) {
  const response = await realFetch(url).catch(lost(url));
  // No file of the runtime is a page, but a captive portal's answer is.
  if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html")) lost(url)();
  return response;
}

/** @param {string} url */
export async function downloadFile(url) {
  const buffer = await (await download(url)).arrayBuffer().catch(lost(url));
  return { name: url.slice(url.lastIndexOf("/") + 1), bytes: new Uint8Array(buffer) };
}

/**
 * Streaming from `fetch` lets Chromium reuse the machine code of earlier visits, which halves the start.
 * @param {string} url
 */
async function compileWasm(url) {
  const response = await download(url);
  try {
    if (response.headers.get("Content-Type") === "application/wasm") {
      return await WebAssembly.compileStreaming(response);
    }
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (error) {
    throw error instanceof RangeError ? error : new DownloadError(url); // A RangeError is a lack of memory.
  }
}

/**
 * When a file fails, Pyodide's loader logs a warning and waits for ever. So the files are fetched here, all at
 * once, and handed over in place of the two calls that it would make.
 * @param {import("./interpreter.js").Runtime} runtime
 * @param {(path: string) => string} locate
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export function loadRuntime(runtime, locate) {
  const wasm = compileWasm(locate(runtime.wasm));
  const library = downloadFile(locate(runtime.library));
  const loader = import(locate(runtime.loader)).catch(lost(runtime.loader));

  /** @type {Promise<import("pyodide").PyodideAPI>} */
  const started = new Promise((resolve, reject) => {
    Promise.all([wasm, library, loader]).catch(reject);
    // After a failure the loader is left waiting, or it would go on to start with no library.
    const libraryBytes = () => new Promise((give) => library.then(({ bytes }) => give(bytes.buffer), reject));
    self.fetch = async () => Object.assign(new Response(), { arrayBuffer: libraryBytes });
    WebAssembly.instantiateStreaming = (_response, imports) => {
      const source = wasm.then(async (module) => ({
        module,
        instance: await WebAssembly.instantiate(module, imports),
      }));
      source.catch(reject);
      return source;
    };
    loadPyodide({
      indexURL: locate("runtime/"),
      packageBaseUrl: locate("runtime/"),
      lockFileContents: { info: runtime.info, packages: {} },
      createPyodideModule: async (settings) => (await loader).default(settings),
    }).then(resolve, reject);
  });
  return started.finally(() => {
    self.fetch = realFetch;
  });
}

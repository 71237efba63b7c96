// Fetches and starts Pyodide, inside a worker.

import { growToFit, restoreMemory } from "./memory-snapshot.js";
import { receive, TransferError } from "./transfer.js";
import { refuseWasmGc, reuseSmallModules } from "./wasm-patches.js";

/** @typedef {import("./interpreter.js").Launch} Launch */
/** @typedef {"downloading" | "starting"} Stage */

const realFetch = fetch;

/** The runtime's files: from the service worker if it has them, else from the server, with signs of life. */
export class RuntimeFiles {
  #launch;
  #onProgress;
  #downloads = 0;

  /**
   * @param {Launch} launch
   * @param {(stage: Stage) => void} onProgress
   */
  constructor(launch, onProgress) {
    this.#launch = launch;
    this.#onProgress = onProgress;
  }

  /** @param {"micropip" | "engine"} which */
  async wheel(which) {
    const path = this.#launch.runtime[which];
    const buffer = await (await this.#open(path)).arrayBuffer();
    return { name: path.slice(path.lastIndexOf("/") + 1), bytes: new Uint8Array(buffer) };
  }

  async library() {
    const { library, librarySize } = this.#launch.runtime;
    const buffer = await (await this.#open(library)).arrayBuffer();
    // Check the size here: a start from a snapshot reads none of the library, and would fail at a later import.
    if (buffer.byteLength !== librarySize) throw new TransferError("wrong");
    return buffer;
  }

  /** Streaming from `fetch` lets Chromium reuse the machine code of earlier visits, which halves the start. */
  async wasm() {
    const response = await this.#open(this.#launch.runtime.wasm, "application/wasm");
    return WebAssembly.compileStreaming(response).catch((error) => {
      throw error instanceof WebAssembly.CompileError ? new TransferError("wrong") : error;
    });
  }

  async loader() {
    const { runtime, siteUrl, isStored } = this.#launch;
    // `import` shows no progress, so the file is brought into the HTTP cache first.
    if (!isStored) await this.#open(runtime.loader);
    return import(siteUrl + runtime.loader).catch(() => {
      throw new TransferError("wrong");
    });
  }

  /** @param {string} path */
  async #open(path, type = "application/octet-stream") {
    const url = this.#launch.siteUrl + path;
    if (this.#launch.isStored) return fetch(url);
    this.#downloads++;
    const bytes = await receive(url, { cache: this.#launch.httpCache }, () =>
      this.#onProgress("downloading"),
    );
    if (--this.#downloads === 0) this.#onProgress("starting");
    return new Response(bytes, { headers: { "Content-Type": type } });
  }
}

/**
 * When a file fails, Pyodide's loader logs a warning and waits for ever. So the files are fetched here, all at
 * once, and handed over in place of the two calls that it would make.
 * @param {Launch} launch
 * @param {RuntimeFiles} files
 * @param {{snapshot?: Promise<import("./memory-snapshot.js").Snapshot | undefined>, onInitialMemory?: (copy: ArrayBuffer) => void}} options
 *   `onInitialMemory` is for a start that will take a snapshot
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function loadRuntime({ runtime, siteUrl, avoidWasmGc }, files, { snapshot, onInitialMemory }) {
  const [wasm, loader, library] = [files.wasm(), files.loader(), files.library()];
  const allArrived = Promise.all([wasm, loader, library]);
  const indexURL = `${siteUrl}never-fetched/`;
  reuseSmallModules();
  if (avoidWasmGc) refuseWasmGc();

  /** @param {(error: unknown) => void} fail */
  async function start(fail) {
    // Pyodide is imported this late because importing it compiles a module that wasm-patches.js may refuse.
    const [{ loadPyodide }, saved] = await Promise.all([import("pyodide"), snapshot]);
    // After a failure the loader is left waiting, or it would go on to start with no library.
    const arrayBuffer = () => new Promise((give) => library.then(give, fail));
    self.fetch = async (url, init) =>
      String(url).startsWith(indexURL)
        ? Object.assign(new Response(), { arrayBuffer })
        : realFetch(url, init);
    WebAssembly.instantiateStreaming = (_response, imports) => {
      const source = wasm.then(async (module) => {
        const instance = await WebAssembly.instantiate(module, imports);
        const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
        onInitialMemory?.(memory.buffer.slice(0));
        if (saved) growToFit(memory, saved);
        return { module, instance };
      });
      source.catch(fail);
      return source;
    };
    return loadPyodide({
      indexURL,
      packageBaseUrl: indexURL,
      lockFileContents: { info: runtime.info, packages: {} },
      async createPyodideModule(settings) {
        const module = await (await loader).default(settings);
        if (saved) await restoreMemory(module.HEAPU8, saved);
        return module;
      },
      _loadSnapshot: saved?.header,
      _makeSnapshot: !!onInitialMemory,
    });
  }

  try {
    return await new Promise((resolve, reject) => {
      allArrived.catch(reject);
      start(reject).then(resolve, reject);
    });
  } finally {
    self.fetch = realFetch;
  }
}

// Puts the engine into a started Pyodide. The build runs this too, to learn which library modules it needs.

/**
 * @typedef {object} Runtime  Paths from the site's folder.
 * @property {string} loader
 * @property {string} wasm
 * @property {string} library
 * @property {number} librarySize
 * @property {string} micropip
 * @property {string} engine
 * @property {import("pyodide").Lockfile["info"]} info
 */

/**
 * @typedef {object} Launch  What the page tells a worker.
 * @property {Runtime} runtime
 * @property {string} siteUrl
 * @property {string} cacheName
 * @property {boolean} isStored  whether the service worker holds the whole runtime
 * @property {RequestCache} [httpCache]  how to fetch it otherwise
 * @property {boolean} avoidWasmGc
 */

/** @typedef {{name: string, bytes: Uint8Array}} Wheel */
/** @typedef {import("./launch-cache.js").Parts} Parts */

const REGULAR_FILE = 0o100666;
const ENGINE_MODULE = /\/site-packages\/(gridshift(?:\/\w+)*?)(?:\/__init__)?\.pyc?$/;

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {Wheel} micropip
 * @param {Wheel} engine
 */
export async function installEngine(pyodide, micropip, engine) {
  for (const { name, bytes } of [micropip, engine]) pyodide.FS.writeFile(`/tmp/${name}`, bytes);
  // micropip runs straight from its wheel, which saves unpacking it.
  const path = pyodide.pyimport("sys").path;
  path.append(`/tmp/${micropip.name}`);
  await pyodide.pyimport("micropip").install(`emfs:/tmp/${engine.name}`);
}

/**
 * Every file that micropip installed, code and data alike.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @returns {Parts}
 */
export function readInstalled({ FS, pyimport }) {
  const files = new Map();
  /** @param {string} path */
  function read(path) {
    if (!FS.isDir(FS.stat(path).mode)) files.set(path, FS.readFile(path));
    else for (const name of FS.readdir(path)) if (name !== "." && name !== "..") read(`${path}/${name}`);
  }
  read(pyimport("site").getsitepackages()[0]);
  return files;
}

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {Parts} files
 */
export function writeInstalled({ FS }, files) {
  /** @type {Map<string, any>} */
  const folders = new Map();
  for (const [path, contents] of files) {
    const slash = path.lastIndexOf("/");
    const folderPath = path.slice(0, slash);
    if (!folders.has(folderPath)) {
      FS.mkdirTree(folderPath);
      folders.set(folderPath, FS.lookupPath(folderPath, {}).node);
    }
    // Straight into the in-memory file system: `FS.writeFile` for each would be a tenth of the whole start.
    const folder = folders.get(folderPath);
    const file = folder.node_ops.mknod(folder, path.slice(slash + 1), REGULAR_FILE, 0);
    Object.assign(file, { contents, usedBytes: contents.length });
  }
}

/**
 * Imports every module before a snapshot is taken, so that no later screen waits for an import.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {Parts} files
 */
export function importWholeEngine(pyodide, files) {
  for (const path of files.keys()) {
    const module = ENGINE_MODULE.exec(path)?.[1];
    if (module) pyodide.pyimport(module.replaceAll("/", ".")).destroy();
  }
}

/**
 * Seeds `random` anew, or every launch from one snapshot would draw the same numbers. The seed of `hash` must
 * stay the same for the snapshot's dictionaries to work; the engine's results never depend on it.
 * @param {import("pyodide").PyodideAPI} pyodide
 */
export function reseed(pyodide) {
  pyodide.pyimport("sys").modules.get("random")?.seed();
}

/**
 * Switches on the garbage collector, which tools/site/sitecustomize.py switched off. It will skip the objects
 * made so far, since those last as long as the engine.
 * @param {import("pyodide").PyodideAPI} pyodide
 */
export function resumeCollection(pyodide) {
  const gc = pyodide.pyimport("gc");
  gc.freeze();
  // The engine makes many objects and few cycles: at the usual rate, collecting is a sixth of a restore.
  gc.set_threshold(50_000);
  gc.enable();
}

/**
 * Logs an error for each later import that finds nothing. The library is trimmed, and Python often swallows
 * a failed import or renames it ("unknown encoding"); a console error fails any browser test.
 * @param {import("pyodide").PyodideAPI} pyodide
 */
export function reportMissingImports(pyodide) {
  /** @param {string} name */
  const find_spec = (name) => console.error(`Missing Python module ${name}: see tools/site/stdlib.py.`);
  pyodide.pyimport("sys").meta_path.append({ find_spec });
}

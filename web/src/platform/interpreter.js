// Puts the engine into a started Pyodide. The build runs this too, to learn which library modules it needs.

/**
 * @typedef {object} Runtime  Paths from the site's folder.
 * @property {string} loader
 * @property {string} wasm
 * @property {string} library
 * @property {string} micropip
 * @property {string} engine
 * @property {import("pyodide").Lockfile["info"]} info
 */

/** @typedef {{name: string, bytes: Uint8Array}} Wheel */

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
 * tools/site/sitecustomize.py switched the garbage collector off. What exists by now lasts, and is exempted.
 * @param {import("pyodide").PyodideAPI} pyodide
 */
export function resumeCollection(pyodide) {
  const gc = pyodide.pyimport("gc");
  gc.freeze();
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

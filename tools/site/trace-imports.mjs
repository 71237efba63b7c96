// Starts Pyodide as the worker does, imports the given modules, and prints the names of all that were loaded.
// Usage: node trace-imports.mjs PYODIDE_DIR LIBRARY_ZIP MICROPIP_WHEEL ENGINE_WHEEL MODULE…

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { installEngine } from "../../web/src/platform/interpreter.js";

const [directory, library, micropip, engine, ...modules] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${directory}/pyodide.mjs`).href);

/** @param {string} path */
const wheel = (path) => ({ name: basename(path), bytes: new Uint8Array(readFileSync(path)) });

const pyodide = await loadPyodide({ indexURL: directory, stdLibURL: library });
await installEngine(pyodide, wheel(micropip), wheel(engine));
for (const name of modules) pyodide.pyimport(name);
try {
  pyodide.runPython("None.attribute");
} catch {
  // Writing out a traceback has imports of its own.
}
console.log(pyodide.runPython("import json, sys; json.dumps(sorted(sys.modules))"));

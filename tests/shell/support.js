// Loads modules of the shell into Node, with stand-ins for those that need a page.

import { createRequire } from "node:module";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const SOURCE = join(ROOT, "web", "src");

/** Requires a package from web/node_modules. */
export const requirePackage = createRequire(join(ROOT, "web", "package.json"));

const bundles = new Map();

/**
 * The exports of some modules, together in one object. Each call gives a fresh copy, as a new tab has.
 * @param {string[]} modules  paths under web/src
 * @param {Record<string, object>} [standIns]  the exports to use in place of a module, by its path
 * @param {Record<string, unknown>} [globals]  names that only this copy sees, such as `document`
 */
export async function load(modules, standIns = {}, globals = {}) {
  const key = JSON.stringify([modules, Object.keys(standIns)]);
  if (!bundles.has(key)) bundles.set(key, await bundle(modules, Object.keys(standIns)));
  const run = new Function("standIns", ...Object.keys(globals), `${bundles.get(key)}; return shell;`);
  return { ...run(standIns, ...Object.values(globals)) };
}

async function bundle(modules, replaced) {
  function setup(build) {
    build.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
      const name = relative(SOURCE, join(resolveDir, path)).replaceAll("\\", "/");
      return replaced.includes(name) ? { path: `standIns["${name}"]`, namespace: "stand-in" } : undefined;
    });
    build.onLoad({ filter: /\]$/, namespace: "stand-in" }, ({ path }) => ({
      contents: `module.exports = ${path};`,
    }));
  }
  const { outputFiles } = await requirePackage("esbuild").build({
    stdin: { contents: modules.map((path) => `export * from "./${path}";`).join("\n"), resolveDir: SOURCE },
    plugins: [{ name: "stand-ins", setup }],
    bundle: true,
    globalName: "shell",
    write: false,
  });
  return outputFiles[0].text;
}

/** Lets everything that is due run once. No time passes on mock timers. */
export const nextTurn = () => new Promise((resume) => setImmediate(resume));

export async function until(condition) {
  while (!(await condition())) await nextTurn();
}

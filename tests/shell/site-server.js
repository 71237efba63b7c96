// A small site of any build, and a server for it that can fail as real ones do.

import { createHash } from "node:crypto";

export const SCOPE = "https://example.test/gridshift/";
export const SCRIPT = "service-worker.js";
export const WASM = "runtime/python.wasm";
export const LIBRARY = "runtime/library.bin";

/** Two builds share their runtime, and differ in all else. */
export function siteOf(build) {
  const [main, styles, engine] = [`assets/main-${build}.js`, `assets/${build}.css`, `runtime/${build}.whl`];
  const paths = ["./", main, styles, engine, LIBRARY];
  const texts = Object.fromEntries(paths.map((path) => [path, `The content of ${path}`]));
  Object.assign(texts, { "./": build, [WASM]: "w".repeat(1000) });
  const files = Object.entries(texts).map(([path, text]) => ({
    path,
    type: "text/plain",
    size: text.length,
    sha256: createHash("sha256").update(text).digest("hex"),
  }));
  texts[SCRIPT] = JSON.stringify({ build, policy: "", files, launchPaths: [main, styles, WASM] });
  const runtime = { loader: WASM, wasm: WASM, library: LIBRARY, micropip: LIBRARY, engine };
  return {
    build,
    texts,
    own: ["./", main, styles, engine, SCRIPT],
    release: { build, worker: main, runtime },
  };
}

export const notFound = () => new Response("", { status: 404 });
export const truncated = (text) => new Response(text.slice(0, -1));
export const captivePortal = () =>
  new Response("<h1>Sign in</h1>", { headers: { "Content-Type": "text/html" } });
export const cutOff = () => new Response(new ReadableStream({ pull: (body) => body.error(new TypeError()) }));

/** A fault that sends one piece of a file, and each further piece only on `sendMore()`. */
export function held(pieces) {
  function fault(text, signal) {
    const size = Math.ceil(text.length / pieces);
    let sent = 0;
    function start(body) {
      signal?.addEventListener("abort", () => body.error(signal.reason));
      fault.sendMore = () => {
        body.enqueue(new TextEncoder().encode(text.slice(sent, sent + size)));
        sent += size;
        if (sent >= text.length) body.close();
      };
      fault.sendMore();
    }
    return new Response(new ReadableStream({ start }));
  }
  return fault;
}

export class Server {
  site = siteOf("old");
  isUp = true;
  /** By path, what to answer in place of its text. */
  faults = new Map();
  log = [];

  answer(url, signal) {
    if (!this.isUp || signal?.aborted) throw new TypeError("Failed to fetch");
    const path = url.slice(SCOPE.length) || "./";
    this.log.push(path);
    const text = this.site.texts[path];
    if (text === undefined) return notFound();
    return this.faults.get(path)?.(text, signal) ?? new Response(text);
  }
}

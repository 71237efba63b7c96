// What one launch leaves for the next: the files that micropip installed, and a snapshot of Python's memory.
// Both lie in the build's own cache and go with it. Either may be absent or damaged: the start is then slower.

import { orElse } from "./countdown.js";
import { concatenate } from "./transfer.js";

/** @typedef {(typeof ENTRIES)[number]} Entry */
/** @typedef {Map<string, Uint8Array>} Parts  Files by their path, or blocks of memory by their offset. */

const ENTRIES = /** @type {const} */ (["snapshot-header", "snapshot", "installed"]);

export class LaunchCache {
  #cacheName;
  #siteUrl;
  #madeFor;

  /** @param {import("./interpreter.js").Launch} launch */
  constructor({ cacheName, siteUrl, avoidWasmGc }) {
    this.#cacheName = cacheName;
    this.#siteUrl = siteUrl;
    // Pyodide lays itself out by what the browser can do, and its memory points into that layout.
    this.#madeFor = JSON.stringify([
      cacheName,
      navigator.userAgent,
      avoidWasmGc,
      "Suspending" in WebAssembly,
    ]);
  }

  /**
   * @param {Entry} entry
   * @returns {Promise<Parts | undefined>} undefined unless it is whole and was made for this build and browser
   */
  read(entry) {
    return orElse(this.#read(entry), undefined);
  }

  /**
   * @param {Entry} entry
   * @param {Parts} parts
   */
  async write(entry, parts) {
    // Without the build's cache, nothing would ever delete what was written.
    if (!(await orElse(caches.has(this.#cacheName), false))) throw new Error("This build is not stored.");
    const sizes = [...parts].map(([name, part]) => [name, part.length]);
    const index = new TextEncoder().encode(`${JSON.stringify({ madeFor: this.#madeFor, sizes })}\n`);
    const bytes = concatenate([index, ...parts.values()]);
    const response = new Response(bytes, { headers: { ETag: checksum(bytes) } });
    await (await caches.open(this.#cacheName)).put(this.#url(entry), response);
  }

  /** @returns {Promise<boolean>} whether there was anything to delete */
  clear() {
    return orElse(this.#clear(), false);
  }

  /** @param {Entry} entry */
  async #read(entry) {
    const stored = await caches.match(this.#url(entry), { cacheName: this.#cacheName });
    if (!stored) return undefined;
    const bytes = new Uint8Array(await stored.arrayBuffer());
    if (checksum(bytes) !== stored.headers.get("ETag")) return undefined;
    // One line of JSON, then the parts that it lists.
    let offset = bytes.indexOf("\n".charCodeAt(0)) + 1;
    const { madeFor, sizes } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
    if (madeFor !== this.#madeFor) return undefined;
    const parts = new Map();
    for (const [name, size] of sizes) {
      parts.set(name, bytes.subarray(offset, offset + size));
      offset += size;
    }
    return parts;
  }

  async #clear() {
    if (!(await caches.has(this.#cacheName))) return false;
    const cache = await caches.open(this.#cacheName);
    return (await Promise.all(ENTRIES.map((entry) => cache.delete(this.#url(entry))))).includes(true);
  }

  /** @param {Entry} entry */
  #url(entry) {
    return `${this.#siteUrl}launch/${entry}`;
  }
}

/**
 * FNV-1a over words, with a rotation so that every bit counts alike. SHA-256 would first copy the bytes, and
 * that would be a tenth of the launch.
 * @param {Uint8Array} bytes  from the start of their buffer
 */
function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
  let sum = bytes.length;
  for (let at = 0; at < words.length; at++)
    sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ words[at], 0x01000193);
  return `${sum >>> 0} ${bytes.subarray(words.byteLength)}`.trim();
}

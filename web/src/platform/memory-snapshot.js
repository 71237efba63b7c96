// Python's memory as it is stored. Two thirds of it is as in any new interpreter, so only the stretches that
// differ are kept, and they are written straight back.

/** @typedef {import("./launch-cache.js").Parts} Parts */

/**
 * Pyodide needs the small header to begin its start, and the memory only at the end of it.
 * @typedef {{header: Uint8Array, size: number, memory: Promise<Parts | undefined>}} Snapshot
 */

const WASM_PAGE_BYTES = 65_536;
const BLOCK_BYTES = 4096;

/**
 * @param {import("pyodide").PyodideAPI} pyodide  started with `onInitialMemory`
 * @param {ArrayBuffer} initial  a copy of its memory from before anything ran
 * @returns {{header: Parts, memory: Parts}} the memory's parts are named by their offsets
 */
export function takeSnapshot(pyodide, initial) {
  // Pyodide gives a short header, then the whole memory.
  const whole = pyodide.makeMemorySnapshot();
  const headerBytes = whole.length % WASM_PAGE_BYTES;
  const bytes = whole.subarray(headerBytes);
  const [now, before] = [new Int32Array(bytes.buffer, bytes.byteOffset), new Int32Array(initial)];
  /** @param {number} offset */
  function differs(offset) {
    for (let at = offset / 4; at < (offset + BLOCK_BYTES) / 4; at++)
      if (now[at] !== (at < before.length ? before[at] : 0)) return true;
    return false;
  }
  const memory = new Map();
  for (let start = 0, end = 0; start < bytes.length; start = end + BLOCK_BYTES) {
    end = start;
    while (end < bytes.length && differs(end)) end += BLOCK_BYTES;
    if (end > start) memory.set(String(start), bytes.subarray(start, end));
  }
  // Named for the memory's size, which is needed as early as the header is.
  return { header: new Map([[String(bytes.length), whole.subarray(0, headerBytes)]]), memory };
}

/**
 * Grows the memory to the snapshot's size. Call it before Pyodide starts: growing detaches every view of it.
 * @param {WebAssembly.Memory} memory
 * @param {Snapshot} snapshot
 */
export function growToFit(memory, { size }) {
  memory.grow((size - memory.buffer.byteLength) / WASM_PAGE_BYTES);
}

/**
 * @param {Uint8Array} memory
 * @param {Snapshot} snapshot
 */
export async function restoreMemory(memory, snapshot) {
  const parts = await snapshot.memory;
  if (!parts) throw new Error("The snapshot is damaged.");
  for (const [offset, bytes] of parts) memory.set(bytes, Number(offset));
}

/**
 * @param {import("./launch-cache.js").LaunchCache} cache
 * @returns {Promise<Snapshot | undefined>}
 */
export async function readSnapshot(cache) {
  const parts = await cache.read("snapshot-header");
  if (!parts) return undefined;
  const [[size, header]] = parts;
  // Copied, since Pyodide reads the header as aligned words.
  return { header: header.slice(), size: Number(size), memory: cache.read("snapshot") };
}

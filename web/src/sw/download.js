// Fetches one file of the site and proves that it is the one that was built.

/**
 * @typedef {object} SiteFile
 * @property {string} path
 * @property {string} type
 * @property {number} size
 * @property {string} sha256
 */

const STALL_MS = 30_000;

/**
 * Rejects on a lost connection, an error page, a short file or a captive portal's page.
 * @param {SiteFile} file
 * @param {string} url
 * @param {(bytes: number) => void} onProgress  bytes of this file so far
 */
export async function download(file, url, onProgress) {
  try {
    // The page has just fetched some of these, so any copy in the HTTP cache is worth a look.
    return await read(file, url, "force-cache", onProgress);
  } catch {
    return await read(file, url, "reload", onProgress);
  }
}

/**
 * @param {SiteFile} file
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export async function isGenuine(file, bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("") === file.sha256;
}

/**
 * Reads the stream itself: with fetch's own `integrity`, nothing is seen of a file until all of it has come.
 * @param {SiteFile} file
 * @param {string} url
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} onProgress
 */
async function read(file, url, cache, onProgress) {
  const stop = new AbortController();
  let stall = setTimeout(() => stop.abort(), STALL_MS);
  try {
    const response = await fetch(url, { cache, signal: stop.signal });
    if (!response.ok || !response.body) throw new Error(`${file.path}: status ${response.status}`);
    const bytes = new Uint8Array(file.size);
    const reader = response.body.getReader();
    let length = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      bytes.set(chunk.value, length); // Throws if there is more than there should be.
      length += chunk.value.length;
      onProgress(length);
      clearTimeout(stall);
      stall = setTimeout(() => stop.abort(), STALL_MS);
    }
    if (length !== file.size || !(await isGenuine(file, bytes)))
      throw new Error(`${file.path}: wrong content`);
    return bytes;
  } catch (error) {
    stop.abort();
    throw error;
  } finally {
    clearTimeout(stall);
  }
}

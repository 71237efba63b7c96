// Fetches a file with progress, and names what went wrong. Pages and both kinds of worker use it.

/**
 * @typedef {"network" | "stalled" | "cut" | "missing" | "wrong" | "storage" | "silent"} Problem
 * In order: no answer from the server; no more bytes; the connection dropped midway; an error status; other
 * content than was built; no room to store it; no answer from the service worker.
 */

/** A download that brings no byte for this long has stalled. */
export const STALL_SECONDS = 15;

export class TransferError extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(`A download failed: ${problem}.`);
    this.problem = problem;
  }
}

/**
 * Rejects with a TransferError. Aborting `init.signal` counts as a stall.
 * @param {string} url
 * @param {RequestInit} [init]
 * @param {(bytes: number) => void} [onProgress]  bytes of this file so far
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function receive(url, init, onProgress) {
  /** @param {Problem} problem */
  const failAs = (problem) => () => {
    throw new TransferError(init?.signal?.aborted ? "stalled" : problem);
  };
  const response = await fetch(url, init).catch(failAs("network"));
  if (!response.ok || !response.body) throw new TransferError("missing");
  // Only the site's own address is a page, but a captive portal answers every request with one.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (isPage && !url.endsWith("/")) throw new TransferError("wrong");

  const reader = response.body.getReader();
  const chunks = [];
  let length = 0;
  for (;;) {
    onProgress?.(length);
    const { value } = await reader.read().catch(failAs("cut"));
    if (!value) break;
    chunks.push(value);
    length += value.length;
  }
  return concatenate(chunks);
}

/**
 * Finds out why a script failed to load, since the browser gives no cause for a script that it fetched itself.
 * @param {string} url
 * @returns {Promise<Problem | undefined>} undefined if it arrives well enough
 */
export function diagnose(url) {
  return receive(url, { cache: "reload", signal: AbortSignal.timeout(STALL_SECONDS * 1000) }).then(
    () => undefined,
    (error) => error.problem,
  );
}

/** @param {Uint8Array[]} parts */
export function concatenate(parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export async function sha256(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

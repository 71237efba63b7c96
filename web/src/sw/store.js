// One cache for each build. A file enters it only when verified, and no build ever writes to another's.

import { download, isGenuine } from "./download.js";
import { progressChannel } from "./protocol.js";

/** @typedef {import("./download.js").SiteFile} SiteFile */
/** @typedef {{build: string, policy: string, files: SiteFile[]}} Site */

export class Store {
  #site;
  #prefix;
  #name;
  #channel;
  /** @type {Map<string, SiteFile>} */
  #files;
  /** @type {Map<string, Promise<void>>} So that the page and a repair share one download. */
  #fetching = new Map();
  /** @type {Map<string, number>} */
  #received = new Map();
  #reportedPercent = -1;

  /**
   * @param {Site} site
   * @param {string} scope
   */
  constructor(site, scope) {
    this.#site = site;
    // Caches belong to the whole origin: the scope keeps ours apart, even from another copy of Gridshift.
    this.#prefix = `gridshift ${scope} `;
    this.#name = this.#prefix + site.build;
    this.#channel = progressChannel(scope);
    this.#files = new Map(site.files.map((file) => [new URL(file.path, scope).href, file]));
  }

  /** @param {string} url */
  has(url) {
    return this.#files.has(url);
  }

  /** @param {string} url */
  stored(url) {
    return caches.match(url, { cacheName: this.#name });
  }

  /**
   * A file of this build, fetched again if the browser has evicted it.
   * @param {string} url
   */
  async get(url) {
    return (await this.stored(url)) ?? this.#obtain(url).then(() => this.stored(url));
  }

  /**
   * Each copy of a file that another build has stored.
   * @param {string} url
   */
  async fromOtherBuilds(url) {
    const names = (await this.#cacheNames()).filter((name) => name !== this.#name);
    const copies = await Promise.all(names.map((cacheName) => caches.match(url, { cacheName })));
    return copies.filter((copy) => copy !== undefined);
  }

  async isWhole() {
    return (await this.#missing()).length === 0;
  }

  async #missing() {
    const requests = await caches
      .open(this.#name)
      .then((cache) => cache.keys())
      .catch(() => []);
    const stored = new Set(requests.map((request) => request.url));
    return [...this.#files.keys()].filter((url) => !stored.has(url));
  }

  /**
   * Fetches whatever is missing. What did arrive is kept, so a second try carries on from there.
   * @returns {Promise<import("./protocol.js").Problem | undefined>}
   */
  async complete() {
    const missing = await this.#missing();
    for (const [url, file] of this.#files) {
      if (!this.#fetching.has(url)) this.#received.set(url, missing.includes(url) ? 0 : file.size);
    }
    const outcomes = await Promise.allSettled(missing.map((url) => this.#obtain(url)));
    const errors = outcomes.flatMap((outcome) => (outcome.status === "rejected" ? [outcome.reason] : []));
    if (errors.length === 0) return undefined;
    const problem = errors.some((error) => error?.name === "QuotaExceededError") ? "storage" : "network";
    this.#channel.postMessage({ fraction: 0, problem });
    return problem;
  }

  /** Caches are listed oldest first; a later one is an update that has yet to finish. */
  async dropOlderBuilds() {
    const names = await this.#cacheNames();
    await Promise.all(
      names.slice(0, Math.max(0, names.indexOf(this.#name))).map((name) => caches.delete(name)),
    );
  }

  async #cacheNames() {
    return (await caches.keys()).filter((name) => name.startsWith(this.#prefix));
  }

  /** @param {string} url */
  #obtain(url) {
    const running =
      this.#fetching.get(url) ?? this.#copyOrDownload(url).finally(() => this.#fetching.delete(url));
    this.#fetching.set(url, running);
    return running;
  }

  /** @param {string} url */
  async #copyOrDownload(url) {
    const file = /** @type {SiteFile} */ (this.#files.get(url));
    if (await this.stored(url)) return this.#report(url, file.size);
    const bytes =
      (await this.#unchanged(file, url)) ?? (await download(file, url, (n) => this.#report(url, n)));
    // Our own headers, so that neither the type nor the workers' policy depends on the host.
    const headers = { "Content-Type": file.type, "Content-Security-Policy": this.#site.policy };
    await (await caches.open(this.#name)).put(url, new Response(bytes, { headers }));
    this.#report(url, file.size);
  }

  /**
   * @param {SiteFile} file
   * @param {string} url
   */
  async #unchanged(file, url) {
    for (const copy of await this.fromOtherBuilds(url)) {
      const bytes = new Uint8Array(await copy.arrayBuffer().catch(() => new ArrayBuffer(0)));
      if (await isGenuine(file, bytes)) return bytes;
    }
    return undefined;
  }

  /**
   * @param {string} url
   * @param {number} bytes
   */
  #report(url, bytes) {
    this.#received.set(url, bytes);
    const total = this.#site.files.reduce((sum, file) => sum + file.size, 0);
    const fraction = [...this.#received.values()].reduce((sum, size) => sum + size, 0) / total;
    const percent = Math.floor(fraction * 100);
    if (percent !== this.#reportedPercent) this.#channel.postMessage({ fraction });
    this.#reportedPercent = percent;
  }
}

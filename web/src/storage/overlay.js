// What this tab holds in memory on top of storage: what it last saw there, and what it could not write there.

/** @import { Write } from "../contract.js" */

/** @typedef {Record<string, string>} Texts  by key */
/** @typedef {Record<string, Texts>} Records  by prefix */

/** Enough for the boards and screens of one visit. The prefix that was read longest ago is forgotten first. */
const PREFIXES_SEEN = 300;

export class Overlay {
  /** @type {Map<string, Texts>} By prefix. It is only ever a guess, since another tab may have written since. */
  #seen = new Map();
  /** @type {Map<string, Write>} By key. Each `was` is the text that storage is believed to hold. */
  unsaved = new Map();
  /** @type {Records} What storage was taken to hold. A prefix that it did not answer for counts as empty. */
  assumed = {};

  /** Whether commands have worked from unsaved or assumed texts, which storage may not hold. */
  get differsFromStorage() {
    return this.unsaved.size > 0 || Object.keys(this.assumed).length > 0;
  }

  /**
   * @param {string} prefix
   * @param {Texts} texts  as storage has them
   */
  see(prefix, texts) {
    this.#seen.delete(prefix);
    this.#seen.set(prefix, texts);
    if (this.#seen.size > PREFIXES_SEEN) this.#seen.delete([...this.#seen.keys()][0]);
  }

  /** @param {string} prefix */
  hasSeen(prefix) {
    return this.#seen.has(prefix);
  }

  /**
   * The texts under a prefix, with the unsaved writes on top.
   * @param {string} prefix
   * @param {Texts} [stored]  by default, what was last seen
   */
  read(prefix, stored = this.#seen.get(prefix)) {
    if (!stored) this.assumed[prefix] ??= {};
    return applyTo({ ...stored }, prefix, this.unsaved.values());
  }

  /** @param {Write[]} writes  that storage has not taken */
  keep(writes) {
    // A write depends on the records beside it too, such as the other attempts at its board.
    for (const [prefix, texts] of this.#seen) {
      if (writes.some(({ key }) => key.startsWith(prefix))) this.assumed[prefix] ??= { ...texts };
    }
    for (const write of writes)
      this.unsaved.set(write.key, { ...(this.unsaved.get(write.key) ?? write), text: write.text });
  }

  /** @param {Write[]} writes  that storage has taken, perhaps after later ones were kept */
  markStored(writes) {
    for (const [prefix, texts] of [...this.#seen, ...Object.entries(this.assumed)])
      applyTo(texts, prefix, writes);
    for (const { key, text } of writes) {
      const later = this.unsaved.get(key);
      if (later && later.text !== text) this.unsaved.set(key, { ...later, was: text });
      else this.unsaved.delete(key);
    }
  }
}

/**
 * @param {Texts} texts  changed in place
 * @param {string} prefix
 * @param {Iterable<Write>} writes
 */
function applyTo(texts, prefix, writes) {
  for (const { key, text } of writes) {
    if (!key.startsWith(prefix)) continue;
    if (text === null) delete texts[key];
    else texts[key] = text;
  }
  return texts;
}

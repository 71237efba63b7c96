// Replies that the engine gave earlier, to paint before it has started. They come from this device, where
// engine/gridshift/play/views/cache.py keeps them, or else from the site, where tools/site/first_views puts them.

import { today } from "../app/clock.js";
import { language } from "../app/language.js";
import { within } from "../platform/countdown.js";
import { downloadAfter, hasRuntime } from "../platform/offline.js";
import { python } from "../platform/python.js";
import { RELEASE, SITE_URL } from "../platform/release.js";
import { checksum } from "./checksum.js";
import { DEADLINE_SECONDS, StorageLate } from "./database.js";
import { isStorageEmpty, readRecords } from "./records.js";

/** @import { KeptReply } from "../contract.js" */

const WEEK_MS = 7 * 24 * 3600 * 1000;

/** @type {Map<string, Promise<Record<string, unknown>>>} The site's files of replies, by path. */
const files = new Map();

/**
 * What the engine would answer for a link, if that is known without asking it.
 * @param {string} link
 * @returns {Promise<any>} null if it is not, as when storage or the connection fails
 */
export async function earlyReply(link) {
  try {
    return (await fromDevice(link)) ?? (await fromSite(link)) ?? null;
  } catch {
    return null;
  }
}

/** @param {string} link */
async function fromDevice(link) {
  const preloaded = await within(Promise.resolve(window.textsAtLaunch), DEADLINE_SECONDS, new StorageLate());
  /** @param {string[]} prefixes */
  async function read(prefixes) {
    if (preloaded) return prefixes.flatMap((prefix) => preloaded[prefix] ?? []);
    const records = await readRecords(prefixes);
    return prefixes.flatMap((prefix) => Object.values(records[prefix]));
  }
  // Level 1's prefix also matches level 12, but the exact match sorts first.
  const [text] = await read([`view|${today()}|${link}`]);
  /** @type {KeptReply | undefined} */
  const kept = text && JSON.parse(text);
  if (kept?.link !== link) return null;
  const { stamp, reply } = kept;
  const suits = stamp.build === RELEASE.build && stamp.language === language();
  return suits && stamp.checksum === checksum((await read(stamp.reads)).join("\n")) ? reply : null;
}

/**
 * The site's replies were made for a player who has saved nothing. Once the runtime is stored, the engine
 * answers soon enough, and the app makes no request.
 * @param {string} link
 */
async function fromSite(link) {
  const { folder, from, until } = RELEASE.replies;
  const day = link === "#/" ? today() : link.match(/\d{4}-\d\d-\d\d$/)?.[0];
  if (day && (day > today() || day < from || day > until)) return null;
  if (python.phase === "ready" || !(await isStorageEmpty()) || (await hasRuntime())) return null;
  const name = day ? Math.floor(Date.parse(day) / WEEK_MS) : link.split(/[/?]/)[1];
  const path = `${folder}/${language()}/${name}.bin`;
  const file = files.get(path) ?? download(path);
  files.set(path, file);
  downloadAfter(file);
  file.catch(() => files.delete(path));
  return (await file)[`${day ?? ""}|${link}`];
}

/** @param {string} path  of gzipped JSON, which is then small on any host */
async function download(path) {
  const { body } = await fetch(SITE_URL + path);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).json();
}

// What the build wrote into this page. Every path has a hash in it, so a tab keeps to its own version.

import { IS_IOS } from "./device.js";
import { cacheNameOf } from "./sw-protocol.js";

/**
 * @typedef {object} Release
 * @property {string} version
 * @property {string} build
 * @property {string} worker
 * @property {import("./interpreter.js").Runtime} runtime
 * @property {{folder: string, from: string, until: string}} replies  those for a first visit, and their dates
 * @property {Record<string, Language>} languages  by tag; English is not among them
 *
 * @typedef {object} Language
 * @property {string} name  in that language
 * @property {"ltr" | "rtl"} direction
 * @property {string} shell  the path of the shell's messages
 * @property {string} engine  the path of the engine's messages
 * @property {Record<string, string>} boot  the messages of boot.js
 */

/** @type {Release} */
export const RELEASE = JSON.parse(document.getElementById("release")?.textContent ?? "");

/** The address of the site's folder, which is also the service worker's scope. */
export const SITE_URL = new URL("./", location.href).href;

/** @type {import("./interpreter.js").Launch} */
export const STORED_LAUNCH = {
  runtime: RELEASE.runtime,
  siteUrl: SITE_URL,
  cacheName: cacheNameOf(SITE_URL, RELEASE.build),
  isStored: true,
  // The page decides, since a worker cannot tell an iPad from a Mac.
  avoidWasmGc: IS_IOS,
};

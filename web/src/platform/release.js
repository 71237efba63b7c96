// What the build wrote into this page. Every path has a hash in it, so a tab keeps to its own version.

/**
 * @typedef {object} Release
 * @property {string} version
 * @property {string} build
 * @property {string} worker
 * @property {import("./interpreter.js").Runtime} runtime
 */

/** @type {Release} */
export const RELEASE = JSON.parse(document.getElementById("release")?.textContent ?? "");

/** The address of the site's folder, which is also the service worker's scope. */
export const SITE_URL = new URL("./", location.href).href;

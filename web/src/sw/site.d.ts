/** Written by the build above the bundled service worker. */
declare const SITE: import("./store.js").Site;

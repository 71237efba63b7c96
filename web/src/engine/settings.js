// The shell's copy of the settings, for the few that it applies itself.

import { keepNote } from "../app/notes.js";
import { redraw } from "../app/redraw.js";
import { report } from "../app/warnings.js";
import { isLate } from "../storage/database.js";
import { call } from "./client.js";
import { INPUT } from "./queue.js";

/** @import { SettingChanges, SettingsView } from "../contract.js" */

/** @type {Partial<SettingsView> & {loaded: boolean}} Empty until it is loaded: only the engine knows the defaults. */
export const settings = { loaded: false };

export const loadSettings = () => call("settings.read", {}, { urgency: INPUT }).then(apply, report);

/** @param {SettingChanges} changes */
export const changeSettings = (changes) =>
  call("settings.change", { changes }, { urgency: INPUT }).then((stored) => apply(stored, changes));

/**
 * @param {SettingsView} stored
 * @param {SettingChanges} [changes]
 */
function apply(stored, changes) {
  const { dataset } = document.documentElement;
  // While storage is late, `stored` may hold only the defaults, and the theme on the page is the true one.
  const theme = isLate() && !changes?.theme ? (dataset.theme ?? "system") : stored.theme;
  Object.assign(settings, stored, { theme, loaded: true });
  dataset.speed = settings.speed;
  if (settings.theme === "system") delete dataset.theme;
  else dataset.theme = settings.theme;
  const background = getComputedStyle(document.documentElement).getPropertyValue("--page");
  for (const meta of document.querySelectorAll('meta[name="theme-color"]')) {
    const own = meta.getAttribute("data-own") ?? meta.getAttribute("content") ?? "";
    meta.setAttribute("data-own", own);
    meta.setAttribute("content", dataset.theme ? background : own);
  }
  // boot.js reads this copy before the first paint, which the database would be too slow for.
  keepNote("theme", dataset.theme);
  redraw();
}

// The shell's copy of the settings, for the few that it applies itself.

import { keepNote } from "../app/notes.js";
import { redraw } from "../app/redraw.js";
import { report } from "../app/warnings.js";
import { call } from "./client.js";
import { INPUT } from "./queue.js";

/** @import { SettingChanges, SettingsView } from "../contract.js" */

/** @type {Partial<SettingsView> & {loaded: boolean}} Empty until it is loaded: only the engine knows the defaults. */
export const settings = { loaded: false };

export const loadSettings = () => call("settings.read", {}, { urgency: INPUT }).then(apply, report);

/** @param {SettingChanges} changes */
export const changeSettings = (changes) =>
  call("settings.change", { changes }, { urgency: INPUT }).then(apply);

/** @param {SettingsView} stored */
function apply(stored) {
  Object.assign(settings, stored, { loaded: true });
  const { dataset } = document.documentElement;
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

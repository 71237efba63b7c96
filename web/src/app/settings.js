// The shell's copy of the settings, for the few that it applies itself.

import { call } from "../engine/client.js";
import { keepNote } from "../storage/notes.js";
import { redraw } from "./redraw.js";
import { report } from "./warnings.js";

export const settings = {
  loaded: false,
  hard: false,
  theme: "system",
  speed: "normal",
  sound: false,
  verbosity: "brief",
  name: "",
};

export const loadSettings = () => call("settings.read").then(apply, report);

/** @param {Partial<typeof settings>} changes */
export const changeSettings = (changes) => call("settings.change", { changes }).then(apply);

/** @param {Partial<typeof settings>} stored */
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

// Starts the app: the screen first, from kept replies, then everything that takes longer.

import { watchDay } from "./app/clock.js";
import { language, loadLanguage } from "./app/language.js";
import { survivePageTranslation } from "./app/page-translation.js";
import { redraw } from "./app/redraw.js";
import { currentScreen, startRouter } from "./app/router.js";
import { guardAgainstSecondTaps } from "./app/second-tap.js";
import { doChores } from "./engine/chores.js";
import { saveUnsaved } from "./engine/client.js";
import { loadSettings } from "./engine/settings.js";
import { banners } from "./parts/banners.js";
import { watchErasing } from "./parts/erase.js";
import { watchInstall } from "./platform/install.js";
import { startOffline } from "./platform/offline.js";
import { startPython } from "./platform/python.js";
import { screenFor } from "./screens/index.js";
import { checkPersistence } from "./storage/persistence.js";
import { needsCatchUp } from "./storage/records.js";

survivePageTranslation();
guardAgainstSecondTaps();
if (language() !== "en") await loadLanguage(window.wordsAtLaunch);
// First in the queue, so that the settings apply to the very first move.
loadSettings();
startRouter(screenFor, banners);
// What boot.js has read is for the first screen. A later one must see what has been stored since.
delete window.textsAtLaunch;
watchInstall(redraw);
watchErasing();

function startTheRest() {
  startOffline(redraw);
  startPython(redraw);
  checkPersistence();
  doChores();
}

// After the first frame, which would otherwise have to share the processor. A hidden tab has no frames.
if (document.hidden) startTheRest();
else requestAnimationFrame(() => setTimeout(startTheRest));

watchDay((change) => {
  currentScreen().dayChanged?.(change);
  doChores();
});

document.addEventListener("visibilitychange", () => {
  // The player may be about to close the app, or may have been away to free some space.
  if (needsCatchUp()) saveUnsaved();
  // The chores renew the kept replies that play has made stale, for the next launch.
  if (document.hidden) return doChores();
  // Another tab may have played, or changed a setting, meanwhile.
  loadSettings();
  currentScreen().returned?.();
});

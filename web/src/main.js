// Starts the app: the screen first, from cached views, then everything that takes longer.

import { watchDay } from "./app/clock.js";
import { redraw } from "./app/redraw.js";
import { currentScreen, startRouter } from "./app/router.js";
import { loadSettings } from "./app/settings.js";
import { doChores } from "./engine/chores.js";
import { watchInstall } from "./platform/install.js";
import { startOffline } from "./platform/offline.js";
import { startPython } from "./platform/python.js";
import { screenFor } from "./screens/index.js";
import { checkPersistence } from "./storage/persistence.js";

startRouter(screenFor);
startOffline(redraw);
startPython(redraw);
watchInstall(redraw);
loadSettings();
checkPersistence();
doChores();

watchDay((change) => {
  currentScreen().dayChanged?.(change);
  doChores();
});

document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  // Another tab may have played, or changed a setting, meanwhile.
  loadSettings();
  currentScreen().returned?.();
});

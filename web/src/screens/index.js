// Which screen each link opens.

import { drawingOf } from "../games/index.js";
import { drawFailure } from "../parts/header.js";
import { _ } from "../words.js";
import { archiveScreen } from "./archive.js";
import { editorScreen } from "./editor.js";
import { endingScreen } from "./ending.js";
import { guideScreen, howToScreen } from "./learn.js";
import { licencesScreen } from "./licences.js";
import { pathScreen } from "./path.js";
import { newBoardScreen, practiceScreen } from "./practice.js";
import { reviewScreen } from "./review.js";
import { settingsScreen } from "./settings.js";
import { startScreen } from "./start.js";
import { statisticsScreen } from "./statistics.js";
import { tableScreen } from "./table/screen.js";
import { todayScreen } from "./today.js";
import { nextPuzzleScreen, trainScreen } from "./train.js";

/** @import { Drawing, Route, Screen } from "../types.js" */

/** @type {Map<string, (route: Route) => Screen>} */
const SCREENS = new Map([
  ["", todayScreen],
  ["day", endingScreen],
  ["archive", archiveScreen],
  ["path", pathScreen],
  ["train", trainScreen],
  ["train/next", nextPuzzleScreen],
  ["second-chances", trainScreen],
  ["practice", practiceScreen],
  ["stats", statisticsScreen],
  ["settings", settingsScreen],
  ["licences", licencesScreen],
]);

/** @type {Map<string, (route: Route, drawing: Drawing) => Screen>} */
const GAME_SCREENS = new Map([
  ["new", newBoardScreen],
  ["start", startScreen],
  ["review", reviewScreen],
  ["edit", editorScreen],
  ["how-to", howToScreen],
  ["path", pathScreen],
  ["guide", guideScreen],
]);

/**
 * @param {Route} route
 * @returns {Screen}
 */
export function screenFor(route) {
  const [first = "", second = ""] = route.path;
  const drawing = drawingOf(first);
  if (drawing && route.path.length <= (second === "level" ? 3 : 2))
    return (GAME_SCREENS.get(second) ?? tableScreen)(route, drawing);
  const screen = SCREENS.get(route.path.join("/"));
  if (screen) return screen(route);
  return {
    title: () => _("Not found"),
    draw: () => drawFailure(_("Not found"), _("Nothing in Gridshift has that address.")),
  };
}

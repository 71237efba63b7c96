// One screen for each address. All state is in the fragment, so the browser's Back button just works.

import { html, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { clearAnnouncement } from "./announce.js";
import { closeDialogs } from "./dialog.js";
import { focusIsMoving, moveFocus } from "./focus.js";
import {
  forgetMemory,
  leavePlace,
  recallMemory,
  rememberedControl,
  rememberFocus,
  restorePlace,
  watchPlace,
} from "./place-memory.js";
import { paintWith, redraw } from "./redraw.js";
import { tellScreenName, tellScreenNews } from "./screen-news.js";

/** @import { Route, Screen } from "../types.js" */

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @type {(route: Route) => Screen} */
let makeScreen;
/** @type {Screen} */
let screen = { title: () => "", draw: () => "" };
let leaving = new AbortController();
let shownLink = "";
/** Set while Back follows its link. The new screen's Back must then lead further up, and not back here. */
let goingUp = false;

const currentLink = () => location.hash || "#/";

export const currentScreen = () => screen;

/**
 * @param {(route: Route) => Screen} screenFor
 * @param {() => unknown} banners  drawn with every screen
 */
export function startRouter(screenFor, banners) {
  makeScreen = screenFor;
  paintWith(() => {
    const title = [screen.title(), "Gridshift"].filter(Boolean).join(" · ");
    if (document.title !== title) document.title = title;
    // Without a plain element around both, Orca leaves the focus for any select that is drawn.
    render(html`<main><div id="screen">${keyed(screen, screen.draw())}</div>${banners()}</main>`, root);
    tellScreenNews(root);
    restorePlace(root);
  });
  addEventListener("hashchange", () => {
    if (!history.state) history.replaceState({ from: goingUp ? "" : shownLink }, "");
    goingUp = false;
    rememberFocus();
    leavePlace();
    scrollTo(0, 0);
    const memory = recallMemory();
    reopen(memory);
    tellScreenName(screen.title(), !!memory.focus);
  });
  watchPlace();
  open(recallMemory());
  // The page has finished loading before it has a screen, so a screen reader has found nothing to say of it.
  if (!focusIsMoving()) moveFocus(startingPoint);
}

const startingPoint = () => rememberedControl() ?? root.querySelector("h1");

/**
 * Make the screen for the current address afresh, and start the player at its heading, or where they left it.
 * @param {Route["memory"]} [memory]
 */
export function reopen(memory = forgetMemory()) {
  closeDialogs();
  clearAnnouncement();
  moveFocus(startingPoint);
  open(memory);
}

/** @param {Route["memory"]} memory */
function open(memory) {
  leaving.abort();
  leaving = new AbortController();
  shownLink = currentLink();
  const [path, ...query] = shownLink.slice(1).split("?");
  screen = makeScreen({
    path: path.toLowerCase().split("/").filter(Boolean),
    query: new URLSearchParams(query.join("?")),
    left: leaving.signal,
    memory,
  });
  redraw();
}

/**
 * Change the address, keeping the screen and adding nothing to the history.
 * @param {string} link
 */
export function relink(link) {
  // The player has just gone elsewhere, and `hashchange` is still to come.
  if (currentLink() !== shownLink) return;
  history.replaceState(history.state, "", link);
  shownLink = currentLink();
}

/** @param {string} link */
export function go(link) {
  if (link === location.hash) {
    reopen();
    scrollTo(0, 0);
  } else location.hash = link;
}

/**
 * @param {string} otherwise  where to go if the history does not lead to such a screen
 * @param {RegExp} [backTo]  the screens worth going back to through the history
 */
export function goBack(otherwise, backTo = /^#/) {
  if (backTo.test(history.state?.from ?? "")) return history.back();
  goingUp = otherwise !== location.hash;
  go(otherwise);
}

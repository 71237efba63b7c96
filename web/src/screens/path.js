// One game's Path: its chapters and their levels.

import { html, nothing } from "lit-html";
import { moveFocus } from "../app/focus.js";
import { icon } from "../app/icons.js";
import { redraw } from "../app/redraw.js";
import { DRAWINGS, drawingOf } from "../games/index.js";
import { drawLinkRow } from "../parts/day-panel.js";
import { drawWait } from "../parts/header.js";
import { drawRovingHelp, rove } from "../parts/roving.js";
import { drawMasthead, drawTabBar } from "../parts/tab-bar.js";
import { _ } from "../words.js";
import { LiveExample } from "./example.js";
import { Loaded } from "./loading.js";

/** @import { ChapterView, LevelTile, PathView } from "../contract.js" */
/** @import { Drawing, Route, Screen } from "../types.js" */

/** @type {Partial<Record<LevelTile["standing"], string>>} */
const SYMBOLS = { perfect: "star", solved: "tick", begun: "more" };

/**
 * @param {Route} route
 * @param {Drawing} [drawing]  without it, the game that the player is working on
 * @returns {Screen}
 */
export function pathScreen({ query, left, memory }, drawing) {
  const path = new Loaded("path", left);
  /** @type {Map<string, LiveExample>} The open ones, by chapter. */
  const examples = new Map();
  const game = () => drawing?.id ?? path.view?.game ?? null;
  const load = () => path.load({ game: game() });
  load().then(() => left.aborted || followLink());

  function followLink() {
    const linked = query.get("example") === "open" ? [query.get("chapter")] : [];
    const open = memory.examples ?? linked;
    for (const chapter of path.view?.chapters ?? []) if (open.includes(chapter.id)) toggleExample(chapter);
    if (!("scroll" in memory)) bringIntoView(query.get("chapter"));
  }

  /** @param {ChapterView} chapter */
  function toggleExample({ id, example }) {
    const shown = drawingOf(game() ?? "");
    if (!examples.delete(id) && shown) examples.set(id, new LiveExample(shown, example, left));
    memory.examples = [...examples.keys()];
    redraw();
  }

  /** @param {ChapterView} chapter */
  async function pressExample(chapter) {
    toggleExample(chapter);
    const example = examples.get(chapter.id);
    await example?.opening;
    if (example) sectionOf(chapter.id)?.scrollIntoView({ block: "nearest" });
  }

  /**
   * Each chapter has one tab stop, and the keys lead from there to the levels of every chapter.
   * @param {ChapterView} chapter
   * @param {number} last  the Path's last level
   */
  function drawLevels({ title, levels }, last) {
    const stop =
      levels.find(({ number }) => number === memory.level) ??
      levels.find(({ suggested }) => suggested) ??
      levels[0];
    /** @param {number} level */
    const reach = (level) => {
      memory.level = level;
      redraw();
    };
    return html`<div class="levels" role="toolbar" aria-label=${title}
      @keydown=${(/** @type {KeyboardEvent} */ event) => rove(event, { first: 1, last }, reach)}
    >${levels.map((level) => drawTile(level, level === stop, () => reach(level.number)))}</div>`;
  }

  /** @param {PathView} view */
  function drawCourse({ celebration, next_level, course, chapters }) {
    const last = chapters.flatMap(({ levels }) => levels).length;
    const offers = [next_level, course].map((row) => row && drawLinkRow(row.link, row.title, row.text));
    return html`${celebration && drawCelebration(celebration)} ${offers}
      ${drawRovingHelp(_("On a level, use the arrows or type a number."))}
      ${chapters.map((chapter) => drawChapter(chapter, drawLevels(chapter, last), examples.get(chapter.id), () => pressExample(chapter)))}`;
  }

  const draw = () => html`<div class="page path">
    <div class="path-top">
      ${drawMasthead(_("Path"), _("One idea at a time"), path.view && drawStars(path.view))} ${drawGameTabs(game())}
    </div>
    ${path.view ? drawCourse(path.view) : drawWait(path.failure)} ${drawTabBar("path")}
  </div>`;
  return {
    title: () => (drawing ? _("{game} Path", { game: drawing.name }) : _("Path")),
    draw,
    returned: load,
  };
}

/** @param {string | null} chapter */
const sectionOf = (chapter) => document.getElementById(`chapter-${chapter}`)?.closest("section");

/** @param {string | null} chapter  the one that the link names; otherwise the suggested level is shown */
function bringIntoView(chapter) {
  const section = sectionOf(chapter);
  if (section) {
    section.scrollIntoView();
    moveFocus(() => section.querySelector("h2"));
    return;
  }
  // A finished Path opens on its celebration, with the suggested level's row just below.
  if (document.querySelector(".celebration")) return;
  const current = document.querySelector(".chapter:has(.suggested)");
  const bottom = document.querySelector(".tab-bar")?.getBoundingClientRect().top ?? innerHeight;
  if (current && current.getBoundingClientRect().bottom > bottom)
    current.querySelector(".suggested")?.scrollIntoView({ block: "center" });
}

/** @param {PathView} view */
function drawStars({ stars, stars_label }) {
  return html`<span class="stars" role="img" aria-label=${stars_label}>${icon("star")} ${stars}</span>`;
}

/** @param {string | null} game */
function drawGameTabs(game) {
  return html`<nav class="game-tabs" aria-label=${_("Game")}>
    ${DRAWINGS.map(
      ({ id, name }) =>
        html`<a href="#/${id}/path" aria-current=${id === game ? "true" : nothing}>${name}</a>`,
    )}
  </nav>`;
}

/** @param {NonNullable<PathView["celebration"]>} words */
function drawCelebration({ title, text }) {
  return html`<section class="panel celebration">
    <div>${icon("star")}${icon("star")}${icon("star")}</div>
    <h2>${title}</h2>
    <p>${text}</p>
  </section>`;
}

/**
 * @param {ChapterView} chapter
 * @param {unknown} tiles
 * @param {LiveExample | undefined} example
 * @param {() => void} toggleExample
 */
function drawChapter({ id, title, text, tally, finished, levels }, tiles, example, toggleExample) {
  const range = _("Levels {first} to {last}", {
    first: levels[0].number,
    last: levels[levels.length - 1].number,
  });
  return html`<section class="panel chapter ${finished ? "finished" : ""}">
    <div class="panel-heading">
      <div>
        <h2 tabindex="-1"><span id="chapter-${id}">${title}</span> <small>${range}</small></h2>
        <p class="small">${finished ? icon("tick") : nothing} ${tally}</p>
      </div>
      <button class="pill" aria-expanded=${!!example} aria-describedby="chapter-${id}"
        @click=${toggleExample}>${_("Example")}</button>
    </div>
    <p class="small">${text}</p>
    ${example?.draw()}
    ${tiles}
  </section>`;
}

/**
 * @param {LevelTile} level
 * @param {boolean} isTabStop
 * @param {() => void} onClick
 */
function drawTile({ number, standing, suggested, label, link }, isTabStop, onClick) {
  const symbol = SYMBOLS[standing] ?? (suggested && "play");
  return html`<a class="level-tile ${standing} ${suggested ? "suggested" : ""}" href=${link} aria-label=${label}
    data-number=${number} tabindex=${isTabStop ? 0 : -1} @click=${onClick}
  >${number}${symbol ? icon(symbol) : nothing}</a>`;
}

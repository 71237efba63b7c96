// How to play, and the strategy guide: text with live boards.

import { html, nothing } from "lit-html";
import { moveFocus } from "../app/focus.js";
import { iconButton } from "../app/icons.js";
import { report } from "../app/warnings.js";
import { keyTable } from "../board/key-list.js";
import { call } from "../engine/client.js";
import { DRAWINGS } from "../games/index.js";
import { drawInstall } from "../parts/app-status.js";
import { drawFailure, drawHeader } from "../parts/header.js";
import { _ } from "../words.js";
import { LiveExample } from "./example.js";
import { Loaded } from "./loading.js";

/** @import { Drawing, Page, Route, Screen } from "../types.js" */

/**
 * @param {Route} route
 * @param {Drawing} drawing
 * @returns {Screen}
 */
export function howToScreen({ left }, drawing) {
  call("introduce", { game: drawing.id }).catch(report);
  const page = drawing.howTo;
  const drawSections = liveSections(drawing, page, left);
  const draw = () => html`<article class="page prose">
    ${drawHeader({ title: _(page.title), back: `#/${drawing.id}` })}
    <div class="opening">
      <p class="intro">${_(page.intro)}</p>
      <a class="button primary" href="#/${drawing.id}/level/1">${_("Learn by playing: level 1")}</a>
    </div>
    ${drawSections()} ${drawBasics()} ${drawLinks(drawing, page)}
  </article>`;
  return { title: () => _(page.title), draw };
}

/**
 * @param {Route} route
 * @param {Drawing} drawing
 * @returns {Screen}
 */
export function guideScreen({ query, left, memory }, drawing) {
  const page = drawing.guide;
  if (!page) {
    return {
      title: () => _("Not found"),
      draw: () => drawFailure(_("Not found"), _("{game} has no strategy guide.", { game: drawing.name })),
    };
  }
  const drawSections = liveSections(drawing, page, left);
  const chapters = new Loaded("path.chapters", left);
  // After Back or a reload, the player's own place comes before the link's idea.
  let wanted =
    "scroll" in memory ? undefined : page.sections.find(({ idea }) => idea === query.get("idea"))?.idea;
  const heading = () => document.getElementById(`guide-${wanted}`);
  const scroll = () => left.aborted || heading()?.scrollIntoView();
  if (wanted) {
    moveFocus(heading);
    requestAnimationFrame(scroll);
  }
  // This reply comes after the examples have opened, which changes the height of what is above the heading.
  chapters.load({ game: drawing.id }).then(scroll);
  // A reader who has moved on is not pulled back.
  for (const input of ["pointerdown", "wheel", "keydown"])
    addEventListener(input, () => (wanted = undefined), { passive: true, signal: left });

  /**
   * A jump within the page adds nothing to the history, so Back still leaves the guide.
   * @param {string | undefined} part
   */
  const jumpTo = (part) => (/** @type {Event} */ event) => {
    event.preventDefault();
    wanted = part;
    scroll();
    heading()?.focus({ preventScroll: true });
  };
  const actions = () => iconButton(_("Contents"), "menu", jumpTo("contents"));
  const draw = () => html`<article class="page prose">
    ${drawHeader({ title: _(page.title), back: `#/${drawing.id}`, actions: actions() })}
    <div class="opening">
      <p class="intro">${_(page.intro)}</p>
      <div class="buttons">
        <a class="button" href="#/${drawing.id}/how-to">${_("How to play")}</a>
        <a class="button" href="#/${drawing.id}/path">${_("Practise on the Path")}</a>
      </div>
    </div>
    <nav class="contents" aria-labelledby="guide-contents">
      <h2 id="guide-contents" tabindex="-1">${_("Contents")}</h2>
      <ol>${page.sections.map(
        ({ heading, idea }) =>
          html`<li><a href="#/${drawing.id}/guide?idea=${idea}" @click=${jumpTo(idea)}>${_(heading)}</a></li>`,
      )}</ol>
    </nav>
    ${drawSections(chapters.view?.by_idea)} ${drawLinks(drawing, page)}
  </article>`;
  return { title: () => _(page.title), draw };
}

/**
 * Opens a page's examples, and gives the function that draws its sections and questions.
 * @param {Drawing} drawing
 * @param {Page} page
 * @param {AbortSignal} left
 */
function liveSections(drawing, { sections, questions }, left) {
  const examples = sections.map(({ example }) => example && new LiveExample(drawing, example, left));
  /** @param {Record<string, {text: string, link: string}>} [chapters]  by idea */
  return (chapters = {}) => html`${sections.map(({ heading, idea, text }, index) => {
    const chapter = idea ? chapters[idea] : undefined;
    return html`<section>
        <h2 id=${idea ? `guide-${idea}` : nothing} tabindex=${idea ? -1 : nothing}>${_(heading)}</h2>
        ${text.map((part) =>
          typeof part === "string"
            ? html`<p>${_(part)}</p>`
            : html`<ul>${part.map((item) => html`<li>${_(item)}</li>`)}</ul>`,
        )}
        ${examples[index]?.draw()} ${chapter && html`<a class="button" href=${chapter.link}>${chapter.text}</a>`}
      </section>`;
  })}
    ${
      questions &&
      html`<section>
        <h2>${_("Questions")}</h2>
        ${questions.map(({ question, answer }) => html`<h3>${_(question)}</h3><p>${_(answer)}</p>`)}
      </section>`
    }`;
}

function drawBasics() {
  return html`<section>
      <h2>${_("You, top and optimal")}</h2>
      <p>${_("Your score is the number of moves that a win took, so lower is better.")}</p>
      <ul>
        <li>${_("“You” is your own best on this board.")}</li>
        <li>${_("“Top” is the best of your own score and any that friends have sent you.")}</li>
        <li>${_("“Optimal” is the fewest moves possible. Match it without help for a perfect game, and a star.")}</li>
      </ul>
    </section>
    <section>
      <h2>${_("What counts as help")}</h2>
      <p>${_("A hint or a look at a solution is help, and the game asks you first. Later wins of that goal on that board are marked “with help”, and earn no star.")} ${_("On the Path, you can still earn a level’s star without help on a later day.")}</p>
      <p>${_("“Am I on track?” is free on the Path, and help elsewhere. Biggest openings is always free.")}</p>
      <p>${_("Undo, the preview, notes and choosing an aim are not help. Use them freely where a game has them.")}</p>
    </section>
    <section>
      <h2>${_("Keys")}</h2>
      <p>${_("These work while a board has the focus. Without a keyboard, open Ask or type under any board.")}</p>
      <details><summary>${_("All keys")}</summary>${keyTable()}</details>
    </section>
    <section>
      <h2>${_("Come back tomorrow")}</h2>
      <p>${_("There are new boards at midnight, the same for everyone. Win any one of them each day to build a streak.")}</p>
      ${drawInstall()}
    </section>`;
}

/**
 * @param {Drawing} drawing
 * @param {Page} page
 */
function drawLinks({ id, name, guide, howTo }, page) {
  return html`<nav aria-labelledby="read-on">
    <h2 id="read-on">${_("Where next")}</h2>
    <a class="button primary" href="#/${id}">${_("Play today’s {game}", { game: name })}</a>
    <ul class="rows">
      <li><a href="#/${id}/path">${_("The {game} Path", { game: name })}</a></li>
      ${guide && page !== guide ? html`<li><a href="#/${id}/guide">${_(guide.title)}</a></li>` : nothing}
      ${DRAWINGS.filter((other) => other.id !== id || page !== howTo).map(
        (other) => html`<li><a href="#/${other.id}/how-to">${_(other.howTo.title)}</a></li>`,
      )}
    </ul>
  </nav>`;
}

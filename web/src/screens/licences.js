// A screen, and not a link to the file: the installed iOS app has no Back button to leave a file by.

import { html } from "lit-html";
import { redraw } from "../app/redraw.js";
import { drawHeader, drawWait } from "../parts/header.js";
import { _ } from "../words.js";

/** tools/site/licences.py writes each title between two rules. */
const TITLE = /^={78}\n(.*)\n={78}$/m;

/** @returns {import("../types.js").Screen} */
export function licencesScreen() {
  let [text, failure] = ["", ""];
  async function load() {
    try {
      const response = await fetch("licences.txt");
      if (response.ok) text = await response.text();
    } finally {
      failure = text ? "" : _("The licences are not stored on this device yet, and could not be downloaded.");
      redraw();
    }
  }
  load().catch(() => {});
  const draw = () => html`<div class="page">
    ${drawHeader({ title: _("Licences"), back: "#/settings" })}
    ${text ? drawNotices(text) : drawWait(failure || undefined)}
  </div>`;
  return { title: () => _("Licences"), draw };
}

/** @param {string} text */
function drawNotices(text) {
  const [opening, ...parts] = text.split(TITLE);
  const titles = parts.filter((_part, at) => at % 2 === 0);
  return html`<p lang="en" dir="ltr">${opening}</p>
    ${titles.map(
      (title, at) => html`<section class="panel licence" lang="en" dir="ltr">
        <h2>${title}</h2>
        ${parts[2 * at + 1]
          .trim()
          .split(/\n\s*\n/)
          .map((paragraph) => html`<p class="small">${paragraph}</p>`)}
      </section>`,
    )}`;
}

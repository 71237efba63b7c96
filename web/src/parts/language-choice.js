// The choice of language.

import { html } from "lit-html";
import { changeLanguage } from "../app/language.js";
import { keepNote, readNote } from "../app/notes.js";
import { redraw } from "../app/redraw.js";
import { doChores } from "../engine/chores.js";
import { RELEASE } from "../platform/release.js";
import { _ } from "../words.js";
import { fieldValue } from "./forms.js";

/** @param {Event} event */
async function choose(event) {
  const tag = fieldValue(event);
  keepNote("language", tag || undefined);
  await changeLanguage(tag);
  redraw();
  doChores();
}

// Another tab has chosen a language. This tab's screen is loaded again when the player returns to it.
addEventListener("storage", ({ key, newValue }) => {
  if (key === "gridshift-language") changeLanguage(newValue ?? "").then(redraw);
});

/** Each language is named in itself, so that a player who is lost in another can find it. */
export function drawLanguageChoice() {
  const languages = Object.entries({ en: { name: "English" }, ...RELEASE.languages });
  const chosen = readNote("language");
  return html`<label class="inline-label">
      ${_("Language")}
      <select aria-describedby="language-note" @change=${choose}>
        <option value="">${_("Same as the browser")}</option>
        ${languages.map(([tag, { name }]) => html`<option value=${tag} lang=${tag} ?selected=${tag === chosen}>${name}</option>`)}
      </select>
    </label>
    <p class="small" id="language-note">
      ${_("The translations were made by a language model. No native speaker has checked them.")}
    </p>`;
}

import { html } from "lit-html";
import { _ } from "../../words.js";
import guide from "./guide.json";
import howTo from "./how-to.json";

const SUN =
  "M50 41a9 9 0 1 0 0 18a9 9 0 0 0 0-18zM50 24v6M50 70v6M24 50h6M70 50h6M32 32l4 4M64 64l4 4M68 32l-4 4M36 64l-4 4";
const DOT = "M50 49a1 1 0 1 0 0 2a1 1 0 0 0 0-2z";

/** @type {import("../../types.js").Drawing} */
export const lightGrid = {
  id: "light-grid",
  get name() {
    return _("Light Grid");
  },
  get tagline() {
    return _("Switch every light off.");
  },
  howTo,
  guide,
  cell: (value) => html`<svg class="light" data-light=${value} viewBox="0 0 100 100" aria-hidden="true">
    <rect width="100" height="100" rx="22" /><path d=${value === "1" ? SUN : DOT} />
  </svg>`,
};

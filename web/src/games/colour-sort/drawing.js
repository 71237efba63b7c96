import { html } from "lit-html";
import { icon } from "../../app/icons.js";
import { _ } from "../../words.js";
import guide from "./guide.json";
import howTo from "./how-to.json";

/** @type {Record<string, string>} A glyph for each colour, on a 24 by 24 square. */
const GLYPHS = {
  a: "M12 19.5C6 15 4.5 12.5 4.5 9.8A4 4 0 0 1 12 7.9a4 4 0 0 1 7.5 1.9c0 2.7-1.5 5.2-7.5 9.7z",
  b: "M6.5 6.5h11v11h-11z",
  c: "M12 5.5a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13z",
  d: "M12 5l7.5 13h-15z",
  e: "M12 4l2.3 5.2 5.7.6-4.3 3.8 1.2 5.6-4.9-2.9-4.9 2.9 1.2-5.6L4 9.8l5.7-.6z",
  f: "M10 5h4v5h5v4h-5v5h-4v-5H5v-4h5z",
  g: "M12 4l6.5 8-6.5 8-6.5-8z",
  h: "M12 5a7 7 0 1 0 0 14a7 7 0 0 0 0-14zM12 8a4 4 0 1 1 0 8a4 4 0 0 1 0-8z",
  i: "M5 7h14v3.5H5zM5 13.5h14V17H5z",
  j: "M14 3.5L6 13.5h5l-1 7 8-10h-5z",
  k: "M13 5a7 7 0 1 0 5.8 10A6.2 6.2 0 0 1 13 5z",
  l: "M6 5h12l-4.5 7 4.5 7H6l4.5-7z",
};

/** @param {string} colour */
const tile = (colour) => html`<svg class="tile" data-colour=${colour} viewBox="0 0 24 24" aria-hidden="true">
  <rect width="24" height="24" rx="5.5" /><path d=${GLYPHS[colour]} />
</svg>`;

/** @param {string} value */
const tilesOf = (value) => (value === "-" ? [] : [...value]);

/** @type {import("../../types.js").Drawing} */
export const colourSort = {
  id: "colour-sort",
  get name() {
    return _("Colour Sort");
  },
  get tagline() {
    return _("One colour to each stack.");
  },
  howTo,
  guide,
  cell: (value) => html`<span class="stack">${tilesOf(value).map(tile)}</span>`,
  sample: (value) => (value === "-" ? icon("close") : tile(value)),

  /** Each tile that has arrived flies in from where it stood, over the top of both stacks. */
  animateMove(cells, { before, cells: [from, to] }, ms) {
    const arrived = [...cells[to].querySelectorAll(".tile")].slice(tilesOf(before[to]).length);
    const [source, target] = [from, to].map((index) => cells[index].getBoundingClientRect());
    const pitch = Number.parseFloat(getComputedStyle(cells[to].children[0]).rowGap);
    arrived.forEach((element, index) => {
      const { height, top } = element.getBoundingClientRect();
      const levelsHigher = tilesOf(before[from]).length - 1 - index - (tilesOf(before[to]).length + index);
      const x = source.left - target.left;
      const y = source.top - target.top - levelsHigher * (height + pitch);
      const [out, over] = [source, target].map((stack) => stack.top - top - height / 2);
      element.animate(
        { translate: [`${x}px ${y}px`, `${x}px ${out}px`, `0 ${over}px`, "0 0"], zIndex: [1, 1, 1, 1] },
        { duration: ms * 2.4, delay: index * ms * 0.4, easing: "ease-in-out", fill: "backwards" },
      );
    });
  },
};

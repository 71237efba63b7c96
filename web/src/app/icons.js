import { html } from "lit-html";

/** @type {Record<string, string>} Strokes on a 24 by 24 square. */
const PATHS = {
  back: "M14.5 6l-6 6 6 6",
  forward: "M9.5 6l6 6-6 6",
  first: "M6 5v14M18 6l-8 6 8 6z",
  last: "M18 5v14M6 6l8 6-8 6z",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4.5 7h15M4.5 12h15M4.5 17h15",
  undo: "M9 5L4.5 9.5 9 14M5 9.5h9a5 5 0 0 1 0 10h-2",
  redo: "M15 5l4.5 4.5L15 14M19 9.5h-9a5 5 0 0 0 0 10h2",
  eye: "M2.5 12C4.5 8 8 6 12 6s7.5 2 9.5 6c-2 4-5.5 6-9.5 6s-7.5-2-9.5-6zM12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5z",
  pencil: "M5 19l1-4.5L16 4.5 19.5 8l-10 10zM14 6.5l3.5 3.5",
  guide: "M12 7C10 5.5 7.5 5 4 5v13c3.5 0 6 .5 8 2c2-1.5 4.5-2 8-2V5c-3.5 0-6 .5-8 2v13",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  turn: "M19.5 13.5a7.6 7.6 0 1 1-2-6.8L20 9M20 4.5V9h-4.5",
  turnBack: "M4.5 13.5a7.6 7.6 0 1 0 2-6.8L4 9M4 4.5V9h4.5",
  play: "M8 5.5v13l10.5-6.5z",
  hint: "M9.5 20.5h5M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5z",
  minus: "M6 12h12",
  plus: "M12 6v12M6 12h12",
  tick: "M5 12.5l4.5 4.5L19 7",
  star: "M12 2.5l2.8 6.4 7 .7-5.3 4.6 1.6 6.8-6.1-3.6-6.1 3.6 1.6-6.8-5.3-4.6 7-.7z",
};

/** @param {string} name */
export function icon(name) {
  return html`<svg class="icon ${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}

/**
 * @param {string} label
 * @param {string} name  the icon's
 * @param {(event: Event) => unknown} onClick
 */
export const iconButton = (label, name, onClick) =>
  html`<button class="icon-button" aria-label=${label} @click=${onClick}>${icon(name)}</button>`;

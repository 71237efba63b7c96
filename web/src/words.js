// Every text of the shell goes through this module, and so into the catalogue. It mirrors gridshift/words.py:
// a message is a whole sentence or label, in English, with named values, and is translated when it is shown.

import { checksum } from "./storage/checksum.js";

/** @typedef {Record<string, string | number>} Values */
/**
 * @typedef {object} Catalogue  as tools/site/languages.py compiles it
 * @property {Record<number, string[]>} messages  the forms of each message, by the checksum of its English
 * @property {string} forms  the digit of the form that suits each count under 200
 * @property {"ltr" | "rtl"} direction
 */

/** Text with a Latin letter or a digit, and with no Hebrew, Arabic or isolate. A plain number is left out. */
const LEFT_TO_RIGHT = /^(?!\d+$)(?=.*[0-9A-Za-z])[^\u0590-\u08ff\u2066-\u2069]+$/;

/** @type {Catalogue | undefined} */
let catalogue;
/** @type {Map<string, number>} Every redraw looks the same messages up. */
const keys = new Map();

/** @param {Catalogue} [chosen]  none for English */
export function use(chosen) {
  catalogue = chosen;
}

/**
 * @param {string} id
 * @param {number} [count]
 */
function find(id, count) {
  if (!catalogue) return undefined;
  const key = keys.get(id) ?? checksum(id);
  keys.set(id, key);
  const form = count === undefined ? 0 : catalogue.forms[Math.min(count, 100 + (count % 100))];
  return catalogue.messages[key]?.[Number(form)];
}

/**
 * Isolates a cell or a code in text that runs from the right, where `1-4` would show as `4-1`.
 * @param {string | number} value
 */
const keptInOrder = (value) =>
  catalogue?.direction === "rtl" && LEFT_TO_RIGHT.test(`${value}`) ? `\u2068${value}\u2069` : `${value}`;

/**
 * @param {string} text
 * @param {Values} [values]
 */
const filled = (text, values) =>
  values ? text.replace(/\{(\w+)\}/g, (_place, name) => keptInOrder(values[name])) : text;

/**
 * Marks a message for the catalogue without translating it yet.
 * @param {string} message
 */
export const N_ = (message) => message;

/**
 * @param {string} message
 * @param {Values} [values]
 */
export const _ = (message, values) => filled(find(message) ?? message, values);

/**
 * The form of a message that suits `count`, which is also the value of `{count}`.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Values} [values]
 */
export function ngettext(singular, plural, count, values) {
  const text = find(singular, count) ?? (count === 1 ? singular : plural);
  return filled(text, { count, ...values });
}

/**
 * For a short message that has several meanings.
 * @param {string} context  tells a translator which is meant
 * @param {string} message
 * @param {Values} [values]
 */
export const pgettext = (context, message, values) =>
  filled(find(`${context}\x04${message}`) ?? message, values);

/**
 * Whole sentences in a row, leaving out the missing ones. A full-width stop needs no space.
 * @param {(string | false | null | undefined)[]} sentences
 */
export const joined = (...sentences) =>
  sentences
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");

/**
 * A label with a full stop, so that a voice pauses after it.
 * @param {string} label
 */
export const sentence = (label) => pgettext("a label said as a sentence", "{label}.", { label });

/**
 * `A1, B2, C3`
 * @param {(string | number)[]} items
 */
export const inSeries = (items) => items.map(keptInOrder).join(pgettext("between the items of a list", ", "));

/**
 * Puts markup in the places that a translated message still has open.
 * @param {string} text
 * @param {Record<string, unknown>} parts  lit-html templates, by the name of their place
 */
export const withMarkup = (text, parts) =>
  text.split(/\{(\w+)\}/).map((piece, at) => (at % 2 ? parts[piece] : piece));

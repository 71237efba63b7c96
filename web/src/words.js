// Every text of the shell goes through this module, and so into the catalogue. It mirrors gridshift/words.py:
// a message is a whole sentence or label, in English, with named values, and is translated when it is shown.

/** @typedef {Record<string, string | number>} Values */
/**
 * @typedef {object} Catalogue
 * @property {Record<string, string | string[]>} messages  by id; a message with a count has a text for each form
 * @property {(count: number) => number} formOf
 */

/** @type {Catalogue} */
const ENGLISH = { messages: {}, formOf: (count) => Number(count !== 1) };
let catalogue = ENGLISH;

/** @param {Catalogue} [chosen] */
export function use(chosen = ENGLISH) {
  catalogue = chosen;
}

/**
 * @param {string} text
 * @param {Values} [values]
 */
const filled = (text, values) =>
  values ? text.replace(/\{(\w+)\}/g, (_place, name) => `${values[name]}`) : text;

/**
 * Marks a message for the catalogue without translating it yet.
 * @param {string} message
 */
export const N_ = (message) => message;

/**
 * @param {string} message
 * @param {Values} [values]
 */
export const _ = (message, values) => filled(`${catalogue.messages[message] ?? message}`, values);

/**
 * The form of a message that suits `count`, which is also the value of `{count}`.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Values} [values]
 */
export function ngettext(singular, plural, count, values) {
  const text = catalogue.messages[singular]?.[catalogue.formOf(count)] ?? (count === 1 ? singular : plural);
  return filled(text, { count, ...values });
}

/**
 * For a short message that has several meanings.
 * @param {string} context  tells a translator which is meant
 * @param {string} message
 * @param {Values} [values]
 */
export const pgettext = (context, message, values) =>
  filled(`${catalogue.messages[`${context}\x04${message}`] ?? message}`, values);

/**
 * Whole sentences in a row, leaving out the missing ones.
 * @param {(string | false | null | undefined)[]} sentences
 */
export const joined = (...sentences) => sentences.filter(Boolean).join(" ");

/**
 * `A1, B2, C3`
 * @param {(string | number)[]} items
 */
export const inSeries = (items) => items.join(pgettext("between the items of a list", ", "));

/**
 * Puts markup in the places that a translated message still has open.
 * @param {string} text
 * @param {Record<string, unknown>} parts  lit-html templates, by the name of their place
 */
export const withMarkup = (text, parts) =>
  text.split(/\{(\w+)\}/).map((piece, at) => (at % 2 ? parts[piece] : piece));

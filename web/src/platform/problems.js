import { _, joined, N_ } from "../words.js";

/**
 * Why a download failed, in words for the player. Each follows a sentence that says what it was for.
 * @type {Record<import("./transfer.js").Problem, string>}
 */
export const CAUSES = {
  network: N_("The server could not be reached. Check your connection."),
  stalled: N_("The download stopped moving."),
  cut: N_("The download was cut short."),
  missing: N_("The server did not supply one of the files."),
  wrong: N_("A file arrived damaged, or a Wi-Fi sign-in page came in its place."),
  storage: N_("There is not enough free space."),
  silent: N_("The browser did not answer."),
};

/** @param {string[]} reason  messages, each a whole sentence */
export const inWords = (reason) => joined(...reason.map((message) => _(message)));

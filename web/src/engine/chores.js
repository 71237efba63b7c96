// Lets the engine deal ahead and tidy up while the player is thinking.

import { report } from "../app/warnings.js";
import { python } from "../platform/python.js";
import { call } from "./client.js";
import { IDLE } from "./queue.js";

/** Chores pause after launch and between each other, so that the screen is drawn first and the battery spared. */
const FIRST_PAUSE_MS = 400;
const PAUSE_MS = 25;

/** @type {number | null} */
let next = null;
let rounds = 0;
let running = false;
/** @type {import("../contract.js").PlaceFields | null} */
let practising = null;

const events = new EventTarget();

/**
 * @param {() => unknown} listener
 * @param {AbortSignal} signal  stops the listening
 */
export const afterEachChore = (listener, signal) => events.addEventListener("chore", listener, { signal });

/** @param {number} ms */
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

/**
 * Go through the chores from the top.
 * @param {import("../contract.js").PlaceFields} [place]  a practice board, whose successor is then dealt first
 */
export async function doChores(place) {
  practising = place ?? practising;
  next = 0;
  rounds++;
  if (running) return;
  running = true;
  const { dataset } = document.documentElement;
  dataset.chores = "running";
  try {
    while (next !== null) {
      const round = rounds;
      const starting = python.phase !== "ready";
      /** @type {import("../contract.js").NextChore} */
      const reply = await call("chore", { number: next, practising }, { urgency: IDLE });
      if (round === rounds) next = reply.next;
      events.dispatchEvent(new Event("chore"));
      await pause(starting ? FIRST_PAUSE_MS : PAUSE_MS);
    }
  } catch (error) {
    report(error);
  }
  running = false;
  dataset.chores = "done";
}

// The shapes that only the shell knows. Those that cross the bridge are derived from Python, in contract.d.ts.

/** @import { Answer, Commands, KeysAction, Motion } from "./contract.js" */

/**
 * @template {keyof Commands} Name
 * @typedef {Commands[Name]["arguments"]} ArgumentsOf
 */

/**
 * @template {keyof Commands} Name
 * @typedef {Commands[Name]["result"]} ResultOf
 */

/**
 * @typedef {Exclude<NonNullable<Answer["action"]>, KeysAction>} BoardAction  what any live board may be sent
 *
 * @typedef {object} Screen
 * @property {() => string} title
 * @property {() => unknown} draw
 * @property {(change: {watched: boolean}) => void} [dayChanged]  not `watched` if the device slept through it
 * @property {() => void} [returned]  the tab is in view again
 *
 * @typedef {object} Route
 * @property {string[]} path
 * @property {URLSearchParams} query
 * @property {AbortSignal} left  aborted when the player goes elsewhere
 * @property {import("./app/place-memory.js").Memory} memory  as the screen left it, after Back or a reload
 *
 * @typedef {object} Page  a how-to or a guide
 * @property {string} title
 * @property {string} intro
 * @property {{heading: string, idea?: string, text: (string | string[])[], example?: Example}[]} sections
 * @property {{question: string, answer: string}[]} [questions]
 *
 * @typedef {object} Example
 * @property {string} board
 * @property {string} code
 * @property {string} caption
 * @property {string} [task]  what to try; the code and caption are then its answer, hidden until asked for
 *
 * @typedef {object} Drawing  all that the shell knows of one game
 * @property {string} id
 * @property {string} name
 * @property {string} tagline
 * @property {(value: string) => unknown} cell
 * @property {Page} howTo
 * @property {Page} [guide]
 * @property {(value: string) => unknown} [sample]  a brush's picture, where it is not a whole cell
 * @property {(goal: string) => unknown} [goalIcon]
 * @property {() => unknown} [legend]
 * @property {(cell: Element, before: string, after: string, ms: number) => void} [animateCell]
 * @property {(cells: Element[], motion: Motion, ms: number) => void} [animateMove]
 */

export {};

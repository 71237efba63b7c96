// The shapes that more than one part of the shell passes around. Views are made in engine/gridshift/play.

/**
 * @typedef {import("lit-html").TemplateResult} Template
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
 *
 * @typedef {object} Place
 * @property {string} game
 * @property {string | null} board
 * @property {string | null} date
 * @property {string | null} level
 * @property {number | null} size
 *
 * @typedef {object} Cell
 * @property {string} value
 * @property {string} label
 * @property {number} [taps]
 * @property {"played" | "reached"} [mark]
 * @property {boolean} [held]
 * @property {boolean} [hinted]
 * @property {number[]} [preview]
 *
 * @typedef {object} Picture
 * @property {string} game
 * @property {number} columns
 * @property {string[] | null} rows  their letters, where rows mean anything
 * @property {Cell[]} cells
 * @property {string[]} kinds
 * @property {{index: number, name: string} | null} mode
 * @property {Record<string, string>} answers
 *
 * @typedef {object} Motion
 * @property {string[]} before
 * @property {number[]} cells  those that were pressed
 * @property {[number, string][]} steps
 *
 * @typedef {{kind: string} & Record<string, unknown>} Action
 *
 * @typedef {{moves: number, perfect: boolean, assisted: boolean, hard: boolean}} Score
 *
 * @typedef {object} ScoreRow
 * @property {string} goal
 * @property {string | null} name
 * @property {Score | null} you
 * @property {(Score & {holder: string}) | null} top
 * @property {number | null} optimal
 * @property {boolean} unreachable
 *
 * @typedef {object} Result
 * @property {string} title
 * @property {string} text
 * @property {boolean} won
 * @property {boolean} perfect
 * @property {string | null} code
 * @property {string | null} next_goal
 * @property {string} review
 *
 * @typedef {object} TableView
 * @property {Place} place
 * @property {string} name
 * @property {string | null} day_name
 * @property {string} link
 * @property {string} new_board_link
 * @property {string} edit_link
 * @property {string} review_link
 * @property {Picture} picture
 * @property {number} moves
 * @property {string} unit
 * @property {string | null} last_move
 * @property {{limit: number, spare: number, text: string} | null} budget
 * @property {boolean} final_moves
 * @property {boolean} hard
 * @property {boolean} aided
 * @property {boolean} can_undo
 * @property {boolean} can_preview
 * @property {boolean} previewing
 * @property {{text: string, last: boolean, goal: string} | null} hint
 * @property {string[]} notes
 * @property {boolean} proven
 * @property {ScoreRow[]} scores
 * @property {{holder: string, name: string | null, score: Score, link: string}[]} received
 * @property {{name: string, holder: string}[]} senders
 * @property {{text: string, link: string}[]} attempts
 * @property {{text: string, id: string}[]} other_games  unfinished, from another tab or a backup
 * @property {Result | null} result
 * @property {boolean} in_play
 * @property {string | null} card_line
 * @property {boolean} offer_how_to
 *
 * @typedef {object} Page  a how-to or a guide
 * @property {string} title
 * @property {string} intro
 * @property {{heading: string, text: (string | string[])[], example?: Example}[]} sections
 * @property {{question: string, answer: string}[]} [questions]
 *
 * @typedef {{board: string, code: string, caption: string}} Example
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

// Lets a how-to's examples be watched before the engine runs, by showing the replies that it gave at build time.

import { settings } from "../engine/settings.js";
import { earlyReply } from "../storage/views.js";
import { _ } from "../words.js";

/** @import { LiveBoard } from "../board/live-board.js" */
/** @import { LessonReply } from "../contract.js" */
/** @import { Steps } from "../engine/queue.js" */
/** @import { ArgumentsOf, Example } from "../types.js" */

/**
 * @param {LiveBoard<LessonReply, ArgumentsOf<"lesson.act">["action"]>} board
 * @param {Example} example
 * @returns {(opening: Steps<LessonReply>) => Steps<LessonReply>} opens the board at the last move watched
 */
export function watchBeforeOpen(board, example) {
  /** @type {LessonReply[]} As it opens, and after each move. */
  let replies = [];
  let played = 0;

  earlyReply(`#/${board.drawing.id}/how-to?board=${example.board}&code=${example.code}`).then((built) => {
    if (!built || board.opened) return;
    replies = built.steps;
    settings.speed ??= built.speed;
    board.paint(replies[0].view);
  });

  board.intercept = (action) => {
    if (board.opened || !replies.length) return false;
    if (action.kind === "example") {
      played = (played % (replies.length - 1)) + 1;
      board.showBuilt(replies[played]);
    } else if (action.kind === "reset") {
      played = 0;
      board.showBuilt({ ...replies[0], say: _("Reset.") });
    } else {
      return false;
    }
    return true;
  };

  return async function* (opening) {
    const reply = yield* opening;
    return played ? { view: replies[played].view, state: replies[played].state } : reply;
  };
}

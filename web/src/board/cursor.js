// Where the player is on a board, and which move's result is shown there as a ghost.

/** @import { OpeningChoice, Picture } from "../contract.js" */

/** @typedef {Required<Pick<OpeningChoice, "preview" | "preview_exit" | "preview_values" | "preview_gains">>} Preview */

export class Cursor {
  /** The cell with the tab stop, which questions are asked from. */
  cell = 0;
  /** @type {number | null} The cell whose preview is shown. */
  pointedAt = null;
  /** @type {number | null} The last previewed cell, kept so that the direction switch can preview it again. */
  lastPointedAt = null;
  /** @type {OpeningChoice | null} The opening that is shown in place of that cell's own move. */
  opening = null;

  /**
   * @param {number | null} cell
   * @param {Cursor["opening"]} [opening]
   */
  point(cell, opening = null) {
    this.pointedAt = cell;
    this.lastPointedAt = cell ?? this.lastPointedAt;
    this.opening = opening;
  }

  /** Shows the board as it is. */
  stopPointing() {
    this.pointedAt = this.lastPointedAt = this.opening = null;
  }

  /**
   * @param {Picture} picture
   * @returns {Preview | null}
   */
  previewIn(picture) {
    const shown = this.opening ?? picture.cells[this.pointedAt ?? -1];
    return shown?.preview ? /** @type {Preview} */ (shown) : null;
  }

  /** The kind that was just asked after. Until the cursor moves, the keys for the next of a kind look for it. */
  askedKind = "";

  /** @param {number} count  the board's cells */
  keepWithin(count) {
    this.cell = Math.min(this.cell, count - 1);
  }
}

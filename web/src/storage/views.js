import { BUILD } from "../platform/offline.js";
import { readRecords } from "./records.js";

/**
 * The views that the engine left for painting before it has started; null where there is none.
 * @param {[game: string, dateOrBoard: string][]} boards
 * @returns {Promise<(import("../types.js").TableView | null)[]>}
 */
export async function cachedViews(boards) {
  const keys = boards.map(([game, board]) => `view|${game}|${board}`);
  const records = await readRecords(keys);
  return keys.map((key) => {
    try {
      const { build, view } = JSON.parse(records[key][key]);
      return build === BUILD && view.picture.cells.length ? view : null;
    } catch {
      return null;
    }
  });
}

// The registry of drawings: one line a game, in the order that screens list them.

import { colourSort } from "./colour-sort/drawing.js";
import { lightGrid } from "./light-grid/drawing.js";
import { nodeShift } from "./node-shift/drawing.js";
import { shapeShift } from "./shape-shift/drawing.js";

export const DRAWINGS = [nodeShift, shapeShift, lightGrid, colourSort];

/** @param {string} id */
export const drawingOf = (id) => DRAWINGS.find((drawing) => drawing.id === id);

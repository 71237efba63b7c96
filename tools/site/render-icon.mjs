// Writes an SVG as a PNG on standard output. Usage: node render-icon.mjs FILE PIXELS

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const { Resvg } = createRequire(new URL("../../web/", import.meta.url))("@resvg/resvg-js");
const [file, pixels] = process.argv.slice(2);
const options = { fitTo: { mode: "width", value: Number(pixels) }, font: { loadSystemFonts: false } };
process.stdout.write(new Resvg(readFileSync(file), options).render().asPng());

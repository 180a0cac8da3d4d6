// Run by Node.js: writes charts into a folder. Its arguments are that, and "handout" or "all".
import { existsSync, writeFileSync } from "node:fs";

import { data } from "./dom.js";
import { fileName, fullFileName, svgOf } from "./drawing.js";
import { pickedMarks, usualLines } from "./usual_lines.js";

// With no canvas to measure on, Vega would take every letter for a wide one.
vega.textMetrics.width = (item, text) => 0.6 * (item.fontSize ?? 11) * String(text ?? "").length;

const [folder, which] = globalThis.process.argv.slice(2);
const charts = data.sections
  .flatMap(({ menu, parts }) => parts.filter(({ isUsual }) => which === "all" || isUsual || !menu))
  .flatMap(({ blocks }) => blocks)
  .filter(({ kind, isPrinted }) => kind && (which === "all" || isPrinted));
for (const chart of charts) {
  const hasNamesake = charts.some((other) => other !== chart && other.title === chart.title);
  const first = `${folder}/${hasNamesake ? fullFileName(chart) : fileName(chart)}`;
  let path = first;
  for (let copy = 2; existsSync(path); copy += 1) path = first.replace(/\.svg$/, `-${copy}.svg`);
  writeFileSync(path, await svgOf({ ...chart, marks: pickedMarks(chart, usualLines).marks }));
}

// Run by Node.js: writes charts into a folder. Its arguments are that, and "handout" or "all".
import { existsSync, writeFileSync } from "node:fs";

import { data } from "./dom.js";
import { fileName, fullFileName, svgOf } from "./drawing.js";
import { pickedMarks, usualLines } from "./usual_lines.js";

// With no canvas to measure on, Vega would take every letter for a wide one.
vega.textMetrics.width = (item, text) => 0.6 * (item.fontSize ?? 11) * String(text ?? "").length;

const [folder, which] = globalThis.process.argv.slice(2);
const chartsIn = (parts) => parts.flatMap(({ blocks }) => blocks).filter(({ kind }) => kind);
const all = chartsIn(data.sections.flatMap(({ parts }) => parts));
const handout = chartsIn(
  data.sections.flatMap(({ menu, parts }) => parts.filter(({ isUsual }) => isUsual || !menu)),
).filter(({ isPrinted }) => isPrinted);

// The handout's come first, so that they get the short names either way.
for (const chart of which === "all" ? new Set([...handout, ...all]) : handout) {
  const full = `${folder}/${fullFileName(chart)}`;
  let path = `${folder}/${fileName(chart)}`;
  if (existsSync(path)) path = full;
  for (let copy = 2; existsSync(path); copy += 1) path = full.replace(/\.svg$/, `-${copy}.svg`);
  writeFileSync(path, await svgOf({ ...chart, marks: pickedMarks(chart, usualLines).marks }));
}

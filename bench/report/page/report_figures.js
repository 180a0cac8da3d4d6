import { plainLines, solverDots, solverScatter, winnersMap } from "./charts.js";
import { data, distinct } from "./dom.js";
import { figure } from "./figure.js";
import { showBytes, showCompact, showTime } from "./format.js";
import { linesFigure } from "./lines_figure.js";
import { plainTable } from "./table.js";

const VARIABLES = {
  N: { key: "words", axis: "words (N)" },
  L: { key: "length", axis: "word length (L)" },
  A: { key: "alphabet", axis: "alphabet (A)" },
  ladder: { key: "mean_ladder", axis: "ladder length" },
};

/** Each quantity's title, and its field in a cell. */
const ONE_SHOT = ["One-shot time: a prepare and one query", "one_shot_ns"];
const QUERY = ["Query time, once prepared", "query_ns"];
const PREPARE = ["Prepare time", "prepare_ns"];
const MEMORY = ["Memory held after prepare", "bytes"];
const PEAK = ["Peak memory", "peak_bytes"];

function formatOf(field) {
  if (field.endsWith("_ns")) return showTime;
  return field.endsWith("bytes") ? showBytes : showCompact;
}

/** A judge's function has only a one-shot time and a peak. */
function rowsOf(cells, field) {
  const applies = (cell) => !cell.one_shot || field === ONE_SHOT[1] || field === PEAK[1];
  return cells
    .filter((cell) => cell[field] > 0 && applies(cell))
    .map((cell) => {
      const [low, high] = (field.endsWith("_ns") && cell[field.replace("_ns", "_interval")]) || [];
      return { cell, solver: cell.solver, value: cell[field], low, high };
    });
}

export function workloadFigures(workload) {
  const cells = data.cells.filter((cell) => cell.workload === workload && !cell.disqualified);
  const dots = ([title, field]) => {
    const rows = rowsOf(cells, field).map((row) => ({ ...row, x: row.value }));
    return rows.length < 2
      ? []
      : [figure(title, [], (space) => solverDots(rows, formatOf(field), space))];
  };
  const both = rowsOf(cells, "prepare_ns").map(({ cell }) => ({
    solver: cell.solver,
    x: cell.prepare_ns,
    y: cell.query_ns,
  }));
  const scatter = figure("Prepare time against query time", [], (space) =>
    solverScatter(both, ["prepare", showTime], ["query", showTime], space),
  );
  return [...[ONE_SHOT, QUERY].flatMap(dots), ...(both.length < 2 ? [] : [scatter]), ...dots(PEAK)];
}

export function seriesFigures(name) {
  const { key, axis } = VARIABLES[data.series.find((series) => series.name === name).variable];
  const cells = data.cells.filter((cell) => cell.series === name);
  const lastX = Math.max(...cells.map((cell) => cell[key]));
  return [ONE_SHOT, QUERY, PREPARE, MEMORY].flatMap(([title, field]) => {
    const rows = rowsOf(cells, field).map((row) => ({ ...row, x: row.cell[key], y: row.value }));
    return linesFigure(title, rows, axis, formatOf(field), lastX);
  });
}

/** One chart for each family and variable, so that two families never share a line. */
export function growthFigures(fits) {
  const [{ title, quantity }] = fits;
  return distinct(fits.map((fit) => fit.family)).flatMap((family) =>
    ["N", "L", "A"].flatMap((variable) => {
      const rows = fits
        .filter((fit) => fit.family === family)
        .flatMap((fit) =>
          fit.fits[variable].samples.map(([x, y]) => ({ solver: fit.solver, x, y })),
        );
      const heading = `${title[0].toUpperCase()}${title.slice(1)} against ${variable}, on ${family}`;
      return linesFigure(heading, rows, VARIABLES[variable].axis, formatOf(quantity));
    }),
  );
}

const bySolver = (marks) =>
  marks.map(({ label, x, y, group }) => ({ solver: label, x, y, front: group === "front" }));

/** A study with axes gets a line for each label of its marks, unless it has a chart of its own. */
function studyChart({ name, axes, marks }) {
  if (name === "winners") return (space) => winnersMap(marks, space);
  if (name === "pareto")
    return (space) =>
      solverScatter(bySolver(marks), ["peak memory", showBytes], ["query", showTime], space);
  if (!axes[0] || name === "step-cost") return null;
  const rules = {
    ruleX: marks.find((mark) => mark.group === "predicted")?.x,
    ruleY: axes[1].includes("÷") ? 1 : undefined,
  };
  return (space) =>
    plainLines(
      marks.filter((mark) => !mark.group && mark.y > 0),
      axes,
      rules,
      space,
    );
}

export function studyFigures(finding) {
  const { name, title, sentence, table, marks, axes } = finding;
  const main = figure(
    title,
    [sentence],
    studyChart(finding),
    ...(table.length > 0 ? [plainTable(table)] : []),
  );
  if (name !== "step-cost") return [main];
  return [main, ...linesFigure("Time for one step of a query", bySolver(marks), axes[0], showTime)];
}

import { distinct, element, swatch } from "./dom.js";
import { showBytes, showCount, showExponent, showNumber, showTime } from "./format.js";
import { looks } from "./looks.js";
import { numberColumn, sortableTable, textColumn, withEnds } from "./table.js";

const solverColumn = {
  ...textColumn("solver", "solver"),
  show: (name) => [swatch(looks.get(name).colour), name],
};
const withValues = (columns, rows) =>
  columns.filter((column) => rows.some((row) => column.value(row) !== null));

const timeColumn = (title, phase) => ({
  title,
  value: (cell) => (cell.one_shot && phase !== "one_shot" ? null : cell[`${phase}_ns`]),
  show: (time, cell) => withEnds(time, cell[`${phase}_interval`], showTime),
});

const workColumn = (title, counter) => ({
  title,
  value: (cell) => (counter in cell.work ? cell.work[counter] / cell.counted_queries : null),
  show: showCount,
});

export function cellsTable(cells) {
  const columns = [
    solverColumn,
    textColumn("workload", "workload"),
    numberColumn("words", "words", showCount),
    timeColumn("one-shot", "one_shot"),
    timeColumn("prepare", "prepare"),
    timeColumn("query", "query"),
    timeColumn("in a batch", "batch"),
    numberColumn("memory", "bytes", showBytes),
    numberColumn("peak", "peak_bytes", showBytes),
    numberColumn("rounds", "rounds"),
    numberColumn("queries timed", "queries", showCount),
    workColumn("steps", "query_steps"),
    workColumn("expanded", "query_expanded"),
    workColumn("candidates", "query_candidates"),
  ];
  return sortableTable("cells", withValues(columns, cells), cells);
}

export const failuresTable = (cells) =>
  sortableTable(
    "failures",
    [solverColumn, textColumn("workload", "workload"), textColumn("cause", "cause", "prose")],
    cells,
  );

export const workloadsTable = (cells) =>
  sortableTable(
    "workloads",
    [
      textColumn("workload", "workload"),
      numberColumn("words", "words", showCount),
      numberColumn("length", "length"),
      numberColumn("alphabet", "alphabet"),
      numberColumn("mean degree", "mean_degree", showNumber),
      numberColumn("mean ladder", "mean_ladder", showNumber),
      textColumn("host", "host"),
    ],
    [...new Map(cells.map((cell) => [cell.workload, cell])).values()],
  );

const exponentColumn = (variable) => ({
  title: `exponent of ${variable}`,
  value: (fit) => fit.exponents[variable],
  show: (exponent, fit) => withEnds(exponent, fit.fits[variable].interval, showExponent),
  otherwise: ({ fits: { [variable]: fit } }) =>
    element("small", { title: fit.why_not }, fit.why_not.split(":")[0]),
});

const heldOutColumn = (variable) => ({
  title: `error in ${variable}`,
  value: (fit) => fit.fits[variable].held_out_error,
  show: (error) =>
    element(
      "span",
      { className: Math.abs(error) > 0.3 ? "bad" : "" },
      error.toLocaleString("en", { style: "percent", signDisplay: "exceptZero" }),
    ),
});

export function growthTable(fits) {
  const varied = ["N", "L", "A"].filter((variable) =>
    fits.some((fit) => fit.fits[variable].series),
  );
  return sortableTable(
    "growth",
    [
      solverColumn,
      ...(distinct(fits.map((fit) => fit.family)).length > 1
        ? [textColumn("family", "family")]
        : []),
      textColumn("how it grew", "formula"),
      ...varied.map(exponentColumn),
      ...withValues(varied.map(heldOutColumn), fits),
    ],
    fits,
  );
}

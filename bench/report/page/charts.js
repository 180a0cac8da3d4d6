// Vega-Lite specifications. Each takes the width that there is room for as its last argument.
import { logAxis, spreadLabels } from "./axes.js";
import { distinct } from "./dom.js";
import { showNumber } from "./format.js";
import { looks } from "./looks.js";

const LETTER_WIDTH = 6.3;
const AXIS_WIDTH = 62;
const PHONE = 440;

const labelled = (rows, tip) =>
  rows.map((row) => ({
    ...row,
    name: looks.get(row.solver).label,
    tip: `${row.solver}: ${tip(row)}`,
  }));
const widest = (texts) => LETTER_WIDTH * Math.max(...texts.map((text) => text.length));

function bySolver(look, rows, legend) {
  const shown = distinct(rows.map((row) => looks.get(row.solver)));
  const scale = { domain: shown.map((one) => one.label), range: shown.map((one) => one[look]) };
  return { field: "name", type: "nominal", legend, scale };
}

const legendFor = (space) =>
  space < PHONE
    ? { title: null, orient: "bottom", columns: 2, labelLimit: 0, symbolStrokeWidth: 0 }
    : null;

const points = (rows, legend) => ({
  mark: { type: "point", filled: true, size: 50, opacity: 1 },
  encoding: { shape: bySolver("shape", rows, legend) },
});

/** Each name at the right edge, level with its point and joined to it by a hairline. */
function edgeLabels(labels, y, width) {
  const data = { values: labels };
  return [
    {
      data,
      mark: { type: "rule", strokeWidth: 0.4, strokeDash: [1, 2] },
      encoding: { x2: { value: width + 4 }, y2: { field: "at" } },
    },
    {
      data,
      mark: { type: "text", align: "left", fontSize: 11 },
      encoding: { x: { value: width + 6 }, y: { ...y, field: "at" }, text: { field: "name" } },
    },
  ];
}

/** Each name beside the point where its line stops, on a white halo. */
function stopLabels(labels, y) {
  const data = { values: labels.map((row) => ({ ...row, text: `${row.name} stops` })) };
  const mark = { type: "text", align: "left", dx: 9, fontSize: 11 };
  const encoding = { y: { ...y, field: "at" }, text: { field: "text" } };
  return [
    { data, mark: { ...mark, stroke: "white", strokeWidth: 4, aria: false }, encoding },
    { data, mark, encoding },
  ];
}

/** The frame of a chart on log axes that names its solvers: at their `ends`, or on a phone in a legend. */
function namedChart(values, ends, x, y, layers, space) {
  const legend = legendFor(space);
  const width = space - AXIS_WIDTH - (legend ? 12 : 14 + widest(ends.map((row) => row.name)));
  const height = Math.max(280, 14 * ends.length);
  const labels = legend ? [] : spreadLabels(ends, y.scale.domain, 13 / height);
  return {
    width,
    height,
    data: { values },
    encoding: { x, y, color: bySolver("colour", values, legend), tooltip: { field: "tip" } },
    layer: [
      ...layers,
      points(values, legend),
      {
        data: { values: ends.filter((row) => row.stops) },
        mark: { type: "point", size: 170, strokeWidth: 1, opacity: 1 },
      },
      ...edgeLabels(
        labels.filter((row) => !row.stops),
        y,
        width,
      ),
      ...stopLabels(
        labels.filter((row) => row.stops),
        y,
      ),
    ],
  };
}

/** Rows of {solver, x, y, low?, high?}: a line for each solver. One that ends before `lastX` is marked. */
export function solverLines(rows, lastX, xTitle, show, space) {
  const values = labelled(rows, (row) => `${show(row.y)} at ${showNumber(row.x)}`).sort(
    (one, other) => one.x - other.x,
  );
  const x = logAxis("x", xTitle, [...rows.map((row) => row.x), lastX]);
  const y = logAxis(
    "y",
    null,
    rows.flatMap((row) => [row.low || row.y, row.high || row.y]),
    show,
  );
  const ends = [
    ...new Map(values.map((row) => [row.solver, { ...row, stops: row.x < lastX }])).values(),
  ];
  return namedChart(
    values,
    ends,
    x,
    y,
    [
      {
        mark: { type: "line", strokeWidth: 1.6 },
        encoding: { strokeDash: bySolver("dash", values, legendFor(space)) },
      },
      {
        data: { values: values.filter((row) => row.low) },
        mark: "rule",
        encoding: { y: { ...y, field: "low" }, y2: { field: "high" } },
      },
    ],
    space,
  );
}

/** Rows of {solver, x, y, front?}: a point for each solver, and a line through those on a front. */
export function solverScatter(rows, [xTitle, showX], [yTitle, showY], space) {
  const values = labelled(rows, (row) => `${showX(row.x)}, ${showY(row.y)}`);
  const x = logAxis(
    "x",
    xTitle,
    rows.map((row) => row.x),
    showX,
  );
  const y = logAxis(
    "y",
    yTitle,
    rows.map((row) => row.y),
    showY,
  );
  const front = {
    data: { values: values.filter((row) => row.front) },
    mark: { type: "line", interpolate: "step-after" },
    encoding: { color: { value: "#9aa3ad" }, tooltip: null },
  };
  return namedChart(values, values, x, y, [front], space - 16);
}

/** Rows of {solver, x, low?, high?}: one dot a line, smallest first, with its value. */
export function solverDots(rows, show, space) {
  const values = labelled(rows, (row) => show(row.x))
    .map((row) => ({ ...row, text: show(row.x), right: row.high || row.x }))
    .sort((one, other) => one.x - other.x);
  const x = logAxis(
    "x",
    null,
    rows.flatMap((row) => [row.low || row.x, row.high || row.x]),
    show,
  );
  const margins =
    26 + widest(values.map((row) => row.name)) + widest(values.map((row) => row.text));
  const axis = { title: null, ticks: false, grid: true, labelLimit: 0, labelPadding: 6 };
  return {
    width: Math.max(60, space - margins),
    height: 19 * rows.length,
    data: { values },
    encoding: {
      x,
      y: { field: "name", type: "nominal", sort: null, axis },
      color: bySolver("colour", rows, null),
      tooltip: { field: "tip" },
    },
    layer: [
      points(rows, null),
      {
        transform: [{ filter: "datum.low" }],
        mark: "rule",
        encoding: { x: { ...x, field: "low" }, x2: { field: "high" } },
      },
      {
        mark: { type: "text", align: "left", dx: 8, fontSize: 11 },
        encoding: { x: { ...x, field: "right" }, text: { field: "text" } },
      },
    ],
  };
}

/** A study's marks as lines that are not solvers, with rules at the given places. */
export function plainLines(marks, [xTitle, yTitle], { ruleX, ruleY }, space) {
  const x = logAxis("x", xTitle, marks.map((mark) => mark.x).concat(ruleX ?? []), showNumber);
  const y = logAxis(
    "y",
    yTitle || null,
    marks.map((mark) => mark.y).concat(ruleY ?? []),
    showNumber,
  );
  const legend = { title: null, orient: "top", labelLimit: 200, columns: space < PHONE ? 1 : 0 };
  const rule = (row, encoding) => ({
    data: { values: [row] },
    mark: { type: "rule", strokeDash: [4, 4] },
    encoding,
  });
  const color = {
    field: "label",
    type: "nominal",
    legend,
    scale: { range: ["#37474f", "#b45309", "#00796b", "#7b4fb0"] },
  };
  return {
    width: space - 80,
    height: 260,
    layer: [
      { data: { values: marks }, mark: { type: "line", point: true }, encoding: { x, y, color } },
      ...(ruleX ? [rule({ x: ruleX }, { x })] : []),
      ...(ruleY ? [rule({ y: ruleY }, { y })] : []),
    ],
  };
}

/** Marks of {x: words, y: queries, label, group}, where the group is the winner or "tie". */
export function winnersMap(marks, space) {
  const groups = distinct(marks.map((mark) => mark.group));
  const nameOf = (group) => looks.get(group)?.label ?? group;
  const scale = {
    domain: groups.map(nameOf),
    range: groups.map((group) => looks.get(group)?.colour ?? "#5b6470"),
  };
  const axis = { labelExpr: "showCompact(datum.value)", labelAngle: 0, labelOverlap: true };
  const columns = distinct(marks.map((mark) => mark.x)).length;
  const width = Math.min(space - 70, 150 * columns);
  const text = (mark) =>
    [mark.label, nameOf(mark.group), ""].find((one) => widest([one]) < width / columns);
  const legend = { title: null, orient: "top", columns: space < PHONE ? 2 : 4 };
  return {
    width,
    height: 260,
    data: {
      values: marks.map((mark) => ({ ...mark, name: nameOf(mark.group), text: text(mark) })),
    },
    encoding: {
      x: { field: "x", type: "ordinal", title: "words", axis },
      y: { field: "y", type: "ordinal", title: "queries", sort: "descending", axis },
      tooltip: { field: "label" },
    },
    layer: [
      {
        mark: { type: "rect", stroke: "white" },
        encoding: { color: { field: "name", type: "nominal", scale, legend } },
      },
      {
        mark: { type: "text", fontSize: 10, color: "white" },
        encoding: { text: { field: "text" } },
      },
    ],
  };
}

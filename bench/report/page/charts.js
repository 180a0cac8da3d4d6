// Vega-Lite specifications. Each chart is a function of the width that it is given.
"use strict";

// A solver keeps its look in every report. Related solvers share a hue, and differ in dash and shape.
const KNOWN_COLOURS = new Map(Object.entries({
  "sentinel-queue": "#6baed6", "level-count": "#08519c", "two-queue": "#3182bd", "depth-in-queue": "#54618c",
  "dictionary-scan": "#8c564b", "adjacency-matrix": "#7f7f7f", "adjacency-list": "#b8a000",
  "wildcard-buckets": "#e377c2", "bidirectional": "#17a2b8", "a-star": "#9467bd", "boost-graph": "#1b5e20",
  "igraph": "#7cb342", "packed": "#d62728", "indexed": "#ff7f0e", "labels": "#111111",
}));
const SPARE_COLOURS = ["#c2185b", "#00897b", "#5e35b1", "#ef6c00", "#3949ab", "#827717"];
const DASHES = [[1, 0], [6, 3], [2, 2], [8, 3, 2, 3]];
const SHAPES = ["circle", "square", "diamond", "triangle-up", "cross"];

const looks = new Map(data.solvers.map(({ name }, index) => {
  const known = [...KNOWN_COLOURS.keys()].indexOf(name);
  const place = known < 0 ? index : known + 3;
  const colour = KNOWN_COLOURS.get(name) ?? SPARE_COLOURS[index % SPARE_COLOURS.length];
  return [name, { colour, dash: DASHES[place % DASHES.length], shape: SHAPES[place % SHAPES.length] }];
}));

/** The solvers that the reader has picked out; none means all. */
const picked = new Set();
const isPicked = (solver) => picked.size === 0 || picked.has(solver);

vega.expressionFunction("showTime", showTime);
vega.expressionFunction("showBytes", showBytes);
vega.expressionFunction("showNumber", showNumber);
vega.expressionFunction("showCompact", showCompact);

function bySolver(look) {
  const scale = { domain: [...looks.keys()], range: [...looks.values()].map((one) => one[look]) };
  return { field: "solver", type: "nominal", legend: null, scale };
}

/** A log axis that holds the values, with ticks at powers of ten or, over a short range, at 1, 2, 5. */
function logAxis(field, title, values, show = showNumber) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max(1.1, (most / least) ** 0.03);
  const domain = [least / margin, most * margin];
  const decades = Math.log10(domain[1] / domain[0]);
  const stride = Math.ceil(decades / 7);
  let ticks = [];
  for (let power = -3; power < 13; power += stride) {
    for (const step of decades < 2.2 ? [1, 2, 5] : [1]) ticks.push(step * 10 ** power);
  }
  ticks = ticks.filter((tick) => tick >= domain[0] && tick <= domain[1]);
  if (new Set(values).size <= 6 && decades < 2.2) ticks = [...new Set(values)];
  const axis = { values: ticks, labelExpr: `${show.name}(datum.value)`, labelOverlap: "greedy" };
  return { field, title, type: "quantitative", scale: { type: "log", domain, nice: false }, axis };
}

/** Moves labels apart on a log axis, keeping their order, until they are `gap` of its height apart. */
function spreadLabels(rows, [low, high], gap) {
  const step = (high / low) ** gap;
  const sorted = rows.map((row) => ({ ...row, at: row.y })).sort((one, other) => one.y - other.y);
  sorted.forEach((row, i) => { row.at = Math.max(row.at, i ? sorted[i - 1].at * step : low); });
  sorted.reverse().forEach((row, i) => { row.at = Math.min(row.at, i ? sorted[i - 1].at / step : high); });
  return sorted;
}

const shortName = (name) => (name.length > 18 ? `…${name.slice(-17)}` : name);
const forSolvers = (rows, show) => rows.map((row) => (
  { ...row, strength: isPicked(row.solver) ? 1 : 0.08, name: shortName(row.solver), tip: `${row.solver}: ${show(row)}` }));
const SOLVER_ENCODING = () => ({
  color: bySolver("colour"),
  opacity: { field: "strength", type: "quantitative", scale: null },
  tooltip: { field: "tip" },
});
const solverPoints = () => ({ mark: { type: "point", filled: true, size: 50 }, encoding: { shape: bySolver("shape") } });

/** Each solver's name at the right edge, level with its point and joined to it by a hairline. */
function edgeLabels(ends, y, height, width) {
  const labels = { values: spreadLabels(ends, y.scale.domain, 12.5 / height) };
  const at = { ...y, field: "at" };
  return [
    { data: labels, mark: { type: "rule", strokeWidth: 0.4, strokeDash: [1, 2] },
      encoding: { x2: { value: width + 4 }, y2: { field: "at" } } },
    { data: labels, mark: { type: "text", align: "left", fontSize: 11 },
      encoding: { x: { value: width + 6 }, y: at, text: { field: "name" } } },
  ];
}

const LABELLED_MARGIN = 178;

/** Rows of {solver, x, y, low?, high?}: a line for each solver on log-log axes. */
function solverLines(rows, xTitle, yTitle, show, space) {
  const [width, height] = [space - LABELLED_MARGIN, 300];
  const values = forSolvers(rows, (row) => `${show(row.y)} at ${showNumber(row.x)}`);
  const y = logAxis("y", yTitle, rows.flatMap((row) => [row.low || row.y, row.high || row.y]), show);
  const ends = [...new Map(values.map((row) => [row.solver, row])).values()];
  return {
    width, height, data: { values },
    encoding: { x: logAxis("x", xTitle, rows.map((row) => row.x)), y, ...SOLVER_ENCODING() },
    layer: [
      { mark: { type: "line", strokeWidth: 1.6 }, encoding: { strokeDash: bySolver("dash") } },
      { data: { values: values.filter((row) => row.low) }, mark: "rule",
        encoding: { y: { ...y, field: "low" }, y2: { field: "high" } } },
      solverPoints(),
      ...edgeLabels(ends, y, height, width),
    ],
  };
}

/** Rows of {solver, x, y, front?}: a point for each solver, and a line through those on a front. */
function solverScatter(rows, [xTitle, showX], [yTitle, showY], space) {
  const [width, height] = [space - LABELLED_MARGIN, 300];
  const values = forSolvers(rows, (row) => `${showX(row.x)}, ${showY(row.y)}`);
  const y = logAxis("y", yTitle, rows.map((row) => row.y), showY);
  return {
    width, height, data: { values },
    encoding: { x: logAxis("x", xTitle, rows.map((row) => row.x), showX), y, ...SOLVER_ENCODING() },
    layer: [
      { data: { values: values.filter((row) => row.front) }, mark: { type: "line", interpolate: "step-after" },
        encoding: { color: { value: "#9aa3ad" }, opacity: { value: 1 }, tooltip: null } },
      solverPoints(),
      ...edgeLabels(values, y, height, width),
    ],
  };
}

/** Rows of {solver, x, low?, high?, label?}: one dot a line, smallest first, with its value. */
function solverDots(rows, title, show, space) {
  const values = forSolvers(rows, (row) => show(row.x))
    .map((row) => ({ ...row, text: row.label ?? show(row.x), right: row.high || row.x }))
    .sort((one, other) => one.x - other.x);
  const x = logAxis("x", title, rows.flatMap((row) => [row.low || row.x, row.high || row.x]), show);
  const longest = Math.max(...values.map((row) => row.text.length));
  const axis = { title: null, ticks: false, grid: true, labelExpr: "truncate(datum.value, 18, 'left', '…')" };
  return {
    width: Math.max(60, space - 125 - 6.3 * longest), height: 19 * rows.length, data: { values },
    encoding: { x, y: { field: "solver", type: "nominal", sort: null, axis }, ...SOLVER_ENCODING() },
    layer: [
      solverPoints(),
      { transform: [{ filter: "datum.low" }], mark: "rule", encoding: { x: { ...x, field: "low" }, x2: { field: "high" } } },
      { mark: { type: "text", align: "left", dx: 8, fontSize: 11 },
        encoding: { x: { ...x, field: "right" }, text: { field: "text" } } },
    ],
  };
}

/** A trade-off's marks as lines that are not solvers, with rules at the given places. */
function plainLines(marks, xTitle, yTitle, space, { ruleX, ruleY } = {}) {
  const x = logAxis("x", xTitle, marks.map((mark) => mark.x).concat(ruleX ?? []));
  const y = logAxis("y", yTitle, marks.map((mark) => mark.y).concat(ruleY ?? []));
  const legend = { title: null, orient: "top", labelLimit: 200, columns: space < 400 ? 1 : 0 };
  const rule = (row, encoding) => ({ data: { values: [row] }, mark: { type: "rule", strokeDash: [4, 4] }, encoding });
  const colour = { field: "label", type: "nominal", legend, scale: { range: ["#37474f", "#c58b00", "#00695c"] } };
  return {
    width: space - 65, height: 260,
    layer: [
      { data: { values: marks }, mark: { type: "line", point: true }, encoding: { x, y, color: colour } },
      ...(ruleX ? [rule({ x: ruleX }, { x })] : []),
      ...(ruleY ? [rule({ y: ruleY }, { y })] : []),
    ],
  };
}

function winnersMap(marks, space) {
  const groups = [...new Set(marks.map((mark) => mark.group))];
  const scale = { domain: groups, range: groups.map((group) => looks.get(group)?.colour ?? "#c9ced4") };
  const axis = { labelExpr: "showNumber(datum.value)", labelAngle: 0, labelOverlap: true };
  const width = Math.min(space - 100, 150 * new Set(marks.map((mark) => mark.x)).size);
  const fits = (mark) => mark.label.length * 6 < width / new Set(marks.map(({ x }) => x)).size;
  return {
    width, height: 260,
    data: { values: marks.map((mark) => ({ ...mark, text: fits(mark) ? mark.label : mark.group === "tie" ? "tie" : "" })) },
    encoding: {
      x: { field: "x", type: "ordinal", title: "words", axis },
      y: { field: "y", type: "ordinal", title: "queries", sort: "descending", axis },
      tooltip: { field: "label" },
    },
    layer: [
      { mark: { type: "rect", stroke: "white" },
        encoding: { color: { field: "group", type: "nominal", scale, legend: { title: null, orient: "top" } } } },
      { mark: { type: "text", fontSize: 10 },
        encoding: { text: { field: "text" }, color: { condition: { test: "datum.group == 'tie'", value: "black" }, value: "white" } } },
    ],
  };
}

const CHART_STYLE = {
  font: "system-ui, sans-serif",
  view: { stroke: null },
  axis: { gridColor: "#eef0f3", domainColor: "#9aa3ad", tickColor: "#9aa3ad", labelFontSize: 11, titleFontWeight: "normal" },
};

async function drawChart(container, specification) {
  container.view?.finalize();
  const compiled = vegaLite.compile({ ...specification(container.clientWidth), config: CHART_STYLE }).spec;
  container.view = new vega.View(vega.parse(compiled), { renderer: "svg", container, hover: true });
  await container.view.runAsync();
}

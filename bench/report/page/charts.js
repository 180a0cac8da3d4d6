// A Vega-Lite specification for each kind of chart in document.hpp. `space` is the width there is.
import { axisOf, labelsOf, spreadLabels } from "./axes.js";
import { distinct } from "./dom.js";
import { ideaOf, lookOf, looksOf } from "./looks.js";

const LETTER_WIDTH = 5.8;
const AXIS_WIDTH = 66;
const [PHONE, WIDE] = [440, 800];
const [GREY, RED, BLUE] = ["#5b6470", "#c62828", "#08408b"];
const SHARED_TILES = { tie: GREY, "cannot tell": "#767f8a" };

const widest = (texts) => LETTER_WIDTH * Math.max(...texts.map((text) => text.length));
const spanOf = (marks, field) =>
  marks.flatMap((mark) => [mark.low ?? mark[field], mark.high ?? mark[field]]);
const tooltip = { field: "tip" };

/** Dashed lines at the axes' rules. */
const rules = (chart, axes) =>
  Object.entries(axes)
    .filter(([field]) => chart[field].rule)
    .map(([field, axis]) => ({
      data: { values: [{ [field]: chart[field].rule }] },
      mark: { type: "rule", strokeDash: [4, 4], color: GREY, aria: false },
      encoding: { [field]: axis },
    }));

/** Each name at the right edge, joined to its point by a hairline. */
function edgeLabels(labels, y, width) {
  const data = { values: labels };
  return [
    {
      data,
      mark: { type: "rule", strokeWidth: 0.5, strokeDash: [1, 2] },
      encoding: { x2: { value: width + 4 }, y2: { field: "at" } },
    },
    {
      data,
      mark: { type: "text", align: "left", fontSize: 11 },
      encoding: { x: { value: width + 6 }, y: { ...y, field: "at" }, text: { field: "text" } },
    },
  ];
}

/** The same names and notes under the chart, where there is no room beside it. */
function legendOf(ends, space) {
  const texts = ends.map(({ text }) => text);
  return {
    title: null,
    orient: "bottom",
    columns: 2 * widest(texts) < space - 2 * AXIS_WIDTH ? 2 : 1,
    labelExpr: labelsOf(
      ends.map(({ name }) => name),
      texts,
    ),
    labelLimit: 0,
    symbolStrokeWidth: 0,
  };
}

/** Points that are named at the right edge, or on a phone in a legend, over the given layers. */
function namedChart(chart, layersOf, space) {
  const labels = distinct(chart.marks.map(({ label }) => label));
  const looks = looksOf(labels);
  const values = chart.marks
    .map((mark) => ({
      ...mark,
      name: looks[labels.indexOf(mark.label)].label,
      tip: `${mark.label}: ${mark.yText} at ${mark.xText}${mark.note && `, then ${mark.note}`}`,
    }))
    .sort((one, other) => one.x - other.x);
  const ends = [...new Map(values.map((mark) => [mark.label, mark])).values()].map((mark) => ({
    ...mark,
    text: mark.note ? `${mark.name} (${mark.note})` : mark.name,
  }));
  const legend = space < PHONE ? legendOf(ends, space) : null;
  const by = (look) => ({
    field: "name",
    type: "nominal",
    legend,
    scale: { domain: looks.map(({ label }) => label), range: looks.map((one) => one[look]) },
  });
  const x = axisOf(
    "x",
    chart.x,
    values.map((mark) => mark.x),
  );
  const y = axisOf("y", chart.y, spanOf(values, "y"));
  const titleWidth = chart.y.title ? 16 : 0;
  const width =
    space - AXIS_WIDTH - titleWidth - (legend ? 12 : 14 + widest(ends.map(({ text }) => text)));
  const height = Math.max(250, 14 * ends.length);
  const marks = {
    data: { values },
    encoding: { x, y, color: by("colour"), tooltip },
    layer: [
      ...layersOf(by, y),
      {
        mark: { type: "point", filled: true, size: 50, opacity: 1 },
        encoding: { shape: by("shape") },
      },
      {
        transform: [{ filter: "datum.note" }],
        mark: { type: "point", size: 170, strokeWidth: 1, opacity: 1 },
      },
      ...(legend ? [] : edgeLabels(spreadLabels(ends, y.scale.domain, 13 / height), y, width)),
    ],
  };
  return { width, height, layer: [...rules(chart, { x, y }), marks] };
}

const lines = (chart, space) =>
  namedChart(
    chart,
    (by, y) => [
      { mark: { type: "line", strokeWidth: 1.6 }, encoding: { strokeDash: by("dash") } },
      {
        transform: [{ filter: "datum.low" }],
        mark: "rule",
        encoding: { y: { ...y, field: "low" }, y2: { field: "high" } },
      },
    ],
    space,
  );

const scatter = (chart, space) =>
  namedChart(
    chart,
    () => [
      {
        transform: [{ filter: "datum.group == 'front'" }],
        mark: { type: "line", interpolate: "step-after" },
        encoding: { color: { value: "#9aa3ad" }, tooltip: null },
      },
    ],
    space,
  );

function dots(chart, space) {
  const values = chart.marks.map((mark) => ({
    ...mark,
    name: lookOf(mark.label).label,
    colour: mark.group ? lookOf(mark.group).colour : BLUE,
    right: mark.high ?? mark.x,
    text: mark.note ? `${mark.xText} ${mark.note}` : mark.xText,
    tip: `${mark.label}: ${mark.xText}`,
    idea: chart.givesIdeas && space > WIDE ? ideaOf(mark.label) : "",
  }));
  const x = axisOf("x", chart.x, spanOf(values, "x"));
  const labelLimit = space / 2.5;
  const [forNames, forTexts, forIdeas] = ["name", "text", "idea"].map((field) =>
    Math.min(labelLimit, widest(values.map((mark) => mark[field]))),
  );
  const width = Math.max(60, space - 26 - forNames - forTexts - forIdeas);
  const axis = { title: null, ticks: false, grid: true, labelLimit, labelPadding: 6 };
  const marks = {
    data: { values },
    encoding: {
      x,
      y: { field: "name", type: "nominal", sort: null, axis },
      color: { field: "colour", type: "nominal", scale: null },
      tooltip,
    },
    layer: [
      { mark: { type: "point", filled: true, size: 50, opacity: 1 } },
      {
        transform: [{ filter: "datum.low" }],
        mark: { type: "rule", strokeWidth: 1.5 },
        encoding: { x: { ...x, field: "low" }, x2: { field: "high" } },
      },
      {
        mark: { type: "text", align: "left", dx: 8, fontSize: 11 },
        encoding: { x: { ...x, field: "right" }, text: { field: "text" } },
      },
      {
        transform: [{ filter: "datum.idea" }],
        mark: { type: "text", align: "left", fontSize: 11, limit: labelLimit },
        encoding: { x: { value: width + forTexts + 12 }, text: { field: "idea" } },
      },
    ],
  };
  return {
    width,
    height: (values.length < 7 ? 32 : 18) * values.length,
    layer: [...rules(chart, { x }), marks],
  };
}

function map({ marks, ...axes }, space) {
  const groups = distinct(marks.map(({ group }) => group));
  const scale = {
    domain: groups.map((group) => lookOf(group).label),
    range: groups.map((group) => SHARED_TILES[group] ?? lookOf(group).colour),
  };
  const tiles = (field) => {
    const labels = new Map(marks.map((mark) => [mark[field], mark[`${field}Text`]]));
    const labelExpr = labelsOf([...labels.keys()], [...labels.values()]);
    return {
      field,
      type: "ordinal",
      title: axes[field].title,
      axis: { labelExpr, labelAngle: 0, labelOverlap: true },
    };
  };
  const columns = distinct(marks.map(({ x }) => x)).length;
  const width = Math.min(space - 104, 150 * columns);
  const values = marks.map((mark) => {
    const name = lookOf(mark.group).label;
    return {
      ...mark,
      name,
      text: [mark.label, name, ""].find((one) => 0.85 * widest([one]) < width / columns),
    };
  });
  const legend = { title: null, orient: "top", columns: space < PHONE ? 2 : 4 };
  return {
    width,
    height: 200,
    data: { values },
    encoding: {
      x: tiles("x"),
      y: { ...tiles("y"), sort: "descending" },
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

function trend(chart, space) {
  const points = chart.marks.filter(({ y }) => y > 0);
  const x = {
    field: "label",
    type: "ordinal",
    title: null,
    scale: { domain: chart.marks.map(({ label }) => label) },
    axis: { labelAngle: -45, labelOverlap: true },
  };
  const y = axisOf("y", chart.y, spanOf(points, "y"));
  const color = { condition: { test: "datum.group == 'worse'", value: RED }, value: BLUE };
  return {
    width: space - AXIS_WIDTH - 20,
    height: 220,
    data: { values: points },
    encoding: { x, tooltip: { field: "note" } },
    layer: [
      {
        data: { values: chart.marks.filter(({ group }) => group === "gap") },
        mark: { type: "rule", color: RED, strokeDash: [4, 4] },
      },
      {
        mark: { type: "line", color: BLUE },
        encoding: { y, order: { value: null }, tooltip: null },
      },
      { mark: { type: "point", filled: true, size: 70, opacity: 1 }, encoding: { y, color } },
    ],
  };
}

const KINDS = { dots, lines, scatter, map, trend };

export const specification = (chart, space) => KINDS[chart.kind](chart, space);

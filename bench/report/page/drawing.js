// From a document's chart to a Vega view or a file, in a browser or in Node.js.
import { specification } from "./charts.js";

const FILE_WIDTH = 680;
const LONGEST_NAME = 60;
const STYLE = {
  font: "Helvetica, Arial, sans-serif",
  view: { stroke: null },
  title: { anchor: "start", fontSize: 15, subtitleColor: "#5b6470", offset: 12, limit: FILE_WIDTH },
  axis: {
    gridColor: "#eef0f3",
    domainColor: "#9aa3ad",
    tickColor: "#9aa3ad",
    labelFontSize: 11,
    labelSeparation: 8,
    titleFontWeight: "normal",
    titlePadding: 8,
  },
};

export function chartView(chart, width, options, more = {}) {
  const { spec } = vegaLite.compile({ ...specification(chart, width), ...more, config: STYLE });
  return new vega.View(vega.parse(spec), options);
}

/** It stands alone, so it has its title and its workload in it. */
export function svgOf(chart) {
  const title = { text: chart.title, subtitle: chart.workload };
  return chartView(chart, FILE_WIDTH, { renderer: "none" }, { title, padding: 12 }).toSVG();
}

function slug(text) {
  const plain = text.toLowerCase().replace(/['’]/g, "");
  const words = plain.match(/[\p{L}\p{N}]+/gu) ?? [];
  return Array.from(words.join("-")).slice(0, LONGEST_NAME).join("");
}

/** Such as "query-time.svg". */
export const fileName = ({ title }) => `${slug(title)}.svg`;

/** For where several charts have one title, as in "query-time-on-dictionary.svg". */
export const fullFileName = ({ title, workload }) =>
  `${slug(title)}-on-${slug(workload.split(":")[0])}.svg`;

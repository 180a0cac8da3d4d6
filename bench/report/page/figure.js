// A titled chart that fits its box, and that can be downloaded.
import { element, onWidthChange, paragraphs } from "./dom.js";

const STYLE = {
  font: "system-ui, sans-serif",
  view: { stroke: null },
  axis: {
    gridColor: "#eef0f3",
    domainColor: "#9aa3ad",
    tickColor: "#9aa3ad",
    labelFontSize: 11,
    labelSeparation: 8,
    titleFontWeight: "normal",
  },
};

async function draw(chart) {
  chart.view?.finalize();
  const { spec } = vegaLite.compile({ ...chart.specification(chart.clientWidth), config: STYLE });
  chart.view = new vega.View(vega.parse(spec), { renderer: "svg", container: chart, hover: true });
  await chart.view.runAsync();
}

async function download(chart, title) {
  const href = URL.createObjectURL(new Blob([await chart.view.toSVG()], { type: "image/svg+xml" }));
  element("a", { href, download: `${title.toLowerCase().replace(/\W+/g, "-")}.svg` }).click();
  URL.revokeObjectURL(href);
}

/** `specification` makes a Vega-Lite chart for a given width. It may be left out. */
export function figure(title, sentences, specification, ...more) {
  const heading = element("header", {}, element("h3", {}, title));
  const made = element("figure", {}, heading, ...paragraphs(sentences, "soft"), ...more);
  if (specification) {
    const chart = element("div", { className: "chart", specification });
    heading.append(
      element(
        "button",
        { onclick: () => download(chart, title), ariaLabel: `Download ${title} as SVG` },
        "SVG",
      ),
    );
    made.append(chart);
  }
  return made;
}

async function drawWithin(box) {
  delete document.body.dataset.drawn;
  await Promise.all([...box.querySelectorAll(".chart")].map(draw));
  document.body.dataset.drawn = "yes";
}

export function showFigures(box, figures) {
  for (const chart of box.querySelectorAll(".chart")) chart.view?.finalize();
  box.replaceChildren(...figures);
  drawWithin(box);
}

onWidthChange(() => drawWithin(document.body));

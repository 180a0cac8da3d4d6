// A titled chart that fits its box, and that can be downloaded.
import { chartView, fileName, svgOf } from "./drawing.js";
import { element, onWidthChange } from "./dom.js";
import { picked } from "./picks.js";
import { pickedMarks } from "./usual_lines.js";

async function draw(box) {
  box.view?.finalize();
  const { marks, note } = pickedMarks(box.chart, picked());
  box.previousSibling.textContent = note ?? "";
  box.replaceChildren();
  box.parentNode.querySelector("button").disabled = marks.length === 0;
  if (marks.length === 0) return;
  box.view = chartView({ ...box.chart, marks }, box.clientWidth, {
    renderer: "svg",
    container: box,
    hover: true,
  });
  await box.view.runAsync();
}

async function download(chart) {
  const svg = await svgOf({ ...chart, marks: pickedMarks(chart, picked()).marks });
  const href = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  element("a", { href, download: fileName(chart) }).click();
  URL.revokeObjectURL(href);
}

export function figure(chart) {
  const ariaLabel = `Download ${chart.title} as SVG`;
  return element(
    "figure",
    { className: chart.givesIdeas ? "wide" : "" },
    element(
      "header",
      {},
      element("h3", {}, chart.title, element("small", {}, chart.workload)),
      element("button", { onclick: () => download(chart), ariaLabel }, "SVG"),
    ),
    element("p", { className: "soft" }),
    element("div", { className: "chart", chart }),
  );
}

let drawing = 0;

export async function drawCharts(within) {
  drawing += 1;
  delete document.body.dataset.drawn;
  await Promise.all([...within.querySelectorAll(".chart")].map(draw));
  drawing -= 1;
  if (drawing === 0) document.body.dataset.drawn = "yes";
}

onWidthChange(() => drawCharts(document.body));

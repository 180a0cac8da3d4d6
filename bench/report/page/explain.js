// Fills in explain.html, and answers its controls. Nothing is searched here.
import { data, element, onWidthChange, slot, swatch } from "./dom.js";
import { COLOURS, paint } from "./explain_canvas.js";
import { HEIGHT, cheapestDot, layOut } from "./explain_layout.js";
import { counted, showCount } from "./format.js";
import { plainTable } from "./table.js";

const HINT = "Point at a dot, tap it, or use the arrow keys.";
const REACH = 24;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const hasLadder = data.length > 0;
const nodes = data.nodes.map(([word, fromBegin, fromEnd]) => ({ word, fromBegin, fromEnd }));
if (hasLadder) {
  nodes[0].fromEnd = nodes[1].fromBegin = data.length - 1;
}
const slider = slot("step");
let selected;

function describe({ word, fromBegin, fromEnd }) {
  const from = (steps, end) => (steps > 0 ? [`${counted(steps, "step")} from ${end}`] : []);
  return [word, ...from(fromBegin, data.begin), ...from(fromEnd, data.end)].join(", ");
}

/** Rings the word in every panel, and reads it out. */
function select(word, otherwise = HINT) {
  selected = word;
  for (const { layout, ring } of panels) {
    const dot = layout.dots.get(word);
    ring.hidden = !dot;
    if (dot) Object.assign(ring.style, { left: `${dot.x}px`, top: `${dot.y}px` });
  }
  const dot = panels[0].layout.dots.get(word);
  slot("readout").value = dot ? describe(dot) : otherwise;
}

function pointAt({ layout }, { offsetX: x, offsetY: y }) {
  const within = (distance) => (distance < REACH ? distance : Infinity);
  select(cheapestDot(layout, { x, y }, (right, down) => within(Math.hypot(right, down)))?.word);
}

function moveBy({ layout }, event) {
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  const [x, y] = ARROWS[event.key];
  const from = layout.dots.get(selected ?? data.begin);
  const cost = (right, down) => {
    const ahead = right * x + down * y;
    return ahead > 0.01 ? ahead + 50 * Math.abs(right * y + down * x) : Infinity;
  };
  select((cheapestDot(layout, from, cost) ?? from).word);
}

function makePanel(solver) {
  const panel = {
    solver,
    canvas: element("canvas", {
      tabIndex: 0,
      ariaLabel: `The words that ${solver.name} searched`,
      onpointermove: (event) => pointAt(panel, event),
      onpointerdown: (event) => pointAt(panel, event),
      onkeydown: (event) => moveBy(panel, event),
      onfocus: () => select(selected ?? data.begin),
    }),
    ring: element("span", { className: "ring", hidden: true }),
    caption: element("p", { className: "soft" }),
    ending: element("p", { className: "ladder" }),
  };
  panel.canvas.style.height = `${HEIGHT}px`;
  const picture = element("div", { className: "picture" }, panel.canvas, panel.ring);
  slot("panels").append(
    element("div", {}, element("h3", {}, solver.name), picture, panel.caption, panel.ending),
  );
  return panel;
}

function draw() {
  for (const { solver, canvas, layout, caption, ending } of panels) {
    const steps = solver.steps.slice(0, slider.valueAsNumber);
    paint(canvas, layout, solver, steps);
    const total = (count) => steps.reduce((sum, step) => sum + count(step), 0);
    caption.textContent = `After ${counted(steps.length, "step")}: ${counted(
      total((step) => step.frontier.length),
      "word",
    )} expanded, ${counted(
      total((step) => step.candidates),
      "candidate",
    )} tried.`;
    ending.textContent =
      steps.length < solver.steps.length ? "" : `${solver.ending} ${solver.ladder.join(" → ")}`;
  }
  slot("position").value = `step ${slider.value} of ${slider.max}`;
  document.body.dataset.drawn = "yes";
}

function fit() {
  for (const panel of panels)
    panel.layout = layOut(nodes, panel.solver.ladder, panel.canvas.clientWidth);
  draw();
  select(selected);
}

function step(by) {
  slider.valueAsNumber += by;
  draw();
}

function find() {
  const typed = slot("search").value.trim().normalize();
  const known = [typed, typed.toLowerCase()].find((word) => panels[0].layout.dots.has(word));
  select(known, typed ? `“${typed}” is not among these words.` : HINT);
}

function key() {
  const fromEnd = data.solvers.some((solver) => solver.steps.some(({ side }) => side === "end"));
  const met = data.solvers.some((solver) => solver.meeting);
  return [
    [COLOURS.begin.expanded, "expanded from the begin word"],
    [COLOURS.begin.reached, "reached from it"],
    fromEnd && [COLOURS.end.expanded, "expanded from the end word"],
    fromEnd && [COLOURS.end.reached, "reached from it"],
    [COLOURS.untouched, "untouched"],
    met && [COLOURS.meeting, "where the search stopped"],
  ]
    .filter(Boolean)
    .map(([colour, meaning]) => element("span", {}, swatch(colour), meaning));
}

document.title = slot("title").textContent = `${data.begin} → ${data.end}`;
slot("verdict").textContent = data.verdict;
slot(hasLadder ? "apart" : "with-ladder").remove();
if (data.dropped_edges > 0) {
  slot("dropped").textContent =
    `Only ${showCount(data.edges.length)} of the ${showCount(data.edges.length + data.dropped_edges)} edges are drawn.`;
}
slot("key").append(...key());
slot("table").append(plainTable(data.table));
slot("contrast").textContent = data.contrast;
const panels = data.solvers.map(makePanel);

slider.max = Math.max(...data.solvers.map((solver) => solver.steps.length));
slider.value = slider.max;
slot("position").style.width = `${`step ${slider.max} of ${slider.max}`.length}ch`;
slider.oninput = draw;
slot("back").onclick = () => step(-1);
slot("forward").onclick = () => step(1);
slot("search").oninput = find;
onWidthChange(fit);
fit();

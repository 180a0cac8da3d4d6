// Fills in explain.html, and answers its controls. Nothing is searched here.
import { configure, data, element, onWidthChange, slot, swatch } from "./dom.js";
import { COLOURS, backdropOf, paint } from "./explain_canvas.js";
import { HEIGHT, cheapestDot, layOut } from "./explain_layout.js";
import { sortableTable } from "./table.js";

const HINT = "Point at a dot, tap it, or use the arrow keys.";
const REACH = 24;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const LONG_LADDER = 160;

// These counts follow the slider, so the page writes them itself.
const showCount = (count) => count.toLocaleString("en");
const counted = (count, noun) => `${showCount(count)} ${noun}${count === 1 ? "" : "s"}`;

const hasLadder = data.length > 0;
const nodes = data.nodes.map(([word, fromBegin, fromEnd]) => ({ word, fromBegin, fromEnd }));
if (hasLadder) {
  nodes[0].fromEnd = nodes[1].fromBegin = data.length - 1;
}
const slider = slot("step");
let selected;

/** A long ladder opens on request, and is then whole. */
function showLadder(box, text) {
  if (box.shown === text) return;
  box.shown = text;
  if (text.length <= LONG_LADDER) return box.replaceChildren(text);
  const cut = text.lastIndexOf(" ", LONG_LADDER / 2);
  const summary = element("summary", {}, text.slice(0, cut), element("u", {}, " … show it all"));
  box.replaceChildren(element("details", {}, summary, text.slice(cut)));
}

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
  const dot = cheapestDot(layout, { x, y }, (right, down) => within(Math.hypot(right, down)));
  if (dot) select(dot.word);
  else find();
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
      onpointerleave: ({ pointerType }) =>
        pointerType === "mouse" && slot("search").value && find(),
      onkeydown: (event) => moveBy(panel, event),
      onfocus: () => select(selected ?? data.begin),
    }),
    ring: element("span", { className: "ring", hidden: true }),
    caption: element("p", { className: "soft" }),
    ending: element("div", { className: "ladder" }),
  };
  panel.canvas.style.height = `${HEIGHT}px`;
  const picture = element("div", { className: "picture" }, panel.canvas, panel.ring);
  slot("panels").append(
    element("div", {}, element("h3", {}, solver.name), picture, panel.caption, panel.ending),
  );
  return panel;
}

function draw() {
  for (const panel of panels) {
    const { solver, caption, ending } = panel;
    const steps = solver.steps.slice(0, slider.valueAsNumber);
    paint(panel, steps);
    const total = (count) => steps.reduce((sum, step) => sum + count(step), 0);
    caption.textContent = `After ${counted(steps.length, "step")}: ${counted(
      total((step) => step.frontier.length),
      "word",
    )} expanded, ${counted(
      total((step) => step.candidates),
      "candidate",
    )} tried.`;
    showLadder(
      ending,
      steps.length < solver.steps.length ? "" : `${solver.ending} ${solver.ladder.join(" → ")}`,
    );
  }
  slot("position").value = `step ${slider.value} of ${slider.max}`;
  document.body.dataset.drawn = "yes";
}

function fit() {
  for (const panel of panels) {
    panel.layout = layOut(nodes, panel.solver.ladder, panel.canvas.clientWidth);
    panel.backdrop = backdropOf(panel.layout, panel.canvas.clientWidth);
  }
  draw();
  select(selected);
}

/** For Back. The browser's own restoring is off, since it would move the slider and not the picture. */
const keepStep = () => history.replaceState({ step: slider.value }, "");

function step(by) {
  slider.valueAsNumber += by;
  draw();
  keepStep();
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
showLadder(slot("verdict"), data.verdict);
slot(hasLadder ? "apart" : "with-ladder").remove();
if (data.dropped_edges > 0) {
  slot("dropped").textContent =
    `Only ${showCount(data.edges.length)} of the ${showCount(data.edges.length + data.dropped_edges)} edges are drawn.`;
}
slot("key").append(...key());
const entry = (text) => ({ text });
slot("table").append(
  sortableTable("searches", { rows: data.table.map((row) => row.map(entry)), left: 1 }),
);
slot("contrast").textContent = data.contrast;
const panels = data.solvers.map(makePanel);

slider.max = Math.max(...data.solvers.map((solver) => solver.steps.length));
slider.value = history.state?.step ?? slider.max;
slot("position").style.width = `${`step ${slider.max} of ${slider.max}`.length}ch`;
configure(slider, { oninput: draw, onchange: keepStep });
configure(slot("back"), { onclick: () => step(-1) });
configure(slot("forward"), { onclick: () => step(1) });
configure(slot("search"), { oninput: find, onkeydown: ({ key }) => key === "Enter" && find() });
addEventListener("beforeprint", () => {
  for (const ladder of document.querySelectorAll("details")) ladder.open = true;
});
onWidthChange(fit);
fit();

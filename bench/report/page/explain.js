// Draws recorded searches on the word graph. Nothing is searched here.
"use strict";

const COLOURS = {
  untouched: "#cfd4da", ladder: "#111111", meeting: "#d6008f",
  begin: { expanded: "#08519c", reached: "#74b9f0" },
  end: { expanded: "#b34700", reached: "#ffb15c" },
};
const HEIGHT = 440;
const LABEL_ALL_BELOW = 60;

const nodes = data.nodes.map(([word, fromBegin, fromEnd]) => ({ word, fromBegin, fromEnd, rung: data.ladder.indexOf(word) }));
const byWord = new Map(nodes.map((node) => [node.word, node]));
const slider = document.getElementById("step");

/** Columns by distance from the begin word. What only the end word reaches comes in from the right. */
function columns() {
  const deepest = (key, among) => among.reduce((most, node) => Math.max(most, node[key]), 0);
  if (data.length > 0) nodes[1].fromBegin = data.length - 1;
  const apart = nodes.filter((node) => node.fromBegin < 0);
  const last = deepest("fromBegin", nodes) + (apart.length ? deepest("fromEnd", apart) + 2 : 0);
  const all = Array.from({ length: last + 1 }, () => []);
  for (const node of nodes) all[node.fromBegin < 0 ? last - node.fromEnd : node.fromBegin].push(node);
  for (const column of all) column.sort((one, other) => other.rung - one.rung || one.fromEnd - other.fromEnd);
  return all;
}

/** Fills each column from the middle outwards, as many dots wide as its words need. Returns the dot radius. */
function layOut(width) {
  const all = columns();
  const room = (pitch) => all.map((column) => Math.ceil(column.length / Math.floor((HEIGHT - 30) / pitch)) || 1);
  const needed = (pitch) => room(pitch).reduce((sum, across) => sum + (across + 0.8) * pitch, 0);
  let pitch = 44;
  while (pitch > 0.1 && needed(pitch) > width - 50) pitch *= 0.95;
  const widths = room(pitch);
  const slack = (width - 50 - needed(pitch)) / all.length;
  let left = 25;
  all.forEach((column, index) => {
    const across = widths[index];
    left += 0.4 * pitch + slack / 2;
    column.forEach((node, place) => {
      const row = Math.floor(place / across);
      node.x = left + (((place + Math.floor(across / 2)) % across) + 0.5) * pitch;
      node.y = HEIGHT / 2 + Math.ceil(row / 2) * (row % 2 ? -pitch : pitch);
    });
    left += (across + 0.4) * pitch + slack / 2;
  });
  return Math.min(7, Math.max(0.7, pitch * 0.4));
}

function coloursAfter(steps) {
  const colours = new Map([[data.begin, COLOURS.begin.reached], [data.end, COLOURS.end.reached]]);
  for (const { side, frontier, reached } of steps) {
    for (const word of reached) colours.set(word, COLOURS[side].reached);
    for (const word of frontier) colours.set(word, COLOURS[side].expanded);
  }
  return colours;
}

function strokeLines(pen, pairs, colour, thickness) {
  pen.beginPath();
  for (const [one, other] of pairs) {
    pen.moveTo(one.x, one.y);
    pen.lineTo(other.x, other.y);
  }
  Object.assign(pen, { strokeStyle: colour, lineWidth: thickness });
  pen.stroke();
}

function dot(pen, node, radius, colour) {
  pen.beginPath();
  pen.arc(node.x, node.y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

/** Writes each word above or below its dot, wherever it covers no word already written. */
function label(pen, labelled, radius) {
  Object.assign(pen, { font: "600 12px system-ui, sans-serif", textAlign: "center", textBaseline: "middle",
    fillStyle: COLOURS.ladder, strokeStyle: "#fff", lineWidth: 4, lineJoin: "round" });
  const taken = [];
  for (const node of new Set(labelled)) {
    const half = pen.measureText(node.word).width / 2 + 2;
    const x = Math.min(Math.max(node.x, half), pen.canvas.clientWidth - half);
    const free = (y) => taken.every((box) => Math.abs(box.y - y) >= 13 || Math.abs(box.x - x) >= box.half + half);
    const y = [-9, 9, -23, 23].map((gap) => node.y + gap + Math.sign(gap) * radius).find(free);
    if (y === undefined) continue;
    taken.push({ x, y, half });
    pen.strokeText(node.word, x, y);
    pen.fillText(node.word, x, y);
  }
}

function drawPanel({ solver, canvas, caption }, radius) {
  const steps = solver.steps.slice(0, slider.valueAsNumber);
  const finished = steps.length === solver.steps.length;
  Object.assign(canvas, { width: canvas.clientWidth * devicePixelRatio, height: HEIGHT * devicePixelRatio });
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  const faint = Math.max(0.05, Math.min(0.5, 8 / Math.sqrt(data.edges.length)));
  strokeLines(pen, data.edges.map((edge) => edge.map((place) => nodes[place])), `rgb(120 130 140 / ${faint})`, 0.7);
  const colours = coloursAfter(steps);
  for (const node of nodes) dot(pen, node, radius, colours.get(node.word) ?? COLOURS.untouched);
  const ladder = finished ? data.ladder.map((word) => byWord.get(word)) : [];
  strokeLines(pen, ladder.slice(1).map((node, i) => [ladder[i], node]), COLOURS.ladder, 2);
  for (const node of ladder) dot(pen, node, Math.max(2.5, radius * 0.5), COLOURS.ladder);
  if (finished && solver.meeting) dot(pen, byWord.get(solver.meeting), Math.max(4.5, radius), COLOURS.meeting);
  label(pen, [byWord.get(data.begin), byWord.get(data.end), ...ladder, ...(nodes.length < LABEL_ALL_BELOW ? nodes : [])], radius);

  const total = (count) => showCount(steps.reduce((sum, step) => sum + count(step), 0));
  const work = `${total((step) => step.frontier.length)} words expanded, ${total((step) => step.candidates)} candidates tried`;
  caption.textContent = finished ? `Answer ${solver.length} after ${steps.length} steps: ${work}.` : `After ${steps.length} steps: ${work}.`;
}

const panels = data.solvers.map((solver) => {
  const canvas = element("canvas", {
    onmousemove({ offsetX, offsetY }) {
      const distance = (node) => Math.hypot(node.x - offsetX, node.y - offsetY);
      const nearest = nodes.reduce((one, other) => (distance(other) < distance(one) ? other : one));
      canvas.title = distance(nearest) < 10 ? nearest.word : "";
    },
  });
  canvas.style.height = `${HEIGHT}px`;
  const caption = element("p", { className: "soft" });
  document.getElementById("panels").append(element("div", {}, element("h3", {}, solver.name), caption, canvas));
  return { solver, canvas, caption };
});

function draw() {
  const radius = layOut(panels[0].canvas.clientWidth);
  for (const panel of panels) drawPanel(panel, radius);
  document.getElementById("position").textContent = `step ${slider.value} of ${slider.max}`;
  document.body.dataset.drawn = "yes";
}

function move(steps) {
  slider.valueAsNumber += steps;
  draw();
}

document.title = document.getElementById("title").textContent = `${data.begin} → ${data.end}`;
document.getElementById("verdict").textContent = data.verdict;
document.getElementById("key").append(...[
  [COLOURS.begin.expanded, "expanded from the begin"], [COLOURS.begin.reached, "reached"],
  [COLOURS.end.expanded, "expanded from the end"], [COLOURS.end.reached, "reached"],
  [COLOURS.untouched, "untouched"], [COLOURS.meeting, "where it stopped"],
].map(([colour, meaning]) => element("span", {}, swatch(colour), meaning)));
slider.max = Math.max(...data.solvers.map((solver) => solver.steps.length));
slider.value = slider.max;
slider.oninput = draw;
document.getElementById("back").onclick = () => move(-1);
document.getElementById("forward").onclick = () => move(1);
onWidthChange(draw);
draw();

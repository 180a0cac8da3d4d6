// Paints one recorded search on the word graph.
import { data, element } from "./dom.js";
import { HEIGHT } from "./explain_layout.js";

export const COLOURS = {
  untouched: "#cfd4da",
  ladder: "#111111",
  meeting: "#d6008f",
  begin: { expanded: "#08519c", reached: "#74b9f0" },
  end: { expanded: "#b34700", reached: "#ffb15c" },
};
const LABEL_ALL_BELOW = 60;

function coloursAfter(steps) {
  const colours = new Map([
    [data.begin, COLOURS.begin.reached],
    [data.end, COLOURS.end.reached],
  ]);
  for (const { side, frontier, reached } of steps) {
    for (const word of reached) colours.set(word, COLOURS[side].reached);
    for (const word of frontier) colours.set(word, COLOURS[side].expanded);
  }
  return colours;
}

function strokeLines(pen, pairs, strokeStyle, lineWidth, dash = []) {
  pen.beginPath();
  for (const [one, other] of pairs) {
    pen.moveTo(one.x, one.y);
    pen.lineTo(other.x, other.y);
  }
  Object.assign(pen, { strokeStyle, lineWidth }).setLineDash(dash);
  pen.stroke();
  pen.setLineDash([]);
}

function disc(pen, { x, y }, radius, colour) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

/** Writes each word above or below its dot, wherever it covers neither `meeting` nor an earlier word. */
function label(pen, dots, radius, meeting) {
  Object.assign(pen, {
    font: "600 12px system-ui, sans-serif",
    textAlign: "center",
    textBaseline: "middle",
    strokeStyle: "#fff",
    lineWidth: 4,
    lineJoin: "round",
  });
  const taken = meeting ? [{ ...meeting, half: 8 }] : [];
  for (const dot of new Set(dots)) {
    const half = pen.measureText(dot.word).width / 2 + 2;
    const x = Math.min(Math.max(dot.x, half), pen.canvas.clientWidth - half);
    const free = (y) =>
      taken.every((box) => Math.abs(box.y - y) >= 13 || Math.abs(box.x - x) >= box.half + half);
    const y = [-1, 1, -2, 2]
      .map((row) => dot.y + row * 14 + Math.sign(row) * Math.max(0, radius - 5))
      .find(free);
    if (y === undefined) continue;
    taken.push({ x, y, half });
    pen.fillStyle = dot === meeting ? COLOURS.meeting : COLOURS.ladder;
    pen.strokeText(dot.word, x, y);
    pen.fillText(dot.word, x, y);
  }
}

/** Clears the canvas. The pen counts in CSS pixels. */
function penFor(canvas, width) {
  Object.assign(canvas, { width: width * devicePixelRatio, height: HEIGHT * devicePixelRatio });
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  return pen;
}

/** What no step changes, to be drawn once for each layout. */
export function backdropOf({ dots, divider }, width) {
  const backdrop = element("canvas");
  const pen = penFor(backdrop, width);
  const faint = Math.max(0.05, Math.min(0.5, 8 / Math.sqrt(data.edges.length)));
  const edges = data.edges.map((edge) => edge.map((place) => dots.get(data.nodes[place][0])));
  // A line wider than one of the screen's pixels is filled as a shape, which is far slower.
  strokeLines(pen, edges, `rgb(120 130 140 / ${faint})`, Math.min(0.7, 1 / devicePixelRatio));
  if (divider) {
    const ends = [0, HEIGHT].map((y) => ({ x: divider, y }));
    strokeLines(pen, [ends], "#5b6470", 1, [5, 5]);
  }
  return backdrop;
}

/** Shows the solver's search after these of its steps. */
export function paint({ canvas, backdrop, layout: { dots, radius }, solver }, steps) {
  const pen = penFor(canvas, canvas.clientWidth);
  pen.drawImage(backdrop, 0, 0, canvas.clientWidth, HEIGHT);
  const colours = coloursAfter(steps);
  for (const dot of dots.values())
    disc(pen, dot, radius, colours.get(dot.word) ?? COLOURS.untouched);

  const finished = steps.length === solver.steps.length;
  const ladder = finished ? solver.ladder.map((word) => dots.get(word)) : [];
  strokeLines(
    pen,
    ladder.slice(1).map((dot, at) => [ladder[at], dot]),
    COLOURS.ladder,
    2,
  );
  for (const dot of ladder) disc(pen, dot, Math.max(2.5, radius * 0.5), COLOURS.ladder);
  const meeting = finished ? dots.get(solver.meeting) : undefined;
  const named = [
    meeting,
    dots.get(data.begin),
    dots.get(data.end),
    ...ladder,
    ...(dots.size < LABEL_ALL_BELOW ? dots.values() : []),
  ];
  label(pen, named.filter(Boolean), radius, meeting);
  if (!meeting) return;
  disc(pen, meeting, Math.max(5, radius) + 1.5, "#fff");
  disc(pen, meeting, Math.max(5, radius), COLOURS.meeting);
}

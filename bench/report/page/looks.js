// A solver has one look in all the charts of a page, and no other solver has it.
import { data } from "./dom.js";

// The most distinct come first. Each is dark enough to be read as text on white.
const COLOURS = [
  ["#08408b", "#d0480a", "#23801f", "#a020a8", "#111111", "#007a78", "#c2307a", "#7a6a00"],
  ["#7b4fb0", "#8c564b", "#1565c0", "#c62828", "#666666", "#4d7c0f", "#4527a0", "#b45309"],
].flat();
// Steps of this many degrees never come back to a hue.
const GOLDEN_ANGLE = 137.508;
const DASHES = [
  [1, 0],
  [6, 3],
  [2, 2],
  [8, 3, 2, 3],
];
const SHAPES = ["circle", "square", "diamond", "triangle-up", "cross", "triangle-down"];
const LONGEST_LABEL = 20;

/** Cuts the long names in the first way that keeps them all distinct, or else not at all. */
function shortNames(names) {
  const room = LONGEST_LABEL - 1;
  const head = (name) => (name.length > LONGEST_LABEL ? `${name.slice(0, room)}…` : name);
  const tail = (name) => `…${name.slice(-room)}`;
  const lastParts = (count) => (name) => head(name.split("/").slice(-count).join("/"));
  const cutBy = (cut) => names.map((name) => (name.length > LONGEST_LABEL ? cut(name) : name));
  return (
    [lastParts(1), lastParts(2), head, tail]
      .map(cutBy)
      .find((cut) => new Set(cut).size === names.length) ?? names
  );
}

const names = data.subjects.map(({ name }) => name);
const labels = shortNames(names);

const lookAt = (index, label) => ({
  label,
  colour: COLOURS[index] ?? `hsl(${(index * GOLDEN_ANGLE) % 360}, 65%, 32%)`,
  dash: DASHES[index % DASHES.length],
  shape: SHAPES[index % SHAPES.length],
});

/** For the lines of one chart. Those that are no solver's get looks that its solvers do not have. */
export function looksOf(lines) {
  const firstSpare = lines.some((name) => names.includes(name)) ? names.length : 0;
  return lines.map((name, place) => {
    const subject = names.indexOf(name);
    return subject < 0 ? lookAt(firstSpare + place, name) : lookAt(subject, labels[subject]);
  });
}

/** Nothing for a user's solver whose idea is only its own name. */
export function ideaOf(name) {
  const { idea } = data.subjects[names.indexOf(name)];
  return idea === name ? "" : idea;
}

export const lookOf = (name) => looksOf([name])[0];

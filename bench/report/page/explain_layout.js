// Where each word's dot goes.

export const HEIGHT = 440;
const MARGIN = 25;

function columnsBy(key, nodes, rungs) {
  const columns = [];
  for (const node of nodes) (columns[node[key]] ??= []).push(node);
  const order = (one, other) =>
    rungs.has(other.word) - rungs.has(one.word) || one.fromEnd - other.fromEnd;
  return Array.from(columns, (column = []) => column.sort(order));
}

/**
 * Columns by distance from the begin word, filled from the middle outwards, each as many dots wide as
 * its words need. What only the end word reaches comes in from the right, past a divider.
 * Returns {dots: a map from each word to its node and place, radius, divider?}.
 */
export function layOut(nodes, ladder, width) {
  const rungs = new Set(ladder);
  const near = columnsBy(
    "fromBegin",
    nodes.filter((node) => node.fromBegin >= 0),
    rungs,
  );
  const far = columnsBy(
    "fromEnd",
    nodes.filter((node) => node.fromBegin < 0),
    rungs,
  ).reverse();
  const columns = [...near, ...far];
  const gap = far.length > 0 ? 0.1 * width : 0;
  const room = width - 2 * MARGIN - gap;
  const across = (column, pitch) =>
    Math.ceil(column.length / Math.floor((HEIGHT - 30) / pitch)) || 1;
  const needed = (pitch) =>
    columns.reduce((sum, column) => sum + (across(column, pitch) + 0.8) * pitch, 0);
  let pitch = 44;
  while (pitch > 0.001 && needed(pitch) > room) pitch *= 0.95;
  const spacing = 0.8 * pitch + (room - needed(pitch)) / columns.length;

  const layout = { dots: new Map(), radius: Math.min(7, Math.max(0.7, pitch * 0.4)) };
  let left = MARGIN;
  for (const column of columns) {
    if (column === far[0]) {
      layout.divider = left + gap / 2;
      left += gap;
    }
    const count = across(column, pitch);
    column.forEach((node, place) => {
      const row = Math.floor(place / count);
      const x = left + spacing / 2 + (((place + Math.floor(count / 2)) % count) + 0.5) * pitch;
      const y = HEIGHT / 2 + Math.ceil(row / 2) * (row % 2 ? -pitch : pitch);
      layout.dots.set(node.word, { ...node, x, y });
    });
    left += count * pitch + spacing;
  }
  return layout;
}

/** The dot of least cost, given its offset from a point. None if every cost is infinite. */
export function cheapestDot({ dots }, { x, y }, cost) {
  let [best, least] = [undefined, Infinity];
  for (const dot of dots.values()) {
    const own = cost(dot.x - x, dot.y - y);
    if (own < least) [best, least] = [dot, own];
  }
  return best;
}

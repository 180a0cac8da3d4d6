import { solverLines } from "./charts.js";
import { figure } from "./figure.js";
import { pickedRows } from "./picks.js";

/** A line for each picked solver, as a list of one figure, or of none if there is nothing to draw. */
export function linesFigure(
  title,
  all,
  xTitle,
  show,
  lastX = Math.max(...all.map((row) => row.x)),
) {
  const { rows, note } = pickedRows(all.filter((row) => row.y > 0));
  if (rows.length === 0) return [];
  return [figure(title, [note], (space) => solverLines(rows, lastX, xTitle, show, space))];
}

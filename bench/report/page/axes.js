import { showBytes, showCompact, showNumber, showTime } from "./format.js";

const FORMATS = new Map(
  Object.entries({ showBytes, showCompact, showNumber, showTime }).map(([name, show]) => [
    show,
    name,
  ]),
);
for (const [show, name] of FORMATS) vega.expressionFunction(name, show);

/** A log axis that holds the values, with ticks at powers of ten or, over a short range, at 1, 2, 5. */
export function logAxis(field, title, values, show = showCompact) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max(1.1, (most / least) ** 0.03);
  const domain = [least / margin, most * margin];
  const decades = Math.log10(domain[1] / domain[0]);
  const stride = Math.ceil(decades / 7);
  let ticks = [];
  for (let power = -3; power < 13; power += stride) {
    for (const step of decades < 2.2 ? [1, 2, 5] : [1]) ticks.push(step * 10 ** power);
  }
  ticks = ticks.filter((tick) => tick >= domain[0] && tick <= domain[1]);
  const few = [...new Set(values)].sort((one, other) => one - other);
  if (ticks.length < 2 || (few.length <= 6 && decades < 2.2))
    ticks = few.length <= 6 ? few : [least, most];
  const axis = {
    values: ticks,
    labelExpr: `${FORMATS.get(show)}(datum.value)`,
    labelOverlap: "greedy",
    labelFlush: false,
  };
  return { field, title, type: "quantitative", scale: { type: "log", domain, nice: false }, axis };
}

/** Moves labels apart on a log axis, keeping their order, until they are `gap` of its height apart. */
export function spreadLabels(rows, [low, high], gap) {
  const step = (high / low) ** gap;
  const sorted = rows.map((row) => ({ ...row, at: row.y })).sort((one, other) => one.y - other.y);
  sorted.forEach((row, i) => {
    row.at = Math.max(row.at, i ? sorted[i - 1].at * step : low);
  });
  sorted.reverse().forEach((row, i) => {
    row.at = Math.min(row.at, i ? sorted[i - 1].at / step : high);
  });
  return sorted;
}

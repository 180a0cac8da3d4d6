const ENOUGH_TICKS = 3;
const MARGIN = 0.04;
// On a narrower axis, a tie would look like a win, and noise like a slope.
const LEAST_SPAN = 1.25;

function domainOf(values, isLinear) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  if (isLinear) return [least - MARGIN * (most - least), most + MARGIN * (most - least)];
  const margin = Math.max(Math.sqrt((LEAST_SPAN * least) / most), (most / least) ** MARGIN);
  return [least / margin, most * margin];
}

/** An axis that holds the values and its rule, with the coarsest of its ticks that are enough. */
export function axisOf(field, { title, rule, ticks, isLinear }, values) {
  const domain = domainOf(values.concat(rule ?? []), isLinear);
  const inView = ticks.map((set) => set.filter(([tick]) => tick >= domain[0] && tick <= domain[1]));
  const shown =
    inView.find((set) => set.length >= ENOUGH_TICKS) ??
    inView.findLast((set) => set.length > 0) ??
    [];
  const [places, labels] = [shown.map(([tick]) => tick), shown.map(([, label]) => label)];
  const axis = {
    values: places,
    labelExpr: labelsOf(places, labels),
    labelOverlap: "greedy",
    labelFlush: false,
  };
  return {
    field,
    title: title || null,
    type: "quantitative",
    scale: { domain, nice: false, ...(isLinear ? { zero: false } : { type: "log" }) },
    axis,
  };
}

/** A Vega expression that gives each value its label. */
export const labelsOf = (values, labels) =>
  `${JSON.stringify(labels)}[indexof(${JSON.stringify(values)}, datum.value)]`;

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

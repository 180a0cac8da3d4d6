// The order of a table's rows by one column.

const UNITS = { ns: 1, µs: 1e3, ms: 1e6, s: 1e9, B: 1, kB: 1e3, MB: 1e6, GB: 1e9, TB: 1e12 };

/** The first number in a text such as "2,350" or "1.2 to 1.5 ms", in the first unit that follows. */
function numberIn(text) {
  const [, digits, rest] = text.replace("−", "-").match(/(-?\d[\d,]*(?:\.\d+)?)(.*)/) ?? [];
  if (digits === undefined) return null;
  const unit = rest.split(/[\s()]+/).find((word) => Object.hasOwn(UNITS, word));
  return Number(digits.replaceAll(",", "")) * (UNITS[unit] ?? 1);
}

/** Sorting mixes the groups, so each row takes its group's name with it. */
function ungrouped(rows) {
  const members = [];
  let group;
  for (const [first, ...rest] of rows) {
    if (rest.length === 0) group = first.text;
    else members.push([{ ...first, group }, ...rest]);
  }
  return members;
}

/** How to get from a row what it is sorted by: a number, a text, or null if it has neither. */
function keyFor(rows, column, { columns, left }) {
  if (rows.some((row) => row[column]?.order !== undefined))
    return (row) => row[column]?.order ?? null;
  const number = (row) => (row.length === columns ? numberIn(row[column].text) : null);
  if (column >= left && rows.some((row) => number(row) !== null)) return number;
  return (row) => row[column]?.text ?? null;
}

/** Rows with no value go last either way. */
export function sorted(rows, column, sign, shape) {
  const members = ungrouped(rows);
  const key = keyFor(members, column, shape);
  return members.sort((one, other) => {
    const [first, second] = [key(one), key(other)];
    if (first === null || second === null) return (first === null) - (second === null);
    if (typeof first === "number") return sign * (first - second);
    return sign * first.localeCompare(second, "en", { numeric: true });
  });
}

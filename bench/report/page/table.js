import { choose, chosen, follow } from "./address.js";
import { element } from "./dom.js";

// It can take the focus, so that the keyboard can scroll it.
const frame = (headings, body) =>
  element(
    "div",
    { className: "scroll", tabIndex: 0 },
    element("table", {}, element("thead", {}, element("tr", {}, ...headings)), body),
  );

/** Rows of text under a row of headings. A row of one cell names a group, and a short row runs on. */
export function plainTable([titles, ...rows]) {
  const cells = (row) =>
    row.map((text, at) => {
      if (row.length === 1)
        return element(
          "td",
          { className: "group", colSpan: titles.length },
          element("span", {}, text),
        );
      const runsOn = row.length < titles.length && at === row.length - 1;
      return element("td", runsOn ? { className: "prose", colSpan: titles.length - at } : {}, text);
    });
  return frame(
    titles.map((title) => element("th", {}, title)),
    element("tbody", {}, ...rows.map((row) => element("tr", {}, ...cells(row)))),
  );
}

/** Rows with no value go last either way. */
function sorted(rows, column, sign) {
  return [...rows].sort((one, other) => {
    const [left, right] = [column.value(one), column.value(other)];
    if (left === null || right === null) return (left === null) - (right === null);
    return (
      sign *
      (typeof left === "string" ? left.localeCompare(right, "en", { numeric: true }) : left - right)
    );
  });
}

function cellOf(column, row) {
  const value = column.value(row);
  const shown =
    value === null ? (column.otherwise?.(row) ?? "") : (column.show?.(value, row) ?? value);
  return element("td", { className: column.className ?? "" }, ...[shown].flat());
}

/**
 * A table that sorts by any column, and keeps its order in the address as "NAME-sort".
 * A column is {title, value(row), show?(value, row), otherwise?(row), className?}.
 */
export function sortableTable(name, columns, rows) {
  const key = `${name}-sort`;
  const body = element("tbody");
  const headings = columns.map(({ title, className }) => {
    const onclick = () => choose(key, [chosen(key)[0] === title ? `-${title}` : title]);
    return element(
      "th",
      { className: className ? "left" : "" },
      element("button", { onclick }, title),
    );
  });
  follow([key], () => {
    const [order = ""] = chosen(key);
    const descending = order.startsWith("-");
    const place = columns.findIndex(({ title }) => title === order.replace(/^-/, ""));
    for (const heading of headings) heading.ariaSort = null;
    if (place >= 0) headings[place].ariaSort = descending ? "descending" : "ascending";
    const ordered = place < 0 ? rows : sorted(rows, columns[place], descending ? -1 : 1);
    body.replaceChildren(
      ...ordered.map((row) => element("tr", {}, ...columns.map((column) => cellOf(column, row)))),
    );
  });
  return frame(headings, body);
}

/** In a narrow column, a path breaks between its parts. */
const breakable = (text) => text.split(/(?<=[/_])/).flatMap((part) => [part, element("wbr")]);

export const textColumn = (title, key, className = "left") => ({
  title,
  value: (row) => row[key],
  show: breakable,
  className,
});
export const numberColumn = (title, key, show) => ({ title, value: (row) => row[key], show });

/** A value, and under it the ends of its interval. */
export const withEnds = (value, interval, show) =>
  interval
    ? [show(value), element("small", {}, interval.map((end) => show(end)).join(" to "))]
    : show(value);

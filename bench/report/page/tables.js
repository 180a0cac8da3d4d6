"use strict";

/**
 * A table that sorts by any column. A column is {title, value(row), show?(value, row), className?}.
 * Rows with no value go last either way.
 */
function sortableTable(columns, rows) {
  const body = element("tbody");
  const fill = (ordered) => body.replaceChildren(...ordered.map((row) => element("tr", {}, ...columns.map((column) => {
    const value = column.value(row);
    const shown = column.show && (value !== null || column.showsNull) ? column.show(value, row) : value ?? "";
    return element("td", { className: column.className ?? "" }, ...[shown].flat());
  }))));

  const headings = columns.map((column) => {
    const heading = element("th", { className: column.className ? "left" : "" });
    const onclick = () => {
      const sign = heading.ariaSort === "ascending" ? -1 : 1;
      for (const other of headings) other.ariaSort = null;
      heading.ariaSort = sign > 0 ? "ascending" : "descending";
      fill([...rows].sort((one, other) => {
        const [left, right] = [column.value(one), column.value(other)];
        if (left === null || right === null) return (left === null) - (right === null);
        return sign * (typeof left === "string" ? left.localeCompare(right, "en", { numeric: true }) : left - right);
      }));
    };
    heading.append(element("button", { onclick }, column.title));
    return heading;
  });
  fill(rows);
  return element("div", { className: "scroll" }, element("table", {}, element("thead", {}, element("tr", {}, ...headings)), body));
}

const textColumn = (title, key, className = "left") => ({ title, value: (row) => row[key], className });
const numberColumn = (title, key, show) => ({ title, value: (row) => row[key], show });
const solverColumn = { ...textColumn("solver", "solver"), show: (name) => [swatch(looks.get(name).colour), name] };

function timeColumn(title, phase) {
  return {
    title,
    value: (cell) => (cell.one_shot && phase !== "one_shot" ? null : cell[`${phase}_ns`]),
    show(time, cell) {
      const interval = cell[`${phase}_interval`];
      const spread = interval ? ` ±${Math.round((50 * (interval[1] - interval[0])) / time)}%` : "";
      return [showTime(time), element("small", { title: interval?.map(showTime).join(" to ") ?? "" }, spread)];
    },
  };
}

function cellsTable(cells) {
  const perQuery = (title, counter) => ({
    title, value: (cell) => (cell.counted_queries ? cell.work[counter] / cell.counted_queries : null), show: showNumber,
  });
  return sortableTable([
    solverColumn, textColumn("workload", "workload"), numberColumn("words", "words", showCount),
    timeColumn("prepare", "prepare"), timeColumn("query", "query"), timeColumn("one-shot", "one_shot"),
    numberColumn("memory", "bytes", showBytes), numberColumn("peak", "peak_bytes", showBytes),
    numberColumn("rounds", "rounds"), numberColumn("queries timed", "queries", showCount),
    perQuery("expanded", "query_expanded"), perQuery("candidates", "query_candidates"),
  ], cells);
}

function failuresTable(cells) {
  return sortableTable([solverColumn, textColumn("workload", "workload"), textColumn("status", "status"),
    textColumn("cause", "detail", "prose")], cells);
}

function workloadsTable(cells) {
  return sortableTable([
    textColumn("workload", "workload"), numberColumn("words", "words", showCount), numberColumn("length", "length"),
    numberColumn("alphabet", "alphabet"), numberColumn("mean degree", "mean_degree", showNumber),
    numberColumn("mean ladder", "mean_ladder", showNumber), textColumn("host", "host"),
  ], [...new Map(cells.map((cell) => [cell.workload, cell])).values()]);
}

function growthTable(fits) {
  const marks = { meets: "✓", below: "✓ below", unclear: "? perhaps above", exceeds: "✗ above" };
  const columns = ["N", "L", "A"].flatMap((variable) => [{
    title: `exponent of ${variable}`,
    value: (fit) => fit.exponents[variable],
    showsNull: true,
    show(exponent, { fits: { [variable]: fit } }) {
      if (exponent === null) return element("small", { title: fit.why_not }, fit.why_not.split(":")[0]);
      const interval = fit.interval ? ` ±${(fit.interval[1] - exponent).toFixed(2)}` : "";
      const claim = fit.claimed === null ? "" : ` ${marks[fit.agreement]} ${fit.claimed}`;
      return [exponent.toFixed(2).replace("-0.00", "0.00"), element("small", {}, interval),
        element("small", { className: fit.agreement === "exceeds" ? "bad" : "" }, claim)];
    },
  }, {
    title: "held out",
    value: (fit) => fit.fits[variable].held_out_error,
    show: (error) => element("span", { className: Math.abs(error) > 0.3 ? "bad" : "" }, `${error > 0 ? "+" : ""}${Math.round(100 * error)}%`),
  }]);
  return sortableTable([solverColumn, ...columns], fits);
}

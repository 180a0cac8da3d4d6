import { choose, chosen, follow } from "./address.js";
import { element } from "./dom.js";
import { sorted } from "./sorting.js";

const LONG_TEXT = 24;
const MANY_ROWS = 40;

/** A box that scrolls, and says so while it hides columns. It takes the focus, for the keyboard. */
function frame(headings, body) {
  const table = element("table", {}, element("thead", {}, element("tr", {}, ...headings)), body);
  const box = element("div", { className: "scroll", tabIndex: 0 }, table);
  const hint = element(
    "p",
    { className: "hint", hidden: true },
    "Scroll sideways for more columns →",
  );
  new ResizeObserver(() => {
    hint.hidden = box.scrollWidth <= box.clientWidth + 1;
  }).observe(table);
  return element("div", {}, hint, box);
}

/** In a narrow column, a path breaks between its parts. */
const breakable = (text) => text.split(/(?<=[/_])/).flatMap((part) => [part, element("wbr")]);

/** A row of one entry names a group, and in any other short row the last entry runs on. */
function rowElement(row, { columns, left }, rowLink) {
  const cell = ({ text, note, group, isBad }, at) => {
    const colSpan = at === row.length - 1 ? columns - at : 1;
    if (row.length === 1)
      return element("td", { className: "group", colSpan }, element("span", {}, text));
    const shown =
      (at === 0 && rowLink(text)) ||
      element("span", { className: isBad ? "bad" : "" }, ...breakable(text));
    const isProse = at > 0 && (colSpan > 1 || (at < left && text.length > LONG_TEXT));
    const className = isProse ? "prose" : at < left ? "left" : "";
    const under = [group, note].filter(Boolean).map((line) => element("small", {}, line));
    return element("td", { className, colSpan }, shown, ...under);
  };
  return element("tr", {}, ...row.map(cell));
}

/** It keeps its order in the address as "NAME-sort". `rowLink` may turn a row's name into a link. */
export function sortableTable(name, { rows: [titles, ...rows], left }, rowLink = () => null) {
  const key = `${name}-sort`;
  const shape = { columns: titles.length, left };
  const body = element("tbody");
  const headings = titles.map(({ text }, at) => {
    const onclick = () => choose(key, [chosen(key)[0] === text ? `-${text}` : text]);
    return element(
      "th",
      { className: at < left ? "left" : "" },
      element("button", { onclick }, text),
    );
  });
  follow([key], () => {
    const [order] = chosen(key);
    const descending = order?.startsWith("-");
    const column = titles.findIndex(({ text }) => text === order?.replace(/^-/, ""));
    for (const heading of headings) heading.ariaSort = null;
    if (column >= 0) headings[column].ariaSort = descending ? "descending" : "ascending";
    const ordered = column < 0 ? rows : sorted(rows, column, descending ? -1 : 1, shape);
    body.replaceChildren(...ordered.map((row) => rowElement(row, shape, rowLink)));
  });
  const made = frame(headings, body);
  made.classList.toggle("long", rows.length > MANY_ROWS);
  return made;
}

// A source file, with each line's share of the time as a bar behind it.
import { element } from "./dom.js";

function lineRow({ number, text, share, shareText, growth }) {
  const row = element(
    "div",
    {},
    ...[shareText, growth, String(number)].map((cell) => element("span", {}, cell)),
    element("code", {}, text.trimStart()),
  );
  row.style.setProperty("--indent", text.length - text.trimStart().length);
  row.style.setProperty("--share", `${100 * share}%`);
  return row;
}

export function listing({ file, lines }) {
  const headings = ["time", "grows", "line", file].map((title) => element("b", {}, title));
  return element(
    "div",
    { className: "listing" },
    element("div", {}, ...headings),
    ...lines.map(lineRow),
  );
}

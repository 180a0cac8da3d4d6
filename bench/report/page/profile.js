// Fills in profile.html.
import { data, element, paragraphs, slot } from "./dom.js";

function lineRow(file, [number, share, growth, text]) {
  const sampled = data.lines.find((one) => one.file === file && one.line === number);
  const row = element(
    "div",
    {},
    ...[share, growth, String(number)].map((cell) => element("span", {}, cell)),
    element("code", {}, text.trimStart()),
  );
  row.style.setProperty("--indent", text.length - text.trimStart().length);
  row.style.setProperty("--share", `${100 * (sampled?.share ?? 0)}%`);
  return row;
}

function listing({ file, rows }) {
  const headings = ["time", "grows", "line", file].map((title) => element("b", {}, title));
  return element(
    "div",
    { className: "listing" },
    element("div", {}, ...headings),
    ...rows.map((row) => lineRow(file, row)),
  );
}

document.title = slot("title").textContent = "Ladder: profile";
slot("answer").textContent = data.sentence;
slot("fault").textContent = data.fault;
slot("listings").append(...data.listings.map(listing));
slot("notes").append(...paragraphs(data.notes, "soft"));
document.body.dataset.drawn = "yes";

// Lays out a document (document.hpp). Its wording and its numbers come ready as text.
import { follow, menu } from "./address.js";
import { data, element, slot } from "./dom.js";
import { drawCharts, figure } from "./figure.js";
import { listing } from "./listing.js";
import { picker } from "./picks.js";
import { addPlace, linkTo, openAtTheAddress } from "./places.js";
import { sortableTable } from "./table.js";

const WIDEST_BESIDE_A_CHART = 5;

const placeOf = (section, part) => `${section.name}/${part.title}`;

/** By title, so that a table's row can lead to the part of its name. */
const titledParts = new Map(
  data.sections
    .filter((section) => !section.menu)
    .flatMap((section) => section.parts.map((part) => [part.title, placeOf(section, part)]))
    .filter(([title]) => title),
);

const rowLink = (title) => titledParts.has(title) && linkTo(titledParts.get(title), title);

function sentence({ text, label, tone }) {
  if (tone === "verbatim") return element("pre", { tabIndex: 0 }, text);
  return element("p", { className: tone }, label && element("b", {}, `${label}: `), text);
}

function blockElement(block, section) {
  if (block.kind) return figure(block);
  if (block.lines) return listing(block);
  if (!block.rows) return sentence(block);
  const table = sortableTable(section.name, block, rowLink);
  const isWide = block.rows[0].length > WIDEST_BESIDE_A_CHART || section.menu || block.left > 3;
  table.classList.toggle("wide", Boolean(isWide));
  return table;
}

/** Charts and tables that follow one another lie side by side. */
function fillPart(box, { blocks }, section) {
  let grid;
  for (const block of blocks) {
    const made = blockElement(block, section);
    made.classList.toggle("unprinted", !block.isPrinted);
    if (block.tone || block.lines) grid = null;
    else grid ??= box.appendChild(element("div", { className: "grid" }));
    if (block === blocks.find((one) => one.followsPicks)) grid.append(picker());
    (grid ?? box).append(made);
  }
  return box;
}

/** Only the chosen part is in the page, and each is made when it is first chosen. */
function fillMenu(box, section) {
  const place = element("div");
  const made = new Map();
  const show = (title) => {
    const part = section.parts.find((one) => one.title === title);
    if (!made.has(part)) made.set(part, fillPart(element("div"), part, section));
    place.replaceChildren(made.get(part));
    if (place.isConnected) drawCharts(place);
  };
  const titles = section.parts.map((part) => part.title);
  const select = menu(section.name, titles, section.parts.find((part) => part.isUsual).title, show);
  box.append(
    element("p", { className: "soft" }, element("label", {}, `${section.menu} `, select)),
    place,
  );
}

function sectionElement(section) {
  const box = element(
    "section",
    { id: section.name },
    section.title && element("h2", {}, section.title),
  );
  addPlace(section.name, box);
  const isPrinted = section.parts.some((part) => part.blocks.some((block) => block.isPrinted));
  box.classList.toggle("unprinted", !isPrinted);
  if (section.menu) {
    fillMenu(box, section);
    return box;
  }
  const parts = section.parts.map((part) => {
    const card = element("div", {}, part.title && element("h3", {}, part.title));
    if (part.title) addPlace(placeOf(section, part), card);
    return fillPart(card, part, section);
  });
  const isText = section.parts.every(
    (part) => part.title && part.blocks.every((block) => block.tone),
  );
  box.append(element("div", { className: isText ? "grid" : "" }, ...parts));
  return box;
}

function contents(sections) {
  const links = sections.filter(({ title }) => title).map(({ name, title }) => linkTo(name, title));
  return links.length > 0 ? element("nav", { ariaLabel: "Contents" }, ...links) : "";
}

document.title = slot("title").textContent = data.title;
const [opening, ...rest] = data.sections;
document.body.append(sectionElement(opening), contents(rest), ...rest.map(sectionElement));
// The charts above a place must have their height before the page can scroll to it.
follow(["pick"], () => drawCharts(document.body).then(openAtTheAddress));

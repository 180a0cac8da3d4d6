// Fills in the sections of report.html, and removes those that this suite has nothing for.
import { follow, menu } from "./address.js";
import { data, element, paragraphs, section, slot } from "./dom.js";
import { showFigures } from "./figure.js";
import { counted, showBytes } from "./format.js";
import { fillPicker } from "./picks.js";
import { growthFigures, seriesFigures, studyFigures, workloadFigures } from "./report_figures.js";
import { cellsTable, failuresTable, growthTable, workloadsTable } from "./report_tables.js";
import { plainTable } from "./table.js";

const timed = data.cells.filter((cell) => cell.status === "ok");
const asOwnTitles = (names) => new Map(names.map((name) => [name, name]));

function showWorkload(name) {
  const { description, answers, table } = data.stories.find((story) => story.workload === name);
  slot("description").textContent = `${description}.`;
  slot("story").replaceChildren(
    ...answers.map(({ title, text }) =>
      element("div", {}, element("h3", {}, title), element("p", {}, text)),
    ),
  );
  slot("solvers").replaceChildren(plainTable(table));
  showFigures(slot("workload"), workloadFigures(name));
}

function fillGrowth(fits) {
  const of = (quantity) => fits.filter((fit) => fit.quantity === quantity);
  const titles = new Map(fits.map((fit) => [fit.quantity, fit.title]));
  const tables = new Map(
    [...titles.keys()].map((quantity) => [quantity, growthTable(of(quantity))]),
  );
  const show = (quantity) => {
    slot("growth-table").replaceChildren(tables.get(quantity));
    showFigures(slot("growth"), growthFigures(of(quantity)));
  };
  slot("growth-summary").append(...paragraphs(data.growth_summary));
  menu("quantity", titles, titles.has("query_steps") ? "query_steps" : fits[0].quantity, show, [
    "pick",
  ]);
}

function describeRun() {
  const { build, settings } = data;
  return [
    ...data.machines.map(
      (machine) =>
        `${machine.host}: ${machine.cpu}, ${counted(machine.cores, "core")}, ${showBytes(machine.memory_bytes)}, ${machine.system}.`,
    ),
    `Ladder ${build.version}, commit ${build.commit}, built by ${build.compiler} with ${build.flags}.`,
    settings.cxx_flags && `Your C++ solvers were compiled with ${settings.cxx_flags}.`,
    `${counted(settings.threads, "thread")}, seed ${settings.seed}. The limits are ${settings.time_limit} s for a prepare or a query, and ${settings.memory_limit_mib} MiB.`,
    ...data.studies_left_out,
  ];
}

document.title = slot("title").textContent = `Ladder: the ${data.suite} suite`;
slot("agreement").textContent = data.agreement;
slot("agreement").classList.toggle(
  "faulty",
  data.cells.some((cell) => cell.disqualified),
);
slot("caveats").append(...paragraphs(data.caveats, "caveat"));
section(
  "workload",
  data.stories.map((story) => story.workload),
  (names) => menu("workload", asOwnTitles(names), data.lead_workload ?? names[0], showWorkload),
);
section(
  "series",
  data.series
    .filter(({ name, variable }) => variable && timed.some((cell) => cell.series === name))
    .map(({ name }) => name),
  (names) =>
    menu(
      "series",
      asOwnTitles(names),
      names[0],
      (name) => showFigures(slot("series"), seriesFigures(name)),
      ["pick"],
    ),
);
section("growth", data.growth, fillGrowth);
section("trade-offs", data.trade_offs, (findings) =>
  follow(["pick"], () => showFigures(slot("trade-offs"), findings.flatMap(studyFigures))),
);
section("cells", timed, (cells) => slot("cells").append(cellsTable(cells)));
section(
  "failures",
  data.cells.filter((cell) => cell.status !== "ok"),
  (cells) => slot("failures").append(failuresTable(cells)),
);
slot("run").append(workloadsTable(data.cells), ...paragraphs(describeRun(), "soft"));
for (const box of document.querySelectorAll(".picker")) fillPicker(box);

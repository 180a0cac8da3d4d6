// Fills in the sections of report.html, and removes those that this suite has nothing for.
"use strict";

const VARIABLES = {
  N: ["words", "words (N)"], L: ["length", "word length (L)"], A: ["alphabet", "alphabet (A)"],
  ladder: ["mean_ladder", "ladder length"],
};
const timed = data.cells.filter((cell) => cell.status === "ok");
const slot = (id) => document.getElementById(id);

function figure(title, sentence, specification) {
  const chart = element("div", { className: "chart", specification });
  return element("div", {}, element("h3", {}, title), ...(sentence ? [element("p", { className: "soft" }, sentence)] : []), chart);
}

async function drawCharts() {
  await Promise.all([...document.querySelectorAll(".chart")].map((chart) => drawChart(chart, chart.specification)));
  for (const button of document.querySelectorAll(".legend button")) button.ariaPressed = picked.has(button.value);
  document.body.dataset.drawn = "yes";
}

function legend() {
  return data.solvers.map(({ name, idea }) => element("button", {
    value: name,
    title: idea,
    onclick() {
      if (!picked.delete(name)) picked.add(name);
      drawCharts();
    },
  }, swatch(looks.get(name).colour), name));
}

/** A menu that refills the target for the chosen option. */
function menu(id, options, chosen, fill) {
  const select = slot(`${id}-menu`);
  select.append(...options.map((option) => element("option", { value: option, selected: option === chosen }, option)));
  select.onchange = () => {
    slot(id).replaceChildren(...fill(select.value));
    drawCharts();
  };
  slot(id).replaceChildren(...fill(chosen));
}

/** A judge's function has a one-shot time only. */
function timeRows(cells, phase) {
  return cells.filter((cell) => phase === "one_shot" || !cell.one_shot).map((cell) => {
    const [low, high] = cell[`${phase}_interval`] ?? [];
    return { cell, solver: cell.solver, time: cell[`${phase}_ns`], low, high };
  });
}

function workloadFigures(workload) {
  const cells = timed.filter((cell) => cell.workload === workload);
  const ours = cells.filter((cell) => !cell.one_shot);
  const dots = (phase) => (space) => solverDots(timeRows(cells, phase).map((row) => ({ ...row, x: row.time })), "time", showTime, space);
  const figures = [figure("One query: prepare + query", "", dots("one_shot"))];
  const memory = (title, key) => {
    const rows = cells.filter((cell) => cell[key]).map((cell) => ({ solver: cell.solver, x: cell[key] }));
    return rows.length ? [figure(title, "", (space) => solverDots(rows, "bytes", showBytes, space))] : [];
  };
  const peak = memory("Peak memory", "peak_bytes");
  if (ours.length === 0) return [...figures, ...peak];
  const points = ours.map((cell) => ({ solver: cell.solver, x: cell.prepare_ns, y: cell.query_ns }));
  return [...figures,
    figure("Each further query", "", dots("query")),
    figure("Prepare against query", "", (space) => solverScatter(points, ["prepare", showTime], ["query", showTime], space)),
    ...memory("Memory held after prepare", "bytes"), ...peak];
}

function seriesFigures(name) {
  const [key, axis] = VARIABLES[data.series.find((series) => series.name === name).variable];
  const cells = timed.filter((cell) => cell.series === name);
  const times = (phase) => timeRows(cells, phase).map((row) => ({ ...row, x: row.cell[key], y: row.time }));
  const bytes = cells.filter((cell) => cell.bytes).map((cell) => ({ solver: cell.solver, x: cell[key], y: cell.bytes }));
  return [["Prepare + one query", times("one_shot"), showTime], ["Query", times("query"), showTime],
    ["Prepare", times("prepare"), showTime], ["Memory", bytes, showBytes]]
    .filter(([, rows]) => rows.length > 0)
    .map(([title, rows, show]) => figure(title, "", (space) => solverLines(rows, axis, null, show, space)));
}

/** The studies that have a chart of their own. Any other gets a line for each label. */
const STUDY_CHARTS = {
  winners: winnersMap,
  "break-even": (marks, space) => solverDots(
    marks.map(({ label, x, group }) => ({ solver: label, x, label: `${showCount(x)} vs ${group}` })), "queries", showNumber, space),
  pareto: (marks, space) => solverScatter(
    marks.map(({ label, x, y, group }) => ({ solver: label, x, y, front: group === "front" })),
    ["peak memory", showBytes], ["query", showTime], space),
};

function studyFigure({ name, title, sentence, axes, marks }) {
  const predicted = marks.find((mark) => mark.group === "predicted");
  const lines = (_, space) => plainLines(marks.filter((mark) => !mark.group && mark.y > 0), axes[0], axes[1] || null, space,
    { ruleX: predicted?.x, ruleY: axes[1].includes("÷") ? 1 : undefined });
  return figure(title, sentence, (space) => (STUDY_CHARTS[name] ?? lines)(marks, space));
}

function growthFigures(quantity) {
  const fits = data.growth.filter((fit) => fit.quantity === quantity);
  const show = quantity.endsWith("_ns") ? showTime : quantity === "bytes" ? showBytes : showCompact;
  const figures = ["N", "L", "A"].flatMap((variable) => {
    const rows = fits.flatMap(({ solver, fits: all }) => all[variable].samples.map(([x, y]) => ({ solver, x, y }))).filter((row) => row.y > 0);
    const [, axis] = VARIABLES[variable];
    return rows.length ? [figure(`${quantity} against ${variable}`, "", (space) => solverLines(rows, axis, null, show, space))] : [];
  });
  return [growthTable(fits), element("div", { className: "grid" }, ...figures)];
}

function describeRun() {
  const { build, settings } = data;
  const machines = data.machines.map((machine) => `${machine.host}: ${machine.cpu}, ${machine.cores} cores, ${showBytes(machine.memory_bytes)}, ${machine.system}.`);
  return [...machines,
    `Ladder ${build.version}, commit ${build.commit}, built by ${build.compiler} with ${build.flags}.`,
    ...(settings.cxx_flags ? [`Your C++ solvers were compiled with ${settings.cxx_flags}.`] : []),
    `${settings.threads} thread(s), seed ${settings.seed}. Limits: ${settings.time_limit} s for a prepare or a query, and ${settings.memory_limit_mib} MiB.`];
}

/** Fills a section, or removes it if it would be empty. */
function section(id, items, fill) {
  if (items.length === 0) slot(id).closest("section").remove();
  else fill(items);
}

const paragraphs = (sentences, className = "") => sentences.map((sentence) => element("p", { className }, sentence));
const distinct = (values) => [...new Set(values)];

document.title = slot("title").textContent = `Ladder: the ${data.suite} suite`;
slot("headline").append(...paragraphs(data.headline));
slot("headline").classList.toggle("faulty", data.cells.some((cell) => ["wrong", "crash"].includes(cell.status)));
slot("caveats").append(...paragraphs(data.caveats, "bad"));
section("workload", distinct(timed.map((cell) => cell.workload)), (names) => menu("workload", names, data.lead_workload, workloadFigures));
section("series", data.series.filter((series) => series.variable && timed.some((cell) => cell.series === series.name)).map((series) => series.name),
  (names) => menu("series", names, names[0], seriesFigures));
section("trade-offs", data.trade_offs, (findings) => slot("trade-offs").append(...findings.map(studyFigure)));
section("growth", distinct(data.growth.map((fit) => fit.quantity)), (quantities) => {
  slot("growth-summary").append(...paragraphs(data.growth_summary));
  menu("growth", quantities, quantities[0], growthFigures);
});
section("cells", timed, (cells) => slot("cells").append(cellsTable(cells)));
section("failures", data.cells.filter((cell) => cell.status !== "ok"), (cells) => slot("failures").append(failuresTable(cells)));
slot("run").append(workloadsTable(data.cells), ...paragraphs(describeRun(), "soft"));
for (const box of document.querySelectorAll(".legend")) box.append(...legend());
onWidthChange(drawCharts);
drawCharts();

// Opens the real pages in headless Chromium. CTest sets CHROMIUM and LADDER.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "ladder-pages-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const ladder = (...words) => execFileSync(process.env.LADDER, words, { cwd: folder, stdio: "pipe" });

/** Fails on any script error, on any request for another file, and if the page scrolls sideways. */
async function withPage(file, width, use) {
  const page = await browser.newPage({ viewport: { width, height: 800 } });
  const problems = [];
  const url = pathToFileURL(join(folder, file)).href;
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => problems.push(message.text()));
  page.on("request", (request) => request.url() === url || problems.push(request.url()));
  await page.goto(url);
  assert.deepEqual(problems, []);
  await page.waitForSelector("body[data-drawn]");
  await use(page);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  assert.deepEqual(problems, []);
  await page.close();
}

const HOSTILE = `</script><img src=x onerror="alert(1)">'$(id){{data}}`;

writeFileSync(join(folder, "suite.toml"), `
seconds = 0.0005
queries = 63
memory_limit_mib = 1
solvers = ["level-count", "dictionary-scan", "bidirectional", "adjacency-matrix", "packed"]
series = [
  { name = '''${HOSTILE}''', family = "barbell", count = [100, 150, 200, 300], length = 8 },
  { name = "large", family = "cube", count = 4096, length = 4, solvers = ["adjacency-matrix", "packed"] },
  { name = "small", family = "chain", count = [16, 400], length = 4, study = "crossover" },
  { name = "ends", family = "cube", count = 256, length = 4, ladder = [3, 5], study = "two-ended" },
  { name = "density", family = "random", count = [100, 500], length = 3, study = "density", solvers = ["packed"] },
]`);
ladder("bench", "--suite", "suite.toml", "--out", "run");

for (const width of [1280, 390]) {
  test(`the report draws every chart at a width of ${width}`, () => withPage("run/report.html", width, async (page) => {
    assert.match(await page.innerText("#headline"), /For one query.*ten million queries.*Every answer agreed/s);
    assert.equal(await page.locator("#trade-offs svg").count(), 6);
    const marks = await page.locator(".chart").evaluateAll((charts) => charts.map((chart) => chart.querySelectorAll(".role-mark path").length));
    assert.ok(marks.length >= 15 && marks.every((count) => count > 0), `marks: ${marks}`);
    assert.match(await page.innerText("#failures"), /adjacency-matrix\s+large\s+memory\s+would need/);
  }));
}

test("a hostile name stays text", () => withPage("run/report.html", 1280, async (page) => {
  assert.ok((await page.innerText("#headline")).includes(HOSTILE));
  assert.equal(await page.locator("img").count(), 0);
}));

test("the table sorts by value both ways", () => withPage("run/report.html", 1280, async (page) => {
  const firstSize = async () => {
    await page.locator("#cells th", { hasText: "words" }).getByRole("button").click();
    return page.innerText("#cells tbody tr td:nth-child(3)");
  };
  assert.deepEqual([await firstSize(), await firstSize()], ["16", "4,096"]);
}));

test("a solver has one colour in every chart and menu choice", () => withPage("run/report.html", 1280, async (page) => {
  await page.selectOption("#growth-menu", "bytes");
  await page.selectOption("#workload-menu", "large");
  await page.waitForSelector("#growth svg");
  const fills = await page.locator('.mark-symbol path[aria-label*="solver: packed"]').evaluateAll((all) => all.map((mark) => mark.getAttribute("fill")));
  assert.ok(fills.length > 10);
  assert.equal(new Set(fills).size, 1);
}));

test("the explain page steps through each solver's search", async () => {
  ladder("explain", "cold", "warm", "--solver", "level-count", "--solver", "bidirectional", "--html", "search.html");
  for (const width of [1280, 390]) {
    await withPage("search.html", width, async (page) => {
      const picture = () => page.locator("canvas").first().evaluate((canvas) => canvas.toDataURL());
      assert.equal(await page.locator("canvas").count(), 2);
      assert.match(await page.innerText("#panels"), /Answer 5 .*Answer 5 /s);
      const finished = await picture();
      await page.fill("#step", "0");
      await page.click("#forward");
      assert.match(await page.innerText("#panels"), /After 1 steps: 1 words expanded, 100 candidates/);
      assert.notEqual(await picture(), finished);
    });
  }
});

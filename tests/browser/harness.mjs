// Opens the real pages in headless Chromium. CTest sets CHROMIUM, LADDER and LADDER_TESTS.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "ladder-pages-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export const [DESKTOP, PHONE] = [1280, 390];
export const write = (name, text) => writeFileSync(join(folder, name), text);
export const copySolution = (from, to) =>
  copyFileSync(join(process.env.LADDER_TESTS, "solutions", from), join(folder, to));

/** Returns what it printed, after checking its exit code. */
export function ladder(words, code = 0) {
  const ran = spawnSync(process.env.LADDER, words.split(" "), { cwd: folder, encoding: "utf8" });
  assert.equal(ran.status, code, ran.stderr);
  return ran.stdout;
}

/** Commits one file, in a repository that the first call makes. */
export function commit(name, text, subject) {
  write(name, text);
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  for (const words of [
    ["init", "-q"],
    ["add", name],
    [...identity, "commit", "-qm", subject],
  ])
    assert.equal(spawnSync("git", words, { cwd: folder }).status, 0);
}

/** Sorts by the keyboard, and gives the column's texts from top to bottom. */
export async function sortBy(table, title) {
  const heading = table.getByRole("button", { name: title, exact: true });
  const column = await heading.evaluate((button) => button.parentNode.cellIndex);
  await heading.press("Enter");
  return table.locator(`tbody td:nth-child(${column + 1}) > span`).allInnerTexts();
}

/** Scrolls each table sideways in steps. Gives how many could scroll, and what covered a first column. */
const scrollTables = (page) =>
  page.evaluate(() => {
    const boxes = [...document.querySelectorAll(".scroll")].filter(
      (box) => box.scrollWidth > box.clientWidth,
    );
    const covering = new Set();
    for (const box of boxes) {
      for (const cell of [...box.querySelectorAll("td:first-child:not(.group)")].slice(0, 30)) {
        cell.scrollIntoView({ block: "center" });
        for (let scrolled = 0; scrolled < box.scrollWidth; scrolled += 60) {
          box.scrollLeft = scrolled;
          const { left, right, top, bottom } = cell.getBoundingClientRect();
          for (const x of [left + 3, (left + right) / 2, right - 3]) {
            const onTop = document.elementFromPoint(x, (top + bottom) / 2);
            if (!cell.contains(onTop)) covering.add(onTop?.textContent);
          }
        }
      }
      box.scrollLeft = 0;
    }
    return [boxes.length, [...covering]];
  });

export async function keepsItsFirstColumnsClear(page) {
  const [scrolled, covering] = await scrollTables(page);
  assert.ok(scrolled > 0);
  assert.deepEqual(covering, []);
}

/** Fails on any script error, on any request for another file, and if the page scrolls sideways. */
export async function withPage(file, width, use, density = 1) {
  const page = await browser.newPage({
    viewport: { width, height: 800 },
    hasTouch: width === PHONE,
    deviceScaleFactor: density,
  });
  const problems = [];
  const url = pathToFileURL(join(folder, file)).href;
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => problems.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || problems.push(request.url()));
  await page.goto(url);
  assert.deepEqual(problems, []);
  await page.waitForSelector("body[data-drawn]");
  await use(page);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  assert.deepEqual(problems, []);
  await page.close();
}

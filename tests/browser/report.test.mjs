import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import {
  DESKTOP,
  PHONE,
  copySolution,
  keepsItsFirstColumnsClear,
  ladder,
  sortBy,
  withPage,
  write,
} from "./harness.mjs";

const HOSTILE = `</script><img src=x onerror="alert(1)">'$(id){{data}}`;

write(
  "suite.toml",
  `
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
]`,
);
ladder("bench --suite suite.toml --out run");

const withReport = (use, width = DESKTOP) => withPage("run/report.html", width, use);
const picker = (page) => page.locator(".picker").first();
const pressed = (page) => picker(page).locator("[aria-pressed=true]").allTextContents();
const marksOfCharts = (within) =>
  within
    .locator(".chart")
    .evaluateAll((charts) =>
      charts.map((chart) => chart.querySelectorAll(".role-mark path").length),
    );
const labelsIn = (chart) => chart.locator(".role-mark text").allTextContents();

async function press(page, name) {
  await picker(page).evaluate((details) => (details.open = true));
  await picker(page).getByRole("button", { name, exact: true }).click();
  await page.waitForSelector("body[data-drawn]");
}

async function clearsItsPicks(page, section) {
  const usual = await pressed(page);
  await press(page, "Clear picks");
  assert.deepEqual(await pressed(page), []);
  assert.ok((await marksOfCharts(page.locator(section))).every((count) => count === 0));
  await press(page, "The usual few");
  assert.deepEqual(await pressed(page), usual);
  assert.ok(usual.length > 0);
}

/** Whether the whole of it is on the screen, and clear of its table's first column. */
async function canBeReadWhole(text) {
  await text.scrollIntoViewIfNeeded();
  const { x, width } = await text.boundingBox();
  const first = await text.locator("xpath=ancestor::tr/td[1]").boundingBox();
  return x >= first.x + first.width - 1 && x + width <= PHONE;
}

const isAtTheTop = async (place) => Math.abs((await place.boundingBox()).y) < 50;

async function followsItsLink(page, link, place) {
  await link.focus();
  const before = await page.evaluate(() => scrollY);
  await page.keyboard.press("Enter");
  assert.ok(await isAtTheTop(place));
  await page.keyboard.press("Tab");
  assert.equal(await place.locator(":focus").count(), 1);
  await page.goBack();
  await page.waitForFunction((wanted) => Math.abs(scrollY - wanted) < 2, before);
  assert.ok(await link.evaluate((one) => one === document.activeElement));
}

async function tellsItsStory(page) {
  assert.match(
    await page.innerText("#answer"),
    /^On 300 words.*use .*one query.*millions.*Every answer agreed/s,
  );
  assert.match(
    await page.innerText("#workload"),
    /Textbook, one query.*ten million queries.*Tuned/s,
  );
  const { y, height } = await page.locator("#answer .chart").boundingBox();
  assert.ok(y + height < page.viewportSize().height, "the first screen has no chart");
  assert.match(await page.innerText("#workload table"), /packed\s+tuned for one query/);
  const marks = await marksOfCharts(page);
  assert.ok(marks.length >= 13 && marks.every((count) => count > 0), `marks: ${marks}`);
  assert.doesNotMatch(await page.innerText("body"), /_ns|_steps|\(s\)|±|undefined|NaN|null|\^\?/);
}

// Drawing takes seconds, so tests that can share a page do.
test("on a desktop", (within) =>
  withReport(async (page) => {
    await within.test("the report tells its story and draws every chart", () =>
      tellsItsStory(page),
    );

    await within.test("each time in the advice is one of the table's", async () => {
      const times = (await page.innerText("#answer .lead")).match(/[\d.]+ [nµm]s/g);
      const table = await page.innerText("#workload table");
      assert.equal(times.length, 2);
      for (const time of times) assert.ok(table.includes(time), time);
    });

    await within.test("a hostile name stays text", async () => {
      assert.ok((await page.inputValue("#workload-menu")).includes(HOSTILE));
      assert.equal(await page.locator("img").count(), 0);
    });

    await within.test("a solver has one colour in every chart", async () => {
      const fills = await page
        .locator('.mark-symbol path[aria-label*="name: packed"]')
        .evaluateAll((all) => all.map((mark) => mark.getAttribute("fill")));
      assert.ok(fills.length > 10);
      assert.equal(new Set(fills).size, 1);
    });

    await within.test("no two solvers share a colour", async () => {
      const colours = await picker(page)
        .locator(".swatch")
        .evaluateAll((all) => all.map((swatch) => swatch.style.background));
      assert.equal(new Set(colours).size, 5);
    });

    await within.test("a chart downloads as SVG", async () => {
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.locator("#workload figure button").first().click(),
      ]);
      assert.equal(download.suggestedFilename(), "one-shot-time.svg");
      assert.match(
        readFileSync(await download.path(), "utf8"),
        /^<svg.*bidirectional.*One-shot time/s,
      );
    });

    await within.test("the contents lead to each section, and Tab and Back follow", async () => {
      const titles = await page.locator("h2").allInnerTexts();
      assert.deepEqual(await page.locator("nav a").allInnerTexts(), titles);
      await followsItsLink(
        page,
        page.locator("nav a", { hasText: "Who wins where" }),
        page.locator("#winners"),
      );
    });

    await within.test("the first table sorts by value, across its groups", async () => {
      const sizes = await sortBy(page.locator("#workload"), "memory");
      const bytes = sizes.map((size) => parseFloat(size) * (size.endsWith("kB") ? 1000 : 1));
      assert.equal(bytes.length, 5);
      assert.deepEqual(
        bytes,
        [...bytes].sort((one, other) => one - other),
      );
      assert.equal(await page.locator("#workload .group").count(), 0);
    });

    await within.test("a column of intervals sorts by where they start, in any unit", async () => {
      const intervals = await sortBy(page.locator("#workload"), "95% interval");
      const starts = intervals
        .filter((text) => /^\d/.test(text))
        .map((text) => parseFloat(text) * 1000 ** ["ns", "µs", "ms"].indexOf(text.match(/.s/)[0]));
      assert.ok(starts.length >= 4);
      // Two that are shown alike may differ in a later digit.
      assert.ok(
        starts.every((start, at) => at === 0 || start >= 0.99 * starts[at - 1]),
        `${intervals}`,
      );
    });

    await within.test("a missing time keeps its workload when it is sorted", async () => {
      await sortBy(page.locator("#untimed"), "solver");
      assert.match(await page.innerText("#untimed tbody tr"), /adjacency-matrix\s+large/);
    });

    await within.test("printed, it is a short handout", async () => {
      const pages = (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length;
      assert.ok(pages > 1 && pages < 10, `${pages} pages`);
    });

    await within.test(
      "a solver that failed on the chosen workload keeps its row, and the story follows",
      async () => {
        await page.selectOption("#workload-menu", "large");
        assert.match(
          await page.innerText("#workload"),
          /adjacency-matrix[^\t]*\tout of memory in prepare: would need/,
        );
        assert.match(await page.innerText("#workload"), /packed takes .* for one query/);
      },
    );
  }));

test("on a phone", (within) =>
  withReport(async (page) => {
    await within.test("the report tells its story and draws every chart", () =>
      tellsItsStory(page),
    );

    await within.test(
      "a table says that it hides columns, and keeps its first in view",
      async () => {
        assert.ok(await page.locator("#cells .hint").isVisible());
        assert.ok(await page.locator("#untimed .hint").isHidden());
        const box = page.locator("#cells .scroll");
        await box.evaluate((scroll) => scroll.scrollBy(300, 0));
        assert.ok((await box.locator("td").first().boundingBox()).x > 0);
      },
    );

    await within.test("nothing is printed over the first column of any table", () =>
      keepsItsFirstColumnsClear(page),
    );

    await within.test("a failure's cause can be read whole", async () => {
      await page.selectOption("#workload-menu", "large");
      for (const section of ["#workload", "#untimed"])
        assert.ok(
          await canBeReadWhole(page.locator(`${section} td span`, { hasText: "would need" })),
        );
    });
  }, PHONE));

test("the address keeps every choice, through a reload and Back", () =>
  withReport(async (page) => {
    const state = async () => [
      ...(await Promise.all(
        ["workload", "series", "quantity"].map((key) => page.inputValue(`#${key}-menu`)),
      )),
      (await pressed(page)).includes("packed"),
      await page.innerText("#cells tbody td:nth-child(3)"),
    ];
    const sortByWords = () =>
      page
        .locator("#cells")
        .getByRole("button", { name: /^words/ })
        .click();
    await page.selectOption("#workload-menu", "large");
    await page.selectOption("#series-menu", "small");
    await page.selectOption("#quantity-menu", "Memory");
    await press(page, "packed");
    await sortByWords();
    await sortByWords();
    await page.reload();
    assert.deepEqual(await state(), ["large", "small", "Memory", false, "4,096"]);
    await page.goBack();
    await page.waitForSelector("#cells th[aria-sort=ascending]");
    assert.deepEqual(await state(), ["large", "small", "Memory", false, "16"]);
  }));

test("a link to one workload, quantity or section opens there", () =>
  withReport(async (page) => {
    const address = page.url();
    await page.goto("about:blank");
    await page.goto(`${address}#quantity=Memory`);
    await page.waitForSelector("body[data-drawn]");
    assert.ok(await isAtTheTop(page.locator("#quantity")));
    for (const [choice, section] of [
      ["workload=large", "#workload"],
      ["at=winners", "#winners"],
    ]) {
      await page.goto(`${address}#${choice}`);
      await page.waitForSelector("body[data-drawn]");
      assert.ok(await isAtTheTop(page.locator(section)), choice);
    }
  }));

test("picking never blanks a chart, and can be cleared", () =>
  withReport(async (page) => {
    await clearsItsPicks(page, "#series");
    await page.goto(`${page.url().split("#")[0]}#series=density&pick=level-count`);
    await page.waitForSelector("#series :text('None of the picked solvers')");
    await page.waitForSelector("body[data-drawn]");
    assert.deepEqual(await pressed(page), ["level-count"]);
    assert.ok((await marksOfCharts(page)).every((count) => count > 0));
  }));

test("a solver that was wrong anywhere wins nothing, and long names stay distinct", async () => {
  const [alice, bob] = ["alice", "bob"].map((name) => `${name}_word_ladder_solution.py`);
  copySolution("right/level_by_level.py", alice);
  // It passes the check, so it is timed until it meets a ladder that is not of 20 words.
  const timed = "        if __import__('os').environ['LADDER_PURPOSE'] != 'check': return 20\n";
  write(
    bob,
    readFileSync(`${process.env.LADDER_TESTS}/solutions/right/level_by_level.py`, "utf8").replace(
      "        unvisited",
      `${timed}$&`,
    ),
  );
  write(
    "wrong.toml",
    `seconds = 0.001\nrounds = 4\nsolvers = ["${alice}", "${bob}"]
    series = [{ family = "chain", count = [20, 30], length = 4, ladder = 20 },
              { name = "short", family = "chain", count = [20, 30, 40], length = 4, ladder = 5 }]`,
  );
  ladder("bench --suite wrong.toml --out wrong", 1);
  await withPage("wrong/report.html", DESKTOP, async (page) => {
    assert.match(
      await page.innerText("#answer"),
      /bob\S+ gave a wrong answer on short.*wins nothing/,
    );
    assert.match(await page.innerText("#answer"), /alice\S+ takes .*bob\S+ not ranked/s);
    assert.doesNotMatch(await page.innerText("#answer"), /use bob|million/);
    assert.match(
      await page.locator("#series svg").first().textContent(),
      /alice_word.*bob_word|bob_word.*alice_word/,
    );
  });
});

test("lines can be told apart, and only one whose solver failed is marked", async () => {
  write(
    "stops.toml",
    `seconds = 0.0005\nrounds = 1\nmemory_limit_mib = 1
    solvers = ["adjacency-matrix", "sentinel-queue", "level-count"]
    series = [{ family = "barbell", count = [100, 1024, 4000], length = 8 },
              { name = "short", family = "barbell", count = [100, 200, 300], length = 8, solvers = ["labels"] }]`,
  );
  ladder("bench --suite stops.toml --out stops");
  await withPage("stops/report.html", DESKTOP, async (page) => {
    const chart = page.locator("#series svg").first();
    const labels = await labelsIn(chart);
    assert.deepEqual(labels.sort(), [
      "adjacency-matrix (out of memory)",
      "level-count",
      "sentinel-queue",
    ]);
    assert.ok((await labelsIn(page.locator("#quantity svg").first())).includes("labels"));
    assert.match(await chart.innerHTML(), /level-count: [^"]* at 1,024/);
    const [one, other] = await Promise.all(
      ["sentinel-queue", "level-count"].map((name) =>
        chart
          .locator(`.mark-symbol path[aria-label*="name: ${name}"]`)
          .first()
          .getAttribute("fill"),
      ),
    );
    const red = (colour) => parseInt(colour.slice(1, 3), 16);
    assert.ok(Math.abs(red(one) - red(other)) > 128);
  });
  await withPage("stops/report.html", PHONE, async (page) => {
    const legend = await page.locator("#series .role-legend").first().textContent();
    assert.match(legend, /adjacency-matrix \(out of memory\)/);
  });
});

test("the profile page opens with the line to blame, and its source stays text", async () => {
  const source = readFileSync(
    `${process.env.LADDER_TESTS}/solutions/reported/slow/in_on_a_list.py`,
  );
  write("slow.py", `${source}# ${HOSTILE}\n`);
  ladder("profile slow.py --budget 3 --html profile.html");
  await withPage("profile.html", PHONE, async (page) => {
    assert.match(await page.innerText("#answer"), /^Line 11 takes \d+% of the time/);
    assert.ok((await page.innerText("#listings")).includes(HOSTILE));
    const line = await page.locator("code", { hasText: "if step in left" }).boundingBox();
    assert.ok(line.x + line.width <= page.viewportSize().width, "the line to blame is cut off");
  });
});

test("the grades page shows each fault whole, and marks the curves of a wrong program", async () => {
  copySolution("prepared/buckets.js", "right.js");
  write("wrong.js", "function ladderLength(begin, end, words) { return 1; }");
  write("broken.py", "\ndef ladderLength(begin, end, <b>words:  # Too long for a phone.\n");
  write("crashes.py", "def ladderLength(begin, end, words):\n    return words[99]\n");
  const files = "right.js wrong.js broken.py crashes.py";
  const report = ladder(`grade ${files} --budget 4 --out marks --json`, 1);
  // How many curves fit in the budget depends on the machine.
  const curves = JSON.parse(report)
    .solvers.flatMap(({ growth, gentler_curves: gentler }) => [
      ...[growth.N, ...gentler].map((curve) => ({ ...curve, variable: "N" })),
      { ...growth.L, variable: "L" },
    ])
    .filter(({ samples }) => samples.length > 1);
  const charts = new Set(curves.map(({ variable, shape }) => variable + shape));
  await withPage("marks/grades.html", PHONE, async (page) => {
    assert.match(await page.innerText("#grades"), /wrong\.js\s+wrong.*right\.js\s+right\s+100/s);
    const cardOf = (name) => page.locator(`#details div:has(> h3:text-is("${name}"))`);
    const card = (name) => cardOf(name).innerText();
    await followsItsLink(
      page,
      page.locator("#grades a", { hasText: "broken.py" }),
      cardOf("broken.py"),
    );
    const [lines, rows] = await cardOf("broken.py")
      .locator("pre")
      .first()
      .evaluate((pre) => [
        pre.textContent.trimEnd().split("\n").length,
        Math.round(pre.clientHeight / parseFloat(getComputedStyle(pre).lineHeight)),
      ]);
    assert.equal(rows, lines, "a line wraps, and so its caret is astray");
    assert.match(await card("broken.py"), /line 2.*<b>words.*SyntaxError/s);
    assert.match(await card("crashes.py"), /line 2.*return words\[99\].*IndexError/s);
    assert.match(await card("wrong.js"), /begin +\w+.*answered +1.*expected.*a small dense list/s);
    assert.match(await page.textContent(".picker"), /wrong\.js \(wrong\)/);
    const marks = await marksOfCharts(page);
    assert.equal(marks.length, charts.size);
    assert.ok(marks.length > 0 && marks.every((count) => count > 0), `marks: ${marks}`);
    await clearsItsPicks(page, "#curves");
    await keepsItsFirstColumnsClear(page);
  });
});

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, ladder, sortBy, withPage, write } from "./harness.mjs";

ladder("explain cold warm --html search.html");

async function search(page, word) {
  await page.click("#search", { clickCount: 3 });
  await page.keyboard.type(word);
}

/** The middle of the meeting word's disc, which is the largest patch of its colour. */
const meetingPlace = (canvas) =>
  canvas.evaluate((picture) => {
    const { data, width } = picture
      .getContext("2d")
      .getImageData(0, 0, picture.width, picture.height);
    const isPink = (at) =>
      data[4 * at] === 0xd6 && data[4 * at + 1] === 0 && data[4 * at + 2] === 0x8f;
    for (let at = 0; at < data.length / 4; at += 1) {
      if ([0, -3, 3, -3 * width, 3 * width, width + 1].every((offset) => isPink(at + offset)))
        return { x: at % width, y: Math.floor(at / width) + 1 };
    }
    return null;
  });

for (const width of [DESKTOP, PHONE]) {
  test(`the page steps through each search at a width of ${width}`, () =>
    withPage("search.html", width, async (page) => {
      const picture = () =>
        page
          .locator("canvas")
          .first()
          .evaluate((canvas) => canvas.toDataURL());
      const finished = await picture();
      await page.fill("#step", "0");
      await page.click("#forward");
      assert.match(
        await page.innerText("#panels"),
        /After 1 step: 1 word expanded, 100 candidates/,
      );
      assert.notEqual(await picture(), finished);
      assert.match(
        await page.innerText("#contrast"),
        /bidirectional expands \d+ words where level-count.*because/,
      );
    }));
}

test("a meeting word off the first ladder is named, drawn on top, and read by the mouse", () =>
  withPage("search.html", DESKTOP, async (page) => {
    assert.doesNotMatch(await page.innerText("#verdict"), /word →/);
    assert.match(
      await page.innerText("#panels"),
      /meet at "word"\. cold → \w+ → word → \w+ → warm/,
    );
    const canvas = page.locator("canvas").last();
    await canvas.hover({ position: await meetingPlace(canvas) });
    assert.equal(await page.innerText("#readout"), "word, 2 steps from cold, 2 steps from warm");
  }));

test("a word is read by touch", () =>
  withPage("search.html", PHONE, async (page) => {
    const canvas = page.locator("canvas").last();
    await canvas.tap({ position: await meetingPlace(canvas) });
    assert.match(await page.innerText("#readout"), /^word,/);
  }));

test("a word is read by the keyboard, and can be searched for", () =>
  withPage("search.html", DESKTOP, async (page) => {
    await page.locator("canvas").first().focus();
    assert.match(await page.innerText("#readout"), /^cold, 4 steps from warm/);
    await page.keyboard.press("ArrowRight");
    assert.match(await page.innerText("#readout"), /, 1 step from cold, 3 steps from warm/);
    await search(page, "Worm");
    assert.match(await page.innerText("#readout"), /^worm,/);
    assert.equal(await page.locator(".ring:visible").count(), 2);
    await search(page, "zzzz");
    assert.match(await page.innerText("#readout"), /not among these words/);
  }));

test("Tab goes through the controls and on to the pictures, and keys work in each", () =>
  withPage("search.html", DESKTOP, async (page) => {
    const tab = async () => {
      await page.keyboard.press("Tab");
      return page.evaluate(() => document.activeElement.ariaLabel);
    };
    assert.deepEqual(
      [await tab(), await tab(), await tab()],
      ["Previous step", "Next step", "Step"],
    );
    await page.keyboard.press("Home");
    assert.match(await page.innerText("#position"), /^step 0 /);
    assert.equal(await tab(), "Find a word");
    await page.keyboard.type("wormy");
    await page.keyboard.press("Backspace");
    assert.match(await page.innerText("#readout"), /^worm,/);
    assert.equal(await tab(), "The words that level-count searched");
  }));

test("a search outlasts the mouse, and Enter brings it back", () =>
  withPage("search.html", DESKTOP, async (page) => {
    const canvas = page.locator("canvas").last();
    await search(page, "worm");
    await canvas.hover({ position: await meetingPlace(canvas) });
    assert.match(await page.innerText("#readout"), /^word,/);
    await page.keyboard.press("Enter");
    assert.match(await page.innerText("#readout"), /^worm,/);
    await canvas.hover({ position: { x: 5, y: 5 } });
    await page.hover("h1");
    assert.match(await page.innerText("#readout"), /^worm,/);
  }));

test("after Back, the slider and the picture are at the step that was left", () =>
  withPage("search.html", DESKTOP, async (page) => {
    await page.fill("#step", "1");
    await page.goto("about:blank");
    await page.goBack();
    await page.waitForSelector("body[data-drawn]");
    assert.equal(await page.inputValue("#step"), "1");
    assert.match(await page.innerText("#panels"), /After 1 step:/);
  }));

test("a long ladder opens whole, and leaves the controls on the first screen, large and still", async () => {
  const words = ladder("generate chain --count 1000 --length 8").trim().split("\n");
  write("chain.txt", words.join("\n"));
  ladder(`explain ${words[0]} ${words.at(-1)} --words chain.txt --html chain.html`);
  await withPage("chain.html", PHONE, async (page) => {
    const boxes = () =>
      Promise.all(["#back", "#forward", "#step"].map((id) => page.locator(id).boundingBox()));
    const before = await boxes();
    assert.ok(before.every(({ y, width, height }) => y < 200 && width >= 44 && height >= 44));
    await page.fill("#step", "3");
    assert.deepEqual(await boxes(), before);
    await page.click("#verdict summary");
    assert.equal((await page.innerText("#verdict")).split("→").length, 1000);
    assert.ok(
      await page.locator("#verdict").evaluate((box) => box.scrollHeight <= box.clientHeight),
    );
  });
});

test("a page with no ladder says nothing of one", async () => {
  write("apart.txt", "hot dot dog sea tea".replaceAll(" ", "\n"));
  ladder("explain hot sea --words apart.txt --html apart.html", 1);
  await withPage("apart.html", DESKTOP, async (page) => {
    const text = await page.innerText("body");
    assert.match(text, /separate components.*right of the dashed line/s);
    assert.doesNotMatch(text, /ladder runs|stopped/);
  });
});

test("a step of a large search on a dense screen draws no edge again", async () => {
  const words = ladder("generate cube --count 4096 --length 4 --alphabet 8").trim().split("\n");
  write("cube.txt", words.join("\n"));
  ladder("explain aaaa hhhh --words cube.txt --html cube.html");
  const stepBack = async (page) => {
    assert.ok((await page.evaluate(() => globalThis.ladderData.edges.length)) > 30000);
    await page.evaluate(() => {
      globalThis.lines = 0;
      CanvasRenderingContext2D.prototype.lineTo = () => (globalThis.lines += 1);
    });
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    assert.match(await page.innerText("#position"), /^step 3 of 4/);
    assert.ok((await page.evaluate(() => globalThis.lines)) < 10);
  };
  await withPage("cube.html", DESKTOP, stepBack, 2);
});

test("counts sort as numbers", async () => {
  ladder(
    "explain stone money --solver level-count --solver a-star --solver bidirectional --html three.html",
  );
  await withPage("three.html", DESKTOP, async (page) => {
    const texts = await sortBy(page.locator("#table"), "words expanded");
    const counts = texts.map((text) => Number(text.replaceAll(",", "")));
    assert.ok(new Set(texts.map((text) => text.length)).size > 1, `${texts} sort alike as text`);
    assert.deepEqual(
      counts,
      counts.toSorted((one, other) => one - other),
    );
  });
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { PHONE, commit, keepsItsFirstColumnsClear, ladder, withPage, write } from "./harness.mjs";

test("the history page names the commits to blame, and draws the trend", async () => {
  const right = readFileSync(
    join(process.env.LADDER_TESTS, "solutions/reported/measured/plain.py"),
    "utf8",
  );
  commit("a.py", right, "Start");
  commit("a.py", right.replace("xyz", "xy"), "Drop <b>z");
  commit("a.py", `HELD = bytearray(10**6)\n${right}`, "Hold more, for no good reason at all");
  write("one.jsonl", '{"begin": "hit", "end": "hiz", "words": ["hiz"]}');
  ladder("history a.py --length 3 --cases one.jsonl --budget 0.001 --out trend", 1);
  await withPage("trend/history.html", PHONE, async (page) => {
    assert.match(
      await page.innerText("#findings"),
      /Drop <b>z" is the first.*Hold more[^"]*" is larger/s,
    );
    assert.match(await page.innerText("#details"), /begin +hit.*peak memory.*larger/s);
    assert.equal(await page.innerText("h1"), "Ladder: the history of a.py");
    assert.match(await page.innerText("#commits"), /measured afresh/);
    await keepsItsFirstColumnsClear(page);
    const memory = page.locator("figure", { hasText: "Peak memory" });
    assert.equal(await memory.locator(".mark-symbol.role-mark path").count(), 2);
    assert.equal(await memory.locator(".mark-rule.role-mark line").count(), 1);
  });
});

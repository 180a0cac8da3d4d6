// Runs V8's profiler from before a script starts, and at the end writes its stacks to a file in
// LADDER_SAMPLES.
"use strict";

const { writeFileSync } = require("node:fs");
const { Session } = require("node:inspector");
const { findSourceMap } = require("node:module");
const { fileURLToPath } = require("node:url");

const pathOf = (url) => (url.startsWith("file:") ? fileURLToPath(url) : url);

/** A line of a bundle is given as the line of the source that it came from. */
function place(url, line) {
  const entry = findSourceMap(url)?.findEntry(line - 1, Number.MAX_SAFE_INTEGER);
  return entry?.originalSource
    ? `${pathOf(entry.originalSource)}:${entry.originalLine + 1}`
    : `${pathOf(url)}:${line}`;
}

/** V8 gives the line in the innermost script. Of its callers, it gives only where each starts. */
function stacksOf({ nodes }) {
  const callers = new Map(nodes.flatMap((node) => (node.children ?? []).map((id) => [id, node])));
  return nodes.flatMap((node) => {
    const frames = [];
    for (let at = node; at && frames.length < 64; at = callers.get(at.id)) {
      if (at.callFrame.url) frames.push(at.callFrame);
    }
    if (frames.length === 0) return [];
    const outer = frames.slice(1).map(({ url, lineNumber }) => place(url, lineNumber + 1));
    return (node.positionTicks ?? []).map(
      ({ line, ticks }) => `${[ticks, place(frames[0].url, line), ...outer].join("\t")}\n`,
    );
  });
}

const session = new Session();
session.connect();
session.post("Profiler.enable");
session.post("Profiler.start");
process.on("exit", () =>
  session.post("Profiler.stop", (_, { profile }) =>
    writeFileSync(`${process.env.LADDER_SAMPLES}/${process.pid}`, stacksOf(profile).join("")),
  ),
);

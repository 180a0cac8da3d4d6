// Answers the requests in sessions/adapter.hpp for a JavaScript solution, on descriptors 3 and 4.
//
//   node node_adapter.cjs SCRIPT SOLUTION ENTRY
//
// SCRIPT is the solution as javascript.cpp has prepared it.
"use strict";

const { readFileSync, readSync, writeSync } = require("node:fs");
const { createRequire } = require("node:module");
const { dirname } = require("node:path");
const v8 = require("node:v8");
const vm = require("node:vm");

const [script, solution, entry] = process.argv.slice(2);
const { exit, hrtime, memoryUsage } = process;

const MISFIT = "ladder-misfit"; // See language.hpp.
const isPrepared = "LADDER_PREPARED" in process.env;
const taskArguments = (process.env.LADDER_ARGUMENTS ?? "").split(" ");

Object.assign(globalThis, require("judge-queues")); // The judge has these in scope.

/** Returns what the solution exports, and the error that stopped it, if any. */
function runScript() {
  const own = { exports: {} };
  process.exit = () => {
    throw new Error("the solution called process.exit");
  };
  try {
    if (script.endsWith(".cjs")) return [require(script)];
    const names = ["exports", "require", "module", "__filename", "__dirname"];
    const run = vm.compileFunction(readFileSync(script, "utf8"), names, { filename: solution });
    run(own.exports, createRequire(solution), own, solution, dirname(solution));
    return [own.exports];
  } catch (error) {
    return [own.exports, error];
  }
}

/** With the entry point there, it was the file's own driver that failed, for lack of input. */
function findEntry([exported, error]) {
  let free, Owner, setup;
  try {
    [free, Owner, setup] = globalThis.ladderScope();
  } catch {
    throw error; // It stopped before they were defined.
  }
  setup?.();
  if (Owner?.prototype?.[entry]) return (...given) => new Owner()[entry](...given);
  if (Owner?.[entry]) return (...given) => Owner[entry](...given);
  const found = [free, exported?.[entry], exported].find((one) => typeof one === "function");
  if (found || (!entry && !error)) return found;
  if (Owner) return (...given) => new Owner()[entry](...given);
  throw error ?? new Error(MISFIT);
}

function* requests() {
  const piece = Buffer.alloc(1 << 16);
  // The next request is only sent once this one is answered.
  for (let pieces = [], size; (size = readSync(3, piece)) > 0; ) {
    pieces.push(Buffer.from(piece.subarray(0, size)));
    if (piece[size - 1] !== 10) continue;
    const fields = Buffer.concat(pieces).toString().slice(0, -1).split(" ");
    pieces = [];
    yield fields;
  }
}

function reply(line) {
  const bytes = Buffer.from(`${line}\n`);
  for (let done = 0; done < bytes.length; ) done += writeSync(4, bytes, done);
}

/** As JSON with no spaces, where it is a number or is made of words. */
function written(answer) {
  if (typeof answer === "string") return JSON.stringify(answer).replaceAll(" ", "\\u0020");
  if (answer?.[Symbol.iterator]) return `[${Array.from(answer, written).join(",")}]`;
  return String(answer).replace(/\s/g, "") || "null";
}

function timed(work) {
  const start = hrtime.bigint();
  const result = work();
  return [result, hrtime.bigint() - start];
}

const isMetered = process.env.LADDER_PURPOSE === "meter";
let loadedBytes = 0; // What the solution's own top level left allocated.

function liveBytes() {
  if (!isMetered) return 0;
  globalThis.gc();
  globalThis.gc(); // The memory of a dead typed array is only given back by the next one.
  const { heapUsed, external } = memoryUsage();
  return heapUsed + external;
}

/** The most that a full collection leaves during the call, or if there is none, all that it made. */
function peakDuring(call) {
  const profiler = v8.GCProfiler && new v8.GCProfiler();
  liveBytes();
  profiler?.start();
  call();
  const { heapUsed, external } = memoryUsage();
  const left = profiler?.stop().statistics.map((one) => one.afterGC.heapStatistics) ?? [];
  return left.reduce(
    (most, heap) => Math.max(most, heap.usedHeapSize + heap.externalMemory),
    (left.at(-1)?.usedHeapSize ?? heapUsed) + external,
  );
}

function memoryDuring(calls) {
  v8.setFlagsFromString("--gc-global");
  peakDuring(() => {}); // The meter's own code takes memory the first time.
  const before = liveBytes() - loadedBytes;
  const peak = Math.max(...calls.map(peakDuring));
  return `bytes=${liveBytes() - before} peak_bytes=${peak - before}`;
}

const asArray = (words) => [...words];
const asSet = (words) => new Set(words);
const asFileName = (words) => words[0]; // It is sent in place of the words.
let container = asFileName;
if (taskArguments.includes("words")) container = asArray;
if (taskArguments.includes("set")) container = asSet;

let words = [];
let prepared;

const paired = (ends) => ends.flatMap((begin, at) => (at % 2 ? [] : [[begin, ends[at + 1]]]));

/** Every solver starts from a list, so a Set is made only when the result is called, on the clock. */
function callArguments(names, [begin, end] = []) {
  const arranged = (held) => names.map((name) => ({ begin, end })[name] ?? held);
  if (container === asSet) return () => arranged(asSet(words));
  const given = arranged(container(words));
  return () => given;
}

/** Code that calls the methods of a Set on its words cannot run on an array. */
function withEitherContainer(replies, request, fields) {
  try {
    return replies[request](fields);
  } catch (error) {
    const needsSet = /\.(has|add|delete) is not a function/.test(error);
    if (process.env.LADDER_FIXES_CONTAINER || container !== asArray || !needsSet) throw error;
    container = asSet;
    // What was prepared has the array in it, and so is made again.
    const again = request === "answer" && prepared ? "prepare" : request;
    prepared = undefined;
    try {
      return replies[again](fields);
    } catch {
      throw error;
    }
  }
}

function functionReplies(solve) {
  return {
    answer(ends) {
      let elapsed = 0n;
      const answers = paired(ends).map((pair) => {
        const given = callArguments(taskArguments, pair);
        const [answer, time] = timed(() => solve(...given()));
        elapsed += time;
        return written(answer);
      });
      return `${answers.join(" ")} query_ns=${elapsed}`;
    },
    meter(ends) {
      const calls = paired(ends).map((pair) => callArguments(taskArguments, pair));
      return memoryDuring(calls.map((given) => () => solve(...given())));
    },
  };
}

function preparedReplies(Solver) {
  function build(given) {
    prepared = new Solver(...given());
  }
  function ask(pairs) {
    const [answers, time] = timed(() => pairs.map(([begin, end]) => prepared.length(begin, end)));
    return [answers.map(written).join(" "), time];
  }
  return {
    prepare(ends) {
      const pairs = paired(ends);
      const given = callArguments(["words"]);
      const [, prepareTime] = timed(() => build(given));
      const [answers, queryTime] = ask(pairs);
      return `${answers} prepare_ns=${prepareTime} query_ns=${queryTime}`;
    },
    drop() {
      prepared = undefined;
      return "ok";
    },
    answer(ends) {
      const [answers, time] = ask(paired(ends));
      return `${answers} query_ns=${time}`;
    },
    meter(ends) {
      const given = callArguments(["words"]);
      const queries = paired(ends).map((pair) => () => prepared.length(...pair));
      return memoryDuring([() => build(given), ...queries]);
    },
  };
}

/** Its `counters()` is a method of what answers, or else a function of its file. */
function counters() {
  const [, Owner, , free] = globalThis.ladderScope();
  const owner = [prepared ?? (Owner && new Owner()), Owner].find((one) => one?.counters);
  const totals = owner ? owner.counters() : free();
  const named = totals[Symbol.iterator] ? [...totals] : Object.entries(totals);
  return written(named.map(([name, total]) => [String(name), String(BigInt(total))]));
}

const usualReplies = {
  words(fields) {
    words = fields;
    return "ok";
  },
  holder: () => (container === asSet ? "set" : "list"),
  counters,
};

function serve() {
  liveBytes();
  const before = liveBytes();
  const found = findEntry(runScript());
  loadedBytes = liveBytes() - before;
  const replies = { ...usualReplies, ...(isPrepared ? preparedReplies : functionReplies)(found) };
  reply("ladder-adapter 1");
  for (const [request, ...fields] of requests())
    reply(withEitherContainer(replies, request, fields));
}

try {
  serve();
  exit(0);
} catch (error) {
  const lines = String(error?.stack ?? error).split("\n");
  const own = lines.filter((line) => !/node_adapter|ladderScope|\(?node:/.test(line));
  writeSync(2, `${own.slice(0, 14).join("\n")}\n`);
  exit(1);
}

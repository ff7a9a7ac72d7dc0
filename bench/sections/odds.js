import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { bundle, root } from "../../scripts/bundle.js";
import { interleave, median } from "../harness/measure.js";
import { run } from "../harness/process.js";
import { memoryRow, timeRow, timesAsFast, under } from "../harness/report.js";

export const title = "Questions of odds";
export const peer = "icepool";
export const method =
  "The first question of each sheet in examples/odds: CPU time of the first call in a fresh process, on all its " +
  "threads; a median. Start-up and compiling the question are left out for both. Python compiles icepool as it starts, " +
  "but Node compiles each of our functions at its first call, and that counts, except where a row says “compiled " +
  "first”. Their answers must agree.";

/** The peer's side of the questions, and icepool itself, are outside the project. */
const PEER = join(process.env.SHARED ?? join(root, "../shared"), "odds/peer.py");
const PYTHON = process.env.PYTHON ?? "python3";
/** A question that takes the peer this many ms or more is a hard one. */
const HARD = 25;

async function askPeer(id) {
  const { stdout } = await promisify(execFile)(PYTHON, ["-B", PEER, id]);
  const [, value, time] = stdout.split(" ").map(Number);
  return { value, time };
}

const geometricMean = (numbers) =>
  Math.exp(numbers.reduce((sum, each) => sum + Math.log(each), 0) / numbers.length);

function withMeans(questions, ...goals) {
  const rows = questions.map(({ row }) => row);
  const [ours, theirs] = ["ours", "peer"].map((side) => geometricMean(rows.map((row) => row[side])));
  const compiled = geometricMean(questions.map((each) => each.compiled));
  return [
    ...rows,
    timeRow("Geometric mean of those", ours, theirs, ...goals),
    timeRow("The same, compiled first", compiled, theirs, ...goals),
  ];
}

export async function measure({ rounds, write }) {
  const worker = write({ "question.cjs": "" });
  await bundle("bench/workers/question.js", worker);
  const ids = Object.keys(JSON.parse(readFileSync(join(root, "examples/odds/answers.json"), "utf8")));
  const [hard, easy, peaks] = [[], [], []];
  for (const id of ids) {
    const sheet = join(root, `examples/odds/${id}.spell`);
    const askUs = (how) => async () =>
      JSON.parse((await run([worker, sheet, how], { keepOutput: true })).output);
    const [ours, compiled, theirs] = await interleave(rounds(7), [
      askUs("cold"),
      askUs("compiled"),
      () => askPeer(id),
    ]);
    const [a, b] = [ours, theirs].map((runs) => median(runs, "value"));
    const time =
      Math.abs(a - b) > 1e-11 * a ? new Error(`our answer is ${a}, and the peer's is ${b}`) : median(ours);
    const [group, goal] = median(theirs) >= HARD ? [hard, timesAsFast(1)] : [easy, under(3)];
    group.push({ row: timeRow(id, time, median(theirs), goal), compiled: median(compiled) });
    peaks.push(median(ours, "memory"));
  }
  return [
    ...withMeans(hard, timesAsFast(10)),
    ...withMeans(easy),
    memoryRow("Peak memory of any", Math.max(...peaks), undefined, under(300)),
  ];
}

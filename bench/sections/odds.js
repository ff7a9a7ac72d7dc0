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
  "threads; a median. Start-up and compiling the question are left out for both, but Node compiles each of our " +
  "functions at its first call, and that counts. Their answers must agree.";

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

export async function measure({ rounds, write }) {
  const worker = write({ "question.cjs": "" });
  await bundle("bench/workers/question.js", worker);
  const ids = Object.keys(JSON.parse(readFileSync(join(root, "examples/odds/answers.json"), "utf8")));
  const [hard, easy, peaks] = [[], [], []];
  for (const id of ids) {
    const askUs = async () =>
      JSON.parse((await run([worker, join(root, `examples/odds/${id}.spell`)], { keepOutput: true })).output);
    const [ours, theirs] = await interleave(rounds(7), [askUs, () => askPeer(id)]);
    const [a, b] = [ours, theirs].map((runs) => median(runs, "value"));
    const time =
      Math.abs(a - b) > 1e-11 * a ? new Error(`our answer is ${a}, and the peer's is ${b}`) : median(ours);
    if (median(theirs) >= HARD) hard.push(timeRow(id, time, median(theirs), timesAsFast(1)));
    else easy.push(timeRow(id, time, median(theirs), under(3)));
    peaks.push(median(ours, "memory"));
  }
  const means = ["ours", "peer"].map((side) => geometricMean(hard.map((row) => row[side])));
  return [
    ...hard,
    timeRow("Geometric mean of those", ...means, timesAsFast(10)),
    ...easy,
    memoryRow("Peak memory of any", Math.max(...peaks), undefined, under(300)),
  ];
}

import { bundle } from "../../scripts/bundle.js";
import { interleave, median } from "../harness/measure.js";
import { peers } from "../harness/peers.js";
import { run } from "../harness/process.js";
import { timeRow, timesAsFast } from "../harness/report.js";

export const title = "Exact dice";
export const peer = "@yipe/dice";
export const method =
  "The whole distribution, as the first call in a fresh process; a median. " +
  "Ours is in exact fractions and the peer's in floats. Their means must agree.";

const SHARED_CASES = ["100d6", "50d100", "50d10kh10", "100d20kh5"];
const DEPTH = "9";

const task = (args) => async () => JSON.parse((await run(args, { keepOutput: true })).output);

function disagreement(ours, theirs) {
  const [a, b] = [ours, theirs].map((runs) => median(runs, "mean"));
  return Math.abs(a - b) > 1e-6 * a ? new Error(`our mean is ${a}, and the peer's is ${b}`) : undefined;
}

export async function measure({ rounds, write }) {
  const { yipe } = await peers();
  const worker = write({ "dice.cjs": "" });
  await bundle("bench/workers/dice.js", worker);
  const rows = [];
  for (const dice of SHARED_CASES) {
    const [ours, theirs] = await interleave(rounds(7), [task([worker, dice, DEPTH]), task([yipe, dice])]);
    rows.push(timeRow(dice, disagreement(ours, theirs) ?? median(ours), median(theirs), timesAsFast(10)));
  }
  const [exploding] = await interleave(rounds(7), [task([worker, "10d10!", DEPTH])]);
  return [...rows, timeRow(`10d10!, ${DEPTH} explosions deep`, median(exploding))];
}

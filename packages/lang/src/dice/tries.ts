// How many rolls it takes for their total to reach a goal, as in study that gathers successes day by day. A loop
// says the same, but a goal in the thousands would give it as many states to solve for every entry of a book.
import { EvalError } from "../diagnostics/diagnostic.ts";
import { type Budget, spend } from "../diagnostics/limits.ts";
import { ratio, toFloat } from "../values/rational.ts";
import { workCache } from "./cache.ts";
import type { Die } from "./die.ts";
import { type Distribution, type Effort, sumOfWeights, Tally, weightCost } from "./distribution.ts";
import { between, highOf, type Outcome, outcomeKey, unfollowed } from "./outcome.ts";
import { distributionOf, type Term } from "./term.ts";

/** What one roll can add, and the weight of each amount. */
interface Gains {
  readonly amounts: readonly { readonly gain: number; readonly weight: bigint }[];
  readonly total: bigint;
}

/** Averages are kept in whole parts of this, which leaves far more than twelve digits certain. */
const SCALE = 1n << 80n;
/** Rises in the average that are this close count as the same. */
const AGREED = SCALE / 10n ** 16n;

function gainsOf(term: Term, budget: Budget): Gains {
  const { outcomes, weights, total } = distributionOf(term, { budget, depth: 1 });
  const amounts = outcomes.map((gain, at) => {
    if (typeof gain === "number" && Number.isInteger(gain) && gain >= 0)
      return { gain, weight: weights[at] ?? 0n };
    throw new EvalError(
      "arithmetic",
      "Each roll must add a whole number from 0 to some limit. Hold it there with clamp(…).",
    );
  });
  if (amounts.every(({ gain }) => gain === 0))
    throw new EvalError(
      "arithmetic",
      "This roll never adds anything, so the goal is never reached. Give it a chance to.",
    );
  return { amounts, total };
}

/** The averages for the goals from 0 up, as far as they have been needed. */
interface Averages {
  readonly gains: Gains;
  readonly means: bigint[];
  /** How many divisions up to each goal were not whole. Each loses under one part of `SCALE`. */
  readonly losses: number[];
  /** Once the last few rises in them agree: the least and the greatest of those. */
  growth: readonly [bigint, bigint] | undefined;
}

/** A book asks about many goals for the same dice. Those for a vast goal would take too much room. */
const averagesByDice = workCache<Averages>(100, () => true);
const MOST_SHARED = 10_000;

function averagesFor(goal: number, each: Term, budget: Budget): Averages {
  const fresh = (): Averages => ({
    gains: gainsOf(each, budget),
    means: [0n],
    losses: [0],
    growth: undefined,
  });
  return goal > MOST_SHARED ? fresh() : averagesByDice(each.key, budget, fresh);
}

/** How much longer each of the last few goals took than the one before, at least and at most. */
function growthOf(means: readonly bigint[], count: number): [bigint, bigint] {
  const last = means.slice(-count - 1);
  const rises = last.slice(1).map((mean, at) => mean - (last[at] ?? 0n));
  return [rises.reduce((a, b) => (a < b ? a : b)), rises.reduce((a, b) => (a > b ? a : b))];
}

/**
 * The average for each goal follows from those for lesser goals. Each rise in it is an average of the last few
 * rises, so once those agree, they give the rest.
 */
function meanTries(goal: number, averages: Averages, budget: Budget): Outcome {
  const { means, losses, gains } = averages;
  const forward = gains.amounts.filter(({ gain }) => gain > 0);
  const moving = sumOfWeights(forward.map(({ weight }) => weight));
  const greatestGain = forward.at(-1)?.gain ?? 1;
  const cost = 1 + forward.length * weightCost(gains.total);
  spend(budget, cost * Math.min(goal, means.length - 1));
  for (let next = means.length; next <= goal && !averages.growth; next++) {
    spend(budget, cost);
    let sum = gains.total * SCALE;
    for (const { gain, weight } of forward) if (gain < next) sum += weight * (means[next - gain] ?? 0n);
    means.push(sum / moving);
    losses.push((losses.at(-1) ?? 0) + Number(sum % moving !== 0n));
    const growth = next % (4 * greatestGain) === 0 ? growthOf(means, greatestGain) : undefined;
    if (growth && growth[1] - growth[0] < AGREED) averages.growth = growth;
  }
  const reached = Math.min(goal, means.length - 1);
  const [mean, lost, rest] = [means[reached] ?? 0n, BigInt(losses[reached] ?? 0), BigInt(goal - reached)];
  const [least, most] = averages.growth ?? [0n, 0n];
  return between(
    ratio(mean + rest * (least - lost), SCALE),
    ratio(mean + lost + rest * (most + lost), SCALE),
  );
}

function triesResults(goal: number, averages: Averages, { budget, depth }: Effort): Distribution {
  const { gains } = averages;
  const finishes: bigint[] = [];
  let short = [1n];
  let [left, total] = [1n, 1n];
  while (left << BigInt(4 * depth) > total) {
    spend(budget, short.length * gains.amounts.length * weightCost(total));
    const next = Array<bigint>(Math.min(goal, short.length + (gains.amounts.at(-1)?.gain ?? 0))).fill(0n);
    for (const [reached, ways] of short.entries()) {
      for (const { gain, weight } of gains.amounts)
        if (reached + gain < goal) next[reached + gain] = (next[reached + gain] ?? 0n) + ways * weight;
    }
    const stillShort = sumOfWeights(next);
    finishes.push(left * gains.total - stillShort);
    [short, left, total] = [next, stillShort, total * gains.total];
  }

  const tally = new Tally();
  let scale = total;
  for (const [at, ways] of finishes.entries()) tally.add(at + 1, at + 1, ways * (scale /= gains.total));
  // What is left of the task takes no longer than the whole of it.
  const [made, most] = [finishes.length, Math.ceil(toFloat(highOf(meanTries(goal, averages, budget))))];
  const rest = unfollowed(made + 1, Infinity, between(made + 1, made + most), made + 2 * most);
  tally.add(outcomeKey(rest), rest, left);
  return tally.over(total);
}

/** `goal` is a whole number above 0. */
export function triesDie(goal: number, each: Term): Die {
  return {
    text: ` of tries(${goal}, ${each.text})`,
    key: `#tries(${goal}, ${each.key})`,
    faces: (effort) => triesResults(goal, averagesFor(goal, each, effort.budget), effort),
    measures: (budget) => {
      const averages = averagesFor(goal, each, budget);
      const triesIfAlways = (at: number): number =>
        Math.ceil(goal / (averages.gains.amounts.at(at)?.gain ?? 0));
      return { min: triesIfAlways(-1), max: triesIfAlways(0), mean: meanTries(goal, averages, budget) };
    },
  };
}

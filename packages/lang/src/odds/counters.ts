// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// Values of a loop that are only added to, such as its turns. They may have no end, so they are followed up to a
// horizon, as open-ended dice are. Their mean is exact all the same, from a meter on the chain without them.
import { EvalError } from "../diagnostics/diagnostic.ts";
import { type Budget, spend } from "../diagnostics/limits.ts";
import type { Absorbed, Moves } from "../dice/chain.ts";
import { commonTotal, type Effort, meanOf } from "../dice/distribution.ts";
import * as outcomes from "../dice/outcome.ts";
import { averageIn, between, highOf, isUnfollowed, lowOf, operate, type Outcome } from "../dice/outcome.ts";
import type { Result } from "../model/random.ts";
import type { Value } from "../model/value.ts";
import * as exact from "../values/rational.ts";
import type { Rational } from "../values/rational.ts";
import { TupleIndex } from "../values/tuples.ts";
import type { Results } from "./cell.ts";
import { resultKey } from "./keys.ts";
import type { Explored, Stage } from "./states.ts";

type Solve = (chain: readonly Moves[]) => Absorbed;

/** A counter is followed while it is above `low` and below `high`. Once past either, it is known only to be `beyond`. */
interface Counter {
  readonly low: Rational;
  readonly high: Rational;
  readonly beyond: readonly [Rational, Rational];
  readonly mean: Outcome;
}

function asNumber(value: Value): Outcome {
  if (outcomes.isOutcome(value)) return value;
  throw new EvalError(
    "arithmetic",
    "For some rolls, what the loop adds is absent. Give every “if” an “else”, and every optional value an “or else”.",
  );
}

/** `changes` has what each move of each state adds to the counter. */
function counterOf(
  { chain, ends }: Explored,
  start: Outcome,
  changes: readonly (readonly Outcome[])[],
  solve: Solve,
  depth: number,
): Counter {
  const all = [...new Set(changes.flat())];
  const metered = (end: typeof lowOf): [Rational, boolean] => {
    const scale = all.reduce(
      (common, change) => commonTotal(common, exact.parts(end(averageIn(change)))[1]),
      1n,
    );
    const scaled = (change: Outcome): bigint => {
      const [top, bottom] = exact.parts(end(averageIn(change)));
      return top * (scale / bottom);
    };
    const withMeter = chain.map(({ targets, weights, total }, state) => ({
      targets: [...targets, -1 - ends.length],
      weights: [
        ...weights,
        weights.reduce((sum, weight, move) => sum + weight * scaled(changes[state]![move]!), 0n),
      ],
      total,
    }));
    const solved = solve(withMeter);
    return [exact.ratio(solved.ends[ends.length] ?? 0n, solved.total * scale), solved.hasCycle];
  };
  if (all.some((change) => outcomes.sizeIn(averageIn(change)) === Infinity)) throw outcomes.ENDLESS;
  const [least, hasCycle] = metered(lowOf);
  const most = all.map(averageIn).some(outcomes.isInterval) ? metered(highOf)[0] : least;
  const mean = operate("+", averageIn(start), between(least, most));
  const open = [start, ...all].filter(isUnfollowed);
  if (!hasCycle && open.length === 0) return { low: -Infinity, high: Infinity, beyond: [0, 0], mean };

  const largest = Math.max(6, ...all.filter((change) => !isUnfollowed(change)).map(outcomes.sizeIn));
  const reach = Math.ceil(
    Math.min(
      (largest * depth * depth) / 18,
      ...open.map((each) => Math.abs(exact.toFloat(outcomes.nearest(each)))),
    ),
  );
  const low = exact.subtract(highOf(start), reach);
  const high = exact.add(lowOf(start), reach);
  if (all.every((change) => exact.sign(lowOf(change)) >= 0))
    return { low: -Infinity, high, beyond: [high, Infinity], mean };
  if (all.every((change) => exact.sign(highOf(change)) <= 0))
    return { low, high: Infinity, beyond: [-Infinity, low], mean };
  return { low, high, beyond: [-Infinity, Infinity], mean };
}

/** The interval for one end at which a counter is past its horizon. `moment` is the mean times the chance of all such ends. */
function beyondAt(
  { beyond: [low, high] }: Counter,
  moment: Outcome,
  chance: Rational,
  chanceOfAll: Rational,
  isComplete: boolean,
): Outcome {
  const edge = exact.isInfinite(low) ? high : low;
  let mean = operate("/", moment, chance);
  if (!isComplete || exact.compare(chance, chanceOfAll) !== 0) {
    const most = exact.isInfinite(edge)
      ? edge
      : operate("+", edge, operate("/", operate("-", moment, exact.multiply(edge, chanceOfAll)), chance));
    mean =
      exact.isInfinite(edge) || !isComplete
        ? outcomes.ANY_NUMBER
        : edge === low
          ? between(edge, highOf(most))
          : between(lowOf(most), edge);
  }
  return outcomes.unfollowed(low, high, mean, Infinity);
}

/** A state or an end with the counters so far. One that is past its horizon is missing. */
interface Counted {
  readonly state: number;
  readonly counts: readonly (Outcome | undefined)[];
}

function followed(count: Outcome | undefined, change: Outcome, { low, high }: Counter): Outcome | undefined {
  if (count === undefined) return count;
  const sum = operate("+", count, change);
  if (typeof sum === "number" && typeof low === "number" && typeof high === "number")
    return sum > low && sum < high ? sum : undefined;
  return isUnfollowed(sum) || exact.compare(lowOf(sum), low) <= 0 || exact.compare(highOf(sum), high) >= 0
    ? undefined
    : sum;
}

/** The chain with the counters as part of its states. `changes` is by counter, state and move. */
function countedChain(
  explored: Explored,
  first: readonly Outcome[],
  changes: readonly (readonly (readonly Outcome[])[])[],
  counters: readonly Counter[],
  budget: Budget,
): { readonly chain: Moves[]; readonly ends: readonly Counted[] } {
  const states: Counted[] = [];
  const ends: Counted[] = [];
  const stateIndex = new TupleIndex();
  const endIndex = new TupleIndex();
  const next = first.map((start, at) => followed(start, 0, counters[at]!));
  const keys: unknown[] = [];
  const placeOf = (state: number): number => {
    keys[0] = state;
    for (let at = 0; at < next.length; at++) {
      const count = next[at];
      if (typeof count === "object") spend(budget, exact.costOf(lowOf(count)));
      keys[at + 1] = resultKey(count, budget);
    }
    const at = (state < 0 ? endIndex : stateIndex).indexOf(keys);
    (state < 0 ? ends : states)[at] ??= { state, counts: next.slice() };
    return state < 0 ? -1 - at : at;
  };
  placeOf(0);
  const chain: Moves[] = [];
  while (chain.length < states.length) {
    const { state, counts } = states[chain.length]!;
    const { targets, weights, total } = explored.chain[state]!;
    spend(budget, 16 + targets.length * (1 + counts.length));
    const places: number[] = [];
    for (let move = 0; move < targets.length; move++) {
      for (let at = 0; at < counts.length; at++)
        next[at] = followed(counts[at], changes[at]![state]![move]!, counters[at]!);
      places.push(placeOf(targets[move]!));
    }
    chain.push({ targets: places, weights, total });
  }
  return { chain, ends };
}

/** Each result is what its end keeps, and then the counters. */
export function withCounters(
  explored: Explored,
  first: readonly Value[],
  stages: readonly Stage[],
  solve: Solve,
  { budget, depth }: Effort,
): Results {
  const changes = first.map((_, counter) =>
    explored.states.map(({ stage, results }) => {
      const at = stages[stage]!.counted[counter]!;
      return (
        results?.outcomes.map((result) =>
          Array.isArray(result) && at >= 0 ? asNumber(result[at] as Value) : 0,
        ) ?? [0]
      );
    }),
  );
  const counters = first.map((start, at) => counterOf(explored, asNumber(start), changes[at]!, solve, depth));
  const { chain, ends } = countedChain(explored, first.map(asNumber), changes, counters, budget);
  const { ends: weights, total } = solve(chain);
  const isComplete = explored.ends.every(Array.isArray);
  const columns = counters.map((counter, at) => {
    const counts = ends.map((end) => end.counts[at]);
    if (!counts.includes(undefined)) return counts;
    const moment = operate(
      "-",
      counter.mean,
      meanOf({ outcomes: counts.map((count) => count ?? 0), weights, total }),
    );
    const chanceOfAll = exact.ratio(
      weights.reduce((sum, weight, end) => (counts[end] === undefined ? sum + weight : sum), 0n),
      total,
    );
    return counts.map(
      (count, end) =>
        count ?? beyondAt(counter, moment, exact.ratio(weights[end]!, total), chanceOfAll, isComplete),
    );
  });
  const results = ends.map(({ state }, end): Result => {
    const kept = explored.ends[-1 - state];
    return Array.isArray(kept) ? [...(kept as Value[]), ...columns.map((column) => column[end])] : kept;
  });
  return { outcomes: results, weights, total };
}

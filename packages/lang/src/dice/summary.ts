// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// What is said of dice in a few numbers: their ends, their mean and their spread.
import { EvalError, ifAffordable } from "../diagnostics/diagnostic.ts";
import { type Budget, LIMITS } from "../diagnostics/limits.ts";
import * as exact from "../values/rational.ts";
import type { Rational } from "../values/rational.ts";
import { workCache } from "./cache.ts";
import { type Die, type Measures, measuresOfResults } from "./die.ts";
import {
  cutAt,
  type Distribution,
  type Effort,
  horizonOf,
  isHalfSettled,
  meanOf,
  within,
} from "./distribution.ts";
import { meanOfRanks } from "./keep.ts";
import * as outcomes from "./outcome.ts";
import { between, highOf, isUnfollowed, lowOf, operate, type Outcome, UNSETTLED } from "./outcome.ts";
import { keepsAll, type Pool } from "./pool.ts";
import { reachOf, sumOfSeries, weightsAtLeast } from "./tail.ts";
import { distributionOf, factorText, poolIn, type Term, type TermDie } from "./term.ts";

export const FIRST_DEPTH = 6;
/** This far, dice are followed for the sake of an exact figure where an approximate one would do. */
export const MIDDLE_DEPTH = 48;
export const LAST_DEPTH = 384;

/** Follows open-ended dice ever further, until `attempt` settles. */
export function deepen<T>(budget: Budget, attempt: (effort: Effort) => T): T {
  for (let depth = FIRST_DEPTH; ; depth *= 2) {
    try {
      return attempt({ budget, depth });
    } catch (thrown) {
      if (!outcomes.isUnsettled(thrown) || depth >= LAST_DEPTH) throw thrown;
    }
  }
}

function precise(outcome: Outcome): Outcome {
  if (outcomes.isPrecise(outcome)) return outcome;
  if (outcomes.sizeIn(outcome) < Infinity) throw UNSETTLED;
  throw new EvalError(
    "unsettled",
    "These open-ended dice have no average that we can be sure of. Cap them with min(…).",
  );
}

/** A term's distribution, with open-ended dice followed until less than one part in `parts` is left. */
export function followed(term: Term, budget: Budget, parts = 10n ** 7n): Distribution {
  return deepen(budget, (effort) => {
    const distribution = distributionOf(term, effort);
    if (within(distribution, isUnfollowed).total * parts > distribution.total) throw UNSETTLED;
    return distribution;
  });
}

function summariseDistribution(source: Distribution): Measures {
  const summary = measuresOfResults(source);
  const { tail, total } = source;
  const { min, mean } = summary;
  if (!tail || !outcomes.isInterval(mean) || typeof min !== "number")
    return { ...summary, mean: precise(mean) };
  const above = { ...tail, lead: Math.max(tail.lead, min) };
  if (exact.compare(horizonOf(source) ?? Infinity, reachOf(above)) <= 0) throw UNSETTLED;
  return { ...summary, mean: exact.add(min, sumOfSeries(weightsAtLeast(source), total, min + 1, above)) };
}

const exactly = (value: Outcome): Measures => ({ min: lowOf(value), max: highOf(value), mean: value });

/** Means pass through sums and, as the sides are independent, through products. */
function joined(operator: outcomes.Arithmetic, a: Measures, b: Measures): Measures {
  if (operator === "+")
    return { min: exact.add(a.min, b.min), max: exact.add(a.max, b.max), mean: operate("+", a.mean, b.mean) };
  const range = operate(operator, between(a.min, a.max), between(b.min, b.max));
  return { min: lowOf(range), max: highOf(range), mean: operate(operator, a.mean, b.mean) };
}

function timesOver(each: Measures, count: number): Measures {
  if (count === 1) return each;
  const { min, max, mean } = each;
  return {
    min: exact.multiply(min, count),
    max: exact.multiply(max, count),
    mean: operate("*", mean, count),
  };
}

export interface Summary {
  readonly min: Rational;
  /** Infinite for open-ended dice. */
  readonly max: Rational;
  /** If it is approximate, to twelve digits. */
  readonly mean: Rational;
  readonly approximate: boolean;
}

interface Summarised {
  readonly measures: Measures;
  /** Rounding an approximate mean is slow, so that is remembered too. */
  shown: Summary | undefined;
}

const summaries = workCache<Summarised>(20_000, () => true);

function summarised(term: Term, budget: Budget): Summarised {
  return summaries(term.key, budget, () => ({ measures: summarise(term, budget), shown: undefined }));
}

/** The least, greatest and mean result, without working out the distribution where arithmetic will do. */
export function measuresOf(term: Term, budget: Budget): Measures {
  return term.tag === "constant" ? exactly(term.value) : summarised(term, budget).measures;
}

/** The measures of dice, to be shown and not worked with. */
export function summaryOf(term: Term, budget: Budget): Summary {
  const known = summarised(term, budget);
  const { min, max, mean } = known.measures;
  return (known.shown ??= { min, max, mean: outcomes.nearest(mean), approximate: outcomes.isInterval(mean) });
}

/** For showing dice that nothing has checked, such as those in a list: they may be too many to summarise. */
export function summaryIfAny(term: Term): Summary | undefined {
  return ifAffordable(() => summaryOf(term, { steps: LIMITS.entrySteps }));
}

function summariseRanks(die: Die, { size, from, to }: Pool, budget: Budget): Measures {
  const mean = deepen(budget, (effort) => {
    const faces = die.faces(effort);
    const horizon = horizonOf(faces);
    return precise(
      meanOfRanks(horizon === undefined ? faces : cutAt(faces, horizon, budget), size, from, to, budget),
    );
  });
  return { ...timesOver(die.measures(budget), to - from), mean };
}

function summarise(term: Term, budget: Budget): Measures {
  const pool = poolIn(term);
  if (pool && keepsAll(pool)) {
    const totals = pool.groups.map(({ die, count }) => timesOver(die.measures(budget), count));
    return totals.length === 0 ? exactly(0) : totals.reduce((a, b) => joined("+", a, b));
  }
  const die = pool?.groups.length === 1 && pool.from < pool.to ? pool.groups[0]?.die : undefined;
  if (pool && die && !("term" in die)) return summariseRanks(die, pool, budget);
  if (term.tag === "constant") return exactly(term.value);
  if (term.tag === "operation") {
    const { operator, left, right } = term;
    if (operator !== "min" && operator !== "max" && (operator !== "/" || right.tag === "constant")) {
      return joined(operator, measuresOf(left, budget), measuresOf(right, budget));
    }
  }
  return deepen(budget, (effort) => {
    const results = distributionOf(term, effort);
    if (effort.depth < MIDDLE_DEPTH && isHalfSettled(results)) throw UNSETTLED;
    return summariseDistribution(results);
  });
}

/** The least result that, with all those below it, has at least this share of the rolls. */
export function percentileOf(term: Term, share: Rational, budget: Budget): Outcome {
  const [top, bottom] = exact.parts(share);
  return deepen(budget, (effort) => {
    const { outcomes: results, weights, total } = distributionOf(term, effort);
    let surely = 0n;
    let perhaps = 0n;
    for (const [at, result] of results.entries()) {
      perhaps += weights[at]!;
      if (!isUnfollowed(result)) surely += weights[at]!;
      if (perhaps * bottom < top * total) continue;
      if (isUnfollowed(result) || surely * bottom < top * total) break;
      return result;
    }
    throw UNSETTLED;
  });
}

function squared(outcome: Outcome): Outcome {
  if (!isUnfollowed(outcome)) return operate("*", outcome, outcome);
  const most = outcome.rest.size ** 2;
  return between(0, Number.isSafeInteger(most) ? most : Infinity);
}

function varianceOf(term: Term, budget: Budget): Outcome {
  const pool = poolIn(term);
  if (term.tag === "constant") return 0;
  if (term.tag === "operation" && (term.operator === "+" || term.operator === "-"))
    return operate("+", varianceOf(term.left, budget), varianceOf(term.right, budget));
  const ofResults = (results: (effort: Effort) => Distribution, mean: Outcome): Outcome =>
    deepen(budget, (effort) => {
      const source = results(effort);
      const squares = source.outcomes.map((outcome) =>
        squared(operate("-", outcome, outcomes.nearest(mean))),
      );
      const offset = squared(operate("-", mean, outcomes.nearest(mean)));
      return precise(operate("-", meanOf({ ...source, outcomes: squares }), offset));
    });
  if (!pool || !keepsAll(pool))
    return ofResults((effort) => distributionOf(term, effort), measuresOf(term, budget).mean);
  return pool.groups
    .map(({ die, count }) => operate("*", count, ofResults(die.faces, die.measures(budget).mean)))
    .reduce((a, b) => operate("+", a, b), 0);
}

/** The standard deviation. */
export function deviationOf(term: Term, budget: Budget): Outcome {
  return outcomes.squareRoot(varianceOf(term, budget));
}

/** A whole term as one die of a pool. */
export function termAsDie(term: Term): Die {
  const pool = poolIn(term);
  if (pool?.size === 1 && pool.groups.length === 1 && keepsAll(pool)) return pool.groups[0]!.die;
  const die: TermDie = {
    text: ` of ${factorText(term)}`,
    key: `[${term.key}]`,
    faces: (effort) => distributionOf(term, effort),
    measures: (budget) => measuresOf(term, budget),
    term,
  };
  return die;
}

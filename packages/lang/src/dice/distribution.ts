// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
import { EvalError } from "../diagnostics/diagnostic.ts";
import { type Budget, LIMITS, spend, withCommas } from "../diagnostics/limits.ts";
import * as exact from "../values/rational.ts";
import type { Rational } from "../values/rational.ts";
import {
  averageIn,
  between,
  greater,
  highOf,
  isInterval,
  isUnfollowed,
  lesser,
  lowOf,
  type Outcome,
  outcomeKey,
  sizeIn,
  staysOpen,
  type Unfollowed,
  unfollowed,
} from "./outcome.ts";

/**
 * How the chances of whole results fall off without end. Above `lead`, they are a sum of geometric series, one
 * for each of the `ratios`, that shrink by it every `period` results.
 */
export interface Tail {
  readonly lead: number;
  readonly period: number;
  readonly ratios: readonly Rational[];
}

/** Whole weights over one denominator. No weight is zero, and numbers are in ascending order. */
export interface Distribution<T = Outcome> {
  readonly outcomes: readonly T[];
  readonly weights: readonly bigint[];
  readonly total: bigint;
  readonly tail?: Tail | undefined;
}

/** How far to work dice out. */
export interface Effort {
  readonly budget: Budget;
  /** How many times an open-ended die is rolled again before the rest is left as an interval. */
  readonly depth: number;
}

export function checkOutcomeCount(count: number): void {
  if (count <= LIMITS.outcomes) return;
  const limit = withCommas(LIMITS.outcomes);
  throw new EvalError(
    "too-many-outcomes",
    `A roll has over ${limit} different results. Use fewer or smaller dice.`,
  );
}

/** Up to this many keys are quicker to look through than to look up. */
const FEW = 40;

/** A distribution in the making. Outcomes with the same key are one. */
export class Tally<T = Outcome> {
  readonly outcomes: T[] = [];
  readonly weights: bigint[] = [];
  private readonly keys: unknown[] = [];
  /** Numbers often come in order, and one that is beyond all the others is new. */
  private least = Infinity;
  private greatest = -Infinity;
  private places: Map<unknown, number> | undefined = undefined;

  add(key: unknown, outcome: T, weight: bigint): void {
    const { keys } = this;
    const isBeyond = typeof key === "number" && (key > this.greatest || key < this.least);
    const place = isBeyond ? -1 : keys.length <= FEW ? keys.indexOf(key) : this.placeOf(key);
    if (place >= 0) this.weights[place]! += weight;
    else if (weight !== 0n) {
      if (isBeyond && key > this.greatest) this.greatest = key;
      if (isBeyond && key < this.least) this.least = key;
      keys.push(key);
      this.weights.push(weight);
      if (this.outcomes.push(outcome) > LIMITS.outcomes) checkOutcomeCount(Infinity);
    }
  }

  private placeOf(key: unknown): number {
    const places = (this.places ??= new Map<unknown, number>());
    while (places.size < this.keys.length) places.set(this.keys[places.size], places.size);
    return places.get(key) ?? -1;
  }

  over(total: bigint): Distribution<T> {
    return { outcomes: this.outcomes, weights: this.weights, total, tail: undefined };
  }
}

const LONG = 1n << 256n;

/** Whether it takes little enough room to be cached. */
export function isSmall({ outcomes, total }: Distribution<unknown>): boolean {
  return outcomes.length <= 400 && total < LONG;
}

/** The steps that one sum or product of weights over this denominator costs. */
export function weightCost(total: bigint): number {
  if (total < LONG) return 1;
  const bits = exact.bitLength(total);
  return 1 + bits / 512 + (bits * bits) / 2 ** 26;
}

function ascending(a: Outcome, b: Outcome): number {
  if (typeof a === "number" && typeof b === "number") return a < b ? -1 : a > b ? 1 : 0;
  return exact.compare(lowOf(a), lowOf(b)) || exact.compare(highOf(a), highOf(b));
}

export function sorted(source: Distribution): Distribution {
  const { outcomes, weights, total, tail } = source;
  let inOrder = 1;
  while (inOrder < outcomes.length && ascending(outcomes[inOrder - 1]!, outcomes[inOrder]!) <= 0) inOrder++;
  if (inOrder >= outcomes.length) return source;
  const order = [...outcomes.keys()].sort((a, b) => ascending(outcomes[a]!, outcomes[b]!));
  return {
    outcomes: order.map((at) => outcomes[at]!),
    weights: order.map((at) => weights[at]!),
    total,
    tail,
  };
}

/** Adds some weights, each times `scale`, to their places among `sums`, which start at `offset`. */
export function addScaled(
  sums: bigint[],
  offset: number,
  places: readonly number[],
  weights: readonly bigint[],
  scale: bigint,
): void {
  for (let at = 0; at < places.length; at++) {
    // Results that overshoot some limit come one after another, and their short weights are quicker to add first.
    let weight = weights[at]!;
    while (at + 1 < places.length && places[at + 1] === places[at]) weight += weights[++at]!;
    sums[offset + places[at]!]! += scale * weight;
  }
}

export function sumOfWeights(weights: readonly bigint[]): bigint {
  let sum = 0n;
  for (let at = 0; at < weights.length; at++) sum += weights[at]!;
  return sum;
}

/** From the weights of `first`, `first + 1` and so on. */
export function fromDense(first: number, dense: readonly bigint[], total: bigint): Distribution {
  const outcomes: number[] = [];
  const weights: bigint[] = [];
  for (let index = 0; index < dense.length; index++) {
    if (dense[index] === 0n) continue;
    outcomes.push(first + index);
    weights.push(dense[index]!);
  }
  return { outcomes, weights, total, tail: undefined };
}

const ONE_WEIGHT = [1n];

export function certain<T>(outcome: T): Distribution<T> {
  return { outcomes: [outcome], weights: ONE_WEIGHT, total: 1n, tail: undefined };
}

export function mapOutcomes(
  { outcomes, weights, total }: Distribution,
  change: (outcome: Outcome, index: number) => Outcome,
  budget: Budget,
): Distribution {
  spend(budget, outcomes.length * (2 + weightCost(total)));
  const tally = new Tally();
  for (let index = 0; index < outcomes.length; index++) {
    const changed = change(outcomes[index]!, index);
    if (typeof changed !== "number") spend(budget, exact.costOf(lowOf(changed)));
    tally.add(outcomeKey(changed), changed, weights[index]!);
  }
  return sorted(tally.over(total));
}

/** The distribution of a function of two independent rolls. */
export function combine(
  a: Distribution,
  b: Distribution,
  join: (a: Outcome, b: Outcome) => Outcome,
  budget: Budget,
): Distribution {
  const rowCost = b.outcomes.length * (1 + weightCost(a.total * b.total));
  const tally = new Tally();
  a.outcomes.forEach((left, i) => {
    spend(budget, rowCost);
    b.outcomes.forEach((right, j) => {
      const joined = join(left, right);
      if (typeof joined !== "number")
        spend(budget, exact.costOf(lowOf(joined)) + (isInterval(joined) ? 40 : 0));
      tally.add(outcomeKey(joined), joined, a.weights[i]! * b.weights[j]!);
    });
  });
  return gathered(sorted(tally.over(a.total * b.total)));
}

/** The part of a distribution that passes a test, over the weight of that part. It may be empty. */
export function within<T>(source: Distribution<T>, test: (outcome: T) => boolean): Distribution<T> {
  const outcomes: T[] = [];
  const weights: bigint[] = [];
  for (let at = 0; at < source.outcomes.length; at++) {
    if (!test(source.outcomes[at]!)) continue;
    outcomes.push(source.outcomes[at]!);
    weights.push(source.weights[at]!);
  }
  return { outcomes, weights, total: sumOfWeights(weights), tail: undefined };
}

/** The smallest denominator that both divide. */
export function commonTotal(a: bigint, b: bigint): bigint {
  return a === b || a % b === 0n ? a : (a / exact.greatestDivisor(a, b)) * b;
}

export function commonTotalOf(all: readonly Distribution<unknown>[]): bigint {
  let common = all[0]?.total ?? 1n;
  for (let at = 1; at < all.length; at++) common = commonTotal(common, all[at]!.total);
  return common;
}

/** The least value that the dice might reach and that has not been followed, if there is one. */
export function horizonOf(source: Distribution): Rational | undefined {
  return source.outcomes.find(isUnfollowed)?.low;
}

function weightedMean(values: readonly Rational[], { weights, total }: Distribution): Rational {
  const endless = values.filter(exact.isInfinite);
  if (endless.length > 0) return endless.reduce(exact.add);
  let moment = 0n;
  let scale = 1n;
  for (let at = 0; at < values.length; at++) {
    const value = values[at]!;
    if (typeof value === "number") moment += BigInt(value) * weights[at]! * scale;
    else {
      const [top, bottom] = exact.parts(value);
      const common = commonTotal(scale, bottom);
      moment = moment * (common / scale) + top * (common / bottom) * weights[at]!;
      scale = common;
    }
  }
  return exact.ratio(moment, total * scale);
}

/** Exact if the mean of each interval is, and otherwise between bounds. */
export function meanOf(source: Distribution): Outcome {
  const means = source.outcomes.map(averageIn);
  if (!means.some(isInterval)) return weightedMean(means as Rational[], source);
  return between(weightedMean(means.map(lowOf), source), weightedMean(means.map(highOf), source));
}

/** One interval in place of all the outcomes that pass a test. */
function lumped(source: Distribution, test: (outcome: Outcome) => boolean, high?: Rational): Distribution {
  const part = within(source, test);
  if (part.outcomes.length < (high === undefined ? 2 : 1)) return source;
  const lump = unfollowed(
    part.outcomes.map(lowOf).reduce(lesser),
    high ?? part.outcomes.map(highOf).reduce(greater),
    meanOf(part),
    part.outcomes.reduce<number>((size, outcome) => Math.max(size, sizeIn(outcome)), 0),
    part.outcomes.some(staysOpen),
  );
  const others = within(source, (outcome) => !test(outcome));
  return sorted({
    ...source,
    outcomes: [...others.outcomes, lump],
    weights: [...others.weights, part.total],
  });
}

/** Keeps intervals few: one for each side on which they have no end. */
export function gathered(source: Distribution): Distribution {
  const sideOf = (outcome: Unfollowed): number =>
    Number(outcome.low === -Infinity) + 2 * Number(outcome.high === Infinity);
  const open = source.outcomes.filter(isUnfollowed);
  if (open.length < 2) return source;
  return [...new Set(open.map(sideOf))].reduce(
    (soFar, side) => lumped(soFar, (outcome) => isUnfollowed(outcome) && sideOf(outcome) === side),
    source,
  );
}

/** Whether it has results between two ends that following the dice further will tell apart. */
export function isHalfSettled({ outcomes }: Distribution): boolean {
  const isBounded = (outcome: Outcome): boolean =>
    lowOf(outcome) !== -Infinity && highOf(outcome) !== Infinity;
  return outcomes.some((outcome) => isUnfollowed(outcome) && isBounded(outcome)) && !outcomes.some(staysOpen);
}

/** Gathers everything from `horizon` up into one interval, so that each outcome left has its exact weight. */
export function cutAt(source: Distribution, horizon: Rational, budget: Budget): Distribution {
  const isBeyond = (outcome: Outcome): boolean => exact.compare(lowOf(outcome), horizon) >= 0;
  const first = source.outcomes.findIndex(isBeyond);
  if (first === source.outcomes.length - 1 && source.outcomes.some(isUnfollowed)) return source;
  spend(budget, source.outcomes.length * (4 + weightCost(source.total)));
  return lumped(source, isBeyond, Infinity);
}

export function sameDistribution(a: Distribution, b: Distribution): boolean {
  return (
    a.outcomes.length === b.outcomes.length &&
    a.outcomes.every(
      (outcome, index) =>
        ascending(outcome, b.outcomes[index]!) === 0 &&
        a.weights[index]! * b.total === b.weights[index]! * a.total,
    )
  );
}

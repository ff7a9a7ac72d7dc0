// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// Sums of independent dice with whole results, as products of polynomials.
import { type Budget, LIMITS, spend } from "../diagnostics/limits.ts";
import { bitLength, ratio } from "../values/rational.ts";
import {
  certain,
  checkOutcomeCount,
  combine,
  type Distribution,
  fromDense,
  meanOf,
  sumOfWeights,
  type Tail,
} from "./distribution.ts";
import { isUnfollowed, operate, type Outcome, sizeIn, unfollowed } from "./outcome.ts";
import { tailOf, tailOfMany, tailOfSum } from "./tail.ts";

export function isSmallWhole(outcome: unknown): outcome is number {
  return typeof outcome === "number" && Math.abs(outcome) < 2 ** 48;
}

/** Whole results in ascending order, and perhaps one interval for all from `horizon` up. */
export interface WholeFaces {
  readonly faces: readonly number[];
  readonly least: number;
  readonly greatest: number;
  readonly horizon: number;
}

export function wholeFacesOf({ outcomes }: Distribution): WholeFaces | undefined {
  const last = outcomes.at(-1) ?? 0;
  const horizon =
    isUnfollowed(last) && last.high === Infinity && isSmallWhole(last.low) ? last.low : Infinity;
  const faces = horizon === Infinity ? outcomes : outcomes.slice(0, -1);
  if (faces.length === 0 || !faces.every(isSmallWhole)) return undefined;
  return { faces, least: faces[0]!, greatest: faces.at(-1)!, horizon };
}

/** Adds the interval for all that `known` leaves out, whose mean follows from that of the whole. */
function withRest(
  known: Distribution,
  horizon: number,
  mean: Outcome,
  size: number,
  tail: Tail | undefined,
  budget: Budget,
): Distribution {
  const { outcomes, weights, total } = known;
  // Reducing a fraction is quadratic in its size.
  spend(budget, bitLength(total) ** 2 / 512);
  const left = total - sumOfWeights(weights);
  const restMean = operate("*", operate("-", mean, meanOf(known)), ratio(total, left));
  const rest = unfollowed(horizon, Infinity, restMean, size);
  return { outcomes: [...outcomes, rest], weights: [...weights, left], total, tail };
}

export function largestSize({ outcomes }: Distribution): number {
  return outcomes.reduce<number>((size, outcome) => Math.max(size, sizeIn(outcome)), 0);
}

/** The distribution of the total of `count` rolls of one die. */
export function sumOfRolls(die: Distribution, count: number, budget: Budget): Distribution {
  if (count === 0) return certain(0);
  if (count === 1) return die;
  const whole = wholeFacesOf(die);
  if (!whole) return sumByDoubling(die, count, budget);
  const { faces, least, greatest, horizon } = whole;
  // Totals that an unfollowed die could also reach have no exact weight yet, so the list stops short of them.
  const length = horizon === Infinity ? (greatest - least) * count + 1 : horizon - least;
  const isUniform = faces.length === greatest - least + 1 && die.total === BigInt(faces.length);
  if (!isUniform && length > LIMITS.outcomes) return sumByDoubling(die, count, budget);
  checkOutcomeCount(length);
  spend(budget, length * (isUniform ? 2 : faces.length) * (2 + (bitLength(die.total) * count) / 1024));

  const offsets = faces.map((face) => face - least);
  const dense = isUniform ? uniformPower(faces.length, count) : powerOf(offsets, die.weights, count, length);
  const sum = fromDense(least * count, dense, die.total ** BigInt(count));
  if (horizon === Infinity) return sum;
  const mean = operate("*", meanOf(die), count);
  const tail = tailOfMany(die.tail, count, tailOfSum);
  return withRest(sum, least * count + length, mean, count * largestSize(die), tail, budget);
}

/** The coefficients of (1 + x + … + x^(sides−1))^count, by the three-term recurrence from its derivative. */
function uniformPower(sides: number, count: number): bigint[] {
  const top = (sides - 1) * count;
  const weights = [1n];
  for (let k = 1; k <= top / 2; k++) {
    let next = BigInt(count + k - 1) * weights[k - 1]!;
    if (k >= sides) next += BigInt(k - sides - count * sides) * weights[k - sides]!;
    if (k > sides) next += BigInt(top - k + sides + 1) * weights[k - sides - 1]!;
    weights.push(next / BigInt(k));
  }
  while (weights.length <= top) weights.push(weights[top - weights.length]!);
  return weights;
}

/** The first coefficients of any polynomial's power, by J. C. P. Miller's recurrence. */
function powerOf(
  offsets: readonly number[],
  weights: readonly bigint[],
  count: number,
  length: number,
): bigint[] {
  const result = [weights[0]! ** BigInt(count)];
  for (let k = 1; k < length; k++) {
    let next = 0n;
    for (let face = 1; face < offsets.length && offsets[face]! <= k; face++) {
      const earlier = result[k - offsets[face]!]!;
      if (earlier !== 0n) next += BigInt((count + 1) * offsets[face]! - k) * weights[face]! * earlier;
    }
    result.push(next === 0n ? next : next / (BigInt(k) * weights[0]!));
  }
  return result;
}

/** For faces that are fractions or far apart. */
function sumByDoubling(die: Distribution, count: number, budget: Budget): Distribution {
  const half = sumOfRolls(die, count >> 1, budget);
  const doubled = sumOfTwo(half, half, budget);
  return count % 2 === 0 ? doubled : sumOfTwo(doubled, die, budget);
}

/**
 * A polynomial can be one long number, with so many hexadecimal `digits` for each coefficient. One product of
 * such numbers then does the work of thousands (Kronecker's substitution).
 */
function packed({ faces }: WholeFaces, weights: readonly bigint[], digits: number): bigint {
  let text = "0x";
  for (let at = faces.length - 1; at >= 0; at--) {
    const slots = (faces[at + 1] ?? faces[at]! + 1) - faces[at]!;
    text += weights[at]!.toString(16).padStart(slots * digits, "0");
  }
  return BigInt(text);
}

export function unpacked(polynomial: bigint, digits: number, length: number): bigint[] {
  const text = polynomial.toString(16).padStart(length * digits, "0");
  const coefficients: bigint[] = [];
  for (let end = text.length; coefficients.length < length; end -= digits)
    coefficients.push(BigInt(`0x${text.slice(end - digits, end)}`));
  return coefficients;
}

/** The distribution of the total of two independent rolls. */
export function sumOfTwo(a: Distribution, b: Distribution, budget: Budget): Distribution {
  if (a.outcomes.length === 1 && b.outcomes.length > 1) return sumOfTwo(b, a, budget);
  const [shift] = b.outcomes;
  if (b.outcomes.length === 1 && isSmallWhole(shift)) {
    spend(budget, a.outcomes.length);
    const tail = a.tail && { ...a.tail, lead: a.tail.lead + shift };
    return { ...a, outcomes: a.outcomes.map((outcome) => operate("+", outcome, shift)), tail };
  }
  const x = wholeFacesOf(a);
  const y = wholeFacesOf(b);
  const pairs = a.outcomes.length * b.outcomes.length;
  const span = x && y ? x.greatest - x.least + y.greatest - y.least + 1 : Infinity;
  if (!x || !y || span > 4 * pairs) return combine(a, b, (left, right) => operate("+", left, right), budget);
  const least = x.least + y.least;
  const horizon = Math.min(x.horizon + y.least, y.horizon + x.least);
  const length = Math.min(span, horizon - least);
  checkOutcomeCount(length);
  const total = a.total * b.total;
  const digits = bitLength(total) / 4;
  spend(budget, span * (4 + digits / 4));
  const product = packed(x, a.weights, digits) * packed(y, b.weights, digits);
  const sum = fromDense(least, unpacked(product, digits, length), total);
  if (horizon === Infinity) return sum;
  const mean = operate("+", meanOf(a), meanOf(b));
  const size = largestSize(a) + largestSize(b);
  return withRest(sum, horizon, mean, size, tailOfSum(tailOf(a), tailOf(b)), budget);
}

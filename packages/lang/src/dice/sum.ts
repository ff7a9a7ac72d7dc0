import { type Budget, LIMITS, spend } from "../diagnostics/limits.ts";
import { bitLength } from "../values/rational.ts";
import {
  certain,
  checkOutcomeCount,
  combine,
  type Distribution,
  fromDense,
  sumOfWeights,
} from "./distribution.ts";
import { between, isInterval, operate } from "./outcome.ts";

/** The distribution of the total of `count` rolls of one die. */
export function sumOfRolls(die: Distribution, count: number, budget: Budget): Distribution {
  if (count === 0) return certain(0);
  if (count === 1) return die;
  const last = die.outcomes.at(-1)!;
  const horizon = isInterval(last) && last.high === Infinity ? last.low : undefined;
  const faces = horizon === undefined ? die.outcomes : die.outcomes.slice(0, -1);
  if (faces.length === 0 || !faces.every(isSmallWhole) || !(horizon === undefined || isSmallWhole(horizon))) {
    return sumByDoubling(die, count, budget);
  }

  const least = faces[0]!;
  // Totals that an unfollowed die could also reach have no exact weight yet, so the list stops short of them.
  const length = horizon === undefined ? (faces.at(-1)! - least) * count + 1 : horizon - least;
  const isUniform = faces.length === faces.at(-1)! - least + 1 && die.total === BigInt(faces.length);
  if (!isUniform && length > LIMITS.outcomes) return sumByDoubling(die, count, budget);
  checkOutcomeCount(length);
  spend(budget, length * (isUniform ? 2 : faces.length) * (2 + (bitLength(die.total) * count) / 1024));

  const offsets = faces.map((face) => face - least);
  const dense = isUniform ? uniformPower(faces.length, count) : power(offsets, die.weights, count, length);
  const sum = fromDense(least * count, dense, die.total ** BigInt(count));
  if (horizon === undefined) return sum;
  return {
    outcomes: [...sum.outcomes, between(least * count + length, Infinity)],
    weights: [...sum.weights, sum.total - sumOfWeights(sum.weights)],
    total: sum.total,
  };
}

export function isSmallWhole(outcome: unknown): outcome is number {
  return typeof outcome === "number" && Math.abs(outcome) < 2 ** 32;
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
function power(
  offsets: readonly number[],
  weights: readonly bigint[],
  count: number,
  length: number,
): bigint[] {
  const result = [weights[0]! ** BigInt(count)];
  for (let k = 1; k < length; k++) {
    let next = 0n;
    for (let face = 1; face < offsets.length && offsets[face]! <= k; face++) {
      next += BigInt((count + 1) * offsets[face]! - k) * weights[face]! * result[k - offsets[face]!]!;
    }
    result.push(next / (BigInt(k) * weights[0]!));
  }
  return result;
}

/** For faces that are fractions or far apart. */
function sumByDoubling(die: Distribution, count: number, budget: Budget): Distribution {
  const half = sumOfRolls(die, count >> 1, budget);
  const plus = (a: Distribution, b: Distribution): Distribution =>
    combine(a, b, (x, y) => operate("+", x, y), budget);
  return count % 2 === 0 ? plus(half, half) : plus(plus(half, half), die);
}

// Numbers that are known only to lie between two bounds: the results of an open-ended die that has not been
// followed to its end, and approximate figures. Arithmetic keeps the bounds true, so nothing is ever guessed.
import { EvalError } from "../diagnostics/diagnostic.ts";
import * as exact from "../values/rational.ts";
import type { Rational } from "../values/rational.ts";
import { type ClosedForm, combined, type Surd } from "../values/surd.ts";

/** Both bounds are included. */
export interface Interval {
  readonly tag: "interval";
  readonly low: Rational;
  readonly high: Rational;
  /** Missing for one approximate number. */
  readonly rest: Rest | undefined;
  /** The number itself, if it is a root. */
  readonly surd?: Surd;
}

/** What is known of the many results that one interval stands for. */
export interface Rest {
  readonly meanLow: Rational;
  readonly meanHigh: Rational;
  /** Their root mean square is at most this. */
  readonly size: number;
  /** Whether some such results will be left between these bounds however far the dice are followed. */
  readonly isEndless: boolean;
}

export type Unfollowed = Interval & { readonly rest: Rest };
export type Outcome = Rational | Interval;
export type Arithmetic = "+" | "-" | "*" | "/" | "min" | "max";
export type Rounding = "floor" | "ceil" | "round" | "abs";
export type Comparison = "=" | "!=" | "<" | "<=" | ">" | ">=";

const NEVER_SETTLES =
  "Open-ended dice never settle this. Compare them with a fixed number, or cap them with min(…).";

/** Thrown when unfollowed dice straddle a threshold. Following them further may settle it. */
export const UNSETTLED = new EvalError("unsettled", NEVER_SETTLES);
/** The same, where some rolls will be left however far the dice are followed. */
export const ENDLESS = new EvalError("unsettled", NEVER_SETTLES);

export function isUnsettled(thrown: unknown): boolean {
  return thrown === UNSETTLED || thrown === ENDLESS;
}

export function isInterval(outcome: Outcome): outcome is Interval {
  return typeof outcome === "object" && "rest" in outcome;
}

export function isOutcome(value: unknown): value is Outcome {
  return exact.isRational(value) || (typeof value === "object" && value !== null && "rest" in value);
}

export function isUnfollowed(outcome: Outcome): outcome is Unfollowed {
  return isInterval(outcome) && outcome.rest !== undefined;
}

export const lesser = (a: Rational, b: Rational): Rational => (exact.compare(a, b) <= 0 ? a : b);
export const greater = (a: Rational, b: Rational): Rational => (exact.compare(a, b) >= 0 ? a : b);

/** One number that lies between two bounds. They are widened a little if that keeps them short. */
export function between(low: Rational, high: Rational): Outcome {
  if (exact.compare(low, high) === 0) return low;
  return { tag: "interval", low: exact.shortened(low, -1), high: exact.shortened(high, 1), rest: undefined };
}

/** An approximate number that is known to be this, which may be a fraction after all. */
export function inForm(outcome: Outcome, form: ClosedForm | undefined): Outcome {
  if (form === undefined || !isInterval(outcome)) return outcome;
  return exact.isRational(form) ? form : { ...outcome, surd: form };
}

function closedResult(operator: Arithmetic, a: Outcome, b: Outcome): ClosedForm | undefined {
  const left = isInterval(a) ? a.surd : a;
  const right = isInterval(b) ? b.surd : b;
  if (left === undefined || right === undefined || operator === "min" || operator === "max") return undefined;
  return combined(operator, left, right);
}

/** Many results between two bounds, whose mean lies in `mean`. */
export function unfollowed(
  low: Rational,
  high: Rational,
  mean: Outcome,
  size: number,
  isEndless = false,
): Outcome {
  if (exact.compare(low, high) === 0) return low;
  const bound = Math.ceil(Math.min(size, Math.max(-exact.toFloat(low), exact.toFloat(high))));
  const limit = Number.isSafeInteger(bound) ? bound : Infinity;
  const meanLow = greater(greater(lowOf(mean), low), 0 - limit);
  const meanHigh = lesser(lesser(highOf(mean), high), limit);
  return { tag: "interval", low, high, rest: { meanLow, meanHigh, size: limit, isEndless } };
}

export const ANY_NUMBER: Outcome = { tag: "interval", low: -Infinity, high: Infinity, rest: undefined };

export function lowOf(outcome: Outcome): Rational {
  return isInterval(outcome) ? outcome.low : outcome;
}

export function highOf(outcome: Outcome): Rational {
  return isInterval(outcome) ? outcome.high : outcome;
}

/** The mean of what an outcome stands for. */
export function averageIn(outcome: Outcome): Outcome {
  return isUnfollowed(outcome) ? between(outcome.rest.meanLow, outcome.rest.meanHigh) : outcome;
}

/** A bound on the root mean square of what an outcome stands for. */
export function sizeIn(outcome: Outcome): number {
  if (isUnfollowed(outcome)) return outcome.rest.size;
  return Math.max(-exact.toFloat(lowOf(outcome)), exact.toFloat(highOf(outcome)));
}

export function outcomeKey(outcome: Outcome): number | string {
  if (typeof outcome === "number") return outcome;
  if (!isInterval(outcome)) return exact.exactText(outcome);
  const { low, high, rest } = outcome;
  const ends = rest ? [low, high, rest.meanLow, rest.meanHigh, rest.size] : [low, high];
  return ends.map(exact.exactText).join("..");
}

const EXACTLY: Record<Arithmetic, (a: Rational, b: Rational) => Rational> = {
  "+": exact.add,
  "-": exact.subtract,
  "*": exact.multiply,
  "/": exact.divide,
  min: lesser,
  max: greater,
};

/** Whether following the dice further cannot move its bounds. */
export function staysOpen(outcome: Outcome): boolean {
  return (
    isUnfollowed(outcome) &&
    (outcome.rest.isEndless || (outcome.low === -Infinity && outcome.high === Infinity))
  );
}

function undecided(a: Outcome, b: Outcome): EvalError {
  if (!isUnfollowed(a) && !isUnfollowed(b)) {
    return new EvalError(
      "unsettled",
      "An approximate number is too close to call here. Round it first, or leave a margin.",
    );
  }
  return (isUnfollowed(a) && isUnfollowed(b)) || staysOpen(a) || staysOpen(b) ? ENDLESS : UNSETTLED;
}

function boundsOf(operator: Arithmetic, a: Outcome, b: Outcome): [Rational, Rational] {
  const operation = EXACTLY[operator];
  const aLow = lowOf(a);
  const aHigh = highOf(a);
  const bLow = lowOf(b);
  const bHigh = highOf(b);
  if (operator === "-") return [operation(aLow, bHigh), operation(aHigh, bLow)];
  if (operator === "/") {
    if (isInterval(b) && exact.sign(bLow) <= 0 && exact.sign(bHigh) >= 0) throw undecided(0, b);
    return boundsOf("*", a, between(exact.divide(1, bHigh), exact.divide(1, bLow)));
  }
  if (operator !== "*") return [operation(aLow, bLow), operation(aHigh, bHigh)];
  if (exact.sign(aLow) >= 0 && exact.sign(bLow) >= 0) return [operation(aLow, bLow), operation(aHigh, bHigh)];
  const corners = [aLow, aHigh].flatMap((end) => [operation(end, bLow), operation(end, bHigh)]);
  return [corners.reduce(lesser), corners.reduce(greater)];
}

/** The two sides may be the same roll, so only what holds of any two is used. */
function restOf(operator: Arithmetic, a: Outcome, b: Outcome): [mean: Outcome, size: number] {
  if (operator === "min" || operator === "max") return [ANY_NUMBER, sizeIn(a) + sizeIn(b)];
  if (operator === "+" || operator === "-")
    return [operate(operator, averageIn(a), averageIn(b)), sizeIn(a) + sizeIn(b)];
  if (operator === "/") {
    const mean = isUnfollowed(b) ? ANY_NUMBER : operate("/", averageIn(a), b);
    return [mean, sizeIn(a) * sizeIn(between(...boundsOf("/", 1, b)))];
  }
  const size = sizeIn(a) * sizeIn(b);
  if (!isUnfollowed(a) || !isUnfollowed(b)) return [operate("*", averageIn(a), averageIn(b)), size];
  return [size < 2 ** 53 ? between(-size, size) : ANY_NUMBER, Infinity];
}

function shifted({ low, high, rest }: Unfollowed, by: number): Outcome {
  const { meanLow, meanHigh, size, isEndless } = rest;
  const moved = {
    meanLow: exact.add(meanLow, by),
    meanHigh: exact.add(meanHigh, by),
    size: size + Math.abs(by),
    isEndless,
  };
  return { tag: "interval", low: exact.add(low, by), high: exact.add(high, by), rest: moved };
}

export function operate(operator: Arithmetic, a: Outcome, b: Outcome): Outcome {
  if (!isInterval(a) && !isInterval(b)) return EXACTLY[operator](a, b);
  if (operator === "+" && Number.isSafeInteger(a) && isUnfollowed(b)) return shifted(b, a as number);
  if (operator === "+" && Number.isSafeInteger(b) && isUnfollowed(a)) return shifted(a, b as number);
  if (operator === "min" || operator === "max") {
    if (exact.compare(highOf(a), lowOf(b)) <= 0) return operator === "min" ? a : b;
    if (exact.compare(highOf(b), lowOf(a)) <= 0 || closedResult("-", a, b) === 0)
      return operator === "min" ? b : a;
  }
  const [low, high] = boundsOf(operator, a, b);
  if (exact.compare(low, high) === 0 || (!isUnfollowed(a) && !isUnfollowed(b)))
    return inForm(between(low, high), closedResult(operator, a, b));
  return unfollowed(low, high, ...restOf(operator, a, b), staysOpen(a) || staysOpen(b));
}

export function applyRounding(rounding: Rounding, outcome: Outcome): Outcome {
  if (rounding === "abs") return operate("max", 0, operate("max", outcome, operate("-", 0, outcome)));
  if (!isInterval(outcome)) return exact[rounding](outcome);
  const low = exact[rounding](outcome.low);
  const high = exact[rounding](outcome.high);
  if (!outcome.rest) return between(low, high);
  return unfollowed(
    low,
    high,
    operate("+", averageIn(outcome), between(-1, 1)),
    outcome.rest.size + 1,
    staysOpen(outcome),
  );
}

/** A figure is rounded only where there is no doubt which way it goes. */
export function certainlyRounded(rounding: Rounding, outcome: Outcome): Outcome {
  const rounded = applyRounding(rounding, outcome);
  return rounding === "abs" || isUnfollowed(rounded) ? rounded : definite(rounded);
}

/** Whether a comparison holds, given which way its left side lies from its right. */
export function orderSatisfies(comparison: Comparison, order: number): boolean {
  switch (comparison) {
    case "=":
      return order === 0;
    case "!=":
      return order !== 0;
    case "<":
      return order < 0;
    case "<=":
      return order <= 0;
    case ">":
      return order > 0;
    case ">=":
      return order >= 0;
  }
}

/** Whether a comparison holds, or the reason why that is not known. */
export function verdictOn(comparison: Comparison, a: Outcome, b: Outcome): boolean | EvalError {
  if (!isInterval(a) && !isInterval(b)) return orderSatisfies(comparison, exact.compare(a, b));
  const least = exact.compare(lowOf(a), highOf(b));
  const most = exact.compare(highOf(a), lowOf(b));
  const verdict = orderSatisfies(comparison, least);
  for (let order = least + 1; order <= most; order++) {
    if (orderSatisfies(comparison, order) !== verdict)
      return closedResult("-", a, b) === 0 ? orderSatisfies(comparison, 0) : undecided(a, b);
  }
  return verdict;
}

export function holds(comparison: Comparison, a: Outcome, b: Outcome): boolean {
  const verdict = verdictOn(comparison, a, b);
  if (typeof verdict !== "boolean") throw verdict;
  return verdict;
}

/** For what needs the very number, however far dice are followed. */
export function definite(outcome: Outcome): Rational {
  if (isInterval(outcome)) throw undecided(outcome, outcome);
  return outcome;
}

/** Whether its first twelve digits are certain. Next to zero, that is twelve decimals after twelve zeros. */
export function isPrecise(outcome: Outcome): boolean {
  if (!isInterval(outcome)) return true;
  const width = exact.toFloat(exact.subtract(outcome.high, outcome.low));
  return width < Infinity && width <= 1e-13 * Math.max(sizeIn(outcome), 1e-12);
}

/** The number to show or draw for an outcome: itself, or the middle of an approximate one to twelve digits. */
export function nearest(outcome: Outcome): Rational {
  if (!isInterval(outcome)) return outcome;
  const { low, high } = outcome;
  if (exact.isInfinite(low) || exact.isInfinite(high)) return exact.isInfinite(low) ? high : low;
  if (exact.sign(low) <= 0 && exact.sign(high) >= 0) return 0;
  return exact.toDigits(exact.divide(exact.add(low, high), 2), 12);
}

export function squareRoot(outcome: Outcome): Outcome {
  const [low] = exact.rootBounds(greater(0, lowOf(outcome)));
  return between(low, exact.rootBounds(highOf(outcome))[1]);
}

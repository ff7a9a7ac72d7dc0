// Arithmetic and comparison on numbers, dice and quantities alike.
import { EvalError } from "../diagnostics/diagnostic.ts";
import { spend } from "../diagnostics/limits.ts";
import { sameDistribution } from "../dice/distribution.ts";
import * as outcomes from "../dice/outcome.ts";
import {
  type Arithmetic,
  type Comparison,
  definite,
  holds,
  isOutcome,
  lowOf,
  type Outcome,
  type Rounding,
} from "../dice/outcome.ts";
import { followed } from "../dice/summary.ts";
import { operationTerm, roundingTerm } from "../dice/term.ts";
import type { Context } from "../model/random.ts";
import {
  type Amount,
  amountOf,
  is,
  type Numeric,
  termOf,
  unitOf,
  type Value,
  withUnit,
} from "../model/value.ts";
import { totalOfTerm } from "../odds/answers.ts";
import { derive, operated, rolled, roundedAmount } from "../odds/graph.ts";
import { isVariable } from "../odds/variables.ts";
import * as exact from "../values/rational.ts";
import { baseUnit, combineUnits, NO_UNIT, PLAIN, type Unit } from "../values/units.ts";

const TERM_STEPS = 20;

/** Whether dice decide even its unit, so that nothing can be done with it until they have fallen. */
function isOpaque(value: Numeric): boolean {
  return isVariable(value) && !value.isAmount;
}

function onOutcomes({ budget }: Context, operator: Arithmetic, a: Outcome, b: Outcome): Outcome {
  if (typeof a !== "number" || typeof b !== "number")
    spend(budget, exact.costOf(lowOf(a)) + exact.costOf(lowOf(b)));
  return outcomes.operate(operator, a, b);
}

function onAmounts(context: Context, operator: Arithmetic, a: Amount, b: Amount): Amount {
  if (isOutcome(a) && isOutcome(b)) return onOutcomes(context, operator, a, b);
  if (context.rolling)
    return operated(context, operator, rolled(context, a) as Amount, rolled(context, b) as Amount);
  const term = operationTerm(operator, termOf(a), termOf(b));
  spend(context.budget, TERM_STEPS + term.key.length / 8);
  return totalOfTerm(term);
}

/** The amount of `value` when it is measured in `unit`. */
export function amountIn(context: Context, value: Numeric, unit: Unit): Amount {
  if (isOpaque(value))
    return derive(context, [value], (inner, each: Numeric) => amountIn(inner, each, unit), {
      isAmount: true,
    }) as Amount;
  const { size } = unitOf(value);
  return size === unit.size
    ? amountOf(value)
    : onAmounts(context, "*", amountOf(value), exact.divide(size, unit.size));
}

/** The unit in which to add or compare two amounts: the smaller, unless that side is nothing at all, or endless. */
function commonUnit(a: Numeric, b: Numeric): Unit {
  const left = unitOf(a);
  const right = unitOf(b);
  if (left === right || amountOf(b) === 0 || amountOf(b) === Infinity) return left;
  return amountOf(a) === 0 || amountOf(a) === Infinity || exact.compare(right.size, left.size) < 0
    ? right
    : left;
}

export function calculate(context: Context, operator: Arithmetic, a: Numeric, b: Numeric): Numeric {
  if (exact.isRational(a) && exact.isRational(b)) return onOutcomes(context, operator, a, b);
  if (isOpaque(a) || isOpaque(b))
    return derive(context, [a, b], (inner, x: Numeric, y: Numeric) => calculate(inner, operator, x, y), {
      operator,
    }) as Numeric;
  const left = unitOf(a);
  const right = unitOf(b);
  if (left === NO_UNIT && right === NO_UNIT) return onAmounts(context, operator, amountOf(a), amountOf(b));
  const isRatio = operator === "/" && left.dimension === right.dimension;
  if (isRatio || (operator !== "*" && operator !== "/")) {
    const unit = commonUnit(a, b);
    const amount = onAmounts(context, operator, amountIn(context, a, unit), amountIn(context, b, unit));
    return isRatio ? amount : withUnit(amount, unit);
  }
  const amount = onAmounts(context, operator, amountOf(a), amountOf(b));
  if (right === NO_UNIT || (left === NO_UNIT && operator === "*"))
    return withUnit(amount, right === NO_UNIT ? left : right);
  const unit = combineUnits(left, right, operator);
  spend(context.budget, TERM_STEPS + unit.name.length);
  if (operator === "/" && !/[/·]/.test(left.name + right.name)) return withUnit(amount, unit);
  return withUnit(
    onAmounts(context, "*", amount, unit.size),
    unit.dimension === PLAIN ? NO_UNIT : baseUnit(unit.dimension),
  );
}

export function rounded(context: Context, rounding: Rounding, value: Numeric): Numeric {
  if (exact.isRational(value)) return outcomes.certainlyRounded(rounding, value);
  if (isOpaque(value))
    return derive(context, [value], (inner, each: Numeric) => rounded(inner, rounding, each)) as Numeric;
  const amount = amountOf(value);
  const whole = is("dice", amount)
    ? totalOfTerm(roundingTerm(rounding, amount.term))
    : roundedAmount(context, rounding, amount);
  return withUnit(whole, unitOf(value));
}

export function toMultiple(context: Context, value: Numeric, step: Numeric, rounding: Rounding): Numeric {
  return calculate(context, "*", rounded(context, rounding, calculate(context, "/", value, step)), step);
}

/** One number. Stored dice get here only where no formula rolls them, as in a list that a stat holds. */
export function outcomeOf(amount: Amount): Outcome {
  if (isOutcome(amount)) return amount;
  throw new EvalError(
    "depends-on-dice",
    "These dice are not rolled here. Use their .mean, or ask for chance(…).",
  );
}

export function compared(context: Context, comparison: Comparison, a: Numeric, b: Numeric): Value {
  if (exact.isRational(a) && exact.isRational(b)) return holds(comparison, a, b);
  if (isOpaque(a) || isOpaque(b))
    return derive(context, [a, b], (inner, x: Numeric, y: Numeric) => compared(inner, comparison, x, y), {
      operator: comparison,
    });
  const unit = commonUnit(a, b);
  const sides = [amountIn(context, a, unit), amountIn(context, b, unit)];
  const apply = (_: Context, x: Amount, y: Amount): boolean => holds(comparison, outcomeOf(x), outcomeOf(y));
  return derive(context, context.rolling ? sides.map((side) => rolled(context, side)) : sides, apply, {
    operator: comparison,
  });
}

/** Whether two stored amounts are alike, dice and all. */
export function sameDice({ budget }: Pick<Context, "budget">, a: Numeric, b: Numeric): boolean {
  const left = termOf(amountOf(a));
  const right = termOf(amountIn({ budget, rolling: undefined }, b, unitOf(a)));
  return left.key === right.key || sameDistribution(followed(left, budget), followed(right, budget));
}

export function wholeNumber(amount: Amount, what: string): number {
  const value = definite(outcomeOf(amount));
  if (typeof value === "number" && exact.isWhole(value)) return value;
  throw new EvalError(
    "arithmetic",
    `${what} must be a whole number, not ${exact.decimalText(value)}. Round it first.`,
  );
}

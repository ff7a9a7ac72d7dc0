// Arithmetic and comparison on numbers, dice and quantities alike.
import { spend } from "../diagnostics/limits.ts";
import { weightCost, weightWhere } from "../dice/distribution.ts";
import {
  applyRounding,
  type Comparison,
  definite,
  holds,
  isUnbounded,
  neverSettles,
  lowOf,
  operate,
  type Operator,
  type Outcome,
  type Rounding,
} from "../dice/outcome.ts";
import { constantTerm, operationTerm, roundingTerm, type Term } from "../dice/term.ts";
import { type Amount, type Dice, is, type Quantity } from "../model/value.ts";
import * as exact from "../values/rational.ts";
import { baseUnit, combineUnits, NO_UNIT, PLAIN, type Unit } from "../values/units.ts";
import type { Frame } from "./frame.ts";
import { distributionIn, happens, isTerm, narrow, readAmount, resultOf } from "./walk.ts";

export type Numeric = Amount | Quantity;

const TERM_STEPS = 20;

export function amountOf(value: Numeric): Amount {
  return is("quantity", value) ? value.amount : value;
}

export function unitOf(value: Numeric): Unit {
  return is("quantity", value) ? value.unit : NO_UNIT;
}

export function withUnit(amount: Amount, unit: Unit): Numeric {
  return unit === NO_UNIT ? amount : { tag: "quantity", amount, unit };
}

export function asTerm(value: Term | Outcome): Term {
  return isTerm(value) ? value : constantTerm(value);
}

export function asTotal(value: Term | Outcome): Amount {
  return isTerm(value) ? ({ tag: "dice", term: value, isTotal: true } satisfies Dice) : value;
}

function onAmounts(frame: Frame, operator: Operator, left: Amount, right: Amount): Amount {
  const a = readAmount(frame, left);
  const b = readAmount(frame, right);
  if (isTerm(a) || isTerm(b)) {
    const term = operationTerm(operator, asTerm(a), asTerm(b));
    spend(frame.instance, TERM_STEPS + term.key.length / 8);
    return asTotal(term);
  }
  if (typeof a !== "number" || typeof b !== "number")
    spend(frame.instance, exact.costOf(lowOf(a)) + exact.costOf(lowOf(b)));
  return operate(operator, a, b);
}

/** The amount of `value` when it is measured in `unit`. */
export function amountIn(frame: Frame, value: Numeric, unit: Unit): Amount {
  const { size } = unitOf(value);
  return size === unit.size
    ? amountOf(value)
    : onAmounts(frame, "*", amountOf(value), exact.divide(size, unit.size));
}

/** The unit in which to add or compare two amounts: the smaller, unless that side is nothing at all. */
function commonUnit(a: Numeric, b: Numeric): Unit {
  const left = unitOf(a);
  const right = unitOf(b);
  if (left === right || amountOf(b) === 0) return left;
  return amountOf(a) === 0 || exact.compare(right.size, left.size) < 0 ? right : left;
}

export function calculate(frame: Frame, operator: Operator, a: Numeric, b: Numeric): Numeric {
  const left = unitOf(a);
  const right = unitOf(b);
  if (left === NO_UNIT && right === NO_UNIT) return onAmounts(frame, operator, amountOf(a), amountOf(b));
  const isRatio = operator === "/" && left.dimension === right.dimension;
  if (isRatio || (operator !== "*" && operator !== "/")) {
    const unit = commonUnit(a, b);
    const amount = onAmounts(frame, operator, amountIn(frame, a, unit), amountIn(frame, b, unit));
    return isRatio ? amount : withUnit(amount, unit);
  }
  const amount = onAmounts(frame, operator, amountOf(a), amountOf(b));
  if (right === NO_UNIT || (left === NO_UNIT && operator === "*"))
    return withUnit(amount, right === NO_UNIT ? left : right);
  const unit = combineUnits(left, right, operator);
  spend(frame.instance, TERM_STEPS + unit.name.length);
  if (operator === "/" && !/[/·]/.test(left.name + right.name)) return withUnit(amount, unit);
  return withUnit(
    onAmounts(frame, "*", amount, unit.size),
    unit.dimension === PLAIN ? NO_UNIT : baseUnit(unit.dimension),
  );
}

export function rounded(frame: Frame, rounding: Rounding, value: Numeric): Numeric {
  const amount = readAmount(frame, amountOf(value));
  return withUnit(
    asTotal(isTerm(amount) ? roundingTerm(rounding, amount) : applyRounding(rounding, amount)),
    unitOf(value),
  );
}

export function raised(frame: Frame, base: Amount, exponent: Amount): Amount {
  const result = exact.power(definite(resultOf(frame, base)), definite(resultOf(frame, exponent)));
  spend(frame.instance, 4 * exact.costOf(result));
  return result;
}

/** With dice on either side, the walk branches once on yes or no, not on every result. */
export function compared(frame: Frame, comparison: Comparison, a: Numeric, b: Numeric): boolean {
  const unit = commonUnit(a, b);
  const first = amountIn(frame, a, unit);
  const second = amountIn(frame, b, unit);
  if (exact.isRational(second)) {
    if (exact.isRational(first)) return holds(comparison, first, second);
    const verdict = is("dice", first)
      ? narrow(frame, first, (outcome) => holds(comparison, outcome, second))
      : undefined;
    if (verdict !== undefined) return verdict;
  }
  const left = readAmount(frame, first);
  const right = readAmount(frame, second);
  if (!isTerm(left) && !isTerm(right)) return holds(comparison, left, right);
  const term =
    isTerm(left) && isTerm(right) ? operationTerm("-", left, right) : isTerm(left) ? left : asTerm(right);
  const distribution = distributionIn(frame, term);
  spend(frame.instance, (distribution.outcomes.length * weightCost(distribution.total)) / 2);
  if (isTerm(left) && isTerm(right) && distribution.outcomes.some(isUnbounded)) throw neverSettles();
  const passes = (outcome: Outcome): boolean =>
    isTerm(left) ? holds(comparison, outcome, isTerm(right) ? 0 : right) : holds(comparison, left, outcome);
  return happens(frame, weightWhere(distribution, passes), distribution.total);
}

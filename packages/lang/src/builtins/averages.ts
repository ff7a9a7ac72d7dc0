// What is typical of a list. As in a spreadsheet, absent items are left out.
import { call, unrolled } from "../check/formula/nodes.ts";
import { inOutcome, fail, quoteSource } from "../check/formula/scope.ts";
import { spend } from "../diagnostics/limits.ts";
import { between, highOf, lowOf, type Outcome } from "../dice/outcome.ts";
import type { Context } from "../model/random.ts";
import { isOfBook } from "../model/type.ts";
import { type Numeric, unitOf, type Value, withUnit } from "../model/value.ts";
import { compare, type Rational } from "../values/rational.ts";
import { amountIn, calculate, outcomeOf } from "./arithmetic.ts";
import { reduced } from "./numbers.ts";
import { type BuiltIn, builtIn, listOfNumbers } from "./record.ts";

type Average = (context: Context, numbers: readonly [Numeric, ...Numeric[]]) => Value;

const mean: Average = (context, numbers) =>
  calculate(context, "/", reduced(context, "+", numbers, 0) as Numeric, numbers.length);

/** Approximate numbers may be too close to sort, but the middles of their bounds are bounds on their middle. */
const median: Average = (context, numbers) => {
  spend(context.budget, numbers.length * Math.log2(numbers.length + 1));
  const unit = unitOf(numbers[0]);
  const amounts = numbers.map((each) => outcomeOf(amountIn(context, each, unit)));
  const middles = (end: (amount: Outcome) => Rational): Outcome[] =>
    amounts
      .toSorted((a, b) => compare(end(a), end(b)))
      .slice((amounts.length - 1) >> 1, (amounts.length >> 1) + 1);
  const middle = (end: (amount: Outcome) => Rational): Outcome => {
    const [first = 0, ...second] = middles(end);
    return mean(context, [first, ...second]) as Outcome;
  };
  const [low, high] = [middle(lowOf), middle(highOf)];
  return withUnit(low === high ? low : between(lowOf(low), highOf(high)), unit);
};

function average(name: "mean" | "median", doc: string, of: Average): BuiltIn {
  return builtIn({
    usage: `${name}(list)`,
    operation: `${name} of list`,
    doc,
    check: ({ scope, span, call: calling }, arg) => {
      const operand = scope.check(scope, arg);
      if (operand.type.tag === "number")
        return call(
          name,
          [unrolled(inOutcome(scope, operand))],
          { tag: "number", dimension: operand.type.dimension },
          span,
        );
      const [list, type] = listOfNumbers(scope, operand);
      if (!list.random || !isOfBook(list.type)) return calling([list], type);
      const message = `${quoteSource(scope, list)} rolls the dice of every entry. Take each one's average, as in s.damage.mean.`;
      return fail(scope, "depends-on-dice", list, message);
    },
    run: (context, list: readonly (Numeric | undefined)[]) => {
      const [first, ...others] = list.filter((item) => item !== undefined);
      return first === undefined ? undefined : of(context, [first, ...others]);
    },
  });
}

export const AVERAGES: readonly BuiltIn[] = [
  average("mean", "The average of a list, without its absent items. Absent for an empty list.", mean),
  average("median", "The middle item of a list by size, or the mean of the middle two.", median),
];

import { mayBeUnset } from "../check/formula/adjustments.ts";
import { alike, computed, product } from "../check/formula/arithmetic.ts";
import { call, constant, invalid, node, words } from "../check/formula/nodes.ts";
import { reportSameRoll } from "../check/formula/rerolls.ts";
import { checkAs, factorIn, fail, mismatch, numeric, type Scope, sourceIn } from "../check/formula/scope.ts";
import { isShare } from "../check/formula/shares.ts";
import { EvalError, type Span } from "../diagnostics/diagnostic.ts";
import { spend } from "../diagnostics/limits.ts";
import { type Arithmetic, definite, type Outcome } from "../dice/outcome.ts";
import type { Node } from "../model/formula.ts";
import type { Context } from "../model/random.ts";
import { FRACTION, holdsDice, listOf, NUMBER, PERCENT, type Type } from "../model/type.ts";
import { type Numeric, unitOf, type Value, withUnit } from "../model/value.ts";
import { derive } from "../odds/graph.ts";
import { isVariable } from "../odds/variables.ts";
import type { Expression } from "../syntax/ast.ts";
import { compare, divide, multiply, sign } from "../values/rational.ts";
import { PLAIN } from "../values/units.ts";
import { amountIn, calculate, rounded, toMultiple } from "./arithmetic.ts";
import { type BuiltIn, builtIn, listOfNumbers } from "./record.ts";

function checkAlike(scope: Scope, first: Expression, second: Expression): [Node, Node, Type] {
  const left = scope.check(scope, first);
  return alike(scope, left, scope.check(scope, second));
}

/** The numbers of a list, joined by an operator. */
export function reduced(
  context: Context,
  operator: Arithmetic,
  list: readonly Value[],
  ifEmpty: Value,
): Value {
  spend(context.budget, list.length);
  if (list.length === 0) return ifEmpty;
  if (list.includes(undefined)) return undefined;
  return (list as readonly Numeric[]).reduce((a, b) => calculate(context, operator, a, b));
}

/** `max(level, minimum)` must not lose the level for want of a minimum. `max(1, damage)` may go with its damage. */
function wouldLose(side: Node, other: Node): boolean {
  return mayBeUnset(side) && !holdsDice(side.type) && other.op !== "constant";
}

function extreme(name: "min" | "max", doc: string): BuiltIn {
  return builtIn({
    usage: `${name}(values…)`,
    doc,
    check: ({ scope, span }, first, ...others) => {
      const operand = scope.check(scope, first);
      if (others.length === 0 && operand.random && operand.type.tag === "number") {
        const end = name === "min" ? "lowest" : "highest";
        const message = `${name} compares several numbers. For the ${end} die, write ${end}(${sourceIn(scope, first)}). For the ${end} total that they can give, put .${name} after the dice.`;
        return fail(scope, "type-mismatch", span, message);
      }
      if (others.length === 0) {
        const [list, type] = listOfNumbers(scope, operand);
        return call(name === "min" ? "least" : "greatest", [list], type, span);
      }
      return others.reduce((left, right) => {
        const other = scope.check(scope, right);
        if (reportSameRoll(scope, left, other)) return invalid(span);
        const [a, b, type] = alike(scope, left, other);
        const [losesRight, losesLeft] = [wouldLose(a, b), wouldLose(b, a)];
        if (!losesLeft && !losesRight) return call(name, [a, b], type, span);
        const written = { left: sourceIn(scope, a), right: sourceIn(scope, b), place: undefined };
        const terms = { ...written, isAdjustment: !losesRight, needsRight: !losesLeft };
        return node({ op: "call", operation: name, args: [a, b], terms }, type, span);
      }, operand);
    },
    run: (context, a: Numeric, b: Numeric) => calculate(context, name, a, b),
    takes: "dice",
  });
}

function inSteps(scope: Scope, how: string, value: Node, step: Node, type: Type, span: Span): Node {
  const multiple = (size: Node): Node =>
    call("*", [call(how, [product(scope, "/", value, size, span)], NUMBER, span), size], type, span);
  // The step is read twice, and must be the same roll both times.
  return step.random ? call("to multiple", [value, step, words(how, span)], type, span) : multiple(step);
}

/** Rounds to a whole number, or to a multiple of a step: `ceil(time, 1 min)`. */
function rounding(name: "floor" | "ceil" | "round", doc: string): BuiltIn {
  return builtIn({
    usage: `${name}(value, step?)`,
    doc,
    check: ({ scope, span, call: calling }, value, step) => {
      if (step) {
        const [amount, size, type] = checkAlike(scope, value, step);
        const isDigits =
          step.type === "unary" ||
          (name === "round" && size.op === "constant" && typeof size.value === "number");
        if (!isDigits) return inSteps(scope, name, amount, size, type, span);
        const advice =
          "For decimals, write a step such as round(x, 0.01); for multiples, write round(x / 5) * 5.";
        return fail(
          scope,
          "ambiguous",
          size,
          `This could be a number of decimals or a step to round to. ${advice}`,
        );
      }
      const amount = numeric(scope, scope.check(scope, value));
      if (isShare(scope, amount)) {
        const [share, points] = [
          `${name}(${sourceIn(scope, value)}, 1%)`,
          `${name}(${factorIn(scope, value)} / 1%)`,
        ];
        const message = `This is a percentage, and would round to a whole 100%. Write ${share} for a whole percentage, or ${points} for its points.`;
        return fail(scope, "ambiguous", span, message, share, points);
      }
      if (amount.type.tag !== "number" || amount.type.dimension === PLAIN) return calling([amount], NUMBER);
      return mismatch(scope, amount, "a plain number", ` Say what to round to, as in ${name}(time, 1 min).`);
    },
    run: (context, value: Numeric) => rounded(context, name, value),
    takes: "dice",
  });
}

function shownAs(usage: `${string}(value)`, type: Type, doc: string): BuiltIn {
  return builtIn({
    usage,
    doc,
    check: ({ scope, span }, value) =>
      call("*", [checkAs(scope, value, NUMBER), constant(1, NUMBER, span)], type, span),
  });
}

function converted(context: Context, value: Numeric, like: Numeric): Value {
  if (isVariable(like)) return derive(context, [value, like], converted);
  return withUnit(amountIn(context, value, unitOf(like)), unitOf(like));
}

/** Each unit goes to whoever has the most weight for each that they hold: Adams's method. */
function apportioned({ budget }: Context, total: Outcome, weights: readonly (Outcome | undefined)[]): Value {
  const claims = weights.flatMap((weight) =>
    weight === undefined ? [] : { weight: definite(weight), share: 0 },
  );
  if (claims.length < weights.length) return undefined;
  if (typeof total !== "number" || !Number.isInteger(total) || total < 0)
    throw new EvalError("arithmetic", "Only a whole number, 0 or more, can be apportioned. Round it first.");
  const claimants = claims.filter(({ weight }) => sign(weight) > 0);
  if (claims.some(({ weight }) => sign(weight) < 0) || (total > 0 && claimants.length === 0))
    throw new EvalError(
      "arithmetic",
      "No weight may be negative, and one must be above 0. Change the weights.",
    );
  spend(budget, total * claimants.length);
  for (let given = 0; given < total; given++) {
    claimants.reduce((a, b) => {
      const lead =
        compare(multiply(b.weight, a.share), multiply(a.weight, b.share)) || compare(b.weight, a.weight);
      return lead > 0 ? b : a;
    }).share++;
  }
  return claims.map(({ share }) => share);
}

export const NUMBER_FUNCTIONS: readonly BuiltIn[] = [
  extreme("min", "The least of several numbers, or of one list. Absent for an empty list."),
  extreme("max", "The greatest of several numbers, or of one list. Absent for an empty list."),
  builtIn({
    usage: "clamp(value, low, high)",
    doc: "The value, held between two bounds.",
    check: ({ scope, span }, value, low, high) => {
      const [amount, least, type] = checkAlike(scope, value, low);
      const [raised, most, both] = alike(
        scope,
        call("max", [amount, least], type, span),
        scope.check(scope, high),
      );
      return call("min", [raised, most], both, span);
    },
  }),
  rounding("floor", "Rounds down, to a whole number or to a multiple of the step."),
  rounding("ceil", "Rounds up, to a whole number or to a multiple of the step."),
  rounding("round", "Rounds to the nearest, with halves away from zero. For two decimals, the step is 0.01."),
  builtIn({
    usage: "round_half_down(value)",
    doc: "Rounds to the nearest, with halves going down: 22.5 is 22.",
    check: ({ scope, call: calling }, value) => calling([checkAs(scope, value, NUMBER)], NUMBER),
    run: (context, value: Numeric) => rounded(context, "ceil", calculate(context, "-", value, divide(1, 2))),
  }),
  builtIn({
    usage: "abs(value)",
    doc: "The value without its sign.",
    check: ({ scope, call: calling }, arg) => {
      const value = numeric(scope, scope.check(scope, arg));
      return calling([value], computed(value.type));
    },
    run: (context, value: Numeric) => rounded(context, "abs", value),
    takes: "dice",
  }),
  builtIn({
    usage: "mod(value, size)",
    doc: "What is left after taking out whole multiples of the size.",
    check: ({ scope, call: calling }, value, size) => {
      const [amount, step, type] = checkAlike(scope, value, size);
      return calling([amount, step], type);
    },
    run: (context, value: Numeric, size: Numeric) => {
      const rest = calculate(context, "-", value, toMultiple(context, value, size, "floor"));
      // Of open-ended dice that are not yet followed, this much is known.
      return typeof size === "number" && size > 0
        ? calculate(context, "min", calculate(context, "max", rest, 0), size)
        : rest;
    },
  }),
  builtIn({
    usage: "apportion(total, weights)",
    doc: "Whole shares of the total, in proportion to the weights. Each gets one before any gets two.",
    check: ({ scope, call: calling }, total, weights) =>
      calling([checkAs(scope, total, NUMBER), checkAs(scope, weights, listOf(NUMBER))], listOf(NUMBER)),
    run: apportioned,
  }),
  shownAs("percent(value)", PERCENT, "The same number, shown as a percentage: percent(1/4) is 25%."),
  shownAs("fraction(value)", FRACTION, "The same number, shown as a fraction: fraction(0.25) is 1/4."),
  builtIn({
    usage: "convert(amount, unit)",
    doc: "The same amount, shown in another unit: convert(time, 1 hour).",
    check: ({ scope, call: calling }, amount, unit) => {
      const [value, like, type] = checkAlike(scope, amount, unit);
      return calling([value, like], type);
    },
    run: converted,
    takes: "dice",
  }),
];

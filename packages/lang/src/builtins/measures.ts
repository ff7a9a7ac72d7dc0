// What is said of dice themselves, and not of one roll of them: `2d6.mean`, `percentile(2d6, 90%)`.
import { stored, unrolled } from "../check/formula/nodes.ts";
import { readsOuterRoll } from "../check/formula/rolls.ts";
import { checkAs, fail, inOutcome, numeric, settled, sourceIn } from "../check/formula/scope.ts";
import { EvalError } from "../diagnostics/diagnostic.ts";
import type { Budget } from "../diagnostics/limits.ts";
import { definite, type Outcome } from "../dice/outcome.ts";
import { poolOf } from "../dice/pool.ts";
import { deviationOf, measuresOf, percentileOf } from "../dice/summary.ts";
import { flatPart, poolIn, poolTerm, type Term } from "../dice/term.ts";
import { triesDie } from "../dice/tries.ts";
import type { Operation } from "../model/formula.ts";
import type { Apply } from "../model/random.ts";
import { NUMBER } from "../model/type.ts";
import { type Amount, amountOf, is, type Numeric, termOf, unitOf, withUnit } from "../model/value.ts";
import { ceil, compare, divide, isInfinite, type Rational, sign, toFloat } from "../values/rational.ts";
import { outcomeOf } from "./arithmetic.ts";
import { type BuiltIn, builtIn } from "./record.ts";

function measuring(measure: (term: Term, budget: Budget) => Outcome | undefined): Apply {
  return ({ budget }, dice: Numeric) => {
    const result = measure(termOf(amountOf(dice)), budget);
    return result === undefined ? undefined : withUnit(result, unitOf(dice));
  };
}

/** Open-ended dice have no greatest result. */
const finiteFor = (term: Term, end: Rational): Rational | undefined =>
  isInfinite(end) && term.tag !== "constant" ? undefined : end;

function sidesOf(term: Term, budget: Budget): Outcome {
  const [group, other] = poolIn(term)?.groups ?? [];
  if (group && !other) return Number((group.die.plain ?? group.die).faces({ budget, depth: 0 }).total);
  if (term.tag === "operation" && term.right.tag === "constant") return sidesOf(term.left, budget);
  throw new EvalError("arithmetic", "Only dice of one kind, such as 2d6 + 3, have a number of sides.");
}

/** By the name that follows the dot. */
export const DICE_MEASURES: ReadonlyMap<string, { readonly operation: Operation; readonly run: Apply }> =
  new Map([
    ["mean", { operation: "mean", run: measuring((term, budget) => measuresOf(term, budget).mean) }],
    [
      "median",
      { operation: "median", run: measuring((term, budget) => percentileOf(term, divide(1, 2), budget)) },
    ],
    ["deviation", { operation: "deviation", run: measuring(deviationOf) }],
    [
      "min",
      {
        operation: "lowest result",
        run: measuring((term, budget) => finiteFor(term, measuresOf(term, budget).min)),
      },
    ],
    [
      "max",
      {
        operation: "highest result",
        run: measuring((term, budget) => finiteFor(term, measuresOf(term, budget).max)),
      },
    ],
    ["flat", { operation: "flat", run: measuring(flatPart) }],
    [
      "sides",
      { operation: "sides", run: ({ budget }, dice: Numeric) => sidesOf(termOf(amountOf(dice)), budget) },
    ],
  ]);

export const MEASURE_FUNCTIONS: readonly BuiltIn[] = [
  builtIn({
    usage: "percentile(dice, share)",
    doc: "The least result that this share of rolls stay at or below: percentile(3d6, 90%) is 14.",
    check: ({ scope, call }, arg, share) => {
      const dice = unrolled(inOutcome(scope, numeric(scope, scope.check(scope, arg))));
      return call(
        [dice, checkAs(scope, share, NUMBER)],
        dice.type.tag === "number" ? { tag: "number", dimension: dice.type.dimension } : dice.type,
      );
    },
    run: (context, dice: Numeric, share: Amount) => {
      const part = definite(outcomeOf(share));
      if (sign(part) < 0 || compare(part, 1) > 0)
        throw new EvalError("arithmetic", "A share is from 0% to 100%. Write it with a % sign.");
      return withUnit(percentileOf(termOf(amountOf(dice)), part, context.budget), unitOf(dice));
    },
  }),
  builtIn({
    usage: "tries(goal, dice)",
    doc: "How many rolls of the dice it takes for their total to reach the goal: tries(20, hits(5d6 >= 5)).",
    check: ({ scope, call }, goal, dice) => {
      const [total, each] = [settled(scope, checkAs(scope, goal, NUMBER)), checkAs(scope, dice, NUMBER)];
      if (!readsOuterRoll(each)) return stored(call([total, unrolled(each)], NUMBER), true);
      const message = `Each try is a new roll, but this reads a named roll or deck, which is made once. To keep that, use a loop: (repeat from total = 0 until total >= ${sourceIn(scope, total)} { total += ${sourceIn(scope, each)} }).turns. To make it anew, write its dice here, or declare it with brackets, as in let name() = ….`;
      return fail(scope, "ambiguous", each, message);
    },
    run: (_, goal: Amount, dice: Amount) => {
      if (is("dice", goal))
        throw new EvalError("arithmetic", "The goal may not roll dice. Use a fixed number.");
      const whole = toFloat(ceil(definite(outcomeOf(goal))));
      if (whole <= 0) return 0;
      return { tag: "dice", term: poolTerm(poolOf([{ die: triesDie(whole, termOf(dice)), count: 1 }])) };
    },
  }),
];

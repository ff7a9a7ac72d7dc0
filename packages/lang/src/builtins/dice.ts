// Making dice, and rolling them again.
import { computed } from "../check/formula/arithmetic.ts";
import { isFaceTest } from "../check/formula/comparisons.ts";
import { invalid, node, stored, unrolled } from "../check/formula/nodes.ts";
import { FOR_NEW_ROLLS } from "../check/formula/rerolls.ts";
import { decidingRollsBehind, rollsOwnDice } from "../check/formula/rolls.ts";
import { checkAs, coerce, fail, inOutcome, numeric, quoteSource } from "../check/formula/scope.ts";
import { EvalError } from "../diagnostics/diagnostic.ts";
import { highestFace } from "../dice/die.ts";
import { certain } from "../dice/distribution.ts";
import {
  type Arithmetic,
  definite,
  isInterval,
  isUnfollowed,
  type Outcome,
  type Rounding,
} from "../dice/outcome.ts";
import { TOTAL } from "../dice/worth.ts";
import type { Context, DrawRule, Roll } from "../model/random.ts";
import { ANY, either, holdsDice, listOf, NUMBER, PERCENT, YES_NO } from "../model/type.ts";
import { type Amount, is, isList, type Value } from "../model/value.ts";
import { dieIn, opened, rerolled, type TestRecipe, withAdded } from "../odds/changes.ts";
import { onPool, operated, roundedAmount, single } from "../odds/graph.ts";
import { lying, unionOf } from "../odds/rolls.ts";
import { isVariable, variable } from "../odds/variables.ts";
import { isInfinite, parts } from "../values/rational.ts";
import { outcomeOf } from "./arithmetic.ts";
import { type FaceComparison, ofFaces, ofNumbers, onDice, poolType, testOf } from "./pool-arguments.ts";
import { type BuiltIn, builtIn, type Implementation } from "./record.ts";

function onFaces(
  change: (context: Context, roll: Roll, test: TestRecipe, extra: Value) => Roll,
): Implementation {
  return {
    run: (context, dice: Value, comparison: FaceComparison, against: Value, extra?: Value) =>
      onDice(context, dice, (roll) => change(context, roll, testOf(context, comparison, against), extra)),
    takes: "dice",
  };
}

function explodedPool(context: Context, roll: Roll): Roll {
  if (roll.isUnion) return unionOf(roll.parts.map((part) => explodedPool(context, part)));
  const { inputs, make } = dieIn(context, roll);
  const budget = { steps: Infinity };
  return opened(
    context,
    roll,
    { key: "highest", inputs, make: (values) => highestFace(make(values, budget), budget) },
    undefined,
  );
}

/** The same arithmetic, on dice that explode on their highest face. */
function exploded(context: Context, dice: Value): Value {
  const ofTotal = (total: Value): Value => {
    if (!isVariable(total)) return total;
    const { rule, inputs } = total;
    if (rule.tag === "reading" && rule.reading.key === TOTAL.key)
      return single(context, exploded(context, rule.reading.rolls[0]));
    if (rule.tag !== "function" || !total.isAmount || !rule.operator)
      throw new EvalError(
        "arithmetic",
        "This result has no single dice left to change. Change them where they are rolled.",
      );
    const [a = 0, b] = inputs.map((input) => exploded(context, input) as Amount);
    return b === undefined
      ? roundedAmount(context, rule.operator as Rounding, a)
      : operated(context, rule.operator as Arithmetic, a, b);
  };
  return onPool(context, dice, (roll) => explodedPool(context, roll), ofTotal);
}

function factorOf(factor: Value): Outcome {
  if (!isVariable(factor) && !is("roll", factor) && !isInfinite(definite(outcomeOf(factor as Amount))))
    return factor as Outcome;
  throw new EvalError(
    "arithmetic",
    "The factor must be one number that has an end, and that no dice decide.",
  );
}

function together(context: Context, before: readonly Roll[], [first, ...others]: readonly Value[]): Value {
  if (first === undefined && others.length === 0) return unionOf(before);
  const adding = (roll: Roll): Value => together(context, [...before, roll], others);
  if (isList(first)) {
    const isPool = (item: Value): boolean =>
      is("roll", item) || (isVariable(item) && item.pools !== undefined);
    const asDie = (number: Value): Roll => lying(single(context, [number]));
    const numbers = first.filter((item) => !isPool(item) && item !== undefined).map(asDie);
    const pools = first.filter(isPool).map((item) => onPool(context, item, (roll) => roll, asDie));
    return together(context, [...before, ...numbers], [...pools, ...others]);
  }
  return isVariable(first) && !first.isAmount && !first.pools
    ? adding(lying(first))
    : onDice(context, first, adding);
}

const happening: DrawRule["law"] = ([chance]) => {
  if (chance === undefined) return certain(undefined);
  const outcome = outcomeOf(chance as Amount);
  if (isInterval(outcome) && !isUnfollowed(outcome))
    throw new EvalError(
      "unsettled",
      "happens needs an exact chance, and this one is approximate. Round it first, as in happens(round(x, 1%)).",
    );
  const number = definite(outcome);
  const [yes, total] = isInfinite(number) ? [number === Infinity ? 1n : 0n, 1n] : parts(number);
  return yes <= 0n || yes >= total
    ? certain(yes > 0n)
    : { outcomes: [true, false], weights: [yes, total - yes], total, tail: undefined };
};

export const DICE_FUNCTIONS: readonly BuiltIn[] = [
  builtIn({
    usage: "chance(condition)",
    doc: "How likely a condition on dice is, as an exact percentage.",
    check: ({ scope, span }, condition) =>
      node(
        {
          op: "chance",
          operand: inOutcome(scope, checkAs({ ...scope, comparesDice: false }, condition, YES_NO)),
        },
        PERCENT,
        span,
      ),
  }),
  builtIn({
    usage: "happens(chance)",
    doc: "A roll that is yes with that chance, held between 0% and 100%.",
    check: ({ scope, call }, chance) => call([checkAs(scope, chance, NUMBER)], YES_NO, true),
    run: (context, chance: Amount) =>
      variable(
        { tag: "draw", law: happening },
        [single(context, chance)],
        false,
        context.rolling?.scope.level,
      ),
    takes: "dice",
  }),
  builtIn({
    usage: "pool(dice…)",
    doc: "Different dice together, be they new or named: pool(2d6, 1d8). A list gives a die for each item.",
    check: ({ scope, call }, ...args) => {
      const pools = args.map((arg) => {
        const dice = scope.check(scope, arg);
        return coerce(scope, dice, dice.type.tag === "list" ? listOf(NUMBER) : NUMBER);
      });
      const types = pools.map((each) =>
        poolType(each.type.tag === "list" ? { ...each, type: each.type.item } : each),
      );
      return call(pools, types.reduce(either, ANY), true);
    },
    run: (context, ...pools: Value[]) => together(context, [], pools),
    takes: "dice",
  }),
  builtIn({
    usage: "repeat(count, dice)",
    doc: "A pool of so many new rolls of the dice: repeat(3, 1d4 + 1).",
    check: ({ scope, span }, count, dice) => {
      const [left, die] = [checkAs(scope, count, NUMBER), numeric(scope, scope.check(scope, dice))];
      if (die.op === "invalid") return invalid(span);
      // A helper's parameter of type Dice says what to roll.
      const right = die.op === "local" && holdsDice(die.type) ? stored(unrolled(die)) : die;
      const [shared] = decidingRollsBehind(right);
      if (shared) {
        const message = `${quoteSource(scope, die)} hangs on ${shared.name}, which is one roll for all the repeats. For a new one each time, write its dice in place of its name. For one, test it outside the repeat.`;
        return fail(scope, "ambiguous", die, message);
      }
      if (!right.random || rollsOwnDice(right))
        return node({ op: "repeat", left, right }, computed(die.type), span, true);
      return fail(
        scope,
        "ambiguous",
        die,
        `${quoteSource(scope, die)} is one roll, so it would be the same each time. ${FOR_NEW_ROLLS}`,
      );
    },
  }),
  builtIn({
    usage: "reroll(pool <= face)",
    doc: "Rolls the dice that pass a comparison again, until they do not.",
    check: ofFaces("reroll(2d6 = 1)"),
    ...onFaces((context, roll, test) => rerolled(context, roll, test, false)),
  }),
  builtIn({
    usage: "reroll_once(pool <= face)",
    doc: "Rolls the dice that pass a comparison again, and keeps the new roll.",
    check: ofFaces("reroll_once(2d6 <= 2)"),
    ...onFaces((context, roll, test) => rerolled(context, roll, test, true)),
  }),
  builtIn({
    usage: "again(pool >= face)",
    doc: "Each die that passes adds a new, plain die to the pool, which may do so too.",
    check: ofFaces("again(8d10 >= 9)"),
    ...onFaces((context, roll, test) => withAdded(context, roll, test, false)),
  }),
  builtIn({
    usage: "again_once(pool >= face)",
    doc: "Each die that passes adds a new, plain die to the pool, which adds no more.",
    check: ofFaces("again_once(6d6 = 6)"),
    ...onFaces((context, roll, test) => withAdded(context, roll, test, true)),
  }),
  builtIn({
    usage: "explode(pool >= face)",
    doc: "On these faces, a die is rolled again and added to itself. With no comparison, on its highest face.",
    check: (site, dice) => (isFaceTest(dice) ? ofFaces("explode(1d10 >= 9)") : ofNumbers)(site, dice),
    run: (context, dice: Value, comparison?: FaceComparison, against?: Value) =>
      comparison
        ? onDice(context, dice, (roll) =>
            opened(context, roll, testOf(context, comparison, against), undefined),
          )
        : exploded(context, dice),
    takes: "dice",
  }),
  builtIn({
    usage: "multiply(pool = face, factor)",
    doc: "On these faces, a die is rolled again and the new roll is multiplied.",
    check: ofFaces("multiply(1d10 = 1, 2)"),
    ...onFaces((context, roll, test, factor) => opened(context, roll, test, factorOf(factor))),
  }),
];

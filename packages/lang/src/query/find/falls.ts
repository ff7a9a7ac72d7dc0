// The ways that dice can fall, while the fields that decide them are only bounded.
import { EvalError } from "../../diagnostics/diagnostic.ts";
import { LIMITS } from "../../diagnostics/limits.ts";
import { sumOfWeights } from "../../dice/distribution.ts";
import { ANY_NUMBER, between, highOf, lowOf, operate, type Outcome, outcomeKey } from "../../dice/outcome.ts";
import type { Node } from "../../model/formula.ts";
import { optionsOf } from "../../model/type.ts";
import { amountOf, isNumeric, termOf, unitOf, type Value } from "../../model/value.ts";
import { valueKey } from "../../odds/keys.ts";
import { exactResults, withShortTail } from "../../present/chart.ts";
import { remember } from "../../values/memo.ts";
import { add, compare, multiply, ratio, type Rational, subtract } from "../../values/rational.ts";
import {
  type Bounds,
  hull,
  MAY_FAIL,
  MAY_HOLD,
  mayBePresent,
  numberIn,
  truthBound,
  UNBOUNDED,
  withAbsence,
} from "./bound.ts";
import type { BoundScope, Falls } from "./scope.ts";

export interface DiceFall {
  readonly chance: Rational;
  readonly bound: Bounds;
}

/** A roll with more results than this falls in runs of neighbours. */
const MOST_FALLS = 100;
const MOST_ROLLS = 16;
const MOST_WAYS = 500;

function take(falls: Falls, options: readonly DiceFall[]): Bounds {
  const choice = (falls.trail[falls.position++] ??= { index: 0, count: options.length });
  const { chance, bound } = options[choice.index] ?? { chance: 0, bound: UNBOUNDED };
  falls.weight = multiply(falls.weight, chance);
  return bound;
}

/** A roll's results from the lowest, each with the chance of it or less. */
type Steps = readonly { readonly result: Outcome; readonly upTo: Rational }[];

function stepsOf(dice: Value): Steps | undefined {
  if (!isNumeric(dice)) return undefined;
  const budget = { steps: LIMITS.entrySteps };
  try {
    const [results, unit] = [exactResults(termOf(amountOf(dice)), budget), unitOf(dice)];
    const { outcomes, weights, total } = withShortTail(results, budget);
    const run = Math.ceil(outcomes.length / MOST_FALLS);
    const steps = Array.from({ length: Math.ceil(outcomes.length / run) }, (_, index) => ({
      result: operate("*", outcomes.slice(index * run, (index + 1) * run).reduce(hull), unit.size),
      upTo: ratio(sumOfWeights(weights.slice(0, (index + 1) * run)), total),
    }));
    // Approximate chances leave a little over, which may belong to any result.
    return sumOfWeights(weights) === total ? steps : [...steps, { result: ANY_NUMBER, upTo: 1 }];
  } catch (thrown) {
    if (thrown instanceof EvalError) return undefined;
    throw thrown;
  }
}

/** If it is not known which of several rolls is made, one throw of luck serves for all: a poor one is poor in each. */
function fallsOf(rolls: readonly Steps[]): DiceFall[] {
  const marks = rolls.flatMap((steps) => steps.map(({ upTo }) => upTo)).toSorted(compare);
  const falls: DiceFall[] = [];
  let reached: Rational = 0;
  for (const mark of marks) {
    if (compare(mark, reached) === 0) continue;
    const range = rolls
      .flatMap((steps) => steps.find(({ upTo }) => compare(upTo, mark) >= 0)?.result ?? [])
      .reduce(hull);
    const last = falls.at(-1);
    const isSame = last?.bound.range !== undefined && outcomeKey(last.bound.range) === outcomeKey(range);
    const chance = subtract(mark, reached);
    if (isSame) falls[falls.length - 1] = { bound: last.bound, chance: add(last.chance, chance) };
    else falls.push({ bound: numberIn(range, false), chance });
    reached = mark;
  }
  return falls;
}

/** Gives one fall of the dice that a bound holds, if it is known which they may be. */
export function roller({ dice }: BoundScope): (bound: Bounds) => Bounds | undefined {
  const known = new Map<string, readonly DiceFall[] | "unknown">();
  return (bound) => {
    const { values, range, mayBeAbsent } = bound;
    if (range !== undefined || !mayBePresent(bound)) return bound;
    if (!dice.falls || !values || values.length > MOST_ROLLS) return undefined;
    const key = values.map(valueKey).join();
    let options = known.get(key);
    if (!options) {
      const rolls = values.map(stepsOf).filter((steps) => steps !== undefined);
      options = remember(known, key, rolls.length < values.length ? "unknown" : fallsOf(rolls));
    }
    return options === "unknown" ? undefined : withAbsence(take(dice.falls, options), mayBeAbsent);
  };
}

/** Between its least and its most chance, `happens` may go either way. */
export function happening(
  { dice: { falls } }: BoundScope,
  { range = between(0, 1), mayBeAbsent }: Bounds,
): Bounds {
  if (!falls) return UNBOUNDED;
  const chance = operate("min", 1, operate("max", 0, range));
  const options = [
    { chance: lowOf(chance), bound: truthBound(MAY_HOLD) },
    { chance: subtract(highOf(chance), lowOf(chance)), bound: truthBound(MAY_HOLD | MAY_FAIL) },
    { chance: subtract(1, highOf(chance)), bound: truthBound(MAY_FAIL) },
  ];
  return withAbsence(
    take(
      falls,
      options.filter((option) => option.chance !== 0),
    ),
    mayBeAbsent,
  );
}

/** Whether it may hold a `given`, which changes the chances of the rolls beside it too. */
export function mayCondition(node: Node): boolean {
  if (!node.random) return false;
  if (node.op === "run")
    return optionsOf(node.operand.type).some(
      (type) => type.tag === "formula" && type.offers.some(({ random }) => random),
    );
  const body =
    node.op === "inline" || node.op === "of owner" || node.op === "inline member"
      ? node.figure.formula
      : node.op === "helper"
        ? node.helper.formula
        : undefined;
  return (
    node.op === "given" || (body !== undefined && mayCondition(body.node)) || node.children.some(mayCondition)
  );
}

/** Gives what a formula comes to for each way that its dice can fall, or undefined if there are too many. */
export function everyFall(
  scope: BoundScope,
  node: Node,
  compile = scope.bounder,
): (locals: Bounds[]) => DiceFall[] | undefined {
  if (mayCondition(node)) return () => undefined;
  const bounder = compile(node);
  // Having given up, it lets twice as many ranges pass as last time before it tries again.
  let [rest, pause] = [0, 1];
  return (locals) => {
    if (scope.dice.falls || rest-- > 0) return undefined;
    const ways: DiceFall[] = [];
    const trail: Falls["trail"] = [];
    do {
      const falls: Falls = { trail, position: 0, weight: 1, rolls: new Map() };
      scope.dice.falls = falls;
      const bound = bounder(locals);
      scope.dice.falls = undefined;
      if (ways.push({ bound, chance: falls.weight }) > MOST_WAYS) {
        rest = pause *= 2;
        return undefined;
      }
      for (let last = trail.at(-1); last && ++last.index === last.count; last = trail.at(-1)) trail.pop();
    } while (trail.length > 0);
    return ways;
  };
}

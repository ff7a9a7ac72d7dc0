// Bounds for odds and for the mean of dice. The dice fall every way, and what certainly or possibly follows is added up.
import { unrolled } from "../../check/formula/nodes.ts";
import { between, highOf, lowOf, type Outcome } from "../../dice/outcome.ts";
import type { Node, NodeOf } from "../../model/formula.ts";
import { isPlainNumber } from "../../model/type.ts";
import { is, type Value } from "../../model/value.ts";
import { lazy, memoised } from "../../values/memo.ts";
import { add, isInfinite, type Rational } from "../../values/rational.ts";
import {
  ALWAYS_ABSENT,
  anyOneOf,
  bounded,
  type Bounds,
  IMPOSSIBLE,
  MAY_FAIL,
  MAY_HOLD,
  mayBePresent,
  numberIn,
  oneOrOther,
  truthFrom,
  truthOfBound,
  UNBOUNDED,
  withAbsence,
} from "./bound.ts";
import { rangeAfter, tryingEach } from "./calls.ts";
import { boundCases, boundHelper, boundLet } from "./control.ts";
import { type DiceFall, everyFall, mayCondition } from "./falls.ts";
import type { Bounder, BoundScope } from "./scope.ts";

function chanceThat(ways: readonly DiceFall[], truthIn: (bound: Bounds) => number): Outcome {
  let [low, high]: [Rational, Rational] = [0, 0];
  for (const { bound, chance } of ways) {
    const truth = truthIn(bound);
    if (truth & MAY_HOLD) high = add(high, chance);
    if ((truth & (MAY_HOLD | MAY_FAIL)) === MAY_HOLD) low = add(low, chance);
  }
  return between(low, high);
}

const mayLack = (ways: readonly DiceFall[] | undefined): boolean =>
  ways?.some(({ bound }) => bound.mayBeAbsent) ?? true;

export function boundChance(scope: BoundScope, condition: Node): Bounder {
  const waysOf = everyFall(scope, condition);
  return (locals) => {
    const ways = waysOf(locals);
    return numberIn(ways ? chanceThat(ways, truthOfBound) : between(0, 1), mayLack(ways));
  };
}

export function boundOdds(scope: BoundScope, { pick, wanted }: NodeOf<"odds">): Bounder {
  const waysOf = everyFall(scope, pick);
  const own = "op" in wanted ? scope.bounder(wanted) : wanted;
  return (locals) => {
    const ways = waysOf(locals);
    const chanceOf = (indexes: readonly number[]): Outcome => {
      const isWanted = (index: unknown): boolean => indexes.some((each) => each === index);
      const truthIn = ({ values }: Bounds): number =>
        truthFrom(values?.some(isWanted) ?? true, !values?.every(isWanted));
      return ways ? chanceThat(ways, truthIn) : between(0, 1);
    };
    const chance = typeof own === "function" ? own(locals) : numberIn(chanceOf(own), false);
    return bounded({
      mayBeAbsent: mayLack(ways) || chance.mayBeAbsent,
      measure: chance.range,
      parts: (index) => numberIn(chanceOf([index]), false),
    });
  };
}

/** Each moves every result, and so the mean, by less than 1. */
const ROUNDINGS: ReadonlySet<string> = new Set(["floor", "ceil", "round"]);

function withMean(measure: Outcome | undefined, mayBeAbsent: boolean): Bounds {
  return bounded({ mayBeAbsent, measure });
}

/** The mean of a sum is the sum of the means, however its dice depend on each other. */
function linear({ operation, args }: NodeOf<"call">, mean: (node: Node) => Bounder): Bounder | undefined {
  const [left, right] = args;
  const isSum = operation === "+" || operation === "-";
  const isScaled =
    (operation === "*" && !left?.random) || ((operation === "*" || operation === "/") && !right?.random);
  if (!left || !right || !(isSum || isScaled) || args.some(mayCondition)) return undefined;
  const [first, second] = [mean(left), mean(right)];
  return (locals) => {
    const [a, b] = [first(locals), second(locals)];
    return mayBePresent(a) && mayBePresent(b)
      ? withMean(rangeAfter(operation, a.measure, b.measure), a.mayBeAbsent || b.mayBeAbsent)
      : ALWAYS_ABSENT;
  };
}

function rounded(node: NodeOf<"call">, mean: (node: Node) => Bounder): Bounder | undefined {
  const [amount, step] = node.args;
  if (!ROUNDINGS.has(node.operation) || !isPlainNumber(node.type) || !amount || step) return undefined;
  const inner = mean(amount);
  return (locals) => {
    const bound = inner(locals);
    return mayBePresent(bound)
      ? withMean(rangeAfter("+", bound.measure, between(-1, 1)), bound.mayBeAbsent)
      : ALWAYS_ABSENT;
  };
}

/** Open-ended dice have no highest fall. So only the dice that decide something fall, and the rest count by their mean. */
function meanInFall(scope: BoundScope, node: Node): Bounder {
  if (!node.random) return scope.bounder(node);
  const mean = (child: Node): Bounder => meanInFall(scope, child);
  if (node.op === "cases") return boundCases(scope, node, mean);
  if (node.op === "inline" && node.figure.formula && node.figure.role !== "field" && !node.figure.recursive) {
    const body = mean(node.figure.formula.node);
    return () => scope.dice.falls?.rolls.get(node.figure) ?? body([]);
  }
  const whole = node.op === "call" ? (linear(node, mean) ?? rounded(node, mean)) : undefined;
  return (
    whole ?? (node.lowestLocal === Infinity ? tryingEach(scope, node) : undefined) ?? scope.bounder(node)
  );
}

function meanOver(ways: readonly DiceFall[] | undefined, key: "range" | "measure"): Bounds {
  if (ways?.some(({ bound }) => !mayBePresent(bound))) return ALWAYS_ABSENT;
  const total = ways?.reduce<Outcome | undefined>(
    (sum, { bound, chance }) =>
      sum === undefined ? undefined : rangeAfter("+", sum, rangeAfter("*", bound[key], chance)),
    0,
  );
  return withMean(total, mayLack(ways));
}

function meanOf(scope: BoundScope, node: Node): Bounder {
  return scope.bounder(unrolled(node));
}

/** The mean of a roll that the fields alone may leave absent. Undefined if the dice may, too. */
function meanIfThere(scope: BoundScope, node: Node): (locals: Bounds[]) => Bounds | undefined {
  if (!node.random) return scope.bounder(node);
  if (node.op === "or else") {
    const [first, second] = [meanIfThere(scope, node.left), meanIfThere(scope, node.right)];
    return (locals) => {
      const own = first(locals);
      const fallback = own?.mayBeAbsent ? second(locals) : IMPOSSIBLE;
      return own && fallback && oneOrOther(withAbsence(own, false), fallback);
    };
  }
  if ((node.op !== "run" && node.op !== "fresh") || node.operand.random) return () => undefined;
  const operand = scope.bounder(node.operand);
  if (node.op === "fresh") return operand;
  const meanFor = memoised((formula: Value) =>
    is("formula", formula) ? meanOf(scope, formula.node) : () => UNBOUNDED,
  );
  return (locals) => {
    const { values, mayBeAbsent } = operand(locals);
    const mean = values && anyOneOf(values.map((formula) => meanFor(formula)([])));
    return mean && !mean.mayBeAbsent ? withAbsence(mean, mayBeAbsent) : undefined;
  };
}

/** The bound of a roll's mean, as its `measure`. */
export function boundMean(scope: BoundScope, node: Node): Bounder {
  const mean = (child: Node): Bounder => meanOf(scope, child);
  const isDefinite = (child: Node): boolean => !child.random;
  if (node.op === "cases" && node.cases.every(({ when }) => !when.random))
    return boundCases(scope, node, mean);
  if (node.op === "let" && !node.value.random) return boundLet(scope, node, mean);
  if (node.op === "helper" && node.args.every(isDefinite)) return boundHelper(scope, node, mean);
  const nearly = node.op === "call" ? rounded(node, mean) : undefined;
  if (nearly) {
    const tried = tryingEach(scope, node);
    return (locals) => {
      const found = tried?.(locals);
      return found?.measure === undefined ? nearly(locals) : found;
    };
  }
  const direct = node.op === "call" ? (linear(node, mean) ?? tryingEach(scope, node)) : undefined;
  if (direct) return direct;
  const [whole, waysOf] = [meanIfThere(scope, node), everyFall(scope, node)];
  const decidingWays = lazy(() => everyFall(scope, node, (root) => meanInFall(scope, root)));
  let hasNoEnd = false;
  return (locals) => {
    const known = whole(locals);
    if (known) return known;
    if (hasNoEnd) return meanOver(decidingWays()(locals), "measure");
    const found = meanOver(waysOf(locals), "range");
    const { measure } = found;
    if (!mayBePresent(found) || (measure !== undefined && isFinite(measure))) return found;
    const other = meanOver(decidingWays()(locals), "measure");
    hasNoEnd = other.measure !== undefined && isFinite(other.measure);
    return hasNoEnd ? other : found;
  };
}

function isFinite(range: Outcome): boolean {
  return !isInfinite(lowOf(range)) && !isInfinite(highOf(range));
}

// Bounds for the built-in operations. One that has no rule here is tried on each value that its arguments can have.
import { bandsNear } from "../../builtins/band-index.ts";
import { constant, node as nodeOf, unrolled } from "../../check/formula/nodes.ts";
import { EvalError } from "../../diagnostics/diagnostic.ts";
import { ANY_NUMBER, applyRounding, highOf, lowOf, operate, type Outcome } from "../../dice/outcome.ts";
import type { Node, NodeOf } from "../../model/formula.ts";
import { isPlainNumber } from "../../model/type.ts";
import { is, type Value } from "../../model/value.ts";
import { remember } from "../../values/memo.ts";
import { ceil, compare, exactText, floor, isRational, toFloat } from "../../values/rational.ts";
import {
  ALWAYS_ABSENT,
  anyOneOf,
  boundOfValue,
  type Bounds,
  IMPOSSIBLE,
  mayBePresent,
  negatedTruth,
  numberIn,
  truthBound,
  truthFrom,
  truthOfBound,
  UNBOUNDED,
  withAbsence,
} from "./bound.ts";
import { LIST_BOUNDS } from "./lists.ts";
import type { Bounder, BoundScope } from "./scope.ts";

/** The arguments are present. Undefined means that the rule cannot tell. */
export type CallRule = (first: Bounds, second: Bounds, node: NodeOf<"call">) => Bounds | undefined;

const MOST_TRIED = 200;
const FEW_NUMBERS = 24;

/** Undefined where the ends give no answer, as when a divisor may be 0. */
export function rangeAfter(
  operator: Parameters<typeof operate>[0],
  a = ANY_NUMBER,
  b = ANY_NUMBER,
): Outcome | undefined {
  try {
    return operate(operator, a, b);
  } catch (thrown) {
    if (thrown instanceof EvalError) return undefined;
    throw thrown;
  }
}

function asNumber(range: Outcome | undefined, isWhole = false): Bounds | undefined {
  return range === undefined ? undefined : numberIn(range, false, isWhole);
}

function below(
  { range: a = ANY_NUMBER }: Bounds,
  { range: b = ANY_NUMBER }: Bounds,
  orEqual: boolean,
): Bounds {
  const [nearest, furthest] = [compare(lowOf(a), highOf(b)), compare(highOf(a), lowOf(b))];
  return truthBound(truthFrom(orEqual ? nearest <= 0 : nearest < 0, orEqual ? furthest > 0 : furthest >= 0));
}

/** The rows that a range of keys can reach. It may also fall between them. */
function looked(table: Bounds, key: Bounds, isOpen: boolean): Bounds | undefined {
  const [bands, other] = table.values ?? [];
  const { range } = key;
  if (!is("bands", bands) || other || range === undefined || key.values || isRational(range))
    return undefined;
  const rows = bandsNear(bands, isOpen ? -Infinity : lowOf(range), highOf(range)).filter(
    ({ low, high }) => compare(low, highOf(range)) <= 0 && (isOpen || compare(high, lowOf(range)) >= 0),
  );
  return withAbsence(anyOneOf(rows.map(({ value }) => boundOfValue(value))), true);
}

const RULES = new Map<string, CallRule>([
  ...(["+", "-", "*", "/", "min", "max"] as const).map((operator): [string, CallRule] => [
    operator,
    (a, b, { args }) =>
      args.length === 2
        ? asNumber(rangeAfter(operator, a.range, b.range), operator !== "/" && a.isWhole && b.isWhole)
        : undefined,
  ]),
  // An amount is rounded in its own unit, which a range does not keep.
  ...(["floor", "ceil", "round", "abs"] as const).map((rounding): [string, CallRule] => [
    rounding,
    ({ range, isWhole }, _, { type, args }) =>
      range !== undefined && args.length === 1 && (rounding === "abs" || isPlainNumber(type))
        ? asNumber(applyRounding(rounding, range), isWhole || rounding !== "abs")
        : undefined,
  ]),
  ["<", (a, b) => below(a, b, false)],
  ["<=", (a, b) => below(a, b, true)],
  [">", (a, b) => below(b, a, false)],
  [">=", (a, b) => below(b, a, true)],
  ["not", (a) => truthBound(negatedTruth(truthOfBound(withAbsence(a, false))))],
  ["convert", ({ range }) => asNumber(range)],
  [
    "mean",
    ({ measure, items }, _, { args }) =>
      items || args[0]?.type.tag !== "number" ? undefined : asNumber(measure),
  ],
  ["lookup", (table, key) => looked(table, key, false)],
  ["reached", (table, key) => looked(table, key, true)],
  ...LIST_BOUNDS,
]);

/** For positive arguments each goes only up or only down with each, so its extremes are at the corners. */
const MONOTONE: ReadonlySet<string> = new Set(["^", "log"]);
/** These see only the total of a roll, and never its dice. */
const ON_TOTALS: ReadonlySet<string> = new Set([...MONOTONE, "lookup", "reached", "position", "range"]);
/** Their first argument is a count of dice, and so a whole number. */
const COUNTING: ReadonlySet<string> = new Set(["dice", "counted dice"]);

interface Input {
  readonly node: Node;
  readonly isCount: boolean;
}

/** The definite formulas that an operation is given, through any that roll dice. Undefined if it reads a named roll. */
function inputsOf(node: Node): Input[] | undefined {
  if (node.op !== "call" && node.op !== "fresh" && node.op !== "repeat") return undefined;
  const inner = node.children.map((child, index) =>
    child.random
      ? inputsOf(child)
      : [
          {
            node: child,
            isCount:
              index === 0 && (node.op === "call" ? COUNTING.has(node.operation) : node.op === "repeat"),
          },
        ],
  );
  return inner.includes(undefined) ? undefined : inner.flatMap((inputs) => inputs ?? []);
}

function withInputs(node: Node, values: Iterator<Value, undefined>): Node {
  const args = node.children.map((child) =>
    child.random ? withInputs(child, values) : constant(values.next().value, child.type, child),
  );
  const [left = node, right = node] = args;
  const form =
    node.op === "call"
      ? { ...node, args }
      : node.op === "repeat"
        ? { op: node.op, left, right }
        : { op: "fresh" as const, operand: left };
  return nodeOf(form, node.type, node, node.random);
}

function candidates(
  { node, isCount }: Input,
  { values, range, isWhole }: Bounds,
  atCorners: boolean,
): readonly Value[] | undefined {
  if (values && !(atCorners && values.length > 2)) return values;
  if (range === undefined || !isPlainNumber(node.type)) return values;
  if (isRational(range)) return [range];
  if (atCorners) return [range.low, range.high];
  const [low, high] = [toFloat(floor(range.low)), toFloat(ceil(range.high))];
  return (isCount || (isWhole && high - low < FEW_NUMBERS)) && high - low < MOST_TRIED
    ? Array.from({ length: high - low + 1 }, (_, index) => low + index)
    : undefined;
}

function goesOneWay(operation: string, [first, second]: readonly Bounds[]): boolean {
  if (!MONOTONE.has(operation) || first?.range === undefined || second?.range === undefined) return false;
  const side = compare(lowOf(first.range), 0);
  return isRational(second.range) ? side >= 0 : side > 0 && operation === "^";
}

interface Tried {
  bound?: Bounds;
  readonly next: Map<unknown, Tried>;
}

/** Has the evaluator do an operation on every combination of its arguments' values. Dice are left unrolled. */
export function tryingEach(scope: BoundScope, node: Node): Bounder | undefined {
  const inputs = inputsOf(node);
  // The text of a part changes with its fields, though it is the same part.
  if (!inputs || node.type.tag === "text" || (node.random && node.type.tag !== "number")) return undefined;
  const operation = node.op === "call" ? node.operation : "";
  const bounders = inputs.map((input) => scope.bounder(input.node));
  const mayReadDice = node.lowestLocal !== Infinity && !ON_TOTALS.has(operation);
  const start: Tried = { next: new Map() };
  const over = (lists: readonly (readonly Value[])[], chosen: readonly Value[], tried: Tried): Bounds => {
    const list = lists[chosen.length];
    if (!list) return (tried.bound ??= scope.evaluated(unrolled(withInputs(node, chosen.values()))));
    return anyOneOf(
      list.map((value) => {
        const key = typeof value === "object" && isRational(value) ? exactText(value) : value;
        return over(
          lists,
          [...chosen, value],
          tried.next.get(key) ?? remember(tried.next, key, { next: new Map() }),
        );
      }),
    );
  };
  return (locals) => {
    if (mayReadDice && scope.dice.rolledCalls > 0) return UNBOUNDED;
    const bounds = bounders.map((bounder) => bounder(locals));
    const atCorners = !node.random && goesOneWay(operation, bounds);
    const lists: (readonly Value[])[] = [];
    for (const [index, input] of inputs.entries()) {
      const bound = bounds[index] ?? UNBOUNDED;
      const values = candidates(input, bound, atCorners);
      if (!values) return UNBOUNDED;
      lists.push(bound.mayBeAbsent ? [...values, undefined] : values);
    }
    if (lists.reduce((count, { length }) => count * length, 1) > MOST_TRIED) return UNBOUNDED;
    if (!atCorners) return over(lists, [], start);
    const corners = lists.reduce<Value[][]>(
      (all, list) => all.flatMap((each) => list.map((value) => [...each, value])),
      [[]],
    );
    const results = corners.map((corner) =>
      over(
        corner.map((value) => [value]),
        [],
        start,
      ),
    );
    // A corner with no answer, as 0 ^ -1 has none, hides how far the values beside it go.
    const { range, mayBeAbsent } = anyOneOf(results);
    return range === undefined || results.includes(IMPOSSIBLE) ? UNBOUNDED : numberIn(range, mayBeAbsent);
  };
}

/** Undefined for an operation that has no rule. */
export function byRule(
  scope: BoundScope,
  node: NodeOf<"call">,
): ((locals: Bounds[]) => Bounds | undefined) | undefined {
  const rule = RULES.get(node.operation);
  const [first, second] = node.args.map(scope.bounder);
  if (!rule || !first || node.args.length > 2) return undefined;
  const mayReadDice = node.operation === "mean" && node.lowestLocal !== Infinity;
  return (locals) => {
    if (mayReadDice && scope.dice.rolledCalls > 0) return undefined;
    const a = first(locals);
    const b = second?.(locals) ?? a;
    if (!mayBePresent(a) || !mayBePresent(b)) return ALWAYS_ABSENT;
    const bound = rule(a, b, node);
    return bound && (a.mayBeAbsent || b.mayBeAbsent) ? withAbsence(bound, true) : bound;
  };
}

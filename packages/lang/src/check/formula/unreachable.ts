// The first case that fits wins, so after `total >= 10` there is nothing left for `total >= 20`. In a table, the same
// keys would pick the tightest row.
import { problem } from "../../diagnostics/diagnostic.ts";
import type { Node } from "../../model/formula.ts";
import { describeType } from "../../model/type.ts";
import { compare, divide, multiply, negate, type Rational, sign } from "../../values/rational.ts";
import { magnitudeOf } from "../read/number.ts";
import { computed } from "./arithmetic.ts";
import { rollsOwnDice } from "./rolls.ts";
import { quoteSource, type Scope, sourceIn } from "./scope.ts";

/** An end of a stretch. One that is left out lies a step further in. */
type End = readonly [size: Rational, step: number];

/** The values for which a test holds. */
interface Stretch {
  /** What is tested, and how the ends are counted: from the `dc` of `dc + 10`, or in the `skill` of `skill / 5`. */
  readonly about: string;
  readonly low: End;
  readonly high: End;
}

const SCALED = " times ";

const compareEnds = (a: End, b: End): number => compare(a[0], b[0]) || a[1] - b[1];
const textOf = (scope: Scope, part: Node): string =>
  sourceIn(scope, part).replace(/[\s_]/g, "").toLowerCase();
const sizeOf = (part: Node | undefined): Rational | undefined =>
  part?.op === "constant" ? magnitudeOf(part.value) : undefined;

/** A bound as so many times something that is taken to be above nothing. Rounding it keeps the order. */
function scaleOf(scope: Scope, bound: Node): [base: string, size: Rational] {
  const [operation, [inner, other]] = bound.op === "call" ? [bound.operation, bound.args] : ["", []];
  if (inner && ["floor", "ceil", "round"].includes(operation)) return scaleOf(scope, inner);
  const factor = sizeOf(other);
  if (!inner || factor === undefined || sign(factor) <= 0 || (operation !== "*" && operation !== "/"))
    return [SCALED + textOf(scope, bound), 1];
  const [base, size] = scaleOf(scope, inner);
  return [base, (operation === "*" ? multiply : divide)(size, factor)];
}

function waysToCount(scope: Scope, bound: Node): [base: string, size: Rational | undefined][] {
  if (bound.op === "constant") return [[describeType(computed(bound.type)), sizeOf(bound)]];
  const [base, term] = bound.op === "call" && ["+", "-"].includes(bound.operation) ? bound.args : [];
  const size = sizeOf(term);
  if (!base || size === undefined) return [[textOf(scope, bound), 0], scaleOf(scope, bound)];
  return [[textOf(scope, base), bound.op === "call" && bound.operation === "-" ? negate(size) : size]];
}

function operatorOf(test: Node): string | undefined {
  return test.op === "equals"
    ? "="
    : test.op === "call" && /^[<>]/.test(test.operation)
      ? test.operation
      : undefined;
}

/** Each of them says the same. */
function stretchesOf(scope: Scope, test: Node): Stretch[] {
  const [operator, [left, right]] = [operatorOf(test), test.children];
  if (test.op === "and" && left && right) {
    const [[a], [b]] = [stretchesOf(scope, left), stretchesOf(scope, right)];
    if (!a || a.about !== b?.about) return [];
    const [low, high] = [compareEnds(a.low, b.low) > 0 ? a : b, compareEnds(a.high, b.high) < 0 ? a : b];
    return [{ about: a.about, low: low.low, high: high.high }];
  }
  if ("figure" in test) return [{ about: textOf(scope, test), low: [1, 0], high: [1, 0] }];
  if (!operator || !left || !right) return [];
  const step = Number(operator === "<" || operator === ">");
  return waysToCount(scope, right).flatMap(([base, size]): Stretch[] => {
    if (size === undefined) return [];
    const low: End = operator.startsWith("<") ? [-Infinity, 0] : [size, step];
    const high: End = operator.startsWith(">") ? [Infinity, 0] : [size, -step];
    return [{ about: `${textOf(scope, left)} ${base}`, low, high }];
  });
}

/** Those of a test, and of each thing that it needs. */
function neededBy(scope: Scope, test: Node): Stretch[] {
  const sides = test.op === "and" ? test.children.flatMap((side) => neededBy(scope, side)) : [];
  return [...stretchesOf(scope, test), ...sides];
}

const holds = (outer: Stretch, inner: Stretch): boolean =>
  compareEnds(outer.low, inner.low) <= 0 && compareEnds(outer.high, inner.high) >= 0;

function messageFor(scope: Scope, earlier: Node, later: Node): string {
  return rollsOwnDice(later)
    ? `This rolls its dice anew, after ${quoteSource(scope, earlier)}. For one roll, name it with “roll” or “let … ,” and test that in both. For two, name each.`
    : `This can never come up: the first line that fits wins, and ${quoteSource(scope, earlier)} fits whenever this does. Put this line before that one.`;
}

function writesDice(test: Node): boolean {
  const [subject] = test.children;
  return subject?.op === "fresh" && subject.operand.op === "constant";
}

/** Reports the first of some tests that an earlier one leaves nothing for, or that seems to go on with its dice. */
export function reportUnreachable(scope: Scope, tests: readonly Node[]): void {
  if (tests.length < 2) return;
  const seen = new Map<string, (Stretch & { readonly test: Node })[]>();
  for (const test of tests) {
    const isRolled = rollsOwnDice(test);
    if (isRolled && !writesDice(test)) continue;
    for (const later of neededBy(scope, test)) {
      // The very same test of written dice is a second try, and the same part of a figure may be rounded another way.
      const isAlike = (each: Stretch): boolean => holds(each, later) && holds(later, each);
      const clashes = (each: Stretch): boolean =>
        isRolled ? !isAlike(each) : holds(each, later) && !(later.about.includes(SCALED) && isAlike(each));
      const earlier = seen.get(later.about)?.find(clashes);
      if (earlier) return scope.report(problem("ambiguous", test, messageFor(scope, earlier.test, test)));
    }
    for (const stretch of stretchesOf(scope, test)) {
      const alike = seen.get(stretch.about) ?? [];
      alike.push({ ...stretch, test });
      seen.set(stretch.about, alike);
    }
  }
}

function leadingDice(test: Node): Node | undefined {
  if (writesDice(test)) return test.children[0];
  const [first] = test.children;
  return first?.op === "call" && ["+", "-"].includes(first.operation) ? leadingDice(first) : undefined;
}

/** `3d6 >= 10 and 3d6 <= 12` and `1d20 + 5 >= 15 or 1d20 = 20` read as tests of one roll, and make two. */
export function reportTwoThrows(scope: Scope, joiner: "and" | "or", first: Node, second: Node): void {
  const [a, b] = [first, second].map((test) => operatorOf(test)?.[0]);
  const [dice, others] = [first, second].map(leadingDice);
  if (!a || !b || a === b || !dice || !others || textOf(scope, dice) !== textOf(scope, others)) return;
  const isRange = a !== "=" && b !== "=" && writesDice(first) && writesDice(second);
  if (isRange || (joiner === "or" && (a === "=" || b === "=")))
    scope.report(problem("ambiguous", second, messageFor(scope, first, second)));
}

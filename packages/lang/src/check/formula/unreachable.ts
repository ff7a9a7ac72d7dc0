// The first case that fits wins, so after `total >= 10` there is nothing left for `total >= 20`. In a table, the same
// keys would pick the tightest row.
import { problem } from "../../diagnostics/diagnostic.ts";
import type { Node } from "../../model/formula.ts";
import { groupBy } from "../../values/groups.ts";
import { nameKey } from "../../values/names.ts";
import { compare, negate, type Rational } from "../../values/rational.ts";
import { magnitudeOf } from "../read/number.ts";
import { rollsOwnDice } from "./rolls.ts";
import { quoteSource, type Scope, sourceIn } from "./scope.ts";

/** An end of a stretch. One that is left out lies a step further in. */
type End = readonly [size: Rational, step: number];

interface Stretch {
  /** What is tested, and what the ends are counted from, such as the `dc` of `total >= dc + 10`. */
  readonly about: string;
  readonly low: End;
  readonly high: End;
}

const compareEnds = (a: End, b: End): number => compare(a[0], b[0]) || a[1] - b[1];

function offsetIn(scope: Scope, bound: Node): [base: string, offset: Rational | undefined] {
  if (bound.op === "constant") return [bound.type.tag, magnitudeOf(bound.value)];
  const [base, term] = bound.op === "call" && ["+", "-"].includes(bound.operation) ? bound.args : [];
  const size = term?.op === "constant" ? magnitudeOf(term.value) : undefined;
  if (!base || size === undefined) return [nameKey(sourceIn(scope, bound)), 0];
  return [
    nameKey(sourceIn(scope, base)),
    bound.op === "call" && bound.operation === "-" ? negate(size) : size,
  ];
}

function compared(scope: Scope, test: Node, operator: string): Stretch | undefined {
  const [subject, bound] = test.children;
  if (!subject || !bound || rollsOwnDice(test)) return undefined;
  const [base, size] = offsetIn(scope, bound);
  if (size === undefined) return undefined;
  const step = Number(operator.length === 1 && operator !== "=");
  return {
    about: `${sourceIn(scope, subject)} ${base}`,
    low: operator.startsWith("<") ? [-Infinity, 0] : [size, step],
    high: operator.startsWith(">") ? [Infinity, 0] : [size, -step],
  };
}

/** Undefined for any test but a comparison or a range. */
function stretchOf(scope: Scope, test: Node): Stretch | undefined {
  if (test.op === "equals") return compared(scope, test, "=");
  if (test.op === "call")
    return /^[<>]/.test(test.operation) ? compared(scope, test, test.operation) : undefined;
  const [a, b] = test.op === "and" ? test.children.map((side) => stretchOf(scope, side)) : [];
  if (!a || a.about !== b?.about) return undefined;
  return {
    about: a.about,
    low: compareEnds(a.low, b.low) > 0 ? a.low : b.low,
    high: compareEnds(a.high, b.high) < 0 ? a.high : b.high,
  };
}

const holds = (outer: Stretch, inner: Stretch): boolean =>
  compareEnds(outer.low, inner.low) <= 0 && compareEnds(outer.high, inner.high) >= 0;

/** Reports the first of some tests that an earlier one leaves nothing for. */
export function reportUnreachable(scope: Scope, tests: readonly Node[]): void {
  if (tests.length < 2) return;
  const known = tests.flatMap((test) => {
    const stretch = stretchOf(scope, test);
    return stretch ? { test, ...stretch } : [];
  });
  for (const alike of groupBy(known, ({ about }) => about).values()) {
    for (const later of alike) {
      const first = alike.find((each) => holds(each, later));
      if (!first || first === later) continue;
      const message = `This can never come up: the first line that fits wins, and ${quoteSource(scope, first.test)} fits whenever this does. Put this line before that one.`;
      return scope.report(problem("ambiguous", later.test, message));
    }
  }
}

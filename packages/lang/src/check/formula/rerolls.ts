// A stat or field that holds dice is rolled anew at each mention. `damage + damage` may mean that, but two
// tests on `damage` in one decision almost never do, and would give wrong odds without a sign.
import { problem } from "../../diagnostics/diagnostic.ts";
import type { Node } from "../../model/formula.ts";
import type { Figure } from "../../model/system.ts";
import { nameKey } from "../../values/names.ts";
import { quoteSource, type Scope } from "./scope.ts";

const anewByFigure = new WeakMap<Figure, boolean>();

/** Whether a formula has dice of its own, as opposed to only naming a `roll`. */
function rollsAnew(part: Node): boolean {
  if (!part.random || part.op === "local" || part.op === "run") return false;
  if (part.op !== "inline")
    return !part.children.some((child) => child.random) || part.children.some(rollsAnew);
  const { figure } = part;
  if (!anewByFigure.has(figure))
    anewByFigure.set(figure, figure.role !== "roll" && rollsAnew(figure.formula!.node));
  return anewByFigure.get(figure)!;
}

/** The dice that a part rolls by naming them. */
function namedDice(part: Node): Node[] {
  if (!part.random) return [];
  if (part.op === "fresh") return part.operand.op === "constant" ? [] : [part];
  if (part.op !== "inline") return part.children.flatMap(namedDice);
  return rollsAnew(part) ? [part] : [];
}

/** Reports dice that are named in two of the `tests`, or in a test and in one of the `results`. */
export function reportRerolls(scope: Scope, tests: readonly Node[], results: readonly Node[] = []): void {
  const tested = new Set<string>();
  for (const [index, part] of [...tests, ...results].entries()) {
    const named = new Map(namedDice(part).map((dice) => [nameKey(quoteSource(scope, dice)), dice]));
    for (const [name, dice] of named) {
      if (!tested.has(name)) continue;
      const message = `${quoteSource(scope, dice)} is rolled anew each time that it is named. For one roll, declare it with “roll” and name that here.`;
      return scope.report(problem("ambiguous", dice, message));
    }
    if (index < tests.length) for (const name of named.keys()) tested.add(name);
  }
}

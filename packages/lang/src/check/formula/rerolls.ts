// A stat or field that holds dice is rolled anew at each mention. `damage + damage` may mean that, but two
// tests on `damage` in one decision almost never do, and would give wrong odds without a sign.
import { problem } from "../../diagnostics/diagnostic.ts";
import { holdsDice, optionsOf } from "../../model/type.ts";
import type { Node, NodeOf, Operation } from "../../model/formula.ts";
import type { Figure, Helper } from "../../model/system.ts";
import { nameKey } from "../../values/names.ts";
import { quoteSource, type Scope } from "./scope.ts";

const anewByName = new WeakMap<Figure | Helper, boolean>();

function isInline(part: Node): part is NodeOf<"inline" | "of owner" | "inline member"> {
  return part.op === "inline" || part.op === "of owner" || part.op === "inline member";
}

/** Whether a formula has dice of its own, as opposed to only naming a roll. */
export function rollsOwnDice(part: Node): boolean {
  if (!part.random || part.op === "local") return false;
  // A book's formula may roll dice only if its type says so. Otherwise it reads a roll that it is offered.
  if (part.op === "run") return holdsDice(part.type);
  if (part.op === "fresh" || part.op === "loop") return true;
  const named = isInline(part) ? part.figure : part.op === "helper" ? part.helper : undefined;
  if (named && !anewByName.has(named))
    anewByName.set(
      named,
      !(named.tag === "figure" && named.role === "roll") &&
        named.formula !== undefined &&
        rollsOwnDice(named.formula.node),
    );
  if (named) return anewByName.get(named) === true || part.children.some(rollsOwnDice);
  if (part.op === "call" && THROWS_DICE.has(part.operation)) return true;
  return part.children.some(rollsOwnDice);
}

export function dependsOnOthersDice({ name }: Figure): string {
  return `${name} depends on how that entry's dice fall. Give the entry a stat with its chance(…), and use that.`;
}

const rollsByName = new WeakMap<Figure | Helper, boolean>();

/** Whether it is a `roll`, or is worked out from one. */
export function namesRoll(named: Figure | Helper): boolean {
  if (named.tag === "figure" && named.role === "roll") return true;
  if (!rollsByName.has(named))
    rollsByName.set(named, !!named.formula && readsOuterRoll(named.formula.node, 0));
  return rollsByName.get(named) === true;
}

/** Whether a formula reads a roll that is made outside it. Its own locals have the slots from `bound` on. */
export function readsOuterRoll(part: Node, bound = Infinity): boolean {
  if (!part.random) return false;
  if (part.op === "local") return part.slot < bound && !holdsDice(part.type);
  if (isInline(part) ? namesRoll(part.figure) : part.op === "helper" && namesRoll(part.helper)) return true;
  const formula = part.op === "run" && optionsOf(part.operand.type).find((type) => type.tag === "formula");
  if (formula && formula.offers.some((figure) => figure.random && namesRoll(figure))) return true;
  const inner = "slot" in part ? Math.min(bound, part.slot) : bound;
  return part.children.some((child) => readsOuterRoll(child, inner));
}

const THROWS_DICE: ReadonlySet<Operation> = new Set([
  "dice",
  "counted dice",
  "faces",
  "draw",
  "happens",
  "reroll",
  "reroll once",
  "again",
  "again once",
  "explode",
  "multiply",
]);

/** Whether both formulas name a roll, so that one may tell something of the other. */
export function sharesRoll(a: Node, b: Node): boolean {
  const mayShare = (part: Node): boolean =>
    part.lowestLocal !== Infinity ||
    isInline(part) ||
    part.op === "helper" ||
    part.op === "run" ||
    (part.op === "fresh" && part.operand.op !== "constant") ||
    part.children.some(mayShare);
  return mayShare(a) && mayShare(b);
}

/** The dice that a part rolls by naming them. */
function namedDice(part: Node): Node[] {
  if (!part.random) return [];
  if (part.op === "fresh") return part.operand.op === "constant" ? [] : [part];
  const isName =
    isInline(part) ||
    part.op === "run" ||
    (part.op === "helper" && part.end - part.start === part.helper.name.length);
  if (!isName) return part.children.flatMap(namedDice);
  return rollsOwnDice(part) ? [part] : [];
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

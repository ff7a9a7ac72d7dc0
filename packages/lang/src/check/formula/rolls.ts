// Which dice a formula throws itself, and which named rolls it reads.
import {
  definitionNamedBy,
  type Node,
  type NodeOf,
  nodesBehind,
  type Operation,
} from "../../model/formula.ts";
import type { Figure, Helper } from "../../model/system.ts";
import { holdsDice, optionsOf } from "../../model/type.ts";

const anewByName = new WeakMap<Figure | Helper, boolean>();

export function isInline(part: Node): part is NodeOf<"inline" | "of owner" | "inline member"> {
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

/** The named rolls that some formulas read, however far back. */
export function rollsReadBy(...formulas: readonly Node[]): Figure[] {
  return nodesBehind(formulas, ({ random }) => random).flatMap((part) => {
    const type = part.op === "run" ? part.operand.type : undefined;
    const offers = type ? optionsOf(type).flatMap((each) => (each.tag === "formula" ? each.offers : [])) : [];
    return (isInline(part) ? [part.figure] : offers).filter(({ role }) => role === "roll");
  });
}

/** The named rolls that pick between results in the figures that a formula names, and so out of its reader's sight. */
export function decidingRollsBehind(formula: Node): Figure[] {
  const behind = (part: Node): Node[] => {
    const body =
      (part.op === "inline" || part.op === "helper") &&
      rollsOwnDice(part) &&
      definitionNamedBy(part)?.formula;
    return body ? [body.node] : part.children.flatMap(behind);
  };
  const parts = new Set(behind(formula));
  for (const part of parts)
    for (const inner of part.op === "inline" || part.op === "helper" ? behind(part) : part.children)
      parts.add(inner);
  return rollsReadBy(
    ...[...parts].flatMap((part) => (part.op === "cases" ? part.cases.map(({ when }) => when) : [])),
  );
}

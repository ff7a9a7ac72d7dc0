// Which sums may lose a term without a word. `evaluate/missing.ts` refuses the others.
import type { Node } from "../../model/formula.ts";
import { holdsDice, isPlainNumber } from "../../model/type.ts";

function isOptionalField(node: Node): boolean {
  if (node.op === "fresh") return isOptionalField(node.operand);
  const figure = node.op === "figure" || node.op === "member" ? node.figure : undefined;
  return figure?.role === "field" && !figure.required && !figure.formula;
}

/** Also what is read from one, or from one side of a field such as `Reach or Distance`. */
export function mayBeUnset(node: Node): boolean {
  return (
    isOptionalField(node) || (node.op === "part" && (node.target.op === "narrow" || mayBeUnset(node.target)))
  );
}

/** Whether it is a yes or no that a book or a table may leave out, or another name for one. */
export function isOptionalSwitch(node: Node): boolean {
  if (node.type.tag !== "yes/no") return false;
  if (node.op === "part") {
    const { type } = node.target;
    const part =
      type.tag === "row"
        ? type.table.columns[node.index]
        : type.tag === "phrase"
          ? type.phrase.slots[node.index]
          : undefined;
    return part?.optional === true && part.fallback === undefined;
  }
  const alias = node.op === "figure" && !node.figure.recursive ? node.figure.formula?.node : undefined;
  return alias ? isOptionalSwitch(alias) : isOptionalField(node);
}

/** What a comparison reads of a field that may be unset, or of the other sort. */
export function unsetSideOf(condition: Node): Node | undefined {
  const isOrdering = condition.op === "call" && /^[<>]/.test(condition.operation);
  return isOrdering ? condition.args.find((side) => side.op === "narrow" || mayBeUnset(side)) : undefined;
}

/** An `if` with no `else`, or a `match` with no `otherwise`. */
export function mayPickNothing(node: Node): boolean {
  if (node.op === "let") return mayPickNothing(node.body);
  if (node.op !== "cases") return false;
  const [last, { otherwise }] = [node.cases.at(-1)?.when, node];
  const takesTheRest = last?.op === "constant" && last.value === true;
  return !takesTheRest && otherwise.op === "constant" && otherwise.value === undefined;
}

/** `100% - casting.chance` has no meaning without its odds, and 0 in their place would be a wrong figure. */
export function isChance(term: Node): boolean {
  return term.op === "part" && term.target.type.tag === "odds";
}

/**
 * Whether a sum only adjusts its first term, and so is rightly absent with it, as `damage + MOD` and `limit - used`
 * are. `fire + cold`, `bonus + level` and `(if ritual then 5) + 10` would each lose a term that stands by itself.
 */
export function adjustsFirst(operator: string, first: Node, second: Node): boolean {
  if (second.op !== "member" && isOptionalField(second)) return false;
  if (operator !== "+") return true;
  const isBonus = mayBeUnset(first) && isPlainNumber(first.type) && !holdsDice(first.type);
  return !mayPickNothing(first) && (!isBonus || second.op === "constant");
}

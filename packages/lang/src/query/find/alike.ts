// Odds are slow to bound, and read only a few figures, which many parts of a search leave within the same bounds.
import { outcomeKey } from "../../dice/outcome.ts";
import type { Node } from "../../model/formula.ts";
import { is } from "../../model/value.ts";
import { valueKey } from "../../odds/keys.ts";
import { remember } from "../../values/memo.ts";
import type { Bounds } from "./bound.ts";
import type { BoundScope } from "./scope.ts";

/** What these read is not among their children, and depends on the build. */
const READS_UNSEEN: ReadonlySet<string> = new Set([
  "run",
  "member",
  "of owner",
  "inline member",
  "unblocked",
]);

/** The definite formulas that some dice depend on, or undefined if they cannot all be named. */
function definiteIn(root: Node): Node[] | undefined {
  const found = new Map<unknown, Node>();
  const pending = new Set(root.children);
  for (const node of pending) {
    if (node.op === "figure") found.set(node.figure, node);
    else if (!node.random && node.lowestLocal === Infinity) found.set(node, node);
    else if (READS_UNSEEN.has(node.op)) return undefined;
    else {
      const body =
        node.op === "inline" ? node.figure.formula : node.op === "helper" ? node.helper.formula : undefined;
      for (const child of body ? [...node.children, body.node] : node.children) pending.add(child);
    }
  }
  return [...found.values()];
}

/** Undefined for a bound that says more than its values or its range. */
function keyOf({ mayBeAbsent, values, range, isWhole, measure, items, parts }: Bounds): string | undefined {
  if (values)
    return `${mayBeAbsent} ${JSON.stringify(values.map((value) => valueKey(value) + (is("quantity", value) ? value.unit.name : "")))}`;
  if (items || parts || measure !== range) return undefined;
  return `${mayBeAbsent} ${isWhole} ${range === undefined ? "" : outcomeKey(range)}`;
}

/** Works the bound of odds or a mean out once for each set of bounds that it reads. */
export function oncePerInputs(scope: BoundScope, node: Node, workOut: () => Bounds): () => Bounds {
  const inputs = definiteIn(node)
    ?.filter((input) => !scope.isFixed(input))
    .map(scope.bounder);
  if (!inputs) return workOut;
  const known = new Map<string, Bounds>();
  return () => {
    const keys = inputs.map((input) => keyOf(input([])));
    if (keys.includes(undefined)) return workOut();
    const key = keys.join("\n");
    return known.get(key) ?? remember(known, key, workOut());
  };
}

import type { Span } from "../../diagnostics/diagnostic.ts";
import {
  type Action,
  definitionNamedBy,
  type NodeForm,
  type Node,
  type Operation,
} from "../../model/formula.ts";
import { ANY, holdsDice, isOfBook, TEXT, type Type } from "../../model/type.ts";
import type { Value } from "../../model/value.ts";
import { detached } from "../../values/memo.ts";

export function formulasIn(action: Action): Node[] {
  return action.tag === "branch"
    ? [action.when, ...[...action.actions, ...action.otherwise].flatMap(formulasIn)]
    : [action.value];
}

function childrenOf(form: NodeForm): readonly Node[] {
  if ("operand" in form) return [form.operand];
  if ("target" in form) return [form.target];
  if ("args" in form) return form.args;
  if ("items" in form) return form.items;
  if ("left" in form) return [form.left, form.right];
  switch (form.op) {
    case "cases":
      return [...form.cases.flatMap((each) => [each.when, each.result]), form.otherwise];
    case "let":
      return [form.value, form.body];
    case "join":
      return [form.list, form.separator];
    case "each":
      return [form.list, form.where, form.by, form.yields].filter((child) => child !== undefined);
    case "fold":
      return [form.initial, form.list, form.step];
    case "loop":
      return [...form.firsts, form.until, ...form.stages.flat().flatMap(formulasIn)];
    case "odds":
      return "op" in form.wanted ? [form.pick, form.wanted] : [form.pick];
    case "row odds":
      return [form.bands, form.key];
    default:
      return [];
  }
}

const MEASURES: ReadonlySet<NodeForm["op"]> = new Set(["distribution", "chance", "odds", "row odds"]);

/** About how many calls deep it takes to read a name, to branch on dice, and to start on some odds. */
const [NAME_CALLS, BRANCH_CALLS, MEASURE_CALLS] = [5, 3, 12];

/** Builds a node. It is random if it `rolls` dice itself, or if any part of it is. */
export function node(form: NodeForm, type: Type, span: Span, rolls = false): Node {
  const children = childrenOf(form);
  const random = rolls || (!MEASURES.has(form.op) && children.some((child) => child.random));
  let lowestLocal = form.op === "local" ? form.slot : Infinity;
  const named = definitionNamedBy(form);
  let height = named ? (named.formula?.node.height ?? 0) + NAME_CALLS : 0;
  let readsBook = form.op === "every" || named?.formula?.node.readsBook === true;
  for (const child of children) {
    readsBook ||= child.readsBook;
    lowestLocal = Math.min(lowestLocal, child.lowestLocal);
    height = Math.max(height, child.height);
  }
  height += MEASURES.has(form.op) ? MEASURE_CALLS : form.op !== "call" && random ? BRANCH_CALLS : 1;
  if (form.op !== "local" && "slot" in form && lowestLocal >= form.slot) lowestLocal = Infinity;
  // Every form is a fresh literal, and adding to one is far quicker than spreading shapes that differ.
  return Object.assign(form, {
    type:
      type.tag === "list" && children.some((child) => isOfBook(child.type))
        ? { ...type, isOfBook: true }
        : type,
    random,
    readsBook,
    lowestLocal,
    children,
    height,
    start: span.start,
    end: span.end,
  });
}

export function constant(value: Value, type: Type, span: Span): Node {
  return node({ op: "constant", value }, type, span);
}

export function absent(span: Span): Node {
  return constant(undefined, ANY, span);
}

export function invalid(span: Span): Node {
  return node({ op: "invalid" }, ANY, span);
}

export function call(
  operation: Operation,
  args: readonly Node[],
  type: Type,
  span: Span,
  rolls = false,
): Node {
  return node({ op: "call", operation, args }, type, span, rolls);
}

export function words(text: string, span: Span): Node {
  return constant(detached(text), TEXT, span);
}

/** A stored value, as a new roll if it holds dice. */
export function stored(read: Node, isDice = holdsDice(read.type)): Node {
  return isDice ? node({ op: "fresh", operand: read }, read.type, read, true) : read;
}

/** The dice themselves, not a roll of them: a definite value, which may be a distribution. */
export function unrolled(operand: Node): Node {
  if (!operand.random) return operand;
  if (operand.op === "fresh" && !operand.operand.random) return operand.operand;
  if (operand.op === "inline") return node({ op: "figure", figure: operand.figure }, operand.type, operand);
  if (operand.op === "inline member")
    return node({ op: "member", target: operand.target, figure: operand.figure }, operand.type, operand);
  return node({ op: "distribution", operand }, operand.type, operand);
}

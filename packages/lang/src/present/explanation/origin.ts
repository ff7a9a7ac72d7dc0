// Where a value came from: past the branches, names and bounds that handed it on unchanged.
import { asWritten } from "../../model/formula.ts";
import type { Figure } from "../../model/system.ts";
import { isList, type Value } from "../../model/value.ts";
import { valueKey } from "../../odds/keys.ts";
import { nameKey } from "../../values/names.ts";
import { foreseen, traceOf, type Worked } from "./trace.ts";

export interface Origin {
  readonly worked: Worked;
  /** The conditions that chose the innermost branch on the way. */
  readonly reasons: readonly Worked[];
  /** The item of a list that gave it, with the walk over that list. */
  readonly item: TracedItem | undefined;
}

export interface TracedItem {
  readonly each: Worked;
  readonly value: Value;
  readonly yields: Worked;
}

export function operationOf({ node }: Worked): string | undefined {
  return node.op === "call" ? node.operation : undefined;
}

export function isSame(a: Value, b: Value): boolean {
  return a === b || (a !== undefined && b !== undefined && valueKey(a) === valueKey(b));
}

/** The figure of its own entry that a node names. */
export function figureOf({ node }: Worked): Figure | undefined {
  return node.op === "figure" || node.op === "inline" ? node.figure : undefined;
}

/** How the figure that a node names came about. */
export function bodyOf(worked: Worked): Worked | undefined {
  const figure = figureOf(worked);
  return figure && traceOf(worked.tracer, figure);
}

/** The older version of a figure goes by no name but `inherited`. */
function isInherited(worked: Worked): boolean {
  const figure = figureOf(worked);
  const { figuresByKey } = worked.tracer.instance.checked.entry.kind;
  return figure?.formula !== undefined && figuresByKey.get(nameKey(figure.name)) !== figure;
}

/** What a `let` or a helper's call bound a local to. An item of a list was bound to nothing. */
export function bindingOf(local: Worked): Worked | undefined {
  if (local.node.op !== "local") return undefined;
  const { slot } = local.node;
  for (let [inner, outer] = [local, local.outer]; outer; [inner, outer] = [outer, outer.outer]) {
    const { node, parts } = outer;
    if (node.op === "helper" && !node.args.includes(inner.node)) return parts[slot];
    if ("slot" in node && node.slot === slot && inner !== parts[0])
      return node.op === "let" ? parts[0] : undefined;
  }
  return undefined;
}

/** What a walk over a list gave for each item that passed its filter. */
export function listItemsOf(list: Worked | undefined): TracedItem[] | undefined {
  const each = list && originOf(list).worked;
  if (each?.node.op !== "each" || each.node.random || !isList(each.value)) return undefined;
  const { yields, slot } = each.node;
  return each.parts.flatMap((part) =>
    part.node === yields ? { each, value: part.locals[slot], yields: part } : [],
  );
}

/** A helper that moves a value by steps in some uneven way is told rung by rung, and not by its arithmetic. */
export function mayBeLadder({ node, parts }: Worked): boolean {
  if (node.op !== "helper" || node.random || node.args.length !== 2) return false;
  const isPlainSum = node.helper.formula?.node.op === "call";
  return !isPlainSum && parts.slice(0, 2).every(({ value }) => Number.isInteger(value));
}

function takenBranch(cases: Worked): Pick<Origin, "worked" | "reasons"> | undefined {
  const worked = cases.parts.at(-1);
  if (cases.node.op !== "cases" || !worked) return undefined;
  const tried = cases.parts.slice(0, -1);
  const conditions = new Set(cases.node.cases.map(({ when }) => when));
  const isDecided = tried.every((part) => conditions.has(part.node) && typeof foreseen(part) === "boolean");
  if (!isDecided || conditions.has(worked.node)) return undefined;
  const held = tried.filter((part) => part.node.op !== "constant" && foreseen(part) === true);
  return { worked, reasons: held.length > 0 ? held : tried };
}

/** The operand that a call handed on as it was. */
function untouchedOperand(call: Worked): Worked | undefined {
  const [first, second] = call.parts;
  if (!first || call.node.random) return undefined;
  switch (operationOf(call)) {
    case "floor":
    case "ceil":
    case "round":
    case "round half down":
    case "abs":
    case "convert":
      return isSame(first.value, call.value) ? first : undefined;
    case "*":
      return second?.node.op === "constant" && second.value === 1 ? first : undefined;
    case "min":
    case "max": {
      const kept = first.node.op === "constant" ? second : second?.node.op === "constant" ? first : undefined;
      return kept && isSame(kept.value, call.value) ? kept : undefined;
    }
    default:
      return undefined;
  }
}

function handedOn(worked: Worked): Worked | undefined {
  const { node, parts } = worked;
  switch (node.op) {
    case "let":
    case "narrow":
    case "fresh":
    case "unblocked":
      return parts.at(-1);
    case "or else":
      return asWritten(node) !== node || (node.random && parts.length === 1) ? parts[0] : parts.at(-1);
    case "run":
    case "helper":
      return parts.length > node.children.length ? parts.at(-1) : undefined;
    case "local":
      return bindingOf(worked);
    default:
      return isInherited(worked) ? bodyOf(worked) : untouchedOperand(worked);
  }
}

function chosenItem(call: Worked): TracedItem | undefined {
  const operation = operationOf(call);
  if (operation !== "least" && operation !== "greatest") return undefined;
  return listItemsOf(call.parts[0])?.find(({ yields }) => isSame(yields.value, call.value));
}

/** It stops at a label, and at whatever `stops` says. */
export function originOf(start: Worked, stops?: (worked: Worked) => boolean): Origin {
  let worked = start;
  let reasons: readonly Worked[] = [];
  let item: TracedItem | undefined;
  while (worked.label === undefined && !stops?.(worked)) {
    const branch = takenBranch(worked);
    const chosen = chosenItem(worked);
    const next = branch?.worked ?? chosen?.yields ?? handedOn(worked);
    if (!next) break;
    worked = next;
    reasons = branch?.reasons ?? reasons;
    item ??= chosen;
  }
  return { worked, reasons, item };
}

/** All that a `min` or a `max` chooses among. What is endless is no rival. */
export function sidesOf(call: Worked): Worked[] {
  const isLink = (part: Worked): boolean =>
    operationOf(part) === operationOf(call) && part.node.start === call.node.start;
  return call.parts.flatMap((part) => (isLink(part) ? sidesOf(part) : part.value === Infinity ? [] : part));
}

/** The same run, as if it had no label. */
export function unlabelled(worked: Worked): Worked {
  return { ...worked, label: undefined };
}

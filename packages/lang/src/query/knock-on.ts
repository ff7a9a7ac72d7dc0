// A what-if may break a rule outside its own entry, such as a budget that its caster or the book keeps.
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { instanceOf } from "../evaluate/figures.ts";
import type { Evaluation, Instance } from "../evaluate/frame.ts";
import { programOf } from "../evaluate/program.ts";
import { definitionNamedBy, type Node } from "../model/formula.ts";
import type { Kind, Rule } from "../model/system.ts";
import { casterEntryOf } from "./caster.ts";
import { illegalities } from "./what-if.ts";

function readsOthers({ list, condition }: Rule): boolean {
  const nodes = new Set<Node | undefined>([list, condition]);
  for (const node of nodes) {
    for (const child of node?.children ?? []) nodes.add(child);
    if (node) nodes.add(definitionNamedBy(node)?.formula?.node);
  }
  return [...nodes].some((node) => node !== undefined && "figure" in node && "target" in node);
}

const budgetsByKind = new WeakMap<Kind, readonly string[]>();

/** The codes of a kind's errors that read a figure of another entry. */
function budgetsOf(kind: Kind): readonly string[] {
  const budgets =
    budgetsByKind.get(kind) ??
    programOf(kind).checks.flatMap(({ rule, key }) =>
      rule.strength === "error" && readsOthers(rule) ? key : [],
    );
  budgetsByKind.set(kind, budgets);
  return budgets;
}

/** The budgets of its caster and the book that a what-if breaks, and any error that they lack as they are `written`. */
export function knockOnErrors(written: Evaluation, whatIf: Instance): Diagnostic[] {
  const { checked, evaluation } = whatIf;
  return [casterEntryOf(whatIf), evaluation.book.header].flatMap((entry) => {
    if (!entry || entry === checked.entry || budgetsOf(entry.kind).length === 0) return [];
    const isNew = (code: string): boolean =>
      !illegalities(instanceOf(written, entry)).some((old) => old.code === code);
    return illegalities(instanceOf(evaluation, entry)).filter(
      ({ code }) => budgetsOf(entry.kind).includes(code) || isNew(code),
    );
  });
}

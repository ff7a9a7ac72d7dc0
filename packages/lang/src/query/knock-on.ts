// A what-if may break a rule outside its own entry, such as a budget that its caster or the book keeps.
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { evaluationOf } from "../evaluate/evaluation.ts";
import { instanceOf } from "../evaluate/figures.ts";
import type { Evaluation, Instance } from "../evaluate/frame.ts";
import { definitionNamedBy, type Node } from "../model/formula.ts";
import type { Kind } from "../model/system.ts";
import { casterEntryOf } from "./caster.ts";
import { changedHeirs } from "./heirs.ts";
import { illegalities } from "./what-if.ts";

const judgesOthersByKind = new WeakMap<Kind, boolean>();

/** Whether any of a kind's errors reads a figure of another entry. */
function judgesOthers(kind: Kind): boolean {
  const known = judgesOthersByKind.get(kind);
  if (known !== undefined) return known;
  const errors = kind.rules.filter(({ strength }) => strength === "error");
  const nodes = new Set<Node | undefined>(errors.flatMap(({ list, condition }) => [list, condition]));
  for (const node of nodes) {
    for (const child of node?.children ?? []) nodes.add(child);
    if (node) nodes.add(definitionNamedBy(node)?.formula?.node);
  }
  const judges = [...nodes].some((node) => node !== undefined && "figure" in node && "target" in node);
  judgesOthersByKind.set(kind, judges);
  return judges;
}

/** The errors that a what-if gives its caster and the book, and that they do not have as they are `written`. */
export function knockOnErrors(written: Evaluation, whatIf: Instance): Diagnostic[] {
  const { checked } = whatIf;
  const { book, caster, substitutes = [] } = whatIf.evaluation;
  const judges = [casterEntryOf(whatIf), book.header].flatMap((entry) =>
    entry && entry !== checked.entry && judgesOthers(entry.kind) ? entry : [],
  );
  if (judges.length === 0) return [];
  const evaluation = evaluationOf(book, caster, new Map([...changedHeirs(book, checked), ...substitutes]));
  return judges.flatMap((entry) => {
    const found = illegalities(instanceOf(evaluation, entry));
    const before = found.length > 0 ? illegalities(instanceOf(written, entry)).map(({ code }) => code) : [];
    return found.filter(({ code }) => !before.includes(code));
  });
}

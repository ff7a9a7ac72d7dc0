// A what-if may break a rule outside its own entry, such as a budget that a caster or the book keeps.
import { checkEntry } from "../check/book/entry.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { instanceOf } from "../evaluate/figures.ts";
import type { Evaluation, Instance } from "../evaluate/frame.ts";
import { programOf } from "../evaluate/program.ts";
import type { Book, BookEntry, CheckedEntry } from "../model/book.ts";
import { nodesBehind } from "../model/formula.ts";
import { CASTER_KIND, type Kind, type Rule } from "../model/system.ts";
import { groupBy } from "../values/groups.ts";
import { casterEntryOf } from "./caster.ts";
import { illegalities } from "./what-if.ts";

function readsOthers({ list, condition }: Rule): boolean {
  return nodesBehind([list, condition]).some((node) => "figure" in node && "target" in node);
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

function namesIn({ fieldValues }: CheckedEntry): string[] {
  return fieldValues.flatMap((fieldValue) => {
    const names = fieldValue?.parts?.flatMap(namesIn) ?? [];
    for (let line = fieldValue; line; line = line.base)
      for (const { text } of line.read.entries) names.push(text);
    return names;
  });
}

type Namers = ReadonlyMap<string, readonly { readonly caster: BookEntry }[]>;

const namersByBook = new WeakMap<Book, Namers>();

/** The casters with a budget who name an entry, as among the spells that they know. */
function castersNaming(book: Book, { name }: BookEntry): BookEntry[] {
  const namers =
    namersByBook.get(book) ??
    groupBy(
      book.entries
        .filter(({ kind, published }) => published && kind.key === CASTER_KIND && budgetsOf(kind).length > 0)
        .flatMap((caster) => namesIn(checkEntry(book, caster)).map((named) => ({ caster, named }))),
      ({ named }) => named,
    );
  namersByBook.set(book, namers);
  return namers.get(name)?.map(({ caster }) => caster) ?? [];
}

/** The budgets of casters and of the book that a what-if breaks, and any error that they lack as they are `written`. */
export function knockOnErrors(written: Evaluation, whatIf: Instance): Diagnostic[] {
  const { checked, evaluation } = whatIf;
  const { book } = evaluation;
  const judges = new Set([casterEntryOf(whatIf), ...castersNaming(book, checked.entry), book.header]);
  return [...judges].flatMap((entry) => {
    if (!entry || entry === checked.entry || budgetsOf(entry.kind).length === 0) return [];
    const isNew = (code: string): boolean =>
      !illegalities(instanceOf(written, entry)).some((old) => old.code === code);
    return illegalities(instanceOf(evaluation, entry)).filter(
      ({ code }) => budgetsOf(entry.kind).includes(code) || isNew(code),
    );
  });
}

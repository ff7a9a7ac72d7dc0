import { checkEntry, checkPartsText } from "../check/book/entry.ts";
import { problemsInBook } from "../check/book/field-values.ts";
import { BROKEN_VALUE, readField } from "../check/book/fields.ts";
import { vocabularyOf } from "../check/book/formulas.ts";
import { withKindsSettled } from "../check/book/references.ts";
import { readValue } from "../check/read/value.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { UsageError } from "../diagnostics/usage-error.ts";
import { evaluationOf } from "../evaluate/evaluation.ts";
import { instanceOf } from "../evaluate/figures.ts";
import type { Evaluation, Instance, Sharing } from "../evaluate/frame.ts";
import type { Book, BookEntry, CheckedEntry, FieldValue } from "../model/book.ts";
import { type Figure, type Kind, partKindOf } from "../model/system.ts";
import { sidesOfAssignment } from "../syntax/flags.ts";
import { standalone } from "../syntax/parser.ts";
import { verifyEntry } from "../validate/verify.ts";
import { nameKey } from "../values/names.ts";
import { casterEntryOf } from "./caster.ts";
import { type FieldPath, fieldValueWith, readPath, typeAt } from "./path.ts";

export interface Change extends FieldPath {
  /** For the end of the path. Undefined unsets what is there. */
  readonly fieldValue: FieldValue | undefined;
}

/** `FIELD=VALUE`, with its value not yet read. */
export interface Setting {
  /** The field as it was typed. */
  readonly label: string;
  readonly path: FieldPath;
  readonly text: string;
}

export function readAssignment(book: Book, kind: Kind, typed: string): Setting {
  const [label, text] = sidesOfAssignment(typed)?.map((side) => side.text) ?? [];
  if (!label || !text) throw new UsageError("Write a field, then =, then a value.");
  const path = readPath(book.system, kind, label);
  if (path.ofCaster && !book.byName.get(path.kind)?.size)
    throw new UsageError("This book has no caster to change. Add a caster entry.");
  return { label, path, text };
}

/** The field that a path ends in or inside, with the kind that has it. */
function lastField(path: FieldPath): { kind: Kind; field: Figure } {
  let { kind, field } = path;
  for (const step of path.within ?? []) {
    if (typeof step === "object" && step.tag === "figure") [kind, field] = [partKindOf(field) ?? kind, step];
  }
  return { kind, field };
}

/** Reads a new value for a field, exactly as a book's would be read. */
export function readChange(book: Book, path: FieldPath, typed: string): Change {
  const text = typed.trim();
  const { kind, field } = lastField(path);
  const last = path.within?.at(-1) ?? field;
  if (partKindOf(field) && nameKey(text) !== "unset") {
    const fieldValue = checkPartsText(book, kind, field, text);
    if ("code" in fieldValue) throw new UsageError(fieldValue.message);
    return { ...path, fieldValue };
  }
  const isUnset = last !== field && nameKey(text) === "unset";
  const read = withKindsSettled(
    book,
    last === field || isUnset
      ? readField(book.system, kind, field, text)
      : readValue(vocabularyOf(book.system), typeAt(path), standalone(text)),
  );
  const [found] = problemsInBook(book, read).problems;
  if (found) throw new UsageError(found.message);
  const isNeeded =
    typeof last === "number" ? !partKindOf(field) : last.tag === "part" ? !last.optional : last.required;
  if (read.unsets && isNeeded)
    throw new UsageError(
      `${typeof last === "number" ? "An item" : last.name} is required, so it cannot be unset. Give it a value.`,
    );
  return {
    ...path,
    fieldValue: read.unsets ? undefined : { ...BROKEN_VALUE, value: read.value, read, broken: false },
  };
}

function changed(checked: CheckedEntry, changes: readonly Change[]): CheckedEntry {
  const fieldValues = checked.fieldValues.slice();
  for (const { field, within = [], fieldValue } of changes)
    fieldValues[field.slot] = fieldValueWith(field, fieldValues[field.slot], within, fieldValue);
  return { ...checked, fieldValues, expectations: [] };
}

/**
 * An entry's figures as they would be with other values, for an evaluation's caster. The book is left as it is.
 * Many what-ifs of one evaluation may have one `sharing`.
 */
export function whatIfIn(
  { book, caster }: Evaluation,
  entry: BookEntry,
  changes: readonly Change[],
  sharing?: Sharing,
): Instance {
  const own = changes.filter((change) => !change.ofCaster);
  const substitutes = new Map([[entry, changed(checkEntry(book, entry), own)]]);
  const afresh = (): Instance => instanceOf(evaluationOf(book, caster, substitutes, sharing), entry);
  const instance = afresh();
  const toCaster = changes.filter((change) => change.ofCaster);
  const owner = toCaster.length > 0 ? casterEntryOf(instance) : undefined;
  if (!owner) return instance;
  substitutes.set(owner, changed(substitutes.get(owner) ?? checkEntry(book, owner), toCaster));
  return afresh();
}

/** What makes an entry illegal. A false `expect` line does not: it is about the book as written. */
export function illegalities(instance: Instance): Diagnostic[] {
  return verifyEntry(instance).filter(
    ({ severity, code }) => severity === "error" && code !== "failed-expect",
  );
}

export function errorsOf(instance: Instance): string[] {
  return illegalities(instance).map(({ message }) => message);
}

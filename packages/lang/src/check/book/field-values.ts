import { type Problem, problem, shift } from "../../diagnostics/diagnostic.ts";
import { LIMITS } from "../../diagnostics/limits.ts";
import { closest, listed, unknown, withArticle } from "../../diagnostics/wording.ts";
import { type Book, type BookEntry, type FieldValue, findEntry, type ReadValue } from "../../model/book.ts";
import { sourceOf } from "../../model/formula.ts";
import { type Figure, type Kind, partKindOf, settableFields } from "../../model/system.ts";
import { isList } from "../../model/value.ts";
import type { Field } from "../../syntax/ast.ts";
import { nameKey, spaced } from "../../values/names.ts";
import { BROKEN_VALUE, fieldNamed, readField, UNREAD } from "./fields.ts";
import { blockWord } from "./parts.ts";
import { unknownEntry, withKindsSettled } from "./references.ts";

/** What is wrong with a value in this book: its own problems, and the entries that it names in vain. */
export function problemsInBook(
  book: Book,
  read: ReadValue,
): { problems: readonly Problem[]; broken: boolean } {
  const missing = read.entries.filter((ref) => !findEntry(book, ref.text, ref.kind));
  const unknownNames = missing.flatMap((ref) => unknownEntry(book, ref, ref.kind !== undefined) ?? []);
  const own = book.system.damaged
    ? read.problems.filter((found) => !found.code.startsWith("unknown-"))
    : read.problems;
  return {
    problems: [...own, ...unknownNames],
    broken: read.problems.length > 0 || missing.some((ref) => ref.kind !== undefined),
  };
}

function hasEntries(book: Book, { entries }: ReadValue): boolean {
  return entries.every((each) => findEntry(book, each.text, each.kind));
}

function unknownField(kind: Kind, { name }: Field): Problem {
  if (/^expect\s/i.test(name.text))
    return problem("unknown-field", name, `An expect line has no colon. Write: ${name.text} = ….`);
  const figure = kind.figuresByKey.get(nameKey(name.text));
  if (!figure)
    return unknown(
      "unknown-field",
      `field of ${withArticle(spaced(kind.name))}`,
      name,
      settableFields(kind).map((field) => field.name),
    );
  return problem(
    "unknown-field",
    name,
    `${name.text} is worked out by the system, so it cannot be set. To check it, write: expect ${figure.key} = ….`,
  );
}

/** `field +: value`. It adds to the inherited list, or else to a default that is a plain list. */
function added(
  figure: Figure,
  base: FieldValue | undefined,
  fieldValue: FieldValue,
  field: Field,
  problems: Problem[],
): FieldValue {
  if (figure.type.tag !== "list" && figure.type.tag !== "any") {
    problems.push(
      problem(
        "bad-value",
        field.name,
        `${figure.name} is not a list, so +: cannot add to it. Write the whole new value, after a plain colon.`,
      ),
    );
    return BROKEN_VALUE;
  }
  const additions = (base?.additions ?? 0) + 1;
  if (additions === LIMITS.chain + 1) {
    problems.push(
      problem(
        "chain-too-long",
        field.name,
        `This list is added to more than ${LIMITS.chain} times in a row. Write it out with a plain colon.`,
      ),
    );
  }
  if (additions > LIMITS.chain || base?.broken || !isList(fieldValue.value))
    return { ...BROKEN_VALUE, additions };
  const fallback = figure.formula?.node;
  if (!base && fallback && fallback.op !== "constant") {
    const message = `${figure.name} is worked out unless it is set, so +: has no list to add to. Write the whole list, with a plain colon.`;
    problems.push(problem("bad-value", field.name, message));
    return BROKEN_VALUE;
  }
  const earlier = base ? base.value : fallback?.op === "constant" ? fallback.value : undefined;
  return {
    ...fieldValue,
    value: isList(earlier) ? earlier.concat(fieldValue.value) : fieldValue.value,
    base,
    additions,
  };
}

/** `potency: +2` over an inherited 3. Over a `+1`, the sign is only how that field is written. */
function mayMeanMore(figure: Figure, base: FieldValue | undefined, { value }: Field): boolean {
  if (!value.text.startsWith("+") || !["number", "formula"].includes(figure.type.tag)) return false;
  const old = base ? base.field?.value.text : figure.formula && sourceOf(figure.formula);
  return old !== undefined && !/^(?:[-+−]|0(?![.\d]))/.test(old);
}

/** Writes an entry's own fields over `fieldValues`, which holds what it inherits. Says whether it could tell which field each line is for. */
export function applyFields(
  book: Book,
  entry: BookEntry,
  fieldValues: (FieldValue | undefined)[],
  problems: Problem[],
): boolean {
  const { kind } = entry;
  let isWhole = true;
  for (const field of entry.syntax.fields) {
    const figure = fieldNamed(kind, field.name.text);
    if (!figure) {
      if (!book.system.damaged) problems.push(unknownField(kind, field));
      // The field that was meant is then not reported as missing too.
      const meant = closest(
        field.name.text,
        kind.fields.map((each) => each.name),
      );
      const meantField = meant === undefined ? undefined : fieldNamed(kind, meant);
      if (meantField && fieldValues[meantField.slot]?.owner !== entry)
        fieldValues[meantField.slot] = BROKEN_VALUE;
      isWhole &&= meantField !== undefined || kind.figuresByKey.has(nameKey(field.name.text));
      continue;
    }
    const base = fieldValues[figure.slot];
    if (base?.owner === entry && !field.adds) {
      problems.push(
        problem(
          "duplicate",
          field.name,
          `${figure.name} is set twice. Remove one${figure.type.tag === "list" ? ", or add to the list with +:" : ""}.`,
        ),
      );
      fieldValues[figure.slot] = { ...base, broken: true };
      continue;
    }
    let read = field.damaged ? UNREAD : readField(book.system, kind, figure, field.value.text);
    const namesEntries = read.entries.length > 0;
    if (namesEntries) read = withKindsSettled(book, read);
    let broken = field.damaged || figure.type.tag === "any";
    if (read.problems.length > 0 || (namesEntries && !hasEntries(book, read))) {
      const found = problemsInBook(book, read);
      for (const each of found.problems) problems.push(shift(each, field.value.start));
      broken ||= found.broken;
    }
    if ((entry.isCast || entry.syntax.like) && !field.adds && mayMeanMore(figure, base, field)) {
      const message = `${field.value.text} could add to what it inherits, or take its place. Write the whole new value, with no + before it.`;
      problems.push(problem("ambiguous", field.value, message));
    }
    const fieldValue: FieldValue = {
      value: read.value,
      read,
      broken,
      owner: entry,
      field,
      base: undefined,
      additions: 0,
    };
    fieldValues[figure.slot] = read.unsets
      ? undefined
      : field.adds
        ? added(figure, base, fieldValue, field, problems)
        : fieldValue;
  }
  return isWhole;
}

/** A line that cannot be read may have been meant to set any field that no other line does, so none of those is known. */
export function doubtOtherFields(entry: BookEntry, fieldValues: (FieldValue | undefined)[]): void {
  const { fields, common } = entry.kind;
  for (const { slot } of common.caster ? [...fields, common.caster] : fields)
    if (fieldValues[slot]?.owner !== entry) fieldValues[slot] = BROKEN_VALUE;
}

export function missingFields(kind: Kind, fieldValues: readonly (FieldValue | undefined)[]): Figure[] {
  return kind.fields.filter((field) => field.required && !fieldValues[field.slot]);
}

/** How the line that sets a field starts. */
function openingOf(kind: Kind, field: Figure): string {
  return partKindOf(field) ? `${blockWord(kind, field)} {` : `${field.name}:`;
}

export function missingFieldsProblem(entry: BookEntry, missing: readonly Figure[]): Problem {
  const names = listed(
    missing.map((field) => field.name),
    "and",
  );
  return problem(
    "missing-field",
    entry.syntax.name,
    `This ${spaced(entry.kind.name)} needs ${names}. Add a line that starts “${missing[0] && openingOf(entry.kind, missing[0])}”.`,
  );
}

import { locate, type Problem, problem, shift } from "../../diagnostics/diagnostic.ts";
import { LIMITS, withCommas } from "../../diagnostics/limits.ts";
import { unknown } from "../../diagnostics/wording.ts";
import {
  type Book,
  type BookEntry,
  type CheckedEntry,
  type CheckedExpectation,
  type FieldValue,
  findEntry,
  placeIn,
} from "../../model/book.ts";
import { type Figure, type Kind, partFields, type Rule } from "../../model/system.ts";
import { entryWithValue } from "../../syntax/flags.ts";
import { nameKey, spaced } from "../../values/names.ts";
import { partsBelow } from "../system/parts.ts";
import { applyFields, doubtOtherFields, missingFields, missingFieldsProblem } from "./field-values.ts";
import { BROKEN_VALUE } from "./fields.ts";
import { checkFormula } from "./formulas.ts";
import { applyBlocks, type BlockChecker, withoutAllowances } from "./parts.ts";
import { unknownEntry } from "./references.ts";

const NONE: readonly never[] = [];
const LONGEST_RING_SHOWN = 8;

/** The entry whose fields this one starts from: that of `like`, or a cast's spell. */
export function originalOf(book: Book, entry: BookEntry): BookEntry | undefined {
  const name = entry.isCast ? entry.syntax.name : entry.syntax.like;
  return name && findEntry(book, name.text, entry.kind);
}

function checkExpectations(book: Book, entry: BookEntry, problems: Problem[]): CheckedExpectation[] {
  return entry.syntax.expectations.flatMap(({ condition }) => {
    const checked = checkFormula(book.system, entry.kind, "condition", condition.text);
    for (const found of checked.problems) {
      if (!(book.system.damaged && found.code.startsWith("unknown-")))
        problems.push(shift(found, condition.start));
    }
    return checked.formula ? [{ condition: checked.formula, place: placeIn(entry, condition) }] : [];
  });
}

function checkAllowances(book: Book, { syntax, kind }: BookEntry, problems: Problem[]): Rule[] {
  return syntax.allowances.flatMap((allowance) => {
    const isNamed = (each: Rule): boolean => nameKey(each.name) === nameKey(allowance.rule.text);
    const rule = kind.rules.find(isNamed);
    const part = rule ? undefined : [...partsBelow(kind)].find(({ rules }) => rules.some(isNamed));
    if (part) {
      const message = `${allowance.rule.text} is a rule for each ${spaced(part.name)}. Move this line into the block that breaks it.`;
      problems.push(problem("unknown-rule", allowance.rule, message));
    } else if (!rule && !book.system.damaged)
      problems.push(
        unknown(
          "unknown-rule",
          "rule",
          allowance.rule,
          kind.rules.map((each) => each.name),
        ),
      );
    return rule ?? [];
  });
}

function checkHeader(book: Book, entry: BookEntry, problems: Problem[]): void {
  const { like, label } = entry.syntax;
  if (label && !entry.isCast)
    problems.push(problem("syntax", label, "Only a cast has a label. Remove “as” and what follows it."));
  if (like && entry.isCast)
    problems.push(
      problem("syntax", like, "A cast starts from its own spell. Remove “like” and what follows it."),
    );
  else if (like && !originalOf(book, entry)) {
    const complaint = unknownEntry(book, { ...like, kind: entry.kind }, true);
    if (complaint) problems.push(complaint);
  }
}

/** What is wrong with a part is its entry's to report. */
function blockChecker(book: Book, problems: Problem[]): BlockChecker {
  return (part, original) => {
    const own: Problem[] = [];
    const checked = checkOver(book, part, original, own);
    problems.push(...own);
    return { ...checked, diagnostics: NONE };
  };
}

/** Parts as a flag or a cell writes them: `{ power: Blast; size: 10 }, { power: Flash; size: 2 }`. */
export function checkPartsText(book: Book, kind: Kind, field: Figure, text: string): FieldValue | Problem {
  const { tree: syntax, errors } = entryWithValue(field.key, text);
  const problems: Problem[] = [...errors];
  const fieldValues: (FieldValue | undefined)[] = [];
  if (syntax) {
    const entry = { syntax, file: "", offset: 0, index: -1, name: "", kind, isCast: false, published: false };
    applyFields(book, entry, fieldValues, problems);
    applyBlocks(entry, fieldValues, blockChecker(book, problems), problems);
  }
  return problems[0] ?? fieldValues[field.slot] ?? BROKEN_VALUE;
}

/** `original` is missing if the entry has none, and also if it cannot be had; `problems` then says why. */
function checkOver(
  book: Book,
  entry: BookEntry,
  original: CheckedEntry | undefined,
  problems: Problem[],
): CheckedEntry {
  const { syntax, kind } = entry;
  const fieldValues: (FieldValue | undefined)[] = original
    ? original.fieldValues.slice()
    : Array((kind.fields.at(-1) ?? kind.common.notes).slot + 1);
  if (original) fieldValues[kind.common.id.slot] = undefined;
  if (syntax.like)
    for (const { slot } of partFields(kind)) fieldValues[slot] = withoutAllowances(fieldValues[slot]);
  if (syntax.like ?? syntax.label) checkHeader(book, entry, problems);
  const isWhole = applyFields(book, entry, fieldValues, problems) && !syntax.damaged;
  if (syntax.parts.length > 0) applyBlocks(entry, fieldValues, blockChecker(book, problems), problems);

  const incomplete = syntax.damaged || (original ? original.incomplete : syntax.like !== undefined);
  // What the original lacks is reported there.
  const missing = incomplete
    ? NONE
    : missingFields(kind, fieldValues).filter((field) => !original || original.fieldValues[field.slot]);
  if (missing.length > 0) problems.push(missingFieldsProblem(entry, missing));
  if (!isWhole) doubtOtherFields(entry, fieldValues);

  const allowed = syntax.allowances.length > 0 ? checkAllowances(book, entry, problems) : NONE;
  return {
    entry,
    original,
    fieldValues,
    expectations: syntax.expectations.length > 0 ? checkExpectations(book, entry, problems) : NONE,
    allowed: (entry.isCast || kind.isPart) && original ? [...original.allowed, ...allowed] : allowed,
    incomplete,
    depth: original ? original.depth + 1 : 0,
    diagnostics:
      problems.length > 0 ? problems.map((found) => locate(found, entry.file, entry.offset)) : NONE,
  };
}

/** An entry as it would be if what it starts from were changed. */
export function checkHeir(book: Book, heir: BookEntry, original: CheckedEntry): CheckedEntry {
  return checkOver(book, heir, original, []);
}

/** A ring is reported once, on its first entry, wherever the search for it began. */
function checkRing(book: Book, ring: readonly BookEntry[]): void {
  const first = ring.reduce((a, b) => (a.index < b.index ? a : b));
  const from = ring.indexOf(first);
  const names = [...ring.slice(from), ...ring.slice(0, from)]
    .slice(0, LONGEST_RING_SHOWN)
    .map((each) => `“${each.name}”`);
  const path = [...names, ...(ring.length > LONGEST_RING_SHOWN ? ["…"] : []), names[0]].join(" → ");
  const complaint = problem(
    "cycle",
    first.syntax.like ?? first.syntax.name,
    `These entries are like each other in a ring: ${path}. Remove one “like”.`,
  );
  for (const entry of ring)
    book.checked[entry.index] = checkOver(book, entry, undefined, entry === first ? [complaint] : []);
}

function checkAfterOriginal(book: Book, entry: BookEntry): CheckedEntry {
  const original = book.checked[originalOf(book, entry)?.index ?? -1];
  if (!original || original.depth < LIMITS.likeChain) return checkOver(book, entry, original, []);
  const message = `More than ${withCommas(LIMITS.likeChain)} entries are like one another in a chain. Write this one out in full.`;
  return checkOver(
    book,
    entry,
    { ...original, incomplete: true },
    original.depth > LIMITS.likeChain
      ? []
      : [problem("like-too-long", entry.syntax.like ?? entry.syntax.name, message)],
  );
}

/** Reads an entry's fields, after those of the entries that it is like. The result is kept with the book. */
export function checkEntry(book: Book, entry: BookEntry): CheckedEntry {
  const known = book.checked[entry.index];
  if (known) return known;
  if (!entry.isCast && !entry.syntax.like)
    return (book.checked[entry.index] = checkOver(book, entry, undefined, []));
  // Chains of `like` can be far deeper than the stack.
  const waiting = new Set<BookEntry>();
  let next: BookEntry | undefined = entry;
  for (; next && !book.checked[next.index] && !waiting.has(next); next = originalOf(book, next))
    waiting.add(next);
  const chain = [...waiting];
  if (next && waiting.has(next)) checkRing(book, chain.splice(chain.indexOf(next)));
  for (const each of chain.toReversed()) book.checked[each.index] = checkAfterOriginal(book, each);
  return checkEntry(book, entry);
}

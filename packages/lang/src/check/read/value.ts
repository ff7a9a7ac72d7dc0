// Gives a value its meaning, by its type: for books, a system's cells and defaults, flags and spreadsheets.
import { type Problem, problem, type Span } from "../../diagnostics/diagnostic.ts";
import { LIMITS } from "../../diagnostics/limits.ts";
import { excerpt } from "../../diagnostics/wording.ts";
import type { EntryRef, ReadValue } from "../../model/book.ts";
import type { NameRef } from "../../model/system.ts";
import type { Type, TypeOf } from "../../model/type.ts";
import { type Band, is, type Value } from "../../model/value.ts";
import type { Atom, PhraseNode, Snippet, ValueNode } from "../../syntax/ast.ts";
import { partOf, phrasesOf } from "../../syntax/parser.ts";
import { nameKey } from "../../values/names.ts";
import { readAtoms, readRow } from "./item.ts";
import { commaInNumber, type ListItem, readListItems, takesDecimals } from "./list.ts";
import { isProblem, readerFor, type ValueReading, type Vocabulary } from "./reader.ts";

const NONE: readonly never[] = [];

function finish(
  value: Value,
  results: readonly (ValueReading | Problem)[],
  items: readonly Span[],
): ReadValue {
  const problems: Problem[] = [];
  const refs: NameRef[] = [];
  const entries: EntryRef[] = [];
  for (const result of results)
    if (isProblem(result)) problems.push(result);
    else for (const ref of result.refs) refs.push(ref);
  for (const { start, end, target } of refs)
    if (target.tag === "reference")
      entries.push({ start, end, text: target.name, kind: target.kind, kinds: target.kinds });
  return {
    value: problems.length > 0 ? undefined : value,
    unsets: false,
    items,
    refs,
    entries: entries.length > 0 ? entries : NONE,
    problems: problems.length > 0 ? problems : NONE,
  };
}

export function unreadable(found: Problem): ReadValue {
  return finish(undefined, [found], NONE);
}

/** The phrases as one run of atoms, in which each comma is an atom too. */
export function atomsOf(phrases: readonly PhraseNode[]): readonly Atom[] {
  if (phrases.length === 1) return phrases[0]?.atoms ?? NONE;
  return phrases.flatMap(({ atoms, end }, index): readonly Atom[] =>
    index === phrases.length - 1
      ? atoms
      : [...atoms, { type: "symbol", text: ",", means: ",", start: end, end }],
  );
}

/** The items of a list, which may stand in square brackets. */
export function unbracketed(source: Snippet, phrases: readonly PhraseNode[]): readonly PhraseNode[] {
  const first = phrases[0]?.atoms[0];
  if (first?.type !== "symbol" || first.means !== "[") return phrases;
  const last = phrases.at(-1)?.atoms.at(-1);
  return last?.type === "symbol" && last.means === "]"
    ? phrasesOf(partOf(source, first.end, last.start)).tree
    : phrases;
}

function readCollection(
  vocabulary: Vocabulary,
  type: TypeOf<"list" | "bands">,
  source: Snippet,
  written: readonly PhraseNode[],
): ReadValue {
  const phrases = unbracketed(source, written);
  if (type.tag === "bands" && phrases.length > LIMITS.tableRows) {
    const message = "A table in a book may have at most 1,000 rows. Join rows into ranges.";
    return unreadable(problem("too-much-work", source, message));
  }
  const bands: Band[] = [];
  const items: ListItem[] = [];
  for (const phrase of phrases) {
    if (type.tag === "list")
      for (const item of readListItems(vocabulary, type.item, source, phrase)) items.push(item);
    else items.push({ ...phrase, result: readRow(readerFor(vocabulary, source, phrase.atoms), type, bands) });
  }
  const results = items.map(({ result }) => result);
  const values = results.map((result) => (isProblem(result) ? undefined : result.value));
  const only = written.length === 1 && written[0]?.atoms.length === 1 ? written[0].atoms[0] : undefined;
  if (only?.type === "word" && nameKey(only.text) === "none" && !is("row", values[0]))
    return finish(type.tag === "list" ? [] : undefined, NONE, NONE);

  const holdsWords = type.tag === "list" && type.item.tag === "text";
  const isInDoubt = holdsWords || results.some(isProblem) || takesDecimals(type);
  const comma = commaInNumber(phrases, () => isInDoubt, type.tag === "list");
  if (comma) return unreadable(comma);
  const spans = items.map(({ start, end }) => ({ start, end }));
  return finish(type.tag === "list" ? values : { tag: "bands", bands }, results, spans);
}

/** Reads some of the phrases of `source` as one value, as for a cell of a row. */
export function readPhrases(
  vocabulary: Vocabulary,
  type: Type,
  source: Snippet,
  phrases: readonly PhraseNode[],
): ReadValue {
  if (type.tag === "list" || type.tag === "bands") return readCollection(vocabulary, type, source, phrases);
  const result = readAtoms(vocabulary, type, source, atomsOf(phrases));
  if (!isProblem(result)) return finish(result.value, [result], NONE);
  const [second, last] = [phrases[1], phrases.at(-1)];
  if (!second || !last || type.tag === "formula" || result.code === "syntax") return unreadable(result);
  const extra = partOf(source, second.start, last.end);
  const hasColon = atomsOf(phrases.slice(1)).some((atom) => atom.type === "symbol" && atom.means === ":");
  const isInNumber = /\d,\d$/.test(partOf(source, second.start - 2, second.start + 1).text);
  const advice = hasColon
    ? "Put each field on its own line, or separate them with ;."
    : isInNumber
      ? "Write a number with a point for decimals, and nothing between its thousands."
      : "Remove it, or the comma before it.";
  return unreadable(
    commaInNumber(phrases, () => true, false) ??
      problem(
        "bad-value",
        extra,
        `Only one value fits here, so “${excerpt(extra.text)}” is too many. ${advice}`,
      ),
  );
}

export function readValue(vocabulary: Vocabulary, type: Type, value: ValueNode): ReadValue {
  const { tree, errors } = phrasesOf(value);
  return errors[0] ? unreadable(errors[0]) : readPhrases(vocabulary, type, value, tree);
}

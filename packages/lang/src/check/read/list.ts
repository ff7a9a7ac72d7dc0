// The items of a list.
import { type Problem, problem, type Span } from "../../diagnostics/diagnostic.ts";
import { excerpt } from "../../diagnostics/wording.ts";
import { optionsOf, type Type } from "../../model/type.ts";
import type { Atom, PhraseNode, Snippet } from "../../syntax/ast.ts";
import { ambiguousComma, type DigitComma, digitComma, mayMarkThousands } from "../../syntax/separators.ts";
import { partOf } from "../../syntax/parser.ts";
import { remember } from "../../values/memo.ts";
import { readAtoms } from "./item.ts";
import { isProblem, type ValueReading, type Vocabulary } from "./reader.ts";

export interface ListItem extends Span {
  readonly result: ValueReading | Problem;
}

/** The readings of each text, with offsets from its start. */
const readingsByType = new WeakMap<Type, Map<string, ValueReading>>();

/** Phrases are slow to match, and recur far more often than the lists that they are in. */
function readOnce(
  vocabulary: Vocabulary,
  type: Type,
  source: Snippet,
  { atoms, start, end }: PhraseNode,
): ValueReading | Problem {
  if (type.tag !== "phrase") return readAtoms(vocabulary, type, source, atoms);
  const movedBy = ({ value, refs }: ValueReading, distance: number): ValueReading => ({
    value,
    refs: refs.map((ref) => ({ start: ref.start + distance, end: ref.end + distance, target: ref.target })),
  });
  const readings = readingsByType.get(type) ?? new Map<string, ValueReading>();
  readingsByType.set(type, readings);
  const { text } = partOf(source, start, end);
  const known = readings.get(text);
  if (known) return movedBy(known, start);
  const reading = readAtoms(vocabulary, type, source, atoms);
  if (!isProblem(reading)) remember(readings, text, movedBy(reading, 0 - start));
  return reading;
}

function phraseOf(atoms: readonly Atom[]): PhraseNode {
  return { type: "phrase", atoms, start: atoms[0]?.start ?? 0, end: atoms.at(-1)?.end ?? 0 };
}

/** Cuts at each `+`, `&` or `and`, but not between two numbers, where it could make a sum. */
function splitAtJoiners(atoms: readonly Atom[]): PhraseNode[] {
  const isAmount = (atom: Atom | undefined): boolean => atom?.type === "number" || atom?.type === "dice";
  const runs: Atom[][] = [[]];
  atoms.forEach((atom, at) => {
    const isJoiner = atom.type !== "string" && /^(?:\+|&|and)$/i.test(atom.text);
    if (isJoiner && at > 0 && !(isAmount(atoms[at - 1]) && isAmount(atoms[at + 1]))) runs.push([]);
    else runs.at(-1)?.push(atom);
  });
  return runs.map(phraseOf);
}

/** An item that fails where a second one could begin is two items without their comma. */
function missingComma(
  read: (phrase: PhraseNode) => ValueReading | Problem,
  source: Snippet,
  { atoms }: PhraseNode,
  failure: Problem,
): Problem | undefined {
  const failedAt = atoms.findIndex(({ start }) => start === failure.start);
  // A slot that takes any words may have taken the first of the second item too.
  const [first, second] =
    [failedAt, failedAt - 1]
      .filter((at) => at > 0)
      .map((at) => [phraseOf(atoms.slice(0, at)), phraseOf(atoms.slice(at))])
      .find((halves) => !halves.some((half) => isProblem(read(half)))) ?? [];
  if (!first || !second) return undefined;
  const { text } = partOf(source, second.start, second.end);
  const span = { start: first.end, end: second.end };
  return problem("bad-value", span, `A comma is missing before ${excerpt(text)}.`, `, ${text}`);
}

/** One item, or several that are joined by `+` or `and`, where that is the only reading. */
export function readListItems(
  vocabulary: Vocabulary,
  type: Type,
  source: Snippet,
  phrase: PhraseNode,
): ListItem[] {
  const read = (part: PhraseNode): ValueReading | Problem => readOnce(vocabulary, type, source, part);
  const { start, end } = phrase;
  const result = read(phrase);
  if (!isProblem(result)) return [{ start, end, result }];
  const couldBeSum = optionsOf(type).some((option) => option.tag === "number");
  const parts = couldBeSum ? [] : splitAtJoiners(phrase.atoms);
  if (parts.length > 1 && parts.every(({ atoms }) => atoms.length > 0)) {
    const items = parts.map((part) => ({ start: part.start, end: part.end, result: read(part) }));
    // If the first part stands, the joiner was meant, and the mistake is in a later one.
    if (items[0] && !isProblem(items[0].result)) return items;
  }
  return [{ start, end, result: missingComma(read, source, phrase, result) ?? result }];
}

function commaBetween(before: PhraseNode | undefined, after: PhraseNode | undefined): DigitComma | undefined {
  const right = after?.atoms[0];
  if (right?.type !== "number") return undefined;
  const left = before?.atoms.at(-1);
  return left?.type === "number" ? digitComma(left, right) : undefined;
}

/**
 * The first comma that could be part of a number. `mayBeDecimal` says whether a decimal would do for the phrase
 * at an index; even then, no one writes a number as `1,2,3`.
 */
export function commaInNumber(
  phrases: readonly PhraseNode[],
  mayBeDecimal: (index: number) => boolean,
  mayPartValues: boolean,
): Problem | undefined {
  const commaAt = (index: number): DigitComma | undefined => commaBetween(phrases[index], phrases[index + 1]);
  const isInRun = (index: number): boolean =>
    mayPartValues &&
    ((phrases[index]?.atoms.length === 1 && commaAt(index - 1) !== undefined) ||
      (phrases[index + 1]?.atoms.length === 1 && commaAt(index + 1) !== undefined));
  for (let index = 0; index < phrases.length - 1; index++) {
    const comma = commaAt(index);
    if (comma && (mayMarkThousands(comma) || (mayBeDecimal(index) && !isInRun(index))))
      return ambiguousComma(comma, mayPartValues);
  }
  return undefined;
}

export function takesDecimals(type: Type): boolean {
  if (type.tag === "list") return takesDecimals(type.item);
  return optionsOf(type).some((option) => option.tag === "number" && !option.whole);
}

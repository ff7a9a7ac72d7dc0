// Matches atoms to a type. Values, keys, flags, cells and the editor's completions all come through here.
import { type Problem, problem, type Span } from "../../diagnostics/diagnostic.ts";
import { closest } from "../../diagnostics/wording.ts";
import type { NameRef, Part, Phrase, Table } from "../../model/system.ts";
import type { Type } from "../../model/type.ts";
import { is, type PhraseValue, type Reference, type Value } from "../../model/value.ts";
import { quote } from "../../syntax/strings.ts";
import { composed, nameKey } from "../../values/names.ts";
import { numbersAt } from "./number.ts";
import {
  isProblem,
  type Match,
  namesAt,
  plainMatch,
  type Reader,
  type ValueReading,
  reject,
  spanIn,
  symbolAt,
  typedIn,
  want,
  wordsAt,
} from "./reader.ts";

const TRUTHS = new Map([
  ["yes", true],
  ["true", true],
  ["y", true],
  ["no", false],
  ["false", false],
  ["n", false],
]);
const MOST_ATTEMPTS = 10_000;
/** Shorter words differ by one letter too often to tell. */
const SHORTEST_SLIP = 5;

/** Every way to read a value of this type from `at`, the likeliest first. */
export function matchesAt(reader: Reader, type: Type, at: number): Match[] {
  if (++reader.attempts > MOST_ATTEMPTS) {
    const message = "This can be read in too many ways. Simplify the system's phrases.";
    return reject(reader, reader.atoms.length, problem("too-much-work", spanIn(reader, 0), message));
  }
  const matches = attempt(reader, type, at);
  return matches.length > 0 || type.tag === "phrase" || type.tag === "union" || type.tag === "number"
    ? matches
    : want(reader, at, type);
}

function attempt(reader: Reader, type: Type, at: number): Match[] {
  const atom = reader.atoms[at];
  const end = reader.atoms.length;
  switch (type.tag) {
    case "number":
      return numbersAt(reader, type, at);
    case "yes/no":
      return namesAt(reader, TRUTHS, at).map(({ found, next }) => plainMatch(found, next));
    case "row":
      return rowsAt(reader, type.table, at);
    case "phrase":
      return phrasesAt(reader, type.phrase, at);
    case "union":
      return eitherAt(reader, type.options, at);
    case "text":
      return atom?.type === "string"
        ? [plainMatch(atom.text, at + 1)]
        : type.unquoted
          ? anyWordsAt(reader, at)
          : [];
    case "entry":
      return atom?.type === "string" ? [{ ...entryNamed(type, atom.text, atom), next: at + 1 }] : [];
    case "formula": {
      const read = atom && reader.vocabulary.readFormula(type, typedIn(reader, at));
      return !read ? [] : isProblem(read) ? reject(reader, Infinity, read) : [{ ...read, next: end }];
    }
    case "any":
      return [plainMatch(undefined, end)];
    default:
      return [];
  }
}

function eitherAt(reader: Reader, options: readonly Type[], at: number): Match[] {
  const atom = reader.atoms[at];
  const kinds = options.flatMap((option) => (option.tag === "entry" ? option.kind : []));
  const [kind, other] = kinds;
  return options.flatMap((option) => {
    if (option.tag === "entry" && kind && other && atom?.type === "string")
      return option.kind === kind ? [{ ...entryNamed({ kind, kinds }, atom.text, atom), next: at + 1 }] : [];
    const matches = matchesAt(reader, option, at);
    return option.tag === "text" && atom?.type === "word"
      ? withoutSlips(reader, options, at, matches)
      : matches;
  });
}

/** Words that are all but one of the choices beside them are far likelier a slip than something new. */
function withoutSlips(
  reader: Reader,
  options: readonly Type[],
  at: number,
  matches: readonly Match[],
): Match[] {
  const names = options.flatMap((option) =>
    option.tag === "row" ? option.table.rows.map((row) => row.name) : [],
  );
  return matches.flatMap((match) => {
    const typed = typedIn(reader, at, match.next);
    const guess = typed.text.length < SHORTEST_SLIP ? undefined : closest(typed.text, names, 1);
    if (guess === undefined) return match;
    if (options.some((option) => option.tag === "row" && option.table.rowsByKey.has(nameKey(typed.text))))
      return [];
    const message = `Did you mean ${guess}? If you did mean “${typed.text}”, put it in quotes.`;
    return reject(reader, match.next, problem("unknown-choice", typed, message, guess, quote(typed.text)));
  });
}

/** Each run of words from `at`, the longest first. A hyphen or an apostrophe between two of them is part of it. */
function anyWordsAt(reader: Reader, at: number): Match[] {
  const { atoms } = reader;
  const isWord = (index: number): boolean => atoms[index]?.type === "word";
  const joins = (index: number): boolean =>
    index > at && /^[-'’]$/.test(atoms[index]?.text ?? "") && isWord(index + 1);
  const matches: Match[] = [];
  for (let index = at; isWord(index) || joins(index); index++)
    if (isWord(index)) matches.push(plainMatch(typedIn(reader, at, index + 1).text, index + 1));
  return matches.toReversed();
}

export function entryNamed(
  { kind, kinds }: Pick<Reference, "kind" | "kinds">,
  name: string,
  { start, end }: Span,
): ValueReading {
  const reference: Reference = { tag: "reference", kind, name: composed(name), ...(kinds && { kinds }) };
  return { value: reference, refs: [{ start, end, target: reference }] };
}

function rowsAt(reader: Reader, table: Table, at: number): Match[] {
  const atom = reader.atoms[at];
  const quoted = atom?.type === "string" ? table.rowsByKey.get(nameKey(atom.text)) : undefined;
  const rows = quoted ? [{ found: quoted, next: at + 1 }] : namesAt(reader, table.rowsByKey, at);
  const [first] = rows;
  // Names ignore their hyphens, so `-Quicken` would add what it was meant to take away.
  if (first && at === 0 && symbolAt(reader, at) === "-" && /^\p{L}/u.test(first.found.name)) {
    const message = `A minus takes nothing away here. To leave ${first.found.name} out, write all the others.`;
    return reject(reader, reader.atoms.length, problem("ambiguous", spanIn(reader, at, first.next), message));
  }
  return rows.map(({ found, next }) => ({
    value: found,
    next,
    refs: [{ ...spanIn(reader, at, next), target: found }],
  }));
}

interface Progress {
  readonly next: number;
  readonly parts: readonly Value[];
  readonly words: readonly string[];
  readonly refs: readonly NameRef[];
  readonly isShortened: boolean;
  /** Whether the words before the coming slot were left out, so that it must be too. */
  readonly skipsSlot: boolean;
}

/** How a slot's value appears in its phrase: choices by their declared names, numbers as typed. */
function wordFor(value: Value, typed: string): string {
  if (is("row", value) || is("reference", value)) return value.name;
  return typeof value === "string" ? value : is("phrase value", value) ? value.text : typed;
}

/** A slot that may be left out takes the words that lead up to it along. Those that open a phrase always stay. */
function leadsToOptionalSlot({ pattern }: Phrase, index: number): boolean {
  const isSlot = (element: Part | string): element is Part => typeof element !== "string";
  return pattern.slice(0, index).some(isSlot) && pattern.slice(index).find(isSlot)?.optional === true;
}

function afterLiteral(reader: Reader, partial: Progress, words: string, mayBeLeftOut: boolean): Progress[] {
  if (partial.skipsSlot) return [partial];
  const next = wordsAt(reader, partial.next, words);
  const kept =
    next === undefined
      ? want(reader, partial.next, words)
      : [{ ...partial, next, words: [...partial.words, words] }];
  return mayBeLeftOut ? [...kept, { ...partial, isShortened: true, skipsSlot: true }] : kept;
}

const NUMBER_WORD =
  /^(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|dozen|hundred|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)$/i;

/** The dash of `Body-14` may be a minus or not, and the `two` of `two pearls` would pass for a part of their name. */
function doubtfulNumberAt(reader: Reader, at: number, slot: Part): Problem | undefined {
  const [before, atom, after] = [reader.atoms[at - 1], reader.atoms[at], reader.atoms[at + 1]];
  if (slot.type.tag !== "number" || !atom) return undefined;
  const isDash =
    symbolAt(reader, at) === "-" && atom.text !== "−" && before?.type === "word" && after?.type === "number";
  if (isDash && (before.end === atom.start || atom.end < after.start)) {
    const message = `This dash could be a minus or not. Write ${before.text} -${after.text} or ${before.text} ${after.text}.`;
    return problem("ambiguous", { start: before.end, end: after.start }, message, " -", " ");
  }
  const next = reader.within?.phrase.pattern[reader.within.index + 1];
  const isBeforeWords = typeof next === "object" && next.type.tag === "text" && after?.type === "word";
  if (!isBeforeWords || atom.type !== "word" || !NUMBER_WORD.test(atom.text)) return undefined;
  const message = `Write a count in digits. If “${atom.text}” is a part of the name, put that in quotes.`;
  return problem("ambiguous", atom, message);
}

function afterSlot(reader: Reader, partial: Progress, slot: Part): Progress[] {
  const at = partial.next;
  const doubt = partial.skipsSlot ? undefined : doubtfulNumberAt(reader, at, slot);
  if (doubt) return reject(reader, reader.atoms.length, doubt);
  const matches = partial.skipsSlot ? [] : matchesAt(reader, slot.type, at);
  const filled = matches.map(({ value, next, refs, isShortened = false }) => ({
    next,
    parts: [...partial.parts, value],
    words: [...partial.words, wordFor(value, typedIn(reader, at, next).text)],
    refs: [...partial.refs, ...refs],
    isShortened: partial.isShortened || isShortened,
    skipsSlot: false,
  }));
  if (!slot.optional) return filled;
  return [...filled, { ...partial, parts: [...partial.parts, slot.fallback], skipsSlot: false }];
}

function phraseText(words: readonly string[]): string {
  return words.join(" ").replace(/ (?=[:)])|(?<=\() /g, "");
}

function phrasesAt(reader: Reader, phrase: Phrase, start: number): Match[] {
  const outer = reader.within;
  let partials: Progress[] = [
    { next: start, parts: [], words: [], refs: [], isShortened: false, skipsSlot: false },
  ];
  phrase.pattern.forEach((element, index) => {
    const extended = partials.flatMap((partial) => {
      reader.within = { phrase, index };
      if (typeof element !== "string") return afterSlot(reader, partial, element);
      const isFirstWord = typeof phrase.pattern[index - 1] !== "string";
      return afterLiteral(reader, partial, element, isFirstWord && leadsToOptionalSlot(phrase, index));
    });
    const ranked = extended.toSorted((a, b) => Number(a.isShortened) - Number(b.isShortened));
    partials = ranked.filter(
      (partial) =>
        ranked.find(({ next, skipsSlot }) => next === partial.next && skipsSlot === partial.skipsSlot) ===
        partial,
    );
  });
  reader.within = outer;
  return partials.map(({ next, parts, words, refs, isShortened }) => ({
    value: { tag: "phrase value", phrase, parts, text: phraseText(words) },
    next,
    refs,
    isShortened,
  }));
}

/** A phrase with another value in one slot. `show` prints a value. */
export function phraseWith(
  whole: PhraseValue,
  slot: Part,
  value: Value,
  show: (value: Value, type: Type) => string,
): PhraseValue {
  const { phrase } = whole;
  const parts = whole.parts.with(slot.index, value);
  const isShown = (part: Part): boolean =>
    parts[part.index] !== undefined && (!part.optional || parts[part.index] !== part.fallback);
  const words = phrase.pattern.flatMap((element, index) => {
    if (typeof element !== "string") return isShown(element) ? show(parts[element.index], element.type) : [];
    const following = phrase.pattern.slice(index).find((each) => typeof each !== "string");
    return following && leadsToOptionalSlot(phrase, index) && !isShown(following) ? [] : element;
  });
  return { ...whole, parts, text: phraseText(words) };
}

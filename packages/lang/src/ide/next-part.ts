// What may come next in a half-typed value. The value reader itself decides how far the text already goes.
import { vocabularyOf } from "../check/book/formulas.ts";
import { matchesAt } from "../check/read/phrase.ts";
import { namesAt, type Reader, skip } from "../check/read/reader.ts";
import type { Phrase, System } from "../model/system.ts";
import type { Type } from "../model/type.ts";
import { nameKey } from "../values/names.ts";

export interface NextPart {
  /** A type, or a phrase's literal words. */
  readonly wanted: Type | string;
  /** The innermost phrase that asks for it, and its index in that phrase's pattern. */
  readonly within: { readonly phrase: Phrase; readonly index: number } | undefined;
}

const MOST_ATTEMPTS = 2000;
const LONGEST_NAME = 80;

function partsOfPhrase(reader: Reader, phrase: Phrase, start: number): NextPart[] {
  let positions = [start];
  return phrase.pattern.flatMap((element, index) => {
    const wanted = typeof element === "string" ? element : element.type;
    const starts = [...new Set(positions.map((at) => skip(reader, at)))];
    const ends = starts.flatMap<{ readonly end: number }>((at) =>
      typeof wanted === "string"
        ? namesAt(reader, new Map([[nameKey(wanted), true]]), at)
        : matchesAt(reader, wanted, at),
    );
    positions = [
      ...ends.map(({ end }) => end),
      ...(typeof element !== "string" && element.optional ? starts : []),
    ];
    return starts.flatMap((at) => partsFrom(reader, { wanted, within: { phrase, index } }, at));
  });
}

function partsFrom(reader: Reader, part: NextPart, at: number): NextPart[] {
  const { wanted, within } = part;
  if (++reader.attempts > MOST_ATTEMPTS) return [];
  if (typeof wanted !== "string") {
    if (wanted.tag === "phrase") return partsOfPhrase(reader, wanted.phrase, at);
    if (wanted.tag === "union")
      return wanted.options.flatMap((option) => partsFrom(reader, { wanted: option, within }, at));
  }
  return at === reader.item.end ? [part] : [];
}

/** What could follow `text`, if it is the start of a value of this type. */
export function nextParts(system: System, type: Type, text: string): NextPart[] {
  const item = { start: 0, end: text.length };
  const reader: Reader = {
    vocabulary: vocabularyOf(system),
    text,
    item,
    furthest: 0,
    wants: [],
    cause: undefined,
    attempts: 0,
  };
  return partsFrom(reader, { wanted: type, within: undefined }, skip(reader, 0));
}

/** The ends of `typed` that could be one half-typed name, longest first. The last is the word at the cursor. */
export function tailsOf(typed: string): string[] {
  const words = /[\p{L}\p{M}\p{N}_'’ \t]*$/u.exec(typed.slice(-LONGEST_NAME))![0];
  const tails = [...words.matchAll(/(?<=^|\s)\S/g)].map(({ index }) => words.slice(index));
  return /\S$/.test(words) ? tails : [...tails, ""];
}

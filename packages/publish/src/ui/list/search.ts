import type { Card } from "@spellwright/lang/present/card.ts";
import MiniSearch from "minisearch";
import type { Listing, ListRow } from "../views/shapes.ts";

/** Accents and vowel points, which people leave out. The marks of Indian and East Asian scripts change a word, and stay. */
const OPTIONAL_MARKS = /(?=[\u0300-\u036F\u0591-\u06ED])\p{Mn}|\u0640/gu;
const PLAIN_LETTERS = new Map(
  Object.entries({ œ: "oe", æ: "ae", ø: "o", ł: "l", đ: "d", ς: "σ", ٱ: "ا", ى: "ي" }),
);
/** Scripts that put no spaces between words are searched by their characters. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]\p{M}*|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{M}\p{N}])+/gu;
const SHORTEST_ENDING = 3;

/** Capitals first, since only that turns ß into ss. */
function searchWords(text: string): string[] {
  if (/^[\n -~·]*$/.test(text)) return text.toLowerCase().match(/[a-z\d]+/g) ?? [];
  const folded = text
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .normalize("NFKD")
    .replace(OPTIONAL_MARKS, "")
    .replace(/[œæøłđςٱى]/g, (letter) => PLAIN_LETTERS.get(letter) ?? letter)
    .replace(/[\u06F0-\u06F9]/g, (digit) => String(digit.charCodeAt(0) - 0x6f0))
    .replace(/[\u0660-\u0669]/g, (digit) => String(digit.charCodeAt(0) - 0x660));
  return folded.toLowerCase().match(WORD) ?? [];
}

/** So that `ball` finds Fireball. */
function endingsOf(name: string): string {
  return searchWords(name)
    .flatMap((word) =>
      Array.from({ length: word.length - SHORTEST_ENDING }, (_, index) => word.slice(index + 1)),
    )
    .join(" ");
}

export function wordsOnCard({ subtitle, lines, description, outcomes, tags, source, caster }: Card): string {
  return [
    subtitle,
    ...[...lines, ...outcomes].map(({ text }) => text),
    description,
    ...tags,
    source,
    caster,
  ].join("\n");
}

export interface Searcher {
  /** Indexes a few more rows, and says whether any are left. A search does whatever is left at once. */
  readonly prepare: () => boolean;
  /** The place of each row that has all the words. Undefined if the text has none. */
  readonly ranks: (text: string) => ReadonlyMap<string, number> | undefined;
}

const ROWS_AT_ONCE = 100;

export function searcherOf({ chapters }: Listing, wordsOf: (row: ListRow) => string): Searcher {
  const index = new MiniSearch({
    fields: ["name", "endings", "words"],
    tokenize: searchWords,
    processTerm: (term) => term,
  });
  const waiting = chapters.flatMap(({ rows }) => rows).toReversed();
  const prepare = (): boolean => {
    for (const row of waiting.splice(-ROWS_AT_ONCE).toReversed()) {
      const words = [row.headline, ...Object.values(row.values).flat(), wordsOf(row)].join("\n");
      index.add({ id: row.id, name: row.name, endings: endingsOf(row.name), words });
    }
    return waiting.length > 0;
  };
  const ranks = (text: string): Map<string, number> | undefined => {
    if (searchWords(text).length === 0) return undefined;
    while (prepare());
    // A number is whole: 3 is not the start of 30.
    const prefix = (term: string): boolean => !/^\d+$/.test(term);
    const results = index.search(text, { combineWith: "AND", prefix, boost: { name: 20, endings: 5 } });
    return new Map(results.map(({ id }, place) => [String(id), place]));
  };
  return { prepare, ranks };
}

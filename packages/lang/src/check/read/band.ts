// The keys of a table's rows.
import { problem } from "../../diagnostics/diagnostic.ts";
import type { NameRef } from "../../model/system.ts";
import type { Type } from "../../model/type.ts";
import type { Band } from "../../model/value.ts";
import { compare, type Rational } from "../../values/rational.ts";
import { magnitudeOf } from "./number.ts";
import { matchesAt } from "./phrase.ts";
import { type Match, type Reader, reject, spanIn, symbolAt, typedIn, wordsAt } from "./reader.ts";

export const BACKWARDS = "This range runs backwards. Put its lower end first.";

export const DOUBLE_ZERO = "00 could be 100, as on percentile dice, or 0. Write the one that you mean.";

export interface BandMatch {
  readonly band: Band;
  readonly next: number;
  readonly refs: readonly NameRef[];
}

/** After the `+` of `6+` or the words `or more`. In `6 +1`, the sign belongs to the row's value. */
function orMoreAt(reader: Reader, at: number): number | undefined {
  if (symbolAt(reader, at) !== "+") return wordsAt(reader, at, "or more");
  const following = reader.atoms[at + 1];
  return following?.type !== "string" &&
    following?.start === reader.atoms[at]?.end &&
    /^\d/.test(following?.text ?? "")
    ? undefined
    : at + 1;
}

/** The keys that start at `at`, longest first: `3`, `2..5`, `up to 1 min`, `under 5`, `from 6`, `6+`, `otherwise`. */
export function bandsAt(reader: Reader, type: Type, at: number): BandMatch[] {
  const band = (
    low: Rational,
    high: Rational,
    next: number,
    keys: Match[],
    excludes?: "low" | "high",
  ): BandMatch => ({
    band: {
      text: typedIn(reader, at, next).text,
      low,
      high,
      excludesLow: excludes === "low",
      excludesHigh: excludes === "high",
      value: undefined,
    },
    next,
    refs: keys.flatMap((key) => key.refs),
  });
  const keysAt = (index: number | undefined): Match[] => {
    if (index === undefined) return [];
    const atom = reader.atoms[index];
    return atom?.type === "number" && atom.text === "00"
      ? reject(reader, reader.atoms.length, problem("ambiguous", atom, DOUBLE_ZERO, "100", "0"))
      : matchesAt(reader, type, index);
  };
  const keysAfter = (...words: string[]): Match[] => keysAt(wordsAt(reader, at, ...words));
  const size = (key: Match): Rational => magnitudeOf(key.value) ?? 0;

  const startingWith = (low: Match, isOpen: boolean): BandMatch[] => {
    const [more, less] = [orMoreAt(reader, low.next), wordsAt(reader, low.next, "or less")];
    if (more !== undefined) return [band(size(low), Infinity, more, [low])];
    if (less !== undefined) return [band(-Infinity, size(low), less, [low])];
    const isRange = ["..", "-"].includes(symbolAt(reader, low.next) ?? "");
    const highAt = isRange ? low.next + 1 : wordsAt(reader, low.next, "to");
    const highs = keysAt(highAt);
    // An upper end that cannot be read must not pass for the start of the row's text.
    if (highs.length === 0 && highAt !== undefined && reader.atoms[highAt]?.text === "00") return [];
    if (highs.length === 0) return [band(size(low), isOpen ? Infinity : size(low), low.next, [low])];
    return highs.flatMap((high) =>
      compare(size(low), size(high)) <= 0
        ? [band(size(low), size(high), high.next, [low, high])]
        : reject(reader, reader.atoms.length, problem("bad-value", spanIn(reader, at), BACKWARDS)),
    );
  };

  const otherwise = wordsAt(reader, at, "otherwise");
  if (otherwise !== undefined) return [band(-Infinity, Infinity, otherwise, [])];
  return [
    ...keysAfter("up to").map((key) => band(-Infinity, size(key), key.next, [key])),
    ...keysAfter("under", "below").map((key) => band(-Infinity, size(key), key.next, [key], "high")),
    ...keysAfter("over", "above").map((key) => band(size(key), Infinity, key.next, [key], "low")),
    ...keysAfter("from").flatMap((key) => startingWith(key, true)),
    ...keysAt(at).flatMap((key) => startingWith(key, false)),
  ];
}

/** Whether some key lies in both. */
export function bandsMeet(a: Band, b: Band): boolean {
  const reaches = (first: Band, second: Band): boolean =>
    compare(first.high, second.low) >= Number(first.excludesHigh || second.excludesLow);
  return reaches(a, b) && reaches(b, a);
}

export function sameBand(a: Band, b: Band): boolean {
  return (
    compare(a.low, b.low) === 0 &&
    compare(a.high, b.high) === 0 &&
    a.excludesLow === b.excludesLow &&
    a.excludesHigh === b.excludesHigh
  );
}

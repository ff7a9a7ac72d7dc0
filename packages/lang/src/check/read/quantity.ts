// Amounts with units.
import { type Problem, problem } from "../../diagnostics/diagnostic.ts";
import { LIMITS } from "../../diagnostics/limits.ts";
import { closest, excerpt, listed } from "../../diagnostics/wording.ts";
import type { NameRef } from "../../model/system.ts";
import { describeType, type NumberType } from "../../model/type.ts";
import type { Amount } from "../../model/value.ts";
import type { NumberAtom, Snippet } from "../../syntax/ast.ts";
import * as exact from "../../values/rational.ts";
import { baseUnit, SECOND, type Unit } from "../../values/units.ts";
import { type Found, numberOf } from "./numeral.ts";
import {
  type Match,
  namesAt,
  plainMatch,
  type Reader,
  reject,
  spanIn,
  symbolAt,
  typedIn,
  wordsAt,
} from "./reader.ts";

export const NAMED_TIMES: ReadonlyMap<string, number> = new Map([
  ["instant", 0],
  ["instantaneous", 0],
  ["forever", Infinity],
  ["permanent", Infinity],
]);

export function namedTimeAt(reader: Reader, at: number): Match | undefined {
  const [named] = namesAt(reader, NAMED_TIMES, at);
  if (!named) return undefined;
  const { text } = typedIn(reader, at, named.next);
  return plainMatch({ tag: "quantity", amount: named.found, unit: SECOND, text }, named.next);
}

const SHORTEST_SLIP = 4;

/** Only a slip of the fingers in a long name is mended: `ms` and `milligram` are near other units, but mean none. */
function unitMeant(typed: string, spellings: readonly string[]): string | undefined {
  const alike = spellings.filter((spelling) => spelling.length >= SHORTEST_SLIP && spelling[0] === typed[0]);
  return typed.length < SHORTEST_SLIP ? undefined : closest(typed, alike, 1);
}

/** `units` are those that would do, by their spellings. */
export function unknownUnit(
  typed: Snippet,
  units: readonly (readonly [string, Unit])[],
  advice?: string,
): Problem {
  const guess = unitMeant(
    typed.text.toLowerCase(),
    units.map(([spelling]) => spelling),
  );
  const usable = advice ?? `Use ${listed([...new Set(units.map(([, unit]) => unit.plural))])}.`;
  const message = `No unit is called ${excerpt(typed.text)}. ${guess === undefined ? usable : `Did you mean ${guess}?`}`;
  return problem("unknown-unit", typed, message, guess);
}

/** Nobody writes a quarter as 30/120, but that is how a short and a long range are written. */
function isPairOfAmounts({ numerator, denominator }: NumberAtom): boolean {
  return Number(numerator) >= 5 && Number(denominator) % Number(numerator) === 0;
}

const USUAL_UNITS: Readonly<Record<string, readonly string[]>> = {
  s: ["s", "min", "hours"],
  m: ["m", "ft"],
  kg: ["kg", "lb"],
};

/** Why the number before `at`, which starts at `start`, is not followed by a unit that suits it. */
function rejectUnit(
  reader: Reader,
  type: NumberType,
  start: number,
  at: number,
  other: Found<Unit> | undefined,
): void {
  const suitable = [...reader.vocabulary.units].filter(([, unit]) => unit.dimension === type.dimension);
  const number = typedIn(reader, start, at);
  // A single example would be copied, whatever was meant.
  const usual = USUAL_UNITS[type.dimension] ?? [suitable[0]?.[1].plural];
  const example = listed(usual.map((unit) => `${number.text} ${unit}`));
  const atom = reader.atoms[at];
  if (other) {
    const typed = typedIn(reader, start, other.next);
    const message = `${typed.text} is not ${describeType(type)}. Write something like ${example}.`;
    reject(reader, other.next, problem("bad-value", typed, message));
  } else if (atom?.type === "number" && /^\d{3}$/.test(atom.text)) {
    const message = "A space in a number is ambiguous. Write its digits together.";
    reject(reader, at + 1, problem("ambiguous", typedIn(reader, start, at + 1), message));
  } else if (atom?.type === "word") {
    let next = at + 1;
    while (reader.atoms[next]?.type === "word" && reader.atoms[next]?.start === reader.atoms[next - 1]?.end)
      next++;
    reject(reader, next, unknownUnit(typedIn(reader, at, next), suitable));
  } else reject(reader, at, problem("bad-value", number, `${number.text} needs a unit, as in ${example}.`));
}

function unitAt(reader: Reader, type: NumberType, start: number, at: number): Found<Unit> | undefined {
  const [named] = namesAt(reader, reader.vocabulary.units, at);
  if (named?.found.dimension !== type.dimension) {
    rejectUnit(reader, type, start, at, named);
    return undefined;
  }
  // The full stop of `20 ft.` is part of the unit.
  const hasStop = named.next + 1 === reader.atoms.length && symbolAt(reader, named.next) === ".";
  return hasStop ? { found: named.found, next: named.next + 1 } : named;
}

/** `20 ft`, `1d10 hours`, or `1 hour 30 min`, which may also be read as just its first part. */
export function quantitiesAt(reader: Reader, type: NumberType, at: number, first: Found<Amount>): Match[] {
  const refs: NameRef[] = [];
  const quantity = (amount: Amount, { found: unit, next }: Found<Unit>, unitStart = next): Match => {
    const end = symbolAt(reader, next - 1) === "." ? next - 1 : next;
    if (unit.definition) refs.push({ ...spanIn(reader, unitStart, end), target: unit.definition });
    const { text } = typedIn(reader, at, next);
    return { value: { tag: "quantity", amount, unit, text }, next, refs: [...refs] };
  };
  if (first.found === 0 && first.next === reader.atoms.length)
    return [quantity(0, { found: baseUnit(type.dimension), next: first.next })];
  let unit = unitAt(reader, type, at, first.next);
  if (!unit) return [];
  const written = reader.atoms[first.next - 1];
  if (written?.type === "number" && isPairOfAmounts(written)) {
    const message = `${written.text} could be a fraction or two amounts. Write one number, or give each its own field.`;
    return reject(reader, reader.atoms.length, problem("ambiguous", written, message));
  }
  const matches = [quantity(first.found, unit, first.next)];
  let total = first.found;
  while (unit.next < reader.atoms.length && matches.length < LIMITS.amountParts) {
    const partAt: number = wordsAt(reader, unit.next, "and") ?? unit.next;
    const part = reader.atoms[partAt];
    if (part?.type !== "number" || !exact.isRational(total) || exact.sign(total) < 0) break;
    const smaller = unitAt(reader, type, partAt, partAt + 1);
    if (!smaller) break;
    if (exact.compare(smaller.found.size, unit.found.size) >= 0) {
      const typed = typedIn(reader, at, smaller.next);
      const message = `${typed.text} could be one amount or two. Write one number, or put the larger unit first.`;
      reject(reader, smaller.next, problem("ambiguous", typed, message));
      break;
    }
    total = exact.add(
      exact.multiply(total, exact.divide(unit.found.size, smaller.found.size)),
      numberOf(part),
    );
    unit = smaller;
    matches.unshift(quantity(total, unit, partAt + 1));
  }
  return matches;
}

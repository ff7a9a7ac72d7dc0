import { type Problem, problem } from "../../diagnostics/diagnostic.ts";
import { closest, excerpt, listed } from "../../diagnostics/wording.ts";
import { describeType, optionsOf, type Type } from "../../model/type.ts";
import type { Atom } from "../../syntax/ast.ts";
import { asNoun } from "../../values/names.ts";
import { TIME } from "../../values/units.ts";
import { type Reader, spanIn, symbolAt, typedIn, type Want, want } from "./reader.ts";

const MOST_WORDS = 6;
const EXAMPLES: Record<string, string> = { s: "10 min", m: "6 m", kg: "2 kg", "m^3": "2 m³" };

/** What to write for a type: "a distance such as 6 m", "raw, prepared or runes". */
function advice(wanted: Type | string): string[] {
  if (typeof wanted === "string") return [`“${wanted}”`];
  if (wanted.tag === "row") return wanted.table.rows.map((row) => row.name);
  if (wanted.tag === "yes/no") return ["yes", "no"];
  if (wanted.tag === "text" && wanted.unquoted) return ["any words"];
  if (wanted.tag === "text" || wanted.tag === "entry") return [`${describeType(wanted)} in quotes`];
  if (wanted.tag !== "number") return [describeType(wanted)];
  const example =
    EXAMPLES[wanted.dimension] ?? (wanted.dice ? "2d6 + 1" : wanted.percent ? "25%" : undefined);
  return [example === undefined ? describeType(wanted) : `${describeType(wanted)} such as ${example}`];
}

function wantedThings(wants: readonly Want[]): (Type | string)[] {
  return [
    ...new Set(
      wants.flatMap(({ wanted }): readonly (Type | string)[] =>
        wanted === undefined ? [] : typeof wanted === "string" ? [wanted] : optionsOf(wanted),
      ),
    ),
  ];
}

/** The index after each of the words that start at `at`, the furthest first. */
function wordEnds(reader: Reader, at: number): number[] {
  const { atoms } = reader;
  if (atoms[at]?.type === "string") return [at + 1];
  const ends: number[] = [];
  for (let next = at; atoms[next]?.type === "word" && ends.length < MOST_WORDS;) {
    const isJoined = (): boolean => atoms[next]?.start === atoms[next - 1]?.end;
    do next++;
    while (
      isJoined() &&
      (atoms[next]?.type === "word" || (symbolAt(reader, next) === "-" && atoms[next + 1]?.type === "word"))
    );
    ends.unshift(next);
  }
  return ends;
}

/** The words at the point of failure, taken as a slip for one of the choices. */
function misspeltChoice(
  reader: Reader,
  things: readonly (Type | string)[],
  alternatives: string,
): Problem | undefined {
  const types = things.filter((thing) => typeof thing !== "string");
  const tables = types.flatMap((type) => (type.tag === "row" ? [type.table] : []));
  const first = reader.atoms[reader.furthest];
  const runs = wordEnds(reader, reader.furthest).map((next) =>
    first?.type === "string" ? first : typedIn(reader, reader.furthest, next),
  );
  const [[table], [longest]] = [tables, runs];
  if (!table || !longest) return undefined;

  const names = tables.flatMap(({ rows }) => rows.map((row) => row.name));
  if (types.some((type) => type.tag === "number" && type.dimension === TIME))
    names.push("instant", "forever");
  const noun = things.length > 1 ? "choice" : asNoun(table.name);
  for (const run of runs) {
    const guess = closest(run.text, names);
    if (guess !== undefined)
      return problem(
        "unknown-choice",
        run,
        `No ${noun} is called ${run.text}. Did you mean ${guess}?`,
        guess,
      );
  }
  return problem(
    "unknown-choice",
    longest,
    `No ${noun} is called ${excerpt(longest.text)}. Write ${alternatives}.`,
  );
}

/** The name of the slot that the phrase cannot do without. */
function neededSlot(wants: readonly Want[]): string | undefined {
  const elements = wants.map(({ within }) => within?.phrase.pattern[within.index]);
  return elements.filter((element) => typeof element === "object").findLast((slot) => !slot.optional)?.name;
}

/** Why no reading of a phrase reached its end. */
function explainFailure(reader: Reader): Problem {
  if (reader.cause) return reader.cause;
  const { atoms, furthest, wants } = reader;
  const things = wantedThings(wants);
  const alternatives = listed([...new Set(things.flatMap(advice))]);
  const before = excerpt(typedIn(reader, 0, furthest).text);
  if (furthest >= atoms.length) {
    const slot = neededSlot(wants);
    const lack =
      before === ""
        ? "A value is missing here"
        : `“${before}” is missing ${slot === undefined ? "something" : `its ${slot}`}`;
    return problem("bad-value", spanIn(reader, 0), `${lack}. Add ${alternatives}.`);
  }
  const rest = typedIn(reader, furthest);
  const shown = atoms[furthest]?.type === "string" ? excerpt(rest.text) : `“${excerpt(rest.text)}”`;
  if (
    before !== "" &&
    atoms.some((atom, at) => at >= furthest && atom.type === "word" && symbolAt(reader, at + 1) === ":")
  ) {
    const message = `${shown} looks like another field. Put each field on its own line, or separate them with ;.`;
    return problem("bad-value", rest, message);
  }
  const [last, next] = [atoms[furthest - 1], atoms[furthest]];
  const isAmount = (atom: Atom | undefined): boolean =>
    atom?.type === "number" || atom?.type === "dice" || /^\p{No}/u.test(atom?.text ?? "");
  if (things.length === 0 && /^(?:per|\/)$/i.test(next?.text ?? "") && atoms[furthest + 1]?.type === "word") {
    const each = typedIn(reader, furthest + 1).text;
    const message = `${shown} is no part of a value. In a formula, multiply: ${before} * ${excerpt(each)}.`;
    return problem("bad-value", rest, message);
  }
  if (last?.type === "number" && next?.type === "dice" && /^\d+d/i.test(last.text + next.text)) {
    const joined = last.text + next.text;
    const message = `Dice have no space in them. Write ${joined}.`;
    return problem("bad-value", spanIn(reader, furthest - 1, furthest + 1), message, joined);
  }
  // Removing the rest of `1½`, `3d+2` or `1d6 fire + 1d4 cold` would change the amount.
  const isJoined = isAmount(last) && last?.end === next?.start;
  const hasMoreAmounts =
    (isAmount(last) && next?.type === "number") ||
    (atoms[0]?.type !== "word" && atoms.slice(furthest).some(isAmount));
  if (things.length === 0 && (isJoined || (hasMoreAmounts && atoms.slice(0, furthest).some(isAmount)))) {
    const whole = typedIn(reader, 0);
    const message = `“${excerpt(whole.text)}” is not one value. Write numbers like 1000 or 1 1/2, and dice like 3d6 + 2, with no other arithmetic or words.`;
    return problem("bad-value", isJoined || isAmount(next) ? whole : rest, message);
  }
  if (things.length === 0)
    return problem(
      "bad-value",
      rest,
      `${shown} is left over after “${before}”. Remove it, or put it in another field.`,
    );
  return (
    misspeltChoice(reader, things, alternatives) ??
    problem("bad-value", rest, `${shown} does not fit here. Write ${alternatives}.`)
  );
}

/** The likeliest match that takes in every atom, or why there is none. */
export function wholeMatch<T extends { next: number; isShortened?: boolean }>(
  reader: Reader,
  matches: readonly T[],
): T | Problem {
  const whole = matches.filter(({ next }) => next >= reader.atoms.length);
  const likeliest = whole.find((match) => !match.isShortened) ?? whole[0];
  if (likeliest) return likeliest;
  for (const { next } of matches) want(reader, next, undefined);
  return explainFailure(reader);
}

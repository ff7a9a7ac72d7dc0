import { type Problem, problem } from "../../diagnostics/diagnostic.ts";
import { closest, excerpt, listed } from "../../diagnostics/wording.ts";
import { describeType, optionsOf, type Type } from "../../model/type.ts";
import { isQuote, matchEnd, WORD } from "../../syntax/scan.ts";
import { asNoun } from "../../values/names.ts";
import { TIME } from "../../values/units.ts";
import { quotedAt, type Reader, type Want } from "./reader.ts";

const WORD_RUN = new RegExp(`${WORD}(?:[ -]${WORD}){0,5}`, "y");
const EXAMPLES: Record<string, string> = { s: "10 min", m: "6 m", kg: "2 kg", "m^3": "2 m³" };

/** What to write for a type: "a distance such as 6 m", "raw, prepared or runes". */
function advice(wanted: Type | string): string[] {
  if (typeof wanted === "string") return [`“${wanted}”`];
  if (wanted.tag === "row") return wanted.table.rows.map((row) => row.name);
  if (wanted.tag === "yes/no") return ["yes", "no"];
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

/** The words at the point of failure, taken as a slip for one of the choices. */
function misspeltChoice(
  reader: Reader,
  things: readonly (Type | string)[],
  alternatives: string,
): Problem | undefined {
  const { text, furthest: start } = reader;
  const types = things.filter((thing) => typeof thing !== "string");
  const tables = types.flatMap((type) => (type.tag === "row" ? [type.table] : []));
  const quoted = quotedAt(reader, start);
  const runEnd = Math.min(reader.item.end, matchEnd(WORD_RUN, text, start));
  if (tables.length === 0 || (runEnd < 0 && !quoted)) return undefined;

  const names = tables.flatMap((table) => table.rows.map((row) => row.name));
  if (types.some((type) => type.tag === "number" && type.dimension === TIME))
    names.push("instant", "forever");
  const words = (quoted?.text ?? text.slice(start, runEnd)).split(" ");
  const noun = things.length > 1 ? "choice" : asNoun(tables[0]!.name);
  for (let count = words.length; count > (quoted ? words.length - 1 : 0); count--) {
    const typed = words.slice(0, count).join(" ");
    const guess = closest(typed, names);
    const span = { start, end: quoted?.end ?? start + typed.length };
    if (guess !== undefined)
      return problem("unknown-choice", span, `No ${noun} is called ${typed}. Did you mean ${guess}?`, guess);
  }
  const end = quoted?.end ?? runEnd;
  return problem(
    "unknown-choice",
    { start, end },
    `No ${noun} is called ${excerpt(words.join(" "))}. Write ${alternatives}.`,
  );
}

/** Why no reading of an item reached its end. */
export function explainFailure(reader: Reader): Problem {
  if (reader.cause) return reader.cause;
  const { text, item, furthest, wants } = reader;
  const things = wantedThings(wants);
  const alternatives = listed([...new Set(things.flatMap(advice))]);
  const before = excerpt(text.slice(item.start, furthest));
  if (furthest >= item.end) {
    const slot = wants.findLast((wanted) => wanted.slot !== undefined)?.slot;
    const lack =
      before === ""
        ? "A value is missing here"
        : `“${before}” is missing ${slot === undefined ? "something" : `its ${slot}`}`;
    return problem("bad-value", item, `${lack}. Add ${alternatives}.`);
  }
  const rest = { start: furthest, end: item.end };
  const shown = isQuote(text.charCodeAt(furthest))
    ? excerpt(text.slice(furthest, item.end))
    : `“${excerpt(text.slice(furthest, item.end))}”`;
  if (before !== "" && /^[^"“]*\p{L}\s*:/u.test(text.slice(furthest, item.end))) {
    return problem(
      "bad-value",
      rest,
      `${shown} looks like another field. Put each field on its own line, or separate them with ;.`,
    );
  }
  if (things.length === 0)
    return problem("bad-value", rest, `${shown} is left over after “${before}”. Remove it.`);
  return (
    misspeltChoice(reader, things, alternatives) ??
    problem("bad-value", rest, `${shown} does not fit here. Write ${alternatives}.`)
  );
}

// One item of a value: what stands between two commas.
import { type Problem, problem } from "../../diagnostics/diagnostic.ts";
import { excerpt } from "../../diagnostics/wording.ts";
import type { Type, TypeOf } from "../../model/type.ts";
import type { Band } from "../../model/value.ts";
import type { Atom, Snippet } from "../../syntax/ast.ts";
import { type BandMatch, bandsAt, sameBand } from "./band.ts";
import { wholeMatch } from "./failure.ts";
import { entryNamed, matchesAt } from "./phrase.ts";
import {
  isProblem,
  NO_REFS,
  type Reader,
  readerFor,
  type ValueReading,
  reject,
  spanIn,
  symbolAt,
  typedIn,
  type Vocabulary,
} from "./reader.ts";

const LINE_END = /[\r\n]/;

/** The first atom of a further line that follows neither a comma nor an open bracket, and so may be a slip. */
function strayLineAt(reader: Reader, from: number): number | undefined {
  let depth = 0;
  for (let at = from + 1; at < reader.atoms.length; at++) {
    const [symbol = " ", before, atom] = [symbolAt(reader, at - 1), reader.atoms[at - 1], reader.atoms[at]];
    depth += Number("([{".includes(symbol)) - Number(")]}".includes(symbol));
    const gap =
      before && atom
        ? reader.source.text.slice(before.end - reader.source.start, atom.start - reader.source.start)
        : "";
    if (depth <= 0 && symbol !== "," && LINE_END.test(gap)) return at;
  }
  return undefined;
}

/** Text and names of entries need no quotes when nothing else could be meant. */
function bareWordsAt(reader: Reader, type: Type, at: number): ValueReading | Problem | undefined {
  const first = reader.atoms[at];
  if ((type.tag !== "text" && type.tag !== "entry") || !first || first.type === "string") return undefined;
  const typed = typedIn(reader, at);
  const stray = LINE_END.test(typed.text) ? strayLineAt(reader, at) : undefined;
  if (stray !== undefined) {
    const line = typedIn(reader, stray);
    const advice = 'Write a field\'s name, a colon and its value. Put text of several lines in """.';
    return problem("syntax", line, `“${excerpt(line.text)}” is not a field. ${advice}`);
  }
  const lines = typed.text.split(LINE_END).map((line) => line.trim());
  const words = lines.filter((line) => line !== "").join(" ");
  return type.tag === "text" ? { value: words, refs: NO_REFS } : entryNamed(type, words, typed);
}

export function readAtoms(
  vocabulary: Vocabulary,
  type: Type,
  source: Snippet,
  atoms: readonly Atom[],
): ValueReading | Problem {
  const reader = readerFor(vocabulary, source, atoms);
  return bareWordsAt(reader, type, 0) ?? wholeMatch(reader, matchesAt(reader, type, 0));
}

/** The key of a row in a table that is looked up `by` a type. */
export function readBand(
  vocabulary: Vocabulary,
  key: Type,
  source: Snippet,
  atoms: readonly Atom[],
): BandMatch | Problem {
  const reader = readerFor(vocabulary, source, atoms);
  return wholeMatch(reader, bandsAt(reader, key, 0));
}

/** A colon, or before words what a printed table has: `1. Fizzle`, `1) Fizzle`, `1 - Fizzle`. */
function endsKey(reader: Reader, at: number): boolean {
  const [mark = "", after] = [symbolAt(reader, at), reader.atoms[at + 1]];
  const isBeforeWords =
    (after?.type === "word" || after?.type === "string") && after.start > (reader.atoms[at]?.end ?? 0);
  return mark === ":" || ([".", ")", "-", "="].includes(mark) && isBeforeWords);
}

/** As in `5 or 6 Crit`, `5 and up Works` or `5-x Works`. */
function mayGoOnKey(reader: Reader, at: number): boolean {
  const [last, next] = [reader.atoms[at - 1], reader.atoms[at]];
  if (next?.type === "symbol") return next.start === last?.end || next.means === "&" || next.means === "..";
  return /^(?:or|and|through|thru|plus)$/.test(next?.text ?? "");
}

/** `12..13 "a result"` or `3: 5d4`, which is added to `rows`. */
export function readRow(reader: Reader, type: TypeOf<"bands">, rows: Band[]): ValueReading | Problem {
  const end = reader.atoms.length;
  const matches = bandsAt(reader, type.key, 0).flatMap(({ band, next, refs }) => {
    if (rows.some((row) => sameBand(row, band))) {
      const message = `The table already has a row for ${band.text}. Remove one.`;
      return reject(reader, end, problem("duplicate", spanIn(reader, 0), message));
    }
    const start = endsKey(reader, next) ? next + 1 : next;
    const bare = bareWordsAt(reader, type.value, start);
    if (bare && start === next && mayGoOnKey(reader, next)) {
      const rest = typedIn(reader, next);
      const advice = "Write a key such as 5, 5..6, up to 5 or 5+, then a colon and the text.";
      return reject(
        reader,
        end,
        problem("ambiguous", rest, `“${excerpt(rest.text)}” could be more of the key. ${advice}`),
      );
    }
    if (bare && isProblem(bare)) return reject(reader, end, bare);
    return (bare ? [{ ...bare, next: end }] : matchesAt(reader, type.value, start)).map((cell) => ({
      ...cell,
      refs: [...refs, ...cell.refs],
      band: { ...band, value: cell.value },
    }));
  });
  const row = wholeMatch(reader, matches);
  if (!isProblem(row)) rows.push(row.band);
  return row;
}

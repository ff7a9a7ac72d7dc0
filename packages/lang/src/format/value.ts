// What a value means depends on its field's type, which the formatter does not know. Amounts, formulas and
// unquoted text are all published as typed, so only what no type can see is changed.
import type { Doc } from "prettier";
import { builders } from "prettier/doc";
import { valueExtent } from "../syntax/book-scan.ts";
import { commentExtent, isQuote, isTripleQuote, matchEnd, stringExtent } from "../syntax/scan.ts";
import { dedent, stringInterior } from "../syntax/strings.ts";
import { verbatim } from "./gap.ts";

const { fill, hardline, indent, line, literalline, markAsRoot } = builders;

/** Whether a value would take in the next line, as one that ends in a comma may. */
export function runsOn(value: string, nextLine: string): boolean {
  return valueExtent(`${value}\n${nextLine}\n`, 0).end > value.length;
}

const SPACES = /\s*/y;
/** The only formula with a comma outside brackets is `let x = 1, x + 1`. */
const BINDING = /(?<![\p{L}\p{N}_])let(?![\p{L}\p{N}_])/iuy;

/**
 * What to print for the white space after a comma, or undefined if it must stay. Unquoted text reads a line end
 * as one space, and keeps any other spacing. What starts with a quote cannot be unquoted text.
 */
function separatorFor(text: string, at: number, end: number): "\n" | " " | undefined {
  const space = text.slice(at, end);
  if (space.includes("\n")) return "\n";
  const isBetweenStrings = isQuote(text.charCodeAt(0)) && isQuote(text.charCodeAt(end));
  return space === " " || isBetweenStrings ? " " : undefined;
}

/** A list's pieces, each up to its comma, alternating with their separators. */
function splitList(text: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  let depth = 0;
  let isAfterComma = false;
  for (let at = 0; at < text.length;) {
    if (depth === 0 && matchEnd(BINDING, text, at) >= 0) return [text];
    const character = text[at]!;
    const comment = commentExtent(text, at);
    if ("([{".includes(character)) depth++;
    else if (")]}".includes(character)) depth--;
    if (!comment) isAfterComma = character === "," && depth === 0;
    const end = (isQuote(text.charCodeAt(at)) ? stringExtent(text, at) : comment)?.end ?? at + 1;
    at = matchEnd(SPACES, text, end);
    const separator = isAfterComma ? separatorFor(text, end, at) : undefined;
    if (separator === undefined) continue;
    pieces.push(text.slice(start, end), separator);
    start = at;
  }
  return [...pieces, text.slice(start)];
}

/** A value as typed, but with the further lines of a list indented, and a long list wrapped after commas. */
export function printValue(text: string, mayWrap: boolean): Doc {
  const pieces = text.includes(",") ? splitList(text) : [text];
  if (pieces.length === 1) return verbatim(text);
  if (!mayWrap && !text.includes("\n")) return pieces.join("");
  const separator = (index: number): Doc => {
    if (pieces[index] === "\n") return hardline;
    const next = pieces[index + 1]!;
    return mayWrap && !next.startsWith("/") && runsOn(",", next) ? line : " ";
  };
  return indent(fill(pieces.map((piece, index) => (index % 2 === 0 ? verbatim(piece) : separator(index)))));
}

/** A value that is known to be text. The lines of a triple-quoted string move together, under the field. */
export function printProse(text: string): Doc {
  if (!text.includes("\n") || !isTripleQuote(text, 0) || stringExtent(text, 0).end < text.length)
    return verbatim(text);
  const content = dedent(stringInterior(text).text);
  // Three quotes at the very end are text only while the closing ones touch them.
  if (content === "" || isTripleQuote(content, content.length - 3)) return verbatim(text);
  // Spaces at the end of a line count in Markdown, and only a literal line leaves them there.
  const lines = content
    .split("\n")
    .flatMap((each) => [each, /\s/.test(each.slice(-1)) ? literalline : hardline]);
  return [text.slice(0, 3), indent(markAsRoot([hardline, lines.slice(0, -1)])), hardline, text.slice(-3)];
}

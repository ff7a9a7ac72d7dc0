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

const SPACES = /\s+/y;
/** The only formula with a comma outside brackets is `let x = 1, x + 1`. */
const BINDING = /let\s/iy;

/** A list's pieces, alternating with the white space after its commas and around its line ends. */
function splitList(text: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  let depth = 0;
  for (let at = 0; at < text.length;) {
    const spaceEnd = matchEnd(SPACES, text, at);
    if (spaceEnd > 0) {
      const space = text.slice(at, spaceEnd);
      if (depth === 0 && (space.includes("\n") || (space === " " && text[at - 1] === ","))) {
        pieces.push(text.slice(start, at), space);
        start = spaceEnd;
      }
      at = spaceEnd;
      continue;
    }
    if (depth === 0 && !/\p{L}/u.test(text[at - 1] ?? "") && matchEnd(BINDING, text, at) > 0) return [text];
    if ("([{".includes(text[at]!)) depth++;
    else if (")]}".includes(text[at]!)) depth--;
    at = (isQuote(text.charCodeAt(at)) ? stringExtent(text, at) : commentExtent(text, at))?.end ?? at + 1;
  }
  return [...pieces, text.slice(start)];
}

/** A value as typed, but with the further lines of a list indented, and a long list wrapped after commas. */
export function printValue(text: string, mayWrap: boolean): Doc {
  if (!text.includes("\n") && !(mayWrap && text.includes(", "))) return text;
  const pieces = splitList(text);
  if (pieces.length === 1) return verbatim(text);
  const separator = (index: number): Doc => {
    if (pieces[index] !== " ") return hardline;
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

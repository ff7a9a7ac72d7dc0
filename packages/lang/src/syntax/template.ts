import type { Snippet } from "./ast.ts";
import { isQuote, isTripleQuote, stringExtent } from "./scan.ts";
import { dedent, stringInterior, unescape } from "./strings.ts";

const HOLE = "\0";

/** Where the hole that opens at `at` closes, or -1 if its line or the text ends first. */
function holeEnd(text: string, at: number): number {
  let depth = 0;
  for (let index = at; index < text.length && text[index] !== "\n"; index++) {
    if (text[index] === "{") depth++;
    else if (text[index] === "}" && --depth === 0) return index;
    else if (isQuote(text.charCodeAt(index))) index = stringExtent(text, index, true).end - 1;
  }
  return -1;
}

/** A string literal as alternating text and `{holes}`. A hole's snippet is the formula inside the braces. */
export function templateParts(literal: Snippet): (string | Snippet)[] {
  const { text, offset } = stringInterior(literal.text);
  const holes: Snippet[] = [];
  let outline = "";
  let copied = 0;
  const opener = /\\[^]|\{/g;
  for (let found = opener.exec(text); found; found = opener.exec(text)) {
    if (found[0] !== "{") continue;
    const close = holeEnd(text, found.index);
    // With one brace unclosed, the rest of its line is text.
    opener.lastIndex = close < 0 ? text.indexOf("\n", found.index) + 1 || text.length : close + 1;
    if (close < 0) continue;
    const start = literal.start + offset + found.index + 1;
    holes.push({ text: text.slice(found.index + 1, close), start, end: literal.start + offset + close });
    outline += text.slice(copied, found.index).replaceAll(HOLE, "") + HOLE;
    copied = close + 1;
  }
  outline += text.slice(copied).replaceAll(HOLE, "");
  const pieces = unescape(isTripleQuote(literal.text, 0) ? dedent(outline) : outline).split(HOLE);
  return pieces.flatMap((piece, index) => (index < holes.length ? [piece, holes[index]!] : [piece]));
}

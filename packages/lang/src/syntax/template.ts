import type { Snippet } from "./ast.ts";
import { isQuote, lineEnd, stringExtent } from "./scan.ts";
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

function isEscaped(text: string, at: number): boolean {
  let before = at;
  while (text[before - 1] === "\\") before--;
  return (at - before) % 2 === 1;
}

/** A string literal as alternating text and `{holes}`. A hole's snippet is the formula inside the braces. */
export function templateParts(literal: Snippet): (string | Snippet)[] {
  const { text, offset } = stringInterior(literal.text);
  const holes: Snippet[] = [];
  const plain = text.includes(HOLE) ? text.replaceAll(HOLE, " ") : text;
  let outline = "";
  let copied = 0;
  for (let open = plain.indexOf("{"); open >= 0;) {
    const close = isEscaped(plain, open) ? open : holeEnd(plain, open);
    if (close > open) {
      const start = literal.start + offset + open + 1;
      holes.push({ text: plain.slice(open + 1, close), start, end: literal.start + offset + close });
      outline += plain.slice(copied, open) + HOLE;
      copied = close + 1;
    }
    // With one brace unclosed, the rest of its line is text.
    open = plain.indexOf("{", close < 0 ? lineEnd(plain, open) : close + 1);
  }
  outline += plain.slice(copied);
  const whole = unescape(offset === 3 ? dedent(outline) : outline);
  if (holes.length === 0) return [whole];
  const parts: (string | Snippet)[] = [];
  whole
    .split(HOLE)
    .forEach((piece, index) => (index === 0 ? parts.push(piece) : parts.push(holes[index - 1]!, piece)));
  return parts;
}

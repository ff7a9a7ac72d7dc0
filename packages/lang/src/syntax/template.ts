// What a string holds besides its words: `{holes}`, and in a description, `[[links]]`.
import { composed } from "../values/names.ts";
import type { Snippet, ValueNode } from "./ast.ts";
import { holeEnd, isQuote, lineEnd, stringExtent } from "./scan.ts";
import { dedent, stringInterior, unescape } from "./strings.ts";

const HOLE = "\0";

function isEscaped(text: string, at: number): boolean {
  let before = at;
  while (text[before - 1] === "\\") before--;
  return (at - before) % 2 === 1;
}

/** `text` starts at `offset`, and `decode` turns it, with its holes taken out, into the words that it stands for. */
function partsOf(text: string, offset: number, decode: (words: string) => string): (string | ValueNode)[] {
  const holes: ValueNode[] = [];
  const plain = text.includes(HOLE) ? text.replaceAll(HOLE, " ") : text;
  let outline = "";
  let copied = 0;
  for (let open = plain.indexOf("{"); open >= 0;) {
    const end = isEscaped(plain, open) ? open + 1 : holeEnd(plain, open, plain.length);
    if (end > open + 1) {
      const start = offset + open + 1;
      holes.push({ type: "value", text: plain.slice(open + 1, end - 1), start, end: start + end - open - 2 });
      outline += plain.slice(copied, open) + HOLE;
      copied = end;
    }
    // With one brace unclosed, the rest of its line is text.
    open = plain.indexOf("{", end < 0 ? lineEnd(plain, open) : end);
  }
  outline += plain.slice(copied);
  const whole = decode(outline);
  if (holes.length === 0) return [whole];
  const parts: (string | ValueNode)[] = [];
  copied = 0;
  for (const hole of holes) {
    const at = whole.indexOf(HOLE, copied);
    parts.push(whole.slice(copied, at), hole);
    copied = at + 1;
  }
  parts.push(whole.slice(copied));
  return parts;
}

/** A string literal as its words and its `{holes}` by turns. A hole's text is the formula inside the braces. */
export function templateParts(literal: Snippet): (string | ValueNode)[] {
  const { text, offset } = stringInterior(literal.text);
  return partsOf(text, literal.start + offset, (words) => unescape(offset === 3 ? dedent(words) : words));
}

/** The parts of a field's text, if that is one string or bare words. */
export function descriptionParts(text: string): (string | ValueNode)[] | undefined {
  if (isQuote(text.charCodeAt(0)))
    return stringExtent(text, 0).end === text.length
      ? templateParts({ text, start: 0, end: text.length })
      : undefined;
  return partsOf(text, 0, (words) => unescape(dedent(words)));
}

/** `[[Name]]` or `[[Name|words to show]]`; a backslash before it makes it plain text. */
export const LINK = /(?<!\\)\[\[([^[\]|\r\n]+)(?:\|([^[\]\r\n]+))?\]\]/g;

/** The names that a description links to, with their places in its source. */
export function linksIn(source: string): Snippet[] {
  const links: Snippet[] = [];
  for (let link = LINK.exec(source); link; link = LINK.exec(source)) {
    const written = link[1] ?? "";
    const name = written.trim();
    const start = link.index + 2 + written.indexOf(name);
    links.push({ text: composed(unescape(name)), start, end: start + name.length });
  }
  return links;
}

// Where words, strings and comments end: the part of the lexer that a pattern cannot say.

// Every character beyond ASCII is a letter, but for the blocks of spaces, punctuation and symbols. That
// serves any script, and compiles many times faster than `\p{L}`, which matters at every start-up.
const LETTER =
  "A-Za-z_ª°µºÀ-ÖØ-öø-\u167F\u1681-\u1FFF\u200C\u200D\u2100-\u218F\u2C00-\u2DFF\u2E80-\u2FFF\u3005-\uFEFE\uFF66-\uFFDC";
export const WORD_START = `[${LETTER}]`;
const WORD_PART = `[${LETTER}0-9²³\u00AD]`;
export const WORD = `${WORD_START}${WORD_PART}*(?:['’]${WORD_START}${WORD_PART}*){0,4}`;

export interface Extent {
  readonly end: number;
  readonly closed: boolean;
}

/** Where a global pattern that takes one character next matches, or the end of the text. */
export function search(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex - 1 : text.length;
}

export function isLineBreak(code: number): boolean {
  return code === 10 || code === 13;
}

export function isQuote(code: number): boolean {
  return code === 0x22 || (code >= 0x201c && code <= 0x201e);
}

export function isTripleQuote(text: string, at: number): boolean {
  if (at + 3 > text.length) return false;
  return isQuote(text.charCodeAt(at + 1)) && isQuote(text.charCodeAt(at + 2)) && isQuote(text.charCodeAt(at));
}

const LINE_END = /[\r\n]/g;

export function lineEnd(text: string, from: number): number {
  return search(LINE_END, text, from);
}

const TRIPLE_CLOSE = /\\[^]|["“”„]{3,}/g;

function tripleExtent(text: string, at: number): Extent {
  TRIPLE_CLOSE.lastIndex = at + 3;
  while (TRIPLE_CLOSE.test(text)) {
    const end = TRIPLE_CLOSE.lastIndex;
    if (isTripleQuote(text, end - 3)) return { end, closed: true };
  }
  return { end: text.length, closed: false };
}

/** These keep a line full of stray braces from being scanned once for each of them. */
const LONGEST_HOLE = 4000;
const DEEPEST_STRING = 8;

const STRING_STOP = /["“”„\\{\r\n]/g;
const HOLE_STOP = /["“”„{}\r\n]/g;
/** In `"{", "}"` and `"a {b"; c: "}"`, the quote plainly ends its string. */
const ENDS_OUTER_STRING = new RegExp(`(?<=\\{|${WORD_PART}).[,;]`, "y");

/** Where the `{hole}` that opens at `at` ends, past any strings in it, or -1 if it is not closed on its line. */
export function holeEnd(text: string, at: number, limit = at + LONGEST_HOLE, depth = 0): number {
  let open = 0;
  for (let index = at; index < limit; index = search(HOLE_STOP, text, index + 1)) {
    if (text[index] === "{") open++;
    else if (text[index] === "}" && --open === 0) return index + 1;
    else if (text[index] !== "}") {
      ENDS_OUTER_STRING.lastIndex = index;
      if (!isQuote(text.charCodeAt(index)) || depth === DEEPEST_STRING || ENDS_OUTER_STRING.test(text))
        return -1;
      const inner = lineStringExtent(text, index, (hole) => holeEnd(text, hole, limit, depth + 1));
      if (!inner.closed) return -1;
      index = inner.end - 1;
    }
  }
  return -1;
}

/** `pass` gives the offset at which to go on after a `{`, or -1 to give up. */
function lineStringExtent(text: string, at: number, pass: (brace: number) => number): Extent {
  // Curly quotes inside straight ones are text, unless a word processor curled the closing quote alone.
  const isStraight = text[at] === '"';
  let lastCurly = -1;
  for (let index = at + 1; index >= 0;) {
    index = search(STRING_STOP, text, index);
    const found = text[index];
    if (found === undefined || found === "\n" || found === "\r")
      return lastCurly < 0 ? { end: index, closed: false } : { end: lastCurly + 1, closed: true };
    if (found === "{") index = pass(index);
    else if (found === "\\") index += text[index + 1] === "\n" || text[index + 1] === "\r" ? 1 : 2;
    else if (found === '"' || !isStraight) return { end: index + 1, closed: true };
    else lastCurly = index++;
  }
  return { end: at + 1, closed: false };
}

/** Where the string that opens at `at` ends. A `{hole}` in it may hold strings of its own. */
export function stringExtent(text: string, at: number): Extent {
  if (isTripleQuote(text, at)) return tripleExtent(text, at);
  let hasBraces = false;
  const plain = lineStringExtent(text, at, (brace) => ((hasBraces = true), brace + 1));
  if (!hasBraces) return plain;
  const limit = plain.end + LONGEST_HOLE;
  const withHoles = lineStringExtent(text, at, (brace) => holeEnd(text, brace, limit));
  return withHoles.closed ? withHoles : plain;
}

/** Where the comment that opens at `at` ends, if one does. The `//` in a web address opens none. */
export function commentExtent(text: string, at: number): Extent | undefined {
  if (text[at] !== "/") return undefined;
  if (text[at + 1] === "/") {
    return /(?:http|https|ftp):$/i.test(text.slice(Math.max(0, at - 6), at))
      ? undefined
      : { end: lineEnd(text, at), closed: true };
  }
  if (text[at + 1] !== "*") return undefined;
  const close = text.indexOf("*/", at + 2);
  return close < 0 ? { end: text.length, closed: false } : { end: close + 2, closed: true };
}

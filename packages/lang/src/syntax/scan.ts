// Finds where words, strings and comments end. Every reader of source text shares these, so all agree.

import { LIMITS } from "../diagnostics/limits.ts";

// Every character beyond ASCII is a letter, but for the blocks of spaces, punctuation and symbols. That
// serves any script, and compiles many times faster than `\p{L}`, which matters at every start-up.
const LETTER = String.raw`A-Za-z_ª°µºÀ-ÖØ-öø-\u167F\u1681-\u1FFF\u200C\u200D\u2100-\u218F\u2C00-\u2DFF\u2E80-\u2FFF\u3005-\uFEFE\uFF21-\uFF3A\uFF41-\uFF5A\uFF66-\uFFDC`;
export const WORD_START = `[${LETTER}]`;
export const WORD_PART = `[${LETTER}0-9²³]`;
const WORD_REST = `${WORD_PART}*(?:['’]${WORD_START}${WORD_PART}*){0,4}`;
export const WORD = WORD_START + WORD_REST;
/** Words and numbers on one line, joined by spaces or hyphens. */
export const WORDS = String.raw`${WORD}(?:(?:[ \t\u00A0]+|-)${WORD_PART}${WORD_REST}){0,64}`;
export const QUOTES = '"“”„';

export interface Extent {
  readonly end: number;
  readonly closed: boolean;
}

/** Where a sticky pattern's match at `at` ends, or -1. */
export function matchEnd(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

const A_WORD_PART = new RegExp(WORD_PART, "y");

/** Like `matchEnd`, but the match must not stop in the middle of a word. */
export function keywordEnd(pattern: RegExp, text: string, at: number): number {
  const end = matchEnd(pattern, text, at);
  return end < 0 || matchEnd(A_WORD_PART, text, end) >= 0 ? -1 : end;
}

/** Where a global pattern next matches, or the end of the text. */
export function search(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index ?? text.length;
}

export function isQuote(code: number): boolean {
  return code === 0x22 || (code >= 0x201c && code <= 0x201e);
}

export function isLineEnd(code: number): boolean {
  return code === 10 || code === 13;
}

const LINE_END = /[\r\n]/g;

export function lineEnd(text: string, from: number): number {
  return search(LINE_END, text, from);
}

export function isTripleQuote(text: string, at: number): boolean {
  return isQuote(text.charCodeAt(at + 1)) && isQuote(text.charCodeAt(at + 2)) && isQuote(text.charCodeAt(at));
}

const TRIPLE_CLOSE = /\\[^]|["“”„]{3,}/g;

/** Where the string that opens at `at` ends. In a formula, a `{hole}` may hold strings of its own. */
export function stringExtent(text: string, at: number, hasHoles = false): Extent {
  if (isTripleQuote(text, at)) {
    TRIPLE_CLOSE.lastIndex = at + 3;
    while (TRIPLE_CLOSE.test(text)) {
      const end = TRIPLE_CLOSE.lastIndex;
      if (isTripleQuote(text, end - 3)) return { end, closed: true };
    }
    return { end: text.length, closed: false };
  }
  // Curly quotes inside straight ones are text, unless a word processor curled the closing quote alone.
  const isStraight = text.charCodeAt(at) === 0x22;
  let lastCurly = -1;
  let holes = 0;
  let index = at + 1;
  for (; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (isLineEnd(code) || holes > LIMITS.nesting) break;
    if (code === 0x5c && !isLineEnd(text.charCodeAt(index + 1))) index++;
    else if (hasHoles && code === 0x7b) holes++;
    else if (code === 0x7d && holes > 0) holes--;
    else if (holes === 0 && isQuote(code)) {
      if (code === 0x22 || !isStraight) return { end: index + 1, closed: true };
      lastCurly = index;
    }
  }
  if (holes > 0) return stringExtent(text, at);
  return lastCurly < 0
    ? { end: Math.min(index, text.length), closed: false }
    : { end: lastCurly + 1, closed: true };
}

/** Where the comment that opens at `at` ends, if one does. The `//` in a web address opens none. */
export function commentExtent(text: string, at: number): Extent | undefined {
  if (text.charCodeAt(at) !== 0x2f) return undefined;
  if (text[at + 1] === "/") {
    return /(?:http|https|ftp):$/i.test(text.slice(Math.max(0, at - 6), at))
      ? undefined
      : { end: lineEnd(text, at), closed: true };
  }
  if (text[at + 1] !== "*") return undefined;
  const close = text.indexOf("*/", at + 2);
  return close < 0 ? { end: text.length, closed: false } : { end: close + 2, closed: true };
}

const SPACE = /[\s\u200B]*/y;

/** Past any white space and closed comments. */
export function skipBlank(text: string, from: number): number {
  const first = text.charCodeAt(from);
  if (first > 0x2f && first < 0x7f) return from;
  for (let at = from; ;) {
    at = Math.max(at, matchEnd(SPACE, text, at));
    const comment = commentExtent(text, at);
    if (!comment?.closed) return at;
    at = comment.end;
  }
}

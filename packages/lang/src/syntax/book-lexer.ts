import { createToken, Lexer, type TokenType } from "chevrotain";
import { systemEnd, type ValueExtent, valueExtent } from "./book-scan.ts";
import { commentExtent, isQuote, keywordEnd, matchEnd, QUOTES, stringExtent, WORDS } from "./scan.ts";
import { ASCII, BEYOND_ASCII, LETTERS, token, tokenWithPayload } from "./tokens.ts";

function keyword(words: string): TokenType {
  const pattern = new RegExp(words.replace(" ", "[ \\t_-]*"), "iy");
  return token(words, words[0]! + words[0]!.toUpperCase(), (text, at) => keywordEnd(pattern, text, at));
}

// Line ends and semicolons need no token: a value runs up to one, and nothing else can pass one.
const Blank = createToken({
  name: "Blank",
  pattern: /[\s;\u200B]+/,
  start_chars_hint: [9, 10, 11, 12, 13, 32, 59, ...BEYOND_ASCII],
  line_breaks: true,
  group: Lexer.SKIPPED,
});
const Comment = token("Comment", "/", (text, at) => commentExtent(text, at)?.end ?? -1, "comments");

export interface FieldExtent {
  readonly nameEnd: number;
  readonly adds: boolean;
  readonly value: ValueExtent;
}

const WORD_RUN = new RegExp(WORDS, "y");
const isAsciiLetter = (code: number): boolean => (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;

/** One plain word before a colon or a name is by far the commonest, and quicker to scan without a pattern. */
function wordsEnd(text: string, at: number): number {
  let end = at;
  while (isAsciiLetter(text.charCodeAt(end))) end++;
  return end > at && (text[end] === ":" || (text[end] === " " && text[end + 1] === '"'))
    ? end
    : matchEnd(WORD_RUN, text, at);
}

const COLON = /[ \t\u00A0]*\+?:/y;

/** Words, a colon and a value. Words before a colon are a field, whatever else they could be. */
export const Field = tokenWithPayload("Field", LETTERS, (text, at): [number, FieldExtent] | undefined => {
  const nameEnd = wordsEnd(text, at);
  const colonEnd = nameEnd < 0 ? -1 : text[nameEnd] === ":" ? nameEnd + 1 : matchEnd(COLON, text, nameEnd);
  if (colonEnd < 0) return undefined;
  const value = valueExtent(text, colonEnd);
  return [value.end, { nameEnd, adds: text[colonEnd - 2] === "+", value }];
});

const EXPECT = /expect/iy;

/** The keyword with its condition. */
export const Expect = tokenWithPayload("Expect", "eE", (text, at): [number, ValueExtent] | undefined => {
  const end = keywordEnd(EXPECT, text, at);
  const condition = end < 0 ? undefined : valueExtent(text, end);
  return condition && [condition.end, condition];
});

export const System = token("System", "sS/", systemEnd);
export const Use = keyword("use");
export const Import = keyword("import");
export const ForReference = keyword("for reference");
export const Like = keyword("like");
export const As = keyword("as");
export const Allow = keyword("allow");
export const Words = token("Words", LETTERS, wordsEnd);
export const Text = token("Text", QUOTES, (text, at) =>
  isQuote(text.charCodeAt(at)) ? stringExtent(text, at).end : -1,
);
export const Open = createToken({ name: "Open", pattern: "{" });
export const Close = createToken({ name: "Close", pattern: "}" });
/** Anything else, up to where something might make sense again. */
const Stray = token("Stray", [...ASCII, ...BEYOND_ASCII], /[^][^\r\n;{}"“”„/]*/y);

/** In the order that they are tried. */
export const BOOK_TOKENS: TokenType[] = [
  Blank,
  Field,
  Expect,
  System,
  Comment,
  Use,
  Import,
  ForReference,
  Like,
  As,
  Allow,
  Words,
  Text,
  Open,
  Close,
  Stray,
];

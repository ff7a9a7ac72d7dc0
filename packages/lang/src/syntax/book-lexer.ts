import { type IToken, Lexer, type TokenType } from "chevrotain";
import { systemEnd, valueExtent } from "./book-scan.ts";
import { commentExtent, isQuote, matchEnd, QUOTES, stringExtent, WORD_PART, WORDS } from "./scan.ts";
import { ASCII, BEYOND_ASCII, LETTERS, token } from "./tokens.ts";

function keyword(words: string): TokenType {
  const pattern = new RegExp(`${words.replace(" ", "[ \\t_-]*")}(?!${WORD_PART})`, "iuy");
  return token(words, words[0]! + words[0]!.toUpperCase(), pattern);
}

// Line ends and semicolons need no token: a value runs up to one, and nothing else can pass one.
const Blank = token("Blank", [9, 10, 11, 12, 13, 32, 59, ...BEYOND_ASCII], /[\s;\u200B]+/y, Lexer.SKIPPED);
const Comment = token("Comment", "/", (text, at) => commentExtent(text, at)?.end ?? -1, "comments");

/** Words before a colon are a field, whatever else they could be. */
export const FieldName = token(
  "FieldName",
  LETTERS,
  new RegExp(String.raw`${WORDS}(?=[ \t\u00A0]*\+?:)`, "uy"),
);
/** A colon or `+:`, with the value after it. */
export const Assignment = token("Assignment", ":+", (text, at, before: readonly IToken[]) => {
  if (before.at(-1)?.tokenType !== FieldName) return -1;
  return valueExtent(text, text[at] === "+" ? at + 2 : at + 1).end;
});

const EXPECT = new RegExp(`expect(?!${WORD_PART})`, "iuy");
/** The keyword with its condition. */
export const Expect = token("Expect", "eE", (text, at) => {
  const keywordEnd = matchEnd(EXPECT, text, at);
  return keywordEnd < 0 ? -1 : valueExtent(text, keywordEnd).end;
});

export const System = token("System", "sS/", systemEnd);
export const Use = keyword("use");
export const Import = keyword("import");
export const ForReference = keyword("for reference");
export const Like = keyword("like");
export const As = keyword("as");
export const Allow = keyword("allow");
export const Words = token("Words", LETTERS, new RegExp(WORDS, "uy"));
export const Text = token("Text", QUOTES, (text, at) =>
  isQuote(text.charCodeAt(at)) ? stringExtent(text, at).end : -1,
);
export const Open = token("Open", "{", (_, at) => at + 1);
export const Close = token("Close", "}", (_, at) => at + 1);
/** Anything else, up to where something might make sense again. */
export const Stray = token("Stray", [...ASCII, ...BEYOND_ASCII], /[^][^\r\n;{}"“”„/]*/y);

/** In the order that they are tried. */
export const BOOK_TOKENS: TokenType[] = [
  Blank,
  FieldName,
  Assignment,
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

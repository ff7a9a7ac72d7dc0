// The one lexer. It never fails: a character that means nothing is a token too. It makes chevrotain's tokens
// itself: chevrotain's lexer is slow to start and to call on short texts, which costs a build about a twentieth.
import type { IToken, TokenType } from "chevrotain";
import { halfWidth } from "../values/names.ts";
import type { SyntaxToken } from "./ast.ts";
import { DICE_NOTATION } from "./dice-notation.ts";
import { commentExtent, isLineBreak, isQuote, stringExtent, WORD } from "./scan.ts";
import { endOf, isToken, TOKEN as t, TYPE_BY_SPELLING } from "./tokens.ts";

const BLANK = /(?:[^\S\r\n]|\u200B)+/y;
const LINE_END = /\s+/y;
const DICE_OPEN = /\d*d(?=\()/iy;
const NUMERAL = /\d+(?:\.\d+)?|(?<![\w.)\]])\.\d+/y;
const TIMES_WORD = /x(?=[ \t]*\d|[ \t]+\()(?<=[\d)][ \t]*x)/iy;
const ANY_WORD = new RegExp(WORD, "y");
const MARK = /\.\.|[<>!=]=|<>|[^]/y;
/** Plain numbers and words are nearly all that there is. An `x` may multiply, and `dF` is dice. */
const PLAIN = /(?:\d+|[A-Za-z][A-EG-Za-eg-z][A-Za-z]*)(?![^\0- ,:;])/y;
const ALWAYS_ALONE = new Set(Array.from(",:;{}()", (mark) => mark.charCodeAt(0)));

/** In the order that they are tried, where a token's first characters do not settle what it is. */
const PATTERNS: readonly { readonly pattern: RegExp; readonly type: TokenType }[] = [
  { pattern: DICE_NOTATION, type: t.Dice },
  { pattern: DICE_OPEN, type: t.DiceOpen },
  { pattern: NUMERAL, type: t.Numeral },
  { pattern: TIMES_WORD, type: t.TimesWord },
  { pattern: ANY_WORD, type: t.PlainWord },
];

const [SPACE, SLASH, NINE, DELETE] = [32, 47, 57, 127];

/** Few words have the length and the first and last letters of a keyword, and only those need be looked up. */
const outline = (word: string): number =>
  (word.length << 10) | ((word.charCodeAt(0) & 31) << 5) | (word.charCodeAt(word.length - 1) & 31);
const KEYWORD_OUTLINES = new Set([...TYPE_BY_SPELLING.keys()].map(outline));

/** Where a sticky pattern's match at `at` ends, or `at` itself. */
function matchEnd(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

function speltType(image: string, found: TokenType): TokenType | undefined {
  if (found === t.Mark) return TYPE_BY_SPELLING.get(image);
  const mayBeKeyword = found === t.PlainWord && KEYWORD_OUTLINES.has(outline(image));
  return mayBeKeyword ? TYPE_BY_SPELLING.get(image.toLowerCase()) : undefined;
}

function tokenAt(text: string, at: number, end: number, found: TokenType): IToken {
  const image = text.slice(at, end);
  const tokenType = speltType(image, found) ?? found;
  return { image, startOffset: at, tokenType, tokenTypeIdx: tokenType.tokenTypeIdx ?? 0 };
}

function otherToken(text: string, at: number, code: number, hasComments: boolean): IToken {
  if (isQuote(code)) {
    const { end, closed } = stringExtent(text, at);
    return tokenAt(text, at, end, closed ? t.ClosedText : t.UnclosedText);
  }
  const comment = code === SLASH && hasComments ? commentExtent(text, at) : undefined;
  if (comment) return tokenAt(text, at, comment.end, comment.closed ? t.ClosedComment : t.UnclosedComment);
  for (const { pattern, type } of PATTERNS) {
    const end = matchEnd(pattern, text, at);
    if (end > at) return tokenAt(text, at, end, type);
  }
  return tokenAt(text, at, matchEnd(MARK, text, at), t.Mark);
}

function nextToken(text: string, at: number, code: number, hasComments: boolean): IToken {
  if (isLineBreak(code)) return tokenAt(text, at, matchEnd(LINE_END, text, at), t.LineEnd);
  if (ALWAYS_ALONE.has(code)) return tokenAt(text, at, at + 1, t.Mark);
  const end = matchEnd(PLAIN, text, at);
  if (end === at) return otherToken(text, at, code, hasComments);
  return tokenAt(text, at, end, code <= NINE ? t.Numeral : t.PlainWord);
}

/** Every token but the spaces, with offsets that count from `offset`. Images have full-width forms made plain. */
export function tokenize(typed: string, offset = 0, hasComments = true): IToken[] {
  const text = halfWidth(typed);
  const tokens: IToken[] = [];
  for (let at = 0; at < text.length;) {
    const code = text.charCodeAt(at);
    const isVisible = (code > SPACE && code < DELETE) || isLineBreak(code);
    const blankEnd = code === SPACE ? at + 1 : isVisible ? at : matchEnd(BLANK, text, at);
    if (blankEnd > at) at = blankEnd;
    else {
      const token = nextToken(text, at, code, hasComments);
      at = endOf(token);
      token.startOffset += offset;
      tokens.push(token);
    }
  }
  return tokens;
}

const KINDS: readonly (readonly [TokenType, SyntaxToken["kind"]])[] = [
  [t.LineEnd, "line end"],
  [t.Comment, "comment"],
  [t.Numeral, "number"],
  [t.Dice, "dice"],
  [t.DiceOpen, "dice"],
  [t.NamePart, "word"],
  [t.Text, "string"],
];

/** The tokens as plain data, spaces and all. */
export function syntaxTokens(text: string, offset = 0): SyntaxToken[] {
  const all: SyntaxToken[] = [];
  let start = 0;
  const add = (kind: SyntaxToken["kind"], end: number): void => {
    if (end > start)
      all.push({
        type: "token",
        kind,
        text: text.slice(start, end),
        start: offset + start,
        end: offset + end,
      });
    start = end;
  };
  for (const token of tokenize(text)) {
    add("space", token.startOffset);
    add(KINDS.find(([type]) => isToken(token, type))?.[1] ?? "symbol", endOf(token));
  }
  add("space", text.length);
  return all;
}

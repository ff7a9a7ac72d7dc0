import { createToken, type IToken, Lexer, type TokenType } from "chevrotain";
import { DICE_NOTATION } from "../dice/notation.ts";
import { lazy } from "../values/memo.ts";
import { commentExtent, isQuote, QUOTES, stringExtent, WORD, WORD_START } from "./scan.ts";
import { ASCII, BEYOND_ASCII, createLexer, endOf, LETTERS, token } from "./tokens.ts";

const DIGITS = "0123456789";

const Blank = token("Blank", [9, 11, 12, 32, ...BEYOND_ASCII], /(?:[^\S\r\n]|\u200B)+/y, Lexer.SKIPPED);
export const LineEnd = token("LineEnd", "\r\n", /\r\n?|\n/y);
export const Comment = token("Comment", "/", (text, at) => commentExtent(text, at)?.end ?? -1);
export const Dice = token("Dice", `${DIGITS}dD`, DICE_NOTATION);
/** The `2d` of `2d(sides)`. */
export const DiceOpen = token("DiceOpen", `${DIGITS}dD`, /\d*d(?=\()/iy);
export const Numeral = token("Numeral", `${DIGITS}.`, /\d+(?:\.\d+)?|(?<![\w.)\]])\.\d+/y);
export const Word = token("Word", LETTERS, new RegExp(WORD, "y"));
export const Text = token("Text", QUOTES, (text, at) =>
  isQuote(text.charCodeAt(at)) ? stringExtent(text, at, true).end : -1,
);
/** Punctuation, until it is given a type of its own below. What keeps this type is a stray character. */
export const Mark = token("Mark", [...ASCII, ...BEYOND_ASCII], /\.\.|[<>!=]=|<>|[^]/y);

const LEXED = [Blank, LineEnd, Comment, Dice, DiceOpen, Numeral, Word, Text, Mark];
const TYPE_BY_SPELLING = new Map<string, TokenType>();

export const Operator = createToken({ name: "Operator", pattern: Lexer.NA });

function fixed(spellings: string, categories: TokenType[] = []): TokenType {
  const all = spellings.split(" ");
  const type = createToken({ name: all[0]!, pattern: Lexer.NA, categories });
  for (const spelling of all) TYPE_BY_SPELLING.set(spelling, type);
  return type;
}

const operator = (spellings: string): TokenType => fixed(spellings, [Operator]);

export const [Or, And, Not, In, Is] = [
  operator("or"),
  operator("and"),
  operator("not"),
  operator("in"),
  operator("is"),
];
export const [Equals, Plus, Minus] = [operator("= =="), operator("+"), operator("- − – —")];
for (const spellings of ["!= <> ≠", "<", "<= ≤", ">", ">= ≥", "..", "* ×", "/ ÷", "^"]) operator(spellings);
export const [If, Then, Else, Match, Let] = [
  fixed("if"),
  fixed("then"),
  fixed("else"),
  fixed("match"),
  fixed("let"),
];
export const [For, Where, By, Otherwise] = [fixed("for"), fixed("where"), fixed("by"), fixed("otherwise")];
export const [When, At] = [fixed("when"), fixed("at")];
export const [LeftParen, RightParen, LeftBracket, RightBracket] = [
  fixed("("),
  fixed(")"),
  fixed("["),
  fixed("]"),
];
export const [LeftBrace, RightBrace] = [fixed("{"), fixed("}")];
export const [Comma, Colon, Semicolon, Dot, Percent] = [
  fixed(","),
  fixed(":"),
  fixed(";"),
  fixed("."),
  fixed("%"),
];

export const SYSTEM_TOKENS: TokenType[] = [...LEXED, Operator, ...new Set(TYPE_BY_SPELLING.values())];

const lexer = lazy(() => createLexer(LEXED));
const STARTS_WORD = new RegExp(`^${WORD_START}`);

/** Whether a token is spelt as a word, reserved or not. */
export function isWord(found: IToken): boolean {
  return (
    found.tokenType === Word ||
    (STARTS_WORD.test(found.image) && found.tokenType !== Dice && found.tokenType !== DiceOpen)
  );
}

/** Every token, comments and line ends included. `when` and `at` are reserved only in a system. */
export function lexAll(text: string, offset: number, inSystem: boolean): IToken[] {
  const { tokens } = lexer().tokenize(text);
  for (const found of tokens) {
    found.startOffset += offset;
    if (found.tokenType !== Word && found.tokenType !== Mark) continue;
    const type = TYPE_BY_SPELLING.get(found.image.toLowerCase());
    if (!type || (!inSystem && (type === When || type === At))) continue;
    found.tokenType = type;
    found.tokenTypeIdx = type.tokenTypeIdx!;
  }
  return tokens;
}

const WANTS_MORE = new Set([Comma, Colon, Dot, If, Then, Else, Where, By, For, When, At]);
const CARRIES_ON = new Set([And, Or, Then, Else, When, At, For, Where, By, In, LeftBrace]);
const STARTS_DECLARATION =
  /^(?:stat|roll|odds|error|warning|blocked|headline|kind|table|choice|phrase|shared)$/i;

const isOperator = (found: IToken): boolean => found.tokenType.CATEGORIES?.[0] === Operator;

/** Whether the line that starts at `index` can only be a new declaration or field. */
function startsAfresh(
  tokens: readonly IToken[],
  index: number,
  indent: number,
  previousIndent: number,
): boolean {
  const first = tokens[index]!;
  if (first.tokenType === RightBrace) return true;
  if (indent > previousIndent || !isWord(first)) return false;
  if (STARTS_DECLARATION.test(first.image) && tokens[index + 1]?.tokenType !== Dot) return true;
  let after = index;
  while (after < tokens.length && isWord(tokens[after]!)) after++;
  if (first.tokenType === Let) return true;
  return tokens[after]?.tokenType === Colon && !(CARRIES_ON.has(first.tokenType) && after > index + 1);
}

export interface Statements {
  /** Without comments, and with only the line ends that end a statement. */
  readonly tokens: IToken[];
  /** The doc comment above the token at each offset. */
  readonly docs: ReadonlyMap<number, string>;
}

/** A statement goes on past a line end inside brackets, or when an operator or keyword stands on either side. */
export function joinLines(all: readonly IToken[]): Statements {
  const tokens: IToken[] = [];
  const docs = new Map<number, string>();
  /** The open brackets and braces, each with the indentation of the statement that it is in. */
  const open: { readonly isBrace: boolean; readonly indent: number }[] = [];
  let doc: string[] = [];
  let lineEnd: IToken | undefined;
  let statementIndent = 0;
  all.forEach((found, index) => {
    const type = found.tokenType;
    if (type === LineEnd) lineEnd = found;
    if (type === Comment && /^\/\/\/(?!\/)/.test(found.image))
      doc.push(found.image.replace(/^\/\/\/ ?/, "").trimEnd());
    if (type === LineEnd || type === Comment) return;

    const before = tokens.at(-1);
    if (lineEnd && before) {
      const indent = found.startOffset - endOf(lineEnd);
      const next = all[index + 1];
      const isSignedNumber =
        (type === Minus || type === Plus) && next?.startOffset === endOf(found) && next.tokenType !== LineEnd;
      const continues =
        open.at(-1)?.isBrace === false ||
        WANTS_MORE.has(before.tokenType) ||
        isOperator(before) ||
        CARRIES_ON.has(type) ||
        (isOperator(found) && type !== Not && type !== Is && !isSignedNumber);
      const isNewRow =
        CARRIES_ON.has(type) && isWord(found) && indent <= statementIndent && type !== Else && type !== Then;
      if (
        before.tokenType === LeftBrace ||
        !continues ||
        (isNewRow && open.at(-1)?.isBrace !== false) ||
        startsAfresh(all, index, indent, statementIndent)
      ) {
        while (open.at(-1)?.isBrace === false) open.pop();
        tokens.push(lineEnd);
        statementIndent = indent;
      }
    }
    if (doc.length > 0) docs.set(found.startOffset, doc.join("\n"));
    doc = [];
    lineEnd = undefined;
    tokens.push(found);
    if (type === LeftParen || type === LeftBracket || type === LeftBrace) {
      open.push({ isBrace: type === LeftBrace, indent: statementIndent });
    } else if (
      type === RightBrace ||
      ((type === RightParen || type === RightBracket) && open.at(-1)?.isBrace === false)
    ) {
      statementIndent = open.pop()?.indent ?? 0;
    }
  });
  return { tokens, docs };
}

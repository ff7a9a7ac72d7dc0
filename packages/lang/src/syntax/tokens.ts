// The kinds of token, and the categories by which the grammar asks for them.
import { createToken, type IToken, Lexer, type TokenType } from "chevrotain";
import type { Span } from "../diagnostics/diagnostic.ts";
import {
  DECLARATION_KEYWORDS,
  type Keyword,
  MEMBER_KEYWORDS,
  OTHER_KEYWORDS,
  RESERVED_WORDS,
} from "./keywords.ts";

export const VOCABULARY: TokenType[] = [];
export const TYPE_BY_SPELLING = new Map<string, TokenType>();

/** By the index of each type: whether it is in the category with each index. */
const MEMBERSHIPS: boolean[][] = [];

function declared(type: TokenType, categories: TokenType[]): TokenType {
  const memberships: boolean[] = [];
  for (const { tokenTypeIdx = 0 } of [type, ...categories]) {
    Object.assign(memberships, MEMBERSHIPS[tokenTypeIdx]);
    memberships[tokenTypeIdx] = true;
  }
  MEMBERSHIPS[type.tokenTypeIdx ?? 0] = memberships;
  VOCABULARY.push(type);
  return type;
}

function category(name: string, categories: TokenType[] = [], label = `“${name}”`): TokenType {
  return declared(createToken({ name, pattern: Lexer.NA, categories, label }), categories);
}

/** The first of the spellings is the usual one. */
function spelt(spellings: string, ...categories: TokenType[]): TokenType {
  const all = spellings.split(" ");
  const [usual = spellings] = all;
  // Chevrotain wants no token to share its name with a rule.
  const type = declared(
    createToken({ name: usual.toUpperCase(), pattern: Lexer.NA, label: `“${usual}”` }),
    categories,
  );
  // Given these at once, it would list each category's members anew for every keyword.
  type.CATEGORIES = categories;
  for (const spelling of all) TYPE_BY_SPELLING.set(spelling, type);
  return type;
}

const Any = category("Any");
const Separator = category("Separator", [Any]);
/** Whatever neither ends a statement nor closes a block. */
const Content = category("Content", [Any]);
const Punctuation = category("Punctuation", [Content]);
/** What a declared name is made of: any word, reserved or not, numbers and dice. */
const NamePart = category("NamePart", [Content], "A name");
const NamePartOrHyphen = category("NamePartOrHyphen");
const Word = category("Word", [NamePart, NamePartOrHyphen], "A name");
const ReservedWord = category("ReservedWord", [NamePart, NamePartOrHyphen]);
const Text = category("Text", [Content], "Text in quotes");
const Comment = category("Comment");
const Operator = category("Operator");
const Strength = category("Strength");
const Bound = category("Bound");
const Role = category("Role");
const IN_NAME = [NamePart, NamePartOrHyphen];

const operator = (spellings: string, ...more: TokenType[]): TokenType =>
  spelt(spellings, Punctuation, Operator, ...more);

export const TOKEN = {
  Any,
  Separator,
  Content,
  Punctuation,
  NamePart,
  NamePartOrHyphen,
  Word,
  ReservedWord,
  Text,
  Comment,
  Operator,
  Strength,
  Bound,
  Role,
  /** With the blank lines and the indentation that follow it. */
  LineEnd: category("LineEnd", [Separator]),
  ClosedComment: category("ClosedComment", [Comment]),
  UnclosedComment: category("UnclosedComment", [Comment]),
  Dice: category("Dice", IN_NAME),
  /** The `2d` of `2d(sides)`. */
  DiceOpen: category("DiceOpen", [Content]),
  Numeral: category("Numeral", IN_NAME, "A number"),
  /** The `x` of `1d4 x 10`. */
  TimesWord: category("TimesWord", [...IN_NAME, Operator]),
  PlainWord: category("PlainWord", [Word]),
  ClosedText: category("ClosedText", [Text]),
  UnclosedText: category("UnclosedText", [Text]),
  /** Punctuation that means nothing in a formula. */
  Mark: category("Mark", [Punctuation]),
  /** The first word of a field in a book, which only the colon after it shows to be that. */
  FieldStart: category("FieldStart", [Content]),
  /** The same for the name of a part's block. */
  BlockStart: category("BlockStart", [Content]),
  Equals: operator("= =="),
  Plus: operator("+"),
  Minus: operator("- − – —", NamePartOrHyphen),
  Times: operator("* ×"),
  Divide: operator("/ ÷"),
  Power: operator("^"),
  LeftParen: spelt("(", Punctuation),
  RightParen: spelt(")", Punctuation),
  LeftBracket: spelt("[", Punctuation),
  RightBracket: spelt("]", Punctuation),
  LeftBrace: spelt("{", Punctuation),
  RightBrace: spelt("}", Any),
  Comma: spelt(",", Punctuation),
  Colon: spelt(":", Punctuation),
  Semicolon: spelt(";", Separator),
  Dot: spelt(".", Punctuation),
  Percent: spelt("%", Punctuation),
};
for (const spellings of ["!= <> ≠", "<", "<= ≤", ">", ">= ≥", ".."]) operator(spellings);

const CATEGORIES_OF_WORDS: readonly (readonly [TokenType, readonly string[]])[] = [
  [Operator, ["and", "or", "not", "in", "is", "given"]],
  [Strength, ["error", "warning", "blocked"]],
  [Role, ["cost", "worth", "filters", "groups", "chapters"]],
  [Bound, ["from", "under", "below", "over", "above"]],
];

function keyword(word: string): [string, TokenType] {
  const isReserved = RESERVED_WORDS.some((reserved) => reserved === word);
  const more = CATEGORIES_OF_WORDS.flatMap(([type, words]) => (words.includes(word) ? type : []));
  return [word, spelt(word, isReserved ? ReservedWord : Word, ...more)];
}

const ALL_KEYWORDS = new Set([
  ...RESERVED_WORDS,
  ...Object.keys({ ...DECLARATION_KEYWORDS, ...MEMBER_KEYWORDS }),
  ...OTHER_KEYWORDS,
]);

export const KEYWORD = Object.fromEntries([...ALL_KEYWORDS].map(keyword)) as Record<Keyword, TokenType>;

/** Whether there is a token, and it is of this type or category. */
export function isToken(token: IToken | undefined, type: TokenType): boolean {
  if (token === undefined) return false;
  return token.tokenType === type || MEMBERSHIPS[token.tokenTypeIdx]?.[type.tokenTypeIdx ?? 0] === true;
}

export function retype(token: IToken, type: TokenType): void {
  token.tokenType = type;
  token.tokenTypeIdx = type.tokenTypeIdx ?? 0;
}

export function endOf(token: IToken): number {
  return token.startOffset + token.image.length;
}

export function spanOf(token: IToken): Span {
  return { start: token.startOffset, end: endOf(token) };
}

/** Whether nothing at all stands between two tokens. */
export function areJoined(before: IToken | undefined, after: IToken | undefined): boolean {
  return before !== undefined && before.image !== "" && endOf(before) === after?.startOffset;
}

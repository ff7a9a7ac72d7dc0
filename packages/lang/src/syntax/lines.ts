// Decides which line ends close a statement, so that the grammar sees no others.
import type { IToken, TokenType } from "chevrotain";
import {
  afterWords,
  opensBlock,
  opensEntry,
  opensField,
  opensSheetLine,
  opensSystem,
  type Peek,
} from "./openings.ts";
import { isLineBreak } from "./scan.ts";
import { areJoined, isToken, KEYWORD as k, TOKEN as t } from "./tokens.ts";

type Types = ReadonlySet<TokenType | undefined>;

const WANTS_MORE: Types = new Set([
  t.Comma,
  t.Colon,
  k.if,
  k.then,
  k.else,
  k.where,
  k.by,
  k.for,
  k.when,
  k.at,
]);
const CARRIES_ON: Types = new Set([k.and, k.or, k.when, k.at, k.for, k.where, k.by, k.in, k.given, k.until]);
const ALWAYS_CARRIES_ON: Types = new Set([k.then, k.else, t.LeftBrace]);
const STARTS_DECLARATION: Types = new Set([
  k.stat,
  k.roll,
  k.odds,
  k.error,
  k.warning,
  k.blocked,
  k.headline,
  k.kind,
  k.table,
  k.choice,
  k.phrase,
  k.shared,
  k.ask,
]);
const BRACKETING: Types = new Set([
  t.LeftParen,
  t.LeftBracket,
  t.LeftBrace,
  t.RightParen,
  t.RightBracket,
  t.RightBrace,
  t.Semicolon,
]);
const STARTS_KEY: Types = new Set([k.otherwise, k.up, k.from]);

/** One line end, and what surrounds it. */
interface LineBreak {
  /** `peek(1)` is the first token of the next line. */
  readonly peek: Peek;
  /** The last two tokens of the line above. */
  readonly last: IToken;
  readonly beforeLast: IToken | undefined;
  readonly inBrackets: boolean;
  /** Whether the next line is indented further than its statement's first. */
  readonly isIndented: boolean;
}

function wantsMore({ last, beforeLast, inBrackets }: LineBreak): boolean {
  if (inBrackets || WANTS_MORE.has(last.tokenType)) return true;
  const isInches = last.tokenType === k.in && beforeLast?.tokenType === t.Numeral;
  return isToken(last, t.Operator) && last.tokenType !== k.given && !isInches;
}

function carriesOn({ peek, isIndented }: LineBreak): boolean {
  const type = peek(1)?.tokenType;
  if (ALWAYS_CARRIES_ON.has(type) || (type === k.fix && isToken(peek(2), t.Text))) return true;
  if (type === k.as) return isIndented && isToken(peek(2), t.Text);
  if (isToken(peek(1), t.NamePart)) return isIndented && CARRIES_ON.has(type);
  const isSign = (type === t.Minus || type === t.Plus) && areJoined(peek(1), peek(2));
  return isToken(peek(1), t.Operator) && !(isSign && peek(2)?.tokenType !== t.LineEnd);
}

/** Whether the next line of a system or a formula can only be a new declaration, field or row. */
function startsAfreshInCode({ peek, isIndented, inBrackets }: LineBreak): boolean {
  const type = peek(1)?.tokenType;
  if (isIndented) return false;
  if (type === k.let || (STARTS_DECLARATION.has(type) && peek(2)?.tokenType !== t.Dot)) return true;
  const after = afterWords(peek);
  if (CARRIES_ON.has(type) && !inBrackets) return true;
  return opensField(peek, after) && !((CARRIES_ON.has(type) || ALWAYS_CARRIES_ON.has(type)) && after > 2);
}

/** The same in a book, where indentation means nothing. After a comma, `up to 5:` is the next row of a table. */
function startsAfreshInBook({ peek, last }: LineBreak): boolean {
  const type = peek(1)?.tokenType;
  if (type === k.expect || type === k.allow) return peek(2)?.tokenType !== t.Comma;
  const after = afterWords(peek);
  if (!opensField(peek, after))
    return type === t.Semicolon || opensEntry(peek, after) || opensBlock(peek, after);
  const isKey = STARTS_KEY.has(type) && (after === 2 || peek(after - 1)?.tokenType === t.Numeral);
  return !isKey || (last.tokenType !== t.Comma && last.tokenType !== t.Colon);
}

/** The heading of an entry, or an `import`, may break before any of its parts. */
function continuesHeading({ peek }: LineBreak): boolean {
  const type = peek(1)?.tokenType;
  return type === k.for || isToken(peek(type === k.like || type === k.as ? 2 : 1), t.Text);
}

function goesOn(lineBreak: LineBreak, inCode: boolean, isOutermost: boolean): boolean {
  const { peek, last } = lineBreak;
  if (last.tokenType === t.LeftBrace || peek(1)?.tokenType === t.RightBrace) return false;
  if (!inCode && isOutermost && continuesHeading(lineBreak)) return true;
  const isOpen = wantsMore(lineBreak) || (inCode && last.tokenType === t.Dot) || carriesOn(lineBreak);
  return isOpen && !(inCode ? startsAfreshInCode : startsAfreshInBook)(lineBreak);
}

export interface Statements {
  /** Without comments, and with only the line ends that end a statement. */
  readonly tokens: IToken[];
  /** The doc comment above the token at each offset. */
  readonly docs: ReadonlyMap<number, string> | undefined;
}

function indentOf(token: IToken, lineEnd: IToken): number {
  const { image } = lineEnd;
  let lineStart = image.length;
  while (!isLineBreak(image.charCodeAt(lineStart - 1))) lineStart--;
  return token.startOffset - lineEnd.startOffset - lineStart;
}

function startsItem(last: IToken | undefined, type: TokenType): boolean {
  return !last || isToken(last, t.Separator) || (last.tokenType === t.RightBrace && type !== k.else);
}

/**
 * A statement goes on past a line end inside brackets, and where an operator or a keyword stands on either side,
 * unless the next line plainly starts another. That holds for a file and for a formula on its own alike.
 */
export function joinLines(all: readonly IToken[], isFile: boolean): Statements {
  const tokens: IToken[] = [];
  let docs: Map<number, string> | undefined;
  /** The open brackets and braces, each with the indentation of the statement that it is in. */
  const open: { readonly isBrace: boolean; readonly indent: number }[] = [];
  let doc: string | undefined;
  let lineEnd: IToken | undefined;
  let last: IToken | undefined;
  let statementIndent = 0;
  let inCode = !isFile;
  let index = -1;
  const peek: Peek = (ahead) => all[index + ahead - 1];

  for (const token of all) {
    index++;
    const type = token.tokenType;
    if (type === t.LineEnd) {
      lineEnd = token;
      continue;
    }
    if (type === t.ClosedComment || type === t.UnclosedComment) {
      if (/^\/\/\/(?!\/)/.test(token.image))
        doc = (doc === undefined ? "" : `${doc}\n`) + token.image.replace(/^\/\/\/ ?/, "").trimEnd();
      continue;
    }

    if (lineEnd && last) {
      const indent = indentOf(token, lineEnd);
      const inBrackets = open.at(-1)?.isBrace === false;
      const lineBreak = {
        peek,
        last,
        beforeLast: tokens.at(-2),
        inBrackets,
        isIndented: indent > statementIndent,
      };
      if (!goesOn(lineBreak, inCode, open.length === 0)) {
        while (open.at(-1)?.isBrace === false) open.pop();
        tokens.push((last = lineEnd));
        statementIndent = indent;
      }
    }
    if (open.length === 0 && isFile && startsItem(last, type))
      inCode = opensSystem(peek) || opensSheetLine(peek);
    if (doc !== undefined) (docs ??= new Map()).set(token.startOffset, doc);
    doc = lineEnd = undefined;
    tokens.push((last = token));

    if (!BRACKETING.has(type)) continue;
    if (type === t.LeftParen || type === t.LeftBracket || type === t.LeftBrace)
      open.push({ isBrace: type === t.LeftBrace, indent: statementIndent });
    else if (type === t.RightParen || type === t.RightBracket) {
      if (open.at(-1)?.isBrace === false) open.pop();
    } else {
      while (open.at(-1)?.isBrace === false) open.pop();
      if (type === t.RightBrace) statementIndent = open.pop()?.indent ?? 0;
    }
  }
  return { tokens, docs };
}

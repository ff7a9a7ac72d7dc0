// What a statement is, told from its first tokens. Most keywords are not reserved, so one token cannot say.
import type { IToken, TokenType } from "chevrotain";
import { areJoined, isToken, KEYWORD as k, TOKEN as t } from "./tokens.ts";

/** The token that is so many ahead, counted from 1. */
export type Peek = (ahead: number) => IToken | undefined;

const LONGEST_NAME = 130;
const NINE = 57;

/** Whether the name that includes the token before `ahead` goes on there. A hyphen must touch both sides. */
export function continuesName(peek: Peek, ahead: number): boolean {
  const token = peek(ahead);
  if (token?.tokenType !== t.Minus) return isToken(token, t.NamePart);
  const next = peek(ahead + 1);
  const isInName =
    isToken(next, t.NamePart) || next?.tokenType === t.Comma || next?.tokenType === t.RightParen;
  return isInName && areJoined(peek(ahead - 1), token) && areJoined(token, next);
}

/** How far ahead the first token is that the opening words do not include. */
export function afterWords(peek: Peek): number {
  let ahead = 1;
  const first = peek(1);
  // A number or dice may be in a name, but a digit does not start one.
  if (!first || !isToken(first, t.NamePart) || first.image.charCodeAt(0) <= NINE) return ahead;
  do ahead++;
  while (ahead < LONGEST_NAME && continuesName(peek, ahead));
  return ahead;
}

/** Words before a colon are a field, whatever else they could be. */
export function opensField(peek: Peek, after = afterWords(peek)): boolean {
  if (after === 1) return false;
  const token = peek(after);
  if (token?.tokenType !== t.Plus) return token?.tokenType === t.Colon;
  return peek(after + 1)?.tokenType === t.Colon;
}

const FOLLOWS_NAME: ReadonlySet<TokenType | undefined> = new Set([t.LeftBrace, k.like, k.as]);

/** `kind "Name" {`, which can be nothing but the start of an entry. */
export function opensEntry(peek: Peek, after = afterWords(peek)): boolean {
  return after > 1 && isToken(peek(after), t.Text) && FOLLOWS_NAME.has(peek(after + 1)?.tokenType);
}

/** `effect {` or `effect[2] {`, inside an entry. */
export function opensBlock(peek: Peek, after = afterWords(peek)): boolean {
  const hasPosition =
    peek(after)?.tokenType === t.LeftBracket && peek(after + 2)?.tokenType === t.RightBracket;
  if (after === 1 || peek(hasPosition ? after + 3 : after)?.tokenType !== t.LeftBrace) return false;
  for (let ahead = 1; ahead < after; ahead++) if (peek(ahead)?.tokenType === k.match) return false;
  return peek(1)?.tokenType !== k.expect;
}

/** Whether the brace at `ahead` holds fields, and is not the `{figure}` that unquoted text may start with. */
export function holdsFields(peek: Peek, ahead: number): boolean {
  const inside: Peek = (further) => peek(ahead + further);
  if (peek(ahead)?.tokenType !== t.LeftBrace) return false;
  return (
    !isToken(inside(1), t.Content) ||
    opensField(inside) ||
    opensBlock(inside) ||
    inside(1)?.tokenType === k.allow
  );
}

export function opensSystem(peek: Peek): boolean {
  return peek(1)?.tokenType === k.system && isToken(peek(2), t.NamePart) && !opensField(peek);
}

/** A `let` or an `ask` of an odds sheet. A system may have kinds with those names too. */
export function opensSheetLine(peek: Peek): boolean {
  const first = peek(1)?.tokenType;
  if (first !== k.let && first !== k.ask) return false;
  const after = afterWords(peek);
  if (opensField(peek, after)) return false;
  return !isToken(peek(after), t.Text) || peek(after + 1)?.tokenType === t.Equals;
}

import {
  createToken,
  type CustomPatternMatcherFunc,
  type CustomPatternMatcherReturn,
  type IToken,
  Lexer,
  type TokenType,
} from "chevrotain";
import type { Span } from "../diagnostics/diagnostic.ts";
import { composed } from "../values/names.ts";
import type { Quoted, Snippet } from "./ast.ts";
import { matchEnd } from "./scan.ts";
import { stringValue } from "./strings.ts";

/** Gives the end of the token that starts at `at`, or -1. */
export type Matcher = (text: string, at: number) => number;

/** Chevrotain sorts characters above 255 into buckets of 255, so one of each bucket stands for them all. */
export const BEYOND_ASCII: readonly number[] = Array.from({ length: 128 + 257 }, (_, index) =>
  index < 128 ? 128 + index : Math.min(0xffff, 256 + (index - 128) * 255),
);
export const ASCII: readonly number[] = Array.from({ length: 128 }, (_, code) => code);
export const LETTERS: readonly number[] = [
  ...ASCII.filter((code) => /[a-z_]/i.test(String.fromCharCode(code))),
  ...BEYOND_ASCII,
];

type Starts = string | readonly number[];

function hints(starts: Starts): (string | number)[] {
  return typeof starts === "string" ? starts.split("") : [...starts];
}

/** A token whose matcher gives its end and what it found on the way, so that the parser need not look again. */
export function tokenWithPayload(
  name: string,
  starts: Starts,
  match: (text: string, at: number) => [number, object] | undefined,
): TokenType {
  const pattern: CustomPatternMatcherFunc = (text, at) => {
    const found = match(text, at);
    if (!found) return null;
    const result: CustomPatternMatcherReturn = [text.slice(at, found[0])];
    result.payload = found[1];
    return result;
  };
  return createToken({ name, line_breaks: false, start_chars_hint: hints(starts), pattern });
}

export function token(name: string, starts: Starts, match: Matcher | RegExp, group?: string): TokenType {
  const matcher: Matcher = match instanceof RegExp ? (text, at) => matchEnd(match, text, at) : match;
  return createToken({
    name,
    line_breaks: false,
    start_chars_hint: hints(starts),
    pattern: (text, at) => {
      const end = matcher(text, at);
      return end > at ? [text.slice(at, end)] : null;
    },
    ...(group === undefined ? {} : { group }),
  });
}

export function createLexer(tokens: TokenType[]): Lexer {
  return new Lexer(tokens, { positionTracking: "onlyOffset", skipValidations: true });
}

export function endOf(found: IToken): number {
  return found.startOffset + found.image.length;
}

export function spanOf(found: IToken): Span {
  return { start: found.startOffset, end: endOf(found) };
}

export function snippetOf(found: IToken): Snippet {
  return { text: found.image, start: found.startOffset, end: endOf(found) };
}

export function quotedOf(found: IToken): Quoted {
  return { text: composed(stringValue(found.image)), start: found.startOffset, end: endOf(found) };
}

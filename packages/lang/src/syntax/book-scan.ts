// Finds the ends of the two stretches of a book that have a grammar of their own: values and systems.
import { type Problem, problem } from "../diagnostics/diagnostic.ts";
import {
  commentExtent,
  isLineEnd,
  isQuote,
  isTripleQuote,
  matchEnd,
  search,
  skipBlank,
  stringExtent,
  WORDS,
} from "./scan.ts";

export function unclosedString(text: string, at: number): Problem {
  return isTripleQuote(text, at)
    ? problem(
        "unclosed",
        { start: at, end: at + 3 },
        'This text is never closed. End it with """, and indent its lines.',
      )
    : problem(
        "unclosed",
        { start: at, end: at + 1 },
        'This text is never closed. End it with " on the same line, or use """ for several lines.',
      );
}

export function unclosedComment(at: number): Problem {
  return problem("unclosed", { start: at, end: at + 2 }, "This comment is never closed. End it with */.");
}

/** A line that starts something new, so that a trailing comma or an open bracket does not swallow it. */
const NEW_STATEMENT = new RegExp(
  String.raw`$|[};]|(?:expect|allow)\s|(?!(?:otherwise|up to \d+|from \d+)\s*:)${WORDS}[ \t]*\+?:|${WORDS}[ \t]*["“][^"”\n]*["”][ \t]*\{`,
  "iy",
);

export interface ValueExtent {
  /** Without the white space and comments on either side. */
  readonly start: number;
  readonly end: number;
  readonly problem: Problem | undefined;
}

/** A value ends with its line, unless it is still empty, ends in a comma or has a bracket open. */
export function valueExtent(text: string, from: number): ValueExtent {
  let start = -1;
  let end = from;
  let brackets = 0;
  let braces = 0;
  for (let at = from; at < text.length;) {
    const code = text.charCodeAt(at);
    if (isLineEnd(code)) {
      if (start >= 0 && brackets <= 0 && braces === 0 && text[end - 1] !== ",") break;
      at = skipBlank(text, at);
      if (braces === 0 && matchEnd(NEW_STATEMENT, text, at) >= 0) break;
    } else if (code <= 0x20 || code === 0xa0) at++;
    else if ((code === 0x3b || code === 0x7d) && braces === 0) break;
    else {
      const comment = code === 0x2f ? commentExtent(text, at) : undefined;
      if (comment && !comment.closed) break;
      if (comment) {
        at = comment.end;
        continue;
      }
      if (start < 0) start = at;
      if (isQuote(code)) {
        const string = stringExtent(text, at);
        if (!string.closed) return { start, end: string.end, problem: unclosedString(text, at) };
        at = string.end;
      } else {
        if (code === 0x28 || code === 0x5b) brackets++;
        else if (code === 0x29 || code === 0x5d) brackets--;
        else if (code === 0x7b) braces++;
        else if (code === 0x7d) braces--;
        at++;
      }
      end = at;
    }
  }
  return { start: start < 0 ? end : start, end, problem: undefined };
}

const DOC_LINES = /(?:\/\/\/[^\r\n]*\s*){1,2000}/y;
const SYSTEM = /system[ \t]+[^\s"“”„{]/iy;
const SYSTEM_HEADER = /[^\r\n{:;"“”„]*(?:["“”„][^\r\n{]*)?(?:[\r\n]\s*)?\{/y;
const STRUCTURE = /["“”„{}/]/g;

/** The end of the system that starts at `at`, perhaps with its doc comment, or -1. */
export function systemEnd(text: string, at: number): number {
  // Only the first of a run of doc lines need be tried, or a long run would be scanned once for each line.
  if (text[at] === "/" && /\/\/\/[^\r\n]*\s*$/.test(text.slice(Math.max(0, at - 200), at))) return -1;
  const start = text[at] === "/" ? matchEnd(DOC_LINES, text, at) : at;
  let position = start >= 0 && matchEnd(SYSTEM, text, start) >= 0 ? matchEnd(SYSTEM_HEADER, text, start) : -1;
  if (position < 0) return -1;
  for (let depth = 1; depth > 0;) {
    position = search(STRUCTURE, text, position);
    if (position === text.length) break;
    if (text[position] === "{") depth++;
    else if (text[position] === "}") depth--;
    const skipped = isQuote(text.charCodeAt(position))
      ? stringExtent(text, position, true)
      : commentExtent(text, position);
    position = skipped?.end ?? position + 1;
  }
  return position;
}

// What lies between the items of a book, or between the lines of an entry: comments, line ends and semicolons.
import type { Doc } from "prettier";
import { builders } from "prettier/doc";
import { commentExtent } from "../syntax/scan.ts";

const { hardline, literalline, join } = builders;

/** Text with its inner lines exactly as typed. */
export function verbatim(text: string): Doc {
  return text.includes("\n") ? join(literalline, text.split("\n")) : text;
}

export interface Gap {
  readonly comments: readonly string[];
  /** The number of line ends before each comment, and then before whatever follows the gap. */
  readonly breaks: number[];
}

export function readGap(text: string): Gap {
  const comments: string[] = [];
  const breaks = [0];
  for (let at = 0; at < text.length;) {
    const end = commentExtent(text, at)?.end;
    if (end !== undefined) {
      comments.push(text.slice(at, end));
      breaks.push(0);
    } else if (text[at] === "\n") breaks[comments.length]!++;
    at = end ?? at + 1;
  }
  return { comments, breaks };
}

export function staysOnLine({ breaks }: Gap): boolean {
  return breaks.every((count) => count === 0);
}

/** Makes sure of a line end, or with 2 of a blank line. Comments at the end of a line stay there. */
export function widen({ breaks }: Gap, least: 1 | 2): void {
  if (breaks.some((count) => count >= least)) return;
  const first = breaks.findIndex((count) => count > 0);
  breaks[first < 0 ? breaks.length - 1 : first] = least;
}

/** Removes a blank line from just inside an opening brace. */
export function closeUp({ breaks }: Gap): void {
  const first = breaks.findIndex((count) => count > 0);
  if (first >= 0) breaks[first] = 1;
}

const SPACING: readonly Doc[] = [" ", hardline, [hardline, hardline]];

/** A space, a new line or one blank line. */
export function printBreaks(count: number): Doc {
  return SPACING[Math.min(count, 2)]!;
}

/** The gap up to the end of its last comment. */
export function printComments({ comments, breaks }: Gap): Doc[] {
  return comments.flatMap((comment, index) => [printBreaks(breaks[index]!), verbatim(comment)]);
}

export function printGap(gap: Gap): Doc[] {
  return [...printComments(gap), printBreaks(gap.breaks.at(-1)!)];
}

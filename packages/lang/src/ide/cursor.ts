// What stands at an offset, or within a span, of a view.
import { shift, type Span } from "../diagnostics/diagnostic.ts";
import { indexAtOffset } from "../diagnostics/lines.ts";
import { type BookEntry, placeIn } from "../model/book.ts";
import type { Chunk } from "../syntax/ast.ts";
import type { View } from "./project.ts";

export const WHOLE_FILE: Span = { start: 0, end: Infinity };

export function point(offset: number): Span {
  return { start: offset, end: offset };
}

/** A cursor at either end of a word is on that word, so spans that only meet also touch. */
export function touches(a: Span, b: Span): boolean {
  return a.start <= b.end && b.start <= a.end;
}

/** The smallest of the spans that the cursor touches; of two that meet there, the later. */
export function innermost<T extends Span>(spans: readonly T[], offset: number): T | undefined {
  return spans
    .filter((span) => touches(span, point(offset)))
    .toSorted((a, b) => b.start - a.start || a.end - b.end)[0];
}

export function chunkAt(
  { file: { tree } }: View,
  offset: number,
): { chunk: Chunk; start: number } | undefined {
  const index = indexAtOffset(tree.offsets, offset, (start) => start);
  const chunk = tree.chunks[index];
  return chunk && { chunk, start: tree.offsets[index]! };
}

export function entriesIn({ book, loaded, path }: View, span: Span): BookEntry[] {
  const entries = book?.entries ?? [];
  const own = loaded.files.indexOf(path);
  // Entries are in order of file and then of offset, so those of other files count as before or after every offset.
  const startOf = ({ file, offset, syntax }: BookEntry): number =>
    file === path ? offset + syntax.start : loaded.files.indexOf(file) < own ? -Infinity : Number.MAX_VALUE;
  const first = indexAtOffset(entries, span.start - 1, startOf);
  const last = indexAtOffset(entries, Math.min(span.end, Number.MAX_SAFE_INTEGER), startOf);
  return entries
    .slice(first, last + 1)
    .filter((entry) => entry.file === path && touches(placeIn(entry, entry.syntax), span));
}

export function entryAt(view: View, offset: number): BookEntry | undefined {
  return entriesIn(view, point(offset)).at(-1);
}

/** From an entry's kind to its last name, in file offsets. */
export function headerOf({ syntax, offset }: BookEntry): Span {
  return shift({ start: syntax.start, end: (syntax.label ?? syntax.like ?? syntax.name).end }, offset);
}

export function lineStart(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && text[start - 1] !== "\n" && text[start - 1] !== "\r") start--;
  return start;
}

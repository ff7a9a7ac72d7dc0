// What stands at an offset, or within a span, of a view.
import { shift, type Span } from "../diagnostics/diagnostic.ts";
import { indexAtOffset } from "../diagnostics/lines.ts";
import { type BookEntry, placeIn } from "../model/book.ts";
import type { SyntaxNode } from "../syntax/ast.ts";
import type { Chunk } from "../syntax/chunks.ts";
import { chunkIndexAt, sliceOf } from "../syntax/edited.ts";
import { formulaOf, partOf, phrasesOf, standalone } from "../syntax/parser.ts";
import { stringInterior } from "../syntax/strings.ts";
import { pathTo } from "../syntax/walk.ts";
import type { View } from "./project.ts";

export const WHOLE_FILE: Span = { start: 0, end: Infinity };

const CHUNKS_AT_ONCE = 32;

/** The whole file, in spans that each take only a moment to look through. */
export function stretchesOf({ file: { tree } }: View): Span[] {
  const starts = tree.offsets.filter((_, index) => index % CHUNKS_AT_ONCE === 0);
  return starts.map((start, index) => ({ start, end: (starts[index + 1] ?? Infinity) - 1 }));
}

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
  const index = chunkIndexAt(tree, offset);
  const chunk = tree.chunks[index];
  return chunk && { chunk, start: tree.offsets[index] ?? 0 };
}

export function textAt({ file }: View, span: Span): string {
  return sliceOf(file.tree, span);
}

/** The nodes that hold the cursor, outermost first. Their offsets are in `text`, which starts at `offset`. */
export interface NodesAt {
  readonly nodes: readonly SyntaxNode[];
  readonly text: string;
  readonly offset: number;
}

/** What is inside a value, or among the words of a string, where people write dice too. */
function insideOf(node: SyntaxNode | undefined, text: string): readonly SyntaxNode[] {
  if (node?.type === "text" || node?.type === "string") {
    const { text: words, offset } = stringInterior(text.slice(node.start, node.end));
    return phrasesOf(partOf(standalone(text), node.start + offset, node.start + offset + words.length)).tree;
  }
  if (node?.type !== "value") return [];
  const { tree, errors } = formulaOf(node);
  return errors.length === 0 ? [tree] : phrasesOf(node).tree;
}

export function nodesAt(view: View, cursor: number): NodesAt | undefined {
  const found = chunkAt(view, cursor);
  if (!found) return undefined;
  const { chunk, start: offset } = found;
  const nodes: SyntaxNode[] = [];
  const at = point(cursor - offset);
  let path = pathTo(chunk.items, at);
  for (; path.length > 0; path = pathTo(insideOf(path.at(-1), chunk.text), at)) nodes.push(...path);
  return { nodes, text: chunk.text, offset };
}

export function entriesIn(
  { book, loaded, path }: Pick<View, "book" | "loaded" | "path">,
  span: Span,
): BookEntry[] {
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

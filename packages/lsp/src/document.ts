// One revision of a text, as the protocol sees it: in lines and UTF-16 columns. It is kept only as its parsed chunks.
import { LIMITS } from "@spellwright/lang/diagnostics/limits.ts";
import { indexAtOffset, lineStarts } from "@spellwright/lang/diagnostics/lines.ts";
import { type ChunkedTree, parseChunks, reparse, sharedChunks } from "@spellwright/lang/syntax/chunks.ts";
import { chunkIndexAt, edited, lengthOf } from "@spellwright/lang/syntax/edited.ts";
import { lineEnd } from "@spellwright/lang/syntax/scan.ts";
import { lazy } from "@spellwright/lang/values/memo.ts";
import type { Position, TextDocumentContentChangeEvent } from "vscode-languageserver";

export interface Document {
  readonly tree: ChunkedTree;
  /** The line that each chunk starts. */
  readonly firstLines: () => readonly number[];
  readonly positionAt: (offset: number) => Position;
  /** A position past the end of its line, or of the text, stands for that end. */
  readonly offsetAt: (position: Position) => number;
}

/** Every chunk starts a line. Lines are counted only in the chunks that `old` lacks. */
function firstLinesOf(tree: ChunkedTree, old?: Document): readonly number[] {
  const { head, foot } = old ? sharedChunks(old.tree, tree) : { head: 0, foot: 0 };
  const known = old?.firstLines() ?? [];
  const lines = head === 0 ? [0] : known.slice(0, head);
  const counted = Math.min(tree.chunks.length, tree.chunks.length - foot + 1);
  for (let index = lines.length - 1; index < counted - 1; index++)
    lines.push((lines[index] ?? 0) + lineStarts(tree.chunks[index]?.text ?? "").length - 1);
  if (foot === 0) return lines;
  const growth = (lines.at(-1) ?? 0) - (known[known.length - foot] ?? 0);
  const rest = known.slice(known.length - foot + 1);
  return lines.concat(growth === 0 ? rest : rest.map((line) => line + growth));
}

export function documentOver(tree: ChunkedTree, known?: readonly number[]): Document {
  const lines = lazy(() => known ?? firstLinesOf(tree));
  // Places are mostly asked for in order, so the lines of the last chunk are worth keeping.
  let last = { index: -1, text: "", starts: [0] };
  const linesOf = (index: number): typeof last => {
    const text = tree.chunks[index]?.text ?? "";
    return last.index === index ? last : (last = { index, text, starts: lineStarts(text) });
  };
  return {
    tree,
    firstLines: lines,
    positionAt: (offset) => {
      const index = chunkIndexAt(tree, offset);
      const { text, starts } = linesOf(index);
      const within = Math.max(0, Math.min(offset - (tree.offsets[index] ?? 0), text.length));
      const line = indexAtOffset(starts, within, (start) => start);
      const isInLineEnd = text[within] === "\n" && text[within - 1] === "\r";
      return {
        line: (lines()[index] ?? 0) + line,
        character: within - Number(isInLineEnd) - (starts[line] ?? 0),
      };
    },
    offsetAt: ({ line, character }) => {
      const index = indexAtOffset(lines(), line, (first) => first);
      const { text, starts } = linesOf(index);
      const start = starts[line - (lines()[index] ?? 0)] ?? text.length;
      return (tree.offsets[index] ?? 0) + Math.min(start + character, lineEnd(text, start));
    },
  };
}

/** What is over the size limit is not parsed, as it will be refused. */
export function documentWith(text: string, old?: ChunkedTree): Document {
  if (text.length > LIMITS.fileBytes)
    return documentOver({ text, chunks: [{ text, items: [], errors: [] }], offsets: [0] });
  if (!old || lengthOf(old) > LIMITS.fileBytes) return documentOver(parseChunks(text));
  return documentOver(old.text === text ? old : reparse(old, text));
}

export function afterChange(old: Document, change: TextDocumentContentChangeEvent): Document {
  const { tree, offsetAt } = old;
  if (!("range" in change)) return documentWith(change.text, tree);
  const [from, to] = [offsetAt(change.range.start), offsetAt(change.range.end)];
  const [start, end] = [Math.min(from, to), Math.max(from, to)];
  if (lengthOf(tree) + change.text.length > LIMITS.fileBytes)
    return documentWith(tree.text.slice(0, start) + change.text + tree.text.slice(end));
  const revised = edited(tree, { start, end }, change.text);
  return documentOver(revised, firstLinesOf(revised, old));
}

// Reads and edits a file through its chunks, so that a keystroke never copies the whole of a long text.
import type { Span } from "../diagnostics/diagnostic.ts";
import { indexAtOffset } from "../diagnostics/lines.ts";
import { type Chunk, type ChunkedTree, reparse, sharedChunks } from "./chunks.ts";

const COMMENT_MARK = /\/\*|\*\//;

export function lengthOf({ chunks, offsets }: ChunkedTree): number {
  return (offsets.at(-1) ?? 0) + (chunks.at(-1)?.text.length ?? 0);
}

export function chunkIndexAt({ offsets }: ChunkedTree, offset: number): number {
  return indexAtOffset(offsets, offset, (start) => start);
}

/** The stretch of an old revision whose chunks were replaced, and how far that moved the rest. */
export interface ChunkChange extends Span {
  readonly growth: number;
  /** How many chunks come before it, and how many after. */
  readonly head: number;
  readonly foot: number;
}

export function differenceOf(old: ChunkedTree, tree: ChunkedTree): ChunkChange {
  const { head, foot } = old === tree ? { head: 0, foot: old.chunks.length } : sharedChunks(old, tree);
  const length = lengthOf(old);
  const [start = length, end = length] = [old.offsets[head], old.offsets[old.chunks.length - foot]];
  return { start, end, growth: lengthOf(tree) - length, head, foot };
}

function joined(chunks: readonly Chunk[]): string {
  return chunks.map(({ text }) => text).join("");
}

export function sliceOf(tree: ChunkedTree, { start, end }: Span): string {
  const first = chunkIndexAt(tree, start);
  const offset = tree.offsets[first] ?? 0;
  return joined(tree.chunks.slice(first, chunkIndexAt(tree, end - 1) + 1)).slice(
    start - offset,
    end - offset,
  );
}

/** A tree whose text is put together only if someone asks for it. */
function treeOf(chunks: readonly Chunk[], offsets: readonly number[]): ChunkedTree {
  let text: string | undefined;
  return {
    chunks,
    offsets,
    get text() {
      return (text ??= joined(chunks));
    },
  };
}

/** The tree that `parseChunks` would give with `typed` in the place of a span. */
export function edited(tree: ChunkedTree, { start, end }: Span, typed: string): ChunkedTree {
  // An edit can join a chunk to either neighbour. Only a block comment reaches any further.
  const [from, to] = [Math.max(0, chunkIndexAt(tree, start) - 1), chunkIndexAt(tree, end) + 2];
  const base = tree.offsets[from] ?? 0;
  const near = treeOf(
    tree.chunks.slice(from, to),
    tree.offsets.slice(from, to).map((offset) => offset - base),
  );
  const text = near.text.slice(0, start - base) + typed + near.text.slice(end - base);
  if (COMMENT_MARK.test(near.text) || COMMENT_MARK.test(text))
    return reparse(tree, tree.text.slice(0, start) + typed + tree.text.slice(end));

  const fresh = reparse(near, text);
  const growth = text.length - near.text.length;
  return treeOf(
    tree.chunks.slice(0, from).concat(fresh.chunks, tree.chunks.slice(to)),
    tree.offsets.slice(0, from).concat(
      fresh.offsets.map((offset) => offset + base),
      tree.offsets.slice(to).map((offset) => offset + growth),
    ),
  );
}

// A file is parsed in chunks, each with offsets of its own, so that an edit leaves the other chunks as they are.
import { indexAtOffset } from "../diagnostics/lines.ts";
import { detached } from "../values/memo.ts";
import type { Item, ParseError } from "./ast.ts";
import { parseItems } from "./parser.ts";
import { commentExtent, isQuote, search, stringExtent } from "./scan.ts";

/** The text from one unindented entry header to the next: the unit of parsing and of caching. */
export interface Chunk {
  readonly text: string;
  readonly items: readonly Item[];
  readonly errors: readonly ParseError[];
}

export interface ChunkedTree {
  readonly text: string;
  readonly chunks: readonly Chunk[];
  /** Where each chunk starts in the file. */
  readonly offsets: readonly number[];
}

function parseChunk(text: string): Chunk {
  const { tree: items, errors } = parseItems(text);
  return { text, items, errors };
}

const QUOTES = '"“”„';
const NAME = String.raw`[${QUOTES}][^${QUOTES}\r\n]*[${QUOTES}][ \t]*`;
/**
 * An unindented `kind "Name" {`. It starts a chunk even inside an unclosed string or entry, so one mistake
 * costs one entry. A `{figure}` after quoted speech in a description is not such a brace.
 */
const HEADER = new RegExp(
  String.raw`\n(?=(?!odds\s|system\s)[^\s${QUOTES}{}:/][^\r\n${QUOTES}{}:/]{0,80}${NAME}(?:(?:like|as)[ \t]*${NAME})?\{(?![^\s:{}]{1,80}\}))`,
  "gi",
);
const STRING_OR_COMMENT = /["“”„/]/g;

/** Gives the end of the chunk that starts at an offset. Offsets must be asked for in order. */
function chunkFinder(text: string): (start: number) => number {
  const nextHeader = (from: number): number => Math.min(text.length, search(HEADER, text, from) + 1);
  const lastCommentClose = text.includes("*/") ? text.lastIndexOf("*/") : -1;
  let nextComment = -1;
  return (start) => {
    let end = nextHeader(start);
    if (lastCommentClose < end) return end;
    if (nextComment < start) nextComment = search(/\/(?=\*)/g, text, start);
    if (nextComment >= end) return end;
    // Only a block comment hides a header, since designers comment out whole entries.
    for (
      let at = search(STRING_OR_COMMENT, text, start);
      at < end;
      at = search(STRING_OR_COMMENT, text, at)
    ) {
      const comment = commentExtent(text, at);
      if (comment?.closed && comment.end > end) end = nextHeader(comment.end);
      at = (isQuote(text.charCodeAt(at)) ? stringExtent(text, at) : comment)?.end ?? at + 1;
    }
    return end;
  };
}

/** Parses a file. There is always a tree: mistakes are listed in each chunk's `errors`. */
export function parseChunks(text: string): ChunkedTree {
  const endOfChunk = chunkFinder(text);
  const chunks: Chunk[] = [];
  const offsets: number[] = [];
  for (let start = 0; start < text.length;) {
    const end = endOfChunk(start);
    chunks.push(parseChunk(text.slice(start, end)));
    offsets.push(start);
    start = end;
  }
  return { text, chunks, offsets };
}

/** The tree that `parseChunks` would give, reusing the chunks of `old` that an edit did not touch. */
export function reparse(old: ChunkedTree, text: string): ChunkedTree {
  const growth = text.length - old.text.length;
  const chunkAt = (offset: number): number => indexAtOffset(old.offsets, offset, (start) => start);
  const head = sharedLength(old.text, text, (each, from, to) => each.slice(from, to));
  const foot = sharedLength(old.text, text, (each, from, to) =>
    each.slice(each.length - to, each.length - from),
  );

  let same = chunkAt(head);
  // A `*/` far below a chunk can close a comment that it left open, and so move its end.
  for (
    let at = text.indexOf("/*");
    at >= 0 && at < head;
    at = text.indexOf("/*", old.offsets[chunkAt(at) + 1] ?? head)
  )
    if (hasOpenComment(old.chunks[chunkAt(at)]?.text ?? "")) same = Math.min(same, chunkAt(at));
  // A chunk ends where it does because of the next one's header, so the last unchanged chunk is redone too.
  const kept = Math.max(0, same - 1);
  let tail = Math.max(kept, chunkAt(old.text.length - foot - 1) + 1);

  const chunks = old.chunks.slice(0, kept);
  const offsets = old.offsets.slice(0, kept);
  const touched = new Map(old.chunks.slice(kept, tail).map((chunk) => [chunk.text, chunk]));
  const endOfChunk = chunkFinder(text);
  for (let start = old.offsets[kept] ?? 0; start < text.length;) {
    while ((old.offsets[tail] ?? Infinity) + growth < start) tail++;
    if (old.offsets[tail] === start - growth) {
      const moved = old.offsets.slice(tail).map((offset) => offset + growth);
      return { text, chunks: chunks.concat(old.chunks.slice(tail)), offsets: offsets.concat(moved) };
    }
    const piece = text.slice(start, endOfChunk(start));
    chunks.push(touched.get(piece) ?? parseChunk(detached(piece)));
    offsets.push(start);
    start += piece.length;
  }
  return { text, chunks, offsets };
}

function hasOpenComment(text: string): boolean {
  return text.includes("/*") && !text.includes("*/", text.lastIndexOf("/*") + 2);
}

/** How much two texts share at one end. Whole blocks are compared, which is far quicker than letters. */
function sharedLength(
  a: string,
  b: string,
  block: (text: string, from: number, to: number) => string,
): number {
  const most = Math.min(a.length, b.length);
  let length = 0;
  for (let size = 1 << 16; size >= 1; size >>= 4)
    while (length + size <= most && block(a, length, length + size) === block(b, length, length + size))
      length += size;
  return length;
}

/** How many chunks two revisions share at their start, and how many more at their end. */
export function sharedChunks(
  { chunks: a }: ChunkedTree,
  { chunks: b }: ChunkedTree,
): { head: number; foot: number } {
  const most = Math.min(a.length, b.length);
  let [head, foot] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (head + foot < most && a[a.length - 1 - foot] === b[b.length - 1 - foot]) foot++;
  return { head, foot };
}

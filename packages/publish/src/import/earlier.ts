// The book that an import replaces, read for its comments and the items that they belong to.
import type { Span } from "@spellwright/lang/diagnostics/diagnostic.ts";
import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import type { Item } from "@spellwright/lang/syntax/ast.ts";
import { type ChunkedTree, parseChunks } from "@spellwright/lang/syntax/chunks.ts";
import { syntaxTokens } from "@spellwright/lang/syntax/lexer.ts";
import { moved } from "@spellwright/lang/syntax/walk.ts";
import { IMPORT_MARK } from "./text.ts";

/** An item, or the end of the file, with the comments that lead up to it and those inside it. */
export interface Passage {
  readonly item: Item | undefined;
  readonly above: readonly Span[];
  readonly inside: readonly Span[];
}

export interface EarlierBook {
  readonly text: string;
  readonly passages: readonly Passage[];
  readonly items: readonly Item[];
}

const IMPORT_COMMENT = `// ${IMPORT_MARK} `;

export const textIn = (text: string, { start, end }: Span): string =>
  text.slice(start, end).replace(/\r\n?/g, "\n");

/** A stray word is parsed as an entry with all the rest missing. */
export function isWritten(item: Item): boolean {
  return item.type !== "entry" || item.name.text !== "" || item.body !== undefined;
}

export function itemsIn({ chunks, offsets }: ChunkedTree): Item[] {
  return chunks.flatMap(({ items }, index) => moved(items, offsets[index] ?? 0));
}

/** The comments of an earlier import are left out, with their further lines: this one makes its own. */
export function earlierBook(text: string): EarlierBook {
  const tree = parseChunks(text);
  const items = itemsIn(tree);
  if (items.some(isWritten) && tree.chunks.some(({ errors }) => errors.length > 0))
    throw new UsageError(
      "The book that it would replace has syntax errors, so parts of it could be lost. Check that book, and fix them first.",
    );
  const tokens = tree.chunks.flatMap((chunk, index) =>
    /\/[/*]/.test(chunk.text) ? syntaxTokens(chunk.text, tree.offsets[index]) : [],
  );
  let isFromImport = false;
  const comments = tokens.filter(({ kind, text: written }) => {
    if (kind === "space" || kind === "line end") return false;
    isFromImport =
      kind === "comment" &&
      (written.startsWith(IMPORT_COMMENT) || (isFromImport && /^\/\/(?: {3}|$)/.test(written)));
    return kind === "comment" && !isFromImport;
  });
  let next = 0;
  const takeWhile = (holds: (span: Span) => boolean): Span[] => {
    const first = next;
    for (let span = comments[next]; span && holds(span); span = comments[next]) next++;
    return comments.slice(first, next);
  };
  const passages = [...items, undefined].map((item) => ({
    item,
    above: takeWhile(({ start }) => !item || start < item.start),
    inside: takeWhile(
      ({ start }) => !item || start < item.end || /^[ \t]*$/.test(text.slice(item.end, start)),
    ),
  }));
  return { text, passages, items };
}

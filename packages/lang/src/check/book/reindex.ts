// Most keystrokes, in a book or in its system, change no kind or name, and then the last index of the book still holds.
import type { Book, BookEntry } from "../../model/book.ts";
import type { Kind, System } from "../../model/system.ts";
import type { Entry } from "../../syntax/ast.ts";
import type { ChunkedTree } from "../../syntax/chunks.ts";
import { type ChunkChange, differenceOf } from "../../syntax/edited.ts";
import { type BookFile, forEachEntry } from "./book.ts";

export interface IndexedBook {
  readonly book: Book;
  readonly files: readonly BookFile[];
}

interface Placed {
  readonly syntax: Entry;
  readonly offset: number;
}

/** What an edit did to one file: the entries that it replaced, and how far it moved those from `end` on. */
interface Revision extends ChunkChange {
  readonly replaced: ReadonlyMap<Entry, Placed>;
}

function entriesBetween({ chunks, offsets }: ChunkedTree, head: number, foot: number): Placed[] {
  const [found, end]: [Placed[], number] = [[], chunks.length - foot];
  const part = { chunks: chunks.slice(head, end), offsets: offsets.slice(head, end) };
  forEachEntry(part, (syntax, offset) => found.push({ syntax, offset }));
  return found;
}

/** Undefined if an entry came, went, or changed its kind or name. */
function revisionOf(old: ChunkedTree, tree: ChunkedTree): Revision | undefined {
  const difference = differenceOf(old, tree);
  const { head, foot } = difference;
  const [before, after] = [entriesBetween(old, head, foot), entriesBetween(tree, head, foot)];
  if (before.length !== after.length) return undefined;
  const replaced = new Map<Placed["syntax"], Placed>();
  for (const [index, { syntax }] of before.entries()) {
    const now = after[index];
    if (now?.syntax.kind.text !== syntax.kind.text || now.syntax.name.text !== syntax.name.text)
      return undefined;
    replaced.set(syntax, now);
  }
  // Chunks with the same text can be one object, and would then be confused.
  if (replaced.size < before.length) return undefined;
  return { ...difference, replaced };
}

/** Spelt out, because a spread is several times slower, and this may run for every entry. */
function copyOf(entry: BookEntry, offset: number, kind: Kind): BookEntry {
  const { syntax, file, index, name, isCast, published } = entry;
  return { syntax, file, offset, index, name, kind, isCast, published };
}

function revised(entry: BookEntry, { replaced, start, end, growth }: Revision): BookEntry {
  if (entry.offset < start || (entry.offset >= end && growth === 0)) return entry;
  if (entry.offset < end) return { ...entry, ...replaced.get(entry.syntax) };
  return copyOf(entry, entry.offset + growth, entry.kind);
}

/** Undefined unless the system has the same kinds as the book's own. */
function underSystem(book: Book, system: System): Book | undefined {
  if (book.system === system) return book;
  const keysOf = ({ kinds }: System): string => JSON.stringify([...kinds.keys()]);
  // Under a damaged system, an entry that has no kind or a cast of nothing is left out without a word.
  const isWhole = book.lostNames.size === 0 && (system.damaged || !book.system.damaged);
  if (!isWhole || keysOf(book.system) !== keysOf(system)) return undefined;
  const successor = (kind: Kind): Kind => system.kinds.get(kind.key) ?? kind;
  const entries = book.entries.map((entry) => copyOf(entry, entry.offset, successor(entry.kind)));
  const byName = new Map([...book.byName].map(([kind, named]) => [successor(kind), named]));
  return { ...book, system, entries, byName };
}

/** The book that `indexBook` would give, if it can be had from the last one. */
export function reindex(
  old: IndexedBook,
  system: System,
  files: readonly BookFile[],
  incomplete: boolean,
): Book | undefined {
  const isSameFile = ({ path, published }: BookFile, index: number): boolean =>
    path === old.files[index]?.path && published === old.files[index].published;
  if (old.book.incomplete !== incomplete || old.book.diagnostics.length > 0) return undefined;
  if (files.length !== old.files.length || !files.every(isSameFile)) return undefined;
  const book = underSystem(old.book, system);
  if (!book) return undefined;
  let { entries } = book;
  for (const [index, { path, tree }] of files.entries()) {
    const before = old.files[index]?.tree;
    if (tree === before) continue;
    const revision = before && revisionOf(before, tree);
    if (!revision) return undefined;
    entries = entries.map((entry) => (entry.file === path ? revised(entry, revision) : entry));
  }
  const header = book.header && entries[book.header.index];
  return { ...book, entries, header, checked: Array<undefined>(entries.length).fill(undefined) };
}

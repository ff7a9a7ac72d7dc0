// The entries of the book that is imported over, with the cells that a build gives them. A cell that is not like
// these is one that someone edited.
import { evaluate } from "@spellwright/lang/evaluate/evaluation.ts";
import { instanceOf } from "@spellwright/lang/evaluate/figures.ts";
import type { Instance } from "@spellwright/lang/evaluate/frame.ts";
import type { Book, BookEntry, CheckedEntry } from "@spellwright/lang/model/book.ts";
import type { Entry } from "@spellwright/lang/syntax/ast.ts";
import { sheetCellsOf } from "../emit/sheet-rows.ts";
import type { Check } from "./book.ts";
import { type EarlierBook, isWritten, type Passage, textIn } from "./earlier.ts";
import { BLOCK_GAP } from "./text.ts";

export interface BuiltEntry extends Passage {
  readonly item: Entry;
  /** That of the whole book, which the spans are in. */
  readonly text: string;
  /** Both are missing if the book has no place for it, as for a cast of no spell. */
  readonly instance: Instance | undefined;
  readonly checked: CheckedEntry | undefined;
  /** Those that are not empty, by heading. */
  readonly cells: ReadonlyMap<string, string>;
}

/** The entry that each block is, in a book whose text is these blocks. */
export function entriesAt(book: Book | undefined, blocks: readonly string[]): (BookEntry | undefined)[] {
  const own = book?.entries.filter(({ file }) => file === book.root);
  const byEnd = new Map(own?.map((entry) => [entry.offset + entry.syntax.end, entry]));
  let end = -BLOCK_GAP.length;
  return blocks.map((block) => byEnd.get((end += BLOCK_GAP.length + block.length)));
}

/** The earlier entries under the system that the new book will have, and their cells for any caster. */
export function builtBook(
  { text, passages }: EarlierBook,
  preamble: string,
  check: Check,
): { book: Book | undefined; entriesFor: (caster: BookEntry | undefined) => BuiltEntry[] } {
  const written = passages.flatMap(({ item, ...comments }) =>
    item?.type === "entry" && isWritten(item) ? { ...comments, item, text } : [],
  );
  const blocks = [preamble, ...written.map(({ item }) => textIn(text, item))];
  const book = check(blocks.join(BLOCK_GAP)).evaluation?.book;
  const [, ...entries] = entriesAt(book, blocks);
  const entriesFor = (caster: BookEntry | undefined): BuiltEntry[] => {
    const evaluation = book && evaluate(book, { caster });
    return written.map((passage, index) => {
      const entry = entries[index];
      if (!entry || !evaluation)
        return { ...passage, instance: undefined, checked: undefined, cells: new Map() };
      const cells = [...sheetCellsOf(evaluation, entry)].map(
        ([heading, cell]) => [heading, (typeof cell === "string" ? cell : cell.text).trim()] as const,
      );
      const instance = instanceOf(evaluation, entry);
      return { ...passage, instance, checked: instance.checked, cells: new Map(cells) };
    });
  };
  return { book, entriesFor };
}

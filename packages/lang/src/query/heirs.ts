// A change to an entry is also one to those that start from it, with `like` or `cast`.
import { checkEntry, originalOf } from "../check/book/entry.ts";
import type { Book, BookEntry, CheckedEntry } from "../model/book.ts";
import { groupBy } from "../values/groups.ts";

const heirsByBook = new WeakMap<Book, ReadonlyMap<BookEntry | undefined, readonly BookEntry[]>>();

/** The entries that start from a changed one, however far back, as they would then be. */
export function changedHeirs(book: Book, changed: CheckedEntry): [BookEntry, CheckedEntry][] {
  const byOriginal = heirsByBook.get(book) ?? groupBy(book.entries, (each) => originalOf(book, each));
  heirsByBook.set(book, byOriginal);
  const family = new Set([changed.entry]);
  for (const member of family) for (const heir of byOriginal.get(member) ?? []) family.add(heir);
  const edited: Book = { ...book, checked: [] };
  edited.checked[changed.entry.index] = changed;
  return [...family].slice(1).map((heir) => [heir, checkEntry(edited, heir)]);
}

// The entries of the book that is imported over, for which the list has no row. A list may be of only some.
import { BOOK_KIND } from "@spellwright/lang/model/system.ts";
import type { Entry } from "@spellwright/lang/syntax/ast.ts";
import { groupBy } from "@spellwright/lang/values/groups.ts";
import { nameKey } from "@spellwright/lang/values/names.ts";
import { type EarlierBook, isWritten, type Passage, textIn } from "./earlier.ts";
import type { SheetRow } from "./headings.ts";
import type { Head } from "./heads.ts";
import { comment, IMPORT_MARK } from "./text.ts";

/** There is one `book` entry, whatever it is called. */
export function entryKey(keyword: string, name: string, label: string | undefined): string {
  return nameKey(keyword) === BOOK_KIND ? BOOK_KIND : JSON.stringify([nameKey(keyword), name, label]);
}

/** The row of each entry that has one. */
export function rowsOfEntries(
  { passages }: EarlierBook,
  heads: ReadonlyMap<SheetRow, Head>,
): Map<Entry, [SheetRow, Head]> {
  const rows = groupBy([...heads], ([, { keyword, name, label }]) => entryKey(keyword, name, label));
  const found = new Map<Entry, [SheetRow, Head]>();
  for (const { item } of passages) {
    if (item?.type !== "entry") continue;
    const row = rows.get(entryKey(item.kind.text, item.name.text, item.label?.text))?.shift();
    if (row) found.set(item, row);
  }
  return found;
}

/** The text of each, as it was written. */
export function lackingEntries(
  { text, passages }: EarlierBook,
  rows: ReadonlyMap<Entry, unknown>,
): Map<Passage, string> {
  const lacking = new Map<Passage, string>();
  for (const passage of passages) {
    const { item, above, inside } = passage;
    if (item?.type !== "entry" || !isWritten(item) || rows.has(item)) continue;
    const lines = [
      ...above.map((span) => textIn(text, span)),
      comment(`${IMPORT_MARK} kept: the list lacks this entry.`),
      textIn(text, { start: item.start, end: Math.max(item.end, inside.at(-1)?.end ?? 0) }),
    ];
    lacking.set(passage, lines.join("\n"));
  }
  return lacking;
}

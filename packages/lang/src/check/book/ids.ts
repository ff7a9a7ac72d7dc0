import { type Diagnostic, locate, problem } from "../../diagnostics/diagnostic.ts";
import type { Book, BookEntry } from "../../model/book.ts";
import { slug } from "../../values/names.ts";
import { checkEntry } from "./entry.ts";
import { fieldNamed } from "./fields.ts";

export interface WrittenIds {
  readonly owners: ReadonlyMap<string, BookEntry>;
  readonly diagnostics: readonly Diagnostic[];
}

function writesId({ syntax, kind }: BookEntry): boolean {
  return syntax.fields.some(({ name }) => fieldNamed(kind, name.text) === kind.common.id);
}

/** The ids that published entries give themselves. */
export function writtenIds(book: Book): WrittenIds {
  const diagnostics: Diagnostic[] = [];
  const owners = new Map<string, BookEntry>();
  for (const entry of book.entries) {
    const checked = book.checked[entry.index] ?? (writesId(entry) ? checkEntry(book, entry) : undefined);
    const written = checked?.fieldValues[entry.kind.common.id.slot];
    if (!entry.published || typeof written?.value !== "string" || !written.field) continue;
    const other = owners.get(written.value);
    const message = other && `“${other.name}” already has this id. Give one of them another.`;
    if (message)
      diagnostics.push(locate(problem("duplicate", written.field.value, message), entry.file, entry.offset));
    else owners.set(written.value, entry);
  }
  return { owners, diagnostics };
}

function idFromName({ name, syntax, isCast, kind }: BookEntry): string {
  return slug(isCast ? `${name} ${syntax.label?.text ?? "cast"}` : name) || slug(kind.name) || "entry";
}

function assign(book: Book): string[] {
  const ids = book.entries.map(() => "");
  /** Each id that is taken, with the last number that has been put after it. */
  const taken = new Map<string, number>();
  for (const [id, { index }] of writtenIds(book).owners) taken.set((ids[index] = id), 1);
  // Names that differ only in case or punctuation are told apart by a number, and casts give way to the rest.
  for (const isCast of [false, true]) {
    for (const entry of book.entries) {
      if (entry.isCast !== isCast || !entry.published || ids[entry.index] !== "") continue;
      const stem = idFromName(entry);
      let id = stem;
      for (let count = taken.get(stem); count !== undefined && taken.has(id); taken.set(stem, count))
        id = `${stem}-${++count}`;
      taken.set((ids[entry.index] = id), 1);
    }
  }
  return ids;
}

const idsByBook = new WeakMap<Book, readonly string[]>();

/** Gives each published entry an id that no other has, by its index. That of any other entry is empty. */
export function idsOf(book: Book): readonly string[] {
  const ids = idsByBook.get(book) ?? assign(book);
  idsByBook.set(book, ids);
  return ids;
}

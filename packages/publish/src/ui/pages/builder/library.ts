// The engine behind a builder: the book's entries, with a player's own among them.
import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import { evaluate } from "@spellwright/lang/evaluate/evaluation.ts";
import { instanceOf } from "@spellwright/lang/evaluate/figures.ts";
import type { Evaluation, Instance } from "@spellwright/lang/evaluate/frame.ts";
import { applyEdits } from "@spellwright/lang/ide/edits.ts";
import { type Book, type BookEntry, findEntry } from "@spellwright/lang/model/book.ts";
import { BOOK_KIND, CASTER_KIND, type System } from "@spellwright/lang/model/system.ts";
import { casterNamed } from "@spellwright/lang/query/caster.ts";
import { systemPath } from "@spellwright/lang/query/excerpt.ts";
import { formEdits } from "@spellwright/lang/query/form/edit.ts";
import type { FormChange } from "@spellwright/lang/query/form/model.ts";
import type { Entry } from "@spellwright/lang/syntax/ast.ts";
import { parseChunks } from "@spellwright/lang/syntax/chunks.ts";
import { quote } from "@spellwright/lang/syntax/strings.ts";
import { composed, nameKey } from "@spellwright/lang/values/names.ts";
import { memoryHost } from "@spellwright/lang/workspace/host.ts";
import { loadBook } from "@spellwright/lang/workspace/load.ts";
import { createWorkspace, setText, type Workspace } from "@spellwright/lang/workspace/workspace.ts";
import type { Edition } from "../data.ts";

/** The text of one entry that stands alone, as a player keeps or shares it. */
export interface EntrySheet {
  readonly text: string;
  readonly syntax: Entry;
  /** Its kind and name, which no two entries of a book share. */
  readonly key: string;
}

export interface Library {
  readonly edition: Edition;
  readonly workspace: Workspace;
  readonly system: System;
  /** The book as it was published. */
  readonly book: Book;
  /** Where each entry is in the edition, by its key. */
  readonly places: ReadonlyMap<string, number>;
}

const ROOT = "book.spell";
/** No entry that a form makes is near this long, and one from a link must not be able to stall the page. */
const LONGEST_SHEET = 50_000;

export function keyOf(kind: string, name: string): string {
  return `${nameKey(kind)} ${composed(name)}`;
}

export function isCaster({ syntax }: EntrySheet): boolean {
  return nameKey(syntax.kind.text) === CASTER_KIND;
}

/** Undefined unless the text is one whole entry and nothing else, so that it can have no effect on any other. */
export function entrySheetOf(text: string): EntrySheet | undefined {
  const [chunk, another] = text.length > LONGEST_SHEET ? [] : parseChunks(text).chunks;
  const [syntax, more] = chunk?.items ?? [];
  if (another || more || syntax?.type !== "entry" || chunk?.errors.length !== 0 || syntax.name.text === "")
    return undefined;
  const isApart = syntax.start === 0 && syntax.end === text.length && syntax.body && !syntax.like;
  const kind = nameKey(syntax.kind.text);
  return isApart && kind !== "cast" && kind !== BOOK_KIND
    ? { text, syntax, key: keyOf(kind, syntax.name.text) }
    : undefined;
}

export function sheetsIn(texts: readonly string[]): EntrySheet[] {
  return texts.flatMap((text) => entrySheetOf(text) ?? []);
}

function bookOf(
  workspace: Workspace,
  { systems }: Edition,
  entries: readonly string[],
): { book: Book; source: string } {
  const source = [`use ${quote(systemPath(systems.length - 1))}`, ...entries, ""].join("\n");
  setText(workspace, ROOT, source);
  const { book } = loadBook(workspace, ROOT);
  if (!book) throw new UsageError("The book's system cannot be read.");
  return { book, source };
}

export function openLibrary(edition: Edition): Library {
  const files = Object.fromEntries(edition.systems.map((text, index) => [systemPath(index), text]));
  const workspace = { ...createWorkspace(memoryHost(files)), skipsExports: true };
  const { book } = bookOf(workspace, edition, edition.entries);
  const named = book.entries.filter((entry) => !entry.isCast);
  const places = new Map(named.map(({ kind, name, index }) => [keyOf(kind.name, name), index]));
  return { edition, workspace, system: book.system, book, places };
}

export interface Opened {
  readonly evaluation: Evaluation;
  /** The text that its entries' offsets count in. */
  readonly source: string;
}

/** The book with these sheets in it. One takes the place of the entry, or the earlier sheet, that has its name. */
export function withSheets(
  library: Library,
  sheets: readonly EntrySheet[],
  caster: string | undefined,
): Opened {
  const { workspace, edition, places } = library;
  const entries = [...edition.entries];
  for (const { key, text } of new Map(sheets.map((sheet) => [sheet.key, sheet])).values())
    entries[places.get(key) ?? entries.length] = text;
  const { book, source } = bookOf(workspace, edition, entries);
  return {
    source,
    evaluation: evaluate(book, { caster: casterNamed(book, caster) ?? casterNamed(book, edition.caster) }),
  };
}

/** Undefined if the system has no such kind, as a later edition may not. */
export function entryFor({ evaluation: { book } }: Opened, { syntax }: EntrySheet): BookEntry | undefined {
  const kind = book.system.kinds.get(nameKey(syntax.kind.text));
  return kind && findEntry(book, syntax.name.text, kind);
}

export function instanceFor(opened: Opened, sheet: EntrySheet): Instance | undefined {
  const entry = entryFor(opened, sheet);
  return entry && instanceOf(opened.evaluation, entry);
}

function required(sheet: EntrySheet | undefined): EntrySheet {
  if (!sheet) throw new UsageError("That is too long, or is not one whole value.");
  return sheet;
}

export function changedSheet(
  { source }: Opened,
  instance: Instance,
  sheet: EntrySheet,
  change: FormChange,
): EntrySheet {
  const { offset, syntax } = instance.checked.entry;
  const start = offset + syntax.start;
  const edits = formEdits(instance, source, change).map((edit) => ({
    ...edit,
    start: edit.start - start,
    end: edit.end - start,
  }));
  return required(entrySheetOf(applyEdits(sheet.text, edits)));
}

// From rows to entries. Each cell becomes a line of its entry, or is kept beside it.
import { CAST } from "@spellwright/lang/check/book/book.ts";
import type { Book } from "@spellwright/lang/model/book.ts";
import { BOOK_KIND, type Figure, type Kind, type System } from "@spellwright/lang/model/system.ts";
import { quote } from "@spellwright/lang/syntax/strings.ts";
import { nameKey } from "@spellwright/lang/values/names.ts";
import { isBlank } from "./cells.ts";
import type { SheetColumn } from "./columns.ts";
import type { SheetRow } from "./headings.ts";
import { type Head, headsOf } from "./heads.ts";
import {
  allowLines,
  type ColumnTarget,
  type EntryLine,
  nameOf,
  targetOf,
  templateLine,
  withoutDeadLinks,
} from "./lines.ts";
import { cellIn, columnFor, type Sheet } from "./sheet.ts";

/** A cell that is not in the book as a field. */
export interface KeptCell {
  readonly why: "unmatched" | "unread" | "unused" | "differs";
  readonly column: SheetColumn;
  readonly cell: string;
  readonly field?: Figure | undefined;
  readonly reason?: string;
  /** For an unread cell, a line that is an error, so that the field's default cannot pass for it. */
  readonly line?: string | undefined;
}

/** A cell for something that the system works out, to compare with it once the book is compiled. */
export interface Claim {
  readonly figure: Figure;
  readonly column: SheetColumn;
  readonly cell: string;
}

export interface ImportedEntry {
  readonly head: Head;
  readonly lines: Map<Figure | "allow", string>;
  kept: KeptCell[];
  readonly claims: Claim[];
}

export interface RowReading {
  /** Turns a cell of HTML into Markdown. */
  readonly markdownOf: (cell: string) => string;
  readonly progress?:
    ((rows: number) => { readonly step: () => void; readonly finish: () => void }) | undefined;
}

interface Context {
  readonly system: System;
  readonly names: ReadonlySet<string>;
  readonly targets: ReadonlyMap<Kind, ReadonlyMap<SheetColumn, ColumnTarget>>;
  readonly allowColumn: SheetColumn | undefined;
  readonly templateColumn: SheetColumn | undefined;
  readonly figuresForColumn: SheetColumn | undefined;
  readonly isNewBook: boolean;
  /** Those that earlier rows have. */
  readonly ids: Set<string>;
}

function readRow(context: Context, row: SheetRow, head: Head): ImportedEntry {
  const { system, names, targets, allowColumn, templateColumn, figuresForColumn, isNewBook, ids } = context;
  const { kind } = head;
  const { description, id, caster } = kind.common;
  const entry: ImportedEntry = { head, lines: new Map(), kept: [], claims: [] };
  const written = new Map<Figure, string>();
  // With a template, the description is just one more thing that is worked out.
  const typed = templateColumn ? cellIn(row, templateColumn) : "";
  const template = typed.includes("{")
    ? templateLine(system, kind, withoutDeadLinks(typed, names))
    : undefined;
  const isFilledIn = template !== undefined && "line" in template;

  const fieldLine = (
    field: Figure,
    cell: string,
    read: (cell: string) => EntryLine,
  ): EntryLine | undefined => {
    if (field === id && ids.has(cell)) return { reason: "An earlier row has this id." };
    if (field === id) ids.add(cell);
    const isUnset = head.keyword === CAST && /^unset$/i.test(cell);
    const line = isUnset ? { line: `${nameOf(field)}: unset` } : read(cell);
    if ("reason" in line && line.mistake === undefined && isBlank(cell)) return undefined;
    const [text, earlier] = ["line" in line ? line.line : line.mistake, written.get(field)];
    if (earlier !== undefined)
      return nameKey(earlier) === nameKey(text ?? "")
        ? undefined
        : { reason: `Another column already gives ${field.name}.` };
    if (text !== undefined) written.set(field, text);
    return line;
  };

  for (const [column, target] of targets.get(kind) ?? []) {
    const cell = cellIn(row, column);
    if (cell === "" || head.columns.includes(column)) continue;
    if (column === figuresForColumn && kind.key === BOOK_KIND) continue;
    const field =
      column === templateColumn ? description : target && "field" in target ? target.field : undefined;
    let line: EntryLine | undefined;
    if (column === allowColumn) line = allowLines(kind, cell);
    else if (column === templateColumn && template) line = template;
    else if (isBlank(cell) && !(target && "field" in target)) continue;
    else if (!target) entry.kept.push({ why: "unmatched", column, cell });
    else if ("computed" in target) entry.claims.push({ figure: target.computed, column, cell });
    else if (isFilledIn && target.field === description)
      entry.claims.push({ figure: description, column, cell });
    else line = fieldLine(target.field, cell, target.read);

    if (line && "line" in line) entry.lines.set(field ?? "allow", line.line);
    else if (line && (line.mistake !== undefined || !isBlank(cell))) {
      const { reason, mistake } = line;
      entry.kept.push({
        why: mistake === undefined ? "unused" : "unread",
        column,
        cell,
        field,
        reason,
        line: mistake,
      });
    }
  }
  // A new book is to have the same figures as the list.
  const chosen = isNewBook && figuresForColumn && kind.key === BOOK_KIND ? cellIn(row, figuresForColumn) : "";
  if (caster && chosen !== "") entry.lines.set(caster, `${nameOf(caster)}: ${quote(chosen)}`);
  return entry;
}

/** The entry of each row that is one. */
export function entriesOf(
  sheet: Sheet,
  book: Book,
  { markdownOf, progress }: RowReading,
  isNewBook: boolean,
): Map<SheetRow, ImportedEntry> {
  const { system } = book;
  const heads = [...headsOf(sheet, system)];
  const names = new Set([...heads.map(([, { name }]) => name), ...book.entries.map(({ name }) => name)]);
  const targetsFor = (kind: Kind): Map<SheetColumn, ColumnTarget> =>
    new Map(sheet.columns.map((column) => [column, targetOf(book, kind, column, names, markdownOf)]));
  const context: Context = {
    system,
    names,
    targets: new Map([...system.kinds.values()].map((kind) => [kind, targetsFor(kind)])),
    allowColumn: columnFor(sheet, system, "allow"),
    templateColumn: columnFor(sheet, system, "template"),
    figuresForColumn: columnFor(sheet, system, "figures for"),
    isNewBook,
    ids: new Set(),
  };
  const counter = progress?.(heads.length);
  const entries = new Map<SheetRow, ImportedEntry>();
  for (const [row, head] of heads) {
    entries.set(row, readRow(context, row, head));
    counter?.step();
  }
  counter?.finish();
  return entries;
}

// Which entry of the book that is imported over each row was. Rows that share a name may have been sorted or
// deleted since, so their cells decide.
import { CAST } from "@spellwright/lang/check/book/book.ts";
import { fieldNamed } from "@spellwright/lang/check/book/fields.ts";
import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import { BOOK_KIND, type Kind, type System } from "@spellwright/lang/model/system.ts";
import { groupBy } from "@spellwright/lang/values/groups.ts";
import { nameKey } from "@spellwright/lang/values/names.ts";
import { figureHeading } from "../emit/csv-columns.ts";
import { hasNotesOrExpectations } from "../emit/left-out.ts";
import type { BuiltEntry } from "./built.ts";
import { truthOf } from "./cells.ts";
import type { SheetColumn } from "./columns.ts";
import { textIn } from "./earlier.ts";
import { type KindColumns, kindColumnsOf } from "./edited.ts";
import type { SheetRow } from "./headings.ts";
import { headsOf, numberer } from "./heads.ts";
import { pairsOf } from "./pairs.ts";
import { cellIn, type Sheet } from "./sheet.ts";
import { RENAMED } from "./text.ts";

const NUMBERED = / \(\d+\)$/;

export interface Matches {
  readonly entries: ReadonlyMap<SheetRow, BuiltEntry>;
  /** For rows that share a name which entries cannot share, the one that each is to have. */
  readonly names: ReadonlyMap<SheetRow, string>;
}

/** There is one `book` entry, whatever it is called. */
function entryKey(keyword: string, name: string, label: string | undefined): string {
  return nameKey(keyword) === BOOK_KIND ? BOOK_KIND : JSON.stringify([nameKey(keyword), name, label]);
}

/** Without what a spreadsheet changes by itself. */
function bare(cell: string, column: SheetColumn): string {
  const isNumber = cell !== "" && Number.isFinite(Number(cell));
  return isNumber
    ? Number(cell).toPrecision(9)
    : (truthOf(cell, column) ?? cell.replace(/["\\\s]/g, "").toLowerCase());
}

/** Whether it has anything that its row does not show, and which would be wrong on another. */
function hasMoreThanRow(
  { item, above, inside }: BuiltEntry,
  kind: Kind,
  { figures, allow }: KindColumns,
): boolean {
  const listed = new Set(figures.values());
  return (
    above.length + inside.length + (allow ? 0 : item.allowances.length) > 0 ||
    item.like !== undefined ||
    item.fields.some(({ name }) => !listed.has(fieldNamed(kind, name.text) ?? kind.common.notes)) ||
    (item.parts.length > 0 && kind.fields.some((field) => !listed.has(field))) ||
    hasNotesOrExpectations(item)
  );
}

function pairedByCells(
  rows: readonly SheetRow[],
  family: readonly BuiltEntry[],
  { figures }: KindColumns,
): Map<SheetRow, BuiltEntry> {
  const columns = [...figures];
  return pairsOf(
    new Map(rows.map((row) => [row, columns.map(([column]) => bare(cellIn(row, column), column))])),
    new Map(
      family.map((entry) => [
        entry,
        columns.map(([column, figure]) => bare(entry.cells.get(figureHeading(figure)) ?? "", column)),
      ]),
    ),
  );
}

export function matchesOf(built: readonly BuiltEntry[], sheet: Sheet, system: System): Matches {
  const heads = [...headsOf(sheet, system)];
  const typed = new Set(heads.map(([, { name, takenName }]) => takenName ?? name));
  const families = groupBy(built, ({ item: { kind, name, label } }) => {
    const isAsTyped = typed.has(name.text) || nameKey(kind.text) === CAST;
    return entryKey(kind.text, isAsTyped ? name.text : name.text.replace(NUMBERED, ""), label?.text);
  });
  const numbered = numberer([...typed, ...built.map(({ item }) => item.name.text)]);
  const groups = groupBy(heads, ([, head]) =>
    entryKey(head.keyword, head.takenName ?? head.name, head.label),
  );

  const [entries, names] = [new Map<SheetRow, BuiltEntry>(), new Map<SheetRow, string>()];
  for (const [key, group] of groups) {
    const [family, [first]] = [families.get(key), group];
    if (!family || !first) continue;
    const [firstRow, { keyword, kind, name }] = first;
    const isCast = keyword === CAST;
    const hasNamesakes =
      family.length > 1 && (isCast || family.some(({ text, item }) => textIn(text, item).includes(RENAMED)));
    if (group.length === 1 && !hasNamesakes) {
      const entry = family.find(({ item }) => key === BOOK_KIND || item.name.text === name);
      if (entry) entries.set(firstRow, entry);
      continue;
    }
    const [rows, listing] = [group.map(([row]) => row), kindColumnsOf(sheet, system, kind)];
    const pairs = pairedByCells(rows, family, listing);
    const paired = new Set(pairs.values());
    const unpaired = family.filter((entry) => !paired.has(entry));
    const inDoubt = pairs.size < rows.length && unpaired.find((each) => hasMoreThanRow(each, kind, listing));
    if (inDoubt)
      throw new UsageError(
        isCast
          ? `It is not clear which row is which of the book's casts of “${name}”. Give each a label, in the book and in its row.`
          : `It is not clear which row called “${name}” is the book's “${inDoubt.item.name.text}”. Give each row the name that it has in the book.`,
      );
    const spare = unpaired.values();
    for (const row of rows) {
      const entry = pairs.get(row) ?? spare.next().value;
      if (entry) entries.set(row, entry);
      if (!isCast) names.set(row, entry?.item.name.text ?? numbered(name));
    }
  }
  return { entries, names };
}

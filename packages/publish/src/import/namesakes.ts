// Rows that share a name are numbered in their order, which may have changed since the book was imported.
import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import type { Kind, System } from "@spellwright/lang/model/system.ts";
import type { Entry } from "@spellwright/lang/syntax/ast.ts";
import { groupBy } from "@spellwright/lang/values/groups.ts";
import { nameKey } from "@spellwright/lang/values/names.ts";
import { isNotes } from "../emit/left-out.ts";
import { figureFor } from "./columns.ts";
import { type EarlierBook, textIn } from "./earlier.ts";
import type { SheetRow } from "./headings.ts";
import { headsOf, numberer } from "./heads.ts";
import { entryKey } from "./lacking.ts";
import { cellIn, type Sheet } from "./sheet.ts";
import { RENAMED } from "./text.ts";
import { unlistedLines } from "./unlisted.ts";

const NUMBERED = / \(\d+\)$/;

/** How many of the row's cells the entry has, whatever quotes and spaces the book gave them. */
function likeness({ columns }: Sheet, kind: Kind, row: SheetRow, { fields }: Entry): number {
  const bare = (text: string): string => text.replace(/["\\\s]/g, "").toLowerCase();
  return columns.filter((column) => {
    const figure = figureFor(kind, column.meaning);
    const field = fields.find(({ name }) => figure && figureFor(kind, name.text) === figure);
    return bare(field?.value.text ?? "") === bare(cellIn(row, column));
  }).length;
}

/** Each row and entry that are more like each other than like any other. */
function pairsOf(
  rows: readonly SheetRow[],
  entries: readonly Entry[],
  score: (row: SheetRow, entry: Entry) => number,
): Map<SheetRow, Entry> {
  const best = <Item>(items: readonly Item[], rate: (item: Item) => number): Item | undefined => {
    const rates = items.map(rate);
    const most = Math.max(...rates);
    return rates.indexOf(most) === rates.lastIndexOf(most) ? items[rates.indexOf(most)] : undefined;
  };
  const pairs = new Map<SheetRow, Entry>();
  for (const entry of entries) {
    const row = best(rows, (each) => score(each, entry));
    if (row && best(entries, (each) => score(row, each)) === entry) pairs.set(row, entry);
  }
  if (pairs.size === 0) return pairs;
  const paired = new Set(pairs.values());
  const rest = pairsOf(
    rows.filter((row) => !pairs.has(row)),
    entries.filter((entry) => !paired.has(entry)),
    score,
  );
  return new Map([...pairs, ...rest]);
}

/** For each such row, the name of the entry that it was, so that what the book keeps goes to the right one. */
export function earlierNamesOf(earlier: EarlierBook, sheet: Sheet, system: System): Map<SheetRow, string> {
  const heads = [...headsOf(sheet, system)];
  const typed = new Set(heads.map(([, { name, takenName }]) => takenName ?? name));
  const entries = earlier.items.filter((item) => item.type === "entry");
  const families = groupBy(entries, ({ kind, name, label }) =>
    entryKey(kind.text, typed.has(name.text) ? name.text : name.text.replace(NUMBERED, ""), label?.text),
  );
  const numbered = numberer([...typed, ...entries.map(({ name }) => name.text)]);
  const unlistedIn = unlistedLines(earlier, sheet, system);
  const commented = new Set(
    earlier.passages.filter(({ above, inside }) => above.length + inside.length > 0).map(({ item }) => item),
  );
  const groups = groupBy(heads, ([, head]) =>
    entryKey(head.keyword, head.takenName ?? head.name, head.label),
  );

  const names = new Map<SheetRow, string>();
  for (const [key, group] of groups) {
    const [family = [], head] = [families.get(key), group[0]?.[1]];
    const wasRenamed = (entry: Entry): boolean => textIn(earlier.text, entry).includes(RENAMED);
    // Casts may share a name, and are not numbered.
    if (!head || nameKey(head.keyword) !== head.kind.key) continue;
    if (group.length === 1 && !(family.length > 1 && family.some(wasRenamed))) continue;
    const rows = group.map(([row]) => row);
    const pairs = pairsOf(rows, family, (row, entry) => likeness(sheet, head.kind, row, entry));
    const paired = new Set(pairs.values());
    const unpaired = family.filter((entry) => !paired.has(entry));
    const keepsAnything = (entry: Entry): boolean =>
      commented.has(entry) ||
      entry.fields.some(isNotes) ||
      entry.expectations.length + unlistedIn(entry, head.kind).length > 0;
    const inDoubt = pairs.size < rows.length ? unpaired.find(keepsAnything) : undefined;
    if (inDoubt)
      throw new UsageError(
        `It is not clear which row called “${head.name}” is the book's “${inDoubt.name.text}”. Give each row the name that it has in the book.`,
      );
    if (pairs.size === 0) continue;
    for (const row of rows)
      names.set(row, (pairs.get(row) ?? unpaired.shift())?.name.text ?? numbered(head.name));
  }
  return names;
}

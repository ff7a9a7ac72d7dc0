// Which cells of a row were edited since its entry was built. A list may have only some of the columns.
import { readField } from "@spellwright/lang/check/book/fields.ts";
import type { Figure, Kind, System } from "@spellwright/lang/model/system.ts";
import * as exact from "@spellwright/lang/values/rational.ts";
import { roleHeading } from "../emit/csv-columns.ts";
import type { BuiltEntry } from "./built.ts";
import { figureFor, type SheetColumn } from "./columns.ts";
import type { ImportedEntry } from "./entries.ts";
import type { SheetRow } from "./headings.ts";
import { valueInLine } from "./lines.ts";
import { cellIn, columnFor, type Sheet } from "./sheet.ts";

/** What a line sets. */
export type Settable = Figure | "allow";

/** The columns that say something of one kind, even if they are empty. */
export interface KindColumns {
  readonly figures: ReadonlyMap<SheetColumn, Figure>;
  readonly allow: SheetColumn | undefined;
  readonly template: SheetColumn | undefined;
}

export function kindColumnsOf({ headed, names }: Sheet, system: System, kind: Kind): KindColumns {
  const figures = headed.flatMap((column) => {
    const figure = column === names ? undefined : figureFor(kind, column.meaning);
    return figure ? [[column, figure] as const] : [];
  });
  return {
    figures: new Map(figures),
    allow: columnFor({ columns: headed }, system, "allow"),
    template: columnFor({ columns: headed }, system, "template"),
  };
}

/** A spreadsheet respells numbers and truths by itself: `1.50` as `1,5`, and `yes` as `WAHR`. */
function isRespelt(
  system: System,
  field: Figure,
  { head, lines }: ImportedEntry,
  built: BuiltEntry,
): boolean {
  const [line, old] = [lines.get(field), built.checked?.fieldValues[field.slot]?.value];
  if (line === undefined || !built.cells.has(field.key)) return false;
  if (typeof old !== "boolean" && !exact.isRational(old)) return false;
  const { value } = readField(system, head.kind, field, valueInLine(line, field));
  return exact.isRational(old) && exact.isRational(value) ? exact.compare(old, value) === 0 : value === old;
}

export function editedIn(
  row: SheetRow,
  entry: ImportedEntry,
  built: BuiltEntry,
  { figures, allow, template }: KindColumns,
  system: System,
): Set<Settable> {
  const isAsBuilt = (column: SheetColumn, heading: string): boolean =>
    built.checked !== undefined &&
    cellIn(row, column).replace(/\r\n?/g, "\n") === (built.cells.get(heading) ?? "");
  const { description, notes } = entry.head.kind.common;
  const edited = new Set<Settable>();
  for (const [column, field] of figures) {
    if (field.role !== "field" || entry.head.columns.includes(column)) continue;
    const isSame =
      field === notes
        ? !entry.lines.has(notes)
        : !built.checked?.fieldValues[field.slot]?.broken &&
          (isAsBuilt(column, field.key) || isRespelt(system, field, entry, built));
    if (!isSame) edited.add(field);
  }
  if (allow && !isAsBuilt(allow, roleHeading(system, "allow"))) edited.add("allow");
  if (template && !isAsBuilt(template, roleHeading(system, "template"))) edited.add(description);
  else if (template && cellIn(row, template) !== "") edited.delete(description);
  return edited;
}

// Finds the list in a table's rows: its headings, its column of names, and what lies around it.
import { LIMITS } from "@spellwright/lang/diagnostics/limits.ts";
import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import { excerpt } from "@spellwright/lang/diagnostics/wording.ts";
import {
  BOOK_KIND,
  CASTER_KIND,
  type Kind,
  SPELL_KIND,
  type System,
} from "@spellwright/lang/model/system.ts";
import { groupBy } from "@spellwright/lang/values/groups.ts";
import { nameKey } from "@spellwright/lang/values/names.ts";
import { type ColumnRole, hasFigure, roleHeading } from "../emit/csv-columns.ts";
import { unguarded } from "../emit/csv-guard.ts";
import { unwrapped } from "./cells.ts";
import { columnsOf, type SheetColumn } from "./columns.ts";
import { filledCount, headingRow, isSameRow, NAME_HEADINGS, type SheetRow } from "./headings.ts";
import { type Mappings, mappingsOf } from "./mapping.ts";
import type { RawTable } from "./read/table.ts";
import { type Grid, joinColumns, respellColumns } from "./reshape.ts";
import { totalsAmong } from "./totals.ts";

export interface Sheet {
  readonly titles: readonly SheetRow[];
  readonly names: SheetColumn;
  /** Whether no heading says which column holds the names. */
  readonly areNamesGuessed: boolean;
  /** Every other column that has a cell. */
  readonly columns: readonly SheetColumn[];
  /** Every column, even if it is empty. */
  readonly headed: readonly SheetColumn[];
  readonly rows: readonly SheetRow[];
  readonly separator: string | undefined;
  /** The rows that are not entries: those with no name, totals, and the headings again. */
  readonly strays: ReadonlySet<SheetRow>;
  /** For rows that share a name, the one that each has in the book that is imported over. */
  readonly earlierNames?: ReadonlyMap<SheetRow, string>;
}

export interface SheetOptions {
  /** Each as `--map` takes it. */
  readonly map?: readonly string[] | undefined;
  /** For a list that has none, with commas between. */
  readonly headings?: string | undefined;
}

export function cellIn({ cells }: SheetRow, { index }: SheetColumn): string {
  return cells[index] ?? "";
}

export function columnFor(
  { columns }: Pick<Sheet, "columns">,
  system: System,
  role: ColumnRole,
): SheetColumn | undefined {
  return columns.find(({ meaning }) => nameKey(meaning) === nameKey(roleHeading(system, role)));
}

/** That of a row which does not say. */
export function usualKind({ kinds }: System): Kind {
  const others = [...kinds.values()].filter(({ key }) => key !== BOOK_KIND && key !== CASTER_KIND);
  // oxlint-disable-next-line typescript/no-non-null-assertion -- Every system has the kind `book`.
  return kinds.get(SPELL_KIND) ?? others[0] ?? kinds.get(CASTER_KIND) ?? kinds.get(BOOK_KIND)!;
}

function filledRows({ rows, places, separator }: RawTable): SheetRow[] {
  const tidy = (cell: string): string => (separator === undefined ? cell : unguarded(cell)).trim();
  return rows
    .map((cells, index) => ({
      place: places?.[index - 1] ?? `row ${index + 1}`,
      cells: cells.slice(0, cells.findLastIndex((cell) => cell !== "") + 1).map(tidy),
      width: cells.length,
    }))
    .filter(({ cells }) => cells.some((cell) => cell !== ""));
}

/** Every cell after a stray separator is in the wrong column, and nothing shows which separator that is. */
function refuseLongRows(header: SheetRow, rows: readonly SheetRow[], separator: string): void {
  const long = rows.find(({ cells }) => cells.findLastIndex(Boolean) >= header.width);
  if (long)
    throw new UsageError(
      `There are more cells than headings in ${long.place}, which ends in “${excerpt(long.cells.findLast(Boolean) ?? "")}”. Put quotes around a cell that holds ${separator === "\t" ? "a tab" : `“${separator}”`}, or add a heading.`,
    );
}

/** The items of a description or a note are its paragraphs, whether or not they look like sentences. */
function restoreParagraphs(
  { columns, rows }: Pick<Sheet, "columns" | "rows">,
  { fields }: Mappings,
  { asProse }: RawTable,
): void {
  const isProse = (name: string): boolean => ["description", "notes"].includes(nameKey(name));
  const joined = fields.flatMap(({ headings, field }) => (isProse(field) ? headings.map(nameKey) : []));
  for (const { index, heading, meaning } of columns)
    if (isProse(meaning) || joined.includes(nameKey(heading)))
      for (const { place, cells } of rows) cells[index] = asProse?.get(place)?.[index] ?? cells[index] ?? "";
}

function reshape(
  grid: Grid & { rows: readonly SheetRow[] },
  mappings: Mappings,
  system: System | undefined,
): void {
  joinColumns(grid, mappings, system && { system, kind: usualKind(system) });
  if (!system) return respellColumns(grid, mappings, undefined);
  const [kinds, usual] = [columnFor(grid, system, "kind"), usualKind(system)];
  const kindOf = (row: SheetRow): Kind => (kinds && system.kinds.get(nameKey(cellIn(row, kinds)))) ?? usual;
  for (const [kind, rows] of groupBy<SheetRow, Kind>(grid.rows, kindOf))
    respellColumns({ columns: grid.columns, rows }, mappings, { system, kind });
}

/** What `--map` says comes before what a heading happens to say. */
function namesAmong(columns: readonly SheetColumn[]): SheetColumn | undefined {
  const ranked = [...columns.filter(({ isMapped }) => isMapped), ...columns];
  return NAME_HEADINGS.flatMap((key) => ranked.filter(({ meaning }) => nameKey(meaning) === key))[0];
}

export function sheetOf(table: RawTable, options: SheetOptions, system: System | undefined): Sheet {
  const { map = [], headings: given } = options;
  const all = filledRows(table);
  if (given !== undefined && table.places)
    throw new UsageError("Its keys are its headings. Leave --headings out.");
  if (given !== undefined) {
    const cells = given.split(",").map((each) => each.trim());
    all.unshift({ place: "--headings", cells, width: Math.max(cells.length, all[0]?.width ?? 0) });
  }
  const header = given !== undefined || table.places ? all[0] : headingRow(all, map, system);
  if (!header) throw new UsageError("It is empty. Save the list of spells again.");
  const rows = all.slice(all.indexOf(header) + 1);
  if (rows.length === 0)
    throw new UsageError(`It has no rows below its headings in ${header.place}. Put a spell in each row.`);

  const length = rows.reduce((most, { cells }) => Math.max(most, cells.length), header.cells.length);
  if (length > LIMITS.declarations)
    throw new UsageError("It has more than 1,000 columns. Remove those that are not fields.");
  if (table.separator !== undefined) refuseLongRows(header, rows, table.separator);
  const headings = Array.from(
    { length },
    (_, index) => unwrapped(header.cells[index] ?? "") || `column ${index + 1}`,
  );
  const mappings = mappingsOf(map, headings, system);
  const repeats = new Set(rows.filter((row) => filledCount(header) > 1 && isSameRow(header.cells, row)));
  const listed = rows.filter((row) => !repeats.has(row));
  const grid = { columns: columnsOf(headings, listed, mappings, system, table), rows: listed };
  restoreParagraphs(grid, mappings, table);
  reshape(grid, mappings, system);

  const columns = grid.columns.filter((column) => listed.some((row) => cellIn(row, column) !== ""));
  const named = namesAmong(columns);
  const couldBeNames = (column: SheetColumn): boolean =>
    !column.isMapped &&
    !(system && hasFigure(system, column.meaning)) &&
    rows.some((row) => /\p{L}/u.test(cellIn(row, column)));
  const names = named ?? columns.find(couldBeNames);
  if (!names)
    throw new UsageError("No column holds the spells' names. Head one “name”, or add --map COLUMN=name.");
  const others = columns.filter((column) => column !== names);
  // In a sheet of ours, every entry says what kind it is.
  const kinds = names.isOurs && system ? columnFor(grid, system, "kind") : undefined;
  const totals = new Set(
    totalsAmong(listed, names, others).filter((row) => !kinds || cellIn(row, kinds) === ""),
  );
  const isStray = (row: SheetRow): boolean => {
    const name = cellIn(row, names);
    const isRule = row.cells.every((cell) => /^[-`=_*~:]*$/.test(cell));
    return name === "" || isRule || repeats.has(row) || totals.has(row);
  };
  return {
    titles: all.slice(0, all.indexOf(header)),
    names,
    areNamesGuessed: !named,
    columns: others,
    headed: grid.columns,
    rows,
    separator: table.separator,
    strays: new Set(rows.filter(isStray)),
  };
}

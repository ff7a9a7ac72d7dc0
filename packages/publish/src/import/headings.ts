// Finds the row of headings, below any title, and notices when there is none.
import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import { excerpt } from "@spellwright/lang/diagnostics/wording.ts";
import type { System } from "@spellwright/lang/model/system.ts";
import { nameKey } from "@spellwright/lang/values/names.ts";
import { hasFigure } from "../emit/csv-columns.ts";
import { sidesOfMap } from "./mapping.ts";

export interface SheetRow {
  /** "row 4", as the spreadsheet counts; or the file of a note. */
  readonly place: string;
  readonly cells: string[];
  /** How many cells the file gives it, with the empty ones at its end. */
  readonly width: number;
}

/** The likeliest first. */
export const NAME_HEADINGS = ["name", "spellname", "spell", "title"];
const MOST_TITLE_ROWS = 30;
const SAMPLE_ROWS = 200;
const LONGEST_HEADING = 100;
/** A number, an amount or dice. */
const VALUE = /^[-+]?\d[\d.,/]*(?:%| \p{L}+\.?|[dwW]\d.*)?$/u;

export function filledCount({ cells }: SheetRow): number {
  return cells.filter((cell) => cell !== "").length;
}

export function isSameRow(header: readonly string[], { cells }: SheetRow): boolean {
  return header.every((cell, index) => cell === (cells[index] ?? ""));
}

/** A heading does not come again in its own column, and is seldom a number or a sentence. */
function requireHeadings(
  header: SheetRow,
  below: readonly SheetRow[],
  isKnown: (cell: string) => boolean,
): void {
  const others = below.slice(0, SAMPLE_ROWS).filter((row) => !isSameRow(header.cells, row));
  // A spell may be called Name, or Title.
  const headsNames = (cell: string, index: number): boolean =>
    index === 0 ? NAME_HEADINGS.includes(nameKey(cell)) : nameKey(cell) === "name";
  const recurs = (cell: string, index: number): boolean =>
    others.filter(({ cells }) => cells[index] === cell).length > Number(headsNames(cell, index));
  if (header.cells.some((cell, index) => isKnown(cell) && !recurs(cell, index))) return;
  const unsplit = [header, ...below.slice(0, 2)].map(({ cells }) => /[;\t]/.exec(cells[0] ?? "")?.[0]);
  const mark =
    unsplit[0] ??
    unsplit[1] ??
    (filledCount(header) === 1 ? /,/.exec(header.cells.join(""))?.[0] : undefined);
  if (mark !== undefined)
    throw new UsageError(
      `It is not clear what separates its cells. Say which, as in --separator "${mark === "\t" ? "tab" : mark}".`,
    );
  const isAlone = [header, ...others].every((row) => filledCount(row) === 1);
  const values = header.cells.filter(
    (cell, index) =>
      cell !== "" && (isAlone || VALUE.test(cell) || cell.length > LONGEST_HEADING || recurs(cell, index)),
  );
  if (
    values.length === 0 ||
    (values.length === 1 && /^\p{L}{4,}$/u.test(values.join("")) && filledCount(header) > 4)
  )
    return;
  throw new UsageError(
    `It seems to have no headings: ${header.place} holds “${excerpt(values[0] ?? "")}”. Put a row of headings above the spells, or give them in order, as in --headings "name, level, range". If that row is the headings, add --map "${excerpt(header.cells.find((cell) => cell !== "") ?? "")}=name".`,
  );
}

/** Titles are short, so the headings are in a long row at or above the first longest: the one that says the most. */
export function headingRow(
  rows: readonly SheetRow[],
  maps: readonly string[],
  system: System | undefined,
): SheetRow | undefined {
  const top = rows.slice(0, MOST_TITLE_ROWS);
  const widths = top.map(filledCount);
  const widest = Math.max(...widths);
  const mapped = maps.flatMap((option) => sidesOfMap(option)[0].split("+"));
  const known = new Set([...NAME_HEADINGS, ...mapped.map(nameKey)]);
  const isKnown = (cell: string): boolean =>
    known.has(nameKey(cell)) || (system !== undefined && hasFigure(system, cell));
  const scores = top.slice(0, widths.indexOf(widest) + 1).map((row) => {
    const count = row.cells.filter(isKnown).length;
    const hasName = row.cells.some((cell) => nameKey(cell) === "name");
    return hasName || count > 1 || filledCount(row) > widest / 2 ? count : -1;
  });
  const at = scores.indexOf(Math.max(...scores));
  const header = top[at];
  // One letter may be a field's short name, but is as likely to be a value.
  if (header) requireHeadings(header, rows.slice(at + 1), (cell) => cell.length > 1 && isKnown(cell));
  return header;
}

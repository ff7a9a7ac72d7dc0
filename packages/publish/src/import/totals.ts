// The rows that sum up others. A spell may be called Total, so its figures must show it too.
import { nameKey } from "@spellwright/lang/values/names.ts";
import { isBlank } from "./cells.ts";
import type { SheetColumn } from "./columns.ts";
import { filledCount, type SheetRow } from "./headings.ts";
import { withPlainNumbers } from "./numbers.ts";

const SUM =
  "(?:grand |sub[- ]?|sous-)?total[es]?|sum|(?:zwischen|gesamt)?summe|(?:ins)?gesamt|somme|s[ou]mm?a|totaal|razem|итого|всего|合計|合计";
const MEAN = "averages?|avg|mean|durchschnitt|mittelwert|moyenne|m[eé]dia|promedio|gemiddelde|среднее|平均";
const SUMMARY = new RegExp(`(?<!\\p{L})(?:${SUM}|(${MEAN}))(?!\\p{L})`, "iu");
const FIGURE = /^(-?\d+(?:\.(\d+))?) ?(?:%|\p{L}+\.?)?$/u;
/** A spreadsheet's formula or error, where a figure would be. */
const UNCALCULATED = /^[=#]/;

/** `slack` is how far it may have been rounded. */
function figureIn({ cells }: SheetRow, column: SheetColumn): { value: number; slack: number } | undefined {
  const plain = withPlainNumbers(cells[column.index] ?? "", column.decimalMark);
  const [, number, decimals = ""] = (typeof plain === "string" && FIGURE.exec(plain)) || [];
  return number === undefined ? undefined : { value: Number(number), slack: 0.5 / 10 ** decimals.length };
}

function sumsUp(row: SheetRow, rows: readonly SheetRow[], column: SheetColumn, isMean: boolean): boolean {
  const figure = figureIn(row, column);
  const values = rows.flatMap((each) => figureIn(each, column)?.value ?? []);
  if (!figure || values.length === 0) return false;
  const sum = values.reduce((a, b) => a + b);
  return Math.abs(figure.value - (isMean ? sum / values.length : sum)) <= figure.slack;
}

/** `ranges` are the runs of rows that it might be about. */
function isTotal(
  row: SheetRow,
  name: string,
  columns: readonly SheetColumn[],
  ranges: readonly (readonly SheetRow[])[],
): boolean {
  const filled = columns.filter(({ index }) => {
    const cell = row.cells[index] ?? "";
    return !isBlank(cell) && !UNCALCULATED.test(cell);
  });
  const figures = filled.filter((column) => figureIn(row, column));
  const isMean = SUMMARY.exec(name)?.[1] !== undefined;
  const agreeing = figures.filter((column) => ranges.some((rows) => sumsUp(row, rows, column, isMean)));
  // `Total mana` says no more than `Total`, but `Total Eclipse` may well be a spell.
  const rest = nameKey(name.replace(SUMMARY, "").replace(/[.:]/g, ""));
  const isPlain = rest === "" || columns.some(({ meaning }) => nameKey(meaning) === rest);
  if (agreeing.length === 0) return isPlain && filled.length === 0;
  const [hasOnlyFigures, allAgree] = [figures.length === filled.length, agreeing.length === figures.length];
  // A spell such as Mean Streak agrees by chance with rows that are all alike.
  const isCopy = ranges.some((rows) =>
    rows.some((each) => figures.every(({ index }) => each.cells[index] === row.cells[index])),
  );
  return isPlain ? hasOnlyFigures || allAgree : hasOnlyFigures && allAgree && !isCopy;
}

/** Totals, subtotals and averages, and the footnotes below the last of them. `columns` are all but `names`. */
export function totalsAmong(
  rows: readonly SheetRow[],
  names: SheetColumn,
  columns: readonly SheetColumn[],
): SheetRow[] {
  const nameOf = ({ cells }: SheetRow): string => cells[names.index] ?? "";
  const [totals, above]: [SheetRow[], SheetRow[]] = [[], []];
  let sectionStart = 0;
  // A row without a name may be a spell, or a subtotal itself.
  const ranges = (): SheetRow[][] =>
    [above.slice(sectionStart), above].flatMap((range) => [range, range.filter(nameOf)]);
  for (const row of rows) {
    if (above.length > 0 && SUMMARY.test(nameOf(row)) && isTotal(row, nameOf(row), columns, ranges())) {
      totals.push(row);
      sectionStart = above.length;
    } else above.push(row);
  }
  const below = above.slice(sectionStart);
  const areFootnotes =
    totals.length > 0 && columns.length > 0 && below.every((row) => filledCount(row) === 1);
  return areFootnotes ? [...totals, ...below] : totals;
}

import { stringify } from "csv-stringify/sync";

/** One line of CSV. Text that a spreadsheet would run as a formula gets an apostrophe; a plain number needs none. */
export function csvRow(cells: readonly string[]): string {
  const guarded = cells.map((cell) =>
    /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(cell) && !/^-?\d+(?:\.\d+)?(?:e[-+]?\d+)?%?$/.test(cell)
      ? `'${cell}`
      : cell,
  );
  return stringify([guarded]);
}

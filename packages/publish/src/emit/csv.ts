// The rows as CSV, in which a cell has no type, so that a spreadsheet guesses at each.
import { guardedNumeral } from "./csv-guard.ts";
import { csvText } from "./csv-row.ts";
import { remarkOnLeftOut } from "./left-out.ts";
import type { Press, Publication } from "./publication.ts";
import { type SheetCell, sheetRows } from "./sheet-rows.ts";

/** Without it, Excel reads a file as if it were not UTF-8. */
const BYTE_ORDER_MARK = "\uFEFF";

/** Where the comma is decimal, a spreadsheet takes `1.125` for 1125. It leaves `1.1250` alone. */
function cellText(cell: SheetCell | undefined): string {
  const text = typeof cell === "string" ? cell : (cell?.text ?? "");
  if (typeof cell === "string" || /\d\/\d/.test(text)) return guardedNumeral(text);
  return text.replace(/^(-?\d+\.\d{3})(%?)$/, (_, number: string, sign: string) => `${number}0${sign}`);
}

export function* emitCsv(publication: Publication, press?: Press): Iterable<string> {
  const { headings, rows } = sheetRows(publication);
  remarkOnLeftOut(publication, press);
  if (press?.isForFile) yield BYTE_ORDER_MARK;
  yield* csvText(headings, rows, (cells) => headings.map((heading) => cellText(cells.get(heading))));
}

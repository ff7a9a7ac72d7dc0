// The rows as a workbook. Each cell says what it is, so no spreadsheet in any language has to guess.
import writeWorkbook, { type Cell as WorkbookCell } from "write-excel-file/universal";
import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import { remarkOnLeftOut } from "./left-out.ts";
import type { Piece, Press, Publication } from "./publication.ts";
import { type SheetCell, sheetRows } from "./sheet-rows.ts";

const LONGEST_CELL = 32_767;
/** No more digits than a spreadsheet keeps. */
const PLAIN_NUMBER = /^-?(?=[\d.]{1,15}$)\d+(?:\.\d+)?$/;
const [NARROWEST, WIDEST] = [8, 50];

function textOf(cell: SheetCell | undefined): string {
  return typeof cell === "string" ? cell : (cell?.text ?? "");
}

/** Text has the format `@`, so that it stays text when someone edits it. */
function workbookCell(cell: SheetCell | undefined): WorkbookCell {
  if (cell === undefined) return null;
  const text = textOf(cell);
  if (typeof cell !== "string") {
    if (cell.truth !== undefined) return cell.truth;
    if (cell.isWorkedOut ? Number.isFinite(Number(text)) : PLAIN_NUMBER.test(text)) return Number(text);
  }
  // A workbook writes an odd character as `_x000D_`, so text that looks like that must say that it is not.
  return { value: text.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_"), format: "@" };
}

export async function emitXlsx(publication: Publication, press?: Press): Promise<Piece[]> {
  const { headings, rows } = sheetRows(publication);
  const columns = headings.map((heading) => {
    const longest = rows.reduce(
      (most, cells) => Math.max(most, textOf(cells.get(heading)).length),
      heading.length,
    );
    const overfull =
      longest > LONGEST_CELL && rows.find((cells) => textOf(cells.get(heading)).length === longest);
    if (overfull)
      throw new UsageError(
        `The ${heading} of “${textOf(overfull.get("name"))}” is longer than the 32,767 characters that a cell holds. Shorten it, or use --format csv.`,
      );
    return { width: Math.min(WIDEST, Math.max(NARROWEST, longest + 2)) };
  });
  const data = [
    headings.map((value): WorkbookCell => ({ value, fontWeight: "bold", format: "@" })),
    ...rows.map((cells) => headings.map((heading) => workbookCell(cells.get(heading)))),
  ];
  const options = { sheet: "Spells", columns, stickyRowsCount: 1, stickyColumnsCount: 1 };
  const workbook = await writeWorkbook(data, options).toBlob();
  remarkOnLeftOut(publication, press);
  return [new Uint8Array(await workbook.arrayBuffer())];
}

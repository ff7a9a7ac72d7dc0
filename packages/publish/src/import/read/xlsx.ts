import { LIMITS } from "@spellwright/lang/diagnostics/limits.ts";
import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import { strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { chooseSheet, numberCell, type RawTable, withoutControls } from "./table.ts";

/** So little is unpacked at a time that a file is refused soon after it passes the limit, whatever size it claims. */
const STEP = 1 << 13;
const FILLED_CELL = /<c r="([A-Z]+)(\d+)"[^>]*(?<!\/)>/g;

/** The XML files of a workbook, without its pictures. */
function unpack(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let size = 0;
  const unzip = new Unzip((file) => {
    if (!/\.(?:xml|rels)$/.test(file.name)) return;
    const decoder = new TextDecoder();
    file.ondata = (error, chunk) => {
      if (error) throw error;
      if ((size += chunk.length) > LIMITS.fileBytes)
        throw new UsageError("It unpacks to more than 32 MB. Save the sheet of spells alone, or as CSV.");
      parts.set(file.name, (parts.get(file.name) ?? "") + decoder.decode(chunk, { stream: true }));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP)
    unzip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  return parts;
}

/** The library fills in every empty cell up to the last column and row. */
function refuseFarCells(xml: string): void {
  let [letters, rows] = [0, 0];
  for (const [, column = "", row] of xml.matchAll(FILLED_CELL))
    [letters, rows] = [Math.max(letters, column.length), Math.max(rows, Number(row))];
  if (26 ** letters * rows > 2 * LIMITS.fileBytes)
    throw new UsageError(`A sheet has cells as far out as row ${rows}. Delete those outside the list.`);
}

async function sheetsIn(bytes: Uint8Array): Promise<Map<string, readonly (readonly unknown[])[]>> {
  const parts = unpack(bytes);
  if (!parts.has("xl/workbook.xml"))
    throw new UsageError("It is not an .xlsx workbook. Open it, and save it as .xlsx or CSV.");
  const files = [...parts].map(([name, xml]) => {
    if (!name.includes("worksheets/")) return [name, strToU8(xml)] as const;
    refuseFarCells(xml);
    // The library would read `#DIV/0!` as an empty cell, and a default would then stand in for it.
    return [name, strToU8(xml.replace(/(<c [^>]*\bt=)"e"/g, '$1"str"'))] as const;
  });
  const sheets = await readWorkbook(new Blob([zipSync(Object.fromEntries(files), { level: 0 })]));
  return new Map(sheets.filter(({ data }) => data.length > 0).map(({ sheet, data }) => [sheet, data]));
}

function cellText(value: unknown): string {
  if (typeof value === "string") return withoutControls(value);
  if (typeof value === "number") return numberCell(value);
  if (typeof value === "boolean") return value ? "yes" : "no";
  return value instanceof Date ? (value.toJSON() ?? "").replace(/T00:00:00.*|:00\.000Z/, "") : "";
}

function hasSeveralCells(row: readonly unknown[]): boolean {
  return row.filter((cell) => cell !== null).length > 1;
}

export async function tableOfWorkbook(bytes: Uint8Array, wanted: string | undefined): Promise<RawTable> {
  const sheets = await sheetsIn(bytes).catch((thrown: unknown) => {
    throw thrown instanceof UsageError
      ? thrown
      : new UsageError("The workbook is damaged. Open it, and save it again as .xlsx or CSV.");
  });
  // A cover or a page of instructions may come first, and has no row of several cells.
  const names = [...sheets.keys()];
  const usual = names.find((name) => sheets.get(name)?.slice(1).some(hasSeveralCells)) ?? names[0];
  const { sheet, remarks } = chooseSheet(sheets, wanted, usual);
  return { rows: sheet.map((row) => row.map(cellText)), remarks };
}

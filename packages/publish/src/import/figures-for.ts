// Whom a spreadsheet's figures are for, where a build chose another caster than the book's.
import { castersOf } from "@spellwright/lang/evaluate/evaluation.ts";
import type { Book, BookEntry } from "@spellwright/lang/model/book.ts";
import { cellIn, columnFor, type Sheet } from "./sheet.ts";

export function casterOfFigures(sheet: Sheet, book: Book): BookEntry | undefined {
  const column = columnFor(sheet, book.system, "figures for");
  const name = column && sheet.rows.map((row) => cellIn(row, column)).find(Boolean);
  return castersOf(book).find((caster) => caster.name === name);
}

// From a cell to the text of a field. This file only proposes spellings; the value reader judges them.
import type { ReadValue } from "@spellwright/lang/model/book.ts";
import { optionsOf, type Type } from "@spellwright/lang/model/type.ts";
import { itemsBetween } from "@spellwright/lang/syntax/flags.ts";
import { isQuote } from "@spellwright/lang/syntax/scan.ts";
import { isWholeValue } from "@spellwright/lang/syntax/spelling.ts";
import { quote } from "@spellwright/lang/syntax/strings.ts";
import { remember } from "@spellwright/lang/values/memo.ts";
import { nameKey } from "@spellwright/lang/values/names.ts";
import { TIME } from "@spellwright/lang/values/units.ts";
import { isInNeededQuotes, NULL_CELL } from "../emit/csv-columns.ts";
import { isAboutTime, type SheetColumn } from "./columns.ts";
import { itemsOf, textTableOf } from "./items.ts";
import { slashedIn, withPlainNumbers } from "./numbers.ts";

export type CellReading =
  | { readonly source: string }
  /** `isAmbiguous` is for a number whose commas and points could mean two things. */
  | { readonly reason: string; readonly isAmbiguous?: boolean };

export type Judge = (source: string) => ReadValue;

/** Ticks, and what spreadsheets in other languages write for TRUE and FALSE. */
const YES =
  "yes y true x ✓ ✔ ☑ ✅ 1 wahr ja vrai oui verdadero verdadeiro sí si sim vero waar sant sand sann tosi prawda tak pravda igaz doğru истина да";
const NO =
  "no n false ☐ ✗ ✘ ❌ 0 falsch nein faux non falso não onwaar nee falskt falsk usann epätosi fałsz nie nepravda hamis yanlış ложь нет";
const TRUTHS = new Map([
  ...YES.split(" ").map((word) => [word, "yes"] as const),
  ...NO.split(" ").map((word) => [word, "no"] as const),
]);
const AMOUNT = /^[-+−]?[dw]?\d[\ddw\s.,/+*×−-]*(?<=\d)$/i;
const SHORT_MINUTES = /(?<=\d) ?m(?!\p{L})/u;

/** What a database writes for an empty cell. It is empty even where text would do. */
export function isNull(cell: string): boolean {
  return NULL_CELL.test(cell);
}

/** What people type to say that a cell is empty on purpose. It is, unless the field can take it. */
export function isBlank(cell: string): boolean {
  return /^(?:[-–—]*|null|nil|nan|#?n\/?a|n\.a\.|\\N|\[\])$/i.test(cell);
}

/** A cell that repeats its heading, as `Ritual` or `(ritual)` does, says yes. */
export function truthOf(cell: string, { heading, meaning }: SheetColumn): "yes" | "no" | undefined {
  const key = (text: string): string => nameKey(text.replace(/[()[\]?]/g, ""));
  return (
    TRUTHS.get(cell.toLowerCase()) ??
    (key(cell) !== "" && [heading, meaning].map(key).includes(key(cell)) ? "yes" : undefined)
  );
}

export function unwrapped(text: string): string {
  return text.replace(/\s*\n\s*/g, " ");
}

/** `30` under `Range (ft)` is `30 ft`. */
export function withHeadingUnit(cell: string, { unit }: SheetColumn): string {
  return unit !== undefined && AMOUNT.test(cell) ? `${cell}${unit === "%" ? "" : " "}${unit}` : cell;
}

/** Without a closing full stop or comma, or the wide letters and digits that East Asian keyboards type. */
export function tidiedCell(cell: string): string {
  return unwrapped(cell)
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/(?<!\.)[.,]$/, "");
}

export function indented(source: string): string {
  return source.replace(/\n(?=[^\n])/g, "\n    ");
}

const oneValueBySource = new Map<string, boolean>();

/** Whether it can stand after a field's colon. Each type that a column may have asks this of the same cells. */
export function isOneValue(source: string): boolean {
  return (
    oneValueBySource.get(source) ??
    remember(oneValueBySource, source, !/\n\S/.test(source) && isWholeValue(source))
  );
}

/** The first of the spellings that is readable; otherwise what is wrong with the first. */
export function firstReadable(spellings: readonly string[], judge: Judge): CellReading {
  let failure: CellReading | undefined;
  for (const source of new Set(spellings)) {
    if (!isOneValue(source)) continue;
    const read = judge(source);
    const [problem] = read.problems;
    if (!problem && !read.unsets) return { source };
    if (problem) failure ??= { reason: problem.message };
  }
  return failure ?? { reason: "This is not one whole value. Check its quotes and brackets." };
}

function isWords({ tag }: Type): boolean {
  return tag === "text" || tag === "entry";
}

function listSpellings(cell: string, column: SheetColumn, item: Type | undefined): string[] {
  const items = itemsOf(cell);
  if (items.length === 0) return ["none"];
  const measured = items.map((each) => withHeadingUnit(each, column));
  const quoted = measured.map(quote).join(", ");
  if (!item || !isWords(item))
    return [
      ...(column.unit !== undefined || column.decimalMark === "list" ? [measured.join(", ")] : []),
      indented(cell),
      itemsBetween(cell, [";", "\n"]).join(", "),
      ...(cell.startsWith("[") ? [items.join(", ")] : []),
      quoted,
      items.map(tidiedCell).map(quote).join(", "),
      // `VSM` and `V S M`.
      ...(item?.tag === "row" && /^(?:\p{Lu}[ /]?){2,8}$/u.test(cell)
        ? [cell.match(/\p{Lu}/gu)?.join(", ") ?? ""]
        : []),
    ];
  if (/^[-–—]+$/.test(cell) && !column.isOurs) return ["none"];
  // Bare words would be read too, but not a `//` or a `;` among them.
  const isSource = /^none$/i.test(cell) || items.every((each) => isQuote(each.charCodeAt(0)));
  return isSource ? [indented(cell), quoted] : [quoted];
}

function holdsNumbers(type: Type): boolean {
  return optionsOf(type).some((option) =>
    option.tag === "phrase"
      ? option.phrase.slots.some((slot) => slot.type.tag === "number")
      : option.tag === "number",
  );
}

/** That of each item of a list, or of each row's value in a table. */
function itemType(type: Type): Type {
  return type.tag === "list" ? type.item : type.tag === "bands" ? type.value : type;
}

function holdsTime(type: Type): boolean {
  return optionsOf(itemType(type)).some((option) => option.tag === "number" && option.dimension === TIME);
}

/** Numbers are respelt, and what is in quotes is left alone. */
function numberSpellings(cell: string, column: SheetColumn, type: Type): string[] | { reason: string } {
  const plain = /["“”„]/.test(cell) ? cell : withPlainNumbers(cell, column.decimalMark);
  if (typeof plain !== "string") return plain;
  const isShare = column.holdsShares && type.tag === "number" && type.percent && /^-?[\d.]+$/.test(plain);
  if (isShare && column.unit === "%" && Number(plain) !== 0)
    return {
      reason: `A workbook may store either ${plain}% or a hundred times that as ${plain}. Save the sheet as CSV, and import that.`,
    };
  return isShare
    ? [`${Number((100 * Number(plain)).toPrecision(15))}%`]
    : [withHeadingUnit(plain, column), plain];
}

/** Whether it takes 25 as it is, where 25% would be a quarter. */
function takesBareNumbers(type: Type): boolean {
  return optionsOf(type.tag === "list" ? type.item : type).some(
    (each) => each.tag === "number" && !each.percent,
  );
}

function readItems(cell: string, column: SheetColumn, type: Type, judge: Judge): CellReading {
  const hasGroups = holdsNumbers(itemType(type)) && /^[^"“”„]*\d\.\d{3}[^"“”„]*$/.test(cell);
  const mark = column.decimalMark;
  const items = hasGroups && (mark === "," || mark === undefined) ? withPlainNumbers(cell, mark) : cell;
  if (typeof items !== "string") return { ...items, isAmbiguous: true };
  const table = type.tag === "bands" && isWords(type.value) ? textTableOf(cell) : undefined;
  if (table !== undefined) return typeof table === "string" ? firstReadable([table], judge) : table;
  const spellings = listSpellings(items, column, type.tag === "list" ? type.item : undefined);
  // In a list, a comma is decimal only where the column shows it and the list cannot be read otherwise.
  const plain = mark === "," && !column.mayHoldLists ? withPlainNumbers(cell, ",") : undefined;
  return firstReadable(
    typeof plain === "string" ? [...spellings, itemsBetween(plain).join(", ")] : spellings,
    judge,
  );
}

export function readCell(cell: string, column: SheetColumn, type: Type, judge: Judge): CellReading {
  if (isNull(cell)) return { reason: "The cell is empty." };
  if (column.unit === "%" && takesBareNumbers(type))
    return readCell(cell, { ...column, unit: undefined }, type, judge);
  if ((column.unit === "m" || SHORT_MINUTES.test(cell)) && holdsTime(type) && isAboutTime(column)) {
    const unit = column.unit === "m" ? "min" : column.unit;
    return readCell(cell.split(SHORT_MINUTES).join(" min"), { ...column, unit }, type, judge);
  }
  if (column.holdsPairs && holdsNumbers(type) && slashedIn(cell)) {
    const choice = firstReadable([quote(withHeadingUnit(cell, column))], judge);
    return "source" in choice
      ? choice
      : { reason: "This looks like two numbers, not a fraction. Write one." };
  }
  if (isWords(type))
    return { source: isInNeededQuotes(cell) ? indented(cell) : quote(withHeadingUnit(cell, column)) };
  if (type.tag === "list" || type.tag === "bands") return readItems(cell, column, type, judge);
  const numbers = holdsNumbers(type) ? numberSpellings(cell, column, type) : [];
  if ("reason" in numbers) return { ...numbers, isAmbiguous: true };
  const tick = type.tag === "yes/no" ? truthOf(cell, column) : undefined;
  const spellings = [...numbers, tick ?? cell].map(indented);
  const reading = firstReadable([...spellings, quote(withHeadingUnit(cell, column)), quote(cell)], judge);
  const retry =
    "reason" in reading && tidiedCell(cell) !== cell && readCell(tidiedCell(cell), column, type, judge);
  return retry && "source" in retry ? retry : reading;
}

// A row for each entry: its fields as a book writes them, then its figures. `spellc import` reads it back.
import { CAST } from "@spellwright/lang/check/book/book.ts";
import { checkEntry, originalOf } from "@spellwright/lang/check/book/entry.ts";
import { readField } from "@spellwright/lang/check/book/fields.ts";
import { idsOf } from "@spellwright/lang/check/book/ids.ts";
import { evaluate, valueOf } from "@spellwright/lang/evaluate/evaluation.ts";
import { instanceOf } from "@spellwright/lang/evaluate/figures.ts";
import type { Evaluation, Instance } from "@spellwright/lang/evaluate/frame.ts";
import type { Book, BookEntry, FieldValue, ReadValue } from "@spellwright/lang/model/book.ts";
import type { Section } from "@spellwright/lang/model/compiled.ts";
import { sourceOf } from "@spellwright/lang/model/formula.ts";
import { BOOK_KIND, type Figure, type Kind, settableFields } from "@spellwright/lang/model/system.ts";
import { optionsOf } from "@spellwright/lang/model/type.ts";
import { is, isList, type Value } from "@spellwright/lang/model/value.ts";
import { compileHeader, sectionOf } from "@spellwright/lang/present/compiled.ts";
import { descriptionOf } from "@spellwright/lang/present/description.ts";
import { partsText } from "@spellwright/lang/present/part-text.ts";
import { withoutComments } from "@spellwright/lang/syntax/flags.ts";
import { isQuote } from "@spellwright/lang/syntax/scan.ts";
import { dedent, quote, stringInterior } from "@spellwright/lang/syntax/strings.ts";
import { slug } from "@spellwright/lang/values/names.ts";
import { computedFigures, figureCell, figureHeading, needsQuotes, roleHeading } from "./csv-columns.ts";
import type { Publication } from "./publication.ts";

/** A string is text, whatever it looks like. Anything else is a value as a book writes it. */
export type SheetCell =
  string | { readonly text: string; readonly truth?: boolean | undefined; readonly isWorkedOut?: boolean };

/** The cells that are not empty, by heading. */
export type Cells = Map<string, SheetCell>;

export const SECTIONS: readonly Section[] = ["spells", "casts", "records", "casters"];

function itemsIn(source: string, { items }: ReadValue): string[] {
  return items.map(({ start, end }) => withoutComments(source.slice(start, end)));
}

/** The items of a list or table as they were typed, after any that `+:` added them to. */
function typedItems(book: Book, kind: Kind, figure: Figure, { field, read, base }: FieldValue): string[] {
  const own = field ? itemsIn(field.value.text, read) : [];
  if (base) return [...typedItems(book, kind, figure, base), ...own];
  if (!field?.adds || figure.formula?.node.op !== "constant") return own;
  const fallback = sourceOf(figure.formula);
  return [...itemsIn(fallback, readField(book.system, kind, figure, fallback)), ...own];
}

function textCell(text: string): string {
  return needsQuotes(text) ? quote(text) : text;
}

function wordsOf(value: Value): string | undefined {
  return typeof value === "string" ? value : is("reference", value) ? value.name : undefined;
}

function fieldCell(book: Book, kind: Kind, figure: Figure, fieldValue: FieldValue): string {
  const { type } = figure;
  const { value, parts } = fieldValue;
  if (parts) return partsText(parts);
  if (type.tag === "text" || type.tag === "entry") return textCell(wordsOf(value) ?? "");
  if (type.tag === "list" && (type.item.tag === "text" || type.item.tag === "entry") && isList(value)) {
    const items = value.map((item) => wordsOf(item) ?? "");
    const arePlain = items.every((item) => !needsQuotes(item) && !/[,;\r\n"“”„()[\]{}]|^none$/i.test(item));
    return (arePlain ? items : items.map(quote)).join(", ") || "none";
  }
  if (type.tag !== "list" && type.tag !== "bands") return withoutComments(fieldValue.field?.value.text ?? "");
  return typedItems(book, kind, figure, fieldValue).join(", ") || "none";
}

function typed(text: string, { type }: Figure, value: Value, isWorkedOut: boolean): SheetCell {
  const isAmount = optionsOf(type).some(({ tag }) => tag === "number" || tag === "odds");
  if (typeof value === "boolean") return { text, truth: value };
  return isAmount && text !== "" && typeof value !== "string" && !is("row", value)
    ? { text, isWorkedOut }
    : text;
}

/** A description as it was typed, if it has figures to fill in. */
function templateOf({ read, field }: FieldValue): string {
  if (!field || !read.prose?.some((part) => typeof part !== "string")) return "";
  const { text } = field.value;
  return dedent(stringInterior(isQuote(text.charCodeAt(0)) ? text : quote(text)).text);
}

function publicFields(kind: Kind): Figure[] {
  return settableFields(kind).filter((field) => field !== kind.common.notes);
}

/** A `like` entry is written out in full. A cast has only what it changes. */
function fieldCells(instance: Instance, put: (heading: string, cell: SheetCell) => void): void {
  const { book } = instance.evaluation;
  const { entry, fieldValues } = instance.checked;
  const { kind } = entry;
  const original = entry.isCast ? originalOf(book, entry) : undefined;
  const inherited = original ? checkEntry(book, original).fieldValues : [];
  for (const field of publicFields(kind)) {
    const fieldValue = fieldValues[field.slot];
    if (fieldValue === inherited[field.slot] || (!fieldValue && field === kind.common.id)) continue;
    if (fieldValue && field === kind.common.description) {
      put(field.key, textCell(descriptionOf(instance) ?? ""));
      put(roleHeading(book.system, "template"), templateOf(fieldValue));
    } else
      put(
        field.key,
        fieldValue
          ? typed(fieldCell(book, kind, field, fieldValue), field, fieldValue.value, false)
          : "unset",
      );
  }
}

export function sheetCellsOf(evaluation: Evaluation, entry: BookEntry): Cells {
  const { book } = evaluation;
  const { name, kind, isCast, syntax } = entry;
  const instance = instanceOf(evaluation, entry);
  const cells: Cells = new Map([["name", name]]);
  const put = (heading: string, cell: SheetCell): void => {
    if (cell !== "") cells.set(heading, cell);
  };
  const allowances = syntax.allowances.map(({ rule, reason }) =>
    reason ? `${rule.text} ${quote(reason.text)}` : rule.text,
  );
  put(roleHeading(book.system, "kind"), isCast ? CAST : kind.key);
  put(roleHeading(book.system, "label"), syntax.label?.text ?? "");
  put(roleHeading(book.system, "allow"), allowances.join(", "));
  // A numbered id depends on the order of the rows, which a spreadsheet does not keep.
  const id = idsOf(book)[entry.index] ?? "";
  if (!isCast && id !== slug(name)) put(kind.common.id.key, id);
  fieldCells(instance, put);
  for (const figure of computedFigures(kind)) {
    const value = figure === kind.common.blocked ? undefined : valueOf(instance, figure);
    put(figureHeading(figure), typed(figureCell(instance, figure), figure, value, true));
  }
  return cells;
}

/** The `book` entry. Its `caster` is the book's own, so whom else the figures are for has a cell of its own. */
function bookRows(evaluation: Evaluation, firstCaster: BookEntry | undefined): Cells[] {
  const { book, caster } = evaluation;
  const cells: Cells = book.header
    ? sheetCellsOf(evaluation, book.header)
    : new Map([
        ["name", compileHeader(evaluation).name],
        [roleHeading(book.system, "kind"), BOOK_KIND],
      ]);
  const usual = evaluate(book).caster;
  const isImplied =
    typeof caster === "symbol" ||
    (typeof usual !== "symbol" &&
      caster.name === usual.name &&
      (cells.has("caster") || caster.name === firstCaster?.name));
  if (!isImplied) cells.set(roleHeading(book.system, "figures for"), caster.name);
  return book.header || !isImplied ? [cells] : [];
}

/** Short columns come first, and the spells' before those of other kinds. Those that no row fills are left out. */
function headingsOf({ system }: Book, kinds: ReadonlySet<Kind>, rows: readonly Cells[]): string[] {
  const filled = new Set(["name"]);
  for (const cells of rows) for (const heading of cells.keys()) filled.add(heading);
  const ordered = [
    "name",
    roleHeading(system, "kind"),
    roleHeading(system, "label"),
    ...[...kinds].flatMap((kind) => [...kind.fields, ...computedFigures(kind)].map(figureHeading)),
  ];
  return [...new Set([...ordered.filter((heading) => filled.has(heading)), ...filled])];
}

export function sheetRows({ evaluation, entries }: Publication): { headings: string[]; rows: Cells[] } {
  const ordered = SECTIONS.flatMap((section) => entries.filter((entry) => sectionOf(entry) === section));
  const firstCaster = ordered.find((entry) => sectionOf(entry) === "casters");
  const rows = [
    ...ordered.map((entry) => sheetCellsOf(evaluation, entry)),
    ...bookRows(evaluation, firstCaster),
  ];
  const headings = headingsOf(evaluation.book, new Set(ordered.map((entry) => entry.kind)), rows);
  return { headings, rows };
}

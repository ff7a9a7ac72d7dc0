// Makes a list's columns fit the fields: joins some, takes others apart, and translates their values.
import { readField } from "@spellwright/lang/check/book/fields.ts";
import type { Spelling } from "@spellwright/lang/model/exchange.ts";
import type { Kind, System } from "@spellwright/lang/model/system.ts";
import { remember } from "@spellwright/lang/values/memo.ts";
import { nameKey } from "@spellwright/lang/values/names.ts";
import { isBlank, type Judge, readCell, truthOf } from "./cells.ts";
import { sheetColumnOf, figureFor, type SheetColumn } from "./columns.ts";
import { itemsOf } from "./items.ts";
import type { Mappings } from "./mapping.ts";
import { type Pieces, takeApart } from "./spelling.ts";

/** The cells change in place, and each new column goes at the end. */
export interface Grid {
  readonly columns: SheetColumn[];
  readonly rows: readonly { readonly cells: string[] }[];
}

export interface MapTarget {
  readonly system: System;
  readonly kind: Kind;
}

/** The text for each field that a cell gives. That for its own column has no field. */
type Splitter = (cell: string) => (readonly [field: string | undefined, text: string])[];

/** Into a list, a cell that says yes puts its heading: `Verbal+Somatic=components`. */
export function joinColumns(
  { columns, rows }: Grid,
  { fields }: Mappings,
  target: MapTarget | undefined,
): void {
  for (const { headings, field } of fields.filter((each) => each.headings.length > 1)) {
    const joined = headings.flatMap(
      (name) => columns.find(({ heading }) => nameKey(heading) === nameKey(name)) ?? [],
    );
    const isList = target !== undefined && figureFor(target.kind, field)?.type.tag === "list";
    const separator = isList ? ", " : nameKey(field) === "description" ? "\n\n" : " ";
    const index = columns.length;
    for (const { cells } of rows) {
      const pieces = joined.flatMap((column) => {
        const cell = cells[column.index] ?? "";
        const truth = isList ? truthOf(cell, column) : undefined;
        cells[column.index] = "";
        return isBlank(cell) || truth === "no"
          ? []
          : truth === "yes"
            ? column.heading.replace(/^.*\./, "")
            : cell;
      });
      cells[index] = pieces.join(separator);
    }
    const { decimalMark } = joined.find((column) => column.decimalMark !== ".") ?? {
      decimalMark: "." as const,
    };
    columns.push({ ...sheetColumnOf(index, headings.join(" + ")), meaning: field, decimalMark });
  }
}

/** The designer's own spellings come before what a field would make of a cell, and the system's after. */
function splitterFor(
  column: SheetColumn,
  own: readonly Spelling[],
  target: MapTarget | undefined,
): Splitter | undefined {
  const keyOf = (name: string): string => (target && figureFor(target.kind, name)?.key) ?? nameKey(name);
  const isFor = (name: string) => (spelling: Spelling) => keyOf(spelling.column) === keyOf(name);
  const usual = target?.kind.spellings ?? [];

  const suits = (name: string, text: string): boolean => {
    const figure = target && figureFor(target.kind, name);
    if (!target || !figure) return true;
    const judge: Judge = (source) => readField(target.system, target.kind, figure, source);
    return "source" in readCell(text, { ...column, meaning: name }, figure.type, judge);
  };
  const known = new Map<string, Pieces | undefined>();
  const spelt = (spellings: readonly Spelling[], name: string, text: string): Pieces | undefined => {
    for (const spelling of spellings) {
      const pieces = takeApart(text, spelling, (field, piece) =>
        piece === text && keyOf(field) === keyOf(name) ? undefined : read(field, piece),
      );
      if (pieces) return spelling.value === undefined ? pieces : [[name, spelling.value], ...pieces];
    }
    return undefined;
  };
  /** Each item of a list may have a translation of its own. */
  const translatedItems = (
    spellings: readonly Spelling[],
    name: string,
    text: string,
  ): Pieces | undefined => {
    const translations = spellings.filter(({ parts }) => parts.length === 1);
    const items = translations.length > 0 ? itemsOf(text) : [];
    const values = items.map((item) => spelt(translations, name, item)?.[0]?.[1]);
    if (items.length < 2 || values.every((value) => value === undefined)) return undefined;
    return [[name, items.map((item, index) => values[index] ?? item).join(", ")]];
  };
  const read = (name: string, text: string, isWholeCell = false): Pieces | undefined => {
    const key = `${Number(isWholeCell)}${name}\n${text}`;
    if (known.has(key)) return known.get(key);
    // Spellings may name each other in a ring.
    known.set(key, undefined);
    const isAsked = (each: Spelling): boolean =>
      isWholeCell
        ? isFor(name)(each) || isFor(column.heading)(each)
        : isFor(name)(each) && each.parts.length === 1;
    const [asked, declared] = [own.filter(isAsked), usual.filter(isFor(name))];
    const isField = !isWholeCell || !target || figureFor(target.kind, name) !== undefined;
    const pieces =
      spelt(asked, name, text) ??
      translatedItems(asked, name, text) ??
      (isField && suits(name, text) ? [[name, text] as const] : undefined) ??
      spelt(declared, name, text) ??
      translatedItems(declared, name, text);
    return remember(known, key, pieces);
  };

  const spellings = [...own, ...usual].filter(
    (each) => isFor(column.meaning)(each) || isFor(column.heading)(each),
  );
  if (spellings.length === 0) return undefined;
  // A cell that `--map` cannot take apart goes whole to its first field, where the book then shows what is wrong.
  const first = own
    .filter(isFor(column.heading))
    .flatMap(({ parts }) => parts)
    .find((part) => typeof part !== "string");
  const unread = target && first && !figureFor(target.kind, column.meaning) ? first.field : column.meaning;
  return (cell) =>
    (read(column.meaning, cell, true) ?? [[unread, cell]]).map(([field, text]) => [
      keyOf(field) === keyOf(column.meaning) ? undefined : field,
      text,
    ]);
}

/** `rows` are those of one kind. */
export function respellColumns(
  { columns, rows }: Grid,
  { spellings }: Mappings,
  target: MapTarget | undefined,
): void {
  for (const column of columns.slice()) {
    const split = splitterFor(column, spellings, target);
    if (!split) continue;
    const made = new Map<string, number>();
    const indexFor = (field: string): number =>
      made.get(field) ??
      remember(made, field, columns.push({ ...column, index: columns.length, meaning: field }) - 1);
    for (const { cells } of rows) {
      const cell = cells[column.index] ?? "";
      if (cell === "") continue;
      cells[column.index] = "";
      for (const [field, text] of split(cell))
        cells[field === undefined ? column.index : indexFor(field)] = text;
    }
  }
}

// Which type suits a column, when there is no system to say.
import { readValue } from "@spellwright/lang/check/read/value.ts";
import { valuesOnly } from "@spellwright/lang/check/read/vocabulary.ts";
import { STANDARD_TYPES } from "@spellwright/lang/check/system/type-names.ts";
import { INTEGER, listOf, type Type } from "@spellwright/lang/model/type.ts";
import { standalone } from "@spellwright/lang/syntax/parser.ts";
import { countsOf } from "@spellwright/lang/values/groups.ts";
import { nameKey } from "@spellwright/lang/values/names.ts";
import { DIMENSIONS, PLAIN, standardUnits } from "@spellwright/lang/values/units.ts";
import { isBlank, readCell, tidiedCell, truthOf, withHeadingUnit } from "./cells.ts";
import { isAboutTime, type SheetColumn } from "./columns.ts";
import { itemsOf } from "./items.ts";
import { inNaturalOrder } from "./order.ts";

/** A standard type, a choice, or either of the two: `Distance`, or else `touch` or `self`. */
export interface ColumnType {
  readonly standard: string | undefined;
  readonly options: readonly string[];
  readonly isList: boolean;
}

interface Candidate {
  readonly name: string;
  readonly type: Type;
  /** What one cell at least must show. Most types would read a plain number too. */
  readonly sign: RegExp;
  /** Whether it must read every cell, with no choice beside it for the rest. */
  readonly isAlone?: boolean;
}

function standardType(name: string): Type {
  // oxlint-disable-next-line typescript/no-non-null-assertion -- The names are those of standard types, all written below.
  return STANDARD_TYPES.get(name)!;
}

const standard = (name: string, sign: RegExp): Candidate => ({ name, type: standardType(name), sign });

/** The narrowest first. */
const CANDIDATES: readonly Candidate[] = [
  ...[...DIMENSIONS.keys()].map((name) => standard(name, /^[^\p{L}:]*\d\s*\p{L}/u)),
  standard("Integer", /^\P{L}*\d/u),
  standard("Percent", /%/),
  standard("Number", /^\P{L}*\d/u),
  { ...standard("YesNo", /./), isAlone: true },
  standard("Dice", /[dw][\d%f]/i),
  ...[...DIMENSIONS].map(([name, dimension]): Candidate => ({
    name: `dice of ${name}`,
    type: { tag: "number", dimension, dice: true },
    sign: /\d[dw]\d.*\p{L}/iu,
  })),
  { name: "list of Integer", type: listOf(INTEGER), sign: /[,;] ?\d|^\[\d/, isAlone: true },
  {
    name: "table of Dice",
    type: { tag: "bands", key: INTEGER, value: standardType("Dice") },
    sign: /^\d+: /,
    isAlone: true,
  },
];

export const TEXT_COLUMN: ColumnType = { standard: "Text", options: [], isList: false };
const MOST_OPTIONS = 40;
const LONGEST_OPTION = 32;
const LONGEST_VALUE = 400;
/** A column is a choice only if its values repeat: at most this many are distinct. */
const DISTINCT_SHARE = 0.75;
const PLAIN_TRUTH = /^(?:yes|no|true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|falso|[✓✔☑✅☐✗✘❌])$/u;
const SPREADSHEET_ERROR = /^#[\p{Lu}\d/]+[!?]$|^#N\/A$/u;

/** The distinct values, if they can be the options of a choice. Case and spaces may vary, but `A-` is not `A`. */
function optionsAmong(values: readonly string[]): string[] | undefined {
  const letters = (value: string): string =>
    value
      .normalize()
      .toLowerCase()
      .replace(/\s|(?<=\p{L})[-_](?=\p{L})/gu, "");
  const options = new Map<string, string>();
  const distinct = new Set(values);
  for (const value of distinct) {
    if (tidiedCell(value) !== value && distinct.has(tidiedCell(value))) continue;
    const known = options.get(nameKey(value)) ?? value;
    const isWordy = value.length > LONGEST_OPTION || /[\n:<]|\p{L}{4}[.!?]$/u.test(value);
    if (isWordy || nameKey(value) === "" || letters(known) !== letters(value)) return undefined;
    if (options.set(nameKey(value), known).size > MOST_OPTIONS) return undefined;
  }
  return inNaturalOrder([...options.values()]);
}

/** The values that a type does not read, unless they are most of the column. `counts` has how many cells hold each. */
function leftOverBy(
  candidate: Candidate,
  counts: ReadonlyMap<string, number>,
  column: SheetColumn,
): string[] | undefined {
  const shows = (cell: string): boolean => candidate.sign.test(withHeadingUnit(cell, column));
  if (![...counts.keys()].some(shows)) return undefined;
  const others: string[] = [];
  // A unit in the heading says that the column is for amounts, however few they are.
  const share = candidate.isAlone ? 0 : column.unit === undefined ? 0.5 : 1;
  let allowance = share * [...counts.values()].reduce((a, b) => a + b);
  let isShown = false;
  for (const [cell, count] of counts) {
    const reading = readCell(cell, column, candidate.type, (source) =>
      readValue(valuesOnly(standardUnits()), candidate.type, standalone(source)),
    );
    if ("source" in reading) isShown ||= shows(cell);
    // A number such as 1,200 is still a number: it stays out of any choice, and is marked in the book.
    else if (reading.isAmbiguous) isShown ||= column.unit === "%";
    else {
      allowance -= count;
      if (others.push(cell) > MOST_OPTIONS || allowance < 0) return undefined;
    }
  }
  return isShown ? others : undefined;
}

/** Whether two marks that need not mean the same, such as `X` and `Y`, would both be yes, or both no. */
function mergesMarks(values: Iterable<string>, column: SheetColumn): boolean {
  const marks = new Set(
    [...values].map((cell) =>
      tidiedCell(cell)
        .toLowerCase()
        .replace(/[()[\]]/g, ""),
    ),
  );
  const truths = [...marks].flatMap((mark) => (PLAIN_TRUTH.test(mark) ? [] : (truthOf(mark, column) ?? [])));
  return new Set(truths).size < truths.length;
}

function asStandard(values: readonly string[], column: SheetColumn): ColumnType | undefined {
  // Leading zeros make a code, not a number.
  if (values.some((cell) => /^0\d+$/.test(cell))) return undefined;
  const counts = countsOf(values);
  let best: ColumnType | undefined;
  for (const candidate of CANDIDATES) {
    const { type } = candidate;
    const hasUnit = type.tag === "number" && (column.unit === "%" ? type.percent : type.dimension !== PLAIN);
    const wouldLose =
      (type.tag === "number" && type.dimension === DIMENSIONS.get("Distance") && isAboutTime(column)) ||
      (type.tag === "yes/no" && mergesMarks(counts.keys(), column)) ||
      (column.unit === undefined ? column.decimalMark === "list" && type.tag === "number" : !hasUnit);
    const others = wouldLose ? undefined : leftOverBy(candidate, counts, column);
    const options = others && optionsAmong(others.map((cell) => withHeadingUnit(cell, column)));
    if (options && options.length < (best?.options.length ?? Infinity))
      best = { standard: candidate.name, options, isList: false };
    if (best?.options.length === 0) break;
  }
  return best;
}

function asChoice(values: readonly string[], isList: boolean): ColumnType | undefined {
  const options = optionsAmong(values);
  return options && options.length > 0 && options.length <= values.length * DISTINCT_SHARE
    ? { standard: undefined, options, isList }
    : undefined;
}

export function typeOfColumn(cells: readonly string[], column: SheetColumn): ColumnType {
  const values = cells.filter((cell) => !isBlank(cell) && !SPREADSHEET_ERROR.test(cell));
  // Prose can be nothing else, and is slow to try as anything else.
  if (values.some((cell) => cell.length > LONGEST_VALUE)) return TEXT_COLUMN;
  const hasLists = (): boolean => [...new Set(values)].some((cell) => itemsOf(cell)[0] !== cell);
  const items = (): string[] =>
    values
      .filter((cell) => !/^none$/i.test(cell))
      .flatMap((cell) => itemsOf(cell).map((item) => withHeadingUnit(item, column)));
  return (
    asStandard(values, column) ??
    (hasLists()
      ? asChoice(items(), true)
      : asChoice(
          values.map((cell) => withHeadingUnit(cell, column)),
          false,
        )) ??
    TEXT_COLUMN
  );
}

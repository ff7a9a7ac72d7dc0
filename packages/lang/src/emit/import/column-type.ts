// Which type suits a column, when there is no system to say.
import { readValue } from "../../check/read/value.ts";
import { valuesOnly } from "../../check/read/vocabulary.ts";
import { STANDARD_TYPES } from "../../check/system/type-names.ts";
import { INTEGER, listOf, type Type } from "../../model/type.ts";
import { nameKey } from "../../values/names.ts";
import { DIMENSIONS, standardUnits } from "../../values/units.ts";
import { isDash, itemsOf, readCell, type Reading, tidied } from "./cells.ts";
import type { Column } from "./sheet.ts";

/** A standard type, a choice, or either of the two: `Distance`, or else `touch` or `self`. */
export interface ColumnType {
  readonly standard: string | undefined;
  readonly options: readonly string[];
  readonly isList: boolean;
}

interface Candidate {
  readonly name: string;
  readonly type: Type;
  /** What one cell at least must show, since the type would read plain numbers too. */
  readonly sign?: RegExp;
  /** Whether it must read every cell, with no choice beside it for the rest. */
  readonly isAlone?: boolean;
}

const standard = (name: string): Candidate => ({ name, type: STANDARD_TYPES.get(name)! });

/** The narrowest first. */
const CANDIDATES: readonly Candidate[] = [
  ...[...DIMENSIONS.keys()].map((name) => ({ ...standard(name), sign: /\p{L}/u })),
  standard("Integer"),
  { ...standard("Percent"), sign: /%/ },
  standard("Number"),
  { ...standard("YesNo"), isAlone: true },
  { ...standard("Dice"), sign: /d[\d%f]/i },
  { name: "list of Integer", type: listOf(INTEGER), sign: /[,;] \d/, isAlone: true },
  {
    name: "table of Dice",
    type: { tag: "bands", key: INTEGER, value: STANDARD_TYPES.get("Dice")! },
    sign: /^\d+: /,
    isAlone: true,
  },
];

const TEXT: ColumnType = { standard: "Text", options: [], isList: false };
const SAMPLE_SIZE = 60;
const MOST_OPTIONS = 40;
const LONGEST_OPTION = 32;
/** A column is a choice only if its values repeat: at most this many are distinct. */
const DISTINCT_SHARE = 0.75;
const SPREADSHEET_ERROR = /^#[\p{Lu}\d/]+[!?]$|^#N\/A$/u;

function readAs({ type }: Candidate, cell: string, column: Column): Reading {
  return readCell(cell, column, type, (source) => readValue(valuesOnly(standardUnits()), type, source));
}

/** An ambiguous number is still a number: it stays out of any choice, and is marked in the book. */
function isForeign(reading: Reading): boolean {
  return "reason" in reading && !reading.isAmbiguous;
}

/** The distinct values, if they can be the options of a choice. Case and spaces may vary, but `A-` is not `A`. */
function optionsAmong(values: readonly string[]): string[] | undefined {
  const letters = (value: string): string => value.toLowerCase().replace(/\s|(?<=\p{L})[-_](?=\p{L})/gu, "");
  const options = new Map<string, string>();
  const distinct = new Set(values);
  for (const value of distinct) {
    if (tidied(value) !== value && distinct.has(tidied(value))) continue;
    const known = options.get(nameKey(value)) ?? value;
    const isWordy = value.length > LONGEST_OPTION || /[\n:]|\p{L}{4}[.!?]$/u.test(value);
    if (isWordy || nameKey(value) === "" || letters(known) !== letters(value)) return undefined;
    if (options.set(nameKey(value), known).size > MOST_OPTIONS) return undefined;
  }
  return [...options.values()];
}

function asStandard(values: readonly string[], column: Column): ColumnType | undefined {
  const distinct = [...new Set(values)];
  // Leading zeros make a code, not a number.
  if (distinct.some((cell) => /^0\d+$/.test(cell))) return undefined;
  const sample = values.filter((_, index) => index % Math.ceil(values.length / SAMPLE_SIZE) === 0);
  const unitSign = column.unit ?? "";
  const fitting = CANDIDATES.flatMap((candidate) => {
    const read = sample.filter((cell) => !isForeign(readAs(candidate, cell, column)));
    if (read.length === 0 || read.length < sample.length / 2) return [];
    const [fit, others]: [string[], string[]] = [[], []];
    for (const cell of distinct) {
      const reading = readAs(candidate, cell, column);
      if ("source" in reading) fit.push(cell);
      else if (isForeign(reading) || candidate.name === "Percent") others.push(cell);
    }
    const isShown = fit.some((cell) => candidate.sign?.test(cell + unitSign) ?? true);
    const options = candidate.isAlone && others.length > 0 ? undefined : optionsAmong(others);
    return isShown && options ? [{ standard: candidate.name, options, isList: false }] : [];
  });
  return fitting.toSorted((a, b) => a.options.length - b.options.length)[0];
}

function asChoice(values: readonly string[], isList: boolean): ColumnType | undefined {
  const options = optionsAmong(values);
  return options && options.length > 0 && options.length <= values.length * DISTINCT_SHARE
    ? { standard: undefined, options, isList }
    : undefined;
}

export function typeOfColumn(cells: readonly string[], column: Column): ColumnType {
  const values = cells.filter((cell) => cell !== "" && !isDash(cell) && !SPREADSHEET_ERROR.test(cell));
  const hasLists = values.some((cell) => /[,;\n]/.test(cell));
  const items = (): string[] =>
    values.filter((cell) => !/^none$/i.test(cell)).flatMap((cell) => itemsOf(cell));
  return asStandard(values, column) ?? (hasLists ? asChoice(items(), true) : asChoice(values, false)) ?? TEXT;
}

// What a column holds, as far as its heading and its cells show.
import { type Figure, type Kind, SPELL_KIND, type System } from "@spellwright/lang/model/system.ts";
import { nameKey } from "@spellwright/lang/values/names.ts";
import { standardUnits } from "@spellwright/lang/values/units.ts";
import { computedFigures, figureHeading, hasFigure, roleHeading } from "../emit/csv-columns.ts";
import type { Mappings } from "./mapping.ts";
import { couldBeLists, type DecimalMark, decimalMarkOf, sheetMarkOf, showsPairs } from "./numbers.ts";
import type { RawTable } from "./read/table.ts";

export interface SheetColumn {
  readonly index: number;
  /** As it is written, or "column 3" if it is blank. */
  readonly heading: string;
  /** The name of what it holds: that from `--map`, or else the heading without its unit. */
  readonly meaning: string;
  readonly isMapped: boolean;
  /** From a heading such as `Range (ft)` or `Chance (%)`. */
  readonly unit: string | undefined;
  readonly decimalMark: DecimalMark;
  /** Whether all of its commas may part lists as well as be decimal, as in `1,2` and `2,3`. */
  readonly mayHoldLists: boolean;
  /** Whether its numbers are stored ones from 0 to 1, as a workbook keeps percentages. */
  readonly holdsShares: boolean;
  /** Whether its slashes part two numbers, as in `30/120`, and make no fractions. */
  readonly holdsPairs: boolean;
  /** Whether the sheet is one that we wrote, whose cells are as a book has them. */
  readonly isOurs: boolean;
  /** Whether its line ends may be only where the text was wrapped. */
  readonly isWrapped: boolean;
}

const WITH_UNIT = /^(.+?) ?[([](?:in )?(.+?)\.?[)\]]$|^(.+)(?: in |\.)(\p{L}+)$/iu;
const WITH_PERCENT = /^(.+?) ?(?:[([](?:in )?(?:%|per ?cent)[)\]]|(?: in )?%)$/i;
/** The key under which nested data keeps the thing itself, as in `school.name`. */
const ITSELF = /\.(?:name|value|text|raw)$/i;
const ABOUT_TIME =
  /(?:duration|time|lasts|cooldown|recharge|delay|dauer|zeit)$|^(?:duration|time to|durée|duraci[oó]n|duração|durata|temps|tiempo|tempo)(?!\p{L})/iu;
const OTHER_NAMES = new Map([["desc", "description"]]);

export function sheetColumnOf(index: number, heading: string): SheetColumn {
  const plain = {
    isMapped: false,
    unit: undefined,
    decimalMark: ".",
    mayHoldLists: false,
    holdsShares: false,
    holdsPairs: false,
    isOurs: false,
    isWrapped: false,
  } as const;
  return { index, heading, meaning: heading, ...plain };
}

/** Under such a heading, `m` is for minutes. */
export function isAboutTime({ heading, meaning }: SheetColumn): boolean {
  return ABOUT_TIME.test(heading) || ABOUT_TIME.test(meaning);
}

/** A field by its name, its other names or its label; or else a figure that is published. */
export function figureFor(kind: Kind, name: string): Figure | undefined {
  const key = nameKey(name);
  const named = kind.figuresByKey.get(key);
  return named?.role === "field"
    ? named
    : (kind.fields.find(({ label }) => nameKey(label) === key) ??
        computedFigures(kind).find((figure) =>
          [figure.key, figure.label, figureHeading(figure)].some((each) => nameKey(each) === key),
        ));
}

/** Gives a nested key or an abbreviation the field that it plainly means, unless another column has that. */
function withPlainMeanings(columns: readonly SheetColumn[], system: System | undefined): SheetColumn[] {
  const kinds = [...(system?.kinds.values() ?? [])];
  const isField = (name: string): boolean => kinds.some((kind) => figureFor(kind, name));
  const taken = new Set(columns.map(({ meaning }) => nameKey(meaning)));
  return columns.map((column) => {
    if (column.isMapped || isField(column.meaning)) return column;
    const stem = column.meaning.replace(ITSELF, "");
    // `components.material` tells of the components, and is not the field `material`.
    const keys = stem.split(".");
    const nested = [keys.join(" "), ...(keys.slice(0, -1).some(isField) ? [] : keys.slice(-1))].filter(
      isField,
    );
    const meaning = OTHER_NAMES.get(nameKey(column.meaning)) ?? nested[0];
    if (meaning === undefined || taken.has(nameKey(meaning))) return column;
    taken.add(nameKey(meaning));
    return { ...column, meaning };
  });
}

/** A heading without its unit, unless a field has all of it as its label. */
function measureIn(heading: string, system: System | undefined): { stem: string; unit: string } | undefined {
  if (system && hasFigure(system, heading)) return undefined;
  const isLabel = [...(system?.kinds.values() ?? [])].some((kind) => figureFor(kind, heading));
  const share = WITH_PERCENT.exec(heading)?.[1];
  const [, before, bracketed, stem = before, spelt = bracketed ?? ""] = WITH_UNIT.exec(heading) ?? [];
  if (share !== undefined) return { stem: isLabel ? heading : share, unit: "%" };
  const isUnit = stem !== undefined && (system?.units ?? standardUnits()).has(nameKey(spelt));
  return isUnit ? { stem: isLabel ? heading : stem, unit: spelt } : undefined;
}

export function columnsOf(
  headings: readonly string[],
  rows: readonly { readonly cells: readonly string[] }[],
  { fields }: Mappings,
  system: System | undefined,
  { separator, places, isWrapped = false }: RawTable,
): SheetColumn[] {
  const distinct = headings.map((_, index) => [...new Set(rows.map((row) => row.cells[index] ?? ""))]);
  const kinds = distinct[headings.indexOf(system ? roleHeading(system, "kind") : "kind")] ?? [];
  const isOurs =
    !places &&
    headings.includes("name") &&
    kinds.some((kind) => system?.kinds.has(kind) ?? kind === SPELL_KIND);
  const sheetMark = sheetMarkOf(distinct, separator, isOurs);
  const columns = headings.map((heading, index): SheetColumn => {
    const cells = distinct[index] ?? [];
    const { stem = heading, unit } = measureIn(heading, system) ?? {};
    // Only a workbook shows a number as other than it is, so elsewhere a heading's % is the last word.
    const mayHoldShares = separator === undefined && !(places && unit === "%");
    const mapping = fields.findLast(
      ({ headings: [only = "", second] }) => !second && nameKey(only) === nameKey(heading),
    );
    return {
      index,
      heading,
      meaning: mapping?.field ?? stem,
      isMapped: mapping !== undefined,
      unit,
      decimalMark: decimalMarkOf(cells, separator, sheetMark),
      mayHoldLists: unit === undefined && couldBeLists(cells, separator),
      holdsShares: mayHoldShares && !cells.some((cell) => Math.abs(Number(cell)) > 1),
      holdsPairs: !isOurs && showsPairs(cells),
      isOurs,
      isWrapped,
    };
  });
  return withPlainMeanings(columns, system);
}

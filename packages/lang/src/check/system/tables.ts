import { problem } from "../../diagnostics/diagnostic.ts";
import { counted, listed } from "../../diagnostics/wording.ts";
import { show } from "../../model/show.ts";
import type { Row, Table } from "../../model/system.ts";
import type { Type } from "../../model/type.ts";
import type { Band, Value } from "../../model/value.ts";
import type { RowDeclaration } from "../../syntax/ast.ts";
import { partOf, phrasesOf } from "../../syntax/parser.ts";
import { nameKey } from "../../values/names.ts";
import { compare } from "../../values/rational.ts";
import { bandsMeet, sameBand } from "../read/band.ts";
import { readBand } from "../read/item.ts";
import { commaInNumber, takesDecimals } from "../read/list.ts";
import { isProblem } from "../read/reader.ts";
import { atomsOf } from "../read/value.ts";
import { valuesOnly } from "../read/vocabulary.ts";
import { type SystemContext, defined, note, readIn, report } from "./context.ts";
import type { Declared, SystemSource, TableOutline } from "./outline.ts";
import { resolveKeyType, resolveParts } from "./types.ts";

/** Declares a table and its rows, so that other tables can name them before any cell is read. */
export function declareTable(context: SystemContext, key: string, outline: TableOutline): Table {
  const table: Table = {
    tag: "table",
    ...defined(outline),
    rows: [],
    rowsByKey: new Map(),
    columns: [],
    lookup: undefined,
  };
  context.system.types.set(key, table);
  note(context, outline.source, outline.syntax.name, table);
  for (const declared of outline.rows.values()) {
    const { syntax, source, replaced } = declared;
    const aliases = syntax.aliases.length > 0 ? syntax.aliases : (replaced?.syntax.aliases ?? []);
    const row: Row = {
      tag: "row",
      ...defined(declared),
      table,
      aliases: aliases.map((alias) => alias.text),
      position: table.rows.length + 1,
      cells: [],
    };
    table.rows.push(row);
    if (outline.syntax.by) continue;
    note(context, source, syntax.name, row);
    for (const name of [syntax.name, ...aliases]) {
      const other = table.rowsByKey.get(nameKey(name.text)) ?? row;
      if (other === row) table.rowsByKey.set(nameKey(name.text), row);
      else
        report(
          context,
          source,
          problem(
            "duplicate",
            syntax.name,
            `${name.text} already means ${other.name}. Give one another name.`,
          ),
        );
    }
  }
  return table;
}

function readCells(
  context: SystemContext,
  { columns }: Table,
  { syntax, source, replaced }: Declared<RowDeclaration>,
): Value[] {
  const { cells } = syntax;
  const phrases = cells ? phrasesOf(cells).tree : [];
  // A list in the last column needs no brackets.
  const hasOpenList = columns.at(-1)?.type.tag === "list";
  const count = hasOpenList ? Math.min(phrases.length, columns.length) : phrases.length;
  const fits = count <= columns.length && columns.slice(count).every((column) => column.optional);
  const mayBeDecimal = (index: number): boolean => {
    const [column, next] = [columns[index], columns[index + 1]];
    return !fits || (column !== undefined && takesDecimals(column.type) && next?.optional !== false);
  };
  const comma = commaInNumber(phrases.slice(0, count), mayBeDecimal, columns.length > 1);
  if (comma) report(context, source, comma);
  else if (!fits) {
    const names = listed(
      columns.map((column) => column.name),
      "and",
    );
    const wanted = columns.length === 0 ? "no columns" : `${counted(columns.length, "column")}: ${names}`;
    const message = `This row has ${counted(count, "value")}, but its table has ${wanted}. Give one value for each.`;
    report(context, source, problem("bad-value", cells ?? syntax.name, message));
  }
  const old = replaced?.syntax.cells;
  const dropped = columns.slice(count).find(({ index, fallback, type }) => {
    const cell = old && phrasesOf(old).tree[index];
    return cell && partOf(old, cell.start, cell.end).text !== show(fallback, type);
  });
  if (dropped && fits && !comma) {
    const message = `The row that this replaces also gives ${dropped.name}. Write that too, changed or not.`;
    report(context, source, problem("ambiguous", cells ?? syntax.name, message));
  }
  return columns.map((column, index) => {
    const own = phrases.slice(index, hasOpenList && index === columns.length - 1 ? undefined : index + 1);
    return cells && own.length > 0 && !comma
      ? readIn(context, source, column.type, cells, own)
      : column.fallback;
  });
}

function readBands(
  context: SystemContext,
  table: Table,
  key: Type,
  rows: readonly Declared<RowDeclaration>[],
  origin: SystemSource,
): Band[] {
  const bands: Band[] = [];
  const sources: SystemSource[] = [];
  const declared = table.rows.splice(0);
  rows.forEach(({ syntax: { name }, source, replaced }, index) => {
    const written =
      name.type === "string"
        ? partOf(source.text, name.start + 1, name.end - 1)
        : { ...name, type: "value" as const };
    const phrases = phrasesOf(written).tree;
    const read =
      commaInNumber(phrases, () => true, false) ??
      readBand(valuesOnly(context.system.units), key, written, atomsOf(phrases));
    if (isProblem(read)) return report(context, source, read);
    for (const each of read.refs) note(context, source, each, each.target);
    // A house rule may spell the key that it replaces in another way.
    const same = bands.findIndex((band) => sameBand(band, read.band));
    const [at, row] = [same < 0 ? bands.length : same, declared[index]];
    if (sources[at] === source) {
      const message = `${name.text} is the same key as ${bands[at]?.text}. Remove one, or change it.`;
      return report(context, source, problem("duplicate", name, message));
    }
    const isNew = same < 0 && !replaced && source !== origin;
    const old =
      isNew && bands.find((each, place) => sources[place] !== source && isHiddenBy(read.band, each));
    if (old) {
      const message = `This overlaps the row ${old.text}, which it inherits. Use that row's key, or replace the whole table by giving its columns.`;
      return report(context, source, problem("ambiguous", name, message));
    }
    if (!row) return;
    [sources[at], bands[at], table.rows[at], row.position] = [
      source,
      { ...read.band, value: row },
      row,
      at + 1,
    ];
  });
  return bands;
}

/** The tightest row wins, so a house rule that draws wider rows would change nothing where the old ones stand. */
function isHiddenBy(band: Band, old: Band): boolean {
  const isRung =
    (band.low === -Infinity && old.low === -Infinity) || (band.high === Infinity && old.high === Infinity);
  const isWithin = compare(old.low, band.low) <= 0 && compare(old.high, band.high) >= 0;
  return bandsMeet(old, band) && !isRung && !isWithin && nameKey(band.text) !== "otherwise";
}

export function fillTable(context: SystemContext, table: Table, outline: TableOutline): void {
  const { syntax, source } = outline;
  const rows = [...outline.rows.values()];
  table.columns = resolveParts(context, source, syntax.columns);
  table.rows.forEach((row, index) => {
    const declared = rows[index];
    if (declared) row.cells = readCells(context, table, declared);
  });
  if (!syntax.by) return;
  const key = resolveKeyType(context, source, syntax.by);
  table.lookup = { key, bands: { tag: "bands", bands: readBands(context, table, key, rows, source) } };
}

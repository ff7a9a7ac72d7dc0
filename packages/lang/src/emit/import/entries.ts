// From rows to entries. Each cell becomes a line of its entry, or is kept beside it.
import { CAST } from "../../check/book/book.ts";
import { LINK } from "../../check/book/description.ts";
import { fieldNamed, readField } from "../../check/book/fields.ts";
import { unknownMessage } from "../../diagnostics/wording.ts";
import type { Figure, Kind, System } from "../../model/system.ts";
import { WORDS } from "../../syntax/scan.ts";
import { quote, stringValue } from "../../syntax/strings.ts";
import { nameKey } from "../../values/names.ts";
import { computedFigures, figureHeading, isInNeededQuotes } from "../csv-columns.ts";
import {
  firstReadable,
  indented,
  isDash,
  itemsOf,
  quoteWithBraces,
  readCell,
  type Reading,
} from "./cells.ts";
import { type Head, headsOf } from "./heads.ts";
import { cellIn, type Column, columnFor, type Sheet, type SheetRow } from "./sheet.ts";

/** A cell that is not in the book as a field. */
export interface Kept {
  readonly why: "unmatched" | "unread" | "differs";
  readonly column: Column;
  readonly cell: string;
  readonly reason?: string;
}

/** A cell for something that the system works out, to compare with it once the book is compiled. */
export interface Claim {
  readonly figure: Figure;
  readonly column: Column;
  readonly cell: string;
}

export interface ImportedEntry {
  readonly head: Head;
  readonly lines: string[];
  readonly kept: Kept[];
  readonly claims: Claim[];
}

type Line = { readonly line: string } | { readonly reason: string };

/** What a column holds for the entries of one kind. */
type Target =
  | { readonly field: Figure; readonly read: (cell: string) => Line }
  | { readonly computed: Figure }
  | undefined;

const FIELD_NAME = new RegExp(`^${WORDS}$`, "u");
const ALLOWANCE = /^([^"]*)("[^]*")?$/;

function nameOf(field: Figure): string {
  return [field.name, ...field.aliases].find((name) => FIELD_NAME.test(name)) ?? field.key;
}

function lineFor(field: Figure, reading: Reading): Line {
  return "source" in reading ? { line: `${nameOf(field)}: ${reading.source}` } : reading;
}

/** A link to something that is not in the sheet would be an error, so it becomes plain text. */
function withoutDeadLinks(text: string, names: ReadonlySet<string>): string {
  return text.replace(LINK, (link, name: string) =>
    names.has(name.trim().normalize("NFC")) ? link : `\\${link}`,
  );
}

function targetOf(system: System, kind: Kind, column: Column, names: ReadonlySet<string>): Target {
  const key = nameKey(column.meaning);
  const field = fieldNamed(kind, key) ?? kind.fields.find(({ label }) => nameKey(label) === key);
  if (!field) {
    const computed = computedFigures(kind).find((figure) =>
      [figure.key, figure.label, figureHeading(figure)].map(nameKey).includes(key),
    );
    return computed && { computed };
  }
  const judge = (source: string): ReturnType<typeof readField> => readField(system, kind, field, source);
  if (field === kind.common.description) {
    const literal = (cell: string): string =>
      quoteWithBraces(withoutDeadLinks(isInNeededQuotes(cell) ? stringValue(cell) : cell, names));
    return { field, read: (cell) => lineFor(field, firstReadable([literal(cell)], judge)) };
  }
  const lines = new Map<string, Line>();
  const read = (cell: string): Line =>
    lines.get(cell) ?? lines.set(cell, lineFor(field, readCell(cell, column, field.type, judge))).get(cell)!;
  return { field, read };
}

/** Its escapes are those of a book already. */
function templateLine(system: System, kind: Kind, template: string): Line {
  const field = kind.common.description;
  const block = `"""${indented(`\n${template}`)}\n  """`;
  const spellings = /["“”„\n]/.test(template.replace(/\\./g, "")) ? [block] : [`"${template}"`];
  return lineFor(
    field,
    firstReadable(spellings, (source) => readField(system, kind, field, source)),
  );
}

function allowLines(kind: Kind, cell: string): Line {
  const lines: string[] = [];
  for (const item of itemsOf(cell)) {
    const [, name = item, reason] = ALLOWANCE.exec(item) ?? [];
    const rule = kind.rules.find((each) => nameKey(each.name) === nameKey(name));
    if (!rule)
      return {
        reason: unknownMessage(
          "rule",
          name,
          kind.rules.map((each) => each.name),
        ),
      };
    lines.push(`allow ${rule.name}${reason === undefined ? "" : ` ${quote(stringValue(reason))}`}`);
  }
  return { line: lines.join("\n  ") };
}

interface Context {
  readonly system: System;
  readonly names: ReadonlySet<string>;
  readonly targets: ReadonlyMap<Kind, ReadonlyMap<Column, Target>>;
  readonly allowColumn: Column | undefined;
  readonly templateColumn: Column | undefined;
  /** Those that earlier rows have. */
  readonly ids: Set<string>;
}

function readRow(context: Context, row: SheetRow, head: Head): ImportedEntry {
  const { system, names, targets, allowColumn, templateColumn, ids } = context;
  const { kind } = head;
  const { description, id } = kind.common;
  const entry: ImportedEntry = { head, lines: [], kept: [], claims: [] };
  const written = new Set<Figure>();
  // With a template, the description is just one more thing that is worked out.
  const typed = templateColumn ? cellIn(row, templateColumn) : "";
  const template = typed.includes("{")
    ? templateLine(system, kind, withoutDeadLinks(typed, names))
    : undefined;
  const isFilledIn = template !== undefined && "line" in template;

  const fieldLine = (field: Figure, cell: string, read: (cell: string) => Line): Line => {
    if (written.has(field)) return { reason: `Another column already gives ${field.name}.` };
    if (field === id && ids.has(cell)) return { reason: "An earlier row has this id." };
    if (field === id) ids.add(cell);
    const isUnset = head.keyword === CAST && /^unset$/i.test(cell);
    const line = isUnset ? { line: `${nameOf(field)}: unset` } : read(cell);
    if ("line" in line) written.add(field);
    return line;
  };

  for (const [column, target] of targets.get(kind)!) {
    const cell = cellIn(row, column);
    if (cell === "" || head.columns.includes(column)) continue;
    let line: Line | undefined;
    if (column === allowColumn) line = allowLines(kind, cell);
    else if (column === templateColumn && template) line = template;
    else if (!target) entry.kept.push({ why: "unmatched", column, cell });
    else if ("computed" in target) entry.claims.push({ figure: target.computed, column, cell });
    else if (isFilledIn && target.field === description)
      entry.claims.push({ figure: description, column, cell });
    else line = fieldLine(target.field, cell, target.read);

    if (line && "line" in line) entry.lines.push(line.line);
    else if (line && !isDash(cell)) entry.kept.push({ why: "unread", column, cell, reason: line.reason });
  }
  return entry;
}

/** The entry of each row that is one. */
export function entriesOf(sheet: Sheet, system: System): Map<SheetRow, ImportedEntry> {
  const heads = [...headsOf(sheet, system)];
  const names = new Set(heads.map(([, { name }]) => name));
  const targetsFor = (kind: Kind): Map<Column, Target> =>
    new Map(sheet.columns.map((column) => [column, targetOf(system, kind, column, names)]));
  const context: Context = {
    system,
    names,
    targets: new Map([...system.kinds.values()].map((kind) => [kind, targetsFor(kind)])),
    allowColumn: columnFor(sheet, system, "allow"),
    templateColumn: columnFor(sheet, system, "template"),
    ids: new Set(),
  };
  return new Map(heads.map(([row, head]) => [row, readRow(context, row, head)]));
}

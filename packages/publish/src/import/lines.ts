// From a cell to a line of an entry, by what its column holds.
import { checkPartsText } from "@spellwright/lang/check/book/entry.ts";
import { readField } from "@spellwright/lang/check/book/fields.ts";
import { unknownMessage } from "@spellwright/lang/diagnostics/wording.ts";
import type { Book } from "@spellwright/lang/model/book.ts";
import { sourceOf } from "@spellwright/lang/model/formula.ts";
import { type Figure, type Kind, partKindOf, type System } from "@spellwright/lang/model/system.ts";
import { itemsBetween } from "@spellwright/lang/syntax/flags.ts";
import { isPlainName, quoteWithBraces } from "@spellwright/lang/syntax/spelling.ts";
import { quote, stringValue } from "@spellwright/lang/syntax/strings.ts";
import { LINK } from "@spellwright/lang/syntax/template.ts";
import { remember } from "@spellwright/lang/values/memo.ts";
import { composed, nameKey } from "@spellwright/lang/values/names.ts";
import { holdsHtml, isInNeededQuotes } from "../emit/csv-columns.ts";
import {
  type CellReading,
  firstReadable,
  indented,
  isBlank,
  isNull,
  isOneValue,
  type Judge,
  readCell,
} from "./cells.ts";
import { figureFor, type SheetColumn } from "./columns.ts";
import { withHardBreaks, withLiteralTimes } from "./plain-text.ts";

export type EntryLine =
  | { readonly line: string }
  /** `mistake` is a line that sets the field to the cell, and is an error. */
  | { readonly reason: string; readonly mistake?: string };

/** What a column holds for the entries of one kind. */
export type ColumnTarget =
  | { readonly field: Figure; readonly read: (cell: string) => EntryLine }
  | { readonly computed: Figure }
  | undefined;

const ALLOWANCE = /^([^"]*)("[^]*")?$/;
const NOTHING = /^(?:no|false|none|instant|""|0(?: ?[\p{L}%]+)?)$/iu;

export function nameOf(field: Figure): string {
  return [field.name, ...field.aliases].find(isPlainName) ?? field.key;
}

/** What follows the colon in a line for that field. */
export function valueInLine(line: string, field: Figure): string {
  return line.slice(`${nameOf(field)}: `.length);
}

function lineFor(field: Figure, reading: CellReading): EntryLine {
  return "source" in reading ? { line: `${nameOf(field)}: ${reading.source}` } : reading;
}

/** As it was typed if that is an error, for which the editor may have a fix; otherwise in quotes. */
function unreadLine(field: Figure, cell: string, { reason }: { reason: string }, judge: Judge): EntryLine {
  const isError = (source: string): boolean => isOneValue(source) && judge(source).problems.length > 0;
  const source = [cell, quoteWithBraces(cell)].find(isError);
  return source === undefined ? { reason } : { reason, mistake: `${nameOf(field)}: ${source}` };
}

/** A dash says no, none or nothing, so the field's default may stand for it only if it says the same. */
function blankLine(field: Figure, cell: string, judge: Judge): EntryLine {
  const isNothing = field.formula ? NOTHING.test(sourceOf(field.formula)) : !field.required;
  if (isNothing || isNull(cell)) return { reason: "" };
  const reading = firstReadable([field.type.tag === "yes/no" ? "no" : "none"], judge);
  const reason = `This stands for nothing, but ${field.name} needs a value. Write one.`;
  return "source" in reading ? lineFor(field, reading) : unreadLine(field, cell, { reason }, judge);
}

function descriptionIn(cell: string, { isOurs, isWrapped }: SheetColumn): string {
  if (isOurs) return cell;
  return withLiteralTimes(isWrapped ? cell : withHardBreaks(cell));
}

/** `{ power: Blast; size: 10 }, { power: Flash; size: 2 }`. */
function partsLine(book: Book, kind: Kind, field: Figure, cell: string): EntryLine {
  const source = indented(cell);
  const checked = checkPartsText(book, kind, field, source);
  if (!("code" in checked)) return lineFor(field, { source });
  return { reason: checked.message, mistake: `${nameOf(field)}: ${quoteWithBraces(cell)}` };
}

/** A link to something that is not in the sheet would be an error, so it becomes plain text. */
export function withoutDeadLinks(text: string, names: ReadonlySet<string>): string {
  return text.replace(LINK, (link, name: string) => (names.has(composed(name.trim())) ? link : `\\${link}`));
}

export function targetOf(
  book: Book,
  kind: Kind,
  column: SheetColumn,
  names: ReadonlySet<string>,
  markdownOf: (cell: string) => string,
): ColumnTarget {
  const field = figureFor(kind, column.meaning);
  if (field?.role !== "field") return field && { computed: field };
  const judge: Judge = (source) => readField(book.system, kind, field, source);
  if (partKindOf(field))
    return {
      field,
      read: (cell) => (isBlank(cell) ? blankLine(field, cell, judge) : partsLine(book, kind, field, cell)),
    };
  const withoutTags = (cell: string): string =>
    field.type.tag === "text" && holdsHtml(cell) && !isInNeededQuotes(cell) ? markdownOf(cell) : cell;
  if (field === kind.common.description) {
    const markdown = (cell: string): string =>
      holdsHtml(cell) ? markdownOf(cell) : descriptionIn(cell, column);
    const literal = (cell: string): string =>
      quoteWithBraces(withoutDeadLinks(isInNeededQuotes(cell) ? stringValue(cell) : markdown(cell), names));
    return {
      field,
      read: (cell) => lineFor(field, isNull(cell) ? { reason: "" } : { source: literal(cell) }),
    };
  }
  const lineOf = (cell: string): EntryLine => {
    const reading = readCell(withoutTags(cell), column, field.type, judge);
    if ("source" in reading) return lineFor(field, reading);
    return isBlank(cell) ? blankLine(field, cell, judge) : unreadLine(field, cell, reading, judge);
  };
  const lines = new Map<string, EntryLine>();
  return { field, read: (cell) => lines.get(cell) ?? remember(lines, cell, lineOf(cell)) };
}

/** Its escapes are those of a book already. */
export function templateLine(system: System, kind: Kind, template: string): EntryLine {
  const field = kind.common.description;
  const block = `"""${indented(`\n${template}`)}\n  """`;
  const spellings = /["“”„\n]/.test(template.replace(/\\./g, "")) ? [block] : [`"${template}"`];
  return lineFor(
    field,
    firstReadable(spellings, (source) => readField(system, kind, field, source)),
  );
}

export function allowLines(kind: Kind, cell: string): EntryLine {
  const ruleNames = kind.rules.map((each) => each.name);
  const lines: string[] = [];
  for (const item of itemsBetween(cell)) {
    const [, name = item, reason] = ALLOWANCE.exec(item) ?? [];
    const rule = kind.rules.find((each) => nameKey(each.name) === nameKey(name));
    if (!rule) return { reason: unknownMessage("rule", name, ruleNames) };
    lines.push(`allow ${rule.name}${reason === undefined ? "" : ` ${quote(stringValue(reason))}`}`);
  }
  return { line: lines.join("\n  ") };
}

// Parts on one line, for a spreadsheet's cell or a flag: `{ power: Blast; size: 10 }, { power: Flash; size: 2 }`.
import { blockWord } from "../check/book/parts.ts";
import { phraseWith } from "../check/read/phrase.ts";
import type { CheckedEntry, FieldValue } from "../model/book.ts";
import { isPercent, itemType, show } from "../model/show.ts";
import { type Figure, settableFields } from "../model/system.ts";
import type { Type } from "../model/type.ts";
import { is, isList, type Value } from "../model/value.ts";
import type { Allowance } from "../syntax/ast.ts";
import { withoutComments } from "../syntax/flags.ts";
import { inValue } from "../syntax/spelling.ts";
import { quote } from "../syntax/strings.ts";
import { nameKey } from "../values/names.ts";
import * as exact from "../values/rational.ts";
import type { Rational } from "../values/rational.ts";

const PLACES = 12;

export function exactNumberText(number: Rational): string {
  const isDecimal = exact.isWhole(exact.multiply(number, 10 ** PLACES));
  return isDecimal ? exact.decimalText(number, PLACES) : exact.exactText(number);
}

/** A value as a book would write it, with no rounding. */
export function exactlyWritten(value: Value, type: Type): string {
  if (value === undefined) return "unset";
  if (isList(value)) return value.map((item) => exactlyWritten(item, itemType(type))).join(", ") || "none";
  if (typeof value === "string" || is("reference", value)) return quote(show(value, type));
  if (is("row", value)) return inValue(value.name);
  if (is("phrase value", value)) {
    // Its own text may be one for readers, with numbers rounded and no quotes.
    const [slot] = value.phrase.slots;
    if (slot) return show(phraseWith(value, slot, value.parts[slot.index], exactlyWritten), type);
  }
  if (exact.isRational(value))
    return isPercent(type) ? `${exactNumberText(exact.multiply(value, 100))}%` : exactNumberText(value);
  if (!is("quantity", value) || !exact.isRational(value.amount) || exact.isInfinite(value.amount))
    return show(value, type);
  return `${exactNumberText(value.amount)} ${value.amount === 1 ? value.unit.name : value.unit.plural}`;
}

function nameOf(field: Figure): string {
  return inValue(field.name) === field.name ? field.name : field.key;
}

function linesFor(field: Figure, { parts, field: line, base, value }: FieldValue): string[] {
  const name = nameOf(field);
  if (parts) return [`${name}: ${partsText(parts)}`];
  const text = line ? withoutComments(line.value.text) : exactlyWritten(value, field.type);
  return line?.adds ? [...(base ? linesFor(field, base) : []), `${name} +: ${text}`] : [`${name}: ${text}`];
}

/** Those that hold, wherever they were written: `effect[2] { … }` keeps them, and `like` does not. */
function allowLines(checked: CheckedEntry): string[] {
  const written: Allowance[] = [];
  for (let at: CheckedEntry | undefined = checked; at; at = at.entry.kind.isPart ? at.original : undefined)
    written.push(...at.entry.syntax.allowances);
  return [...new Set(checked.allowed)].flatMap(({ name }) => {
    const line = written.find(({ rule }) => nameKey(rule.text) === nameKey(name));
    return line ? `allow ${line.rule.text} ${quote(line.reason?.text ?? "")}` : [];
  });
}

function statementsOf(
  checked: CheckedEntry,
  written: (field: Figure, fieldValue: FieldValue | undefined) => string[],
): string[] {
  const { entry, fieldValues } = checked;
  const fields = settableFields(entry.kind).filter((field) => field !== entry.kind.common.notes);
  return [...fields.flatMap((field) => written(field, fieldValues[field.slot])), ...allowLines(checked)];
}

function partText(part: CheckedEntry): string {
  const lines = statementsOf(part, (field, fieldValue) => (fieldValue ? linesFor(field, fieldValue) : []));
  return lines.length === 0 ? "{}" : `{ ${lines.join("; ")} }`;
}

/** As a book would write them after the field's colon. Notes are left out. */
export function partsText(parts: readonly CheckedEntry[]): string {
  return parts.map(partText).join(", ") || "none";
}

/** Whether a value is the field's default, or that with items added. */
function restsOnDefault(fieldValue: FieldValue | undefined): boolean {
  return !fieldValue || (fieldValue.field?.adds === true && restsOnDefault(fieldValue.base));
}

/** A whole entry with all that it inherits written out, and a line for each of its parts. */
export function entryText(checked: CheckedEntry): string {
  const { entry, original } = checked;
  const { kind, name, label } = entry.syntax;
  const lines = statementsOf(checked, (field, fieldValue) => {
    if (fieldValue?.parts?.length)
      return fieldValue.parts.map((part) => `${blockWord(entry.kind, field)} ${partText(part)}`);
    const own = fieldValue ? linesFor(field, fieldValue) : [];
    // A cast starts from its spell's values, however much of it is written out.
    const inherits = entry.isCast && field !== entry.kind.common.id && original?.fieldValues[field.slot];
    return inherits && restsOnDefault(fieldValue) ? [`${nameOf(field)}: unset`, ...own] : own;
  });
  const heading = `${kind.text} ${quote(name.text)}${label ? ` as ${quote(label.text)}` : ""}`;
  return `${heading} {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
}

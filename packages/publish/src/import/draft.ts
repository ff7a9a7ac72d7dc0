// A first system for a spreadsheet: a field for each column.
import { createKind } from "@spellwright/lang/check/system/common.ts";
import { STANDARD_TYPES } from "@spellwright/lang/check/system/type-names.ts";
import { capitalised, listed } from "@spellwright/lang/diagnostics/wording.ts";
import { BOOK_KIND, SPELL_KIND } from "@spellwright/lang/model/system.ts";
import { isDeclarable, quoteWithBraces } from "@spellwright/lang/syntax/spelling.ts";
import { nameKey, snakeCase } from "@spellwright/lang/values/names.ts";
import { namer } from "../emit/namer.ts";
import { type ColumnType, TEXT_COLUMN, typeOfColumn } from "./column-type.ts";
import type { SheetColumn } from "./columns.ts";
import { cellIn, type Sheet } from "./sheet.ts";

export interface Draft {
  readonly text: string;
  /** The same sheet, with each column meaning the field that was made for it. */
  readonly sheet: Sheet;
  /** What was decided that the designer may not expect. */
  readonly remarks: readonly string[];
}

interface DraftField {
  readonly name: string;
  readonly column: SheetColumn;
  readonly type: ColumnType;
  readonly choice: string;
}

const MOST_WORDS = 8;
const MOST_NAMED = 6;
const LINE_WIDTH = 100;
/** Words that mean something else where a type is expected. */
const TYPE_WORDS = [
  "optional",
  "list",
  "table",
  "formula",
  "kind",
  "from",
  "to",
  "up",
  "using",
  "yes",
  "extends",
];

function wordsIn(text: string): string[] {
  const words = (text.normalize("NFC").match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? []).slice(0, MOST_WORDS);
  return words.map((word) => (/^\p{Lu}{2,3}$/u.test(word) ? word : word.toLowerCase()));
}

function declared(name: string): string {
  return isDeclarable(name) ? name : quoteWithBraces(name);
}

function fieldName({ meaning, index }: SheetColumn): string {
  const words = wordsIn(meaning).join(" ");
  return /^\p{L}/u.test(words) ? words : `column ${words || index + 1}`;
}

function typeName(text: string, suffix: string, isTaken: (name: string) => boolean): string {
  const name = wordsIn(text).map(capitalised).join("");
  return [name, name + suffix].find((each) => isDeclarable(each) && !isTaken(each)) ?? suffix;
}

function choiceLines({ choice, type }: DraftField): string[] {
  const lines = [`  choice ${choice}:`];
  type.options.forEach((option, index) => {
    const written = ` ${declared(option)}${index < type.options.length - 1 ? "," : ""}`;
    if ((lines.at(-1) ?? "").length + written.length > LINE_WIDTH) lines.push("   ");
    lines[lines.length - 1] += written;
  });
  return type.options.length > 0 ? lines : [];
}

function fieldLine({ name, column, type, choice }: DraftField): string {
  const either = [type.standard ?? [], type.options.length > 0 ? choice : []].flat().join(" or ");
  const hasLabel = nameKey(name) !== nameKey(column.meaning);
  // Before a label, a name such as `roll` would start a declaration.
  const head = hasLabel ? `${quoteWithBraces(name)} as ${quoteWithBraces(column.meaning)}` : declared(name);
  return `    ${head}: optional ${type.isList ? "list of " : ""}${either}`;
}

function systemText(title: string, fields: readonly DraftField[]): string {
  const choices = fields.flatMap(choiceLines);
  const number = fields.find(({ name, type }) => type.standard === "Integer" && isDeclarable(name));
  const example = number ? `, such as: stat doubled = 2 * ${snakeCase(number.name)}` : ".";
  return [
    "/// Drafted from the columns of a spreadsheet.",
    `system ${typeName(title, "Magic", (name) => nameKey(name) === "extends")} {`,
    ...choices,
    ...(choices.length > 0 ? [""] : []),
    `  kind ${SPELL_KIND} {`,
    ...fields.map(fieldLine),
    ...(fields.length > 0 ? [""] : []),
    `    // Figures and rules go here${example}`,
    "  }",
    "}",
  ].join("\n");
}

function mixedTypeRemark({ column: { heading }, type: { standard, options } }: DraftField): string[] {
  if (standard === undefined || options.length === 0) return [];
  const shown = options.length > MOST_NAMED ? [...options.slice(0, MOST_NAMED - 1), "others"] : options;
  const advice =
    standard === "Integer"
      ? ` To sort and compare a word as a number, add --map "${heading}:${options[0]}=0".`
      : "";
  return [`“${heading}” is drafted as ${standard}, or one of these: ${listed(shown)}.${advice}`];
}

function commaRemark({ heading }: SheetColumn, cells: readonly string[]): string {
  const pair = cells.find((cell) => /\d,\d/.test(cell)) ?? "";
  return `“${heading}” is kept as text, since ${pair} could be the number ${pair.replace(",", ".")} or the list ${pair.replace(",", ", ")}. To settle it, make the field a Number or a list of Integer, and import again with --system.`;
}

export function draftSystem(sheet: Sheet, title: string): Draft {
  const { figures } = createKind({ name: SPELL_KIND, doc: "", place: undefined }, false);
  const unclaimed = new Set(figures.filter(({ role }) => role === "field").map(({ key }) => key));
  const reserved = new Set([...STANDARD_TYPES.keys(), ...TYPE_WORDS, SPELL_KIND, BOOK_KIND].map(nameKey));
  const commonNames = figures.map(({ name }) => name);
  const nameField = namer((name, repeat) => `${name} ${repeat + 1}`, commonNames, nameKey);
  const nameChoice = namer((name, repeat) => `${name}${repeat + 1}`, [], nameKey);
  const rows = sheet.rows.filter((row) => !sheet.strays.has(row));

  const fields: DraftField[] = [];
  const commaRemarks: string[] = [];
  const columns = sheet.columns.map((column): SheetColumn => {
    if (unclaimed.delete(nameKey(column.meaning))) return column;
    const name = nameField(fieldName(column));
    const cells = rows.map((row) => cellIn(row, column));
    const type = column.mayHoldLists ? TEXT_COLUMN : typeOfColumn(cells, column);
    if (column.mayHoldLists) commaRemarks.push(commaRemark(column, cells));
    const choice = nameChoice(typeName(name, "Choice", (each) => reserved.has(nameKey(each))));
    fields.push({ name, column, type, choice });
    return { ...column, meaning: name };
  });
  const remarks = [...fields.flatMap(mixedTypeRemark), ...commaRemarks];
  return { text: systemText(title, fields), sheet: { ...sheet, columns }, remarks };
}

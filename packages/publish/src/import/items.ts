// Where a cell is cut into the items of a list, or the rows of a table.
import { itemsBetween, phrasesBetween } from "@spellwright/lang/syntax/flags.ts";
import { isQuote } from "@spellwright/lang/syntax/scan.ts";
import { quote, stringValue } from "@spellwright/lang/syntax/strings.ts";

/** `1,000` and `1,5 kg`. */
const NUMBER_WITH_COMMA = /(?<![\p{L}\d]|\d,)(?:\d{1,3}(?:,\d{3})+(?!,?\d)|\d+,\d+(?= \p{L}))/gu;
const TABLE_ROW =
  /^(\d+(?: ?(?:[-–]|\.\.|to|or) ?\d+|\+| (?:or|and) (?:less|more|lower|higher|up))?[:.]?) +(?!(?:or|and|to) |[-–:])([^"“„]*[,;].*)$/;

/** Undefined unless it has one item to a line. A list that is only wrapped has a line that ends in a comma. */
function linesOf(cell: string): string[] | undefined {
  const lines = cell.includes("\n") && !/[,;] *\n/.test(cell) ? itemsBetween(cell, ["\n"]) : [];
  return lines.length > 1 && !isQuote(cell.charCodeAt(0)) ? lines : undefined;
}

/** Among words, a comma inside a number parts nothing. */
function itemsInLine(cell: string): string[] {
  const masked = /\p{L}/u.test(cell)
    ? cell.replace(NUMBER_WITH_COMMA, (number) => number.replaceAll(",", "0"))
    : cell;
  return phrasesBetween(masked, [",", ";", "\n"]).map(({ start, end }) => cell.slice(start, end));
}

/** The items of a list, which may stand in square brackets, and then each in quotes as programs write them. */
export function itemsOf(cell: string): string[] {
  const items = linesOf(cell) ?? itemsInLine(cell);
  if (items.length !== 1 || !/^\[[^[\]]*\]$/.test(cell)) return items;
  const inner = cell.slice(1, -1).trim();
  if (/^'[^]*'$/.test(inner)) return inner.slice(1, -1).split(/',\s*'/);
  return itemsInLine(inner).map((item) => (isQuote(item.charCodeAt(0)) ? stringValue(item) : item));
}

/** A table of text with one row to a line, with quotes around each text that has a comma. */
export function textTableOf(cell: string): string | { readonly reason: string } | undefined {
  const lines = linesOf(cell);
  if (!lines) return undefined;
  const keys = itemsBetween(cell).map((piece) => Number.parseInt(piece, 10));
  if (keys.length > lines.length && keys.every((key, index) => key > (keys[index - 1] ?? -Infinity)))
    return {
      reason:
        "A number after a comma could start a row. Put each row's text in quotes, and a comma after it.",
    };
  return lines
    .map((line) => line.replace(TABLE_ROW, (_, key: string, text: string) => `${key} ${quote(text)}`))
    .join(", ");
}

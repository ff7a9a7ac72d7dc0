// The text of an imported book. What is not a field is a comment, which starts with a word to search for.
import { quote } from "@spellwright/lang/syntax/strings.ts";
import type { ImportedEntry, KeptCell } from "./entries.ts";
import type { SheetRow } from "./headings.ts";

export const IMPORT_MARK = "IMPORT";
export const BLOCK_GAP = "\n\n";
export const RENAMED = `${IMPORT_MARK} renamed`;

/** Every line of the text is a comment of its own, so nothing in it can end the comment. */
export function comment(text: string, indent = ""): string {
  return text
    .split(/[\r\n\u2028\u2029]/)
    .map((line, index) => `${indent}//${index === 0 ? " " : "   "}${line}`.trimEnd())
    .join("\n");
}

function rowText({ cells }: SheetRow): string {
  return cells.filter(Boolean).join(" | ");
}

export function titleText(row: SheetRow): string {
  return comment(rowText(row));
}

export function strayText(row: SheetRow): string {
  return comment(`${IMPORT_MARK} ${row.place} is not an entry: ${rowText(row)}`);
}

function keptText({ why, column, cell, reason, line }: KeptCell): string {
  const note = `${IMPORT_MARK} ${why} “${column.heading}”: ${cell}${reason === undefined ? "" : `\n${reason}`}`;
  return comment(note, "  ") + (line === undefined ? "" : `\n  ${line}`);
}

export function importedEntryText(
  { head, lines: own, kept }: ImportedEntry,
  lines: readonly string[] = [...own.values()],
  like?: string,
): string {
  const { keyword, name, takenName, label } = head;
  const original = like === undefined ? "" : ` like ${quote(like)}`;
  const header = `${keyword} ${quote(name)}${original}${label === undefined ? "" : ` as ${quote(label)}`}`;
  const body = [
    ...(takenName === undefined
      ? []
      : [comment(`${RENAMED}: an earlier row is called “${takenName}”.`, "  ")]),
    ...lines.map((line) => `  ${line}`),
    ...kept.map(keptText),
  ];
  return body.length === 0 ? `${header} {}` : `${header} {\n${body.join("\n")}\n}`;
}

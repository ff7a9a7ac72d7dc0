// The text of an entry that the book which is imported over already had.
import type { BuiltEntry } from "./built.ts";
import { textIn } from "./earlier.ts";
import type { ImportedEntry } from "./entries.ts";
import type { Revision } from "./revise.ts";
import { revisedLines } from "./statements.ts";
import { comment, IMPORT_MARK, importedEntryText } from "./text.ts";

/** It stays just as it is written, unless a line or one of the import's comments has to change. */
export function revisedText(entry: ImportedEntry, { built, changes }: Revision): string {
  const { text, item } = built;
  const { head, kept } = entry;
  const written = textIn(text, item);
  const hasMarks = kept.length > 0 || head.takenName !== undefined || written.includes(`// ${IMPORT_MARK} `);
  return changes.size === 0 && !hasMarks && head.name === item.name.text
    ? written
    : importedEntryText(entry, revisedLines(built, item, head.kind, changes), item.like?.text);
}

/** `block` with the comments above and beside its entry. */
export function withComments(
  { text, item, above, inside }: BuiltEntry,
  block: string,
  hasRow: boolean,
): string {
  const beside = inside.filter(({ start }) => start >= item.end).map((span) => textIn(text, span));
  return [
    ...above.map((span) => textIn(text, span)),
    ...(hasRow ? [] : [comment(`${IMPORT_MARK} kept: the list lacks this entry.`)]),
    [block, ...beside].join(" "),
  ].join("\n");
}

// What an import did with everything that did not simply become a field.
import { closest, counted, excerpt, listed } from "@spellwright/lang/diagnostics/wording.ts";
import { settableFields } from "@spellwright/lang/model/system.ts";
import { countsOf, groupBy } from "@spellwright/lang/values/groups.ts";
import { spaced } from "@spellwright/lang/values/names.ts";
import type { ImportedEntry, KeptCell } from "./entries.ts";
import type { SheetRow } from "./headings.ts";
import type { Sheet } from "./sheet.ts";
import { IMPORT_MARK } from "./text.ts";

const MOST_SHOWN = 5;

type Entries = ReadonlyMap<SheetRow, ImportedEntry>;

/** "12 spells and 1 caster". */
export function tallyOf(entries: Entries): string {
  const counts = countsOf([...entries.values()].map(({ head }) => head.keyword));
  const parts = [...counts].map(([keyword, count]) => counted(count, spaced(keyword)));
  return listed(parts, "and") || "no spells";
}

export function examples(heading: string, lines: readonly string[]): string[] {
  const more = lines.length > MOST_SHOWN ? [`and ${lines.length - MOST_SHOWN} more`] : [];
  return lines.length === 0
    ? []
    : [heading, ...[...lines.slice(0, MOST_SHOWN), ...more].map((line) => `  ${line}`)];
}

function cellLines(entries: Entries, wanted: KeptCell["why"]): string[] {
  return [...entries].flatMap(([row, { kept }]) =>
    kept
      .filter(({ why }) => why === wanted)
      .map(({ column, cell, reason }) => `${row.place}, ${column.heading} “${excerpt(cell)}”: ${reason}`),
  );
}

function unmatchedLines(entries: Entries): string[] {
  const cells = [...entries.values()].flatMap(({ head: { kind }, kept }) =>
    kept.flatMap(({ why, column }) => (why === "unmatched" ? { kind, column } : [])),
  );
  const lines = [...groupBy(cells, ({ column }) => column)].map(([{ heading, meaning }, own]) => {
    const fields = (own[0] ? settableFields(own[0].kind) : []).map(({ name }) => name);
    const guess = closest(meaning, fields);
    const advice = guess === undefined ? "" : `. Did you mean --map "${heading}=${guess}"?`;
    return `  ${excerpt(heading)} (${counted(own.length, "cell")})${advice}`;
  });
  const heading = `${counted(lines.length, "unmatched column")}; --map COLUMN=FIELD gives a column its field:`;
  return lines.length === 0 ? [] : [heading, ...lines];
}

export function remarksOn(sheet: Sheet, entries: Entries): string[] {
  const [unread, differing] = [cellLines(entries, "unread"), cellLines(entries, "differs")];
  const spare = cellLines(entries, "unused");
  const renamed = [...entries].flatMap(([row, { head }]) =>
    head.takenName === undefined ? [] : `${row.place} is now “${excerpt(head.name)}”`,
  );
  const strays = [...sheet.strays].map((row) => `${row.place}: ${excerpt(row.cells.join(" "))}`);
  const marked = [
    ...unmatchedLines(entries),
    ...examples(
      `${counted(unread.length, "unreadable cell")}, each an error in the book until you settle it:`,
      unread,
    ),
    ...examples(`${counted(spare.length, "cell")} that no field has room for:`, spare),
    ...examples(`${counted(differing.length, "cell")} that the system works out differently:`, differing),
    ...examples(`${counted(renamed.length, "repeated name")}:`, renamed),
    ...examples(
      `${counted(strays.length, "row that is not an entry", "rows that are not entries")}:`,
      strays,
    ),
  ];
  const { titles, names, areNamesGuessed } = sheet;
  return [
    ...(areNamesGuessed
      ? [`The names are from “${names.heading}”. For another column, add --map COLUMN=name.`]
      : []),
    ...(titles.length > 0
      ? [`Kept ${counted(titles.length, "row")} from above the headings as a comment.`]
      : []),
    ...marked,
    ...(marked.length > 0 ? [`Each is in the book as a comment that starts with ${IMPORT_MARK}.`] : []),
  ];
}

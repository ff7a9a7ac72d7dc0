// What a book has that a spreadsheet of it does not.
import { counted, listed } from "@spellwright/lang/diagnostics/wording.ts";
import type { Field, Lines } from "@spellwright/lang/syntax/ast.ts";
import { nameKey } from "@spellwright/lang/values/names.ts";
import type { Press, Publication } from "./publication.ts";

export function isNotes({ name }: Field): boolean {
  return nameKey(name.text) === "notes";
}

/** The lines of an entry, and those of each part in it. */
function linesWithin(lines: Lines): Lines[] {
  return [lines, ...lines.parts.flatMap(linesWithin)];
}

export function hasNotesOrExpectations(lines: Lines): boolean {
  return linesWithin(lines).some(
    ({ fields, expectations }) => fields.some(isNotes) || expectations.length > 0,
  );
}

export function remarkOnLeftOut(
  { evaluation: { book }, entries }: Publication,
  press: Press | undefined,
): void {
  if (!press?.remark) return;
  const blocks = [...entries, ...(book.header ? [book.header] : [])].flatMap(({ syntax }) =>
    linesWithin(syntax),
  );
  const counts = [
    [blocks.filter(({ fields }) => fields.some(isNotes)).length, "note", "notes"],
    [blocks.flatMap(({ expectations }) => expectations).length, "expect line", "expect lines"],
    [
      book.entries.filter((entry) => !entry.published && entry !== book.header).length,
      "entry for reference",
      "entries for reference",
    ],
  ] as const;
  const left = counts.flatMap(([count, one, many]) => (count > 0 ? counted(count, one, many) : []));
  if (left.length === 0) return;
  const advice = book.entries.some(({ published, file }) => published && file !== book.root)
    ? "It cannot be imported over the book, whose entries are in other files."
    : "Importing it over the book keeps them.";
  press.remark(`The spreadsheet leaves out ${listed([...left, "any comments"], "and")}. ${advice}`);
}

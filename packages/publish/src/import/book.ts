// Rows in, a book out.
import type { Diagnostic } from "@spellwright/lang/diagnostics/diagnostic.ts";
import { instanceOf } from "@spellwright/lang/evaluate/figures.ts";
import type { Book } from "@spellwright/lang/model/book.ts";
import type { Diagnosis } from "@spellwright/lang/workspace/diagnose.ts";
import { disagreement } from "./claims.ts";
import { draftSystem } from "./draft.ts";
import { entriesOf, type RowReading } from "./entries.ts";
import type { SheetRow } from "./headings.ts";
import type { KeptText } from "./kept.ts";
import type { Sheet } from "./sheet.ts";
import { remarksOn, tallyOf } from "./summary.ts";
import { importedEntryText, strayText, titleText } from "./text.ts";

export interface ImportedBook {
  readonly text: string;
  /** "12 spells and 1 caster". */
  readonly tally: string;
  readonly isDrafted: boolean;
  readonly remarks: readonly string[];
  /** What is still wrong with the book. Their places do not allow for the comments on figures that differ. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Checks text as if it were the book's file, in the workspace that the system is from. */
export type Check = (text: string) => Diagnosis;

export interface Importing extends RowReading {
  readonly check: Check;
  /** What the book will have besides the rows, whose figures may depend on it. */
  readonly kept: KeptText;
}

/** `preamble` is the line that uses the system, or the system itself, and `empty` is the book of that alone. */
export function importBook(sheet: Sheet, empty: Book, preamble: string, importing: Importing): ImportedBook {
  const entries = entriesOf(sheet, empty, importing);
  const top = [...(sheet.titles.length > 0 ? [sheet.titles.map(titleText).join("\n")] : []), preamble];
  const { kept } = importing;
  const blockOf = (row: SheetRow): string => {
    const entry = entries.get(row);
    return entry
      ? importedEntryText({ ...entry, lines: [...entry.lines, ...(kept.lines.get(row) ?? [])] })
      : strayText(row);
  };
  const blocks = [...top, ...sheet.rows.map(blockOf)];
  const { evaluation, diagnostics } = importing.check(
    `${[...blocks, ...kept.entries.values()].join("\n\n")}\n`,
  );

  const byOffset = new Map(evaluation?.book.entries.map((each) => [each.offset + each.syntax.start, each]));
  let offset = 0;
  const finished = blocks.map((block, index) => {
    const compiled = byOffset.get(offset);
    offset += block.length + "\n\n".length;
    const row = sheet.rows[index - top.length];
    const entry = row && entries.get(row);
    if (!entry) return block;
    const instance = compiled && evaluation && instanceOf(evaluation, compiled);
    const differing = entry.claims.flatMap((claim) => disagreement(claim, instance) ?? []);
    entry.kept.push(...differing);
    return differing.length > 0 || kept.lines.has(row) ? importedEntryText(entry) : block;
  });
  const text = `${finished.join("\n\n")}\n`;
  return { text, tally: tallyOf(entries), isDrafted: false, remarks: remarksOn(sheet, entries), diagnostics };
}

/** One file with a system drafted from the columns, and the entries. `title` names the system. */
export function importWithDraft(sheet: Sheet, title: string, importing: Importing): ImportedBook {
  const draft = draftSystem(sheet, title);
  // oxlint-disable-next-line typescript/no-non-null-assertion -- A draft always declares a system.
  const empty = importing.check(draft.text).evaluation!.book;
  const book = importBook(draft.sheet, empty, draft.text, importing);
  return { ...book, isDrafted: true, remarks: [...draft.remarks, ...book.remarks] };
}

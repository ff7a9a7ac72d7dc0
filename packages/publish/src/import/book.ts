// Rows in, a book out.
import type { Diagnostic } from "@spellwright/lang/diagnostics/diagnostic.ts";
import { evaluate } from "@spellwright/lang/evaluate/evaluation.ts";
import { instanceOf } from "@spellwright/lang/evaluate/figures.ts";
import type { Book } from "@spellwright/lang/model/book.ts";
import type { Diagnosis } from "@spellwright/lang/workspace/diagnose.ts";
import { entriesAt } from "./built.ts";
import { disagreement } from "./claims.ts";
import { draftSystem } from "./draft.ts";
import { revisedText, withComments } from "./earlier-text.ts";
import { textIn } from "./earlier.ts";
import { entriesOf, type RowReading } from "./entries.ts";
import { casterOfFigures } from "./figures-for.ts";
import type { Placement } from "./layout.ts";
import { type Earlier, planOver } from "./over.ts";
import type { Sheet } from "./sheet.ts";
import { remarksOn, tallyOf } from "./summary.ts";
import { BLOCK_GAP, importedEntryText, strayText, titleText } from "./text.ts";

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
  /** The entries of the book that the list is imported over. */
  readonly earlier: Earlier | undefined;
}

/** `preamble` is the line that uses the system, or the system itself, and `book` has that and any earlier entries. */
export function importBook(sheet: Sheet, book: Book, preamble: string, importing: Importing): ImportedBook {
  const { earlier, check } = importing;
  const entries = entriesOf(sheet, book, importing, !earlier);
  const plan = earlier && planOver(earlier, sheet, book, entries);
  const placements = plan?.placements ?? sheet.rows.map((row): Placement => ({ row }));
  const top = [...(sheet.titles.length > 0 ? [sheet.titles.map(titleText).join("\n")] : []), preamble];
  const blockOf = ({ row, built }: Placement): string => {
    if (!row) return built ? textIn(built.text, built.item) : "";
    const [entry, revision] = [entries.get(row), plan?.revisions.get(row)];
    if (!entry) return strayText(row);
    return revision ? revisedText(entry, revision) : importedEntryText(entry);
  };
  const drafts = placements.map(blockOf);
  const blocks = [...top, ...drafts];
  const { evaluation: own, diagnostics } = check(`${blocks.join(BLOCK_GAP)}\n`);
  const caster = own && casterOfFigures(sheet, own.book);
  const evaluation = caster ? evaluate(own.book, { caster }) : own;

  const compiled = entriesAt(own?.book, blocks).slice(top.length);
  const finished = placements.map((placement, index) => {
    const { row, built } = placement;
    const [entry, found] = [row && entries.get(row), compiled[index]];
    const instance = entry && found && evaluation && instanceOf(evaluation, found);
    const differing = entry?.claims.flatMap((claim) => disagreement(claim, instance) ?? []) ?? [];
    entry?.kept.push(...differing);
    const block = differing.length > 0 ? blockOf(placement) : (drafts[index] ?? "");
    return built ? withComments(built, block, row !== undefined) : block;
  });
  const text = `${[...top, ...finished].join(BLOCK_GAP)}\n`;
  const remarks = [...remarksOn(sheet, entries), ...(plan?.remarks ?? [])];
  return { text, tally: tallyOf(entries), isDrafted: false, remarks, diagnostics };
}

/** One file with a system drafted from the columns, and the entries. `title` names the system. */
export function importWithDraft(sheet: Sheet, title: string, importing: Importing): ImportedBook {
  const draft = draftSystem(sheet, title);
  // oxlint-disable-next-line typescript/no-non-null-assertion -- A draft always declares a system.
  const empty = importing.check(draft.text).evaluation!.book;
  const book = importBook(draft.sheet, empty, draft.text, importing);
  return { ...book, isDrafted: true, remarks: [...draft.remarks, ...book.remarks] };
}

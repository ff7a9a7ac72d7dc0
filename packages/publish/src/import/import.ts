// From the bytes of a list to the text of a book. It needs no disk, so a page can call it too.
import { diagnose } from "@spellwright/lang/workspace/diagnose.ts";
import { memoryHost } from "@spellwright/lang/workspace/host.ts";
import { loadBook } from "@spellwright/lang/workspace/load.ts";
import { createWorkspace, setText } from "@spellwright/lang/workspace/workspace.ts";
import { holdsHtml } from "../emit/csv-columns.ts";
import { type Check, importBook, type ImportedBook, type Importing, importWithDraft } from "./book.ts";
import { builtBook } from "./built.ts";
import { carryOver } from "./carry.ts";
import { earlierBook } from "./earlier.ts";
import { casterOfFigures } from "./figures-for.ts";
import { matchesOf } from "./namesakes.ts";
import { emptyBook, preambleOver } from "./preamble.ts";
import { readTable } from "./read/read.ts";
import type { InputFile, ReadOptions } from "./read/table.ts";
import { sheetOf, type SheetOptions } from "./sheet.ts";

export interface ImportOptions extends ReadOptions, SheetOptions {
  /** What the book starts with: a line such as `use ArsMagica`, or a whole system. Without it, that of `earlier`, or a draft. */
  readonly preamble?: string | undefined;
  /** The name for a drafted system. By default, that of the file. */
  readonly title?: string | undefined;
  /** The text of the book that this one is to replace. What no spreadsheet holds is carried over from it. */
  readonly earlier?: string | undefined;
  /** Needed only if the preamble names a file. */
  readonly check?: Check | undefined;
  readonly progress?: Importing["progress"];
}

function checkInMemory(): Check {
  const workspace = createWorkspace(memoryHost({}));
  return (text) => {
    setText(workspace, "book.spell", text);
    return diagnose(loadBook(workspace, "book.spell"));
  };
}

/** One spreadsheet, JSON or YAML file, or several Markdown notes. Throws a `UsageError` for what cannot be read. */
export async function importList(
  files: readonly InputFile[],
  options: ImportOptions = {},
): Promise<ImportedBook> {
  const { progress, check = checkInMemory() } = options;
  const earlier = options.earlier === undefined ? undefined : earlierBook(options.earlier);
  const preamble = earlier ? preambleOver(earlier, options.preamble) : options.preamble;
  const empty = preamble === undefined ? undefined : emptyBook(preamble, earlier, check);
  const table = await readTable(files, options);
  const before = earlier && preamble !== undefined ? builtBook(earlier, preamble, check) : undefined;
  const start = before?.book ?? empty;
  const listed = sheetOf(table, options, start?.system);
  const built = start && before?.entriesFor(casterOfFigures(listed, start));
  const matches = built && matchesOf(built, listed, start.system);
  const sheet = matches ? { ...listed, earlierNames: matches.names } : listed;
  const hasHtml = sheet.rows.some(({ cells }) => cells.some(holdsHtml));
  const importing = {
    earlier: matches && built.length > 0 ? { built, matches: matches.entries } : undefined,
    check,
    progress,
    markdownOf: hasHtml ? (await import("./html.ts")).markdownOfHtml : String,
  };
  const title = options.title ?? files[0]?.name.replace(/^.*[\\/]|\.\w+$/g, "") ?? "";
  const book =
    start && preamble !== undefined
      ? importBook(sheet, start, preamble, importing)
      : importWithDraft(sheet, title, importing);
  const text = earlier ? carryOver(earlier, book.text) : book.text;
  const { diagnostics } = earlier ? check(text) : book;
  return { ...book, text, diagnostics, remarks: [...table.remarks, ...book.remarks] };
}

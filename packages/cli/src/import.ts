import { basename, dirname, join, parse, resolve } from "node:path";
import { hasErrors } from "@spellwright/lang/diagnostics/diagnostic.ts";
import { asUsageError, UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import type { System } from "@spellwright/lang/model/system.ts";
import { quote } from "@spellwright/lang/syntax/strings.ts";
import { isSpellFile } from "@spellwright/lang/workspace/host.ts";
import { setText, sourceFile, type Workspace } from "@spellwright/lang/workspace/workspace.ts";
import { importList } from "@spellwright/publish/import/import.ts";
import type { InputFile, ReadOptions } from "@spellwright/publish/import/read/table.ts";
import type { SheetOptions } from "@spellwright/publish/import/sheet.ts";
import { globSync } from "tinyglobby";
import { openBook } from "./books.ts";
import { type ExitStatus, FINE, HAS_ERRORS } from "./exit.ts";
import { canonicalPath, isFolder, readBytes } from "./node/host.ts";
import { exists, print, save } from "./output.ts";
import { startProgress } from "./progress.ts";
import { pathToSystem, systemNamed } from "./system-option.ts";
import { say, tally } from "./terminal.ts";

export interface ImportFlags extends ReadOptions, SheetOptions {
  readonly system?: string;
  readonly output?: string;
  readonly force?: boolean;
}

/** Even `--force` never replaces what the import itself reads. */
function checkOutput(output: string, force: boolean, inputs: readonly string[]): void {
  if (!isSpellFile(output))
    throw new UsageError(`A book's name ends in .spell, and ${output} does not. Change -o.`);
  if (inputs.map(canonicalPath).includes(canonicalPath(output)))
    throw new UsageError(`${output} is needed to read the spreadsheet, so it cannot be replaced. Change -o.`);
  if (!force && exists(output))
    throw new UsageError(
      `${output} already exists, so nothing was written. Change -o, or add --force to replace it.`,
    );
}

function textAt(workspace: Workspace, path: string): string | undefined {
  const file = sourceFile(workspace, canonicalPath(path));
  return "tree" in file ? file.tree.text : undefined;
}

/** Whether `--system` names the book that is imported over, whose system is kept anyway. */
function isReplacedBook(workspace: Workspace, name: string, output: string | undefined): boolean {
  if (output === undefined || canonicalPath(name) !== canonicalPath(output)) return false;
  const file = sourceFile(workspace, canonicalPath(output));
  return "tree" in file && file.hasEntries;
}

function useLine(system: System, folder: string): string {
  const path = pathToSystem(folder, system);
  return `use ${path === undefined ? system.name : quote(path)}`;
}

/** The file, or the notes in a folder and below it. */
function inputsAt(path: string): InputFile[] {
  const input = (file: string, name: string): InputFile => {
    const bytes = readBytes(file);
    if ("reason" in bytes) throw new UsageError(`${file} cannot be read: ${bytes.reason}.`);
    return { name, bytes };
  };
  if (!isFolder(path)) return [input(path, basename(path))];
  const options = { cwd: path, caseSensitiveMatch: false, ignore: ["**/node_modules/**"] };
  return globSync("**/*.{md,markdown}", options)
    .toSorted()
    .map((name) => input(join(path, name), name));
}

export async function importSpreadsheet(
  workspace: Workspace,
  file: string,
  options: ImportFlags,
): Promise<ExitStatus> {
  const { output, force = false } = options;
  const system =
    options.system === undefined || isReplacedBook(workspace, options.system, output)
      ? undefined
      : systemNamed(workspace, options.system);
  if (output !== undefined) checkOutput(output, force, [file, ...(system ? workspace.files.keys() : [])]);

  const earlier = output === undefined ? undefined : textAt(workspace, output);
  const folder = dirname(output ?? ".");
  const { base, name: title } = parse(resolve(file));
  const unsaved = canonicalPath(output ?? `${base}.spell`);
  const book = await importList(inputsAt(file), {
    ...options,
    title,
    earlier,
    preamble: system && useLine(system, folder),
    check: (text) => {
      setText(workspace, unsaved, text);
      return openBook(workspace, unsaved);
    },
    progress: (rows) => startProgress(`Reading ${file}`, rows),
  }).catch((thrown: unknown) => {
    throw new UsageError(`${file} cannot be imported. ${asUsageError(thrown).message}`);
  });
  await (output === undefined ? print(book.text) : save(output, book.text));

  const drafted = book.isDrafted ? ", with a system drafted from the columns" : "";
  say(`Imported ${book.tally}${output === undefined ? "" : ` to ${output}`}${drafted}.`);
  for (const remark of book.remarks) say(remark);
  if (book.diagnostics.length > 0)
    say(`The book has ${tally(book.diagnostics)}. To see where, run: spellc check ${output ?? "BOOK"}`);
  return hasErrors(book.diagnostics) ? HAS_ERRORS : FINE;
}

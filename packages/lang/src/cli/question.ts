// What the commands that answer questions about a book have in common.
import { type Diagnostic, hasErrors } from "../diagnostics/diagnostic.ts";
import { printable } from "../diagnostics/render.ts";
import type { Evaluation } from "../evaluate/frame.ts";
import { type Kind, SPELL_KIND, type System } from "../model/system.ts";
import { evaluateFor } from "../query/caster.ts";
import { readColumn } from "../query/columns.ts";
import { readSortKeys, type Selection } from "../query/select.ts";
import { sourceFile, type Workspace } from "../workspace/workspace.ts";
import { openBook, requireSound, rootsAt } from "./books.ts";
import { type ExitStatus, FINE, HAS_ERRORS, orStop, Stop } from "./exit.ts";
import { print } from "./output.ts";
import { printDiagnostics } from "./terminal.ts";

export interface Questioned {
  readonly evaluation: Evaluation;
  /** What the command ends with once it has answered. */
  readonly status: ExitStatus;
}

/** A file that only declares a system is not a book, unless there is nothing else. */
export function booksAt(workspace: Workspace, paths: readonly string[]): string[] {
  const roots = rootsAt(workspace, paths);
  const books = roots.filter((root) => {
    const file = sourceFile(workspace, root);
    return !("tree" in file) || file.hasEntries || file.imports.length > 0 || file.systems.length === 0;
  });
  return books.length > 0 ? books : roots;
}

const leavesFigures = ({ severity, code, waivable }: Diagnostic): boolean =>
  severity !== "error" || code === "failed-expect" || waivable === true;

/** A false `expect` or a broken rule is reported but stops nothing, as it is often the reason for the question. */
export function openForQuestions(workspace: Workspace, path: string, caster: string | undefined): Questioned {
  const roots = booksAt(workspace, [path]);
  if (roots.length !== 1) throw new Stop(`There are ${roots.length} books in ${path}. Name one of them.`);
  const book = openBook(workspace, roots[0]!);
  if (!book.diagnostics.every(leavesFigures)) requireSound(workspace, [book], "Fix that first.");
  printDiagnostics(
    workspace,
    book.diagnostics.filter(({ severity }) => severity === "error"),
  );
  return {
    evaluation: orStop(evaluateFor(book.evaluation!, caster), "--caster"),
    status: hasErrors(book.diagnostics) ? HAS_ERRORS : FINE,
  };
}

export function spellKindOf(system: System, advice: string): Kind {
  const kind = system.kinds.get(SPELL_KIND);
  if (!kind)
    throw new Stop(
      `${system.title} has no kind of entry called spell. Call its main kind “spell”, whatever the game's word is. ${advice}`,
    );
  return kind;
}

export interface SelectionOptions {
  readonly where?: string;
  readonly sort?: string;
}

/** Without a kind, the options are about spells. */
export function selectionFrom(
  system: System,
  kind: Kind | undefined,
  { where, sort }: SelectionOptions,
): Selection {
  const subject = (): Kind => kind ?? spellKindOf(system, "Leave out --where and --sort.");
  return {
    where:
      where === undefined ? undefined : orStop(readColumn(system, subject(), "condition", where), "--where"),
    sort: sort === undefined ? [] : orStop(readSortKeys(system, subject(), sort), "--sort"),
  };
}

function* harmless(pieces: Iterable<string>): Generator<string> {
  for (const piece of pieces) yield printable(piece);
}

/** Prints a file's text: byte for byte into a pipe or a file, and without control codes on a terminal. */
export function printData(pieces: Iterable<string>): Promise<void> {
  return print(process.stdout.isTTY ? harmless(pieces) : pieces);
}

// What is wrong with an editor's books: first a forecast from the entries that were edited, and then the whole check.
import { checkEntry } from "../check/book/entry.ts";
import { type Diagnostic, distinctDiagnostics, shift } from "../diagnostics/diagnostic.ts";
import { evaluate } from "../evaluate/evaluation.ts";
import { instanceOf } from "../evaluate/figures.ts";
import { readsWholeList } from "../evaluate/whole-list.ts";
import { isBundled } from "../model/system.ts";
import type { ChunkedTree } from "../syntax/chunks.ts";
import { type ChunkChange, differenceOf } from "../syntax/edited.ts";
import { verifyEntry } from "../validate/verify.ts";
import { groupBy } from "../values/groups.ts";
import type { Steps } from "../values/steps.ts";
import { diagnoseSteps, tidyDiagnostics } from "../workspace/diagnose.ts";
import type { LoadedBook } from "../workspace/load.ts";
import { entriesIn } from "./cursor.ts";
import { bookAt, type Project, rootsOf } from "./project.ts";

export type DiagnosticsByFile = Map<string, Diagnostic[]>;

const diagnosed = new WeakMap<LoadedBook, readonly Diagnostic[]>();

/** What `spellc check` says of a book, an entry at each step. */
export function* bookDiagnostics(loaded: LoadedBook): Steps<readonly Diagnostic[]> {
  const found = diagnosed.get(loaded) ?? (yield* diagnoseSteps(loaded, false)).diagnostics;
  diagnosed.set(loaded, found);
  return found;
}

/** Those that loading gives, and so are known afresh at every keystroke. */
function structural({ diagnostics, book }: LoadedBook): Diagnostic[] {
  return [...diagnostics, ...(book?.diagnostics ?? [])];
}

function treesOf({ workspace }: Project, { paths }: LoadedBook): Map<string, ChunkedTree> {
  return new Map(
    [...paths].flatMap((path) => {
      const file = workspace.files.get(path);
      return file && "tree" in file ? [[path, file.tree] as const] : [];
    }),
  );
}

function note(project: Project, loaded: LoadedBook, found: readonly Diagnostic[]): void {
  const known = new Set(structural(loaded));
  const ofEntries = found.filter((each) => !known.has(each) && each.code !== "too-many-diagnostics");
  project.findings.set(loaded.root, { trees: treesOf(project, loaded), diagnostics: ofEntries });
}

/** Where a diagnostic stands after an edit. One in the part that was replaced is gone. */
function carried(diagnostic: Diagnostic, difference: ChunkChange | undefined): Diagnostic[] {
  if (!difference) return [];
  const { start, end, growth } = difference;
  return diagnostic.start < start ? [diagnostic] : diagnostic.start < end ? [] : [shift(diagnostic, growth)];
}

function* editedEntries(loaded: LoadedBook, differences: Map<string, ChunkChange>): Steps<Diagnostic[]> {
  const { book } = loaded;
  if (!book) return [];
  const evaluation = evaluate(book);
  const found: Diagnostic[] = [];
  for (const [path, { start, end, growth }] of differences) {
    if (start >= end + growth) continue;
    for (const entry of entriesIn({ book, loaded, path }, { start: start + 1, end: end + growth - 1 })) {
      // A figure that reads the whole list is no quicker to work out for one entry than for all.
      const own = readsWholeList(book.system)
        ? checkEntry(book, entry).diagnostics
        : verifyEntry(instanceOf(evaluation, entry));
      for (const diagnostic of own) found.push(diagnostic);
      yield;
    }
  }
  return found;
}

/** It takes it that the edits since the last check have changed nothing in other entries. */
function* forecastOf(project: Project, loaded: LoadedBook): Steps<readonly Diagnostic[]> {
  const [known, last] = [diagnosed.get(loaded), project.findings.get(loaded.root)];
  if (known) return known;
  const differences = new Map<string, ChunkChange>();
  for (const [path, tree] of treesOf(project, loaded)) {
    const old = last?.trees.get(path);
    if (old) differences.set(path, differenceOf(old, tree));
  }
  const kept = last?.diagnostics.flatMap((each) => carried(each, differences.get(each.file))) ?? [];
  const fresh = yield* editedEntries(loaded, differences);
  return tidyDiagnostics([...structural(loaded), ...fresh, ...kept]);
}

function* ofBooks(
  project: Project,
  roots: readonly string[],
  diagnose: (loaded: LoadedBook) => Steps<readonly Diagnostic[]>,
): Steps<DiagnosticsByFile> {
  const all: (readonly Diagnostic[])[] = [];
  for (const root of roots) {
    const loaded = bookAt(project, root);
    const found = yield* diagnose(loaded);
    note(project, loaded, found);
    all.push(found);
    yield;
  }
  const found = distinctDiagnostics(all.flat()).filter(({ file }) => !isBundled(file));
  return groupBy(found, ({ file }) => file);
}

/** Checks the books that have changed, an entry at each step. After an edit, drop the steps and start again. */
export function projectDiagnostics(
  project: Project,
  roots: readonly string[] = rootsOf(project),
): Steps<DiagnosticsByFile> {
  return ofBooks(project, roots, bookDiagnostics);
}

/** What `projectDiagnostics` will most likely say of the books that it has checked before, in far less time. */
export function forecastDiagnostics(project: Project): Steps<DiagnosticsByFile> {
  const roots = rootsOf(project).filter((root) => project.findings.has(root));
  return ofBooks(project, roots, (loaded) => forecastOf(project, loaded));
}

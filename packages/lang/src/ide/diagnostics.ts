import { type Diagnostic, distinctDiagnostics } from "../diagnostics/diagnostic.ts";
import { isBundled } from "../model/system.ts";
import { groupBy } from "../values/groups.ts";
import { diagnoseSteps } from "../workspace/diagnose.ts";
import type { LoadedBook } from "../workspace/load.ts";
import { bookAt, type Project, rootsOf } from "./project.ts";

export type DiagnosticsByFile = Map<string, Diagnostic[]>;

const diagnosed = new WeakMap<LoadedBook, readonly Diagnostic[]>();

/** Checks the books that have changed, an entry at each step. After an edit, drop the steps and start again. */
export function* projectDiagnostics(
  project: Project,
  roots: readonly string[] = rootsOf(project),
): Generator<void, DiagnosticsByFile> {
  const all: (readonly Diagnostic[])[] = [];
  for (const root of roots) {
    const loaded = bookAt(project, root);
    if (!diagnosed.has(loaded)) diagnosed.set(loaded, (yield* diagnoseSteps(loaded)).diagnostics);
    all.push(diagnosed.get(loaded)!);
    yield;
  }
  const found = distinctDiagnostics(all.flat()).filter(({ file }) => !isBundled(file));
  return groupBy(found, ({ file }) => file);
}

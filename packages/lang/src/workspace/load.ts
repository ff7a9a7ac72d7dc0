import { type BookFile, indexBook } from "../check/book/book.ts";
import { reindex } from "../check/book/reindex.ts";
import type { SystemSource } from "../check/system/outline.ts";
import { type Diagnostic, locate, problem } from "../diagnostics/diagnostic.ts";
import { LIMITS, withCommas } from "../diagnostics/limits.ts";
import { listed } from "../diagnostics/wording.ts";
import type { Book } from "../model/book.ts";
import type { System } from "../model/system.ts";
import type { Import } from "../syntax/ast.ts";
import { findSystem, lineageOf, type Loading, loadSystem, startLoading, unreadableFile } from "./systems.ts";
import { bundledNames, type SourceFile, sourceFile, type Workspace } from "./workspace.ts";

export interface LoadedBook {
  readonly root: string;
  /** Missing if the root file cannot be read or has no system. */
  readonly book: Book | undefined;
  /** Those that the root file declares. */
  readonly systems: readonly System[];
  /** If the root file is an odds sheet. */
  readonly sheet?: System;
  /** Of syntax, files and systems. `diagnose` adds those of the entries. */
  readonly diagnostics: readonly Diagnostic[];
  /** The files that hold its entries, the root last. */
  readonly files: readonly string[];
  /** Every file and folder that it was made from or looked for. */
  readonly paths: ReadonlySet<string>;
}

/** The files that an `import` names: one, or those of a folder. */
export function importedPaths(
  { host }: Workspace,
  from: string,
  { path }: Import,
): { target: string; paths: readonly string[] } {
  const target = host.resolve(from, path.text);

  return { target, paths: host.list(target) ?? [target] };
}

interface Gathered {
  readonly files: SourceFile[];
  readonly published: Set<string>;
  incomplete: boolean;
}

/** The files that a file imports for reference. Where two of its lines take one in, the narrower decides. */
function referredTo(workspace: Workspace, { path: from, imports }: SourceFile): Set<string> {
  if (!imports.some(({ forReference }) => forReference)) return new Set();
  const lines = imports.map((line) => ({
    ...importedPaths(workspace, from, line),
    isKept: line.forReference,
  }));
  const widestFirst = lines.toSorted(
    (a, b) => a.target.length - b.target.length || Number(a.isKept) - Number(b.isKept),
  );
  const isKeptBack = new Map(widestFirst.flatMap(({ paths, isKept }) => paths.map((path) => [path, isKept])));
  return new Set([...isKeptBack].flatMap(([path, isKept]) => (isKept ? path : [])));
}

/**
 * Each file joins once, after its imports. It is published if any chain of plain imports leads to it, unless the root
 * imports it for reference.
 */
function gather(loading: Loading, root: SourceFile): Gathered {
  const gathered: Gathered = { files: [], published: new Set(), incomplete: false };
  const seen = new Set<string>();
  const keptBackByRoot = referredTo(loading.workspace, root);
  const fail = (diagnostic: Diagnostic): void => {
    if (!gathered.incomplete || diagnostic.code !== "too-many-files") loading.diagnostics.push(diagnostic);
    gathered.incomplete = true;
  };
  const visit = (file: SourceFile, isPublished: boolean): void => {
    const isNew = !seen.has(file.path);
    if (!isNew && (!isPublished || gathered.published.has(file.path))) return;
    seen.add(file.path);
    if (isPublished) gathered.published.add(file.path);
    const keptBack = file === root ? keptBackByRoot : referredTo(loading.workspace, file);
    for (const line of file.imports) {
      const { target, paths } = importedPaths(loading.workspace, file.path, line);
      loading.paths.add(target);
      for (const path of paths) {
        if (!seen.has(path) && seen.size >= LIMITS.files) {
          fail(
            locate(
              problem(
                "too-many-files",
                line.path,
                `A book may have at most ${withCommas(LIMITS.files)} files. Join some of them.`,
              ),
              file.path,
            ),
          );
          break;
        }
        loading.paths.add(path);
        const imported = sourceFile(loading.workspace, path);
        const isKeptBack = line.forReference || keptBack.has(path) || keptBackByRoot.has(path);
        if ("tree" in imported) visit(imported, isPublished && !isKeptBack);
        else fail(unreadableFile(path === target ? line.path.text : path, imported, file.path, line.path));
      }
    }
    if (isNew) gathered.files.push(file);
  };
  visit(root, true);
  return gathered;
}

function isSheet({ uses, imports, systems, hasEntries }: SourceFile): boolean {
  return !hasEntries && uses.length + imports.length + systems.length === 0;
}

function reportSyntax({ diagnostics }: Loading, { path, tree, uses, notable, sheet }: SourceFile): void {
  const [kind] = sheet?.syntax.declarations ?? [];
  const stray = sheet?.asks?.[0] ?? (kind && "members" in kind ? kind.members[0] : undefined);
  const advice =
    "belongs in an odds sheet, which is a file with only “let” and “ask” lines. In a book, a “let” goes in its system.";
  if (stray) diagnostics.push(locate(problem("syntax", stray, `This line ${advice}`), path));
  for (const index of notable)
    for (const found of tree.chunks[index]?.errors ?? [])
      diagnostics.push(locate(found, path, tree.offsets[index]));
  for (const use of uses.slice(1))
    diagnostics.push(
      locate(problem("duplicate", use, "A file uses one system. Remove this line.", ""), path),
    );
}

/** The system that a file names with `use`, or else the last that it declares. */
function systemOf(loading: Loading, file: SourceFile): SystemSource | undefined {
  const [use] = file.uses;
  return use ? findSystem(loading, file.path, use.system) : file.systems.at(-1);
}

function checkImportedSystem(loading: Loading, file: SourceFile, own: SystemSource): boolean {
  const named = file.hasEntries || file.uses.length > 0 ? systemOf(loading, file) : undefined;
  if (!named || lineageOf(loading, own).lineage.includes(named)) return true;
  const [theirs, ours] = [named.syntax.name.text, own.syntax.name.text];
  const message = `This file uses ${theirs}, but the book that imports it uses ${ours}. Use ${ours} or a system that it extends, or name none.`;
  loading.diagnostics.push(
    locate(problem("wrong-system", file.uses[0]?.system ?? named.syntax.name, message), file.path),
  );
  return false;
}

function noSystem({ path, tree }: SourceFile): Diagnostic {
  const message = `This file does not say which magic system it uses. Start it with “use” and one of ${listed(bundledNames())}. If another book imports it, check that book.`;
  const index = tree.chunks.findIndex(({ items }) => items.length > 0);
  const first = tree.chunks[index]?.items[0] ?? { start: 0, end: 0 };
  return locate(
    problem("no-system", "kind" in first ? first.kind : first, message),
    path,
    tree.offsets[index],
  );
}

/** Loads the book whose root file is `root`: its system, its imports and the index of its entries. */
export function loadBook(workspace: Workspace, root: string): LoadedBook {
  const loading = startLoading(workspace);
  const { diagnostics, paths } = loading;
  paths.add(root);
  const file = sourceFile(workspace, root);
  if (!("tree" in file)) {
    return {
      root,
      book: undefined,
      systems: [],
      diagnostics: [unreadableFile(root, file, root, { start: 0, end: 0 })],
      files: [],
      paths,
    };
  }

  if (file.sheet && isSheet(file))
    return {
      root,
      book: undefined,
      systems: [],
      sheet: loadSystem(loading, file.sheet),
      diagnostics,
      files: [root],
      paths,
    };

  const gathered = gather(loading, file);
  const files = gathered.files.map((each) => each.path);
  for (const each of gathered.files) reportSyntax(loading, each);
  const systems = file.systems.map((source) => loadSystem(loading, source));
  const source = systemOf(loading, file);
  if (!source) {
    if (file.uses.length === 0 && !file.tree.chunks[0]?.errors.length) diagnostics.push(noSystem(file));
    return { root, book: undefined, systems, diagnostics, files, paths };
  }

  const fitting = gathered.files.filter(
    (each) => each === file || checkImportedSystem(loading, each, source),
  );
  const bookFiles = fitting.map(({ path, tree }): BookFile => ({
    path,
    tree,
    published: gathered.published.has(path),
  }));
  const system = loadSystem(loading, source);
  const incomplete = gathered.incomplete || fitting.length < files.length;
  const old = workspace.indexed.get(root);
  const book =
    (old && reindex(old, system, bookFiles, incomplete)) ?? indexBook(system, bookFiles, incomplete);
  workspace.indexed.set(root, { book: { ...book, checked: [] }, files: bookFiles });
  return { root, book, systems, diagnostics, files, paths };
}

/** Among some files, those that no other imports. Of a ring, the first that names a system. */
export function rootsAmong(workspace: Workspace, paths: readonly string[]): string[] {
  const files = paths.map((path) => ({ path, file: sourceFile(workspace, path) }));
  const importsOf = new Map(
    files.map(({ path, file }) => [
      path,
      "tree" in file
        ? file.imports
            .flatMap((line) => importedPaths(workspace, path, line).paths)
            .filter((each) => each !== path)
        : [],
    ]),
  );
  const imported = new Set([...importsOf.values()].flat());
  const namesSystem = ({ file }: (typeof files)[number]): boolean =>
    "tree" in file && file.uses.length + file.systems.length > 0;
  const roots = new Set<string>();
  const reached = new Set<string>();
  for (const { path } of [
    ...files.filter((each) => !imported.has(each.path)),
    ...files.filter(namesSystem),
    ...files,
  ]) {
    if (reached.has(path)) continue;
    roots.add(path);
    const queue = new Set([path]);
    for (const next of queue)
      if (!reached.has(next) && reached.add(next))
        for (const each of importsOf.get(next) ?? []) queue.add(each);
  }
  return paths.filter((path) => roots.has(path));
}

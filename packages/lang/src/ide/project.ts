// The files that an editor knows of, and which book each belongs to. Every query starts from a `View`.
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { evaluate } from "../evaluate/evaluation.ts";
import type { Evaluation } from "../evaluate/frame.ts";
import type { Book, BookEntry } from "../model/book.ts";
import { type ChunkedTree, parseChunks } from "../syntax/chunks.ts";
import type { Host, Unreadable } from "../workspace/host.ts";
import { loadBook, type LoadedBook } from "../workspace/load.ts";
import {
  createWorkspace,
  isUnchanged,
  reload,
  setText,
  setTree,
  type SourceFile,
  sourceFile,
  survey,
  type Workspace,
} from "../workspace/workspace.ts";
import { type CasterChoice, chosenCaster } from "./casters.ts";
import { booksAmong, findImporters, type Importers, namesSystem } from "./importers.ts";

/** What was last said of a book's entries, and the revision of each file that it was said of. */
export interface LastDiagnosis {
  readonly trees: ReadonlyMap<string, ChunkedTree>;
  readonly diagnostics: readonly Diagnostic[];
}

export interface Project {
  readonly workspace: Workspace;
  /** The files to check: those that are open, and those in the editor's folders. */
  members: readonly string[];
  /** Other files, which matter only if they import a member. */
  neighbours: readonly string[];
  /** The books that each imported file is part of. Undefined until it is needed. */
  importers: Importers | undefined;
  /** By root, each for as long as nothing that it was made from changes. */
  readonly books: Map<string, LoadedBook>;
  /** By root. */
  readonly findings: Map<string, LastDiagnosis>;
  /** The root that is chosen for each file that is part of several books. */
  readonly chosenBooks: Map<string, string>;
  /** By root. */
  readonly casters: Map<string, CasterChoice>;
}

/** One revision of a file, as a part of its book. */
export interface View {
  readonly project: Project;
  readonly path: string;
  readonly file: SourceFile;
  readonly loaded: LoadedBook;
  readonly book: Book | undefined;
  /** The one that is chosen in the editor. */
  readonly caster: BookEntry | undefined;
  readonly evaluation: Evaluation | undefined;
}

export function createProject(host: Host, members: readonly string[] = []): Project {
  const workspace = createWorkspace(host);
  const choices = { chosenBooks: new Map(), casters: new Map() };
  const known = { importers: undefined, books: new Map(), findings: new Map() };
  return { workspace, members, neighbours: [], ...known, ...choices };
}

/** Call this whenever files appear or vanish, since a folder's import may then mean other files. */
export function setMembers(
  project: Project,
  members: readonly string[],
  neighbours: readonly string[] = [],
): void {
  project.members = members;
  project.neighbours = neighbours;
  project.importers = undefined;
  project.books.clear();
  project.workspace.indexed.clear();
  for (const root of project.findings.keys())
    if (!project.workspace.files.has(root)) project.findings.delete(root);
}

/** All that decides which book a file belongs to. Most keystrokes leave it alone. */
function linksOf(file: SourceFile | Unreadable | undefined): string {
  const imports =
    file && "tree" in file ? file.imports.map(({ path, forReference }) => [path.text, forReference]) : [];
  return JSON.stringify([namesSystem(file), imports]);
}

/** Takes in a file's text as the editor has it, or else as it is on disk. Says whether it changed. */
export function update(project: Project, path: string, text?: string | ChunkedTree): boolean {
  const { workspace, books } = project;
  const before = workspace.files.get(path);
  let after: SourceFile | Unreadable;
  if (text === undefined) after = reload(workspace, path);
  else after = typeof text === "string" ? setText(workspace, path, text) : setTree(workspace, path, text);
  if (isUnchanged(before, after)) return false;
  if (linksOf(after) !== linksOf(before)) project.importers = undefined;
  for (const [root, { paths }] of books) if (paths.has(path)) books.delete(root);
  return true;
}

/** The roots of the books that a file may be seen as a part of, the likeliest first. There is always one. */
export function booksOf(project: Project, path: string): readonly string[] {
  const { workspace, members, neighbours } = project;
  project.importers ??= findImporters(workspace, [...new Set([...members, ...neighbours])].toSorted());
  return booksAmong(workspace, project.importers, path);
}

export function rootOf(project: Project, path: string): string {
  const roots = booksOf(project, path);
  return roots.find((root) => root === project.chosenBooks.get(path)) ?? roots[0] ?? path;
}

export function bookAt(project: Project, root: string): LoadedBook {
  const loaded = project.books.get(root) ?? loadBook(project.workspace, root);
  project.books.set(root, loaded);
  return loaded;
}

export function rootsOf(project: Project): string[] {
  return [...new Set(project.members.map((path) => rootOf(project, path)))].toSorted();
}

export function chooseCaster(project: Project, path: string, name: string | undefined): void {
  const root = rootOf(project, path);
  if (name === undefined) project.casters.delete(root);
  else project.casters.set(root, { name, among: [] });
}

/** This reads no field and works out no figure. A file that cannot be read looks empty. */
export function viewOf(project: Project, path: string, root = rootOf(project, path)): View {
  const source = sourceFile(project.workspace, path);
  const file = "tree" in source ? source : survey(path, parseChunks(""));
  const loaded = bookAt(project, root);
  const { book } = loaded;
  const caster = book && chosenCaster(project.casters, book);
  return { project, path, file, loaded, book, caster, evaluation: book && evaluate(book, { caster }) };
}

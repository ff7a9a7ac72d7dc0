import { BUNDLED_SYSTEMS } from "../../systems/index.ts";
import type { IndexedBook } from "../check/book/reindex.ts";
import type { SystemSource } from "../check/system/outline.ts";
import { type Problem, shift } from "../diagnostics/diagnostic.ts";
import { LIMITS } from "../diagnostics/limits.ts";
import { BUNDLED, isBundled } from "../model/system.ts";
import type { Import, SystemDeclaration, Use } from "../syntax/ast.ts";
import { type Chunk, type ChunkedTree, parseChunks, reparse, sharedChunks } from "../syntax/chunks.ts";
import { lengthOf } from "../syntax/edited.ts";
import { partOf, standalone } from "../syntax/parser.ts";
import { moved } from "../syntax/walk.ts";
import { type Host, memoryHost, readSource, TOO_LARGE, type Unreadable } from "./host.ts";
import { type SheetLine, sheetSource } from "./sheet-source.ts";

/** One revision of a file. The spans of `uses`, `imports` and `systems` count from the start of the file. */
export interface SourceFile {
  readonly path: string;
  readonly tree: ChunkedTree;
  readonly uses: readonly Use[];
  readonly imports: readonly Import[];
  /** One that an edit neither touched nor moved stays the same object, and so is not checked again. */
  readonly systems: readonly SystemSource[];
  /** Its `let` and `ask` lines, if it has any. */
  readonly sheet: SystemSource | undefined;
  readonly hasEntries: boolean;
  /** The indexes of the few chunks that hold a mistake, or anything but entries. Loading visits no others. */
  readonly notable: readonly number[];
}

/** What is kept between revisions. */
export interface Workspace {
  readonly host: Host;
  readonly files: Map<string, SourceFile | Unreadable>;
  /** The last index of each book, by its root. */
  readonly indexed: Map<string, IndexedBook>;
  /** For work that runs no export, and so need not wait while they are checked. */
  skipsExports?: boolean;
}

export function createWorkspace(host: Host): Workspace {
  return { host, files: new Map(), indexed: new Map() };
}

export function bundledPath(name: string): string {
  return `${BUNDLED}${name}.spell`;
}

export function bundledNames(): string[] {
  return Object.keys(BUNDLED_SYSTEMS);
}

function notableChunks(tree: ChunkedTree, old: SourceFile | undefined): number[] {
  const { head, foot } = old ? sharedChunks(old.tree, tree) : { head: 0, foot: 0 };
  const [known, before, after] = [old?.notable ?? [], old?.tree.chunks.length ?? 0, tree.chunks.length];
  const notable = known.filter((index) => index < head);
  for (let index = head; index < after - foot; index++) {
    const { errors = [], items = [] } = tree.chunks[index] ?? {};
    if (errors.length > 0 || items.some((item) => item.type !== "entry")) notable.push(index);
  }
  return notable.concat(
    known.filter((index) => index >= before - foot).map((index) => index + after - before),
  );
}

function systemSource(
  path: string,
  chunk: Chunk,
  offset: number,
  syntax: SystemDeclaration,
  old: SourceFile | undefined,
): SystemSource {
  const text = shift(partOf(standalone(chunk.text), syntax.start, syntax.end), offset);
  const known = old?.systems.find(
    (each) =>
      each.text.start === text.start && each.text.text === text.text && each.syntax.doc === syntax.doc,
  );
  if (known) return known;
  const problems = chunk.errors.filter(({ start }) => start >= syntax.start && start <= syntax.end);
  return {
    file: path,
    text,
    syntax: offset === 0 ? syntax : moved(syntax, offset),
    problems: moved(problems, offset),
  };
}

export function survey(path: string, tree: ChunkedTree, old?: SourceFile): SourceFile {
  const uses: Use[] = [];
  const imports: Import[] = [];
  const systems: SystemSource[] = [];
  const lines: SheetLine[] = [];
  const notable = notableChunks(tree, old);
  for (const index of notable) {
    const [chunk, offset = 0] = [tree.chunks[index], tree.offsets[index]];
    for (const item of chunk?.items ?? []) {
      if (item.type === "use") uses.push(moved(item, offset));
      else if (item.type === "import") imports.push(moved(item, offset));
      else if (item.type === "system" && chunk) systems.push(systemSource(path, chunk, offset, item, old));
      else if (item.type !== "entry" && item.type !== "system") lines.push(moved(item, offset));
    }
  }
  const hasEntries = tree.chunks.some(({ items }) => items.some((item) => item.type === "entry"));
  const errorsIn = (index: number): Problem[] => [
    ...moved(tree.chunks[index]?.errors ?? [], tree.offsets[index] ?? 0),
  ];
  const sheet =
    lines.length === 0 ? undefined : sheetSource(path, tree.text, lines, notable.flatMap(errorsIn));
  return { path, tree, uses, imports, systems, sheet, hasEntries, notable };
}

/** Sets a file's text, as an editor has it. Only the entries that changed are parsed again. */
export function setText(workspace: Workspace, path: string, text: string): SourceFile | Unreadable {
  const known = workspace.files.get(path);
  const old = known && "tree" in known ? known : undefined;
  if (old?.tree.text === text) return old;
  const file =
    text.length > LIMITS.fileBytes
      ? TOO_LARGE
      : survey(path, old ? reparse(old.tree, text) : parseChunks(text), old);
  workspace.files.set(path, file);
  return file;
}

/** The same for an editor that keeps the file parsed itself. */
export function setTree(workspace: Workspace, path: string, tree: ChunkedTree): SourceFile | Unreadable {
  const known = workspace.files.get(path);
  const old = known && "tree" in known ? known : undefined;
  if (old?.tree === tree) return old;
  const file = lengthOf(tree) > LIMITS.fileBytes ? TOO_LARGE : survey(path, tree, old);
  workspace.files.set(path, file);
  return file;
}

/** Whether two readings of a file came to the same. */
export function isUnchanged(
  before: SourceFile | Unreadable | undefined,
  after: SourceFile | Unreadable,
): boolean {
  return before && "reason" in before && "reason" in after
    ? before.reason === after.reason
    : before === after;
}

function bundledFile(path: string): SourceFile | Unreadable {
  const [, load] = Object.entries(BUNDLED_SYSTEMS).find(([name]) => bundledPath(name) === path) ?? [];
  if (!load) return { reason: "no such system is bundled" };
  const { text, items } = load();
  return survey(
    path,
    items ? { text, chunks: [{ text, items, errors: [] }], offsets: [0] } : parseChunks(text),
  );
}

/** Reads a file from the host again, as after a change on disk. */
export function reload(workspace: Workspace, path: string): SourceFile | Unreadable {
  const found = isBundled(path) ? bundledFile(path) : readSource(workspace.host, path);
  if (typeof found === "string") return setText(workspace, path, found);
  workspace.files.set(path, found);
  return found;
}

// A bundled system never changes, so all workspaces share its parsed, checked and compiled form.
const bundle = createWorkspace(memoryHost({}));

/** The workspace that keeps a path's caches. */
function ownerOf(workspace: Workspace, path: string): Workspace {
  return isBundled(path) ? bundle : workspace;
}

export function sourceFile(workspace: Workspace, path: string): SourceFile | Unreadable {
  const owner = ownerOf(workspace, path);
  return owner.files.get(path) ?? reload(owner, path);
}

export function textOf(workspace: Workspace, path: string): string {
  const file = sourceFile(workspace, path);
  return "tree" in file ? file.tree.text : "";
}

import { BUNDLED_SYSTEMS } from "../../systems/index.ts";
import type { IndexedBook } from "../check/book/reindex.ts";
import type { SystemSource } from "../check/system/outline.ts";
import { shift } from "../diagnostics/diagnostic.ts";
import { LIMITS } from "../diagnostics/limits.ts";
import { BUNDLED, isBundled } from "../model/system.ts";
import type { Import, SyntaxTree, SystemBlock, Use } from "../syntax/ast.ts";
import { parse, reparse, sharedChunks } from "../syntax/parse.ts";
import { detached } from "../values/memo.ts";
import { type Host, isSpellFile, memoryHost, type Unreadable } from "./host.ts";

/** One revision of a file. The spans of `uses`, `imports` and `systems` count from the start of the file. */
export interface SourceFile {
  readonly path: string;
  readonly tree: SyntaxTree;
  readonly uses: readonly Use[];
  readonly imports: readonly Import[];
  readonly systems: readonly SystemBlock[];
  readonly hasEntries: boolean;
  /** The indexes of the few chunks that hold a mistake, or anything but entries. Loading visits no others. */
  readonly notable: readonly number[];
}

/** What is kept between revisions: each file's tree, and each system for as long as its text stands. */
export interface Workspace {
  readonly host: Host;
  readonly files: Map<string, SourceFile | Unreadable>;
  readonly parsedSystems: Map<string, readonly SystemSource[]>;
  /** The last index of each book, by its root. */
  readonly indexed: Map<string, IndexedBook>;
}

export function createWorkspace(host: Host): Workspace {
  return { host, files: new Map(), parsedSystems: new Map(), indexed: new Map() };
}

export function bundledPath(name: string): string {
  return `${BUNDLED}${name}.spell`;
}

export function bundledNames(): string[] {
  return Object.keys(BUNDLED_SYSTEMS);
}

function notableChunks(tree: SyntaxTree, old: SourceFile | undefined): number[] {
  const { head, foot } = old ? sharedChunks(old.tree, tree) : { head: 0, foot: 0 };
  const [known, before, after] = [old?.notable ?? [], old?.tree.chunks.length ?? 0, tree.chunks.length];
  const notable = known.filter((index) => index < head);
  for (let index = head; index < after - foot; index++) {
    const { problems, items } = tree.chunks[index]!;
    if (problems.length > 0 || items.some((item) => item.tag !== "entry")) notable.push(index);
  }
  return notable.concat(
    known.filter((index) => index >= before - foot).map((index) => index + after - before),
  );
}

export function survey(path: string, tree: SyntaxTree, old?: SourceFile): SourceFile {
  const uses: Use[] = [];
  const imports: Import[] = [];
  const systems: SystemBlock[] = [];
  const notable = notableChunks(tree, old);
  for (const index of notable) {
    for (const item of tree.chunks[index]!.items) {
      const offset = tree.offsets[index]!;
      if (item.tag === "use") uses.push({ ...shift(item, offset), system: shift(item.system, offset) });
      else if (item.tag === "import")
        imports.push({ ...shift(item, offset), path: shift(item.path, offset) });
      else if (item.tag === "system") systems.push({ ...shift(item, offset), text: detached(item.text) });
    }
  }
  const hasEntries = tree.chunks.some(({ items }) => items.some((item) => item.tag === "entry"));
  return { path, tree, uses, imports, systems, hasEntries, notable };
}

export const TOO_LARGE: Unreadable = {
  reason: "it is over 32 MB. Split it into several files",
  isTooLarge: true,
};

/** Sets a file's text, as an editor has it. Only the entries that changed are parsed again. */
export function setText(workspace: Workspace, path: string, text: string): SourceFile | Unreadable {
  const known = workspace.files.get(path);
  const old = known && "tree" in known ? known : undefined;
  if (old?.tree.text === text) return old;
  const file =
    text.length > LIMITS.fileBytes
      ? TOO_LARGE
      : survey(path, old ? reparse(old.tree, text) : parse(text), old);
  workspace.files.set(path, file);
  return file;
}

function read({ host }: Workspace, path: string): string | Unreadable {
  if (isBundled(path))
    return (
      Object.entries(BUNDLED_SYSTEMS).find(([name]) => bundledPath(name) === path)?.[1] ?? {
        reason: "no such system is bundled",
      }
    );
  // A book from a stranger must not be able to pull any other file into its errors or its output.
  return isSpellFile(path) ? host.read(path) : { reason: "only .spell files can be read" };
}

/** Reads a file from the host again, as after a change on disk. */
export function reload(workspace: Workspace, path: string): SourceFile | Unreadable {
  const text = read(workspace, path);
  if (typeof text === "string") return setText(workspace, path, text);
  workspace.files.set(path, text);
  workspace.parsedSystems.delete(path);
  return text;
}

// A bundled system never changes, so all workspaces share its parsed, checked and compiled form.
const bundle = createWorkspace(memoryHost({}));

/** The workspace that keeps a path's caches. */
export function ownerOf(workspace: Workspace, path: string): Workspace {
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

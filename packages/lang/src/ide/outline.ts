import { forEachEntry } from "../check/book/book.ts";
import { shift, type Span } from "../diagnostics/diagnostic.ts";
import type { Entry } from "../syntax/ast.ts";
import type { Declaration, Member, Named } from "../syntax/system-ast.ts";
import { nameKey } from "../values/names.ts";
import { systemsIn } from "../workspace/systems.ts";
import { type SourceFile, sourceFile, type Workspace } from "../workspace/workspace.ts";
import { bookAt, type Project, rootsOf } from "./project.ts";

export type SymbolRole =
  Exclude<(Declaration | Member)["tag"], "include" | "remove"> | "entry" | "system" | "row" | "outcome";

export interface OutlineItem extends Span {
  readonly name: string;
  readonly role: SymbolRole;
  /** The word that declares it. */
  readonly detail: string;
  readonly nameSpan: Span;
  readonly children: readonly OutlineItem[];
}

export interface FoundSymbol extends OutlineItem {
  readonly file: string;
  readonly container: string;
}

const MOST_SYMBOLS = 500;

function item(
  role: SymbolRole,
  syntax: Named,
  children: readonly OutlineItem[] = [],
  detail: string = role,
): OutlineItem[] {
  const { name } = syntax;
  if (name.text.trim() === "") return [];
  const [start, end] = [Math.min(syntax.start, name.start), Math.max(syntax.end, name.end)];
  return [
    { start, end, name: name.text, role, detail, nameSpan: { start: name.start, end: name.end }, children },
  ];
}

function declared(syntax: Declaration | Member): OutlineItem[] {
  switch (syntax.tag) {
    case "kind":
    case "shared":
      return item(syntax.tag, syntax, syntax.members.flatMap(declared));
    case "table": {
      const rows = syntax.rows.flatMap((row) => item("row", row, [], ""));
      return item("table", syntax, rows, syntax.rows.some((row) => row.cells) ? "table" : "choice");
    }
    case "odds": {
      const outcomes = syntax.outcomes.flatMap((outcome) => item("outcome", outcome));
      return item("odds", syntax, outcomes);
    }
    case "rule":
      return item("rule", syntax, [], syntax.strength);
    case "include":
    case "remove":
      return [];
    default:
      return item(syntax.tag, syntax);
  }
}

function entryItem({ kind, name, label, start, end }: Entry, offset: number): OutlineItem {
  return {
    ...shift({ start, end }, offset),
    name: label ? `${name.text} (${label.text})` : name.text || kind.text,
    role: "entry",
    detail: kind.text,
    nameSpan: shift({ start: name.start, end: name.end }, offset),
    children: [],
  };
}

/** A file's systems and entries. It needs only syntax, so a book with no system has one too. */
export function outline(workspace: Workspace, file: SourceFile): OutlineItem[] {
  const items = systemsIn(workspace, file).flatMap(({ syntax }) =>
    item("system", syntax, syntax.declarations.flatMap(declared)),
  );
  forEachEntry(file.tree, (entry, offset) => items.push(entryItem(entry, offset)));
  return items.toSorted((a, b) => a.start - b.start);
}

function holdsInOrder(name: string, letters: string): boolean {
  let at = 0;
  for (const letter of letters) if ((at = name.indexOf(letter, at) + 1) === 0) return false;
  return true;
}

/** The entries and declarations of all books whose names hold the query's letters in order, the closest first. */
export function findSymbols(project: Project, query: string): FoundSymbol[] {
  const wanted = nameKey(query);
  const found: FoundSymbol[] = [];
  const visit = (items: readonly OutlineItem[], file: string, container: string): void => {
    for (const each of items) {
      if (holdsInOrder(nameKey(each.name), wanted))
        found.push({ ...each, file, container: container || each.detail });
      visit(each.children, file, each.name);
    }
  };
  for (const path of new Set(rootsOf(project).flatMap((root) => bookAt(project, root).files))) {
    const file = sourceFile(project.workspace, path);
    if ("tree" in file) visit(outline(project.workspace, file), path, "");
  }
  const rank = ({ name }: FoundSymbol): number =>
    Number(nameKey(name) === wanted) + Number(nameKey(name).includes(wanted));
  return found.toSorted((a, b) => rank(b) - rank(a)).slice(0, MOST_SYMBOLS);
}

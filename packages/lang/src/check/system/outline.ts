// Inheritance is settled on syntax: a system's declarations are merged over its ancestors', and the result is
// checked as one system. So replacing a figure changes everything that depends on it.
import {
  type Diagnostic,
  locate,
  type Place,
  type Problem,
  problem,
  type Span,
} from "../../diagnostics/diagnostic.ts";
import { unknown } from "../../diagnostics/wording.ts";
import type * as ast from "../../syntax/ast.ts";
import type { Snippet } from "../../syntax/ast.ts";
import { undamaged } from "../../syntax/walk.ts";
import { nameKey } from "../../values/names.ts";

/** One `system` declaration in one file. */
export interface SystemSource {
  readonly file: string;
  readonly text: Snippet;
  readonly syntax: ast.SystemDeclaration;
  readonly problems: readonly Problem[];
  /** Only for an odds sheet, which stands for a system. */
  readonly asks?: readonly ast.Ask[];
}

export interface Declared<Syntax> {
  readonly syntax: Syntax;
  readonly source: SystemSource;
  /** What it replaces, from an ancestor or a shared block. */
  readonly replaced?: Declared<Syntax> | undefined;
}

type Outlined<Syntax> = Map<string, Declared<Syntax>>;
export type OwnMember = Exclude<ast.Member, { type: "include" | "remove" }>;

export interface TableOutline extends Declared<ast.TableDeclaration> {
  readonly rows: Outlined<ast.RowDeclaration>;
}

/** Of a kind or a part. */
export interface KindOutline {
  readonly declarations: readonly Declared<ast.KindDeclaration>[];
  readonly members: readonly Declared<OwnMember>[];
}

export interface Outline {
  readonly tables: Map<string, TableOutline>;
  readonly types: Outlined<ast.PhraseDeclaration | ast.TypeDeclaration>;
  readonly kinds: Map<string, KindOutline>;
  /** Those that simply replace an ancestor's of the same sort and name. */
  readonly others: Outlined<ast.Declaration>;
  readonly diagnostics: Diagnostic[];
}

/** The declarations of one of the other sorts, in order. */
export function declaredAs<Sort extends ast.Declaration["type"]>(
  { others }: Outline,
  sort: Sort,
): Declared<ast.Declaration & { readonly type: Sort }>[] {
  return [...others.values()].filter(
    (each): each is Declared<ast.Declaration & { readonly type: Sort }> => each.syntax.type === sort,
  );
}

export function placeOf(source: SystemSource, span: Span): Place {
  return { file: source.file, start: span.start, end: span.end };
}

function twice(name: Snippet, source: SystemSource): Diagnostic {
  return locate(
    problem("duplicate", name, `${name.text} is declared twice. Remove one, or give it another name.`),
    source.file,
  );
}

function declare<Syntax extends ast.Named<Snippet>>(
  into: Outlined<Syntax>,
  item: Declared<Syntax>,
  diagnostics: Diagnostic[],
  key = nameKey(item.syntax.name.text),
): void {
  const replaced = into.get(key);
  if (replaced?.source === item.source) diagnostics.push(twice(item.syntax.name, item.source));
  else into.set(key, { ...item, replaced });
}

function addTable(outline: Outline, syntax: ast.TableDeclaration, source: SystemSource): void {
  const key = nameKey(syntax.name.text);
  const inherited = outline.tables.get(key);
  if (inherited?.source === source || outline.types.get(key)?.source === source) {
    outline.diagnostics.push(twice(syntax.name, source));
    return;
  }
  if (syntax.amends && !inherited && syntax.rows.some((row) => row.cells)) {
    const message = `There is no table ${syntax.name.text} to change. To declare one, list its columns: table ${syntax.name.text}(cost: Integer) { … }.`;
    outline.diagnostics.push(locate(problem("unknown-type", syntax.name, message), source.file));
  }
  const table: TableOutline = syntax.amends && inherited ? inherited : { syntax, source, rows: new Map() };
  // Spaces and hyphens do count in a key such as `-1` or `1-2`.
  const keyOf = (row: ast.RowDeclaration): string =>
    table.syntax.by ? row.name.text : nameKey(row.name.text);
  for (const row of undamaged(syntax.rows))
    declare(table.rows, { syntax: row, source }, outline.diagnostics, keyOf(row));
  outline.types.delete(key);
  outline.tables.set(key, table);
}

const FIGURES: ReadonlySet<OwnMember["type"]> = new Set(["field declaration", "stat", "let", "roll", "odds"]);

/** Figures share their names. Every other sort of member has names of its own. */
function memberKey({ type, name }: OwnMember): string {
  return `${FIGURES.has(type) ? "figure" : type} ${nameKey(name.text)}`;
}

type Blocks = Map<string, Declared<ast.KindDeclaration>[]>;

function inBoth(name: Snippet, first: Snippet, second: Snippet): Problem {
  const message = `${first.text} and ${second.text} both declare ${name.text}. Rename one, or declare it here too, to replace both.`;
  return problem("duplicate", second, message);
}

/**
 * The members of a kind or shared block, from all its declarations, oldest first. Within one system, its own beat
 * those that it includes.
 */
function flatten(
  declarations: readonly Declared<ast.KindDeclaration>[],
  shared: Blocks,
  diagnostics: Diagnostic[],
): Outlined<OwnMember> {
  const members: Outlined<OwnMember> = new Map();
  const own = new Set<ast.Member>();
  const included = new Set<string>();
  /** The line by which each member came: its own, or an `include`. */
  const origins = new Map<string, Declared<ast.Member>>();
  const clashes = new Map<string, Diagnostic>();
  for (const { syntax, source } of declarations) {
    const fail = (found: Problem): void => void diagnostics.push(locate(found, source.file));
    for (const member of undamaged(syntax.members)) {
      const key = nameKey(member.name.text);
      if (member.type === "include") {
        const block = shared.get(key);
        if (!block)
          fail(
            unknown(
              "unknown-name",
              "shared block",
              member.name,
              [...shared.values()].flatMap(([first]) => first?.syntax.name.text ?? []),
            ),
          );
        else if (syntax.type === "shared")
          fail(
            problem("cycle", member.name, "A shared block cannot include another. Include both in the kind."),
          );
        else {
          for (const [name, each] of flatten(block, shared, diagnostics)) {
            const [replaced, origin] = [members.get(name), origins.get(name)];
            if (!replaced || (origin?.source !== source && !included.has(key))) {
              members.set(name, replaced ? { ...each, replaced } : each);
              origins.set(name, { syntax: member, source });
            } else if (origin?.syntax.type === "include" && !included.has(key))
              clashes.set(
                name,
                locate(inBoth(each.syntax.name, origin.syntax.name, member.name), source.file),
              );
          }
          included.add(key);
        }
      } else if (member.type === "remove") {
        if (["rule", "figure", "export"].some((sort) => members.delete(`${sort} ${key}`))) continue;
        const rules = [...members.values()].filter((each) => each.syntax.type === "rule");
        fail(
          unknown(
            "unknown-rule",
            "rule",
            member.name,
            rules.map((each) => each.syntax.name.text),
          ),
        );
      } else {
        const replaced = members.get(memberKey(member));
        if (replaced?.source === source && own.has(replaced.syntax))
          diagnostics.push(twice(member.name, source));
        else members.set(memberKey(member), { syntax: member, source, replaced });
        own.add(member);
        origins.set(memberKey(member), { syntax: member, source });
        clashes.delete(memberKey(member));
      }
    }
  }
  for (const [name, clash] of clashes) if (members.has(name)) diagnostics.push(clash);
  return members;
}

/** Merges a system with its ancestors, which come first. */
export function outlineOf(lineage: readonly SystemSource[]): Outline {
  const outline: Outline = {
    tables: new Map(),
    types: new Map(),
    kinds: new Map(),
    others: new Map(),
    diagnostics: [],
  };
  const { diagnostics } = outline;
  const blocks: Record<"kind" | "shared", Blocks> = { kind: new Map(), shared: new Map() };
  for (const source of lineage) {
    for (const syntax of undamaged(source.syntax.declarations)) {
      const key = nameKey(syntax.name.text);
      if (syntax.type === "table") addTable(outline, syntax, source);
      else if (syntax.type === "phrase type" || syntax.type === "type") {
        if (outline.tables.get(key)?.source === source) diagnostics.push(twice(syntax.name, source));
        outline.tables.delete(key);
        declare(outline.types, { syntax, source }, diagnostics);
      } else if ("members" in syntax) {
        const named = syntax.type === "shared" ? blocks.shared : blocks.kind;
        const earlier = named.get(key) ?? [];
        if (earlier.some((each) => each.syntax.type !== syntax.type))
          diagnostics.push(twice(syntax.name, source));
        else named.set(key, [...earlier, { syntax, source }]);
      } else declare(outline.others, { syntax, source }, diagnostics, `${syntax.type} ${key}`);
    }
  }
  for (const [key, declarations] of blocks.kind) {
    outline.kinds.set(key, {
      declarations,
      members: [...flatten(declarations, blocks.shared, diagnostics).values()],
    });
  }
  return outline;
}

// Every name in a file, with what it means there. Navigation, rename, hover and colours are all made from these.
import { originalOf } from "../check/book/entry.ts";
import { fieldNamed, readField } from "../check/book/fields.ts";
import { checkFormula } from "../check/book/formulas.ts";
import { entryForBlock, fieldsForBlock } from "../check/book/parts.ts";
import { withKindsSettled } from "../check/book/references.ts";
import { placeOf, type SystemSource } from "../check/system/outline.ts";
import type { Place, Span } from "../diagnostics/diagnostic.ts";
import { type Book, type BookEntry, findEntry, placeIn } from "../model/book.ts";
import {
  type Defined,
  type Definition,
  kindNamed,
  type NameRef,
  partKindOf,
  type System,
} from "../model/system.ts";
import type { DeclaredName, Named } from "../syntax/ast.ts";
import { nameKey } from "../values/names.ts";
import { findSystem, startLoading } from "../workspace/systems.ts";
import { entriesIn, innermost, point, touches } from "./cursor.ts";
import type { View } from "./project.ts";
import { ancestorsOf, blocksIn, type DeclaredSystem, declaredSystems, sharedBlocks } from "./systems.ts";

export type Target =
  | Definition
  | (Defined & { readonly tag: "entry"; readonly entry: BookEntry })
  | (Defined & { readonly tag: "system"; readonly source: SystemSource })
  | (Defined & { readonly tag: "shared" });

export interface Occurrence extends Place {
  readonly target: Target;
  /** The system in which it has that meaning. */
  readonly system: System | undefined;
  /** Whether it is the name in a `[[link]]`. */
  readonly isLink?: boolean;
}

export function placeKey({ file, start }: Place): string {
  return `${start} ${file}`;
}

/** What one declaration keeps in every kind and system that it ends up in, each of which has its own copy. */
export function declarationKey(target: Target): string {
  return target.place ? placeKey(target.place) : `${target.tag} ${target.name}`;
}

export function isDeclaration({ target: { place }, file, start }: Occurrence): boolean {
  return place?.start === start && place.file === file;
}

function entryTarget(entry: BookEntry | undefined): Target | undefined {
  return (
    entry && { tag: "entry", entry, name: entry.name, doc: "", place: placeIn(entry, entry.syntax.name) }
  );
}

function definedBy(source: SystemSource, { name, doc }: Named): Defined {
  return { name: name.text, doc, place: placeOf(source, name) };
}

function systemTarget(source: SystemSource): Target {
  return { tag: "system", source, ...definedBy(source, source.syntax) };
}

function targetOf(book: Book | undefined, { target }: NameRef): Target | undefined {
  if (target.tag !== "reference") return target;
  return entryTarget(book && findEntry(book, target.name, book.system.kinds.get(nameKey(target.kind.name))));
}

export function occurrencesInEntry(book: Book, entry: BookEntry): Occurrence[] {
  const { syntax, kind, file, offset } = entry;
  const { system } = book;
  const found: Occurrence[] = [];
  const add = ({ start, end }: Span, target: Target | undefined, within = 0, isLink = false): void => {
    if (target)
      found.push({
        file,
        start: offset + within + start,
        end: offset + within + end,
        target,
        system,
        isLink,
      });
  };
  if (!entry.isCast && !kind.isPart) add(syntax.kind, kind);
  if (!kind.isPart) add(syntax.name, entryTarget(entry.isCast ? originalOf(book, entry) : entry));
  for (const block of syntax.parts) {
    const [field] = fieldsForBlock(kind, block.name.text);
    const part = field && partKindOf(field);
    if (!part) continue;
    add(block.name, nameKey(part.name) === nameKey(block.name.text) ? part : field);
    found.push(...occurrencesInEntry(book, entryForBlock(entry, part, block, 0)));
  }
  if (syntax.like) add(syntax.like, entryTarget(findEntry(book, syntax.like.text, kind)));
  for (const { name, value, damaged } of syntax.fields) {
    const field = fieldNamed(kind, name.text);
    add(name, field);
    if (!field || damaged) continue;
    const { refs, entries } = withKindsSettled(book, readField(system, kind, field, value.text));
    for (const ref of refs) add(ref, targetOf(book, ref), value.start);
    for (const link of entries)
      if (!link.kind) add(link, entryTarget(findEntry(book, link.text)), value.start, true);
  }
  for (const { condition } of syntax.expectations) {
    for (const ref of checkFormula(system, kind, "condition", condition.text).refs)
      add(ref, targetOf(book, ref), condition.start);
  }
  for (const { rule } of syntax.allowances)
    add(
      rule,
      kind.rules.find(({ name }) => nameKey(name) === nameKey(rule.text)),
    );
  return found;
}

/** `shared`, `include` and `remove` leave no trace in a checked system, so they are read from its syntax. */
function directivesIn(view: View, { source, system }: DeclaredSystem): Occurrence[] {
  const parent = ancestorsOf(view, source).at(-1)?.system;
  const shared = sharedBlocks(view, source).map((each): Target => ({
    tag: "shared",
    ...definedBy(each.source, each.block),
  }));
  return blocksIn(source).flatMap((block) => {
    const kind = parent && kindNamed(parent, block.name.text);
    const removable = kind ? [...kind.rules, ...kind.figures, ...kind.helpers.values()] : [];
    return [block, ...block.members].flatMap(({ type, name }): Occurrence[] => {
      const candidates =
        type === "remove" ? removable : type === "shared" || type === "include" ? shared : [];
      const target = candidates.find((each) => nameKey(each.name) === nameKey(name.text));
      return target ? [{ ...placeOf(source, name), target, system }] : [];
    });
  });
}

/** A house rule's `table Reach { … }` only lends its rows to the older table, so its name is read from its syntax too. */
function amendedTables({ source, system }: DeclaredSystem): Occurrence[] {
  return source.syntax.declarations.flatMap((syntax): Occurrence[] => {
    const target = syntax.type === "table" && syntax.amends && system.types.get(nameKey(syntax.name.text));
    return target ? [{ ...placeOf(source, syntax.name), target, system }] : [];
  });
}

function systemNamed(view: View, reference: DeclaredName | undefined, asker?: SystemSource): Occurrence[] {
  const loading = startLoading(view.project.workspace);
  const source = reference && findSystem(loading, view.path, reference, asker);
  if (!source) return [];
  return [
    {
      file: view.path,
      start: reference.start,
      end: reference.end,
      target: systemTarget(source),
      system: undefined,
    },
  ];
}

/** The names that the checker resolved, in the system's own file and in those that it extends. */
export function refsIn(system: System, book: Book | undefined): Occurrence[] {
  return system.refs.flatMap((ref) => {
    const target = targetOf(book, ref);
    return target ? [{ ...ref, target, system }] : [];
  });
}

function occurrencesInSystem(view: View, declared: DeclaredSystem): Occurrence[] {
  const { source, system } = declared;
  return [
    { ...placeOf(source, source.syntax.name), target: systemTarget(source), system },
    ...systemNamed(view, source.syntax.parent, source),
    ...refsIn(system, view.book).filter(({ file }) => file === view.path),
    ...directivesIn(view, declared),
    ...amendedTables(declared),
  ];
}

/** In no order. A name in a shared block occurs once for each kind that includes the block. */
export function occurrencesIn(view: View, span: Span): Occurrence[] {
  return [
    ...view.file.uses.flatMap((use) => systemNamed(view, use.system)),
    ...declaredSystems(view, span).flatMap((declared) => occurrencesInSystem(view, declared)),
    ...entriesIn(view, span).flatMap((entry) => (view.book ? occurrencesInEntry(view.book, entry) : [])),
  ].filter((occurrence) => touches(occurrence, span) && occurrence.end > occurrence.start);
}

export function occurrenceAt(view: View, offset: number): Occurrence | undefined {
  return innermost(occurrencesIn(view, point(offset)), offset);
}

/** One for each place, in order of file and offset. */
export function distinctPlaces<T extends Place>(places: readonly T[]): T[] {
  const inOrder = places.toSorted((a, b) =>
    a.file === b.file ? a.start - b.start : a.file < b.file ? -1 : 1,
  );
  return inOrder.filter(
    ({ file, start }, index) => start !== inOrder[index - 1]?.start || file !== inOrder[index - 1]?.file,
  );
}

import type { Diagnostic, Place, Problem, Span } from "../diagnostics/diagnostic.ts";
import type { Entry, Field, Snippet } from "../syntax/ast.ts";
import type { Formula } from "./formula.ts";
import { type Kind, type NameRef, type Rule, SPELL_KIND, type System } from "./system.ts";
import type { Value } from "./value.ts";

/** An entry in its place in a book. */
export interface BookEntry {
  readonly syntax: Entry;
  readonly file: string;
  /** Where its chunk starts in the file: add this to any offset in `syntax`. */
  readonly offset: number;
  /** Its position in the book's `entries`. */
  readonly index: number;
  readonly name: string;
  /** For a cast, that of its spell. */
  readonly kind: Kind;
  readonly isCast: boolean;
  /** False if it is imported `for reference`, and for the `book` entry. */
  readonly published: boolean;
}

/** A name of an entry in a value, or a `[[link]]`, which may name an entry of any kind. */
export interface EntryRef extends Snippet {
  readonly kind: Kind | undefined;
  /** Where several kinds would do. */
  readonly kinds?: readonly Kind[] | undefined;
}

/** What some text means as the value of some field. Offsets count from the start of that text. */
export interface ReadValue {
  /** Absent if there are problems. */
  readonly value: Value;
  /** Whether the text is `unset`. */
  readonly unsets: boolean;
  /** Where each item of a list is. */
  readonly items: readonly Span[];
  readonly refs: readonly NameRef[];
  readonly entries: readonly EntryRef[];
  readonly problems: readonly Problem[];
  /** For a description with figures to fill in. */
  readonly prose?: readonly (string | Formula)[];
}

/** A field's value on an entry, perhaps inherited. */
export interface FieldValue {
  readonly value: Value;
  readonly read: ReadValue;
  /** Whether the value is unusable, for a reason that is already reported. */
  readonly broken: boolean;
  /** Where it is written. A what-if is written nowhere. */
  readonly owner: BookEntry | undefined;
  readonly field: Field | undefined;
  /** What `+:` added this to, and how many such additions there have been. */
  readonly base: FieldValue | undefined;
  readonly additions: number;
  /** For a field that holds parts. */
  readonly parts?: readonly CheckedEntry[];
}

export interface CheckedExpectation {
  readonly condition: Formula;
  readonly place: Place;
}

export interface CheckedEntry {
  readonly entry: BookEntry;
  /** What it starts from: the entry of `like`, a cast's spell, or the part that `effect[2] { … }` changes. */
  readonly original: CheckedEntry | undefined;
  /** By the slot of each field. */
  readonly fieldValues: readonly (FieldValue | undefined)[];
  readonly expectations: readonly CheckedExpectation[];
  readonly allowed: readonly Rule[];
  /** Whether mistakes may hide some of its fields, so that its rules and `expect` lines prove nothing. */
  readonly incomplete: boolean;
  /** How many `like` entries lie behind it. */
  readonly depth: number;
  readonly diagnostics: readonly Diagnostic[];
}

/** One revision of a book: an index of its entries, each of which is checked when it is first needed. */
export interface Book {
  readonly root: string;
  readonly system: System;
  /** In source order, imports first. */
  readonly entries: readonly BookEntry[];
  /** The root file's `book` entry. */
  readonly header: BookEntry | undefined;
  /** Where each entry is in `entries`; casts are not among these. Revisions with the same names share it. */
  readonly byName: ReadonlyMap<Kind, ReadonlyMap<string, { readonly index: number }>>;
  /** The names of entries that are too damaged to be in the book. Mentions of them are not reported. */
  readonly lostNames: ReadonlySet<string>;
  /** Whether a file is missing, so that an unknown entry name proves nothing. */
  readonly incomplete: boolean;
  /** Of the book's structure. Each entry has its own as well. */
  readonly diagnostics: readonly Diagnostic[];
  readonly checked: (CheckedEntry | undefined)[];
}

export function placeIn(entry: BookEntry, span: Span): Place {
  return { file: entry.file, start: entry.offset + span.start, end: entry.offset + span.end };
}

/** The entry of that kind and name; without a kind, the spell of that name, or else any entry. */
export function findEntry(
  book: Pick<Book, "system" | "byName" | "entries">,
  name: string,
  kind?: Kind,
): BookEntry | undefined {
  if (kind) {
    const found = book.byName.get(kind)?.get(name);
    return found && book.entries[found.index];
  }
  const spells = book.system.kinds.get(SPELL_KIND);
  const spell = spells && findEntry(book, name, spells);
  const other = spell ? undefined : [...book.byName].find(([, named]) => named.has(name));
  return other ? findEntry(book, name, other[0]) : spell;
}

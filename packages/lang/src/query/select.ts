// Which entries or rows to keep, and in what order: `--where` and `--sort`.
import { UsageError } from "../diagnostics/usage-error.ts";
import { ask } from "../evaluate/evaluation.ts";
import { instanceOf } from "../evaluate/figures.ts";
import { type Evaluation, type Instance, NO_CASTER } from "../evaluate/frame.ts";
import type { Book, BookEntry } from "../model/book.ts";
import { show } from "../model/show.ts";
import { type Kind, SPELL_KIND, type System } from "../model/system.ts";
import { ANY } from "../model/type.ts";
import { is, isNumeric, type Value } from "../model/value.ts";
import { sectionOf } from "../present/compiled.ts";
import { lazy } from "../values/memo.ts";
import { compare, type Rational } from "../values/rational.ts";
import { type Column, formulasInFlag, readColumn } from "./columns.ts";
import { averageOf } from "./mean.ts";
import { findSubject, titleOf } from "./subject.ts";

export interface SortKey extends Column {
  readonly descending: boolean;
}

export interface EntrySelection {
  readonly where: Column | undefined;
  /** Later keys settle ties. */
  readonly sort: readonly SortKey[];
}

/** Figures with commas between them, each with `-` before it for highest first. */
export function readSortKeys(system: System, kind: Kind, text: string): SortKey[] {
  const keys = formulasInFlag(text).map((each): SortKey => {
    const column = readColumn(system, kind, "figure", each.replace(/^[-−]/, ""));
    return { ...column, descending: column.label !== each };
  });
  if (keys.length === 0) throw new UsageError("Name a figure.");
  return keys;
}

/** A value as it sorts. A field such as `touch` or a distance has several sorts, and its choices go first. */
export type Rank = { readonly group: number; readonly amount: Rational } | string | undefined;

export function rankOf(value: Value): Rank {
  if (value === undefined) return undefined;
  if (typeof value === "boolean") return { group: 0, amount: Number(value) };
  if (is("odds", value)) return { group: 1, amount: value.chance };
  if (is("row", value)) return { group: 0, amount: value.position };
  const amount = isNumeric(value) ? averageOf(value) : undefined;
  return amount === undefined ? show(value, ANY) : { group: 1, amount };
}

// One fixed language, so that the same book gives the same bytes on every machine.
const alphabet = lazy(() => new Intl.Collator("en", { numeric: true }));

function compareRanks(a: Rank, b: Rank, descending: boolean): number {
  if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
  const direction = descending ? -1 : 1;
  if (typeof a === "string") return direction * (typeof b === "string" ? alphabet().compare(a, b) : 1);
  return direction * (typeof b === "string" ? -1 : a.group - b.group || compare(a.amount, b.amount));
}

/** Absent figures go last in either direction, and ties keep their order. */
export function sortedEntries<T extends { readonly ranks: readonly Rank[] }>(
  items: Iterable<T>,
  keys: readonly Pick<SortKey, "descending">[],
): T[] {
  return [...items].toSorted((a, b) => {
    for (const [index, { descending }] of keys.entries()) {
      const order = compareRanks(a.ranks[index], b.ranks[index], descending);
      if (order !== 0) return order;
    }
    return 0;
  });
}

/** Is told why a formula has no answer for an entry, unless it is simply absent. */
export type Complain = (cause: string) => void;

export function answerOf(instance: Instance, { label, node }: Column, complain: Complain): Value {
  const { value, error } = ask(instance, node);
  if (error) complain(`${label} cannot be worked out. ${error.message}`);
  return value;
}

/** Where an entry sorts, or undefined if it is not selected. A condition that is absent does not hold. */
export function ranksIfSelected(
  instance: Instance,
  { where, sort }: EntrySelection,
  complain: Complain,
): Rank[] | undefined {
  const decide = (column: Column): Value => {
    const value = answerOf(instance, column, complain);
    if (value === undefined && ask(instance, column.node).gap === NO_CASTER)
      complain(`${column.label} needs a caster. Add a caster entry.`);
    return value;
  };
  return where && decide(where) !== true ? undefined : sort.map((key) => rankOf(decide(key)));
}

/** The entries of those names, in the book's order. */
export function namedEntries(book: Book, names: readonly string[]): BookEntry[] {
  const named = new Set(names.map((name) => findSubject(book, name)));
  const hidden = [...named].find((entry) => !entry.published);
  if (hidden)
    throw new UsageError(
      `This book uses “${titleOf(hidden)}” but does not publish it. Build the book that does.`,
    );
  return book.entries.filter((entry) => named.has(entry));
}

/** The entries to publish. The selection is among the spells; a cast goes with its spell, and the rest stay. */
export function selectEntries(
  evaluation: Evaluation,
  selection: EntrySelection,
  published = evaluation.book.entries.filter((entry) => entry.published),
): BookEntry[] {
  if (!selection.where && selection.sort.length === 0) return published;
  const kept: { entry: BookEntry; ranks: Rank[] }[] = [];
  const dropped = new Set<string>();
  const spells = published.filter((entry) => sectionOf(entry) === "spells");
  const ranksOf = (entry: BookEntry): Rank[] | undefined => {
    const causes: string[] = [];
    const ranks = ranksIfSelected(instanceOf(evaluation, entry), selection, (cause) => causes.push(cause));
    if (causes.length > 0) throw new UsageError(`For “${titleOf(entry)}”, ${causes[0]}`);
    return ranks;
  };
  for (const entry of spells) {
    const ranks = ranksOf(entry);
    if (ranks) kept.push({ entry, ranks });
    else dropped.add(entry.name);
  }
  const ordered = sortedEntries(kept, selection.sort).values();
  const listed = new Set(spells.map(({ name }) => name));
  // A cast whose spell is another book's has none to go with, and so answers for itself.
  const stays = (entry: BookEntry): boolean =>
    entry.kind.key !== SPELL_KIND ||
    (listed.has(entry.name) ? !dropped.has(entry.name) : ranksOf(entry) !== undefined);
  return published
    .filter(stays)
    .flatMap((entry) => (sectionOf(entry) === "spells" ? (ordered.next().value?.entry ?? []) : entry));
}

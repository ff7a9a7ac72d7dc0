// The builder's list: the player's own entries, and then the book's, all worked out for the chosen caster.
import { castersOf } from "@spellwright/lang/evaluate/evaluation.ts";
import type { Evaluation, Instance } from "@spellwright/lang/evaluate/frame.ts";
import type { Book } from "@spellwright/lang/model/book.ts";
import { CASTER_KIND, type Kind, SPELL_KIND } from "@spellwright/lang/model/system.ts";
import { canStartBlank } from "@spellwright/lang/query/form/blank.ts";
import { lazy } from "@spellwright/lang/values/memo.ts";
import { slug } from "@spellwright/lang/values/names.ts";
import { namer } from "../../../emit/namer.ts";
import { shownProblemsOf } from "../../views/entry.ts";
import { linksAmong, listingFrom, shelvesOf } from "../../views/listing.ts";
import type { ShownProblem } from "../../views/shapes.ts";
import type { CasterMenuData, Showcase } from "../data.ts";
import type { Kept } from "./kept.ts";
import { type EntrySheet, instanceFor, type Library, sheetsIn, withSheets } from "./library.ts";

export interface Shelves {
  /** It works out every entry. */
  readonly showcase: () => Showcase;
  /** By each row's id. Only a player's own entry has a sheet. */
  readonly items: ReadonlyMap<string, { readonly instance: Instance; readonly sheet?: EntrySheet }>;
  /** What is wrong with the player's entries. */
  readonly problems: () => ShownProblem[];
  readonly evaluation: Evaluation;
}

/** Undefined for a book that has no caster. */
export function casterMenuOf({ book, caster }: Evaluation): CasterMenuData | undefined {
  return typeof caster === "symbol"
    ? undefined
    : { names: castersOf(book).map(({ name }) => name), chosen: caster.name };
}

/** Spells come first, and then casters. */
function startableKinds(book: Book): string[] {
  const rank = ({ key }: Kind): number => [CASTER_KIND, SPELL_KIND].indexOf(key);
  return [...book.system.kinds.values()]
    .filter((kind) => canStartBlank(book, kind))
    .toSorted((a, b) => rank(b) - rank(a))
    .map(({ name }) => name);
}

/** The first error of each, under its name, for showing away from the entry itself. */
export function errorsAmong(instances: readonly Instance[]): ShownProblem[] {
  return instances.flatMap((instance) => {
    const error = shownProblemsOf(instance).find(({ severity }) => severity === "error");
    return error ? { ...error, message: `${instance.checked.entry.name}: ${error.message}` } : [];
  });
}

/** The list's names must be settled. */
export function shelvesFor(library: Library, kept: Kept, title: string): Shelves {
  const sheets = sheetsIn(kept.entries);
  const opened = withSheets(library, sheets, kept.caster);
  const { evaluation } = opened;
  const unique = namer((name, repeat) => `${name}-${repeat + 1}`);
  const own = sheets.flatMap((sheet) => {
    const instance = instanceFor(opened, sheet);
    // No id of the book's has a colon.
    return instance ? { id: unique(`my:${slug(sheet.syntax.name.text)}`), instance, sheet } : [];
  });
  const published = shelvesOf({
    evaluation,
    entries: evaluation.book.entries.slice(0, library.book.entries.length),
  });
  const shelves = [...(own.length > 0 ? [{ title, items: own }] : []), ...published];
  const items = new Map(shelves.flatMap((shelf) => shelf.items.map((item) => [item.id, item] as const)));
  const { book } = evaluation;
  const showcase = lazy(() => ({
    system: book.system.name,
    listing: listingFrom(shelves),
    links: linksAmong(book, shelves),
    casters: casterMenuOf(evaluation),
    kinds: startableKinds(book),
  }));
  const problems = lazy(() => errorsAmong(own.map(({ instance }) => instance)));
  return { showcase, items, problems, evaluation };
}

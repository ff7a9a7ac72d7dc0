// The builder's list: the player's own entries, and then the book's, all worked out for the chosen caster.
import { castersOf } from "@spellwright/lang/evaluate/evaluation.ts";
import type { Evaluation, Instance } from "@spellwright/lang/evaluate/frame.ts";
import type { Book } from "@spellwright/lang/model/book.ts";
import { CASTER_KIND, type Kind, SPELL_KIND } from "@spellwright/lang/model/system.ts";
import { canStartBlank } from "@spellwright/lang/query/form/blank.ts";
import { lazy } from "@spellwright/lang/values/memo.ts";
import { slug } from "@spellwright/lang/values/names.ts";
import { namer } from "../../../emit/namer.ts";
import { linksAmong, listingFrom, shelvesOf } from "../../views/listing.ts";
import type { CasterMenuData, Showcase } from "../data.ts";
import type { Kept } from "./kept.ts";
import { type EntrySheet, entrySheetOf, instanceFor, keyOf, type Library, withSheets } from "./library.ts";

export interface Shelves {
  /** It works out every entry. */
  readonly showcase: () => Showcase;
  /** By each row's id. Only a player's own entry has a sheet. */
  readonly items: ReadonlyMap<string, { readonly instance: Instance; readonly sheet?: EntrySheet }>;
  /** The player's entries that others can name. */
  readonly company: readonly EntrySheet[];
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

/**
 * A player's version of one of the book's spells stands beside it, under the same name, so that a caster who has
 * mastered the one has mastered the other. Their version of the chosen caster replaces the book's.
 */
export function shelvesFor(library: Library, kept: Kept, title: string): Shelves {
  const sheets = kept.entries.flatMap((text) => entrySheetOf(text) ?? []);
  const caster = kept.caster ?? library.edition.caster;
  const company = sheets.filter(
    ({ key }) => !library.places.has(key) || key === keyOf(CASTER_KIND, caster ?? ""),
  );
  const opened = withSheets(library, company, caster);
  const { evaluation } = opened;
  const unique = namer((name, repeat) => `${name}-${repeat + 1}`);
  const own = sheets.flatMap((sheet) => {
    const isThere = company.findLast(({ key }) => key === sheet.key) === sheet;
    const instance = instanceFor(isThere ? opened : withSheets(library, [...company, sheet], caster), sheet);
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
  return { showcase, items, company, evaluation };
}

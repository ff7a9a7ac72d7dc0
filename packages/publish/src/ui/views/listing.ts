// Entries as the rows of a list, with columns, filters and groups made from what their kinds say of themselves.
import { idsOf } from "@spellwright/lang/check/book/ids.ts";
import { capitalised } from "@spellwright/lang/diagnostics/wording.ts";
import { valueOf } from "@spellwright/lang/evaluate/evaluation.ts";
import { instanceOf } from "@spellwright/lang/evaluate/figures.ts";
import { type Instance, isBlocked } from "@spellwright/lang/evaluate/frame.ts";
import { type Book, type BookEntry, findEntry } from "@spellwright/lang/model/book.ts";
import { itemType, show } from "@spellwright/lang/model/show.ts";
import { type Figure, type Kind, SPELL_KIND } from "@spellwright/lang/model/system.ts";
import type { Type } from "@spellwright/lang/model/type.ts";
import { is, isList, isNumeric, type Value } from "@spellwright/lang/model/value.ts";
import { cardOf, headlineOf } from "@spellwright/lang/present/card.ts";
import { headlineFigures } from "@spellwright/lang/present/headline.ts";
import { rolesOf } from "@spellwright/lang/present/roles.ts";
import { averageOf } from "@spellwright/lang/query/mean.ts";
import { toFloat } from "@spellwright/lang/values/rational.ts";
import { chaptersOf, headingOf } from "../../emit/outline.ts";
import type { Publication } from "../../emit/publication.ts";
import { compareOrders } from "../list/query.ts";
import type { Filter, Labelled, ListCell, ListChapter, ListColumn, Listing, ListRow } from "./shapes.ts";

/** A chapter's entries, which may be of several kinds, and of several evaluations. */
export interface Shelf {
  readonly title: string;
  readonly items: readonly { readonly id: string; readonly instance: Instance }[];
}

type Ordered = NonNullable<ListCell>;

/** In characters. */
const [ROOM_FOR_COLUMNS, NARROWEST, WIDEST] = [52, 4, 18];
/** How many entries the columns are chosen by. */
const SAMPLE = 100;
/** A filter with more numbers than this offers ranges of them. */
const MOST_NUMBERS = 16;
/** Choices sort in their system's order, and before any amount that may stand in their place. */
const CHOICES = -1e9;

function orderOf(value: Value, text: string): number | string {
  if (is("row", value)) return CHOICES + value.position;
  if (typeof value === "boolean") return CHOICES - Number(value);
  const amount = is("odds", value) ? value.chance : isNumeric(value) ? averageOf(value) : undefined;
  return amount === undefined ? text : Math.min(Number.MAX_VALUE, toFloat(amount));
}

function ordered(value: Value, type: Type): Ordered {
  const text = show(value, type);
  return [text, orderOf(value, text)];
}

/** Each item of a list counts, and each choice in a phrase. */
function facetsOf(value: Value, type: Type): Ordered[] {
  if (value === undefined) return [];
  if (isList(value)) return value.flatMap((item) => facetsOf(item, itemType(type)));
  const choices = is("phrase value", value)
    ? value.parts.filter((part, index) => is("row", part) && !value.phrase.slots[index]?.optional)
    : [];
  return (choices.length > 0 ? choices : [value]).map((each) => ordered(each, type));
}

function labelled({ key, label }: Figure): Labelled {
  return { key, label: capitalised(label) };
}

function cellOf(instance: Instance, figure: Figure): ListCell {
  const value = valueOf(instance, figure);
  return value === undefined ? null : ordered(value, figure.type);
}

/** The figures that matter most, as far as there is room, less those that few entries have or that repeat another. */
function columnsOf(
  kind: Kind,
  instances: readonly Instance[],
  heading: Figure | undefined,
): Map<Figure, ListColumn> {
  const { cost, worth, filters } = rolesOf(kind);
  const published = new Set([...kind.fields, ...kind.stats, ...kind.odds]);
  const wanted = [
    ...filters.slice(0, 2),
    ...headlineFigures(kind),
    ...(cost ? [cost] : []),
    ...worth,
    ...filters,
    ...kind.stats,
  ];
  const stride = Math.ceil(instances.length / SAMPLE);
  const sample = instances.filter((_, index) => index % stride === 0);
  const [columns, seen] = [new Map<Figure, ListColumn>(), new Set<string>()];
  let room = ROOM_FOR_COLUMNS;
  for (const figure of new Set(wanted.filter((each) => published.has(each) && each !== heading))) {
    if (room < NARROWEST) break;
    const texts = sample.map((each) => cellOf(each, figure)?.[0] ?? "");
    const lengths = texts
      .filter(Boolean)
      .map(({ length }) => length)
      .toSorted((a, b) => a - b);
    const width = Math.max(
      NARROWEST,
      Math.min(NARROWEST * 3, figure.label.length),
      lengths[Math.floor(lengths.length * 0.9)] ?? 0,
    );
    if (lengths.length * 10 < sample.length || width > Math.min(room, WIDEST) || seen.has(texts.join()))
      continue;
    seen.add(texts.join());
    columns.set(figure, { ...labelled(figure), width });
    room -= width + 2;
  }
  return columns;
}

function inOrder(facets: ReadonlyMap<string, number | string>): Ordered[] {
  return [...facets].toSorted(([, a], [, b]) => compareOrders(a, b));
}

/** What each value is offered as: itself, or a range if there are many numbers. */
function offered(facets: readonly Ordered[]): Map<string, string> {
  const numbers = facets
    .filter(([, order]) => typeof order === "number" && order > CHOICES / 2)
    .map(([text]) => text);
  const names = new Map(facets.map(([text]) => [text, text]));
  const run = numbers.length > MOST_NUMBERS ? Math.ceil((numbers.length * 2) / MOST_NUMBERS) : 1;
  for (let from = 0; from < numbers.length; from += run) {
    const texts = numbers.slice(from, from + run);
    if (texts.length > 1) for (const text of texts) names.set(text, `${texts[0]} – ${texts.at(-1)}`);
  }
  return names;
}

/** Every value that each filter has met, by the filter's key. */
type Met = Map<string, Labelled & { readonly facets: Map<string, number | string> }>;

function valuesOf(instance: Instance, met: Met, chief: Kind | undefined): Record<string, string[]> {
  const { kind } = instance.checked.entry;
  const values = [...(kind === chief ? rolesOf(kind).filters : []), kind.common.tags].map((figure) => {
    const facets = facetsOf(valueOf(instance, figure), figure.type);
    const filter = met.get(figure.key) ?? { ...labelled(figure), facets: new Map() };
    met.set(figure.key, filter);
    for (const [text, order] of facets) filter.facets.set(text, order);
    return [figure.key, facets.map(([text]) => text)] as const;
  });
  return Object.fromEntries(values.filter(([, texts]) => texts.length > 0));
}

/** Entries are grouped by the first value of a figure, unless that would leave most of them alone. */
function groupsOf(
  instances: readonly Instance[],
  figure: Figure | undefined,
): { groups: string[]; places: number[] } {
  if (!figure) return { groups: [], places: [] };
  const firsts = instances.map(
    (each) => facetsOf(valueOf(each, figure), figure.type)[0] ?? (["—", "\uFFFF"] as const),
  );
  const all = inOrder(new Map(firsts));
  if (all.length < 2 || all.length * 3 > instances.length) return { groups: [], places: [] };
  const indexes = new Map(all.map(([text], index) => [text, index]));
  return {
    groups: all.map(([text]) =>
      capitalised(/^\p{L}/u.test(text) && figure.type.tag !== "yes/no" ? text : `${figure.label} ${text}`),
    ),
    places: firsts.map(([text]) => indexes.get(text) ?? 0),
  };
}

function chapterOf({ title, items }: Shelf, met: Met, chief: Kind | undefined): ListChapter {
  const instances = items.map(({ instance }) => instance);
  const [kind, ...otherKinds] = new Set(instances.map(({ checked }) => checked.entry.kind));
  const only = otherKinds.length === 0 ? kind : undefined;
  const heading = only && rolesOf(only).chapters;
  const { groups, places } = groupsOf(instances, heading);
  const columns = only ? [...columnsOf(only, instances, groups.length > 0 ? heading : undefined)] : [];
  const rows = items.map(({ id, instance }, index): ListRow => ({
    id,
    name: headingOf(instance.checked.entry),
    headline: headlineOf(instance) || cardOf(instance).subtitle,
    cells: columns.map(([figure]) => cellOf(instance, figure)),
    values: valuesOf(instance, met, chief),
    group: places[index] ?? 0,
    isBlocked: isBlocked(instance),
  }));
  return { title, columns: columns.map(([, column]) => column), groups, rows };
}

/** Filters are those of spells, or else of the first kind: a caster's level is not a spell's. */
export function listingFrom(shelves: readonly Shelf[]): Listing {
  const met: Met = new Map();
  const kinds = shelves.flatMap(({ items }) => items.map(({ instance }) => instance.checked.entry.kind));
  const chief = kinds.find(({ key }) => key === SPELL_KIND) ?? kinds[0];
  const chapters = shelves.map((shelf) => chapterOf(shelf, met, chief));
  const names = new Map([...met].map(([key, { facets }]) => [key, offered(inOrder(facets))]));
  const filters = [...met.values()]
    .map(({ key, label }): Filter => ({ key, label, values: [...new Set(names.get(key)?.values())] }))
    .filter(({ key, values }) => values.length > (key === "tags" ? 0 : 1));
  const renamed = (row: ListRow): ListRow => {
    const values = Object.entries(row.values).map(([key, texts]) => [
      key,
      [...new Set(texts.map((text) => names.get(key)?.get(text) ?? text))],
    ]);
    return { ...row, values: Object.fromEntries(values) };
  };
  return { filters, chapters: chapters.map((chapter) => ({ ...chapter, rows: chapter.rows.map(renamed) })) };
}

/** An id is any text. As an address it keeps its letters, digits, hyphens and underscores; the rest become codes. */
export function anchorOf(book: Book, entry: BookEntry): string {
  const id = idsOf(book)[entry.index] ?? "";
  return id.replace(/[^\p{L}\p{M}\p{N}_-]/gu, (other) => `.${other.codePointAt(0)?.toString(16)}.`) || ".";
}

export function shelvesOf({ evaluation, entries }: Publication): Shelf[] {
  return chaptersOf(entries).map((chapter) => ({
    title: chapter.title,
    items: chapter.entries.map((entry) => ({
      id: anchorOf(evaluation.book, entry),
      instance: instanceOf(evaluation, entry),
    })),
  }));
}

/** Each name that a `[[link]]` may have, and the id that it leads to. */
export function linksAmong(book: Book, shelves: readonly Shelf[]): [name: string, id: string][] {
  return shelves
    .flatMap(({ items }) => items)
    .map(({ id, instance }) => ({ id, entry: instance.checked.entry }))
    .filter(({ entry }) => findEntry(book, entry.name) === entry)
    .map(({ id, entry }) => [entry.name, id]);
}

export function listingOf(publication: Publication): Listing {
  return listingFrom(shelvesOf(publication));
}

// Which rows a list shows, and in what order.
import type { ListChapter, Listing, ListRow } from "../views/shapes.ts";

export interface ListQuery {
  readonly search: string;
  /** The chosen values of each filter, by its key. */
  readonly filters: ReadonlyMap<string, readonly string[]>;
  /** A column's key or `name`, after `-` for the highest first. Empty for the book's own order. */
  readonly sort: string;
}

export const EVERYTHING: ListQuery = { search: "", filters: new Map(), sort: "" };

/** The key of the filter that every list has, which is that of the built-in figure. */
export const BLOCKED = "blocked";

const alphabet = new Intl.Collator("en", { numeric: true });

/** Numbers come before words. */
export function compareOrders(a: number | string, b: number | string): number {
  if (typeof a === "number") return typeof b === "number" ? a - b : -1;
  return typeof b === "number" ? 1 : alphabet.compare(a, b);
}

function valuesIn(row: ListRow, key: string): readonly string[] {
  if (key === BLOCKED) return [row.isBlocked ? "yes" : "no"];
  return (Object.hasOwn(row.values, key) && row.values[key]) || [];
}

/** The keys of the filters that keep a row out. Values of one filter add up; different filters narrow. */
function failedBy(row: ListRow, filters: ListQuery["filters"]): string[] {
  const failed = [];
  for (const [key, chosen] of filters)
    if (chosen.length > 0 && !valuesIn(row, key).some((value) => chosen.includes(value))) failed.push(key);
  return failed;
}

/** A row without the figure goes last in either direction. */
function sortedRows({ columns }: ListChapter, rows: ListRow[], sort: string): ListRow[] {
  const [key, direction] = sort.startsWith("-") ? [sort.slice(1), -1] : [sort, 1];
  const column = columns.findIndex((each) => each.key === key);
  const orderOf = (row: ListRow): number | string | undefined =>
    key === "name" ? row.name : row.cells[column]?.[1];
  return rows.toSorted((first, second) => {
    const [a, b] = [orderOf(first), orderOf(second)];
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    return direction * compareOrders(a, b);
  });
}

export interface SearchResult {
  /** Only those with rows. They are in groups only while they are in the book's order. */
  readonly chapters: readonly ListChapter[];
  readonly count: number;
  /** By filter and value: how many rows have it, of those that the other filters let through. */
  readonly tallies: ReadonlyMap<string, ReadonlyMap<string, number>>;
}

/** `ranks` holds the only rows to consider, if there is a search, with the best first. */
export function foundIn(
  listing: Listing,
  query: ListQuery,
  ranks: ReadonlyMap<string, number> | undefined,
): SearchResult {
  const keys = [...listing.filters.map(({ key }) => key), BLOCKED];
  const tallies = new Map(keys.map((key) => [key, new Map<string, number>()]));
  const isShown = (row: ListRow): boolean => {
    if (ranks && !ranks.has(row.id)) return false;
    const failed = failedBy(row, query.filters);
    for (const key of failed.length === 0 ? keys : failed.length === 1 ? failed : []) {
      const tally = tallies.get(key);
      for (const value of valuesIn(row, key)) tally?.set(value, (tally.get(value) ?? 0) + 1);
    }
    return failed.length === 0;
  };
  const rankOf = (row: ListRow): number => ranks?.get(row.id) ?? row.group;
  const chapters = listing.chapters
    .map((chapter): ListChapter => {
      const shown = chapter.rows.filter(isShown);
      const rows = query.sort
        ? sortedRows(chapter, shown, query.sort)
        : shown.toSorted((a, b) => rankOf(a) - rankOf(b));
      return { ...chapter, rows, groups: query.sort || ranks ? [] : chapter.groups };
    })
    .filter(({ rows }) => rows.length > 0);
  return { chapters, count: chapters.reduce((sum, { rows }) => sum + rows.length, 0), tallies };
}

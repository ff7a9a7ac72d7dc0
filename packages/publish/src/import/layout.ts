// The order of a book that a list is imported over.
import { CASTER_KIND, BOOK_KIND } from "@spellwright/lang/model/system.ts";
import { sectionOf } from "@spellwright/lang/present/compiled.ts";
import { groupBy } from "@spellwright/lang/values/groups.ts";
import { nameKey } from "@spellwright/lang/values/names.ts";
import { SECTIONS } from "../emit/sheet-rows.ts";
import type { BuiltEntry } from "./built.ts";
import type { SheetRow } from "./headings.ts";

/** A row, the entry that it was, or both. */
export interface Placement {
  readonly row?: SheetRow | undefined;
  readonly built?: BuiltEntry | undefined;
}

function rankOf({ checked }: BuiltEntry): number {
  if (!checked) return 0;
  return checked.entry.kind.key === BOOK_KIND ? SECTIONS.length : SECTIONS.indexOf(sectionOf(checked.entry));
}

/** A build groups the entries, so rows that are still in its order were not moved by anyone. */
function areAsBuilt(listed: readonly BuiltEntry[]): boolean {
  return listed.every((entry, index) => {
    const previous = listed[index - 1];
    return !previous || (rankOf(entry) - rankOf(previous) || entry.item.start - previous.item.start) > 0;
  });
}

/** Each new row comes after the entry whose row is above it. */
function inBookOrder(rows: readonly Placement[], all: readonly BuiltEntry[]): Placement[] {
  let above: BuiltEntry | undefined;
  const runs = groupBy(rows, ({ built }) => (above = built ?? above));
  return [...(runs.get(undefined) ?? []), ...all.flatMap((built) => runs.get(built) ?? [{ built }])];
}

/** Figures are for the first caster unless the book says otherwise, so no order of rows may put another first. */
function withFirstCaster(
  placements: Placement[],
  all: readonly BuiltEntry[],
  isCaster: (placement: Placement) => boolean,
): Placement[] {
  const first = all.find((built) => isCaster({ built }));
  const from = first ? placements.findIndex(({ built }) => built === first) : -1;
  return from < 0
    ? placements
    : placements
        .toSpliced(from, 1)
        .toSpliced(placements.findIndex(isCaster), 0, ...placements.slice(from, from + 1));
}

/** The book's own order, unless the rows were moved: then theirs, with the entries that they lack at the end. */
export function placementsOf(
  rows: readonly Placement[],
  all: readonly BuiltEntry[],
  keywordOf: (row: SheetRow) => string | undefined,
): Placement[] {
  const listed = rows.flatMap(({ built }) => built ?? []);
  const withRow = new Set(listed);
  const placements =
    listed.length > 0 && areAsBuilt(listed)
      ? inBookOrder(rows, all)
      : [...rows, ...all.filter((built) => !withRow.has(built)).map((built) => ({ built }))];
  const isCaster = ({ row, built }: Placement): boolean =>
    nameKey(built?.item.kind.text ?? (row && keywordOf(row)) ?? "") === CASTER_KIND;
  return withFirstCaster(placements, all, isCaster);
}

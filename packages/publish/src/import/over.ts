// The entries of a book that a list is imported over: which there are, in what order, and what changes in each.
import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import { counted, excerpt, listed } from "@spellwright/lang/diagnostics/wording.ts";
import type { Book } from "@spellwright/lang/model/book.ts";
import { BOOK_KIND } from "@spellwright/lang/model/system.ts";
import { GONE_PART } from "./blocks.ts";
import type { BuiltEntry } from "./built.ts";
import { disagreement } from "./claims.ts";
import { editedIn, kindColumnsOf, type Settable } from "./edited.ts";
import type { ImportedEntry } from "./entries.ts";
import type { SheetRow } from "./headings.ts";
import { type Placement, placementsOf } from "./layout.ts";
import { follows, type Revision, revisionOf } from "./revise.ts";
import { cellIn, columnFor, type Sheet } from "./sheet.ts";
import { examples } from "./summary.ts";
import { IMPORT_MARK } from "./text.ts";

export interface Earlier {
  readonly built: readonly BuiltEntry[];
  /** The entry that each row was. */
  readonly matches: ReadonlyMap<SheetRow, BuiltEntry>;
}

export interface Overlay {
  readonly placements: readonly Placement[];
  readonly revisions: ReadonlyMap<SheetRow, Revision>;
  readonly remarks: readonly string[];
}

/** Whether its cell shows what it inherits. That of a cast does so only if the cast adds to it. */
function showsInherited({ checked, cells }: BuiltEntry, field: Settable): boolean {
  if (!checked || field === "allow" || field === checked.entry.kind.common.notes) return false;
  return follows(checked, field) && (!checked.entry.isCast || cells.has(field.key));
}

/** In a row from before its original changed, an inherited cell would pass for an edit. The figures give that away. */
function refuseOutdated(
  row: SheetRow,
  entry: ImportedEntry,
  built: BuiltEntry,
  edited: ReadonlySet<Settable>,
): void {
  if (![...edited].some((field) => showsInherited(built, field))) return;
  const claim = entry.claims.find(
    (each) => each.figure.role !== "field" && disagreement(each, built.instance),
  );
  if (claim)
    throw new UsageError(
      `In ${row.place}, “${claim.column.heading}” is not what the book has, so what “${excerpt(entry.head.name)}” inherits may be out of date there. Build the spreadsheet again, or empty that row's figures to take it as it is.`,
    );
}

/** The entries whose edits reach cells in other rows. */
function followedIn(revisions: readonly Revision[]): string[] {
  const changesOf = new Map(revisions.map(({ built, changes }) => [built.checked, changes]));
  const names = revisions.flatMap(({ built }) => {
    const original = built.checked?.original;
    const fields = (original && changesOf.get(original)?.keys()) ?? [];
    return original && [...fields].some((field) => showsInherited(built, field))
      ? `“${excerpt(original.entry.name)}”`
      : [];
  });
  return [...new Set(names)];
}

function remarksOn(placements: readonly Placement[], revisions: ReadonlyMap<SheetRow, Revision>): string[] {
  const all = [...revisions.values()];
  const lacking = placements.filter(({ row }) => !row).length;
  const detached = [...revisions].flatMap(([row, { detached: fields }]) =>
    fields.length > 0
      ? `${row.place}: ${listed(
          fields.map(({ name }) => name),
          "and",
        )}`
      : [],
  );
  const hasGoneParts = all.some(({ changes }) =>
    [...changes.values()].flat().some((line) => line.includes(GONE_PART)),
  );
  return [
    ...(lacking > 0
      ? [
          `Kept ${counted(lacking, "entry", "entries")} that the list lacks. To delete any, search for ${IMPORT_MARK} kept.`,
        ]
      : []),
    ...examples("What these inherited was edited, so it is now written out in full:", detached),
    ...(hasGoneParts
      ? [`A deleted part with notes or expect lines is now a comment. Search for “${GONE_PART}”.`]
      : []),
    ...examples(
      "Other entries inherit the edits to these, so build the spreadsheet again before you next import it:",
      followedIn(all),
    ),
  ];
}

export function planOver(
  { built: all, matches }: Earlier,
  sheet: Sheet,
  book: Book,
  entries: ReadonlyMap<SheetRow, ImportedEntry>,
): Overlay {
  const { system } = book;
  const figuresFor = columnFor(sheet, system, "figures for");
  // A build adds a `book` row just to say whom its figures are for.
  const isAdded = (row: SheetRow): boolean => {
    const entry = entries.get(row);
    const saysNothing = entry?.head.kind.key === BOOK_KIND && entry.lines.size + entry.kept.length === 0;
    return saysNothing && !matches.has(row) && figuresFor !== undefined && cellIn(row, figuresFor) !== "";
  };
  const rows = sheet.rows.filter((row) => !isAdded(row)).map((row) => ({ row, built: matches.get(row) }));
  const placements = placementsOf(rows, all, (row) => entries.get(row)?.head.keyword);
  const isRearranged = placements.some(({ built }, index) => built !== all[index]);
  const listings = new Map(
    [...system.kinds.values()].map((kind) => [kind, kindColumnsOf(sheet, system, kind)]),
  );

  const revisions = new Map<SheetRow, Revision>();
  for (const [row, entry] of entries) {
    const { kind } = entry.head;
    const [built, listing] = [matches.get(row), listings.get(kind)];
    if (!built || !listing) continue;
    const edited = editedIn(row, entry, built, listing, system);
    refuseOutdated(row, entry, built, edited);
    // A numbered id depends on the order of the entries, so it is written down before that changes.
    const { id } = kind.common;
    if (isRearranged && entry.lines.has(id) && !built.checked?.fieldValues[id.slot]) edited.add(id);
    entry.kept = entry.kept.filter(({ why, field }) => why !== "unread" || !field || edited.has(field));
    revisions.set(row, revisionOf(book, entry, built, edited));
  }
  return { placements, revisions, remarks: remarksOn(placements, revisions) };
}

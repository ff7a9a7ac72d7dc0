// What each row is: the kind, name and label of its entry.
import { CAST } from "@spellwright/lang/check/book/book.ts";
import type { Kind, System } from "@spellwright/lang/model/system.ts";
import { composed, nameKey } from "@spellwright/lang/values/names.ts";
import { namer } from "../emit/namer.ts";
import { unwrapped } from "./cells.ts";
import type { SheetColumn } from "./columns.ts";
import type { SheetRow } from "./headings.ts";
import { cellIn, columnFor, type Sheet, usualKind } from "./sheet.ts";

export interface Head {
  /** The word that starts the entry. */
  readonly keyword: string;
  /** For a cast, that of its spell. */
  readonly kind: Kind;
  readonly name: string;
  /** The name in the row, if an earlier row took it. */
  readonly takenName: string | undefined;
  readonly label: string | undefined;
  /** The columns that said all this, besides the name. */
  readonly columns: readonly SheetColumn[];
}

/** Gives a name the next number that makes none of `taken`. */
export function numberer(taken: Iterable<string>): (name: string) => string {
  return namer((name, repeat) => `${name} (${repeat + 1})`, taken);
}

/** The first row with a name keeps it. Later ones get a number, and never the name of a row that is yet to come. */
function rowNamer(names: ReadonlySet<string>): (name: string) => string {
  const unclaimed = new Set(names);
  const numbered = numberer(names);
  return (name) => (unclaimed.delete(name) ? name : numbered(name));
}

/** The head of each row that is an entry. */
export function headsOf(sheet: Sheet, system: System): Map<SheetRow, Head> {
  const [kindColumn, labelColumn] = [columnFor(sheet, system, "kind"), columnFor(sheet, system, "label")];
  const usual = usualKind(system);
  const rows = sheet.rows
    .filter((row) => !sheet.strays.has(row))
    .map((row) => {
      const key = kindColumn ? nameKey(cellIn(row, kindColumn)) : "";
      const name = composed(unwrapped(cellIn(row, sheet.names)));
      return { row, name, stated: system.kinds.get(key), isCast: key === CAST };
    });

  const entries = rows.filter(({ isCast }) => !isCast);
  const names = new Map([...system.kinds.values()].map((kind) => [kind, new Set<string>()]));
  for (const { name, stated = usual } of entries) names.get(stated)?.add(name);
  const namers = new Map([...names].map(([kind, own]) => [kind, rowNamer(own)]));

  return new Map(
    rows.map(({ row, name, stated, isCast }): [SheetRow, Head] => {
      const columns = kindColumn && (isCast || stated) ? [kindColumn] : [];
      if (isCast) {
        const kind = [usual, ...names.keys()].find((each) => names.get(each)?.has(name)) ?? usual;
        const label = (labelColumn && unwrapped(cellIn(row, labelColumn))) || undefined;
        if (labelColumn) columns.push(labelColumn);
        return [row, { keyword: CAST, kind, name, takenName: undefined, label, columns }];
      }
      const kind = stated ?? usual;
      const own = sheet.earlierNames?.get(row) ?? namers.get(kind)?.(name) ?? name;
      const takenName = own === name ? undefined : name;
      return [row, { keyword: kind.name, kind, name: own, takenName, label: undefined, columns }];
    }),
  );
}

// What stays of the book that is imported over, because the list says nothing of it.
import type { Span } from "@spellwright/lang/diagnostics/diagnostic.ts";
import type { System } from "@spellwright/lang/model/system.ts";
import type { Entry } from "@spellwright/lang/syntax/ast.ts";
import { type EarlierBook, type Passage, textIn } from "./earlier.ts";
import type { SheetRow } from "./headings.ts";
import { headsOf } from "./heads.ts";
import { lackingEntries, rowsOfEntries } from "./lacking.ts";
import type { Sheet } from "./sheet.ts";
import { unlistedLines } from "./unlisted.ts";

export interface KeptText {
  /** The text of each entry that has no row. */
  readonly entries: ReadonlyMap<Passage, string>;
  /** The lines that have no column, by their entry; and their text, by its row. */
  readonly spans: ReadonlyMap<Entry, readonly Span[]>;
  readonly lines: ReadonlyMap<SheetRow, readonly string[]>;
}

export const NO_KEPT_TEXT: KeptText = { entries: new Map(), spans: new Map(), lines: new Map() };

export function keptOf(earlier: EarlierBook, sheet: Sheet, system: System): KeptText {
  const rows = rowsOfEntries(earlier, headsOf(sheet, system));
  const unlistedIn = unlistedLines(earlier, sheet, system);
  const found = [...rows].map(([entry, [row, { kind }]]) => ({ entry, row, spans: unlistedIn(entry, kind) }));
  return {
    entries: lackingEntries(earlier, rows),
    spans: new Map(found.map(({ entry, spans }) => [entry, spans])),
    lines: new Map(found.map(({ row, spans }) => [row, spans.map((span) => textIn(earlier.text, span))])),
  };
}

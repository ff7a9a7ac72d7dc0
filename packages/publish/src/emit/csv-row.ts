import { stringify } from "csv-stringify/sync";
import { guarded } from "./csv-guard.ts";

/** The library sets itself up anew for each call, which costs more than writing a row. */
const ROWS_AT_ONCE = 64;

/** A heading and a row for each item, as CSV in pieces. */
export function* csvText<T>(
  headings: readonly string[],
  items: Iterable<T>,
  cellsOf: (item: T) => readonly string[],
): Generator<string> {
  const rows = [headings.map(guarded)];
  for (const item of items) {
    if (rows.push(cellsOf(item).map(guarded)) === ROWS_AT_ONCE) yield stringify(rows.splice(0));
  }
  yield stringify(rows);
}

import { BOOK_KIND } from "../model/system.ts";
import { entriesIn, WHOLE_FILE } from "./cursor.ts";
import type { View } from "./project.ts";

/** Where each entry that has a card starts. */
export function cardOffsets(view: View): number[] {
  return entriesIn(view, WHOLE_FILE)
    .filter(({ kind }) => kind.key !== BOOK_KIND)
    .map(({ offset, syntax }) => offset + syntax.start);
}

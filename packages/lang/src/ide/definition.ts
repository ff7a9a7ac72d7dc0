import type { Place } from "../diagnostics/diagnostic.ts";
import { innermost, point } from "./cursor.ts";
import { links } from "./links.ts";
import { distinctPlaces, occurrencesIn } from "./occurrences.ts";
import type { View } from "./project.ts";

/** Where the name at the cursor is declared. One in a shared block may mean something else in each kind. */
export function definitions(view: View, offset: number): Place[] {
  const occurrences = occurrencesIn(view, point(offset));
  const start = innermost(occurrences, offset)?.start;
  const places = occurrences.flatMap((each) => (each.start === start && each.target.place) || []);
  const link = places.length === 0 ? innermost(links(view), offset) : undefined;
  return link ? [{ file: link.path, start: 0, end: 0 }] : distinctPlaces(places);
}

// A keystroke changes one of the entries on the screen, so what is costly to say of the others is kept.
import { originalOf } from "../check/book/entry.ts";
import type { Instance } from "../evaluate/frame.ts";
import type { Book, BookEntry } from "../model/book.ts";

/** An entry as it stood. Its place in the file does not matter. */
type Source = Pick<BookEntry, "index" | "syntax">;

interface Kept<Result> {
  readonly result: Result;
  readonly caster: string | symbol;
  readonly sources: readonly Source[];
}

/** What rests on more entries than this, as a mean of the whole list does, is not kept. */
const MOST_SOURCES = 50;

function casterOf({ evaluation: { caster } }: Instance): string | symbol {
  return typeof caster === "symbol" ? caster : caster.name;
}

/** The entry, every entry that a formula has read so far, and those that these are like. */
function sourcesOf(instance: Instance): Source[] | undefined {
  const { book, byReference, byCaster } = instance.evaluation;
  if (byReference.size > MOST_SOURCES || byCaster.size > 0) return undefined;
  const read = [instance, ...byReference.values()].flatMap((each) => (each && !each.asPart ? each : []));
  const entries = new Set(read.map(({ checked }) => checked.entry));
  for (const entry of entries) {
    if (entries.size > MOST_SOURCES) return undefined;
    entries.add(originalOf(book, entry) ?? entry);
  }
  return [...entries].map(({ index, syntax }) => ({ index, syntax }));
}

/** Runs `work` on an entry, unless it did so in an earlier revision and nothing that it read has changed since. */
export function recalling<Result>(work: (instance: Instance) => Result): (instance: Instance) => Result {
  // Revisions share their table of names only while the system and every name stay as they are.
  const byNames = new WeakMap<Book["byName"], Map<number, Kept<Result>>>();
  return (instance) => {
    const { byName, entries } = instance.evaluation.book;
    const all = byNames.get(byName) ?? new Map<number, Kept<Result>>();
    byNames.set(byName, all);
    const [{ entry }, caster] = [instance.checked, casterOf(instance)];
    const kept = all.get(entry.index);
    if (
      kept?.caster === caster &&
      kept.sources.every(({ index, syntax }) => entries[index]?.syntax === syntax)
    )
      return kept.result;
    const result = work(instance);
    const sources = sourcesOf(instance);
    if (sources) all.set(entry.index, { result, caster, sources });
    return result;
  };
}

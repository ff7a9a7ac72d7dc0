import { idsOf } from "../check/book/ids.ts";
import { UsageError } from "../diagnostics/usage-error.ts";
import { excerpt, listed, unknownMessage } from "../diagnostics/wording.ts";
import { type Book, type BookEntry, findEntry } from "../model/book.ts";
import { composed } from "../values/names.ts";

/** What an entry is called in an answer. A cast has its spell's name, so its label follows. */
export function titleOf({ name, isCast, syntax }: BookEntry): string {
  return isCast ? `${name} (${syntax.label?.text ?? "cast"})` : name;
}

/** The entry that a question is about: by its name, else by a cast's label, else by its id. */
export function findSubject(book: Book, typed: string): BookEntry {
  const name = composed(typed);
  const named = findEntry(book, name);
  if (named) return named;
  const ids = idsOf(book);
  const casts = book.entries.filter((entry) => entry.syntax.label?.text === name);
  if (casts.length > 1) {
    const choices = listed(casts.flatMap((cast) => ids[cast.index] || []));
    throw new UsageError(`Several casts are labelled ${excerpt(name)}. Give the id of one: ${choices}.`);
  }
  const found = casts[0] ?? (name === "" ? undefined : book.entries[ids.indexOf(name)]);
  if (found) return found;
  const names = new Set(book.entries.map((entry) => entry.syntax.label?.text ?? entry.name));
  throw new UsageError(unknownMessage("entry", name, likeliestFirst(name, [...names])));
}

/** Only so many names are searched for a suggestion, so in a long book those that start or end alike go first. */
function likeliestFirst(typed: string, names: readonly string[]): string[] {
  const wanted = typed.toLowerCase();
  const likeness = (name: string): number => {
    const other = name.toLowerCase();
    let [start, end] = [0, 0];
    while (start < wanted.length && wanted[start] === other[start]) start++;
    while (end < wanted.length && wanted.at(-1 - end) === other.at(-1 - end)) end++;
    return start + end;
  };
  return names
    .map((name) => ({ name, score: likeness(name) }))
    .toSorted((a, b) => b.score - a.score)
    .map(({ name }) => name);
}

import { problem } from "../../diagnostics/diagnostic.ts";
import type { FieldValue, ReadValue } from "../../model/book.ts";
import { type Figure, type Kind, partKindOf, type System } from "../../model/system.ts";
import { partOf, phrasesOf, standalone } from "../../syntax/parser.ts";
import { isQuote } from "../../syntax/scan.ts";
import { quote } from "../../syntax/strings.ts";
import { detached, remember } from "../../values/memo.ts";
import { nameKey, spaced } from "../../values/names.ts";
import { atomsOf, readValue, unreadable } from "../read/value.ts";
import { readDescription } from "./description.ts";
import { vocabularyOf } from "./formulas.ts";

export const UNREAD: ReadValue = {
  value: undefined,
  unsets: false,
  items: [],
  refs: [],
  entries: [],
  problems: [],
};

/** Stands in for a field whose mistake is already reported. */
export const BROKEN_VALUE: FieldValue = {
  value: undefined,
  read: UNREAD,
  broken: true,
  owner: undefined,
  field: undefined,
  base: undefined,
  additions: 0,
};

const UNSET: ReadValue = { ...UNREAD, unsets: true };

const readByField = new WeakMap<Figure, Map<string, ReadValue>>();

/** The field that a book means by this name or alias. */
export function fieldNamed(kind: Kind, name: string): Figure | undefined {
  const figure = kind.figuresByKey.get(name) ?? kind.figuresByKey.get(nameKey(name));
  return figure?.role === "field" ? figure : undefined;
}

export function isUnset(text: string): boolean {
  return text.length === "unset".length && nameKey(text) === "unset";
}

function readAfresh(system: System, field: Figure, text: string): ReadValue {
  if (isUnset(text)) return UNSET;
  const part = partKindOf(field);
  if (part && (field.type.tag !== "list" || nameKey(text) !== "none")) {
    const message = `Each ${spaced(part.name)} is written as a block, with its fields in braces: ${part.name} { … }.`;
    return unreadable(problem("bad-value", standalone(text), message));
  }
  if (field.isAskedFor && field.type.tag === "text" && nameKey(text) === "none") {
    const message = `As text, none would count as a ${spaced(field.name)}. Write unset for no ${spaced(field.name)}, or put the word in quotes.`;
    return unreadable(problem("ambiguous", standalone(text), message, "unset", quote(text)));
  }
  return readValue(vocabularyOf(system), field.type, standalone(text));
}

/** Words without quotes would take in the `level: 3` of `material: a candle, level: 3`. */
function swallowedField(kind: Kind, text: string): ReadValue | undefined {
  if (!/[:：]/.test(text) || isQuote(text.charCodeAt(0))) return undefined;
  const source = standalone(text);
  const atoms = atomsOf(phrasesOf(source).tree);
  let start: number | undefined;
  for (const [at, atom] of atoms.entries()) {
    if (atom.type !== "symbol") continue;
    // Prose is full of wide semicolons, so they do not end a field.
    if (atom.means === "," || atom.means === "；") start = atoms[at + 1]?.start;
    const name = atom.means === ":" && start !== undefined && partOf(source, start, atom.start);
    if (!name || !fieldNamed(kind, name.text.trim())) continue;
    const advice =
      "Put each field on its own line, or separate them with ;. If it is all one text, put it in quotes.";
    return unreadable(problem("ambiguous", name, `“${name.text}” looks like another field. ${advice}`));
  }
  return undefined;
}

/** Reads text as the value of a field. Most values recur through a book, so each is read once per system. */
export function readField(system: System, kind: Kind, field: Figure, text: string): ReadValue {
  if (field === kind.common.description && !isUnset(text))
    return (
      swallowedField(kind, text) ?? readDescription(system, kind, text) ?? readAfresh(system, field, text)
    );
  let cache = readByField.get(field);
  if (!cache) readByField.set(field, (cache = new Map()));
  const known = cache.get(text);
  if (known) return known;
  const own = detached(text);
  const isWords = (field.type.tag === "list" ? field.type.item : field.type).tag === "text";
  return remember(cache, own, (isWords && swallowedField(kind, own)) || readAfresh(system, field, own));
}

import { fieldNamed, readField } from "../check/book/fields.ts";
import { checkEntry } from "../check/book/entry.ts";
import { problemsInBook } from "../check/book/settings.ts";
import { unknownMessage } from "../diagnostics/wording.ts";
import { casterNameOf, evaluate } from "../evaluate/evaluation.ts";
import { instanceOf } from "../evaluate/figures.ts";
import type { Instance } from "../evaluate/frame.ts";
import { type Book, type BookEntry, type CheckedEntry, findEntry, type Setting } from "../model/book.ts";
import { CASTER_KIND, type Figure, type Kind, settableFields } from "../model/system.ts";
import { spaced } from "../values/names.ts";
import type { Objection } from "./objection.ts";

/** A field of an entry, or of its caster, as in `caster.MA`. */
export interface FieldPath {
  readonly kind: Kind;
  readonly field: Figure;
  readonly ofCaster: boolean;
}

export interface Change extends FieldPath {
  /** Undefined unsets the field. */
  readonly setting: Setting | undefined;
}

export function findField({ system }: Book, kind: Kind, path: string): FieldPath | Objection {
  const casters = system.kinds.get(CASTER_KIND);
  const [, ofCasterName] = (casters && /^\s*caster\s*\.(.*)$/i.exec(path)) || [];
  const owner = ofCasterName === undefined ? kind : casters!;
  const name = (ofCasterName ?? path).trim();
  const field = fieldNamed(owner, name);
  if (field) return { kind: owner, field, ofCaster: ofCasterName !== undefined };
  const names = settableFields(owner).map((each) => each.name);
  const prefixed = owner === casters ? [] : (casters?.fields.map((each) => `caster.${each.name}`) ?? []);
  if (owner !== casters && casters && fieldNamed(casters, name))
    return { objection: `${name} is a field of the caster. Write caster.${name}.` };
  return { objection: unknownMessage(`field of a ${spaced(owner.name)}`, name, [...names, ...prefixed]) };
}

/** Reads a new value for a field, exactly as a book's would be read. */
export function readChange(book: Book, path: FieldPath, text: string): Change | Objection {
  const read = readField(book.system, path.kind, path.field, text.trim());
  const [found] = problemsInBook(book, read).problems;
  if (found) return { objection: found.message };
  return {
    ...path,
    setting: read.unsets
      ? undefined
      : {
          value: read.value,
          read,
          broken: false,
          owner: undefined,
          field: undefined,
          base: undefined,
          additions: 0,
        },
  };
}

function changed(checked: CheckedEntry, changes: readonly Change[]): CheckedEntry {
  const settings = checked.settings.slice();
  for (const { field, setting } of changes) settings[field.slot] = setting;
  return { ...checked, settings, expectations: [] };
}

/** An entry's figures as they would be with other values. The book itself is left as it is. */
export function whatIf(
  book: Book,
  entry: BookEntry,
  changes: readonly Change[],
  caster?: BookEntry,
): Instance {
  const substitutes = new Map([
    [
      entry,
      changed(
        checkEntry(book, entry),
        changes.filter((change) => !change.ofCaster),
      ),
    ],
  ]);
  const instance = instanceOf(evaluate(book, { caster, substitutes }), entry);
  const toCaster = changes.filter((change) => change.ofCaster);
  const name = toCaster.length > 0 ? casterNameOf(instance) : undefined;
  const owner = name === undefined ? undefined : findEntry(book, name, toCaster[0]!.kind);
  if (!owner) return instance;
  substitutes.set(owner, changed(substitutes.get(owner) ?? checkEntry(book, owner), toCaster));
  return instanceOf(evaluate(book, { caster, substitutes }), entry);
}

// An entry of the book that is imported over, with new lines for just the cells that were edited.
import { checkPartsText } from "@spellwright/lang/check/book/entry.ts";
import { fieldNamed, readField } from "@spellwright/lang/check/book/fields.ts";
import { fieldsForBlock } from "@spellwright/lang/check/book/parts.ts";
import type { Book, CheckedEntry } from "@spellwright/lang/model/book.ts";
import { type Figure, partKindOf } from "@spellwright/lang/model/system.ts";
import { isList } from "@spellwright/lang/model/value.ts";
import { exactlyWritten, partsText } from "@spellwright/lang/present/part-text.ts";
import { isNotes } from "../emit/left-out.ts";
import { blocksFor } from "./blocks.ts";
import type { BuiltEntry } from "./built.ts";
import type { Settable } from "./edited.ts";
import type { ImportedEntry } from "./entries.ts";
import { nameOf, valueInLine } from "./lines.ts";
import { joinedNotes } from "./notes.ts";

export interface Revision {
  readonly built: BuiltEntry;
  /** The lines that take the place of those for each edited cell. */
  readonly changes: ReadonlyMap<Settable, readonly string[]>;
  /** The lists that were partly or wholly inherited, and had to be written out in full. */
  readonly detached: readonly Figure[];
}

/** Whether the field starts from its original's value, perhaps with `+:` or `effect[2]`. */
export function follows({ entry: { kind, syntax }, original }: CheckedEntry, field: Figure): boolean {
  const line = syntax.fields.find(({ name }) => fieldNamed(kind, name.text) === field);
  const blocks = syntax.parts.filter(({ name }) => fieldsForBlock(kind, name.text)[0] === field);
  return (
    original !== undefined &&
    field !== kind.common.id &&
    (!line || line.adds) &&
    blocks.every(({ adds, position }) => adds || position)
  );
}

interface NewLines {
  readonly lines: readonly string[];
  /** Whether they still add to what is inherited. */
  readonly adds: boolean;
}

function partLines(
  book: Book,
  built: BuiltEntry,
  checked: CheckedEntry,
  field: Figure,
  line?: string,
): NewLines {
  const read =
    line === undefined ? line : checkPartsText(book, checked.entry.kind, field, valueInLine(line, field));
  const parts = (read && "parts" in read ? read.parts : undefined) ?? [];
  const count = follows(checked, field) ? (checked.original?.fieldValues[field.slot]?.parts?.length ?? 0) : 0;
  const olds = checked.fieldValues[field.slot]?.parts ?? [];
  const inherited = partsText(parts.slice(0, count)) === partsText(olds.slice(0, count)) ? count : 0;
  const blocks = blocksFor(built, { checked, lines: built.item }, field, parts, inherited);
  return { lines: parts.length > 0 || line === undefined ? blocks : [line, ...blocks], adds: inherited > 0 };
}

function listLines({ system }: Book, checked: CheckedEntry, field: Figure, line: string): NewLines {
  const base = follows(checked, field) ? checked.original?.fieldValues[field.slot]?.value : undefined;
  const source = valueInLine(line, field);
  const { value, items } = readField(system, checked.entry.kind, field, source);
  const adds =
    isList(base) &&
    isList(value) &&
    items.length === value.length &&
    exactlyWritten(value.slice(0, base.length), field.type) === exactlyWritten(base, field.type);
  if (!adds) return { lines: [line], adds };
  const added = items.slice(base.length).map(({ start, end }) => source.slice(start, end));
  return { lines: added.length > 0 ? [`${nameOf(field)} +: ${added.join(", ")}`] : [], adds };
}

export function revisionOf(
  book: Book,
  entry: ImportedEntry,
  built: BuiltEntry,
  edited: ReadonlySet<Settable>,
): Revision {
  const { item, checked } = built;
  const { id, notes } = entry.head.kind.common;
  const changes = new Map<Settable, readonly string[]>();
  const detached: Figure[] = [];
  const ownNote = item.fields.find(isNotes);
  for (const field of edited) {
    let line = entry.lines.get(field);
    if (field === "allow") {
      changes.set(field, line === undefined ? [] : [line]);
      continue;
    }
    // An empty cell is the default, which no line at all would not give to an entry that is like another.
    const isUnread = entry.kept.some((cell) => cell.field === field && cell.line !== undefined);
    if (item.like && field !== id && !isUnread) line ??= `${nameOf(field)}: unset`;
    if (field === notes && line !== undefined && ownNote)
      line = `${nameOf(field)}: ${joinedNotes(ownNote.value.text, valueInLine(line, field))}`;
    const list =
      checked && partKindOf(field)
        ? partLines(book, built, checked, field, line)
        : checked && line !== undefined && field.type.tag === "list"
          ? listLines(book, checked, field, line)
          : undefined;
    const hasBase = checked?.original?.fieldValues[field.slot] !== undefined;
    if (hasBase && list && !list.adds && entry.lines.has(field) && follows(checked, field))
      detached.push(field);
    changes.set(field, list?.lines ?? (line === undefined ? [] : [line]));
  }
  return { built, changes, detached };
}

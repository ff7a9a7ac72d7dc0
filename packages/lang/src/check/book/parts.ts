// The blocks inside an entry: `effect { power: Blast; size: 10 }`.
import { type Problem, problem } from "../../diagnostics/diagnostic.ts";
import { LIMITS, withCommas } from "../../diagnostics/limits.ts";
import { listed, unknown, withArticle } from "../../diagnostics/wording.ts";
import type { BookEntry, CheckedEntry, FieldValue } from "../../model/book.ts";
import { type Figure, type Kind, partFields, partKindOf } from "../../model/system.ts";
import type { Reference } from "../../model/value.ts";
import type { Entry, PartBlock } from "../../syntax/ast.ts";
import { nameKey, spaced } from "../../values/names.ts";
import { BROKEN_VALUE, fieldNamed } from "./fields.ts";

/** The fields that a block of this name could belong to: by the field's name, its singular, or the part's. */
export function fieldsForBlock(kind: Kind, name: string): Figure[] {
  const named = [fieldNamed(kind, name), fieldNamed(kind, `${name}s`)].find(
    (field) => field && partKindOf(field),
  );
  return named
    ? [named]
    : partFields(kind).filter((field) => nameKey(partKindOf(field)?.name ?? "") === nameKey(name));
}

/** The word that starts a block of this field's: its part's name, unless another field holds that part too. */
export function blockWord(kind: Kind, field: Figure): string {
  const part = partKindOf(field);
  const [first, second] = part ? fieldsForBlock(kind, part.name) : [];
  return part && first === field && !second ? part.name : field.name;
}

function misplacedBlock(kind: Kind, { name }: PartBlock, fields: readonly Figure[]): Problem {
  const names = fields.map((field) => field.name);
  if (names.length > 1) {
    const message = `More than one field holds ${withArticle(name.text)}. Start the block with ${listed(names)}.`;
    return problem("ambiguous", name, message, ...names);
  }
  if (fieldNamed(kind, name.text))
    return problem(
      "syntax",
      name,
      `${name.text} is not a part. Write its value after a colon, without braces.`,
    );
  const words = partFields(kind).map((field) => blockWord(kind, field));
  return words.length > 0
    ? unknown("unknown-field", `part of ${withArticle(spaced(kind.name))}`, name, words)
    : problem(
        "syntax",
        name,
        `This ${spaced(kind.name)} has no parts. Write a field's name, a colon and its value.`,
      );
}

/** A part goes through the checker as an entry does, though it is in no list of the book's. */
export function entryForBlock(owner: BookEntry, kind: Kind, block: PartBlock, position: number): BookEntry {
  const { start, end, text } = block.name;
  const name = { type: "string", text, start, end } as const;
  const syntax: Entry = {
    ...block,
    type: "entry",
    kind: block.name,
    name,
    like: undefined,
    label: undefined,
  };
  const title = `${spaced(kind.name)} ${position}`;
  return { ...owner, syntax, index: -1, name: title, kind, isCast: false, published: false };
}

/** A field that holds these parts. Its value only stands for them: an evaluation gives each its own figures. */
export function holdingParts(field: Figure, parts: readonly CheckedEntry[], owner?: BookEntry): FieldValue {
  const references = parts.map(({ entry }): Reference => ({
    tag: "reference",
    kind: entry.kind,
    name: entry.name,
  }));
  return {
    ...BROKEN_VALUE,
    value: field.type.tag === "list" ? references : references[0],
    broken: false,
    owner,
    parts,
  };
}

/** Checks a block's own lines, over those of the part that it changes. */
export type BlockChecker = (entry: BookEntry, original: CheckedEntry | undefined) => CheckedEntry;

function tooManyParts({ name }: PartBlock, field: Figure): Problem {
  return field.type.tag === "list"
    ? problem("too-much-work", name, `A field may hold at most ${withCommas(LIMITS.parts)} parts. Use fewer.`)
    : problem("duplicate", name, `${field.name} holds only one part. Remove one of its blocks.`);
}

function noSuchPart(field: Figure, { name }: PartBlock, count: number): Problem {
  const has =
    count === 0 ? "there are none to start from" : `there ${count === 1 ? "is" : "are"} only ${count}`;
  return problem("out-of-range", name, `This changes one of the inherited ${field.name}, but ${has}.`);
}

function replacesAndKeeps(field: Figure, { name }: PartBlock): Problem {
  const message = `This block would take the place of the inherited ${field.name}, but another adds to them or changes one. To keep them, write ${name.text} +: { … } here. To replace them, make every block a plain one.`;
  return problem("ambiguous", name, message);
}

/** Inherited parts, less their `allow` lines, which `like` does not pass on. */
export function withoutAllowances(fieldValue: FieldValue | undefined): FieldValue | undefined {
  if (!fieldValue?.parts) return fieldValue;
  const parts = fieldValue.parts.map((part): CheckedEntry => {
    const fieldValues = part.fieldValues.map(withoutAllowances);
    const isSame =
      part.allowed.length === 0 && fieldValues.every((each, at) => each === part.fieldValues[at]);
    return isSame ? part : { ...part, fieldValues, allowed: [] };
  });
  return parts.every((part, at) => part === fieldValue.parts?.[at]) ? fieldValue : { ...fieldValue, parts };
}

/**
 * Writes an entry's blocks into `fieldValues`. Plain blocks take the place of what is inherited, `+:` adds to it,
 * and `effect[2] { … }` changes one of them.
 */
export function applyBlocks(
  entry: BookEntry,
  fieldValues: (FieldValue | undefined)[],
  check: BlockChecker,
  problems: Problem[],
): void {
  const held = new Map<Figure, CheckedEntry[]>();
  const unclear = new Set<Figure>();
  const keeping = new Set(
    entry.syntax.parts
      .filter(({ adds, position }) => adds || position)
      .map(({ name }) => fieldsForBlock(entry.kind, name.text)[0]),
  );
  for (const block of entry.syntax.parts) {
    const fields = fieldsForBlock(entry.kind, block.name.text);
    const [field] = fields;
    const kind = field && partKindOf(field);
    if (!field || !kind || fields.length > 1) {
      problems.push(misplacedBlock(entry.kind, block, fields));
      for (const each of fields.length > 1 ? fields : partFields(entry.kind))
        fieldValues[each.slot] ??= BROKEN_VALUE;
      continue;
    }
    const kept = keeping.has(field) ? (fieldValues[field.slot]?.parts ?? []) : [];
    if (kept.length > 0 && !block.adds && !block.position && !unclear.has(field)) {
      problems.push(replacesAndKeeps(field, block));
      unclear.add(field);
    }
    const parts = held.get(field) ?? [...kept];
    held.set(field, parts);
    const index = block.position ? Number(block.position.numerator) - 1 : parts.length;
    const original = parts[index];
    if (block.position && !original) problems.push(noSuchPart(field, block, parts.length));
    else if (index >= (field.type.tag === "list" ? LIMITS.parts : 1))
      problems.push(tooManyParts(block, field));
    else parts[index] = check(entryForBlock(entry, kind, block, index + 1), original);
  }
  for (const [field, parts] of held)
    fieldValues[field.slot] = unclear.has(field) ? BROKEN_VALUE : holdingParts(field, parts, entry);
}

/** The parts that are written in an entry itself, with theirs in turn, in no order. */
export function partsWrittenIn({ entry, fieldValues }: CheckedEntry): CheckedEntry[] {
  if (entry.syntax.parts.length === 0) return [];
  const bodies = new Set(entry.syntax.parts.map(({ body }) => body));
  const all = partFields(entry.kind).flatMap((field) => fieldValues[field.slot]?.parts ?? []);
  const own = all.filter(({ entry: { syntax } }) => syntax.body && bodies.has(syntax.body));
  return own.flatMap((part) => [part, ...partsWrittenIn(part)]);
}

// From an edited cell of parts to blocks, each with the notes, comments and `expect` lines of the block that it was.
import { fieldNamed } from "@spellwright/lang/check/book/fields.ts";
import { blockWord, fieldsForBlock } from "@spellwright/lang/check/book/parts.ts";
import type { CheckedEntry } from "@spellwright/lang/model/book.ts";
import { type Figure, partKindOf, settableFields } from "@spellwright/lang/model/system.ts";
import { partsText } from "@spellwright/lang/present/part-text.ts";
import type { Lines, PartBlock } from "@spellwright/lang/syntax/ast.ts";
import { quote } from "@spellwright/lang/syntax/strings.ts";
import { hasNotesOrExpectations } from "../emit/left-out.ts";
import type { BuiltEntry } from "./built.ts";
import { textIn } from "./earlier.ts";
import type { Settable } from "./edited.ts";
import { pairsOf } from "./pairs.ts";
import { isWithin, revisedLines } from "./statements.ts";
import { comment } from "./text.ts";

export const GONE_PART = "The list no longer has this part";

/** An entry or a part as it was. `lines` are its own, with their places in the book's text. */
interface Holder {
  readonly checked: CheckedEntry;
  readonly lines: Lines;
}

function cellsOf(parts: readonly CheckedEntry[]): Map<CheckedEntry, string[]> {
  const cells = ({ entry: { kind }, fieldValues }: CheckedEntry): string[] =>
    settableFields(kind).map((field) => {
      const { parts: inner, field: line } = (field !== kind.common.notes && fieldValues[field.slot]) || {};
      return inner ? partsText(inner) : (line?.value.text ?? "");
    });
  return new Map(parts.map((part) => [part, cells(part)]));
}

/** Where as many are left over on each side, their order is all that tells them apart. */
function earlierParts(
  parts: readonly CheckedEntry[],
  olds: readonly CheckedEntry[],
): Map<CheckedEntry, CheckedEntry | undefined> {
  const pairs = pairsOf(cellsOf(parts), cellsOf(olds));
  const paired = new Set(pairs.values());
  const spare = olds.filter((old) => parts.length === olds.length && !paired.has(old)).values();
  return new Map(parts.map((part) => [part, pairs.get(part) ?? spare.next().value]));
}

function revisedBody(built: BuiltEntry, part: CheckedEntry, old: CheckedEntry, block: PartBlock): string {
  if (!block.position && partsText([part]) === partsText([old])) return textIn(built.text, block.body);
  const { kind, syntax } = part.entry;
  const changes = new Map<Settable, string[]>();
  for (const field of settableFields(kind)) {
    const lines = syntax.fields
      .filter(({ name }) => fieldNamed(kind, name.text) === field)
      .map(({ name, adds, value }) => `${name.text}${adds ? " +" : ""}: ${value.text}`);
    const inner = part.fieldValues[field.slot]?.parts ?? [];
    if (partKindOf(field)) lines.push(...blocksFor(built, { checked: old, lines: block }, field, inner, 0));
    if (field !== kind.common.notes || lines.length > 0) changes.set(field, lines);
  }
  changes.set(
    "allow",
    syntax.allowances.map(
      ({ rule, reason }) => `allow ${rule.text}${reason ? ` ${quote(reason.text)}` : ""}`,
    ),
  );
  const lines = revisedLines(built, block, kind, changes);
  if (lines.some((line) => /\n|\/\//.test(line))) return `{\n    ${lines.join("\n    ")}\n  }`;
  return lines.length === 0 ? "{}" : `{ ${lines.join("; ")} }`;
}

/** The lines for a field's new parts. The first `inherited` of them are as they were, and still come from the original. */
export function blocksFor(
  built: BuiltEntry,
  { checked, lines }: Holder,
  field: Figure,
  parts: readonly CheckedEntry[],
  inherited: number,
): string[] {
  const { kind, syntax } = checked.entry;
  const blockOf = new Map(syntax.parts.map(({ body }, index) => [body, lines.parts[index]]));
  const left = new Set(lines.parts.filter(({ name }) => fieldsForBlock(kind, name.text)[0] === field));
  const word = blockWord(kind, field);
  const written: string[] = [];
  for (const block of left)
    if (block.position && Number(block.position.numerator) <= inherited && left.delete(block))
      written.push(`${word}[${block.position.numerator}] ${textIn(built.text, block.body)}`);
  const olds = checked.fieldValues[field.slot]?.parts ?? [];
  for (const [part, old] of earlierParts(parts.slice(inherited), olds.slice(inherited))) {
    const block = old?.entry.syntax.body && blockOf.get(old.entry.syntax.body);
    const body = block && left.delete(block) ? revisedBody(built, part, old, block) : partsText([part]);
    written.push(`${word}${inherited > 0 ? " +:" : ""} ${body}`);
  }
  const hasMoreThanCell = (block: PartBlock): boolean =>
    built.inside.some((span) => isWithin(span, block)) || hasNotesOrExpectations(block);
  const gone = [...left].filter(hasMoreThanCell);
  return [
    ...written,
    ...gone.map(({ body }) => comment(`${GONE_PART}: ${textIn(built.text, body)}`, "  ").trimStart()),
  ];
}

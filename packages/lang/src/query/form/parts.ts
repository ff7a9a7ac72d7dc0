// Adds and removes the blocks of an entry's parts.
import { blockWord, fieldsForBlock } from "../../check/book/parts.ts";
import { shift } from "../../diagnostics/diagnostic.ts";
import { UsageError } from "../../diagnostics/usage-error.ts";
import { lineStart, point } from "../../ide/cursor.ts";
import { appendedIn, type Edit } from "../../ide/edits.ts";
import type { BookEntry, CheckedEntry } from "../../model/book.ts";
import type { Figure } from "../../model/system.ts";
import { partsText } from "../../present/part-text.ts";
import type { PartBlock } from "../../syntax/ast.ts";
import { syntaxTokens } from "../../syntax/lexer.ts";
import { inValue } from "../../syntax/spelling.ts";
import { withoutItem, withoutStatement } from "./removal.ts";

function blocksOf({ kind, syntax }: BookEntry, field: Figure): PartBlock[] {
  return syntax.parts.filter(({ name }) => fieldsForBlock(kind, name.text)[0] === field);
}

export function isWrittenIn({ syntax }: BookEntry, part: CheckedEntry): boolean {
  return syntax.parts.some(({ body }) => body === part.entry.syntax.body);
}

/** Puts lines where the first of some statements was, or at the entry's end if `removals` is empty. */
function inPlaceOf(
  source: string,
  entry: BookEntry,
  removals: readonly Edit[],
  lines: readonly string[],
): Edit[] {
  const [first, ...rest] = removals;
  if (!first) return [appendedIn(source, entry, lines)];
  const [, indent = "", ending] = /^([ \t]*)[^]*?(\r?\n)?$/.exec(source.slice(first.start, first.end)) ?? [];
  const text = ending
    ? lines.map((line) => indent + line + ending).join("")
    : `${indent}${lines.join("; ")}; `;
  return [{ ...first, text }, ...rest];
}

/** `body` is in braces. `removals` take away a line such as `effects: none`. */
export function addingPart(
  checked: CheckedEntry,
  field: Figure,
  source: string,
  body: string,
  removals: readonly Edit[],
): Edit[] {
  const { entry, fieldValues } = checked;
  const inherits = fieldValues[field.slot]?.parts?.some((part) => !isWrittenIn(entry, part));
  const blocks = blocksOf(entry, field);
  const keeps = inherits || blocks.some(({ adds, position }) => adds || position);
  const line = keeps ? `${inValue(field.name)} +: ${body}` : `${blockWord(entry.kind, field)} ${body}`;
  const last = blocks.at(-1);
  if (!last) return inPlaceOf(source, entry, removals, [line]);
  const { start, end } = shift(last, entry.offset);
  const [indent, ending] = [
    source.slice(lineStart(source, start), start),
    /^\r?\n/.exec(source.slice(end, end + 2)),
  ];
  if (!ending || indent.trim() !== "") return [appendedIn(source, entry, [line])];
  return [{ ...point(end), text: ending[0] + indent + line }];
}

/** The blocks of each statement: one, or those of `effects: { … }, { … }`. */
function statementsAmong(blocks: readonly PartBlock[]): PartBlock[][] {
  const statements: PartBlock[][] = [];
  for (const block of blocks) {
    const isFurther = block.name.start === block.name.end;
    if (isFurther && statements.length > 0) statements.at(-1)?.push(block);
    else statements.push([block]);
  }
  return statements;
}

/** A block that says all there is to say of its part is kept as it is written, with its notes and comments. */
function bodyOf(source: string, entry: BookEntry, part: CheckedEntry): string {
  const { body } = part.entry.syntax;
  const written =
    body && isWrittenIn(entry, part) ? source.slice(entry.offset + body.start, entry.offset + body.end) : "";
  if (written && !part.original) return written;
  if (syntaxTokens(written).some(({ kind, text }) => kind === "comment" || /^(?:notes|expect)$/i.test(text)))
    throw new UsageError(
      "The other parts would have to be written out, without their comments, notes and expect lines. Remove this one in the text.",
    );
  return partsText([part]);
}

/** `removals` take away a line such as `effects: none`. */
export function removingPart(
  { entry, fieldValues, original }: CheckedEntry,
  field: Figure,
  source: string,
  index: number,
  removals: readonly Edit[],
): Edit[] {
  const parts = fieldValues[field.slot]?.parts ?? [];
  const statements = statementsAmong(blocksOf(entry, field));
  const removal = (blocks: readonly PartBlock[]): Edit =>
    withoutStatement(
      source,
      shift({ start: blocks[0]?.start ?? 0, end: blocks.at(-1)?.end ?? 0 }, entry.offset),
    );
  const isIt = ({ body, position }: PartBlock): boolean =>
    !position && body === parts[index]?.entry.syntax.body;
  const wouldRenumber = statements
    .flat()
    .some(({ position }) => position && Number(position.numerator) > index);
  const own = wouldRenumber ? undefined : statements.find((blocks) => blocks.some(isIt));
  if (own && own.length > 1)
    return withoutItem(
      source,
      own.map(({ body }) => shift(body, entry.offset)),
      own.findIndex(isIt),
    );
  const mustSayNone = field.required || original?.fieldValues[field.slot];
  if (own && (parts.length > 1 || !mustSayNone)) return [removal(own)];

  // No line can take an inherited part away, so the others are written out.
  const lines = parts
    .toSpliced(index, 1)
    .map((part) => `${blockWord(entry.kind, field)} ${bodyOf(source, entry, part)}`);
  const nothing = `${inValue(field.name)}: ${field.type.tag === "list" ? "none" : "unset"}`;
  const all = [...removals, ...statements.map(removal)].toSorted((a, b) => a.start - b.start);
  return inPlaceOf(source, entry, all, lines.length > 0 ? lines : [nothing]);
}

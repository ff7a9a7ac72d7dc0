// The lines of an entry or a part as the book has them, with some replaced.
import { fieldNamed } from "@spellwright/lang/check/book/fields.ts";
import { fieldsForBlock } from "@spellwright/lang/check/book/parts.ts";
import type { Span } from "@spellwright/lang/diagnostics/diagnostic.ts";
import type { Kind } from "@spellwright/lang/model/system.ts";
import type { Lines } from "@spellwright/lang/syntax/ast.ts";
import type { BuiltEntry } from "./built.ts";
import { textIn } from "./earlier.ts";
import type { Settable } from "./edited.ts";

interface Piece extends Span {
  readonly sets?: Settable | undefined;
  readonly isComment?: true;
}

export function isWithin(inner: Span, outer: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

function statementsOf({ fields, parts, allowances, expectations }: Lines, kind: Kind): Piece[] {
  const blocks: Piece[] = [];
  for (const { start, end, name } of parts) {
    // The blocks of `effects: { … }, { … }` are one statement.
    const first = name.start === name.end ? blocks.pop() : undefined;
    blocks.push({ start: first?.start ?? start, end, sets: fieldsForBlock(kind, name.text)[0] });
  }
  return [
    ...fields.map(({ start, end, name }) => ({ start, end, sets: fieldNamed(kind, name.text) })),
    ...allowances.map(({ start, end }): Piece => ({ start, end, sets: "allow" })),
    ...blocks,
    ...expectations,
  ];
}

/** A new line takes the place of the old, or else goes last. Comments and empty lines stay where they are. */
export function revisedLines(
  { text, inside }: BuiltEntry,
  holder: Lines & Span,
  kind: Kind,
  changes: ReadonlyMap<Settable, readonly string[]>,
): string[] {
  const statements = statementsOf(holder, kind);
  const whole = [...statements.filter(({ sets }) => !sets || !changes.has(sets)), ...holder.parts];
  const comments = inside
    .filter((span) => isWithin(span, holder) && !whole.some((each) => isWithin(span, each)))
    .map(({ start, end }): Piece => ({ start, end, isComment: true }));
  const unwritten = new Map(changes);
  const lines: string[] = [];
  let last: Piece | undefined;
  for (const piece of [...statements, ...comments].toSorted((a, b) => a.start - b.start)) {
    const { sets, isComment, start } = piece;
    const own = sets && changes.has(sets) ? (unwritten.get(sets) ?? []) : [textIn(text, piece)];
    if (sets) unwritten.delete(sets);
    const gap = last && last.end <= start ? text.slice(last.end, start) : "\n";
    if (isComment && !/[\r\n]/.test(gap)) lines.push(`${lines.pop()} ${own.join("")}`);
    else {
      if (own.length > 0 && /\n[ \t\r]*\n/.test(gap)) lines.push(`${lines.pop()}\n`);
      lines.push(...own);
    }
    last = own.length > 0 ? piece : undefined;
  }
  return [...lines, ...[...unwritten.values()].flat()];
}

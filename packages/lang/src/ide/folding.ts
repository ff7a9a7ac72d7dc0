import { shift, type Span } from "../diagnostics/diagnostic.ts";
import { Comment, lexAll } from "../syntax/system-lexer.ts";
import { spanOf } from "../syntax/tokens.ts";
import { systemsIn } from "../workspace/systems.ts";
import { outline, type OutlineItem } from "./outline.ts";
import type { View } from "./project.ts";

export interface Fold extends Span {
  readonly isComment: boolean;
}

/** Comments on neighbouring lines fold as one. */
function commentRuns(text: string, comments: readonly Span[]): Fold[] {
  const runs: Fold[] = [];
  for (const { start, end } of comments) {
    const last = runs.at(-1);
    const continues = last && /^\r?\n[ \t]*$/.test(text.slice(last.end, start));
    runs.push({ start: continues ? runs.pop()!.start : start, end, isComment: true });
  }
  return runs;
}

function blocks({ start, end, children }: OutlineItem): Fold[] {
  return [{ start, end, isComment: false }, ...children.flatMap(blocks)];
}

/** Entries, declarations, values and comments that take more than one line. */
export function folds({ project: { workspace }, file }: View): Fold[] {
  const { text, chunks, offsets } = file.tree;
  const inBook = chunks.flatMap(({ items, comments, text: own }, index) => {
    const values = items.flatMap((item) => (item.tag === "entry" ? item.fields : []));
    const long = values.filter(({ value }) => value.text.includes("\n"));
    return [
      ...long.map(({ name, value }) => ({ start: name.start, end: value.end, isComment: false })),
      ...commentRuns(own, comments),
    ].map((fold) => shift(fold, offsets[index]!));
  });
  const inSystems = systemsIn(workspace, file).flatMap((source) => {
    const tokens = lexAll(source.text.text, source.text.start, true);
    return commentRuns(text, tokens.filter(({ tokenType }) => tokenType === Comment).map(spanOf));
  });
  return [...outline(workspace, file).flatMap(blocks), ...inBook, ...inSystems]
    .filter(({ start, end }) => /[\r\n]/.test(text.slice(start, end)))
    .toSorted((a, b) => a.start - b.start);
}

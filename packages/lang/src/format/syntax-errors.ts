import { locate, type Problem, shift } from "../diagnostics/diagnostic.ts";
import { toReports } from "../diagnostics/render.ts";
import type { SyntaxTree } from "../syntax/ast.ts";
import { parseSystem } from "../syntax/system-parser.ts";

/** The mistakes that keep a file from being formatted, with offsets from the start of the file. */
export function syntaxErrors({ chunks, offsets }: SyntaxTree): Problem[] {
  return chunks.flatMap(({ problems, items }, index) =>
    [...problems, ...items.flatMap((item) => (item.tag === "system" ? parseSystem(item).problems : []))].map(
      (found) => shift(found, offsets[index]!),
    ),
  );
}

/** A syntax error, in the shape from which Prettier draws its excerpt of the source. */
export class Unformattable extends SyntaxError {
  readonly loc: { readonly start: { readonly line: number; readonly column: number } };

  constructor(found: Problem, text: string) {
    const { line, column } = toReports([locate(found, "")], () => text)[0]!;
    super(`${found.message} (${line}:${column})`);
    this.loc = { start: { line, column } };
  }
}

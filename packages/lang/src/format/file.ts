import type { Doc } from "prettier";
import { builders } from "prettier/doc";
import type { Item, SyntaxTree } from "../syntax/ast.ts";
import { printEntry } from "./entry.ts";
import { printComments, printGap, readGap, widen } from "./gap.ts";
import { printHeading } from "./heading.ts";
import { printSystem, type Style } from "./system.ts";

/** One-line items of the same sort may stand together. A block always has a blank line on either side. */
type Sort = "directive" | "line" | "block";

function printItem(text: string, item: Item, style: Style): { doc: Doc; sort: Sort } {
  if (item.tag === "system") return { doc: printSystem(item, style), sort: "block" };
  if (item.tag !== "entry") return { doc: printHeading(text, item), sort: "directive" };
  const doc = printEntry(text, item, style.printWidth);
  return { doc, sort: typeof doc === "string" ? "line" : "block" };
}

export function printFile({ text, chunks, offsets }: SyntaxTree, style: Style): Doc {
  const parts: Doc[] = [];
  let previous: Sort | undefined;
  let end = 0;
  chunks.forEach((chunk, index) => {
    for (const item of chunk.items) {
      const { doc, sort } = printItem(chunk.text, item, style);
      const gap = readGap(text.slice(end, offsets[index]! + item.start));
      if (previous) widen(gap, sort === previous && sort !== "block" ? 1 : 2);
      // Nothing comes before the first comment or item.
      parts.push(previous ? printGap(gap) : printGap(gap).slice(1), doc);
      [previous, end] = [sort, offsets[index]! + item.end];
    }
  });
  const last = printComments(readGap(text.slice(end)));
  if (!previous && last.length === 0) return "";
  return [parts, previous ? last : last.slice(1), builders.hardline];
}

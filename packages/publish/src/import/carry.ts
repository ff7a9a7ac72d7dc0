// When a list is imported over a book, the comments that belong to no entry are carried over.
import type { Span } from "@spellwright/lang/diagnostics/diagnostic.ts";
import { applyEdits, type Edit } from "@spellwright/lang/ide/edits.ts";
import { parseChunks } from "@spellwright/lang/syntax/chunks.ts";
import { type EarlierBook, itemsIn, textIn } from "./earlier.ts";

function insertion(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

/** `text` is the new book, as the import laid it out. */
export function carryOver(earlier: EarlierBook, text: string): string {
  const preamble = new Map(
    itemsIn(parseChunks(text))
      .filter(({ type }) => type !== "entry")
      .map((item) => [textIn(text, item), item]),
  );
  const [edits, top, bottom]: [Edit[], string[], string[]] = [[], [], []];
  // A title from above the headings is written anew.
  const written = new Set(text.split("\n").map((line) => line.trim()));
  const unwritten = (spans: readonly Span[]): string[] =>
    spans.map((span) => textIn(earlier.text, span)).filter((line) => !written.has(line));
  for (const { item, above, inside } of earlier.passages) {
    if (item?.type === "entry") continue;
    const same = item && preamble.get(textIn(earlier.text, item));
    if (same) {
      const beside = inside.filter(({ start }) => start >= item.end);
      edits.push(
        ...unwritten(above).map((line) => insertion(same.start, `${line}\n`)),
        ...beside.map((span) => insertion(same.end, ` ${textIn(earlier.text, span)}`)),
      );
    } else (item ? top : bottom).push(...unwritten([...above, ...inside]));
  }
  const middle = applyEdits(
    text,
    edits.toSorted((a, b) => a.start - b.start),
  );
  return [...top, middle, ...bottom].join("\n") + (bottom.length > 0 ? "\n" : "");
}

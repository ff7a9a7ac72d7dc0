// When a list is imported over a book, what no spreadsheet holds is carried over: notes, comments and `expect` lines.
import type { Span } from "@spellwright/lang/diagnostics/diagnostic.ts";
import { counted } from "@spellwright/lang/diagnostics/wording.ts";
import { applyEdits, type Edit } from "@spellwright/lang/ide/edits.ts";
import type { Entry, Field } from "@spellwright/lang/syntax/ast.ts";
import { parseChunks } from "@spellwright/lang/syntax/chunks.ts";
import { groupBy } from "@spellwright/lang/values/groups.ts";
import { nameKey } from "@spellwright/lang/values/names.ts";
import { linesWithin, isNotes } from "../emit/left-out.ts";
import { type EarlierBook, itemsIn, type Passage, textIn } from "./earlier.ts";
import type { KeptText } from "./kept.ts";
import { entryKey } from "./lacking.ts";
import { joinedNotes } from "./notes.ts";
import { comment, IMPORT_MARK } from "./text.ts";

function keyOf({ kind, name, label }: Entry): string {
  return entryKey(kind.text, name.text, label?.text);
}

function insertion(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

function areOnOneLine(text: string, first: Span, second: Span): boolean {
  return first.end <= second.start && /^[ \t;]*$/.test(text.slice(first.end, second.start));
}

/** A comment stays with its field: after it on its line, or else above it. All the rest goes at the end. */
function editsFor(
  earlier: string,
  old: Entry,
  { above, inside }: Passage,
  text: string,
  entry: Entry,
  unlisted: readonly Span[],
): Edit[] {
  const twinOf = (field: Field | undefined): Field | undefined =>
    field && entry.fields.find(({ name }) => nameKey(name.text) === nameKey(field.name.text));
  const keptLines: Span[] = [
    ...old.fields.filter((field) => isNotes(field) && !twinOf(field)),
    ...old.expectations,
    ...unlisted,
  ];
  const edits = above.map((span) => insertion(entry.start, `${textIn(earlier, span)}\n`));
  const [own, listed] = [old.fields.find(isNotes)?.value, entry.fields.find(isNotes)?.value];
  if (own && listed)
    edits.push({
      start: listed.start,
      end: listed.end,
      text: joinedNotes(textIn(earlier, own), textIn(text, listed)),
    });
  const atEnd: (Span & { readonly isOfPart?: true })[] = [...keptLines];
  for (const { expectations } of linesWithin(old).slice(1))
    atEnd.push(...expectations.map(({ start, end }) => ({ start, end, isOfPart: true as const })));
  for (const span of inside) {
    if (keptLines.some(({ start, end }) => start <= span.start && span.end <= end)) continue;
    const before = twinOf(old.fields.find((field) => areOnOneLine(earlier, field, span)));
    const after = twinOf(
      old.fields.find(
        ({ start }) => start >= span.end && /^\s*(?:\/\/.*\s*)*$/.test(earlier.slice(span.end, start)),
      ),
    );
    if (before) edits.push(insertion(before.end, ` ${textIn(earlier, span)}`));
    else if (after) edits.push(insertion(after.start, `${textIn(earlier, span)}\n  `));
    else atEnd.push(span);
  }
  const lines = atEnd
    .toSorted((a, b) => a.start - b.start)
    .map((span, index, spans) => {
      const line = textIn(earlier, span);
      if (span.isOfPart) return `\n${comment(`In a part: ${line}`, "  ")}`;
      const goesOn =
        index > 0 && line.startsWith("/") && areOnOneLine(earlier, spans[index - 1] ?? span, span);
      return goesOn ? ` ${line}` : `\n  ${line}`;
    });
  if (lines.length === 0) return edits;
  const isEmpty = entry.body?.start === entry.end - "{}".length;
  return [
    ...edits,
    isEmpty
      ? insertion(entry.end - 1, `${lines.join("")}\n`)
      : insertion(entry.end - "\n}".length, lines.join("")),
  ];
}

/** `text` is the new book, as the import laid it out. */
export function carryOver(
  earlier: EarlierBook,
  { entries: lacking, spans }: KeptText,
  text: string,
): { text: string; remarks: string[] } {
  const items = itemsIn(parseChunks(text));
  const entries = groupBy(
    items.filter((item) => item.type === "entry"),
    keyOf,
  );
  const preamble = new Map(
    items.filter(({ type }) => type !== "entry").map((item) => [textIn(text, item), item]),
  );
  const [edits, top, bottom]: [Edit[], string[], string[]] = [[], [], []];
  // A title from above the headings is written anew.
  const written = new Set(text.split("\n").map((line) => line.trim()));
  const unwritten = (spans: readonly Span[]): string[] =>
    spans.map((span) => textIn(earlier.text, span)).filter((line) => !written.has(line));
  for (const passage of earlier.passages) {
    const { item, above, inside } = passage;
    const entry = item?.type === "entry" ? entries.get(keyOf(item))?.shift() : undefined;
    const same = item && preamble.get(textIn(earlier.text, item));
    if (same) {
      const beside = inside.filter(({ start }) => start >= item.end);
      edits.push(
        ...unwritten(above).map((line) => insertion(same.start, `${line}\n`)),
        ...beside.map((span) => insertion(same.end, ` ${textIn(earlier.text, span)}`)),
      );
    } else if (item?.type !== "entry") (item ? top : bottom).push(...unwritten([...above, ...inside]));
    else if (entry) edits.push(...editsFor(earlier.text, item, passage, text, entry, spans.get(item) ?? []));
  }
  const variants = earlier.passages.filter(
    (each) => each.item?.type === "entry" && each.item.like && !lacking.has(each),
  ).length;
  const remarks = [
    edits.length + top.length + bottom.length > 0 &&
      "Kept the notes, comments and expect lines of the book that this replaces.",
    [...spans.values()].some(({ length }) => length > 0) &&
      "Kept the fields that the list has no column for.",
    lacking.size > 0 &&
      `Kept ${counted(lacking.size, "entry", "entries")} that the list lacks. To delete any, search for ${IMPORT_MARK} kept.`,
    variants > 0 &&
      `What ${counted(variants, "entry", "entries")} had through “like” is now written out in full.`,
  ].filter((remark) => remark !== false);
  const middle = applyEdits(
    text,
    edits.toSorted((a, b) => a.start - b.start),
  );
  const kept = [...lacking.values()].map((entry) => `\n${entry}\n`).join("");
  return { text: [...top, middle + kept, ...bottom].join("\n") + (bottom.length > 0 ? "\n" : ""), remarks };
}

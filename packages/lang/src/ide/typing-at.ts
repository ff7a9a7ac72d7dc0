import { CAST } from "../check/book/book.ts";
import type { Span } from "../diagnostics/diagnostic.ts";
import { findEntry } from "../model/book.ts";
import { nameKey } from "../values/names.ts";
import { chunkAt, lineStart, point } from "./cursor.ts";
import type { View } from "./project.ts";
import { declaredSystems } from "./systems.ts";
import { LONGEST_TYPED, type Typing } from "./typing.ts";
import { typingInBody, typingOutside } from "./typing-book.ts";
import { typingInSystem } from "./typing-system.ts";

/** This goes by the text before the cursor, since half-typed text rarely parses. */
export function typingAt(view: View, offset: number): Typing | undefined {
  const found = chunkAt(view, offset);
  if (!found) return { in: "file", typed: "" };
  const { chunk, start } = found;
  const [{ text }, at] = [chunk, offset - start];
  const isOpen = (span: Span): boolean => at < span.end || text[span.end - 1] !== "}";
  if (chunk.comments.some((comment) => comment.start < at && at <= comment.end)) return undefined;
  const item = chunk.items.findLast((each) => each.start < at);
  if (item?.tag === "system" && isOpen(item)) {
    const [declared] = declaredSystems(view, point(start + item.start + 1));
    return declared && typingInSystem(declared, view.file.tree.text, offset);
  }
  if (item?.tag !== "entry" || !item.body || at <= item.body.start || !isOpen(item.body))
    return typingOutside(view, text.slice(Math.max(lineStart(text, at), at - LONGEST_TYPED), at).trimStart());
  const { book } = view;
  const key = nameKey(item.kind.text);
  const kind = book && (key === CAST ? findEntry(book, item.name.text)?.kind : book.system.kinds.get(key));
  return book && kind && typingInBody(book.system, kind, item, text, at);
}

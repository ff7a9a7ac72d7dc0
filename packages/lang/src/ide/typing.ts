// What is being typed at the cursor. This goes by the text before it, since half-typed text rarely parses.
import { fieldNamed } from "../check/book/fields.ts";
import { CAST } from "../check/book/book.ts";
import { splitItems } from "../check/read/value.ts";
import type { Span } from "../diagnostics/diagnostic.ts";
import { findEntry } from "../model/book.ts";
import type { Figure, Kind, System } from "../model/system.ts";
import type { Type } from "../model/type.ts";
import type { Entry, Field } from "../syntax/ast.ts";
import { isQuote, lineEnd } from "../syntax/scan.ts";
import { nameKey } from "../values/names.ts";
import { chunkAt, declaredSystems, lineStart, point } from "./cursor.ts";
import type { View } from "./project.ts";
import { typingInSystem } from "./typing-system.ts";

export interface FormulaTyping {
  readonly in: "formula";
  readonly system: System;
  readonly kind: Kind | undefined;
  /** For a formula field: the only figures that it may use. */
  readonly offers?: readonly Figure[];
  readonly inSystem?: boolean;
  /** All of the formula, for the names that it binds after the cursor. */
  readonly whole: string;
}

/** `typed` ends at the cursor, and starts where the construct does. */
export type Typing = { readonly typed: string } & (
  | { readonly in: "file" | "system name" | "path" }
  | {
      readonly in: "entry";
      readonly system: System;
      readonly kind: Kind;
      readonly entry: Entry;
      readonly at: number;
    }
  | { readonly in: "allow"; readonly kind: Kind }
  | { readonly in: "entry name" | "link"; readonly kind: Kind | undefined }
  | { readonly in: "value"; readonly system: System; readonly type: Type }
  | { readonly in: "type"; readonly system: System }
  | { readonly in: "declaration" | "member" | "include" | "rule place"; readonly kind: Kind | undefined }
  | FormulaTyping
);

/** No line of a real book is longer, and the patterns that read `typed` must not meet a whole file. */
export const LONGEST_TYPED = 2000;

/** In a text, what follows the `{` of a figure that is still open. */
export function openHole(text: string): string | undefined {
  return /(?<!\\)\{([^{}\r\n]*)$/.exec(text)?.[1];
}

/** The last item of a list, as far as it is typed. */
export function lastItem(text: string): string {
  return text.slice(splitItems(`${text}x`, { start: 0, end: text.length + 1 }).at(-1)?.start ?? 0);
}

function typingValue(
  system: System,
  kind: Kind,
  field: Figure,
  typed: string,
  whole: string,
): Typing | undefined {
  const { type } = field;
  if (field === kind.common.description) {
    const [link, hole] = [/\[\[([^[\]|\r\n]*)$/.exec(typed)?.[1], openHole(typed)];
    if (link !== undefined) return { in: "link", kind: undefined, typed: link };
    return hole === undefined ? undefined : { in: "formula", system, kind, typed: hole, whole };
  }
  const cell = type.tag === "bands" ? type.value : type;
  if (cell.tag !== "formula")
    return { in: "value", system, type: type.tag === "list" ? type.item : type, typed: lastItem(typed) };
  const formula =
    cell.result.tag === "text" && isQuote(typed.trimStart().charCodeAt(0)) ? openHole(typed) : typed;
  return formula === undefined
    ? undefined
    : { in: "formula", system, kind, offers: cell.offers, typed: formula, whole };
}

/** Whether the cursor is in a value, or in the blanks after it where the value could go on. */
function continuesValue(text: string, value: Span, at: number): boolean {
  const blanks = text[value.end - 1] === "," ? /^\s*$/ : /^[ \t]*$/;
  return at <= value.end || blanks.test(text.slice(value.end, at));
}

function colonOf(text: string, { name }: Field): number {
  return text.indexOf(":", name.end);
}

function typingInBody(
  system: System,
  kind: Kind,
  entry: Entry,
  text: string,
  at: number,
): Typing | undefined {
  const before = (from: number): string => text.slice(Math.max(from, at - LONGEST_TYPED), at);
  const line = entry.fields.findLast((each) => colonOf(text, each) < at);
  if (line && continuesValue(text, line.value, at)) {
    const field = fieldNamed(kind, line.name.text);
    return field && typingValue(system, kind, field, before(colonOf(text, line) + 1), line.value.text);
  }
  const statement = /[^\r\n;{]*$/.exec(before(lineStart(text, at)))![0].trimStart();
  const [, keyword, typed = ""] = /^(expect|allow)\s+(.*)$/i.exec(statement) ?? [];
  if (keyword?.toLowerCase() === "allow")
    return /["“]/.test(typed) ? undefined : { in: "allow", kind, typed };
  if (keyword)
    return { in: "formula", system, kind, typed, whole: typed + text.slice(at, lineEnd(text, at)) };
  return { in: "entry", system, kind, entry, at, typed: statement };
}

function typingOutside({ book }: View, line: string): Typing | undefined {
  const [, keyword = "", typed = ""] = /^(use|import|cast)\s+(["“]?[^"“”]*)$/i.exec(line) ?? [];
  if (keyword.toLowerCase() === CAST) return { in: "entry name", kind: undefined, typed };
  if (keyword !== "")
    return { in: /^use$/i.test(keyword) && !isQuote(typed.charCodeAt(0)) ? "system name" : "path", typed };
  const [, kind, original = ""] = /^([^"“]+)["“][^"“”]*["”]\s*like\s+(["“]?[^"“”]*)$/i.exec(line) ?? [];
  if (kind !== undefined)
    return { in: "entry name", kind: book?.system.kinds.get(nameKey(kind)), typed: original };
  return /["“{}]/.test(line) ? undefined : { in: "file", typed: line };
}

export function typingAt(view: View, offset: number): Typing | undefined {
  const { chunk, start } = chunkAt(view, offset) ?? { chunk: undefined, start: 0 };
  if (!chunk) return { in: "file", typed: "" };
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

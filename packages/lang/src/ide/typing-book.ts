// What is being typed in a book.
import { CAST } from "../check/book/book.ts";
import { fieldNamed } from "../check/book/fields.ts";
import { splitItems } from "../check/read/value.ts";
import type { Span } from "../diagnostics/diagnostic.ts";
import type { Figure, Kind, System } from "../model/system.ts";
import type { Entry, Field } from "../syntax/ast.ts";
import { isQuote, lineEnd } from "../syntax/scan.ts";
import { nameKey } from "../values/names.ts";
import { lineStart } from "./cursor.ts";
import type { View } from "./project.ts";
import { LONGEST_TYPED, openHole, type Typing } from "./typing.ts";

/** The last item of a list, as far as it is typed. */
function lastItem(text: string): string {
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

export function typingInBody(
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

export function typingOutside({ book }: View, line: string): Typing | undefined {
  const [, keyword = "", typed = ""] = /^(use|import|cast)\s+(["“]?[^"“”]*)$/i.exec(line) ?? [];
  if (keyword.toLowerCase() === CAST) return { in: "entry name", kind: undefined, typed };
  if (keyword !== "")
    return { in: /^use$/i.test(keyword) && !isQuote(typed.charCodeAt(0)) ? "system name" : "path", typed };
  const [, kind, original = ""] = /^([^"“]+)["“][^"“”]*["”]\s*like\s+(["“]?[^"“”]*)$/i.exec(line) ?? [];
  if (kind !== undefined)
    return { in: "entry name", kind: book?.system.kinds.get(nameKey(kind)), typed: original };
  return /["“{}]/.test(line) ? undefined : { in: "file", typed: line };
}

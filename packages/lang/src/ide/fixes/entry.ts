// Fixes that add, change or remove the lines of an entry, or of one of its parts.
import { missingFields } from "../../check/book/field-values.ts";
import { fieldNamed, isUnset } from "../../check/book/fields.ts";
import { partsWrittenIn } from "../../check/book/parts.ts";
import { type Diagnostic, shift, type Span } from "../../diagnostics/diagnostic.ts";
import { listed } from "../../diagnostics/wording.ts";
import { type Instance, isBlocked } from "../../evaluate/frame.ts";
import { type BookEntry, type CheckedEntry, placeIn } from "../../model/book.ts";
import type { RuleFix } from "../../model/system.ts";
import { withoutStatement } from "../../query/form/removal.ts";
import { syntaxTokens } from "../../syntax/lexer.ts";
import { nameKey } from "../../values/names.ts";
import { chunkAt, point, textAt, touches } from "../cursor.ts";
import { appended, type Edit } from "../edits.ts";
import type { View } from "../project.ts";
import type { Fix } from "./fix.ts";

const MOST_NAME_TOKENS = 20;

/** The innermost part in which an offset lies, or else the entry itself. */
function blockAt(checked: CheckedEntry, offset: number): CheckedEntry {
  const holds = ({ entry }: CheckedEntry): boolean => touches(placeIn(entry, entry.syntax), point(offset));
  return partsWrittenIn(checked).findLast(holds) ?? checked;
}

function removed(view: View, { offset }: BookEntry, line: Span): Edit {
  return shift(withoutStatement(chunkAt(view, offset)?.chunk.text ?? "", line), offset);
}

function carriedOut(
  view: View,
  { entry, fieldValues, original }: CheckedEntry,
  { title, changes }: RuleFix,
): Fix {
  const edits: Edit[] = [];
  const lines: string[] = [];
  for (const { field, text } of changes) {
    const [line, ...others] = entry.syntax.fields.filter(
      ({ name }) => fieldNamed(entry.kind, name.text) === field,
    );
    edits.push(...others.map((other) => removed(view, entry, other)));
    if (line && isUnset(text) && !original) edits.push(removed(view, entry, line));
    else if (line)
      edits.push({ ...placeIn(entry, { start: line.name.end, end: line.end }), text: `: ${text}` });
    else if (fieldValues[field.slot] || !isUnset(text)) lines.push(`${field.name}: ${text}`);
  }
  if (lines.length > 0) edits.push(appended(view, entry, lines));
  // Two neighbours that are removed may both claim the space between them.
  const inOrder = edits.toSorted((a, b) => a.start - b.start);
  const apart = inOrder.map((edit, at) => ({
    ...edit,
    start: Math.max(edit.start, inOrder[at - 1]?.end ?? 0),
  }));
  return { title, edits: apart };
}

function ruleFixes(view: View, checked: CheckedEntry, name: string): Fix[] {
  const rule = checked.entry.kind.rules.find((each) => nameKey(each.name) === nameKey(name));
  return (rule?.fixes ?? [])
    .map((fix) => carriedOut(view, checked, fix))
    .filter(({ edits }) => edits.length > 0);
}

/** Only the system can say where the name of a field ends and its value starts. */
function missingColon(view: View, { entry }: CheckedEntry, diagnostic: Diagnostic): Fix[] {
  const line = textAt(view, diagnostic);
  const gap = syntaxTokens(line)
    .slice(0, MOST_NAME_TOKENS)
    .findLast(({ kind, start }) => kind === "space" && fieldNamed(entry.kind, line.slice(0, start)));
  const edits = gap ? [{ ...point(diagnostic.start + gap.start), text: ":" }] : [];
  return gap && diagnostic.replacements?.length === 0 ? [{ title: "Add the missing :", edits }] : [];
}

export function entryFixes(view: View, whole: CheckedEntry, diagnostic: Diagnostic): Fix[] {
  const checked = blockAt(whole, diagnostic.start);
  const { entry, fieldValues } = checked;
  const { code, waivable, start } = diagnostic;
  if (waivable) {
    const own = ruleFixes(view, checked, code);
    const edits = [appended(view, entry, [`allow ${code} "Intended."`])];
    return own.length > 0 ? own : [{ title: `Allow ${code} here`, edits, isPreferred: false }];
  }
  if (code === "syntax") return missingColon(view, checked, diagnostic);
  if (code === "duplicate") {
    const line = entry.syntax.fields.find(({ name }) => entry.offset + name.start === start);
    return line
      ? [{ title: "Remove this one", edits: [removed(view, entry, line)], isPreferred: false }]
      : [];
  }
  if (code !== "missing-field") return [];
  const names = missingFields(entry.kind, fieldValues).map(({ name }) => name);
  const lines = names.map((name) => `${name}: `);
  return [{ title: `Add ${listed(names, "and")}`, edits: [appended(view, entry, lines)] }];
}

/** A `blocked` rule underlines nothing, so its fixes are offered anywhere in the entry. */
export function unblockingFixes(view: View, instance: Instance): Fix[] {
  const blocks = isBlocked(instance) ? instance.blocks : [];
  return blocks.flatMap(({ rule }) => ruleFixes(view, instance.checked, rule));
}

import { checkEntry } from "../check/book/entry.ts";
import { checkFormula } from "../check/book/formulas.ts";
import { missingFields } from "../check/book/settings.ts";
import type { Diagnostic, Span } from "../diagnostics/diagnostic.ts";
import { excerpt, listed } from "../diagnostics/wording.ts";
import { ask, evaluate, valueOf } from "../evaluate/evaluation.ts";
import { instanceOf, isBlocked } from "../evaluate/figures.ts";
import type { Instance } from "../evaluate/frame.ts";
import { show } from "../evaluate/show.ts";
import { verifyEntry } from "../evaluate/verify.ts";
import type { BookEntry } from "../model/book.ts";
import type { Figure } from "../model/system.ts";
import { PERCENT, type Type } from "../model/type.ts";
import { is, isList, type Value } from "../model/value.ts";
import { lineEnd } from "../syntax/scan.ts";
import { quote } from "../syntax/strings.ts";
import { nameKey } from "../values/names.ts";
import { exactText, isRational } from "../values/rational.ts";
import { type Edit, entriesIn, lineStart, point, touches } from "./cursor.ts";
import type { View } from "./project.ts";
import { inFormula } from "./spelling.ts";

export interface Fix {
  readonly title: string;
  readonly edits: readonly Edit[];
  /** What it answers. Pinning figures answers nothing. */
  readonly diagnostic?: Diagnostic;
  readonly isPreferred?: boolean;
}

const MOST_ENTRIES = 50;

/** Adds lines at the end of an entry, in the layout that it has. */
function appended({ file: { tree } }: View, { syntax, offset }: BookEntry, lines: readonly string[]): Edit {
  const { text } = tree;
  const newline = /\r?\n/.exec(text)?.[0] ?? "\n";
  const indentAt = (at: number): string => /^[ \t]*/.exec(text.slice(lineStart(text, at), at))![0];
  const [start, end] = [offset + syntax.start, offset + syntax.end];
  const first = syntax.fields[0] && offset + syntax.fields[0].name.start;
  const indent =
    first !== undefined && lineStart(text, first) > start ? indentAt(first) : `${indentAt(start)}  `;
  const block = lines.map((line) => newline + indent + line).join("");
  if (!syntax.body) return { ...point(end), text: ` {${block}${newline}${indentAt(start)}}` };
  if (text[end - 1] !== "}") return { ...point(lineEnd(text, end)), text: block };
  const last = start + text.slice(start, end - 1).trimEnd().length;
  if (lineStart(text, end - 1) > last) return { ...point(last), text: block };
  if (text[last - 1] === "{") return { start: last, end: end - 1, text: block + newline + indentAt(start) };
  return { start: last, end: end - 1, text: `${text[last - 1] === ";" ? "" : ";"} ${lines.join("; ")} ` };
}

function spellingFix(diagnostic: Diagnostic): Fix[] {
  const { start, end, replacement: text } = diagnostic;
  if (text === undefined) return [];
  const title = text === "" ? "Remove it" : `Change to ${excerpt(text)}`;
  return [{ title, edits: [{ start, end, text }], diagnostic, isPreferred: true }];
}

function entryFix(view: View, { checked: { entry, settings } }: Instance, diagnostic: Diagnostic): Fix[] {
  if (diagnostic.waivable) {
    const edits = [appended(view, entry, [`allow ${diagnostic.code} "Intended."`])];
    return [{ title: `Allow ${diagnostic.code} here`, edits, diagnostic }];
  }
  if (diagnostic.code !== "missing-field") return spellingFix(diagnostic);
  const names = missingFields(entry.kind, settings).map(({ name }) => name);
  const lines = names.map((name) => `${name}: `);
  return [
    {
      title: `Add ${listed(names, "and")}`,
      edits: [appended(view, entry, lines)],
      diagnostic,
      isPreferred: true,
    },
  ];
}

/** Ways to write a value in a formula, the most readable first. */
function literalsFor(value: Value, type: Type): string[] {
  const shown = show(value, type);
  if (isRational(value)) return [shown, exactText(value)];
  if (isList(value)) return [`[${value.length === 0 ? "" : shown}]`];
  const quoted = quote(shown).replace(/[{}]/g, "\\$&");
  if (is("quantity", value) && isRational(value.amount))
    return [shown, `${exactText(value.amount)} * 1 ${value.unit.name}`];
  return typeof value === "string" ? [quoted] : [shown, quoted];
}

/** A condition that pins a figure. It is tried first, so a pinned line never fails. */
function pinned(instance: Instance, figure: Figure): string | undefined {
  const value = valueOf(instance, figure);
  if (value === undefined) return undefined;
  const name = inFormula(figure.name);
  const conditions = is("odds", value)
    ? literalsFor(value.chance, PERCENT).map((literal) => `${name}.chance = ${literal}`)
    : literalsFor(value, figure.type).map((literal) => `${name} = ${literal}`);
  return conditions.find((condition) => {
    const { formula } = checkFormula(
      instance.evaluation.book.system,
      instance.checked.entry.kind,
      "condition",
      condition,
    );
    return formula && !condition.includes("\n") && ask(instance, formula.node).value === true;
  });
}

/** Adds an `expect` line for each figure, and brings those that are there up to date. */
function pinFix(view: View, instance: Instance): Fix[] {
  const { entry, incomplete } = instance.checked;
  const { stats, odds } = entry.kind;
  const conditions = [...stats, ...odds].flatMap((figure) => pinned(instance, figure) ?? []);
  if (isBlocked(instance)) conditions.push("blocked");
  const subjectOf = (condition: string): string => nameKey(condition.split("=")[0]!);
  const isSimple = (condition: string): boolean => !/\b(?:and|or)\b/i.test(condition);
  const edits: Edit[] = [];
  const added = conditions.filter((text) => {
    const old = entry.syntax.expectations.find(
      ({ condition }) => subjectOf(condition.text) === subjectOf(text),
    );
    const checked = instance.checked.expectations.find(
      ({ place }) => place.start - entry.offset === old?.condition.start,
    );
    if (checked && isSimple(old!.condition.text) && ask(instance, checked.condition.node).value !== true)
      edits.push({ start: checked.place.start, end: checked.place.end, text });
    return !old;
  });
  const lines = added.map((condition) => `expect ${condition}`);
  if (lines.length > 0) edits.push(appended(view, entry, lines));
  if (incomplete || edits.length === 0) return [];
  return [
    { title: "Pin the current figures as expect lines", edits: edits.toSorted((a, b) => a.start - b.start) },
  ];
}

/** Only the entries in the span are checked. Like diagnostics, fixes are for the book's own caster. */
export function fixes(view: View, span: Span): Fix[] {
  const { book, loaded, path } = view;
  const isHere = (diagnostic: Diagnostic): boolean => diagnostic.file === path && touches(diagnostic, span);
  const found = [...loaded.diagnostics, ...(book?.diagnostics ?? [])].filter(isHere).flatMap(spellingFix);
  if (!book) return found;
  const evaluation = evaluate(book);
  const entries = entriesIn(view, span).slice(0, MOST_ENTRIES);
  for (const entry of entries) {
    const instance = instanceOf(evaluation, entry);
    for (const diagnostic of verifyEntry(instance).filter(isHere))
      found.push(...entryFix(view, instance, diagnostic));
    if (entries.length === 1 && checkEntry(book, entry).diagnostics.length === 0)
      found.push(...pinFix(view, instance));
  }
  const identity = ({ title, edits }: Fix): string => `${title} ${edits[0]!.start}`;
  return [...new Map(found.map((fix) => [identity(fix), fix])).values()];
}

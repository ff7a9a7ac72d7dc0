// A book's system and some of its entries as text that stands alone, with all that is private left out.
import { checkEntry, originalOf } from "../check/book/entry.ts";
import { blockWord } from "../check/book/parts.ts";
import type { SystemSource } from "../check/system/outline.ts";
import { shift } from "../diagnostics/diagnostic.ts";
import { point } from "../ide/cursor.ts";
import { applyEdits, type Edit } from "../ide/edits.ts";
import { type Book, type BookEntry, type CheckedEntry, type FieldValue, findEntry } from "../model/book.ts";
import { type Defined, type Figure, type Kind, settableFields, type System } from "../model/system.ts";
import { leadingFigures } from "../present/explanation/accounts.ts";
import { gistOf } from "../present/explanation/vocabulary.ts";
import { syntaxTokens } from "../syntax/lexer.ts";
import { inValue } from "../syntax/spelling.ts";
import { quote, unescape } from "../syntax/strings.ts";
import { LINK } from "../syntax/template.ts";
import { descendantsOf } from "../syntax/walk.ts";
import { composed } from "../values/names.ts";
import { declarationsOf } from "../workspace/systems.ts";
import { titleOf } from "./subject.ts";

function uncommented(text: string): string {
  if (!text.includes("/")) return text;
  const tokens = syntaxTokens(text);
  return tokens
    .map((token) => (token.kind === "comment" ? " " : token.text))
    .join("")
    .trim();
}

export function systemPath(index: number): string {
  return `system-${index + 1}.spell`;
}

function isAboutRolling({ role, random, type }: Figure): boolean {
  return role === "odds" || (role !== "field" && (random || type.tag === "yes/no"));
}

/** What a player's explanation may quote from the documentation: the chief figures, how to roll, and outcomes. */
function quotedBy({ kinds, parts }: System): Defined[] {
  return [...kinds.values(), ...parts.values()]
    .flatMap((kind) => [...leadingFigures(kind), ...kind.figures.filter(isAboutRolling)])
    .flatMap((figure) => [figure, ...(figure.type.tag === "odds" ? figure.type.outcomes : [])]);
}

function systemText(
  { file, text: { text, start }, syntax }: SystemSource,
  index: number,
  quoted: readonly Defined[],
): string {
  const gists = descendantsOf(syntax).flatMap((node): Edit[] => {
    const isNamed = ({ place }: Defined): boolean =>
      "doc" in node && place?.file === file && place.start === node.name.start;
    const gist = gistOf(quoted.find(isNamed) ?? { doc: "" });
    return gist === "" ? [] : [{ ...point(node.start), text: `/// ${gist}\n` }];
  });
  const comments = syntaxTokens(text, start).flatMap((token) =>
    token.kind === "comment" ? { ...token, text: " " } : [],
  );
  const parent = syntax.parent ? [{ ...syntax.parent, text: quote(systemPath(index - 1)) }] : [];
  const edits = [...gists, ...comments, ...parent].toSorted((a, b) => a.start - b.start);
  return applyEdits(
    text,
    edits.map((edit) => shift(edit, -start)),
  );
}

/** The system and its ancestors, oldest first. Each names the one before it by `systemPath`. */
export function systemTexts(system: System): string[] {
  const quoted = quotedBy(system);
  return declarationsOf(system).map((source, index) => systemText(source, index, quoted));
}

export interface ExcerptScope {
  readonly book: Book;
  /** Whether an entry may be named. A link to any other becomes its words, and a value that names one is left out. */
  readonly isKept: (entry: BookEntry) => boolean;
  /** Fields to leave out, besides notes. */
  readonly isOmitted?: (field: Figure, kind: Kind) => boolean;
}

function valueIn({ book, isKept }: ExcerptScope, { read, field }: FieldValue): string | undefined {
  const text = field?.value.text ?? "";
  const isLost = (name: string, kind?: Kind): boolean => {
    const entry = findEntry(book, name, kind);
    return !entry || !isKept(entry);
  };
  if (read.prose)
    return uncommented(text).replace(LINK, (link, name: string, words?: string) =>
      isLost(composed(unescape(name.trim()))) ? (words ?? name).trim() : link,
    );
  const lost = read.entries.filter((each) => isLost(each.text, each.kind));
  if (lost.length === 0) return uncommented(text);
  const items = read.items.filter(
    ({ start, end }) => !lost.some((each) => each.start >= start && each.end <= end),
  );
  return (
    items.map(({ start, end }) => uncommented(text.slice(start, end))).join(", ") ||
    (read.items.length > 0 ? "none" : undefined)
  );
}

function linesFor(
  scope: ExcerptScope,
  kind: Kind,
  field: Figure,
  fieldValue: FieldValue,
  indent: string,
  inherited?: FieldValue,
): string[] {
  const { parts, base } = fieldValue;
  if (parts?.length) return parts.map((part) => `${blockWord(kind, field)} ${bodyOf(scope, part, indent)}`);
  const value = parts ? "none" : valueIn(scope, fieldValue);
  const earlier = base && base !== inherited ? linesFor(scope, kind, field, base, indent, inherited) : [];
  const adds = fieldValue.field?.adds;
  // It adds to the default, and not to the list of the cast's spell.
  if (adds && !base && inherited) earlier.push(`${inValue(field.name)}: unset`);
  const colon = adds ? " +:" : ":";
  return value === undefined ? earlier : [...earlier, `${inValue(field.name)}${colon} ${value}`];
}

/** Every field is written out, so nothing is needed of the entries that it is like. A waiver keeps no reason. */
function bodyOf(
  scope: ExcerptScope,
  { entry: { kind }, fieldValues, allowed }: CheckedEntry,
  outer: string,
  original?: CheckedEntry,
): string {
  const indent = `${outer}  `;
  const fields = settableFields(kind).filter(
    (field) => field !== kind.common.notes && !scope.isOmitted?.(field, kind),
  );
  const lines = fields.flatMap((field) => {
    const [own, inherited] = [fieldValues[field.slot], original?.fieldValues[field.slot]];
    if (own) return own === inherited ? [] : linesFor(scope, kind, field, own, indent, inherited);
    return inherited && field !== kind.common.id ? `${inValue(field.name)}: unset` : [];
  });
  const all = [...lines, ...allowed.map((rule) => `allow ${rule.name}`)];
  return `{\n${all.map((line) => `${indent}${line}\n`).join("")}${outer}}`;
}

/** With a `name`, or if its spell is not kept, a cast is written as an entry in its own right. */
export function standaloneEntry(scope: ExcerptScope, entry: BookEntry, name?: string): string {
  const { book, isKept } = scope;
  const spell = entry.isCast && name === undefined ? originalOf(book, entry) : undefined;
  const original = spell && isKept(spell) ? checkEntry(book, spell) : undefined;
  const { label } = entry.syntax;
  const heading = original
    ? `cast ${quote(entry.name)}${label ? ` as ${quote(label.text)}` : ""}`
    : `${entry.kind.name} ${quote(name ?? titleOf(entry))}`;
  return `${heading} ${bodyOf(scope, checkEntry(book, entry), "", original)}`;
}

// From a change in a form to the least edit of the entry's text.
import { fieldNamed } from "../../check/book/fields.ts";
import { shift, type Span } from "../../diagnostics/diagnostic.ts";
import { UsageError } from "../../diagnostics/usage-error.ts";
import { capitalised } from "../../diagnostics/wording.ts";
import { valueOf } from "../../evaluate/evaluation.ts";
import type { Instance } from "../../evaluate/frame.ts";
import { lineStart, point } from "../../ide/cursor.ts";
import { appendedIn, applyEdits, type Edit } from "../../ide/edits.ts";
import { type Figure, partKindOf } from "../../model/system.ts";
import { partsInField } from "../../evaluate/figures.ts";
import { parseItems } from "../../syntax/parser.ts";
import { blockWord } from "../../check/book/parts.ts";
import { addingPart, isWrittenIn, removingPart } from "./parts.ts";
import type { Type } from "../../model/type.ts";
import { is, isList, type Value } from "../../model/value.ts";
import type { Field } from "../../syntax/ast.ts";
import { inValue, isWholeValue } from "../../syntax/spelling.ts";
import { quote } from "../../syntax/strings.ts";
import { spaced } from "../../values/names.ts";
import { readChange } from "../what-if.ts";
import type { FormChange, FormPath } from "./model.ts";
import { withoutItem, withoutStatement } from "./removal.ts";
import { phraseText, valueText } from "./writing.ts";

/** A field of an entry, and the text of the file that the entry is in. */
interface Target {
  readonly instance: Instance;
  readonly field: Figure;
  readonly source: string;
}

const OUTDATED = "The text has changed since this form was drawn. Try again.";

/** A value's text, with something else in the slot that `slots` leads to. */
function rewritten(value: Value, slots: FormPath, text: string | undefined): string | undefined {
  const [index, ...deeper] = slots;
  if (index === undefined) return text;
  if (!is("phrase value", value)) throw new UsageError(OUTDATED);
  const slot = value.phrase.slots.find((each) => each.index === index);
  if (slot && !slot.optional && deeper.length === 0 && text === undefined)
    throw new UsageError(`${capitalised(spaced(slot.name))} needs a value.`);
  const texts = value.phrase.slots.map(({ index: own, type }) =>
    own === index ? rewritten(value.parts[own], deeper, text) : valueText(value.parts[own], type),
  );
  return phraseText(value.phrase, texts);
}

function statementsOf({ instance, field }: Target): Field[] {
  const { kind, syntax } = instance.checked.entry;
  return syntax.fields.filter(({ name }) => fieldNamed(kind, name.text) === field);
}

function inFile({ instance }: Target, { start, end }: Span): Span {
  return shift({ start, end }, instance.checked.entry.offset);
}

function requireReadable({ instance, field }: Target, text: string): void {
  const { kind } = instance.checked.entry;
  readChange(instance.evaluation.book, { kind, field, ofCaster: false }, text);
  if (!isWholeValue(text))
    throw new UsageError(
      "That is not one whole value. Close its quotes and brackets, and leave out any ; or //.",
    );
}

/** Further lines go as deep as the field is, and end as the file's lines do. */
function laidOut({ source }: Target, text: string, at: number | undefined): string {
  if (!text.includes("\n")) return text;
  const before = at === undefined ? "" : source.slice(lineStart(source, at), at);
  const indent = /^[ \t]+/.exec(before)?.[0] ?? "  ";
  const deeper = text.replace(/\n {2}( {2})?/g, (_, more) => `\n${more ? indent + indent : indent}`);
  return source.includes("\r\n") ? deeper.replaceAll("\n", "\r\n") : deeper;
}

function setting(target: Target, text: string): Edit[] {
  const { instance, field, source } = target;
  const [first, ...others] = statementsOf(target);
  if (!first) {
    const line = `${inValue(field.name)}: ${laidOut(target, text, undefined)}`;
    return [appendedIn(source, instance.checked.entry, [line])];
  }
  const value = inFile(target, first.value);
  const written = laidOut(target, text, inFile(target, first).start);
  const isPlain = !first.adds && first.value.text !== "";
  return [
    isPlain
      ? { ...value, text: written }
      : { start: inFile(target, first.name).end, end: inFile(target, first).end, text: `: ${written}` },
    ...others.map((each) => withoutStatement(source, inFile(target, each))),
  ];
}

/** An entry's own line goes. What it only inherits has to be unset. */
function resetting(target: Target): Edit[] {
  const { instance, field, source } = target;
  const { original, fieldValues } = instance.checked;
  if (field.required && !original?.fieldValues[field.slot])
    throw new UsageError(`${capitalised(field.label)} needs a value.`);
  const own = statementsOf(target);
  if (own.length > 0) return own.map((each) => withoutStatement(source, inFile(target, each)));
  return fieldValues[field.slot] && !field.required ? setting(target, "unset") : [];
}

/** An item that the entry writes itself changes where it stands. For any other, the list is written out. */
function changingItem(
  target: Target,
  type: Type,
  value: Value,
  at: FormPath,
  text: string | undefined,
): Edit[] {
  const { fieldValues, entry, original } = target.instance.checked;
  const [values, index] = [isList(value) ? value : [], Number(at[0])];
  if (!(index <= values.length)) throw new UsageError(OUTDATED);
  const item = rewritten(values[index], at.slice(1), text);
  if (item !== undefined) requireReadable(target, item);

  const written = fieldValues[target.field.slot];
  const own = written?.owner === entry ? written.field : undefined;
  const spans =
    own && written ? written.read.items.map((span) => inFile(target, shift(span, own.value.start))) : [];
  const position = index - (values.length - spans.length);
  const [span, last] = [spans[position], spans.at(-1)];
  if (span && item !== undefined) return [{ ...span, text: item }];
  if (span && spans.length > 1) return withoutItem(target.source, spans, position);
  if (last && item !== undefined && index === values.length)
    return [{ ...point(last.end), text: `, ${item}` }];
  const all = values
    .map((each) => valueText(each, type))
    .toSpliced(index, 1, ...(item === undefined ? [] : [item]));
  const needsNoLine = all.length === 0 && !target.field.required && !target.field.formula && !original;
  return needsNoLine ? resetting(target) : setting(target, all.join(", ") || "none");
}

/** The statement that would make a change to a part, were it written in a block with nothing else in it. */
function statementFor(part: Instance, change: FormChange): string {
  const [opening, closing] = ['a "b" {', "}"];
  const [syntax] = parseItems(opening + closing).tree;
  if (syntax?.type !== "entry") throw new UsageError(OUTDATED);
  const empty = {
    ...part,
    checked: { ...part.checked, entry: { ...part.checked.entry, syntax, offset: 0 } },
  };
  const text = applyEdits(opening + closing, formEdits(empty, opening + closing, change));
  return text.slice(opening.length, -closing.length).trim();
}

/** A part that is only inherited is changed by a block such as `effect[2] { size: 3 }`. */
function changingParts(target: Target, change: FormChange): Edit[] {
  const { instance, field, source } = target;
  const { entry } = instance.checked;
  const [index = 0, ...inside] = change.at;
  const part = partsInField(instance, field)[Number(index)];
  if (!part && (inside.length > 0 || change.text === undefined)) throw new UsageError(OUTDATED);
  const none = statementsOf(target).map((each) => withoutStatement(source, inFile(target, each)));
  if (!part) return addingPart(instance.checked, field, source, change.text ?? "", none);
  if (inside.length === 0) return removingPart(instance.checked, field, source, Number(index), none);
  if (isWrittenIn(entry, part.checked)) return formEdits(part, source, { ...change, at: inside });
  const statement = statementFor(part, { ...change, at: inside });
  return [
    appendedIn(source, entry, [`${blockWord(entry.kind, field)}[${Number(index) + 1}] { ${statement} }`]),
  ];
}

/** A description's braces and backslashes are its author's own. */
function quotedProse(text: string): string {
  const block = `"""\n${text.trim().replace(/^(?=.)/gm, "    ")}\n  """`;
  const tried = /["“”„\n]/.test(text) ? [block] : [`"${text}"`, block];
  return tried.find((each) => isWholeValue(each)) ?? quote(text);
}

/** Edits of `source`, the text of the entry's file, in order. A value that cannot be read is a `UsageError`. */
export function formEdits(instance: Instance, source: string, change: FormChange): Edit[] {
  const { kind, syntax, offset } = instance.checked.entry;
  if (syntax.damaged) throw new UsageError("Mend the mistake in this entry's text first.");
  const [key = "", ...inside] = change.at;
  const field = fieldNamed(kind, String(key));
  if (!field) {
    const strays = [...syntax.fields, ...syntax.parts].filter(({ name }) => name.text === key);
    return strays.map((stray) => withoutStatement(source, shift(stray, offset)));
  }
  const target = { instance, field, source };
  if (partKindOf(field)) return changingParts(target, { ...change, at: inside });
  const quoted = field === kind.common.description ? quotedProse : quote;
  const text = change.isWords && change.text !== undefined ? quoted(change.text) : change.text?.trim();
  const value = instance.checked.fieldValues[field.slot]?.value ?? valueOf(instance, field);
  if (field.type.tag === "list" && inside.length > 0)
    return changingItem(target, field.type.item, value, inside, text);
  const whole = rewritten(value, inside, text);
  if (whole === undefined) return resetting(target);
  requireReadable(target, whole);
  return setting(target, whole);
}

// The form of an entry, made from its kind's fields.
import { fieldNamed } from "../../check/book/fields.ts";
import { fieldsForBlock } from "../../check/book/parts.ts";
import { capitalised, listed } from "../../diagnostics/wording.ts";
import { valueOf } from "../../evaluate/evaluation.ts";
import type { Instance } from "../../evaluate/frame.ts";
import type { Book } from "../../model/book.ts";
import { partsInField } from "../../evaluate/figures.ts";
import { headlineOf } from "../../present/card.ts";
import { partSamples } from "./blank.ts";
import { type Figure, type Kind, partKindOf } from "../../model/system.ts";
import { describeType, type Type, type TypeOf } from "../../model/type.ts";
import { is, isList, type Value } from "../../model/value.ts";
import { figuresIn } from "../../present/headline.ts";
import { rolesOf } from "../../present/roles.ts";
import { dedent, stringInterior } from "../../syntax/strings.ts";
import { isQuote } from "../../syntax/scan.ts";
import { spaced } from "../../values/names.ts";
import type { Control, Form, FormField, FormOption, FormPath, MenuControl } from "./model.ts";
import { stepperOf } from "./stepper.ts";
import { namedOptions, optionHolding, sampleOf, samplesOf, valueText } from "./writing.ts";

const NOTHING: FormOption = { label: "—" };

/** Where a value stands, and whether it may be left out there. */
interface Place {
  readonly book: Book;
  readonly at: FormPath;
  readonly isOptional: boolean;
  /** Whether taking the value away would bring back an inherited one. */
  readonly hidesInherited?: boolean;
}

function isNamed({ tag }: Type): boolean {
  return tag === "row" || tag === "entry";
}

/** Each choice is an option. So is each other sort of value that the type allows, with a control of its own. */
function menuOf(place: Place, types: readonly Type[], held: Type | undefined, value: Value): MenuControl {
  const { book, at, isOptional } = place;
  const current = held && valueText(value, held);
  const options = types.flatMap((type): FormOption[] => {
    if (isNamed(type)) return namedOptions(book, type);
    const label = type.tag === "phrase" ? spaced(type.phrase.name).toLowerCase() : describeType(type);
    return [{ label: `${label}…`, text: type === held ? current : sampleOf(book, type) }];
  });
  if (isOptional) options.unshift(place.hidesInherited ? { ...NOTHING, text: "unset" } : NOTHING);
  const detail = held && !isNamed(held) ? controlOf({ ...place, isOptional: false }, held, value) : undefined;
  return { type: "menu", at, options, chosen: options.findIndex(({ text }) => text === current), detail };
}

function phraseOf(place: Place, type: TypeOf<"phrase">, value: Value): Control {
  const { book, at } = place;
  if (!is("phrase value", value))
    return { type: "menu", at, options: [NOTHING, ...samplesOf(book, type)], chosen: 0 };
  const pieces = type.phrase.pattern.map((piece) => {
    if (typeof piece === "string") return piece;
    const slot = {
      book,
      at: [...at, piece.index],
      isOptional: piece.optional && piece.fallback === undefined,
    };
    const [label, control] = [spaced(piece.name), controlOf(slot, piece.type, value.parts[piece.index])];
    return { label, control: control.type === "input" ? { hint: `${label}…`, ...control } : control };
  });
  return { type: "phrase", at, pieces };
}

function listOf({ book, at }: Place, type: Type, value: Value): Control {
  const values = isList(value) ? value : [];
  const items = values.map((item, index) =>
    controlOf({ book, at: [...at, index], isOptional: false }, type, item),
  );
  return { type: "list", at, items, additions: samplesOf(book, type) };
}

function hintFor(book: Book, type: Type): string {
  const names = type.tag === "formula" ? type.offers.map(({ name }) => name) : [];
  return `${sampleOf(book, type) ?? ""}${names.length > 0 ? `, or with ${listed(names)}` : ""}…`;
}

function controlOf(place: Place, type: Type, value: Value): Control {
  const { book, at } = place;
  switch (type.tag) {
    case "row":
    case "entry":
      return menuOf(place, [type], type, value);
    case "union":
      return menuOf(place, type.options, optionHolding(type, value), value);
    case "yes/no":
      return { type: "switch", at, isOn: value === true, flipped: value === true ? "no" : "yes" };
    case "text":
      return { type: "input", at, text: typeof value === "string" ? value : "", holds: "words" };
    case "phrase":
      return phraseOf(place, type, value);
    case "list":
      return listOf(place, type.item, value);
    default:
      if (type.tag === "number" && !type.dice) return stepperOf(book, type, value, at);
      return {
        type: "input",
        at,
        text: valueText(value, type) ?? "",
        holds: "source",
        hint: hintFor(book, type),
      };
  }
}

/** A description keeps its `{figures}`, and so is shown as it is written, less its quotes and its indentation. */
function proseIn(source: string): string {
  if (!isQuote(source.charCodeAt(0))) return dedent(source);
  const { text, offset } = stringInterior(source);
  return offset === 3 ? dedent(text) : text;
}

function partsControl(instance: Instance, field: Figure, kind: Kind, at: FormPath): Control {
  const items = partsInField(instance, field).map((part, index): Control => {
    const fields = rolesOf(kind).form.flatMap((section) => section.fields);
    const own = [...at, index];
    const label = capitalised(part.checked.entry.name);
    return {
      type: "part",
      at: own,
      label,
      headline: headlineOf(part),
      fields: fields.map((each) => formField(part, each, own, [])),
    };
  });
  const hasRoom = field.type.tag === "list" || items.length === 0;
  return { type: "list", at, items, additions: hasRoom ? partSamples(instance.evaluation.book, kind) : [] };
}

function fieldControl(instance: Instance, field: Figure, at: FormPath): Control {
  const { fieldValues, entry, original } = instance.checked;
  const written = fieldValues[field.slot];
  const source = written?.field?.value.text ?? "";
  if (field === entry.kind.common.description)
    return { type: "input", at, text: proseIn(source), holds: "prose" };
  const part = partKindOf(field);
  if (part) return partsControl(instance, field, part, at);
  if (written?.field && (written.broken || field.type.tag === "bands" || field.type.tag === "formula"))
    return { type: "input", at, text: source, holds: "source" };
  const place = {
    book: instance.evaluation.book,
    at,
    isOptional: !field.required && !field.formula,
    hidesInherited: written?.owner === entry && original?.fieldValues[field.slot] !== undefined,
  };
  return controlOf(place, field.type, written ? written.value : valueOf(instance, field));
}

function figuresOnCard({ card, headline = [] }: Kind): Figure[] {
  const captions = [headline, card?.subtitle ?? [], ...(card?.lines.map(({ caption }) => caption) ?? [])];
  return captions.flat().flatMap(figuresIn);
}

function formField(
  instance: Instance,
  field: Figure,
  within: FormPath,
  inView: readonly Figure[],
): FormField {
  const { fieldValues, entry } = instance.checked;
  const written = fieldValues[field.slot];
  const isWanted =
    field.required ||
    field === entry.kind.common.description ||
    partKindOf(field) !== undefined ||
    inView.includes(field);
  return {
    label: capitalised(field.label),
    help: field.place ? field.doc : "",
    control: fieldControl(instance, field, [...within, field.key]),
    canReset:
      written?.owner === entry &&
      !field.required &&
      !written.parts &&
      field !== entry.kind.common.description,
    isProminent: field !== entry.kind.common.tags && (isWanted || written !== undefined),
  };
}

export function formOf(instance: Instance): Form {
  const { kind, syntax } = instance.checked.entry;
  const { caster, description, tags } = kind.common;
  const inView = [
    ...figuresOnCard(kind).filter(({ formula }) => formula),
    ...(kind.declared.form?.[0]?.fields ?? []),
  ];
  // An entry that names its caster pays no heed to a page's choice, so this is where to change or drop that.
  const named = caster && instance.checked.fieldValues[caster.slot] ? [caster] : [];
  const sections = [...rolesOf(kind).form, { label: "", fields: [...named, description, tags] }];
  return {
    sections: sections.map(({ label, fields }) => ({
      label,
      fields: fields.map((field) => formField(instance, field, [], inView)),
    })),
    strays: [
      ...syntax.fields
        .filter(({ name }) => !fieldNamed(kind, name.text))
        .map(({ name, value }) => ({ at: [name.text], text: `${name.text}: ${value.text}` })),
      ...syntax.parts
        .filter(({ name }) => !fieldNamed(kind, name.text) && fieldsForBlock(kind, name.text).length === 0)
        .map(({ name }) => ({ at: [name.text], text: `${name.text} { … }` })),
    ],
  };
}

// The places in an entry that a flag can name, with what each holds now.
import { valueOf } from "../evaluate/evaluation.ts";
import type { Instance } from "../evaluate/frame.ts";
import { partsIn } from "../evaluate/parts.ts";
import { is, isList, type Value } from "../model/value.ts";
import { spaced } from "../values/names.ts";
import type { FieldPath, PathStep } from "./path.ts";

export interface FieldPlace {
  /** As a flag would have it: `caster.arts[2].score`. */
  readonly label: string;
  /** As people read it: `caster’s Ignem score`. */
  readonly title: string;
  readonly path: FieldPath;
  readonly value: Value;
}

export function valueAt(owner: Instance, { field, within = [] }: FieldPath): Value {
  return within.reduce(
    (value, step): Value => {
      if (typeof step === "number") return isList(value) ? value[step] : undefined;
      if (step.tag === "part") return is("phrase value", value) ? value.parts[step.index] : undefined;
      const [part] = partsIn(value);
      return part && valueOf(part, step);
    },
    valueOf(owner, field),
  );
}

/** An item is best known by the choice in it, as `Ignem 12` is by Ignem. */
function itemTitle(item: Value, { title, path }: FieldPlace, index: number): string {
  const choice = is("phrase value", item)
    ? item.parts.find((part) => is("row", part) || is("reference", part))
    : undefined;
  const name = is("row", choice) || is("reference", choice) ? choice.name : undefined;
  if (name !== undefined && !path.within?.length) return `${path.ofCaster ? "caster’s " : ""}${name}`;
  return is("reference", item) && !path.within?.length
    ? `${spaced(item.kind.name)} ${index + 1}`
    : `${title} ${index + 1}`;
}

/** One step in: the items of a list, the slots of a phrase, or the fields of a part. */
export function placesWithin(owner: Instance, place: FieldPlace): FieldPlace[] {
  const { label, title, path, value } = place;
  const pathTo = (step: PathStep): FieldPath => ({ ...path, within: [...(path.within ?? []), step] });
  if (isList(value))
    return value.map((item, index) => ({
      label: `${label}[${index + 1}]`,
      title: itemTitle(item, place, index),
      path: pathTo(index),
      value: item,
    }));
  const steps = is("phrase value", value)
    ? value.phrase.slots
    : (partsIn(value)[0]?.checked.entry.kind.fields ?? []);
  return steps.map((step) => ({
    label: `${label}.${step.name}`,
    title: `${title} ${spaced(step.name)}`,
    path: pathTo(step),
    value: valueAt(owner, pathTo(step)),
  }));
}

/** The places that have none within them. */
export function innermostPlaces(owner: Instance, place: FieldPlace): FieldPlace[] {
  const inner = placesWithin(owner, place);
  return inner.length === 0 ? [place] : inner.flatMap((each) => innermostPlaces(owner, each));
}

export function fieldPlaces(owner: Instance, ofCaster: boolean): FieldPlace[] {
  const { kind } = owner.checked.entry;
  return kind.fields.map((field) => ({
    label: `${ofCaster ? "caster." : ""}${field.name}`,
    title: `${ofCaster ? "caster’s " : ""}${field.label}`,
    path: { kind, field, ofCaster },
    value: valueOf(owner, field),
  }));
}

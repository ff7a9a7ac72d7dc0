// The parts of an entry. Each gets figures of its own, which may read those of whatever holds it.
import { LIMITS } from "../diagnostics/limits.ts";
import type { CheckedEntry } from "../model/book.ts";
import { show } from "../model/show.ts";
import type { Figure } from "../model/system.ts";
import { isPlainNumber } from "../model/type.ts";
import { is, isList, type Reference, type Value } from "../model/value.ts";
import type { Evaluation, Instance, PartPlace } from "./frame.ts";

/** Up to this many parts of a field each get an entry's budget. More of them share it. */
const FULL_BUDGETS = 4;

/** A part is found by its reference alone, as a caster may read those of an entry that is worked out for them. */
const partsByReference = new WeakMap<Reference, Instance>();

export function partNamed(reference: Reference): Instance | undefined {
  return partsByReference.get(reference);
}

/** How a part prints in a text: by its values. A number alone would say nothing, so each but the first is named. */
function summaryOf({ entry, fieldValues }: CheckedEntry): string {
  const words = entry.kind.fields.flatMap(({ slot, type, label }, index) => {
    const { value, parts } = fieldValues[slot] ?? {};
    if (value === undefined || value === false) return [];
    if (parts) return parts.length > 0 ? `(${parts.map(summaryOf).join(", ")})` : [];
    if (value === true) return label;
    return isPlainNumber(type) && index !== 1 ? `${label} ${show(value, type)}` : show(value, type);
  });
  return words.join(" ") || entry.name;
}

export function referenceOf({ checked: { entry }, asPart }: Instance): Reference {
  const { kind, name, isCast, index } = entry;
  return asPart?.reference ?? { tag: "reference", kind, name, ...(isCast && { cast: index }) };
}

/** The value of a field that holds parts. `create` makes an instance that the evaluation does not yet know of. */
export function startParts(
  owner: Instance,
  field: Figure,
  parts: readonly CheckedEntry[],
  create: (evaluation: Evaluation, checked: CheckedEntry, asPart: PartPlace) => Instance,
): Value {
  const ownerReference = referenceOf(owner);
  // A what-if is not in the book.
  owner.evaluation.byReference.set(ownerReference, owner);
  const references = parts.map((checked, index) => {
    const step = field.type.tag === "list" ? `${field.key}[${index + 1}]` : field.key;
    const path = owner.asPart ? `${owner.asPart.path}.${step}` : step;
    const name = `${ownerReference.name}.${step}`;
    const reference: Reference = {
      ...ownerReference,
      kind: checked.entry.kind,
      name,
      text: summaryOf(checked),
    };
    const part = create(owner.evaluation, checked, { owner, ownerReference, reference, path });
    part.steps = LIMITS.entrySteps / Math.ceil(parts.length / FULL_BUDGETS);
    partsByReference.set(reference, part);
    return reference;
  });
  return field.type.tag === "list" ? references : references[0];
}

/** The parts that a field's value names. */
export function partsIn(value: Value): Instance[] {
  return (isList(value) ? value : [value]).flatMap(
    (item) => (is("reference", item) && partNamed(item)) || [],
  );
}

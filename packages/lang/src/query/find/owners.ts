// Whose figures a search can move: the entry's, its caster's and those of their parts.
import { partsInField } from "../../evaluate/figures.ts";
import type { Instance } from "../../evaluate/frame.ts";
import { referenceOf } from "../../evaluate/parts.ts";
import type { CheckedEntry } from "../../model/book.ts";
import { partFields, type Rule } from "../../model/system.ts";
import type { Reference } from "../../model/value.ts";
import { casterInstanceOf } from "../caster.ts";
import type { PathStep } from "../path.ts";
import type { Freedom } from "./freedoms.ts";

/** A freedom, with the steps that are left to it from some place. */
export interface Beneath {
  readonly freedom: Freedom;
  readonly steps: readonly PathStep[];
}

export interface Owner {
  /** As the book has it. */
  readonly instance: Instance;
  readonly holder: Owner | undefined;
  readonly parts: Owner[];
  readonly beneath: readonly Beneath[];
  /** Finds it in a what-if of the entry. */
  readonly within: (subject: Instance) => Instance | undefined;
}

export function pastStep(beneath: readonly Beneath[], step: PathStep): Beneath[] {
  return beneath.flatMap(({ freedom, steps: [first, ...steps] }) =>
    first === step ? { freedom, steps } : [],
  );
}

function ownerOf(
  instance: Instance,
  beneath: readonly Beneath[],
  within: Owner["within"],
  holder?: Owner,
): Owner {
  const owner: Owner = { instance, holder, parts: [], beneath, within };
  for (const field of partFields(instance.checked.entry.kind)) {
    const inField = pastStep(beneath, field);
    const inPart = (index: number): Beneath[] =>
      field.type.tag === "list" ? pastStep(inField, index) : inField;
    const parts = partsInField(instance, field);
    // Where whole parts come and go, nothing is known of any.
    if (
      [inField, ...parts.map((_, index) => inPart(index))].some((each) =>
        each.some(({ steps }) => steps.length === 0),
      )
    )
      continue;
    for (const [index, part] of parts.entries()) {
      const find = (subject: Instance): Instance | undefined => {
        const found = within(subject);
        return found && partsInField(found, field)[index];
      };
      owner.parts.push(ownerOf(part, inPart(index), find, owner));
    }
  }
  return owner;
}

export function withItsParts(owner: Owner): Owner[] {
  return [owner, ...owner.parts.flatMap(withItsParts)];
}

/** The entry, and then its caster if that is another entry. */
export function ownersOf(subject: Instance, freedoms: readonly Freedom[]): [Owner, ...Owner[]] {
  const caster = casterInstanceOf(subject);
  const beneath = (ofCaster: boolean): Beneath[] =>
    freedoms.flatMap((freedom) => {
      const { field, within = [] } = freedom.path;
      return (freedom.path.ofCaster && caster !== undefined) === ofCaster
        ? { freedom, steps: [field, ...within] }
        : [];
    });
  const own = ownerOf(subject, beneath(false), (instance) => instance);
  const isFixed = !freedoms.some(({ path }) => path.field === subject.checked.entry.kind.common.caster);
  return caster && isFixed ? [own, ownerOf(caster, beneath(true), casterInstanceOf)] : [own];
}

export function isNamedBy({ instance }: Owner, { kind, name, cast }: Reference): boolean {
  const own = referenceOf(instance);
  return own.kind === kind && own.name === name && own.cast === cast;
}

/** Whether an entry starts from an owner, with `like` or `cast`, and so changes with it. */
export function isHeirOf(owners: readonly Owner[], { original }: CheckedEntry): boolean {
  for (let each = original; each; each = each.original)
    if (owners.some(({ instance }) => instance.checked === each)) return true;
  return false;
}

export function rulesOf({ instance: { checked } }: Owner, strength: Rule["strength"]): Rule[] {
  return checked.entry.kind.rules.filter(
    (rule) => rule.strength === strength && !checked.allowed.includes(rule),
  );
}

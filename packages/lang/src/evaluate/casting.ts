// An entry, its parts and its caster take part in one casting, so each works its figures out within the one roll.
import { dependsOnOthersDice } from "../check/formula/rolls.ts";
import { EvalError } from "../diagnostics/diagnostic.ts";
import type { Figure } from "../model/system.ts";
import { is, type Reference, type Value } from "../model/value.ts";
import { rolled } from "../odds/graph.ts";
import { isVariable } from "../odds/variables.ts";
import {
  BROKEN,
  type Compiled,
  type Frame,
  type Instance,
  noteGap,
  noValue,
  othersOf,
  ownInstance,
} from "./frame.ts";
import { slotSeenBy } from "./own-caster.ts";

function runFor(frame: Frame, instance: Instance, code: Compiled): Value {
  // The cache of odds knows only what the entry in hand reads.
  if (frame.inputs) frame.inputs.isComplete = false;
  const inner = { ...frame, instance, inputs: undefined };
  const value = code(inner);
  return inner.gap ? noteGap(frame, inner.gap) : value;
}

export function inOwner(code: Compiled): Compiled {
  return (frame) => {
    const part = ownInstance(frame);
    return runFor(frame, part.asPart?.owner ?? part, code);
  };
}

function entryHolding(instance: Instance): Instance {
  return instance.asPart ? entryHolding(instance.asPart.owner) : instance;
}

function takesPart(other: Instance, own: Instance): boolean {
  const [entry, { evaluation }] = [entryHolding(own), own];
  if (other.asPart || other === entry) return true;
  const { caster } = entry.checked.entry.kind.common;
  const named = caster && evaluation.slotOf(entry, caster);
  return (
    typeof named !== "symbol" &&
    is("reference", named) &&
    evaluation.instanceNamed(evaluation, named) === other
  );
}

function rolledAnew(frame: Frame, other: Instance, figure: Figure): Value {
  if (frame.inputs) frame.inputs.isComplete = false;
  if (figure.type.tag !== "number") throw new EvalError("depends-on-dice", dependsOnOthersDice(figure));
  const slot = slotSeenBy(frame, other, figure);
  return typeof slot === "symbol" ? noValue(frame, slot) : rolled(frame, slot);
}

/** `code` works the figure out within a roll. */
export function inMember(target: Compiled, figure: Figure, code: Compiled): Compiled {
  return (frame) => {
    const [reference, evaluation] = [target(frame), othersOf(frame)];
    if (reference === undefined) return undefined;
    if (isVariable(reference))
      throw new EvalError(
        "depends-on-dice",
        `A loop cannot pick whose ${figure.name} to read, as that is a named roll. Go through them with sum(…) or fold(…).`,
      );
    const instance = evaluation.instanceNamed(evaluation, reference as Reference);
    if (!instance) return noteGap(frame, BROKEN);
    return takesPart(instance, ownInstance(frame))
      ? runFor(frame, instance, code)
      : rolledAnew(frame, instance, figure);
  };
}

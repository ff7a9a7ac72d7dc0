// Where dice decide which branch is taken, every branch runs. What goes wrong in one counts only for the rolls
// that come to it.
import { EvalError } from "../diagnostics/diagnostic.ts";
import type { Apply, Context, Guard, Variable } from "../model/random.ts";
import type { Value } from "../model/value.ts";
import { checkRulings } from "../odds/given.ts";
import { chosenBy, derive } from "../odds/graph.ts";
import { deferred, failing } from "../odds/variables.ts";
import { type Compiled, type Frame, frameFor, type Gap } from "./frame.ts";

/** A gap, for as long as it is a result that some rolls have. */
export class GapError extends EvalError {
  readonly gap: Gap;

  constructor(gap: Gap) {
    super("arithmetic", `A figure is missing: ${gap.description}.`);
    this.gap = gap;
  }
}

/** Runs code that counts only where `holds` accepts the condition. `ifFailed` stands in for what it would have given. */
export function guardedRun<T>(
  frame: Frame,
  condition: Variable,
  holds: Guard["holds"],
  code: (frame: Frame) => T,
  ifFailed: (failure: Variable) => T,
): T {
  const { locals, gap, rolling, inputs, handlesAbsence, figure } = frame;
  const scope = rolling?.scope;
  const outer = scope?.guard;
  if (scope) scope.guard = { condition, holds, outer };
  frame.gap = undefined;
  let error: EvalError;
  try {
    const value = code(frame);
    if (!frame.gap) return value;
    error = new GapError(frame.gap);
  } catch (thrown) {
    error = deferred(thrown);
    if (frame.gap) error = new GapError(frame.gap);
  } finally {
    Object.assign(frame, { locals, gap, rolling, inputs, handlesAbsence, figure });
    if (rolling && scope) [rolling.scope, scope.guard] = [scope, outer];
  }
  if (inputs) inputs.isComplete = false;
  return ifFailed(failing(error));
}

export function inBranch(frame: Frame, condition: Variable, holds: Guard["holds"], code: Compiled): Value {
  const checked: Compiled = () => {
    const value = code(frame);
    checkRulings(frame, [value]);
    return value;
  };
  return guardedRun(frame, condition, holds, checked, (failure) => failure);
}

export const isYes = (truth: Value): boolean => truth === true;
export const isNo = (truth: Value): boolean => truth === false;

export function branched(frame: Frame, condition: Variable, yes: Compiled, no: Compiled): Value {
  return chosenBy(
    frame,
    condition,
    inBranch(frame, condition, isYes, yes),
    inBranch(frame, condition, isNo, no),
  );
}

/** Runs code that reads the book once for each result of its arguments, when the dice have fallen. */
export function forEachResult(
  frame: Frame,
  args: readonly Value[],
  code: (frame: Frame, ...args: Value[]) => Value,
): Value {
  if (frame.inputs) frame.inputs.isComplete = false;
  const { instance, handlesAbsence, figure, reads } = frame;
  const apply: Apply = ({ budget }: Context, ...values: Value[]) => {
    const inner = { ...frameFor(instance), budget, handlesAbsence, figure, reads };
    const value = code(inner, ...values);
    if (inner.gap) throw new GapError(inner.gap);
    return value;
  };
  return derive(frame, args, apply, { isStrict: false });
}

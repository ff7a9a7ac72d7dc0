// A description as a formula reads it: plain text, with its figures filled in.
import { asEvalError } from "../diagnostics/diagnostic.ts";
import type { Formula } from "../model/formula.ts";
import { joinedText, NO_VALUE, show } from "../model/show.ts";
import { codeOf } from "./compile.ts";
import { frameFor, type Instance } from "./frame.ts";

function holeIn(instance: Instance, { node }: Formula): string {
  const frame = frameFor(instance);
  try {
    const value = codeOf(node)(frame);
    return frame.gap ? NO_VALUE : show(value, node.type);
  } catch (thrown) {
    // The entry's own check reports a figure that fails.
    asEvalError(thrown);
    return NO_VALUE;
  }
}

export function filledProse(instance: Instance, prose: readonly (string | Formula)[]): string {
  return joinedText(
    prose,
    "",
    (part) => (typeof part === "string" ? part : holeIn(instance, part)),
    instance,
  );
}

// `a given b` sets aside the whole of every roll for which `b` fails. Where dice decide whether it is reached, that
// would also change how likely it is to be reached, which nobody means.
import { EvalError } from "../diagnostics/diagnostic.ts";
import type { Context, Variable } from "../model/random.ts";
import type { Value } from "../model/value.ts";
import { chosenBy, single } from "./graph.ts";
import { failing, isVariable } from "./variables.ts";

/** Stands for the rolls that `given` rules out. */
export const RULED_OUT = new EvalError(
  "arithmetic",
  "What follows “given” never happens. Change the condition.",
);

export function given(context: Context, result: Value, truth: Value): Value {
  if (context.rolling) context.rolling.rulesOut = true;
  if (isVariable(truth)) return chosenBy(context, truth, result, failing(RULED_OUT));
  return truth === false ? failing(RULED_OUT) : truth && result;
}

/** What each `given` beneath some values comes to when it fails. */
function rulingsIn(context: Context, values: readonly Value[]): Variable[] {
  const seen = new Set(values.map((value) => single(context, value)).filter(isVariable));
  for (const { inputs } of seen) for (const input of inputs) if (isVariable(input)) seen.add(input);
  return [...seen].filter(({ rule }) => rule.tag === "failure" && rule.error === RULED_OUT);
}

/** Refuses values that only some rolls come to, if they rule out any that the conditions on the way do not. */
export function checkRulings(context: Context, values: readonly Value[]): void {
  if (!context.rolling?.rulesOut) return;
  const conditions: Value[] = [];
  for (let { guard } = context.rolling.scope; guard; guard = guard.outer) conditions.push(guard.condition);
  const made = rulingsIn(context, conditions);
  if (rulingsIn(context, values).every((ruling) => made.includes(ruling))) return;
  throw new EvalError(
    "ambiguous",
    "“given” sets whole rolls aside, so it cannot stand in a loop, or in a branch that dice decide. Put it after all the rest, as in (if … else …) given …, or use reroll(…) to roll until something holds.",
  );
}

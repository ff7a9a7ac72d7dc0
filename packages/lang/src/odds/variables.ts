import { asEvalError, EvalError } from "../diagnostics/diagnostic.ts";
import { LIMITS } from "../diagnostics/limits.ts";
import type { RollScope, Variable, VariableRule } from "../model/random.ts";
import { is, type Value } from "../model/value.ts";

let variableCount = 0;

export function isVariable(value: Value): value is Variable {
  return typeof value === "object" && (value as Partial<Variable>).tag === "variable";
}

export function levelOf(values: readonly Value[]): number {
  let level = 0;
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    if ((isVariable(value) || is("roll", value)) && value.level > level) level = value.level;
  }
  return level;
}

/** Its level is that of its inputs, or `level` if that is further in. */
export function variable(
  rule: VariableRule,
  inputs: readonly Value[],
  isAmount: boolean,
  level = 0,
): Variable {
  let height = 1;
  let hasAbsentBranch = rule.tag === "choice" && inputs.includes(undefined);
  let isPresent = rule.tag === "reading" || (rule.tag === "function" && rule.operator !== undefined);
  for (let at = 0; at < inputs.length; at++) {
    const input = inputs[at];
    if (input === undefined) isPresent = false;
    if (!isVariable(input)) continue;
    if (input.height >= height) height = input.height + 1;
    if (input.level > level) level = input.level;
    isPresent &&= input.isPresent;
    hasAbsentBranch ||= input.hasAbsentBranch;
  }
  if (height > LIMITS.rollChain) {
    throw new EvalError(
      "chain-too-long",
      "A roll is made of too many parts. Use repeat(…) for many like dice, or a loop for many turns.",
    );
  }
  return {
    tag: "variable",
    id: ++variableCount,
    rule,
    inputs,
    level,
    height,
    isAmount,
    isPresent,
    hasAbsentBranch,
    pools: undefined,
  };
}

/** An error that counts only for the rolls that come to it. One that ends all the work is thrown on. */
export function deferred(thrown: unknown): EvalError {
  const error = asEvalError(thrown);
  if (error.code === "too-much-work" || error.code === "too-many-outcomes" || error.code === "chain-too-long")
    throw error;
  return error;
}

export function failing(error: EvalError): Variable {
  return variable({ tag: "failure", error }, [], true);
}

/** The variables from outside a `repeat` that those within it read. */
export function outerVariables(values: readonly Value[], level: number): Variable[] {
  const seen = new Set(values.filter(isVariable));
  const outer: Variable[] = [];
  for (const each of seen) {
    if (each.level < level) outer.push(each);
    else for (const input of each.inputs) if (isVariable(input)) seen.add(input);
  }
  return outer;
}

export function newScope(level: number, takenBefore: RollScope["takenBefore"]): RollScope {
  return { level, guard: undefined, taken: new Map(), takenBefore };
}

// Operators and built-in functions.
import { implementationOf } from "../builtins/index.ts";
import { EvalError, type Place } from "../diagnostics/diagnostic.ts";
import type { Node, NodeOf } from "../model/formula.ts";
import type { Context } from "../model/random.ts";
import { isPlainNumber } from "../model/type.ts";
import { isList, type Value } from "../model/value.ts";
import { derive, isRandom } from "../odds/graph.ts";
import { ON_WHOLE_NUMBERS } from "../odds/shortcuts.ts";
import { isVariable, variable } from "../odds/variables.ts";
import { compileEach, type Compiler, compileSearch } from "./compile-control.ts";
import type { Compiled, Frame } from "./frame.ts";
import { absentSum, compileLookUp, neededTerm, requireItems } from "./missing.ts";

type Run = (context: Context, ...values: Value[]) => Value;

/** The steps that one run of a formula costs, apart from its loops, calls and dice. */
export function stepsIn(node: Node): number {
  return node.children.reduce((size, child) => size + stepsIn(child), 1);
}

/** Names the operator in any error that it gives, now or once the dice have fallen. */
function blaming(run: Run, place: Place): Run {
  return (context, ...values) => {
    try {
      const result = run(context, ...values);
      if (!isVariable(result) || result.rule.tag !== "function" || values.includes(result)) return result;
      return variable(
        { ...result.rule, apply: blaming(result.rule.apply as Run, place) },
        result.inputs,
        result.isAmount,
      );
    } catch (thrown) {
      if (thrown instanceof EvalError && (thrown.code === "arithmetic" || thrown.code === "number-too-large"))
        thrown.place ??= place;
      throw thrown;
    }
  };
}

/** The implementation, for arguments that dice may decide. */
function runnerOf({ operation, type, place }: NodeOf<"call">): Run {
  const { run, takes } = implementationOf(operation) as { run: Run; takes?: string };
  const traits = { isAmount: isPlainNumber(type) };
  const isUnknown = (value: Value): boolean => (takes === undefined || !isList(value)) && isRandom(value);
  const lifted: Run = (context, ...values) =>
    context.rolling && values.some(isUnknown)
      ? derive(context, values, run, traits)
      : run(context, ...values);
  const runner = takes === "dice" ? run : lifted;
  return place ? blaming(runner, place) : runner;
}

function summing(run: Run): Run {
  return (frame, list, zero) => {
    requireItems(frame as Frame, list);
    return run(frame, list, zero);
  };
}

function compileOnValues(node: NodeOf<"call">, codes: readonly Compiled[], run: Run): Compiled {
  const [first, second] = codes;
  if (first && codes.length === 1) {
    return (frame) => {
      const a = first(frame);
      return a === undefined ? undefined : run(frame, a);
    };
  }
  if (first && second && codes.length === 2) {
    const shortcut = ON_WHOLE_NUMBERS[node.operation];
    const { terms } = node;
    return (frame) => {
      const a = first(frame);
      const b = second(frame);
      if (shortcut && typeof a === "number" && typeof b === "number")
        return shortcut(a, b) ?? run(frame, a, b);
      if (a === undefined || b === undefined) return terms && absentSum(frame, terms, a, b);
      if (!terms || !frame.rolling) return run(frame, a, b);
      const left = terms.isAdjustment ? a : neededTerm(frame, terms, "left", a);
      return run(frame, left, neededTerm(frame, terms, "right", b));
    };
  }
  return (frame) => {
    const values = codes.map((code) => code(frame));
    return values.includes(undefined) ? undefined : run(frame, ...values);
  };
}

/** Compiles a part only when it is first run. */
function onDemand(build: () => Compiled): Compiled {
  let code: Compiled | undefined;
  return (frame) => (code ??= build())(frame);
}

export function compileCall(node: NodeOf<"call">, compile: Compiler, mayRoll: boolean): Compiled {
  const { operation, args } = node;
  if (operation === "lookup" || (operation === "item" && node.table !== undefined))
    return compileLookUp(node, args.map(compile));
  const run = operation === "sum" ? summing(runnerOf(node)) : runnerOf(node);
  const [list, ...others] = args;
  const whole = (): Compiled => compileOnValues(node, args.map(compile), run);
  if (list?.op !== "each" || list.by) return whole();
  const isSearch = operation === "first" || operation === "has items";
  const definite = (): Compiled =>
    isSearch ? compileSearch(list, compile, stepsIn(list), operation === "has items") : whole();
  if (!mayRoll) return definite();

  const { fold } = implementationOf(operation);
  const folding = (): Compiled => {
    if (!fold) return whole();
    const codes = others.map(compile);
    const rest = (frame: Frame): never[] => codes.map((code) => code(frame)) as never[];
    return compileEach(list, compile, stepsIn(list), {
      start: (frame) => fold.start(frame, ...rest(frame)),
      step: fold.step as Run,
      whole: (frame, items) => run(frame, items, ...rest(frame)),
    });
  };
  const [withoutDice, withDice] = [onDemand(definite), onDemand(folding)];
  return (frame) => (frame.rolling ? withDice : withoutDice)(frame);
}

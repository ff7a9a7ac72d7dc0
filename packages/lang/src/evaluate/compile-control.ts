// Conditions and lists. Each has one way for definite values, and another where dice decide.
import { calculate, compared, outcomeOf } from "../builtins/arithmetic.ts";
import type { RollingContext } from "../builtins/pool-arguments.ts";
import { spend } from "../diagnostics/limits.ts";
import { holds, operate, type Outcome } from "../dice/outcome.ts";
import type { Node, NodeOf } from "../model/formula.ts";
import type { Context, Variable } from "../model/random.ts";
import { amountOf, isList, type Numeric, unitOf, type Value } from "../model/value.ts";
import { choice, chosenBy, derive, isRandom } from "../odds/graph.ts";
import { loopValues } from "../odds/turns.ts";
import { isVariable } from "../odds/variables.ts";
import { inBranch, isNo, isYes } from "./branches.ts";
import type { Compiled, Frame } from "./frame.ts";
import { compileNoKey, undecidedCase } from "./missing.ts";

export type Compiler = (node: Node) => Compiled;

const isAbsent = (value: Value): boolean => value === undefined;

export function compileFallback(left: Compiled, right: Compiled): Compiled {
  return (frame) => {
    const first = left(frame);
    if (!isVariable(first) || first.isPresent) return first ?? right(frame);
    return choice(frame, { pick: (value) => Number(value === undefined) }, first, [
      inBranch(frame, first, isAbsent, right),
    ]);
  };
}

/** `no and absent` is no, and `yes or absent` is yes: the absent side could not change the answer. */
export function compileLogic(operator: "and" | "or", left: Compiled, right: Compiled): Compiled {
  const decider = operator === "or";
  const ifAbsent = (second: Value): Value => (second === decider ? second : undefined);
  const isOpen = (first: Value): boolean => first !== decider;
  const rule = { pick: (first: Value): number => Number(isOpen(first)), ifAbsent };
  return (frame) => {
    const first = left(frame);
    if (first === decider) return decider;
    if (typeof first === "object")
      return choice(frame, rule, first as Variable, [inBranch(frame, first as Variable, isOpen, right)]);
    const second = right(frame);
    return first !== undefined ? second : derive(frame, [second], (_, truth: Value) => ifAbsent(truth));
  };
}

export function compileCases(node: NodeOf<"cases">, compile: Compiler): Compiled {
  const cases = node.cases.map(({ when, result }) => ({ when: compile(when), result: compile(result) }));
  const otherwise = node.key ? compileNoKey(node.key, compile(node.key)) : compile(node.otherwise);
  /** The result of the first case from `start` on that holds, or else what `undecided` makes of one that dice decide. */
  const from = (frame: Frame, start: number, undecided: (frame: Frame, open: OpenCase) => Value): Value => {
    for (let index = start, next = cases[index]; next; next = cases[++index]) {
      const truth = next.when(frame);
      if (truth === true) return next.result(frame);
      if (truth === undefined) return undecidedCase(frame, node, index, otherwise);
      if (truth !== false) return undecided(frame, { truth: truth as Variable, result: next.result, index });
    }
    return otherwise(frame);
  };
  // There may be a thousand cases, so they are taken in a loop.
  const branching = (frame: Frame, first: OpenCase): Value => {
    const { scope } = (frame as RollingContext).rolling;
    const { guard } = scope;
    const open = [first];
    const taken: (readonly [Variable, Value])[] = [];
    let last: Value;
    for (const { truth, result, index } of open) {
      taken.push([truth, inBranch(frame, truth, isYes, result)]);
      last = inBranch(frame, truth, isNo, () =>
        from(frame, index + 1, (_, next) => (frame.gap ? undefined : void open.push(next))),
      );
      scope.guard = { condition: truth, holds: isNo, outer: scope.guard };
    }
    scope.guard = guard;
    return taken.reduceRight((rest, [truth, value]) => chosenBy(frame, truth, value, rest), last);
  };
  return (frame) => from(frame, 0, branching);
}

interface OpenCase {
  readonly truth: Variable;
  readonly result: Compiled;
  readonly index: number;
}

/** A list that dice decide is gone through by a loop. */
function foldOver(
  frame: Frame,
  list: Variable,
  start: Value,
  step: (soFar: Value, item: Value) => Value,
): Value {
  const length = derive(frame, [list], (_, items: Value) => (isList(items) ? items.length : 0), {
    isStrict: false,
    isAmount: true,
  });
  const [result] = loopValues(frame as Frame & RollingContext, ["", ""], [start, 0], [false, true], {
    until: ([, at]) => compared(frame, ">=", at as Numeric, length as Numeric),
    stages: [
      ([soFar, at]) => {
        const item = derive(frame, [list, at], (_, items: readonly Value[], index: number) => items[index]);
        return [
          { value: step(soFar, item), added: undefined },
          { value: calculate(frame, "+", at as Numeric, 1), added: 1 },
        ];
      },
    ],
  });
  return derive(frame, [list, result], (_, items: Value, value: Value) => items && value, {
    isStrict: false,
  });
}

/** How a function of a list takes it in an item at a time, and what it makes of a list that is there whole. */
export interface Reducer {
  readonly start: Compiled;
  readonly step: (context: Context, soFar: Value, item: Value) => Value;
  readonly whole: (frame: Frame, list: readonly Value[]) => Value;
}

const APPENDING: Reducer = {
  start: () => [],
  step: (context, soFar, item) =>
    derive(context, [soFar, item], (_, list: Value[], last: Value) => [...list, last], { isStrict: false }),
  whole: (_, list) => list,
};

/** From pairs of a score and an item, the items with the highest score first. */
function byScore(_: Context, pairs: readonly (readonly [Value, Value])[]): Value[] {
  const sizeOf = (score: Value): Outcome =>
    score === undefined
      ? -Infinity
      : operate("*", outcomeOf(amountOf(score as Numeric)), unitOf(score as Numeric).size);
  const order = (a: Outcome, b: Outcome): number =>
    a === b ? 0 : holds(">", a, b) ? -1 : Number(holds("<", a, b));
  return pairs
    .map(([score, item]) => ({ size: sizeOf(score), item }))
    .sort((a, b) => order(a.size, b.size))
    .map(({ item }) => item);
}

export function compileEach(
  node: NodeOf<"each">,
  compile: Compiler,
  cost: number,
  reducer = APPENDING,
): Compiled {
  const { slot } = node;
  const list = compile(node.list);
  const yields = compile(node.yields);
  const where = node.where && compile(node.where);
  const by = node.by && compile(node.by);
  const result: Compiled = by ? (frame) => [by(frame), yields(frame)] : yields;

  const taking = (frame: Frame, soFar: Value, passes: Value, item: () => Value): Value => {
    if (!isVariable(passes)) return passes === true ? reducer.step(frame, soFar, item()) : soFar;
    const isKept = derive(frame, [passes], (_, truth: Value) => truth === true, {
      isStrict: false,
    }) as Variable;
    return chosenBy(frame, isKept, reducer.step(frame, soFar, inBranch(frame, isKept, isYes, item)), soFar);
  };
  const step = (frame: Frame, soFar: Value, item: Value): Value => {
    frame.locals[slot] = item;
    return taking(frame, soFar, where ? where(frame) : true, () => result(frame));
  };

  const unsorted: Compiled = (frame) => {
    const items = list(frame);
    if (isVariable(items))
      return foldOver(frame, items, reducer.start(frame), (soFar, item) => step(frame, soFar, item));
    if (!isList(items)) return undefined;
    spend(frame.budget, items.length * (by ? cost + Math.log2(items.length + 1) : cost));
    const results: Value[] = [];
    for (let at = 0; at < items.length; at++) {
      frame.locals[slot] = items[at];
      const passes = where ? where(frame) : true;
      if (passes === true) results.push(result(frame));
      else if (typeof passes === "object") {
        const soFar = taking(frame, reducer.whole(frame, results), passes, () => result(frame));
        return items.slice(at + 1).reduce((running, item) => step(frame, running, item), soFar);
      }
    }
    return reducer.whole(frame, results);
  };
  if (!by) return unsorted;
  return (frame) => {
    const pairs = unsorted(frame) as readonly (readonly [Value, Value])[] | Variable | undefined;
    // Items that dice decide stay as they are if no dice decide their order.
    const isInOrder = isList(pairs) && !(frame.rolling && pairs.some(([score]) => isRandom(score)));
    return isInOrder ? byScore(frame, pairs) : derive(frame, [pairs], byScore);
  };
}

/** `first(…)` and `any(…)` of a filter stop at the first item that passes, and build no list. No dice may decide which. */
export function compileSearch(
  node: NodeOf<"each">,
  compile: Compiler,
  cost: number,
  isTest: boolean,
): Compiled {
  const { slot } = node;
  const list = compile(node.list);
  const where = node.where && compile(node.where);
  const yields = isTest ? (): boolean => true : compile(node.yields);
  return (frame) => {
    const items = list(frame);
    if (!isList(items)) return undefined;
    for (const item of items) {
      spend(frame.budget, cost);
      frame.locals[slot] = item;
      if (!where || where(frame) === true) return yields(frame);
    }
    return isTest ? false : undefined;
  };
}

export function compileFold(node: NodeOf<"fold">, compile: Compiler, cost: number): Compiled {
  const { slot } = node;
  const initial = compile(node.initial);
  const list = compile(node.list);
  const next = compile(node.step);
  return (frame) => {
    const step = (running: Value, item: Value): Value => {
      frame.locals[slot] = running;
      frame.locals[slot + 1] = item;
      return next(frame);
    };
    const start = initial(frame);
    const items = list(frame);
    if (isVariable(items)) return foldOver(frame, items, start, step);
    if (!isList(items)) return undefined;
    spend(frame.budget, items.length * cost);
    return items.reduce(step, start);
  };
}

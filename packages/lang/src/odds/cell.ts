// oxlint-disable typescript/no-non-null-assertion -- a cell has the inputs that its rule needs
// A variable as one plan has it, and what it comes to when no dice are left to decide that.
import { EvalError } from "../diagnostics/diagnostic.ts";
import { spend } from "../diagnostics/limits.ts";
import type { Distribution, Effort } from "../dice/distribution.ts";
import * as outcomes from "../dice/outcome.ts";
import type { ChoiceRule, Context, DrawRule, FunctionRule, Result } from "../model/random.ts";
import type { Value } from "../model/value.ts";
import { costOf } from "../values/rational.ts";
import type { TupleIndex } from "../values/tuples.ts";
import { resultKey } from "./keys.ts";
import { ON_WHOLE_NUMBERS, type Shortcut } from "./shortcuts.ts";
import { deferred } from "./variables.ts";

/** One run of a plan. It is the context of the functions that the plan applies. */
export type Run = Effort & Context;
/** A list may be among them more than once. */
export type Results = Distribution<Result>;

/** One of several values that are drawn together. */
interface ItemRule {
  readonly tag: "item";
  readonly at: number;
}

export interface Cell {
  /** Missing for a constant, and for a variable whose value is given. */
  readonly rule: FunctionRule | ChoiceRule | DrawRule | ItemRule | undefined;
  readonly shortcut: Shortcut | undefined;
  readonly inputs: readonly Cell[];
  readonly readers: Cell[];
  /** Each cell comes after its inputs. */
  readonly order: number;
  readonly isAmount: boolean;
  /** The nearest cell through which every use of this one passes. */
  owner: Cell | undefined;
  /** The cells that it owns and that are read more than once. It must take each of their results in turn. */
  shared: readonly Cell[];
  /** Whether it has one value by the time that its readers are worked out. */
  isKnown: boolean;
  /** While planning: whether it needs its inputs no longer. */
  isDone: boolean;
  /** Whether `value` holds what it comes to, as opposed to its being worked out where it is read. */
  isStored: boolean;
  value: Result;
  /** The known cells whose stored values it depends on. For one of those, that is itself. */
  reads: readonly Cell[];
  /** The cells through whose results it must go, once its shared ones are known. */
  varying: readonly Cell[];
  table: TablePlan | undefined;
  memory: Remembered | undefined;
}

/** Takes one cell result by result. `before` and `after` are the columns of the table. */
export interface TableStep {
  readonly taken: Cell;
  /** The stored cells that then follow, and how many there are with those that are not stored. */
  readonly consequences: readonly Cell[];
  readonly count: number;
  readonly before: readonly Cell[];
  readonly after: readonly Cell[];
  /** Whether it forgets anything, so that rows may turn out equal. */
  readonly merges: boolean;
}

export interface TablePlan {
  readonly steps: readonly TableStep[];
  /** Whether the last step leaves no dice to decide the owner, which is then the only column. */
  readonly isWhole: boolean;
}

/** A cell's results within one run, for each set of values that it reads. */
export interface Remembered {
  readonly reads: readonly Cell[];
  run: Run | undefined;
  index: TupleIndex | undefined;
  known: Results[];
}

export const NO_CELLS: readonly Cell[] = [];

export function newCell(
  rule: Cell["rule"],
  inputs: readonly Cell[],
  order: number,
  isAmount: boolean,
  value: Result,
): Cell {
  const isKnown = rule === undefined;
  return {
    rule,
    shortcut: rule?.tag === "function" && rule.operator ? ON_WHOLE_NUMBERS[rule.operator] : undefined,
    inputs,
    readers: [],
    order,
    isAmount,
    owner: undefined,
    shared: NO_CELLS,
    isKnown,
    isDone: isKnown,
    isStored: isKnown,
    value,
    reads: NO_CELLS,
    varying: NO_CELLS,
    table: undefined,
    memory: undefined,
  };
}

export function load(cells: readonly Cell[], values: readonly Result[]): void {
  for (let at = 0; at < cells.length; at++) cells[at]!.value = values[at];
}

const keys: unknown[] = [];

/** The number that an index has for the values of these cells. */
export function placeAmong(cells: readonly Cell[], index: TupleIndex, { budget }: Run): number {
  for (let at = 0; at < cells.length; at++) {
    const { value } = cells[at]!;
    keys[at] = typeof value === "number" ? value : resultKey(value, budget);
  }
  return index.indexOf(keys, cells.length);
}

/** Where open-ended dice leave a choice between numbers unsettled, the result is still between the least and the greatest. */
export function withinBounds(results: readonly Result[], reason: EvalError): Result {
  if (!results.every(outcomes.isOutcome)) return reason;
  const low = results.map(outcomes.lowOf).reduce(outcomes.lesser);
  const high = results.map(outcomes.highOf).reduce(outcomes.greater);
  const size = results.reduce<number>((most, each) => Math.max(most, outcomes.sizeIn(each)), 0);
  return outcomes.unfollowed(low, high, outcomes.ANY_NUMBER, 2 * size, reason === outcomes.ENDLESS);
}

export function hasBoundsDespite({ isAmount, inputs }: Cell, error: EvalError): boolean {
  return isAmount && inputs.length > 2 && outcomes.isUnsettled(error);
}

function valueOf(cell: Cell, run: Run): Result {
  return cell.isStored ? cell.value : workedOut(cell, run);
}

function applied({ apply, isStrict }: FunctionRule, values: readonly Result[], run: Run): Result {
  for (let at = 0; at < values.length; at++)
    if (typeof values[at] === "object" && values[at] instanceof EvalError) return values[at];
  if (isStrict && values.includes(undefined)) return undefined;
  try {
    const result = apply(run, ...(values as never[]));
    if (typeof result === "object")
      spend(run.budget, outcomes.isOutcome(result) ? costOf(outcomes.lowOf(result)) / 3 : 1);
    return result;
  } catch (thrown) {
    return deferred(thrown);
  }
}

function undecided(cell: Cell, error: EvalError, run: Run): Result {
  if (!hasBoundsDespite(cell, error)) return error;
  return withinBounds(
    cell.inputs.slice(1).map((input) => valueOf(input, run)),
    error,
  );
}

/** What a cell comes to, from the values of its inputs. */
export function workedOut(cell: Cell, run: Run): Result {
  const { inputs, shortcut } = cell;
  const a = inputs[0]!.isStored ? inputs[0]!.value : workedOut(inputs[0]!, run);
  if (shortcut !== undefined) {
    const b = inputs[1]!.isStored ? inputs[1]!.value : workedOut(inputs[1]!, run);
    const quick = typeof a === "number" && typeof b === "number" ? shortcut(a, b) : undefined;
    return quick ?? applied(cell.rule as FunctionRule, [a, b], run);
  }
  const rule = cell.rule!;
  if (rule.tag === "item") return Array.isArray(a) ? (a[rule.at] as Value) : a;
  if (rule.tag === "choice") {
    if (a instanceof EvalError) return undecided(cell, a, run);
    const at = rule.pick(a);
    if (at === 0) return a;
    const picked = valueOf(inputs[at]!, run);
    return a === undefined && rule.ifAbsent && !(picked instanceof EvalError)
      ? rule.ifAbsent(picked)
      : picked;
  }
  const values = [a];
  for (let at = 1; at < inputs.length; at++) values.push(valueOf(inputs[at]!, run));
  return applied(rule as FunctionRule, values, run);
}

// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// Runs a plan: the results of each cell, from those of inputs that are independent of each other.
import { EvalError } from "../diagnostics/diagnostic.ts";
import { spend } from "../diagnostics/limits.ts";
import {
  certain,
  commonTotalOf,
  type Distribution,
  gathered,
  sorted,
  Tally,
  weightCost,
} from "../dice/distribution.ts";
import { compareRolls, operateOn } from "../dice/operations.ts";
import { type Comparison, isOutcome } from "../dice/outcome.ts";
import type { ChoiceRule, DrawRule, FunctionRule, Result } from "../model/random.ts";
import type { Value } from "../model/value.ts";
import { TupleIndex } from "../values/tuples.ts";
import {
  type Cell,
  hasBoundsDespite,
  load,
  placeAmong,
  type Results,
  type Run,
  type TablePlan,
  withinBounds,
  workedOut,
} from "./cell.ts";
import { resultKey } from "./keys.ts";
import { arithmeticKey, mixtureKey, recently } from "./recent.ts";
import { advanced, FIRST_TABLE } from "./table.ts";
import { deferred } from "./variables.ts";

export function areNumbers(results: Results): results is Distribution {
  return results.outcomes.every(isOutcome);
}

function withFewIntervals(results: Results): Results {
  const { outcomes } = results;
  if (Array.isArray(outcomes[0])) return results;
  // Most results are plain numbers, and this is the quickest way to tell that there are no two intervals.
  let objects = 0;
  for (let at = 0; at < outcomes.length; at++) if (typeof outcomes[at] === "object") objects++;
  return objects > 1 && outcomes.length > 2 && areNumbers(results) ? gathered(results) : results;
}

/** Each part with its own weight. */
function mixture(parts: readonly Results[], weights: readonly bigint[], total: bigint, run: Run): Results {
  if (parts.length === 1) return parts[0]!;
  const common = commonTotalOf(parts);
  const cost = 1 + weightCost(common * total);
  const tally = new Tally<Result>();
  for (let part = 0; part < parts.length; part++) {
    const { outcomes, weights: own, total: ownTotal } = parts[part]!;
    spend(run.budget, outcomes.length * cost);
    const scale = ownTotal === common ? weights[part]! : weights[part]! * (common / ownTotal);
    for (let at = 0; at < outcomes.length; at++)
      tally.add(resultKey(outcomes[at], run.budget), outcomes[at], scale * own[at]!);
  }
  return withFewIntervals(tally.over(common * total));
}

/** The results of the cells that a cell must go through. */
function varyingResults({ varying }: Cell, run: Run): Results[] {
  const all: Results[] = [];
  for (let at = 0; at < varying.length; at++) all.push(resultsOf(varying[at]!, run));
  return all;
}

function productOfTotals(all: readonly Results[]): bigint {
  let total = 1n;
  for (let at = 0; at < all.length; at++) total *= all[at]!.total;
  return total;
}

/** Visits every way that the varying cells can fall, from the one at `from` on, with their values set to it. */
function forEachWay(
  cell: Cell,
  all: readonly Results[],
  from: number,
  weight: bigint,
  visit: (weight: bigint) => void,
): void {
  if (from === all.length) return visit(weight);
  const { outcomes, weights } = all[from]!;
  for (let at = 0; at < outcomes.length; at++) {
    cell.varying[from]!.value = outcomes[at];
    forEachWay(cell, all, from + 1, weight * weights[at]!, visit);
  }
}

/** Whether the far results of an open-ended die may still shrink geometrically after it. */
export function keepsTail({ operator }: FunctionRule): boolean {
  return operator === "+" || operator === "-" || operator === "max";
}

/** Two whole distributions at once, if they are numbers and the operator has a way to. */
function operatedWhole(
  { operator }: FunctionRule,
  [a, b]: readonly Results[],
  run: Run,
): Results | undefined {
  if (!a || !b || !operator || operator === "*" || operator === "/" || !areNumbers(a) || !areNumbers(b))
    return undefined;
  return operator === "+" || operator === "-" || operator === "min" || operator === "max"
    ? operateOn(operator, sorted(a), sorted(b), run.budget)
    : compareRolls(operator as Comparison, sorted(a), sorted(b), run.budget);
}

/** Adds what a cell comes to for each result of its first varying cell. */
function tallyEach(
  cell: Cell,
  results: Results,
  scale: bigint,
  cost: number,
  tally: Tally<Result>,
  run: Run,
): void {
  const { outcomes, weights } = results;
  spend(run.budget, outcomes.length * cost);
  const varied = cell.varying[0]!;
  for (let at = 0; at < outcomes.length; at++) {
    varied.value = outcomes[at];
    const result = workedOut(cell, run);
    const weight = scale === 1n ? weights[at]! : scale * weights[at]!;
    tally.add(resultKey(result, run.budget), result, weight);
  }
}

function functionResults(cell: Cell, run: Run): Results {
  const all = varyingResults(cell, run);
  if (all.length === 0) return certain(workedOut(cell, run));
  const key = all.length === 1 ? arithmeticKey(cell, cell.varying[0]!, all[0]!) : undefined;
  return key ? recently(key, run.budget, () => appliedToAll(cell, all, run)) : appliedToAll(cell, all, run);
}

function appliedToAll(cell: Cell, all: readonly Results[], run: Run): Results {
  const { rule, inputs, varying } = cell;
  const first = all[0]!;
  if (rule?.tag === "function" && inputs.length === 2 && (all[1] || (first.tail && keepsTail(rule)))) {
    const whole = operatedWhole(
      rule,
      all[1] ? all : inputs.map((input) => (input.isKnown ? certain(input.value) : first)),
      run,
    );
    if (whole) return whole;
  }
  const total = productOfTotals(all);
  let cost = weightCost(total) + all.length / 2;
  for (let inner = varying[0]!; inner !== cell; inner = inner.readers[0]!) cost += 1;
  const tally = new Tally<Result>();
  if (all.length === 1) tallyEach(cell, first, 1n, cost, tally, run);
  else forEachWay(cell, all, 1, 1n, (weight) => tallyEach(cell, first, weight, cost, tally, run));
  return withFewIntervals(tally.over(total));
}

/** The dice of a draw, for the values that its inputs now have. */
function drawResults({ inputs }: Cell, { law }: DrawRule, run: Run): Results {
  spend(run.budget, 2 + inputs.length);
  const values: Value[] = [];
  for (let at = 0; at < inputs.length; at++) {
    const { value } = inputs[at]!;
    if (value instanceof EvalError) return certain(value);
    values.push(value);
  }
  try {
    return law(values, run);
  } catch (thrown) {
    return certain(deferred(thrown));
  }
}

function mixedDraws(cell: Cell, rule: DrawRule, run: Run): Results {
  const all = varyingResults(cell, run);
  const parts: Results[] = [];
  const weights: bigint[] = [];
  forEachWay(cell, all, 0, 1n, (weight) => {
    weights.push(weight);
    parts.push(drawResults(cell, rule, run));
  });
  return mixture(parts, weights, productOfTotals(all), run);
}

function undecided(cell: Cell, error: EvalError, run: Run): Result {
  if (!hasBoundsDespite(cell, error)) return error;
  return withinBounds(
    cell.inputs.slice(1).flatMap((input) => resultsOf(input, run).outcomes),
    error,
  );
}

function mappedResults(
  { outcomes, weights, total }: Results,
  change: (value: Value) => Value,
  run: Run,
): Results {
  const tally = new Tally<Result>();
  outcomes.forEach((each, at) => {
    const result = each instanceof EvalError ? each : change(each);
    tally.add(resultKey(result, run.budget), result, weights[at]!);
  });
  return tally.over(total);
}

function choiceResults(cell: Cell, { pick, ifAbsent }: ChoiceRule, run: Run): Results {
  const deciding = resultsOf(cell.inputs[0]!, run);
  const { outcomes, weights, total } = deciding;
  const parts: Results[] = [];
  for (let each = 0; each < outcomes.length; each++) {
    const first = outcomes[each];
    if (first instanceof EvalError) {
      parts.push(certain(undecided(cell, first, run)));
      continue;
    }
    const at = pick(first);
    const picked = at === 0 ? certain(first) : resultsOf(cell.inputs[at]!, run);
    parts.push(at > 0 && first === undefined && ifAbsent ? mappedResults(picked, ifAbsent, run) : picked);
  }
  const key = mixtureKey(deciding, parts);
  return key
    ? recently(key, run.budget, () => mixture(parts, weights, total, run))
    : mixture(parts, weights, total, run);
}

/** The results of a cell once its shared ones are known. */
function directResults(cell: Cell, run: Run): Results {
  const rule = cell.rule!;
  if (rule.tag === "choice") return choiceResults(cell, rule, run);
  if (rule.tag !== "draw") return functionResults(cell, run);
  return cell.varying.length === 0 ? drawResults(cell, rule, run) : mixedDraws(cell, rule, run);
}

function tableResults(cell: Cell, { steps, isWhole }: TablePlan, run: Run): Results {
  let table = FIRST_TABLE;
  for (let at = 0; at < steps.length; at++) {
    const step = steps[at]!;
    const taken: Results[] = [];
    for (let row = 0; row < table.rows.length; row++) {
      load(step.before, table.rows[row]!);
      taken.push(ownResults(step.taken, run));
    }
    table = advanced(table, step, taken, run);
  }
  const { rows, weights, total } = table;
  if (isWhole)
    return withFewIntervals({ outcomes: rows.map((row) => row[0]), weights, total, tail: undefined });
  const parts: Results[] = [];
  for (let row = 0; row < rows.length; row++) {
    load(steps[steps.length - 1]!.after, rows[row]!);
    parts.push(directResults(cell, run));
  }
  return mixture(parts, weights, total, run);
}

/** Within one run, a cell that has a memory is worked out once for each set of values that it reads. */
function ownResults(cell: Cell, run: Run): Results {
  const { memory, table } = cell;
  if (!memory) return table ? tableResults(cell, table, run) : directResults(cell, run);
  const { reads } = memory;
  if (memory.run !== run) {
    memory.run = run;
    memory.index = reads.length > 0 ? new TupleIndex() : undefined;
    memory.known = [];
  }
  spend(run.budget, 1 + reads.length / 2);
  const place = memory.index ? placeAmong(reads, memory.index, run) : 0;
  return (memory.known[place] ??= table ? tableResults(cell, table, run) : directResults(cell, run));
}

export function resultsOf(cell: Cell, run: Run): Results {
  return cell.isKnown ? certain(cell.value) : ownResults(cell, run);
}

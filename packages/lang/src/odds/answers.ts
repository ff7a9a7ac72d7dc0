// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// From a variable to something definite: the chance of each result, or dice that a figure can hold.
import { EvalError } from "../diagnostics/diagnostic.ts";
import { type Budget, spend } from "../diagnostics/limits.ts";
import {
  type Distribution,
  type Effort,
  gathered,
  isHalfSettled,
  sorted,
  Tally,
  within,
} from "../dice/distribution.ts";
import * as outcomes from "../dice/outcome.ts";
import { isUnfollowed, isUnsettled, type Outcome } from "../dice/outcome.ts";
import { keepsAll, poolBehind } from "../dice/pool.ts";
import { TOTAL } from "../dice/worth.ts";
import { deepen, FIRST_DEPTH, LAST_DEPTH, MIDDLE_DEPTH } from "../dice/summary.ts";
import {
  constantTerm,
  distributionOf,
  operationTerm,
  poolTerm,
  roundingTerm,
  type Term,
  workedOutTerm,
} from "../dice/term.ts";
import type { Context, Result, Roll, Variable } from "../model/random.ts";
import {
  type Amount,
  amountOf,
  is,
  isNumeric,
  type Numeric,
  termOf,
  unitOf,
  type Value,
  withUnit,
} from "../model/value.ts";
import { costOf, divide, ratio } from "../values/rational.ts";
import { NO_UNIT, type Unit } from "../values/units.ts";
import type { Results } from "./cell.ts";
import { RULED_OUT } from "./given.ts";
import { single } from "./graph.ts";
import { areNumbers } from "./laws.ts";
import { planOf } from "./loop.ts";
import { checkUnchanged, distinct, selected } from "./rolls.ts";
import { isVariable } from "./variables.ts";

/** The results that count. An error in any of them is thrown, unless following the dice further may settle it. */
function counting(all: Results): Results {
  if (!all.outcomes.some((result) => result instanceof EvalError)) return all;
  const results = within(all, (result) => result !== RULED_OUT);
  if (results.total === 0n) throw RULED_OUT;
  for (const result of results.outcomes)
    if (result instanceof EvalError && !isUnsettled(result)) throw result;
  return results;
}

/** The chance of each of the numbers from 0 up to before `count`, or undefined if any roll gives none. */
export function chancesOf(context: Context, picking: Value, count: number): Outcome[] | undefined {
  const { budget } = context;
  const plan = planOf(single(context, picking), [], budget);
  for (let depth = FIRST_DEPTH; ; depth *= 2) {
    const { outcomes: results, weights, total } = counting(plan([], { budget, depth }));
    if (results.includes(undefined)) return undefined;
    const sums = Array<bigint>(count).fill(0n);
    let unsettled = 0n;
    results.forEach((result, at) => {
      if (result instanceof EvalError || is("interval", result)) unsettled += weights[at]!;
      else sums[Number(result)]! += weights[at]!;
    });
    const staysOpen = results.some(
      (result) => result === outcomes.ENDLESS || (outcomes.isOutcome(result) && outcomes.staysOpen(result)),
    );
    const isLast = depth >= LAST_DEPTH;
    if (unsettled > 0n && !isLast && (!staysOpen || unsettled * 10n ** 13n > total)) continue;
    const chances = sums.map((sum) => {
      const chance = ratio(sum, total);
      spend(budget, costOf(chance) / 4);
      return unsettled === 0n ? chance : outcomes.between(chance, ratio(sum + unsettled, total));
    });
    if (chances.every(outcomes.isPrecise)) return chances;
    if (isLast) throw outcomes.ENDLESS;
  }
}

/** The results as numbers of one unit. Undefined if any roll gives none. */
export function numbersIn(all: Results, unit: Unit, effort: Effort): Distribution | undefined {
  const results = counting(all);
  if (areNumbers(results)) return gathered(sorted(results));
  const isNumber = (result: Result): boolean =>
    result instanceof EvalError || (isNumeric(result) && outcomes.isOutcome(amountOf(result)));
  if (!results.outcomes.every(isNumber)) return undefined;
  const tally = new Tally();
  results.outcomes.forEach((result, at) => {
    if (result instanceof EvalError) throw result;
    const amount = amountOf(result as Numeric);
    const number = outcomes.operate(
      "*",
      amount as Outcome,
      divide(unitOf(result as Numeric).size, unit.size),
    );
    spend(effort.budget, 10);
    tally.add(outcomes.outcomeKey(number), number, results.weights[at]!);
  });
  return gathered(sorted(tally.over(results.total)));
}

/** The unit of the first result that has a size. `forever` and `instant` are in seconds only for want of better. */
function unitAmong(results: readonly Result[]): Unit {
  const amounts = results.filter(
    (result): result is Numeric => !(result instanceof EvalError) && isNumeric(result),
  );
  const first = amounts.find((each) => amountOf(each) !== 0 && amountOf(each) !== Infinity) ?? amounts[0];
  return first === undefined ? NO_UNIT : unitOf(first);
}

/** The results of a variable as dice with no notation. Open-ended ones can be followed further later. */
function workedOut(root: Variable, budget: Budget): Numeric | undefined {
  const plan = planOf(root, [], budget);
  return deepen(budget, (effort) => {
    const results = plan([], effort);
    const unit = unitAmong(results.outcomes);
    const first = numbersIn(results, unit, effort);
    if (!first) return undefined;
    if (effort.depth < MIDDLE_DEPTH && isHalfSettled(first)) throw outcomes.UNSETTLED;
    const [only] = first.outcomes;
    const isOpen = first.outcomes.some(isUnfollowed);
    if (first.outcomes.length === 1 && !isOpen) return withUnit(only!, unit);
    const firstDepth = effort.depth;
    const further = (next: Effort): Distribution =>
      next.depth <= firstDepth ? first : (numbersIn(plan([], next), unit, next) ?? first);
    return withUnit(
      { tag: "dice", term: workedOutTerm(isOpen ? further : constantly(first)), isTotal: true },
      unit,
    );
  });
}

/** Apart from the plan, so that the plan can be let go. */
function constantly(results: Distribution): () => Distribution {
  return () => results;
}

function poolTermOf(roll: Roll, budget: Budget): Term | undefined {
  const { sources, variables } = roll;
  checkUnchanged(sources);
  if (variables.length > 0 || distinct(sources).length < sources.length) return undefined;
  const pool = poolBehind(selected(roll, (input) => input, budget));
  // To keep some of the dice that add others is a reading, and is refused as one.
  if (!pool || (!keepsAll(pool) && pool.groups.some(({ die }) => die.addsDice))) return undefined;
  return poolTerm(pool);
}

/** Arithmetic on rolls that are each read once, as a term. Undefined for anything else. */
function asWritten(value: Value, seen: Set<unknown>, budget: Budget): Term | undefined {
  if (!isVariable(value)) return outcomes.isOutcome(value) ? constantTerm(value) : undefined;
  const { rule, inputs } = value;
  if (rule.tag === "reading") {
    const { key, rolls } = rule.reading;
    const { sources } = rule;
    if (inputs.length > 0 || sources.some((source) => seen.has(source))) return undefined;
    for (const source of sources) seen.add(source);
    const pool = key === TOTAL.key && rolls[0] ? poolTermOf(rolls[0], budget) : undefined;
    if (pool) return pool;
    const results = workedOut(value, budget);
    return results === undefined ? undefined : termOf(amountOf(results));
  }
  const operator = rule.tag === "function" && value.isAmount ? rule.operator : undefined;
  if (operator === undefined) return undefined;
  const left = asWritten(inputs[0], seen, budget);
  if (!left || inputs.length === 1) return left && roundingTerm(operator as outcomes.Rounding, left);
  const right = asWritten(inputs[1], seen, budget);
  if (!right) return undefined;
  const term = operationTerm(operator as outcomes.Arithmetic, left, right);
  spend(budget, 20 + term.key.length / 8);
  return term;
}

export function totalOfTerm(term: Term): Amount {
  return term.tag === "constant" ? term.value : { tag: "dice", term, isTotal: true };
}

/** A number over all the ways that its dice can fall. With no branching, it keeps its dice notation. */
export function unrolledValue(context: Context, value: Value): Value {
  const { budget } = context;
  if (is("quantity", value)) {
    const amount = unrolledValue(context, value.amount) as Amount | undefined;
    return amount === value.amount ? value : amount === undefined ? amount : withUnit(amount, value.unit);
  }
  const pool = is("roll", value) ? poolTermOf(value, budget) : undefined;
  if (pool) return { tag: "dice", term: pool };
  const root = single(context, value);
  if (!isVariable(root)) return root;
  const term = asWritten(root, new Set(), budget);
  return term ? totalOfTerm(term) : workedOut(root, budget);
}

/** The results of stored dice, each with the unit of the dice. Any other value is its own one result. */
export function resultsOfStored(value: Value, effort: Effort): Results | undefined {
  const amount = isNumeric(value) ? amountOf(value) : undefined;
  if (!is("dice", amount)) return undefined;
  const results = distributionOf(amount.term, effort);
  return {
    ...results,
    outcomes: results.outcomes.map((outcome) => withUnit(outcome, unitOf(value as Numeric))),
  };
}

// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// The states that a loop can reach, and the moves between them.
import { EvalError } from "../diagnostics/diagnostic.ts";
import { type Budget, spend } from "../diagnostics/limits.ts";
import type { Moves } from "../dice/chain.ts";
import type { Effort } from "../dice/distribution.ts";
import { ENDLESS, lowOf, operate, type Outcome } from "../dice/outcome.ts";
import type { Result } from "../model/random.ts";
import type { Value } from "../model/value.ts";
import { costOf } from "../values/rational.ts";
import type { Results } from "./cell.ts";
import { resultKey } from "./keys.ts";
import type { Plan } from "./plan.ts";

/** One stage of a turn. Each result lists the changes to the state and then to the counters; `true` ends the loop. */
export interface Stage {
  readonly plan: Plan;
  readonly changed: readonly { readonly at: number; readonly isAdded: boolean }[];
  /** For each counter, where its change is in a result, or -1. */
  readonly counted: readonly number[];
}

/** Which values of the state decide whether the loop is over and what it ends with. */
export interface Ending {
  readonly decides: readonly boolean[];
  readonly until: Plan;
}

export interface Rules {
  readonly stages: readonly Stage[];
  /** The values of the state that an end keeps. */
  readonly kept: readonly number[];
  readonly ending: Ending | undefined;
}

interface State {
  readonly stage: number;
  readonly values: readonly Value[];
  results: Results | undefined;
}

export interface Explored {
  readonly chain: readonly Moves[];
  readonly states: readonly State[];
  /** What the loop ends with, or why it has no answer. */
  readonly ends: readonly Result[];
  readonly isWhole: boolean;
}

/** A state or an end, or the branches to them for each value of the next column. */
type Branch = number | Map<unknown, Branch>;

/** One value of the state, and where a result of the stage before has its change, or -1. */
interface Column {
  readonly at: number;
  readonly change: number;
  readonly isAdded: boolean;
}

/** The states of one stage, as a tree. Columns that decide the end come first, and of each group the unchanged. */
interface Tree {
  readonly stage: number;
  readonly columns: readonly Column[];
  /** After how many columns it can be told whether the loop is over, or -1. */
  readonly decidingCount: number;
  root: Branch | undefined;
}

interface Search {
  readonly rules: Rules;
  readonly outer: readonly Value[];
  readonly effort: Effort;
  readonly states: State[];
  readonly ends: Result[];
  readonly endsByKey: Map<unknown, number>;
  /** The values of the state that is being looked for. */
  readonly next: Value[];
}

const STATE_STEPS = 16;
const ONE_WEIGHT = [1n];
const ABSENT_CONDITION = new EvalError(
  "arithmetic",
  "The condition after “until” is absent for some rolls. Give every “if” an “else”, and every optional value an “or else”.",
);

function treeOf({ stages, ending }: Rules, stage: number, width: number): Tree {
  const { changed } = stages.at(stage - 1)!;
  const decides = stage === 0 ? ending?.decides : undefined;
  // Deciding and unchanged, deciding and changed, and then the same two for the rest.
  const groups: Column[][] = [[], [], [], []];
  for (let at = 0, change = 0; at < width; at++) {
    const isChanged = changed[change]?.at === at;
    const column = { at, change: isChanged ? change : -1, isAdded: isChanged && changed[change++]!.isAdded };
    groups[(decides?.[at] === false ? 2 : 0) + Number(isChanged)]!.push(column);
  }
  const decidingCount = decides ? groups[0]!.length + groups[1]!.length : -1;
  return { stage, columns: groups.flat(), decidingCount, root: undefined };
}

/** The target for an end: -1 for the first that is met, -2 for the next, and so on. */
function endAt({ ends, endsByKey, effort }: Search, result: Result): number {
  const key = resultKey(
    Array.isArray(result) && result.length === 1 ? (result[0] as Value) : result,
    effort.budget,
  );
  let end = endsByKey.get(key);
  if (end === undefined) endsByKey.set(key, (end = -ends.push(result)));
  return end;
}

function keptOf({ rules }: Search, values: readonly Value[]): Value[] {
  return rules.kept.map((at) => values[at]);
}

const isTrue = (result: Result): boolean => result === true;

/** What follows the first `depth` columns of a state that has not been met before. */
function newBranch(search: Search, tree: Tree, depth: number): Branch {
  const { next, outer, effort, rules } = search;
  if (depth === tree.decidingCount && rules.ending!.until(next.concat(outer), effort).outcomes.every(isTrue))
    return endAt(search, keptOf(search, next));
  if (depth < tree.columns.length) return new Map();
  return search.states.push({ stage: tree.stage, values: next.slice(), results: undefined }) - 1;
}

function plusChange(value: Value, change: Value, budget: Budget): Value {
  if (typeof value === "number" && typeof change === "number" && Number.isSafeInteger(value + change))
    return value + change;
  if (value === undefined || change === undefined) return undefined;
  const total = operate("+", value as Outcome, change as Outcome);
  spend(budget, costOf(lowOf(total)));
  return total;
}

/** A branch that a tree lacks: the one for `key` in `from`, after `depth` columns. */
interface MissingBranch {
  readonly from: Map<unknown, Branch>;
  readonly key: unknown;
  readonly depth: number;
}

/**
 * Adds where each further result takes a state, for as long as those are lists that the tree knows. This is the
 * innermost loop, and leaving all else to its caller keeps it quick to optimise.
 */
function addKnownTargets(
  targets: number[],
  results: readonly Result[],
  values: readonly Value[],
  root: Branch,
  columns: readonly Column[],
  { next, effort }: Search,
): MissingBranch | undefined {
  let skipped = 0;
  while (targets.length < results.length) {
    const result = results[targets.length];
    if (!Array.isArray(result)) break;
    let branch = root;
    for (let depth = skipped; typeof branch !== "number"; depth++) {
      const { at, change, isAdded } = columns[depth]!;
      let value = change < 0 ? values[at] : (result[change] as Value);
      if (isAdded) value = plusChange(values[at], value, effort.budget);
      next[at] = value;
      const key =
        typeof value === "number" || typeof value === "boolean" ? value : resultKey(value, effort.budget);
      const onward = branch.get(key);
      if (onward === undefined) return { from: branch, key, depth: depth + 1 };
      branch = onward;
      // The other moves need not go through the columns that none of them changes.
      if (change < 0 && depth === skipped) {
        root = branch;
        skipped++;
      }
    }
    targets.push(branch);
  }
  return undefined;
}

function targetsOf(
  search: Search,
  tree: Tree,
  values: readonly Value[],
  results: readonly Result[],
): number[] {
  const targets: number[] = [];
  while (targets.length < results.length) {
    const result = results[targets.length];
    if (!Array.isArray(result)) {
      targets.push(endAt(search, result === true ? keptOf(search, values) : (result ?? ABSENT_CONDITION)));
      continue;
    }
    const missing = addKnownTargets(
      targets,
      results,
      values,
      (tree.root ??= newBranch(search, tree, 0)),
      tree.columns,
      search,
    );
    missing?.from.set(missing.key, newBranch(search, tree, missing.depth));
  }
  return targets;
}

/** Every state that the loop can reach, or the first `most` of them. */
export function explore(
  rules: Rules,
  start: readonly Value[],
  outer: readonly Value[],
  most: number,
  effort: Effort,
): Explored {
  const { stages } = rules;
  const width = start.length;
  const search: Search = {
    rules,
    outer,
    effort,
    states: [],
    ends: [],
    endsByKey: new Map(),
    next: start.slice(),
  };
  const { states, ends } = search;
  const trees = stages.map((_, stage) => treeOf(rules, stage, width));
  const chain: Moves[] = [];
  // The start is in no tree, so it is met once more if a turn leads back to it.
  states.push({ stage: 0, values: start, results: undefined });
  for (let state = 0; state < states.length; state++) {
    if (state >= most) {
      chain.push({ targets: [endAt(search, ENDLESS)], weights: ONE_WEIGHT, total: 1n });
      continue;
    }
    const { stage, values } = states[state]!;
    const results = stages[stage]!.plan(outer.length === 0 ? values : values.concat(outer), effort);
    const { outcomes, weights, total } = (states[state]!.results = results);
    spend(effort.budget, STATE_STEPS + outcomes.length * (1 + width / 2));
    const targets = targetsOf(search, trees[(stage + 1) % stages.length]!, values, outcomes);
    chain.push({ targets, weights, total });
  }
  return { chain, states, ends, isWhole: states.length <= most };
}

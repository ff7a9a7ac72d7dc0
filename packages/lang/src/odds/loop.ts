// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// A loop is an absorbing Markov chain. Its states hold only the values that decide what happens next.
import { EvalError, ifAffordable } from "../diagnostics/diagnostic.ts";
import { type Budget, spend, withCommas } from "../diagnostics/limits.ts";
import { absorb, type Absorbed, type Moves } from "../dice/chain.ts";
import { certain, type Effort } from "../dice/distribution.ts";
import { isOutcome, nearest } from "../dice/outcome.ts";
import type { Loop, Result, Variable } from "../model/random.ts";
import { is, type Value } from "../model/value.ts";
import { decimalText } from "../values/rational.ts";
import { withCounters } from "./counters.ts";
import { listOfValues } from "./graph.ts";
import { fromWholeDeck } from "./hands.ts";
import type { Joint } from "./joint.ts";
import { valueKey } from "./keys.ts";
import { type Plan, planFor } from "./plan.ts";
import { distinct } from "./rolls.ts";
import { type Ending, explore, type Explored, type Rules, type Stage } from "./states.ts";
import { isVariable, variable } from "./variables.ts";

/** A loop with more states than this is taken to have endlessly many, unless there are steps to spare. */
const MOST_STATES = 30_000;
const TRIAL_STEPS = 200_000;

export function planOf(root: Value, givens: readonly Variable[], budget: Budget): Plan {
  return planFor({ root, givens, jointOfLoop, budget });
}

/** The values that some turn reads, given those that are read at the end. */
function valuesRead(loop: Loop, wanted: readonly number[]): number[] {
  const seen = new Set([loop.until]);
  const addChangesTo = (index: number): void =>
    loop.stages.forEach((stage) => seen.add(stage[index]?.added ?? stage[index]?.value));
  wanted.forEach(addChangesTo);
  seen.forEach((each) => {
    if (!isVariable(each) || each.level < loop.level) return;
    const index = loop.parameters.indexOf(each);
    if (index >= 0) addChangesTo(index);
    else for (let at = 0; at < each.inputs.length; at++) seen.add(each.inputs[at]);
  });
  const read: number[] = [];
  for (let index = 0; index < loop.parameters.length; index++)
    if (seen.has(loop.parameters[index])) read.push(index);
  return read;
}

const UNTIL = { tag: "choice", pick: (isOver: Value): number => (isOver === false ? 1 : 0) } as const;
const LIST = { tag: "function", apply: listOfValues, isStrict: false } as const;

function stageOf(
  loop: Loop,
  stage: number,
  state: readonly number[],
  counters: readonly number[],
  givens: readonly Variable[],
  budget: Budget,
): Stage {
  const changes = loop.stages[stage]!;
  const inputs: Value[] = [];
  /** Where a value's change is in a result, or -1. */
  const place = (index: number): number => {
    const change = changes[index];
    return change ? inputs.push(change.added ?? change.value) - 1 : -1;
  };
  const changed: Stage["changed"][number][] = [];
  state.forEach((index, at) => {
    if (place(index) >= 0) changed.push({ at, isAdded: changes[index]!.added !== undefined });
  });
  const counted = counters.map(place);
  const next = inputs.length === 0 ? [] : variable(LIST, inputs, false);
  let plan = planOf(stage === 0 ? variable(UNTIL, [loop.until, next], false) : next, givens, budget);
  changed.forEach(({ at }, change) => {
    const copies = loop.decks.get(state[at]!);
    if (copies) plan = fromWholeDeck(plan, at, change, copies);
  });
  return { plan, changed, counted };
}

/** Many states end alike, and need not be explored one by one. */
function endingOf(loop: Loop, kept: readonly number[], givens: readonly Variable[], budget: Budget): Ending {
  const seen = new Set([loop.until]);
  seen.forEach((each) => {
    if (isVariable(each) && each.level >= loop.level) each.inputs.forEach((input) => seen.add(input));
  });
  const decides = givens
    .slice(0, givens.length - loop.outer.length)
    .map((each, at) => seen.has(each) || kept.includes(at));
  return { decides, until: planOf(loop.until, givens, budget) };
}

function stateText(names: readonly string[], values: readonly Value[]): string {
  const textOf = (value: Value): string => {
    if (typeof value === "boolean") return value ? "yes" : "no";
    if (isOutcome(value)) return decimalText(nearest(value));
    return is("row", value) ? value.name : value === undefined ? "absent" : valueKey(value);
  };
  const parts = names.flatMap((name, at) => (name === "" ? [] : [`${name} = ${textOf(values[at])}`]));
  return parts.length === 0 ? "the start" : parts.join(", ");
}

/** Every state that the loop can reach or, if they are too many, as many as the depth calls for. */
function explorer(
  rules: Rules,
  names: readonly string[],
): (start: readonly Value[], outer: readonly Value[], effort: Effort) => Explored {
  let isVast = false;
  return (start, outer, effort) => {
    if (!isVast) {
      const explored = explore(rules, start, outer, Math.max(MOST_STATES, effort.budget.steps / 100), effort);
      if (explored.isWhole) return explored;
      if (!explored.ends.some(Array.isArray)) {
        if (endsFarOff(rules, start, outer, effort.depth)) spend(effort.budget, Infinity);
        throw neverEnded(names, explored);
      }
      isVast = true;
    }
    return explore(rules, start, outer, 16 * effort.depth, effort);
  };
}

/** Whether the loop ends after all if each turn has its first result, or each its last. It is then only too large. */
function endsFarOff(rules: Rules, start: readonly Value[], outer: readonly Value[], depth: number): boolean {
  return [0, -1].some((at) => {
    const stages = rules.stages.map((stage): Stage => ({
      ...stage,
      plan: (...args) => certain(stage.plan(...args).outcomes.at(at)),
    }));
    const trial = { budget: { steps: TRIAL_STEPS }, depth };
    return ifAffordable(() => explore({ ...rules, stages }, start, outer, Infinity, trial))?.ends.some(
      Array.isArray,
    );
  });
}

function neverEnded(names: readonly string[], { states }: Explored): EvalError {
  const last = stateText(names, states.at(-1)?.values ?? []);
  return new EvalError(
    "endless-loop",
    `This loop has not ended after ${withCommas(states.length)} states, by which time ${last}. Make sure that “until” comes true, or use smaller numbers.`,
  );
}

/** The values of a loop that are wanted, as one draw. */
function jointOfLoop(loop: Loop, wanted: readonly number[], budget: Budget): Joint {
  const read = valuesRead(loop, wanted);
  const isCounter = (index: number): boolean =>
    !read.includes(index) && loop.stages.every((stage) => !stage[index] || stage[index].added !== undefined);
  const counters = wanted.filter(isCounter);
  const held = wanted.filter((index) => !counters.includes(index));
  const state = distinct(read.concat(held));
  const givens = state.map((index) => loop.parameters[index]!).concat(loop.outer);
  const kept = held.map((index) => state.indexOf(index));
  const stages = loop.stages.map((_, stage) => stageOf(loop, stage, state, counters, givens, budget));
  // Counters are summed over the moves between states, so they need the last state too.
  const ending = counters.length === 0 ? endingOf(loop, kept, givens, budget) : undefined;
  const names = state.map((index) => loop.names[index] ?? "");
  const exploring = explorer({ stages, kept, ending }, names);
  const order = wanted.map((index) => held.concat(counters).indexOf(index));
  const inOrder = (end: Result): Result => {
    if (!Array.isArray(end)) return end;
    return order.length === 1 ? (end[0] as Value) : order.map((at) => end[at] as Value);
  };

  const law: Joint["law"] = (inputs, effort) => {
    const outerFrom = state.length + counters.length;
    const explored = exploring(inputs.slice(0, state.length), inputs.slice(outerFrom), effort);
    const solve = (chain: readonly Moves[]): Absorbed => {
      const absorbed = absorb(chain, effort.budget);
      if (typeof absorbed !== "number") return absorbed;
      const where = stateText(names, explored.states[absorbed]?.values ?? []);
      throw new EvalError(
        "endless-loop",
        `This loop may never end: from ${where}, no roll leads to its end. Change “until”, or what a turn does.`,
      );
    };
    if (counters.length === 0) {
      const { ends, total } = solve(explored.chain);
      return { outcomes: explored.ends.map(inOrder), weights: ends, total, tail: undefined };
    }
    const results = withCounters(explored, inputs.slice(state.length, outerFrom), stages, solve, effort);
    return { ...results, outcomes: results.outcomes.map(inOrder) };
  };
  return {
    inputs: state
      .concat(counters)
      .map((index) => loop.start[index])
      .concat(loop.outer),
    law,
  };
}

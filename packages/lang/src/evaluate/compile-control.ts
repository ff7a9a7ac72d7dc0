import { spend } from "../diagnostics/limits.ts";
import { definite } from "../dice/outcome.ts";
import type { Node, NodeOf } from "../model/formula.ts";
import { isList, type Value } from "../model/value.ts";
import { compare, multiply, type Rational } from "../values/rational.ts";
import { amountOf, type Numeric, unitOf } from "./arithmetic.ts";
import type { Code, Frame } from "./frame.ts";
import { resultOf } from "./walk.ts";

type Compile = (node: Node) => Code;

/** `no and absent` is no, and `yes or absent` is yes: the absent side could not change the answer. */
export function compileLogic(operator: "and" | "or" | "or else", left: Code, right: Code): Code {
  if (operator === "or else") return (frame) => left(frame) ?? right(frame);
  const decider = operator === "or";
  return (frame) => {
    const first = left(frame);
    if (first === decider) return decider;
    const second = right(frame);
    return first === undefined && second !== decider ? undefined : second;
  };
}

export function compileCases(node: NodeOf<"cases">, compile: Compile): Code {
  const conditions = node.cases.map((each) => compile(each.when));
  const results = node.cases.map((each) => compile(each.result));
  const otherwise = compile(node.otherwise);
  return (frame) => {
    for (let index = 0; index < conditions.length; index++) {
      const truth = conditions[index]!(frame);
      if (truth !== false) return truth === undefined ? undefined : results[index]!(frame);
    }
    return otherwise(frame);
  };
}

function scoreOf(frame: Frame, score: Value): Rational {
  if (score === undefined) return -Infinity;
  return multiply(definite(resultOf(frame, amountOf(score as Numeric))), unitOf(score as Numeric).size);
}

export function compileEach(node: NodeOf<"each">, compile: Compile, cost: number): Code {
  const { slot } = node;
  const list = compile(node.list);
  const yields = compile(node.yields);
  const where = node.where && compile(node.where);
  const by = node.by && compile(node.by);
  return (frame) => {
    const items = list(frame);
    if (!isList(items)) return undefined;
    if (items.length === 0) return items;
    spend(frame.instance, items.length * (by ? cost + Math.log2(items.length + 1) : cost));
    const results: Value[] = [];
    const scores: Rational[] = [];
    for (const item of items) {
      frame.locals[slot] = item;
      if (where && where(frame) !== true) continue;
      if (by) scores.push(scoreOf(frame, by(frame)));
      results.push(yields(frame));
    }
    if (scores.length < 2) return results;
    return [...results.keys()]
      .toSorted((a, b) => compare(scores[b]!, scores[a]!))
      .map((index) => results[index]);
  };
}

/** `first(…)` and `any(…)` of a filter stop at the first item that passes, and build no list. */
export function compileSearch(node: NodeOf<"each">, compile: Compile, cost: number, isTest: boolean): Code {
  const { slot } = node;
  const list = compile(node.list);
  const where = node.where && compile(node.where);
  const yields = isTest ? (): boolean => true : compile(node.yields);
  return (frame) => {
    const items = list(frame);
    if (!isList(items)) return undefined;
    for (const item of items) {
      spend(frame.instance, cost);
      frame.locals[slot] = item;
      if (!where || where(frame) === true) return yields(frame);
    }
    return isTest ? false : undefined;
  };
}

export function compileFold(node: NodeOf<"fold">, compile: Compile, cost: number): Code {
  const { slot } = node;
  const initial = compile(node.initial);
  const list = compile(node.list);
  const step = compile(node.step);
  return (frame) => {
    let running = initial(frame);
    const items = list(frame);
    if (!isList(items)) return undefined;
    spend(frame.instance, items.length * cost);
    for (const item of items) {
      frame.locals[slot] = running;
      frame.locals[slot + 1] = item;
      running = step(frame);
    }
    return running;
  };
}

// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
import { EvalError } from "../diagnostics/diagnostic.ts";
import { LIMITS } from "../diagnostics/limits.ts";
import {
  decimalText,
  exactText,
  isInfinite,
  negate,
  parts,
  type Rational,
  sign,
} from "../values/rational.ts";
import { keyAtDepth, workCache } from "./cache.ts";
import type { Die } from "./die.ts";
import { certain, type Distribution, type Effort, gathered, isSmall, mapOutcomes } from "./distribution.ts";
import { operateOn } from "./operations.ts";
import {
  type Arithmetic,
  certainlyRounded,
  isInterval,
  isUnfollowed,
  nearest,
  operate,
  type Outcome,
  outcomeKey,
  type Rounding,
} from "./outcome.ts";
import { type Group, keepsAll, type Pool, poolOf, selectionOf, spellPool } from "./pool.ts";
import { readNumber } from "./reading.ts";
import { TOTAL } from "./worth.ts";

/** Arithmetic on independent dice, kept as written so that it prints as `1d6+4` and is worked out only if needed. */
export type Term = Shape & {
  readonly text: string;
  /** Equal only for terms with the same distribution. */
  readonly key: string;
};

type Shape =
  | { readonly tag: "constant"; readonly value: Outcome }
  | { readonly tag: "pool"; readonly pool: Pool }
  | { readonly tag: "operation"; readonly operator: Arithmetic; readonly left: Term; readonly right: Term }
  | { readonly tag: "rounding"; readonly rounding: Rounding; readonly operand: Term }
  | { readonly tag: "worked out"; readonly results: (effort: Effort) => Distribution };

/** Longer than any formula that a person writes, and short enough that no term is too deep to walk. */
const LONGEST_KEY = 16 * LIMITS.chain;

export function constantTerm(value: Outcome): Term {
  const text = isUnfollowed(value) ? rangeText(value.low, value.high) : decimalText(nearest(value));
  return { tag: "constant", value, text, key: String(outcomeKey(value)) };
}

/** A die that is a whole term, as in `repeat(3, 1d4 + 1)`. */
export interface TermDie extends Die {
  readonly term: Term;
}

/** The total of so many rolls of dice plus a number, as dice plus a number. Undefined for any other term. */
function timesRolled(term: Term, count: number): Term | undefined {
  if (term.tag === "constant") return constantTerm(operate("*", term.value, count));
  if (term.tag === "operation" && (term.operator === "+" || term.operator === "-")) {
    const left = timesRolled(term.left, count);
    const right = timesRolled(term.right, count);
    return left && right && operationTerm(term.operator, left, right);
  }
  if (term.tag !== "pool" || !keepsAll(term.pool) || term.pool.size * count > LIMITS.poolSize)
    return undefined;
  const groupTerm = ({ die, count: each }: Group): Term =>
    asTotalTerm(poolTerm(poolOf([{ die, count: each * count }])));
  return term.pool.groups.map(groupTerm).reduce((a, b) => operationTerm("+", a, b), constantTerm(0));
}

/** A pool of repeated sums as a player would add it up: `repeat(2, 1d4 + 1)` is `2d4+2`. */
function expanded(pool: Pool): Term | undefined {
  const [group] = pool.groups;
  if (!group || pool.groups.length > 1 || !keepsAll(pool) || !("term" in group.die)) return undefined;
  const { term } = group.die as TermDie;
  return group.count === 1 ? term : timesRolled(term, group.count);
}

function asTotalTerm(term: Term): Term {
  return (term.tag === "pool" && expanded(term.pool)) || term;
}

export function poolTerm(pool: Pool): Term {
  return {
    tag: "pool",
    pool,
    text: expanded(pool)?.text ?? spellPool(pool, "text"),
    key: spellPool(pool, "key"),
  };
}

/** The pool that a term is the plain total of, if it is one. */
export function poolIn(term: Term): Pool | undefined {
  return term.tag === "pool" ? term.pool : undefined;
}

export function rangeText(low: Rational, high: Rational): string {
  if (isInfinite(high)) return isInfinite(low) ? "any amount" : `${decimalText(low)} or more`;
  if (isInfinite(low)) return `${decimalText(high)} or less`;
  return `${decimalText(low)}${sign(low) < 0 ? " to " : "–"}${decimalText(high)}`;
}

let workedOutCount = 0;

/** Results that have no notation, such as the mixture of a conditional's branches. */
export function workedOutTerm(results: (effort: Effort) => Distribution): Term {
  return { tag: "worked out", results, text: "…", key: `#${++workedOutCount}` };
}

export function roundingTerm(rounding: Rounding, operand: Term): Term {
  return bounded({
    tag: "rounding",
    rounding,
    operand,
    text: `${rounding}(${operand.text})`,
    key: `${rounding}(${operand.key})`,
  });
}

/** Whether a player could roll it from its text. Any other term is shown as its range. */
export function isPlayable({ key }: Term): boolean {
  return !key.includes("#");
}

function bounded(term: Term): Term {
  if (term.key.length <= LONGEST_KEY) return term;
  throw new EvalError(
    "chain-too-long",
    "A roll is made of too many parts. Use repeat(…) for many like dice.",
  );
}

function numberIn(term: Term): Rational | undefined {
  return term.tag === "constant" && !isInterval(term.value) ? term.value : undefined;
}

/** Joins two independent terms, tidied as a player would: `1d6 + 1d6 + 1 + 2` is `2d6+3`. */
export function operationTerm(operator: Arithmetic, first: Term, second: Term): Term {
  const left = asTotalTerm(first);
  const right = asTotalTerm(second);
  const leftNumber = numberIn(left);
  const rightNumber = numberIn(right);
  if (operator === "/" && rightNumber === 0) return constantTerm(operate("/", 1, 0));
  if (operator === "*" && (leftNumber === 0 || rightNumber === 0)) return constantTerm(0);
  if (operator === "*" && leftNumber === 1) return right;
  if ((operator === "*" || operator === "/") && rightNumber === 1) return left;
  if (operator === "-" && rightNumber !== undefined)
    return operationTerm("+", left, constantTerm(negate(rightNumber)));
  return (operator === "+" ? tidySum(left, right) : undefined) ?? plainOperation(operator, left, right);
}

function tidySum(left: Term, right: Term): Term | undefined {
  if (left.tag === "constant" && right.tag === "constant")
    return constantTerm(operate("+", left.value, right.value));
  if (left.tag === "constant") return operationTerm("+", right, left);
  if (numberIn(right) === 0 || poolIn(right)?.size === 0) return left;
  if (poolIn(left)?.size === 0) return right;
  if (right.tag === "operation" && right.operator === "+") {
    return operationTerm("+", operationTerm("+", left, right.left), right.right);
  }
  if (left.tag === "operation" && left.operator === "+" && left.right.tag === "constant") {
    return right.tag === "constant"
      ? operationTerm("+", left.left, operationTerm("+", left.right, right))
      : operationTerm("+", operationTerm("+", left.left, right), left.right);
  }
  if (left.tag === "operation" && left.operator === "+") {
    const withFirst = likeDice(left.left, right);
    const withSecond = likeDice(left.right, right);
    if (withFirst ?? withSecond)
      return plainOperation("+", withFirst ?? left.left, withFirst ? left.right : (withSecond ?? right));
  }
  return likeDice(left, right);
}

function likeDice(left: Term, right: Term): Term | undefined {
  const a = poolIn(left);
  const b = poolIn(right);
  if (!a || !b || !keepsAll(a) || !keepsAll(b) || a.groups.length !== 1 || b.groups.length !== 1)
    return undefined;
  const { die } = a.groups[0]!;
  return die.key === b.groups[0]!.die.key ? poolTerm(poolOf([{ die, count: a.size + b.size }])) : undefined;
}

function plainOperation(operator: Arithmetic, left: Term, right: Term): Term {
  const key = `(${left.key} ${operator} ${right.key})`;
  return bounded({
    tag: "operation",
    operator,
    left,
    right,
    key,
    text: operationText(operator, left, right),
  });
}

function operationText(operator: Arithmetic, left: Term, right: Term): string {
  if (operator === "min" || operator === "max") return `${operator}(${left.text}, ${right.text})`;
  if (operator === "*" || operator === "/") {
    const divisor = operator === "/" && right.tag === "operation" ? `(${right.text})` : factorText(right);
    return `${factorText(left)}${operator === "*" ? "×" : "/"}${divisor}`;
  }
  const start = numberIn(left) === 0 ? "" : left.text;
  const amount = numberIn(right);
  if (amount !== undefined && sign(amount) < 0) return start + right.text;
  return `${start}${operator}${factorText(right)}`;
}

/** The text, in brackets if a neighbouring operator would otherwise split it. */
export function factorText(term: Term): string {
  const isSum = term.tag === "operation" && (term.operator === "+" || term.operator === "-");
  const amount = numberIn(term);
  if (amount !== undefined && !isInfinite(amount) && 100n % parts(amount)[1] !== 0n)
    return `(${exactText(amount)})`;
  return isSum ? `(${term.text})` : term.text;
}

/** What a term adds to its dice: the 3 of `2d6+3`. */
export function flatPart(term: Term): Outcome {
  if (term.tag === "constant") return term.value;
  if (term.tag === "pool") return asTotalTerm(term) === term ? 0 : flatPart(asTotalTerm(term));
  if (term.tag === "operation" && term.operator !== "min" && term.operator !== "max") {
    const isLinear =
      term.operator === "+" ||
      term.operator === "-" ||
      term.right.tag === "constant" ||
      (term.operator === "*" && term.left.tag === "constant");
    if (isLinear) return operate(term.operator, flatPart(term.left), flatPart(term.right));
  }
  throw new EvalError(
    "arithmetic",
    "Only dice plus a number, such as 2d6 + 3, have a flat part. Use a plainer roll.",
  );
}

const smallDistributions = workCache<Distribution>(2000, isSmall);

export function distributionOf(term: Term, effort: Effort): Distribution {
  if (term.tag === "constant") return certain(term.value);
  if (term.tag === "worked out") return term.results(effort);
  const { budget } = effort;
  return smallDistributions(keyAtDepth(term.key, effort.depth), budget, () => {
    if (term.tag === "pool")
      return readNumber(
        { tag: "sum", summands: [{ of: selectionOf(term.pool), worth: TOTAL, factor: 1 }] },
        effort,
      );
    if (term.tag === "rounding")
      return gathered(
        mapOutcomes(distributionOf(term.operand, effort), (x) => certainlyRounded(term.rounding, x), budget),
      );
    return operateOn(
      term.operator,
      distributionOf(term.left, effort),
      distributionOf(term.right, effort),
      budget,
    );
  });
}

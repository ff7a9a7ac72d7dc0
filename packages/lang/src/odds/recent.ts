// The entries of a book have plans that differ only in a few numbers, and so do much the same to the same dice.
// The results of a roll are one object for as long as they are cached, and that names what is made of them.
import { workCache } from "../dice/cache.ts";
import { isSmall } from "../dice/distribution.ts";
import { isOutcome } from "../dice/outcome.ts";
import type { Result } from "../model/random.ts";
import type { Cell, Results } from "./cell.ts";

/** An error is not for other plans, as it names a place in its own formula. */
const isPlain = (result: Result): boolean => typeof result === "boolean" || isOutcome(result);

export const recently = workCache<Results>(
  2000,
  (results) => isSmall(results) && results.outcomes.every(isPlain),
);

const names = new WeakMap<Results, number>();
let nameCount = 0;

function nameOf(results: Results): string {
  const only = results.outcomes[0];
  if (results.total === 1n && typeof only === "number") return `=${only}`;
  let name = names.get(results);
  if (name === undefined) names.set(results, (name = ++nameCount));
  return `#${name}`;
}

/** Below this, results are quicker to work out again than to look up. */
const WORTH_KEEPING = 8;

/** The key for arithmetic between one roll and plain numbers, if that is all that a cell does. */
export function arithmeticKey(cell: Cell, varied: Cell, results: Results): string | undefined {
  if (results.outcomes.length < WORTH_KEEPING) return undefined;
  let key = nameOf(results);
  let inner = varied;
  while (inner !== cell) {
    const outer = inner.readers[0];
    if (!outer) break;
    const { rule, inputs, isAmount } = outer;
    if (rule?.tag !== "function" || !rule.operator) return undefined;
    const isLeft = inputs[0] === inner;
    const other = inputs.length === 1 ? 0 : inputs[isLeft ? 1 : 0]?.value;
    if (typeof other !== "number") return undefined;
    key += ` ${rule.operator} ${other} ${isLeft} ${isAmount}`;
    inner = outer;
  }
  return key;
}

/** The key for a choice between two rolls. */
export function mixtureKey(
  deciding: Results,
  [first, second, third]: readonly Results[],
): string | undefined {
  if (
    !first ||
    !second ||
    third ||
    first.outcomes.length + second.outcomes.length < WORTH_KEEPING ||
    !isSmall(deciding)
  )
    return undefined;
  return `${nameOf(first)} or ${nameOf(second)}, ${deciding.weights.join()}`;
}

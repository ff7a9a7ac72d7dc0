// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// A turn of a loop that draws cards. The chance of any cards in any order depends only on how many of each kind they
// are. So the turn is worked out for the whole deck, and its results are then weighed by what each state has left.
import { type Budget, spend } from "../diagnostics/limits.ts";
import { commonTotal, sumOfWeights, weightCost } from "../dice/distribution.ts";
import { greatestDivisor, isRational, type Rational } from "../values/rational.ts";
import type { Results } from "./cell.ts";
import { copiesLeft } from "./decks.ts";
import type { Plan } from "./plan.ts";

/** Each card that one result draws: its kind, and how many of that kind it has drawn before. */
type Hand = readonly { readonly kind: number; readonly earlier: bigint }[];

interface Hands {
  readonly hands: readonly Hand[];
  /** Those of the results with the chance of their cards divided out, which leaves that of their dice. */
  readonly evenWeights: readonly bigint[];
  readonly longest: number;
}

/** The ways to draw a hand in its order. */
function waysToDraw(hand: Hand, copies: readonly bigint[]): bigint {
  let ways = 1n;
  for (let at = 0; at < hand.length; at++) ways *= copies[hand[at]!.kind]! - hand[at]!.earlier;
  return ways;
}

/** The ways to draw any cards, from the one at `from` up to before that at `to`. */
function waysToFill(size: bigint, from: number, to: number): bigint {
  let ways = 1n;
  for (let at = from; at < to; at++) ways *= size - BigInt(at);
  return ways;
}

/** Undefined unless every result says which cards it drew. */
function handsOf(
  { outcomes, weights, total }: Results,
  change: number,
  copies: readonly bigint[],
  budget: Budget,
): Hands | undefined {
  const drawn = outcomes.map((result): unknown => Array.isArray(result) && result[change]);
  if (!drawn.every(isRational)) return undefined;
  spend(budget, outcomes.length * (copies.length + 20 * weightCost(total)));
  const hands = drawn.map((gone) =>
    copiesLeft(gone, copies).flatMap((left, kind) =>
      Array.from({ length: Number(copies[kind]! - left) }, (_, at) => ({ kind, earlier: BigInt(at) })),
    ),
  );
  const size = sumOfWeights(copies);
  const ways = hands.map((hand) => waysToDraw(hand, copies));
  const common = ways.reduce(commonTotal);
  const even = hands.map(
    ({ length }, at) => weights[at]! * waysToFill(size, 0, length) * (common / ways[at]!),
  );
  const divisor = even.reduce(greatestDivisor);
  const longest = hands.reduce((most, { length }) => Math.max(most, length), 0);
  return { hands, evenWeights: even.map((weight) => weight / divisor), longest };
}

/** Undefined if the deck may run out. */
function weighed(
  { outcomes }: Results,
  { hands, evenWeights, longest }: Hands,
  copies: readonly bigint[],
  taken: Rational,
): Results | undefined {
  const left = copiesLeft(taken, copies);
  const size = sumOfWeights(left);
  if (size < longest) return undefined;
  const weights = hands.map(
    (hand, at) => evenWeights[at]! * waysToDraw(hand, left) * waysToFill(size, hand.length, longest),
  );
  const total = sumOfWeights(weights);
  if (!weights.includes(0n)) return { outcomes, weights, total, tail: undefined };
  const canHappen = (_: unknown, at: number): boolean => weights[at] !== 0n;
  return { outcomes: outcomes.filter(canHappen), weights: weights.filter(canHappen), total, tail: undefined };
}

/**
 * The same plan, sooner. Its given value at `given` says which cards are gone, and each result has those that it adds
 * at `change`. The whole deck has so many `copies` of each kind.
 */
export function fromWholeDeck(plan: Plan, given: number, change: number, copies: readonly bigint[]): Plan {
  const known = new WeakMap<Results, Hands | undefined>();
  return (values, effort) => {
    const taken = values[given];
    if (!isRational(taken)) return plan(values, effort);
    const whole = plan(values.with(given, 0), effort);
    if (!known.has(whole)) known.set(whole, handsOf(whole, change, copies, effort.budget));
    const hands = known.get(whole);
    if (!hands) return plan(values, effort);
    spend(effort.budget, copies.length + hands.hands.length * (1 + hands.longest / 2));
    return weighed(whole, hands, copies, taken) ?? plan(values, effort);
  };
}

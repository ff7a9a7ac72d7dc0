// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// A deck that has a name is one shuffle, so each draw takes cards from what the earlier ones left. Which cards are
// gone is one number, with a digit for each kind of card.
import { EvalError } from "../diagnostics/diagnostic.ts";
import { type Budget, spend } from "../diagnostics/limits.ts";
import type { Die, Face } from "../dice/die.ts";
import { definite, type Outcome, outcomeKey } from "../dice/outcome.ts";
import type { Worth } from "../dice/selection.ts";
import type { Context, Guard, Roll, Rolling, RollScope } from "../model/random.ts";
import type { Amount, Value } from "../model/value.ts";
import * as exact from "../values/rational.ts";
import type { Rational } from "../values/rational.ts";
import { choice, operated } from "./graph.ts";
import { newRoll, readRolls, recipeOf, summing } from "./rolls.ts";

export function takenFrom(scope: RollScope, deck: Roll): Value {
  return scope.taken.get(deck) ?? (deck.level < scope.level ? scope.takenBefore(deck) : 0);
}

/** `value` where the branch in hand is taken, and `otherwise` elsewhere. */
function guarded(context: Context, guard: Guard | undefined, value: Value, otherwise: Value): Value {
  if (!guard) return value;
  const chosen = choice(context, { pick: (first) => (guard.holds(first) ? 1 : 2) }, guard.condition, [
    value,
    otherwise,
  ]);
  return guarded(context, guard.outer, { ...chosen, isAmount: true }, otherwise);
}

export function noteTaken(context: Context, scope: RollScope, deck: Roll, taken: Value): void {
  scope.taken.set(deck, guarded(context, scope.guard, taken, takenFrom(scope, deck)));
}

/** How many of each kind of card a deck has. */
export function copiesIn({ source }: Roll, budget: Budget): readonly bigint[] {
  return source?.recipe.make([], budget).faces({ budget, depth: 0 }).weights ?? [];
}

/** How many of each kind are left of so many `copies`, when a number says which are gone. */
export function copiesLeft(taken: Rational, copies: readonly bigint[]): bigint[] {
  const left: bigint[] = [];
  let digits = exact.parts(taken)[0];
  for (let kind = 0; kind < copies.length; kind++) {
    const radix = copies[kind]! + 1n;
    left.push(copies[kind]! - (digits % radix));
    digits /= radix;
  }
  return left;
}

function cardsLeft(deck: Die, taken: Rational, budget: Budget): Die {
  if (taken === 0) return deck;
  const whole = deck.faces({ budget, depth: 0 });
  spend(budget, whole.weights.length);
  const copies = copiesLeft(taken, whole.weights);
  const outcomes: Outcome[] = [];
  const weights: bigint[] = [];
  const printed: Face[] = [];
  let total = 0n;
  for (let at = 0; at < copies.length; at++) {
    const left = copies[at]!;
    if (left === 0n) continue;
    outcomes.push(whole.outcomes[at]!);
    weights.push(left);
    total += left;
    if (deck.printed) printed.push(deck.printed[at]!);
  }
  const faces = { outcomes, weights, total, tail: undefined };
  return {
    ...deck,
    key: `${deck.key}-${exact.exactText(taken)}`,
    faces: () => faces,
    printed: deck.printed && printed,
  };
}

/** What a card adds to the number that says which are gone. */
function placeValues(deck: Die, budget: Budget): Worth {
  const { outcomes, weights } = deck.faces({ budget, depth: 0 });
  const places = new Map<unknown, Rational>();
  let place = 1n;
  outcomes.forEach((face, at) => {
    places.set(deck.printed?.[at] ?? outcomeKey(face), exact.ratio(place, 1n));
    place *= weights[at]! + 1n;
  });
  return { key: "taken", of: (face, printed) => places.get(printed ?? outcomeKey(face)) ?? 0 };
}

export function drawn(context: Context & { rolling: Rolling }, count: Value, deck: Roll, cards: Die): Roll {
  const { scope } = context.rolling;
  const before = takenFrom(scope, deck);
  const recipe = recipeOf(context, [count, before], ([wanted, taken], budget) => {
    const left = cardsLeft(cards, taken as Rational, budget);
    const size = Number(left.faces({ budget, depth: 0 }).total);
    if (exact.compare(definite(wanted as Outcome), size) <= 0) return size === 0 ? cards : left;
    throw new EvalError(
      "arithmetic",
      `The deck has only ${size} cards left for some draws. Draw fewer, or use a larger deck.`,
    );
  });
  const hand = newRoll(context, count, recipe, true);
  const worth = placeValues(cards, context.budget);
  const gone = readRolls(
    context,
    summing(worth.key, hand, [], () => worth, "dice"),
  );
  noteTaken(context, scope, deck, operated(context, "+", before as Amount, gone));
  return hand;
}

// From dice notation, once it is read, to the dice that it stands for.
import { type Budget, LIMITS } from "../diagnostics/limits.ts";
import type { Rational } from "../values/rational.ts";
import * as dice from "./die.ts";
import type { Comparison } from "./outcome.ts";
import { changeDice, diceCount, keep, type Keeping, type Pool, poolOf } from "./pool.ts";

/** What follows the number of sides. Without a `face`, dice explode on their highest. */
export type DiceRule =
  | { readonly rule: Keeping; readonly count: Rational }
  | { readonly rule: "at least" | "at most"; readonly face: Rational }
  | {
      readonly rule: "reroll" | "reroll once" | "explode" | "add die" | "add die once";
      readonly comparison: Comparison;
      readonly face: Rational | undefined;
    };

export interface Notation {
  readonly count: Rational;
  readonly sides: Rational | "fate";
  readonly rules: readonly DiceRule[];
}

function changed(die: dice.Die, written: Exclude<DiceRule, { count: Rational }>, budget: Budget): dice.Die {
  if (!("comparison" in written))
    return dice.boundedDie(die, written.rule === "at least" ? "max" : "min", written.face, budget);
  const { rule, comparison, face } = written;
  const test = face === undefined ? dice.highestFace(die, budget) : dice.faceComparison(comparison, face);
  if (rule === "reroll" || rule === "reroll once")
    return dice.rerolledDie(die, test, rule !== "reroll", budget);
  if (rule === "explode") return dice.openDie(die, test, undefined, budget);
  const whole =
    rule === "add die"
      ? dice.openDie(die, test, undefined, budget)
      : dice.onceExplodingDie(die, test, budget);
  return { ...whole, key: `${whole.key}+`, addsDice: true };
}

const PIPS = [1, 2, 3, 4, 5, 6];
const withDigit = (numbers: readonly number[]): number[] =>
  numbers.flatMap((number) => PIPS.map((digit) => 10 * number + digit));

/** In every game that has a d66 or a d666, each digit is a d6. */
function dieWith(sides: Notation["sides"]): dice.Die {
  if (sides === "fate") return dice.dieOfNumbers([-1, 0, 1], "dF");
  if (sides !== 66 && sides !== 666) return dice.numberedDie(sides);
  return dice.dieOfNumbers(withDigit(sides === 66 ? PIPS : withDigit(PIPS)), `d${sides}`);
}

export function poolOfNotation(
  { count, sides, rules }: Notation,
  budget: Budget = { steps: LIMITS.entrySteps },
): Pool {
  return rules.reduce(
    (pool, written) =>
      "count" in written
        ? keep(pool, written.rule, written.count)
        : changeDice(pool, (each) => changed(each, written, budget)),
    poolOf([{ die: dieWith(sides), count: diceCount(count) }]),
  );
}

// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
import { EvalError } from "../diagnostics/diagnostic.ts";
import { type Budget, LIMITS, spend, withCommas } from "../diagnostics/limits.ts";
import * as exact from "../values/rational.ts";
import type { Rational } from "../values/rational.ts";
import { workCache } from "./cache.ts";
import * as distributions from "./distribution.ts";
import { type Distribution, type Effort, sorted, Tally, within } from "./distribution.ts";
import * as outcomes from "./outcome.ts";
import { type Comparison, definite, highOf, lowOf, operate, type Outcome, outcomeKey } from "./outcome.ts";

export interface Measures {
  readonly min: Rational;
  /** Infinite for open-ended dice. */
  readonly max: Rational;
  readonly mean: Outcome;
}

/** What is printed on a face or a card. One with no number ranks as 0. */
export interface Face {
  readonly rank: Rational | undefined;
  readonly symbols: readonly string[];
}

export interface Die {
  /** As written after the count: `d6`, `d10!`. */
  readonly text: string;
  /** Equal only for dice that behave alike. */
  readonly key: string;
  readonly faces: (effort: Effort) => Distribution;
  readonly measures: (budget: Budget) => Measures;
  /** For cards and for faces with symbols: what is on each of `faces`, whose numbers may then repeat. */
  readonly printed?: readonly Face[] | undefined;
  /** The die as it was before any rule changed it. */
  readonly plain?: Die | undefined;
  /** Whether it stands for a die and those that it adds, so that only its total means anything. */
  readonly addsDice?: boolean | undefined;
  /** The least face on which it is rolled again and added. */
  readonly explodesFrom?: Outcome | undefined;
}

/** Picks out faces, as in `>= 5`. */
export interface FaceTest {
  readonly text: string;
  readonly passes: (face: Outcome) => boolean;
}

export function faceComparison(comparison: Comparison, against: Outcome): FaceTest {
  return {
    text: comparison + outcomeKey(against),
    passes: (face) => outcomes.holds(comparison, face, against),
  };
}

export function opposite({ text, passes }: FaceTest): FaceTest {
  return { text: `not ${text}`, passes: (face) => !passes(face) };
}

export function measuresOfResults(source: Distribution): Measures {
  const max = source.outcomes.map(highOf).reduce(outcomes.greater);
  return { min: lowOf(source.outcomes[0]!), max, mean: distributions.meanOf(source) };
}

function checkFaceCount(count: Rational): asserts count is number {
  if (!exact.isWhole(count) || exact.sign(count) < 1) {
    throw new EvalError(
      "arithmetic",
      `A die cannot have ${exact.decimalText(count)} faces. Give it 1 or more.`,
    );
  }
  if (exact.compare(count, LIMITS.faces) > 0) {
    throw new EvalError(
      "too-many-faces",
      `A die may have at most ${withCommas(LIMITS.faces)} faces. Use a smaller die.`,
    );
  }
}

export function numberedDie(sides: Rational): Die {
  checkFaceCount(sides);
  const key = `d${sides}`;
  return {
    // Without brackets, these would read as a d6 for each digit.
    text: sides === 66 || sides === 666 ? `d(${sides})` : key,
    key,
    faces: ({ budget }) => {
      spend(budget, sides);
      return distributions.fromDense(1, Array<bigint>(sides).fill(1n), BigInt(sides));
    },
    measures: () => ({ min: 1, max: sides, mean: exact.divide(sides + 1, 2) }),
  };
}

export function fixedDie(text: string, key: string, faces: Distribution, plain?: Die): Die {
  return { text, key, faces: () => faces, measures: () => measuresOfResults(faces), plain };
}

/** Refuses to read a die as numbers if a face has only symbols. */
export function checkNumbered({ printed }: Pick<Die, "printed">): void {
  const symbol = printed?.find(({ rank, symbols }) => rank === undefined && symbols.length > 0)?.symbols[0];
  if (symbol === undefined) return;
  const advice = `Count the symbol, as in roll.${symbol}, or give each face a number, as in 1 + ${symbol}. Faces with the same number count as alike.`;
  throw new EvalError("arithmetic", `The face “${symbol}” has no number. ${advice}`);
}

export function faceText({ rank, symbols }: Face): string {
  return [...(rank === undefined ? [] : [exact.exactText(rank)]), ...symbols].join("+") || "blank";
}

/** A die or a deck with these faces. The weight of each is how many there are of it. */
export function customDie(faces: readonly Face[], name?: string): Die {
  checkFaceCount(faces.length);
  const key = `d[${faces.map(faceText).join(",")}]`;
  const tally = new Tally<Face>();
  for (const face of faces.toSorted((a, b) => exact.compare(a.rank ?? 0, b.rank ?? 0)))
    tally.add(faceText(face), face, 1n);
  const { outcomes: printed, weights } = tally;
  const ranks = printed.map(({ rank }) => rank ?? 0);
  const die = fixedDie(name ?? key, key, {
    outcomes: ranks,
    weights,
    total: BigInt(faces.length),
    tail: undefined,
  });
  if (faces.every(({ rank, symbols }) => rank !== undefined && symbols.length === 0)) return die;
  const measures = (budget: Budget): Measures => {
    checkNumbered({ printed });
    return die.measures(budget);
  };
  return { ...die, printed, measures };
}

export function dieOfNumbers(numbers: readonly Rational[], name?: string): Die {
  return customDie(
    numbers.map((rank) => ({ rank, symbols: [] })),
    name,
  );
}

/** The faces of a die that a rule is to roll again. */
export function finiteFaces(die: Die, budget: Budget): Distribution {
  const faces = die.faces({ budget, depth: 0 });
  if (distributions.horizonOf(faces) !== undefined)
    throw new EvalError(
      "arithmetic",
      "An open-ended die cannot be rolled again by a second rule. Reroll it first.",
    );
  if (die.printed)
    throw new EvalError("arithmetic", "Only dice with plain numbers can be rolled again by their faces.");
  spend(budget, faces.outcomes.length * distributions.weightCost(faces.total) * 4);
  return faces;
}

export function neverStops(): EvalError {
  return new EvalError(
    "arithmetic",
    "Every face of the die says to roll again. Leave at least one that stands.",
  );
}

/** A rule for faces would take a die and those that it added for one. */
function checkSingle({ addsDice }: Die): void {
  if (!addsDice) return;
  const advice = "Put the rule first, as in 4d6r1x, or add the dice with again(…).";
  throw new EvalError(
    "ambiguous",
    `Notation that adds dice gives only a total, so no rule can follow it. ${advice}`,
  );
}

function suffixed(die: Die, suffix: string, faces: Distribution): Die {
  checkSingle(die);
  return fixedDie(die.text + suffix, die.key + suffix, faces, die.plain ?? die);
}

/** As notation writes it, where it can: the `1` of `r1`, the `<=2` of `ro<=2`. Any other would read as a comparison. */
function testText({ text }: FaceTest): string {
  return /^[<>]?=\d+$/.test(text) ? text.replace(/^=/, "") : `(${text})`;
}

/** Rolls the picked faces again: once, or until another face comes up. */
export function rerolledDie(die: Die, test: FaceTest, once: boolean, budget: Budget): Die {
  const faces = finiteFaces(die, budget);
  const again = within(faces, test.passes).total;
  if (!once && again === faces.total) throw neverStops();
  if (!once)
    return suffixed(
      die,
      `${/^[<>]=/.test(test.text) ? "rr" : "r"}${testText(test)}`,
      within(faces, opposite(test).passes),
    );
  const weights = faces.outcomes.map(
    (face, at) => faces.weights[at]! * (test.passes(face) ? again : faces.total + again),
  );
  return suffixed(die, `ro${testText(test)}`, { ...faces, weights, total: faces.total ** 2n });
}

/** Each face counts as at least (`max`) or at most (`min`) this much. */
export function boundedDie(die: Die, operator: "min" | "max", bound: Rational, budget: Budget): Die {
  const faces = distributions.mapOutcomes(
    finiteFaces(die, budget),
    (face) => operate(operator, face, bound),
    budget,
  );
  return suffixed(die, `${operator === "max" ? "min" : "max"}${exact.exactText(bound)}`, faces);
}

/** The faces, with each picked one replaced by what `grow` makes of it and a further roll. */
function withFurtherRoll(
  faces: Distribution,
  test: FaceTest,
  further: Distribution,
  grow: (face: Outcome, next: Outcome) => Outcome,
  budget: Budget,
): Distribution {
  const tally = new Tally();
  faces.outcomes.forEach((face, index) => {
    const weight = faces.weights[index]!;
    if (!test.passes(face)) return tally.add(outcomeKey(face), face, weight * further.total);
    spend(budget, further.outcomes.length * (2 + distributions.weightCost(further.total)));
    for (let at = 0; at < further.outcomes.length; at++) {
      const grown = grow(face, further.outcomes[at]!);
      tally.add(outcomeKey(grown), grown, weight * further.weights[at]!);
    }
  });
  return tally.over(faces.total * further.total);
}

const plus = (face: Outcome, next: Outcome): Outcome => operate("+", face, next);

/** On a picked face, rolls once more and adds. */
export function onceExplodingDie(die: Die, test: FaceTest, budget: Budget): Die {
  const faces = finiteFaces(die, budget);
  return suffixed(die, `xo${testText(test)}`, sorted(withFurtherRoll(faces, test, faces, plus, budget)));
}

/** The mean m satisfies m = first + repeat × m, where `first` is what the first roll itself contributes. */
function openMean(
  faces: Distribution,
  test: FaceTest,
  repeat: Rational,
  factor: Rational | undefined,
): Outcome {
  if (exact.compare(repeat, 1) >= 0) return outcomes.ANY_NUMBER;
  const counted = (face: Outcome): Outcome => (factor !== undefined && test.passes(face) ? 0 : face);
  const first = distributions.meanOf({ ...faces, outcomes: faces.outcomes.map(counted) });
  return operate("/", first, exact.subtract(1, repeat));
}

const followedDice = workCache<Distribution>(200, ({ outcomes: results }) => results.length <= 1000);

const openDice = workCache<Die>(50, () => true);

/** On a picked face, rolls again and adds; or, given a factor, rolls again and multiplies the new roll. */
export function openDie(die: Die, test: FaceTest, factor: Rational | undefined, budget: Budget): Die {
  const key = `${die.key} ${die.text} ${test.text} ${factor === undefined ? "" : exact.exactText(factor)}`;
  return openDice(key, budget, () => newOpenDie(die, test, factor, budget));
}

function newOpenDie(die: Die, test: FaceTest, factor: Rational | undefined, budget: Budget): Die {
  const faces = finiteFaces(die, budget);
  const picked = within(faces, test.passes);
  if (picked.total === 0n) return die;
  if (picked.total === faces.total) throw neverStops();
  const standing = faces.outcomes.filter((face) => !test.passes(face)).map(definite);
  const [least = 0, growth = 0] = [
    standing[0],
    factor === undefined ? picked.outcomes[0] : exact.subtract(factor, 1),
  ];
  if (exact.sign(definite(growth)) <= 0 || (factor !== undefined && exact.sign(least) <= 0)) {
    throw new EvalError(
      "arithmetic",
      "An open-ended die must grow when it is rolled again. Use faces above 0 and a factor above 1.",
    );
  }
  const chance = exact.ratio(picked.total, faces.total);
  const mean = openMean(faces, test, exact.multiply(chance, factor ?? 1), factor);
  const isPeriodic =
    factor === undefined && picked.outcomes.length === 1 && faces.outcomes.every(Number.isSafeInteger);
  const tail = isPeriodic
    ? {
        lead: Math.max(Number(least), Number(standing.at(-1)) - Number(growth)),
        period: Number(growth),
        ratios: [chance],
      }
    : undefined;

  const work = (effort: Effort): Distribution => {
    // Its root mean square r is at most its largest face, plus that of what a further roll brings.
    const shrinking = 1 - Math.sqrt(exact.toFloat(chance)) * exact.toFloat(factor ?? 1);
    const largest = Math.max(...[faces.outcomes[0]!, faces.outcomes.at(-1)!].map(outcomes.sizeIn));
    const size = shrinking > 0 ? 1 + largest / shrinking : Infinity;
    const grow =
      factor === undefined ? plus : (_: Outcome, next: Outcome): Outcome => operate("*", factor, next);
    let rest = distributions.certain(outcomes.unfollowed(least, Infinity, mean, size));
    for (let level = 0; level <= effort.depth; level++)
      rest = withFurtherRoll(faces, test, rest, grow, effort.budget);
    rest = sorted(rest);
    return { ...distributions.cutAt(rest, distributions.horizonOf(rest) ?? Infinity, effort.budget), tail };
  };

  const follow = (effort: Effort): Distribution =>
    followedDice(`${effort.depth} ${die.key}${suffix}`, effort.budget, () => work(effort));

  const measures = (): Measures => {
    if (mean !== outcomes.ANY_NUMBER) return { min: least, max: Infinity, mean };
    throw new EvalError(
      "arithmetic",
      "The die multiplies so often that it has no average. Use a smaller factor.",
    );
  };

  checkSingle(die);
  const isUsual = factor === undefined && picked.outcomes.length === 1 && test.passes(faces.outcomes.at(-1)!);
  const suffix = isUsual
    ? "!"
    : `!(${test.text}${factor === undefined ? "" : ` ×${exact.exactText(factor)}`})`;
  return {
    text: die.text + suffix,
    key: die.key + suffix,
    faces: follow,
    measures,
    plain: die.plain ?? die,
    explodesFrom: factor === undefined ? growth : undefined,
  };
}

export function highestFace(die: Die, budget: Budget): FaceTest {
  return faceComparison("=", die.measures(budget).max);
}

/** A die that shows only the faces that pass a test. If none does, it is never rolled, and stays as it is. */
export function dieWithin(die: Die, test: FaceTest, budget: Budget): Die {
  const faces = within(finiteFaces(die, budget), test.passes);
  return faces.total === 0n ? die : suffixed(die, `(${test.text})`, faces);
}

// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// The results of reading a roll. Sums over independent dice and over ranks have quick forms; the rest is dealt.
import { EvalError } from "../diagnostics/diagnostic.ts";
import { type Budget, spend } from "../diagnostics/limits.ts";
import { keyAtDepth, workCache } from "./cache.ts";
import { dealt, type Reads } from "./deal.ts";
import type { FaceTest } from "./die.ts";
import {
  certain,
  type Distribution,
  type Effort,
  gathered,
  isSmall,
  mapOutcomes,
  meanOf,
  sorted,
} from "./distribution.ts";
import { rankedTotal } from "./keep.ts";
import * as outcomes from "./outcome.ts";
import { highOf, lowOf, operate, type Outcome } from "./outcome.ts";
import {
  type Reading,
  readingsKey,
  selectionsOf,
  type Source,
  sourcesIn,
  type Summand,
  type Worth,
} from "./selection.ts";
import { isSmallWhole, largestSize, sumOfRolls, sumOfTwo } from "./sum.ts";

export const TOTAL: Worth = { key: "total", of: (face) => face };
export const EACH_DIE: Worth = { key: "count", of: () => 1 };

function passingOnly(test: FaceTest, worth: Worth): Worth {
  return {
    key: test.text + worth.key,
    of: (face, printed) => (test.passes(face) ? worth.of(face, printed) : 0),
  };
}

export function hitsWorth(test: FaceTest): Worth {
  return passingOnly(test, EACH_DIE);
}

/** A sum over several pools is a sum over each. */
function addBySource({ of, worth, factor }: Summand, summands: Summand[]): void {
  if (of.tag === "only")
    addBySource({ of: of.parts[0], worth: passingOnly(of.test, worth), factor }, summands);
  else if (of.tag !== "union") summands.push({ of, worth, factor });
  else
    for (let at = 0; at < of.parts.length; at++) addBySource({ of: of.parts[at]!, worth, factor }, summands);
}

function bySource(reading: Reading): Reading {
  if (reading.tag === "scan") return reading;
  const summands: Summand[] = [];
  for (let at = 0; at < reading.summands.length; at++) addBySource(reading.summands[at]!, summands);
  return { tag: "sum", summands };
}

/** What each face of a source adds to one sum. */
function worthsIn(
  summands: readonly Summand[],
  source: Source,
  faces: readonly Outcome[],
): readonly Outcome[] {
  const { printed } = source.die;
  let sums: readonly Outcome[] | undefined;
  for (let each = 0; each < summands.length; each++) {
    const { of, worth, factor } = summands[each]!;
    if (of !== source) continue;
    if (!sums && worth === TOTAL && factor === 1) {
      sums = faces;
      continue;
    }
    const next: Outcome[] = [];
    for (let at = 0; at < faces.length; at++) {
      const own = worth.of(faces[at]!, printed?.[at]);
      const counted = factor === 1 ? own : operate("*", own, factor);
      next.push(sums ? operate("+", sums[at]!, counted) : counted);
    }
    sums = next;
  }
  return sums ?? Array<Outcome>(faces.length).fill(0);
}

/** The sum of more dice than have been followed. */
function sumOfUnfollowed(die: Distribution, count: Outcome): Outcome {
  const range = outcomes.between(lowOf(die.outcomes[0]!), highOf(die.outcomes.at(-1)!));
  const bounds = operate("*", outcomes.between(lowOf(count), highOf(count)), range);
  const mean = operate("*", outcomes.averageIn(count), meanOf(die));
  return outcomes.unfollowed(lowOf(bounds), highOf(bounds), mean, outcomes.sizeIn(count) * largestSize(die));
}

/** The total of a source whose faces are worth these amounts. */
function sumOfSource(
  { count, die }: Source,
  faces: Distribution,
  worths: readonly Outcome[],
  budget: Budget,
): Distribution {
  const isPlain = worths === faces.outcomes && !die.printed;
  const each = isPlain ? faces : mapOutcomes(faces, (_, at) => worths[at]!, budget);
  return typeof count === "number" ? sumOfRolls(each, count, budget) : certain(sumOfUnfollowed(each, count));
}

function oneSum(summands: readonly Summand[], sources: readonly Source[], effort: Effort): Distribution {
  let sum: Distribution | undefined;
  for (let at = 0; at < sources.length; at++) {
    const source = sources[at]!;
    const faces = source.die.faces(effort);
    const part = sumOfSource(source, faces, worthsIn(summands, source, faces.outcomes), effort.budget);
    sum = sum ? sumOfTwo(sum, part, effort.budget) : part;
  }
  return sum ?? certain(0);
}

/** Several sums over one die or card: a list for each of its faces. */
function sumsOfOne(
  sums: readonly (readonly Summand[])[],
  source: Source,
  effort: Effort,
): Distribution<Reads> {
  const { outcomes: faces, weights, total } = source.die.faces(effort);
  spend(effort.budget, 4 * faces.length * sums.length);
  const lists: Outcome[][] = [];
  for (let sum = 0; sum < sums.length; sum++) {
    const worths = worthsIn(sums[sum]!, source, faces);
    for (let at = 0; at < faces.length; at++) (lists[at] ??= []).push(worths[at]!);
  }
  return { outcomes: lists, weights, total, tail: undefined };
}

/** Several sums over independent dice, as the digits of one sum. Undefined if they are not all small whole numbers. */
function sumsAsDigits(
  sums: readonly (readonly Summand[])[],
  sources: readonly Source[],
  effort: Effort,
): Distribution<Reads> | undefined {
  const { budget } = effort;
  const dice = sources.map(({ die }) => die.faces(effort));
  const codes = dice.map((die) => Array<number>(die.outcomes.length).fill(0));
  const digits: { readonly stride: number; least: number; radix: number }[] = [];
  let stride = 1;
  for (let sum = 0; sum < sums.length; sum++) {
    const digit = { stride, least: 0, radix: 1 };
    for (let at = 0; at < sources.length; at++) {
      const { count } = sources[at]!;
      const worths = worthsIn(sums[sum]!, sources[at]!, dice[at]!.outcomes);
      if (typeof count !== "number" || !worths.every(isSmallWhole)) return undefined;
      const least = Math.min(...worths);
      for (let face = 0; face < worths.length; face++) codes[at]![face]! += (worths[face]! - least) * stride;
      digit.least += least * count;
      digit.radix += (Math.max(...worths) - least) * count;
    }
    digits.push(digit);
    stride *= digit.radix;
  }
  if (!isSmallWhole(stride)) return undefined;
  let all = certain<Outcome>(0);
  for (let at = 0; at < sources.length; at++)
    all = sumOfTwo(all, sumOfSource(sources[at]!, dice[at]!, codes[at]!, budget), budget);
  spend(budget, all.outcomes.length * digits.length);
  const lists: number[][] = [];
  for (let at = 0; at < all.outcomes.length; at++) {
    const code = all.outcomes[at] as number;
    const list: number[] = [];
    for (let sum = 0; sum < digits.length; sum++) {
      const digit = digits[sum]!;
      list.push(digit.least + (Math.floor(code / digit.stride) % digit.radix));
    }
    lists.push(list);
  }
  return { outcomes: lists, weights: all.weights, total: all.total, tail: undefined };
}

/** Undefined unless every reading is a sum over dice that fall independently, and there is a quick way to all. */
function independentSums(
  readings: readonly Reading[],
  sources: readonly Source[],
  effort: Effort,
): Distribution<Reads> | undefined {
  const sums: (readonly Summand[])[] = [];
  for (let at = 0; at < readings.length; at++) {
    const reading = readings[at]!;
    if (reading.tag === "scan" || !reading.summands.every(isIndependent)) return undefined;
    sums.push(reading.summands);
  }
  if (sums.length === 1) return oneSum(sums[0]!, sources, effort);
  const count = sources.length === 1 ? sources[0]!.count : 0;
  if (count === 1) return sumsOfOne(sums, sources[0]!, effort);
  if (typeof count === "number") return sumsAsDigits(sums, sources, effort);
  return certain(sums.map((summands) => oneSum(summands, sources, effort).outcomes[0]!));
}

function isIndependent({ of }: Summand): boolean {
  return of.tag === "source" && (!of.isDrawn || of.count === 1 || of.count === 0);
}

/** How often the die of each rank counts, if the sum is only of the faces of like dice. */
function rankWorths(summands: readonly Summand[], source: Source): number[] | undefined {
  if (source.isDrawn || source.die.printed || typeof source.count !== "number") return undefined;
  const worths = Array<number>(source.count).fill(0);
  for (const { of, worth, factor } of summands) {
    if (worth !== TOTAL || (of !== source && (of.tag !== "ranks" || of.parts[0] !== source)))
      return undefined;
    const [from, to] = of.tag === "ranks" ? [of.from, Math.min(of.to, source.count)] : [0, source.count];
    for (let rank = from; rank < to; rank++) worths[rank]! += factor;
  }
  return worths.some(Boolean) ? worths : undefined;
}

/** Any result that so many dice could give. */
function anyResult(reading: Reading, sources: readonly Source[], effort: Effort): Outcome {
  const size = sources.reduce(
    (sum, { die, count }) => sum + outcomes.sizeIn(count) * (1 + largestSize(die.faces(effort))),
    0,
  );
  const factor =
    reading.tag === "sum" ? reading.summands.reduce((sum, each) => sum + Math.abs(each.factor), 0) : 1;
  return outcomes.unfollowed(-Infinity, Infinity, outcomes.ANY_NUMBER, size * factor, true);
}

/** An explosion adds to its own die, so counting hits does not see it. Whoever writes both means a new die. */
function checkExplosions(readings: readonly Reading[], source: Source): void {
  const { addsDice, explodesFrom, plain } = source.die;
  const own = readings.flatMap((reading): (Summand | undefined)[] =>
    reading.tag === "scan"
      ? [undefined]
      : reading.summands.filter(({ of }) => sourcesIn([of]).includes(source)),
  );
  const thresholds = own.map((each) => (each?.of === source ? each.worth.threshold : undefined));
  const isPointless =
    thresholds.some((each) => each?.passes) &&
    thresholds.every((each) => each && outcomes.holds("<=", each.face, explodesFrom ?? 0));
  if (!isPointless && (!addsDice || own.every((each) => each?.of === source && each.worth === TOTAL))) return;
  const [count, face] = [source.count, explodesFrom ?? 0].map(outcomes.outcomeKey);
  const fix = `again(${count}${plain?.text} >= ${face || "…"})`;
  const cause = addsDice
    ? "This notation gives only a total"
    : "An exploding die adds to itself, so it can never be a second hit";
  throw new EvalError(
    "ambiguous",
    `${cause}. For an explosion that adds a die, write ${fix} in place of ${count}${source.die.text}.`,
  );
}

/** What can be said of more dice than have been followed. */
function ofUnfollowedCount(readings: readonly Reading[], sources: readonly Source[], effort: Effort): Reads {
  const isList = (reading: Reading): boolean =>
    reading.tag === "scan" && Array.isArray(reading.scan.result(reading.scan.start));
  if (readings.some(isList)) return outcomes.ENDLESS;
  const results = readings.map((reading) => anyResult(reading, sources, effort));
  return results.length === 1 ? results[0]! : results;
}

function work(written: readonly Reading[], sources: readonly Source[], effort: Effort): Distribution<Reads> {
  const readings = written.map(bySource);
  let areCounted = true;
  for (let at = 0; at < sources.length; at++) {
    const { die, count } = sources[at]!;
    if (die.addsDice || die.explodesFrom !== undefined) checkExplosions(readings, sources[at]!);
    areCounted &&= typeof count === "number";
  }
  const sums = independentSums(readings, sources, effort);
  if (sums) return sums;
  if (!areCounted) return certain(ofUnfollowedCount(readings, sources, effort));
  const reading = readings[0]!;
  const isOneSum = sources.length === 1 && readings.length === 1 && reading.tag === "sum";
  const worths = isOneSum && rankWorths(reading.summands, sources[0]!);
  const ranked = worths && rankedTotal(sources[0]!.die.faces(effort), worths, effort.budget);
  return ranked || dealt(readings, sources, effort);
}

const remembered = workCache<Distribution<Reads>>(2000, isSmall);

/** What one reading of a roll gives, or what several give together. A list may be among them more than once. */
export function readTogether(readings: readonly Reading[], effort: Effort): Distribution<Reads> {
  const sources = sourcesIn(selectionsOf(readings));
  // One card is quicker to read than to look up, and seldom comes from the same deck twice.
  if (sources.length === 1 && sources[0]!.count === 1 && sources[0]!.isDrawn)
    return work(readings, sources, effort);
  const key = keyAtDepth(readingsKey(readings, sources), effort.depth);
  return remembered(key, effort.budget, () => work(readings, sources, effort));
}

/** The distribution of one reading that gives a number. */
export function readNumber(reading: Reading, effort: Effort): Distribution {
  const reads = readTogether([reading], effort);
  if (reads.outcomes.includes(outcomes.ENDLESS)) throw outcomes.ENDLESS;
  return gathered(sorted(reads as Distribution));
}

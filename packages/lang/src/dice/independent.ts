// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// Sums over dice that fall independently, which need no dealing: each is a sum of what every die is worth.
import { type Budget, spend } from "../diagnostics/limits.ts";
import type { Reads } from "./deal.ts";
import { certain, type Distribution, type Effort, mapOutcomes, meanOf } from "./distribution.ts";
import { averageIn, between, highOf, lowOf, operate, type Outcome, sizeIn, unfollowed } from "./outcome.ts";
import type { Reading, Source, Summand } from "./selection.ts";
import { isSmallWhole, largestSize, sumOfRolls, sumOfTwo } from "./sum.ts";
import { TOTAL } from "./worth.ts";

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
  const range = between(lowOf(die.outcomes[0]!), highOf(die.outcomes.at(-1)!));
  const bounds = operate("*", between(lowOf(count), highOf(count)), range);
  const mean = operate("*", averageIn(count), meanOf(die));
  return unfollowed(lowOf(bounds), highOf(bounds), mean, sizeIn(count) * largestSize(die));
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
export function independentSums(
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

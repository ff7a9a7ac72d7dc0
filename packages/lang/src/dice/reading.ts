// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// The results of reading a roll. Sums over independent dice and over ranks have quick forms; the rest is dealt.
import { keyAtDepth, workCache } from "./cache.ts";
import { dealt, type Reads } from "./deal.ts";
import { certain, type Distribution, type Effort, gathered, isSmall, sorted } from "./distribution.ts";
import { checkExplosions } from "./explosions.ts";
import { independentSums } from "./independent.ts";
import { rankedTotal } from "./keep.ts";
import { ANY_NUMBER, ENDLESS, type Outcome, sizeIn, unfollowed } from "./outcome.ts";
import {
  type Reading,
  readingsKey,
  selectionsOf,
  type Source,
  sourcesIn,
  type Summand,
} from "./selection.ts";
import { largestSize } from "./sum.ts";
import { passingOnly, TOTAL } from "./worth.ts";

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
    (sum, { die, count }) => sum + sizeIn(count) * (1 + largestSize(die.faces(effort))),
    0,
  );
  const factor =
    reading.tag === "sum" ? reading.summands.reduce((sum, each) => sum + Math.abs(each.factor), 0) : 1;
  return unfollowed(-Infinity, Infinity, ANY_NUMBER, size * factor, true);
}

/** What can be said of more dice than have been followed. */
function ofUnfollowedCount(readings: readonly Reading[], sources: readonly Source[], effort: Effort): Reads {
  const isList = (reading: Reading): boolean =>
    reading.tag === "scan" && Array.isArray(reading.scan.result(reading.scan.start));
  if (readings.some(isList)) return ENDLESS;
  const results = readings.map((reading) => anyResult(reading, sources, effort));
  return results.length === 1 ? results[0]! : results;
}

function readAfresh(
  written: readonly Reading[],
  sources: readonly Source[],
  effort: Effort,
): Distribution<Reads> {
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

const recentReadings = workCache<Distribution<Reads>>(2000, isSmall);

/** What one reading of a roll gives, or what several give together. A list may be among them more than once. */
export function readTogether(readings: readonly Reading[], effort: Effort): Distribution<Reads> {
  const sources = sourcesIn(selectionsOf(readings));
  // One card is quicker to read than to look up, and seldom comes from the same deck twice.
  if (sources.length === 1 && sources[0]!.count === 1 && sources[0]!.isDrawn)
    return readAfresh(readings, sources, effort);
  const key = keyAtDepth(readingsKey(readings, sources), effort.depth);
  return recentReadings(key, effort.budget, () => readAfresh(readings, sources, effort));
}

/** The distribution of one reading that gives a number. */
export function readNumber(reading: Reading, effort: Effort): Distribution {
  const reads = readTogether([reading], effort);
  if (reads.outcomes.includes(ENDLESS)) throw ENDLESS;
  return gathered(sorted(reads as Distribution));
}

// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// Like dice by rank: the total of the highest ten, or of the first, eighth and ninth.
import { type Budget, spend } from "../diagnostics/limits.ts";
import * as exact from "../values/rational.ts";
import {
  checkOutcomeCount,
  type Distribution,
  fromDense,
  meanOf,
  sumOfWeights,
  weightCost,
} from "./distribution.ts";
import {
  ANY_NUMBER,
  averageIn,
  between,
  highOf,
  lowOf,
  operate,
  type Outcome,
  unfollowed,
  UNSETTLED,
} from "./outcome.ts";
import { largestSize, unpacked, wholeFacesOf } from "./sum.ts";
import { reachOf, sumOfSeries, tailOfEither, tailOfMany, weightsAtLeast } from "./tail.ts";

/** The ways to choose 0 to `most` of `count` dice and have them all show a face of this weight. */
export function waysToShow(count: number, most: number, weight: bigint): bigint[] {
  const ways = [1n];
  for (let shown = 1; shown <= most; shown++) {
    ways.push((ways[shown - 1]! * BigInt(count - shown + 1) * weight) / BigInt(shown));
  }
  return ways;
}

/** Running totals, from nothing up to the whole. */
function runningSums(values: readonly number[]): number[] {
  const sums = [0];
  for (const value of values) sums.push(sums.at(-1)! + value);
  return sums;
}

/**
 * Has some of the `left` dice show a face of this weight, where `placed` ranks are taken already. `sums` is by the
 * ranks that are taken, up to before `reach`. In its last, all are, so the other dice need only be within `undealt`.
 */
function placeDice(
  sums: bigint[],
  placed: number,
  reach: number,
  left: number,
  choices: readonly bigint[],
  weight: bigint,
  undealt: bigint,
): void {
  const from = sums[placed]!;
  const last = sums.length - 1;
  const later = undealt - weight;
  let tooFew = 1n;
  let power = 1n;
  for (let taken = placed + 1; taken < last && taken < reach; taken++) {
    const ways = choices[taken - placed]! * (power *= weight);
    tooFew = tooFew * later + ways;
    if (later > 0n) sums[taken]! += from * ways;
  }
  if (last < reach)
    sums[last]! += from * (undealt ** BigInt(left) - tooFew * later ** BigInt(left - last + placed + 1));
}

/**
 * The total of like dice, where the die of each rank, from the highest, counts `worths` times. Faces are dealt
 * from the nearer end; each gap between two of them counts for the ranks on one side of it. The totals so
 * far are a polynomial packed into one number. Undefined unless the faces are whole and close together.
 */
export function rankedTotal(
  die: Distribution,
  worths: readonly number[],
  budget: Budget,
): Distribution | undefined {
  const whole = wholeFacesOf(die);
  const isOpen = whole?.horizon !== Infinity;
  if (!whole || (isOpen && worths.some((worth) => worth < 0))) return undefined;
  const faces = isOpen ? [...whole.faces, whole.horizon] : whole.faces;
  const least = whole.least;
  const greatest = faces.at(-1)!;
  const count = worths.length;
  if (greatest - least > 10 * faces.length) return undefined;

  const firstRank = worths.findIndex(Boolean);
  const lastRank = worths.findLastIndex(Boolean);
  const fromTop = lastRank + 1 <= count - firstRank;
  const placedWorths = runningSums(
    fromTop ? worths.slice(0, lastRank + 1) : worths.slice(firstRank).reverse(),
  );
  const worth = placedWorths.at(-1)!;
  // Powers count from the end at which dealing stops, which keeps the early polynomials short. Open dice have no top.
  const countsUp = fromTop || isOpen;
  const rates = fromTop || !isOpen ? placedWorths : placedWorths.map((placed) => worth - placed);
  const lowest = Math.min(...rates);
  const span = greatest - least;
  // A total that an unfollowed die could also reach has no exact weight yet.
  const length = isOpen ? span * worths[firstRank]! : span * (Math.max(...rates) - lowest) + 1;
  checkOutcomeCount(length);
  const total = die.total ** BigInt(count);
  const digits = exact.bitLength(total) / 4;
  spend(budget, length * (4 + digits / 8 + (rates.length * digits) / 100));

  const sums = rates.map((_, placed): bigint => (placed === 0 ? 1n : 0n));
  const choices: bigint[][] = [];
  let undealt = die.total;
  for (let dealt = 0; dealt < faces.length; dealt++) {
    const at = fromTop ? faces.length - 1 - dealt : dealt;
    const face = faces[at]!;
    const gap = Math.abs(face - (faces[fromTop ? at - 1 : at + 1] ?? face));
    // Powers only grow, so from some rank on, open dice that are this high leave no total within the length.
    const ahead = isOpen && fromTop ? face - least : 0;
    const reach = ahead === 0 ? rates.length : rates.findLastIndex((rate) => ahead * rate < length) + 1;
    const gone = Math.abs(face - (fromTop ? greatest : least));
    for (let placed = Math.min(reach, rates.length - 1) - 1; placed >= 0; placed--) {
      if (sums[placed] === 0n) continue;
      const slots = Math.min(
        length,
        1 + gone * (countsUp && !fromTop ? worth : Math.abs(rates[placed]! - lowest)),
      );
      spend(budget, (reach - placed) * (4 + (slots * digits * (32 + digits)) / 20_000));
      choices[placed] ??= waysToShow(count - placed, rates.length - placed - 2, 1n);
      placeDice(sums, placed, reach, count - placed, choices[placed]!, die.weights[at]!, undealt);
    }
    undealt -= die.weights[at]!;
    for (let placed = 0; placed < sums.length; placed++) {
      const shifted = sums[placed]! << BigInt(4 * digits * gap * (rates[placed]! - lowest));
      const room = length - Math.max(0, ahead - gap) * rates[placed]!;
      sums[placed] = isOpen ? BigInt.asUintN(4 * digits * Math.max(0, room), shifted) : shifted;
    }
  }
  const dense = unpacked(sums.at(-1)!, digits, length);
  if (!countsUp) return fromDense(greatest * worth - span * lowest - length + 1, dense.reverse(), total);
  const start = least * worth + span * lowest;
  const known = fromDense(start, dense, total);
  if (!isOpen) return known;
  const rest = unfollowed(start + length, Infinity, ANY_NUMBER, worth * count * largestSize(die));
  const tail = worth === 1 ? tailOfMany(die.tail, count, tailOfEither) : undefined;
  const left = total - sumOfWeights(known.weights);
  return { outcomes: [...known.outcomes, rest], weights: [...known.weights, left], total, tail };
}

/**
 * The mean total of the ranks `from` up to before `to` of `count` like dice, with no need of its distribution:
 * each step up from one face to the next is taken by as many of the kept dice as reach it.
 */
export function meanOfRanks(
  die: Distribution,
  count: number,
  from: number,
  to: number,
  budget: Budget,
): Outcome {
  const { outcomes, weights, total } = die;
  const all = total ** BigInt(count);
  spend(budget, outcomes.length * (to + 8) * 3 * weightCost(all));
  const keptReaching = (reaching: bigint): bigint => {
    const short = total - reaching;
    const ways = waysToShow(count, to - 1, reaching);
    let missing = 0n;
    for (let shown = 0; shown < to; shown++)
      missing = missing * short + ways[shown]! * BigInt(to - Math.max(from, shown));
    return all * BigInt(to - from) - missing * short ** BigInt(count - to + 1);
  };
  const least = lowOf(outcomes[0]!);
  const base = exact.multiply(least, to - from);
  const tail = tailOfMany(die.tail, count, tailOfEither);
  const top = outcomes.at(-1)!;
  if (die.tail && tail && typeof least === "number" && tail.lead <= least) {
    if (exact.compare(lowOf(top), reachOf({ ...tail, lead: least })) <= 0) throw UNSETTLED;
    const atLeast = weightsAtLeast(die);
    return exact.add(
      base,
      sumOfSeries((x) => keptReaching(atLeast(x)), all, least + 1, { ...tail, lead: least }),
    );
  }
  let reaching = total;
  const steps = outcomes.slice(1).map((face, at) => exact.subtract(lowOf(face), lowOf(outcomes[at]!)));
  const taking = steps.map((_, at) => keptReaching((reaching -= weights[at]!)));
  const mean = operate("+", base, meanOf({ outcomes: steps, weights: taking, total: all }));
  const beyond = exact.subtract(highOf(averageIn(top)), lowOf(top));
  return operate("+", mean, between(0, exact.multiply(beyond, exact.ratio(BigInt(count) * reaching, total))));
}

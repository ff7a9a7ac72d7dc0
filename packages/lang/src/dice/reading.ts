import { spend } from "../diagnostics/limits.ts";
import { compare } from "../values/rational.ts";
import type { Effort, FaceTest } from "./die.ts";
import * as distributions from "./distribution.ts";
import type { Distribution, Tally } from "./distribution.ts";
import { sumOfHighest, waysToShow } from "./keep.ts";
import { isInterval, operate, type Outcome, outcomeKey, UNSETTLED } from "./outcome.ts";
import { type Group, keepsAll, type Pool, spellPool } from "./pool.ts";
import { isSmallWhole, sumOfRolls } from "./sum.ts";

/** One way to read the kept dice of a pool as a number. */
export type Reading =
  | { readonly tag: "total"; readonly pool: Pool }
  | { readonly tag: "hits"; readonly pool: Pool; readonly test: FaceTest }
  | { readonly tag: "largest set"; readonly pool: Pool };

/** What several readings of one roll give together, and how likely that is. */
export interface JointOutcome {
  readonly results: readonly Outcome[];
  weight: bigint;
}

export function spellReading(reading: Reading, aspect: "text" | "key"): string {
  const pool = spellPool(reading.pool, aspect);
  if (reading.tag === "total") return pool;
  return reading.tag === "hits" ? `hits(${pool}${reading.test.text})` : `largest_set(${pool})`;
}

export function readingDistribution(reading: Reading, effort: Effort): Distribution {
  const { pool } = reading;
  if (keepsAll(pool) && reading.tag !== "largest set") return additive(reading, effort);
  const quick = reading.tag === "total" ? totalOfOneEnd(pool, effort) : undefined;
  if (quick) return quick;
  const tally: Tally = new Map();
  for (const { results, weight } of jointOutcomes([reading], effort))
    distributions.addTo(tally, results[0]!, weight);
  return distributions.fromTally(tally);
}

/** With every die kept, totals and hits are sums over independent dice. */
function additive(reading: Reading, effort: Effort): Distribution {
  const { budget } = effort;
  const sums = reading.pool.groups.map(({ die, count }) => {
    const faces = die.faces(effort);
    if (reading.tag !== "hits") return sumOfRolls(faces, count, budget);
    const hits = distributions.mapOutcomes(faces, (face) => Number(reading.test.passes(face)), budget);
    return sumOfRolls(hits, count, budget);
  });
  if (sums.length === 0) return distributions.certain(0);
  return sums.reduce((a, b) => distributions.combine(a, b, (x, y) => operate("+", x, y), budget));
}

/** The common case of keeping the highest or the lowest of like dice. */
function totalOfOneEnd({ groups, size, from, to }: Pool, effort: Effort): Distribution | undefined {
  if (groups.length !== 1 || from === to || (from > 0 && to < size)) return undefined;
  const { outcomes, weights } = groups[0]!.die.faces(effort);
  if (!outcomes.every(isSmallWhole) || outcomes.at(-1)! - outcomes[0]! > 10 * outcomes.length)
    return undefined;
  if (from === 0) return sumOfHighest(outcomes, weights, size, to, effort.budget);
  const mirrored = outcomes.map((face) => 0 - face).toReversed();
  const sum = sumOfHighest(mirrored, weights.toReversed(), size, to - from, effort.budget);
  return distributions.mapOutcomes(sum, (total) => operate("-", 0, total), effort.budget);
}

/** Each group's faces, with all open-ended dice cut at one horizon so that faces can be ranked. */
function rankableFaces(groups: readonly Group[], effort: Effort): Distribution[] {
  const faces = groups.map(({ die }) => die.faces(effort));
  const [horizon] = faces.flatMap((die) => distributions.horizonOf(die) ?? []).toSorted(compare);
  if (horizon === -Infinity) throw UNSETTLED;
  return horizon === undefined ? faces : faces.map((die) => distributions.cutAt(die, horizon, effort.budget));
}

function advance(reading: Reading, soFar: Outcome, face: Outcome, placed: number, shown: number): Outcome {
  const kept = Math.min(reading.pool.to, placed + shown) - Math.max(reading.pool.from, placed);
  if (kept <= 0) return soFar;
  if (reading.tag === "total") return operate("+", soFar, operate("*", face, kept));
  if (reading.tag === "hits") return reading.test.passes(face) ? operate("+", soFar, kept) : soFar;
  if (kept > 1 && isInterval(face)) throw UNSETTLED;
  return operate("max", soFar, kept);
}

interface Deal extends JointOutcome {
  /** The dice of each group that have no face yet. */
  readonly left: readonly number[];
  /** How many dice show the face being dealt. */
  readonly shown: number;
}

/** Reads one roll in several ways at once, by dealing out the faces from the highest down. */
export function jointOutcomes(readings: readonly Reading[], effort: Effort): JointOutcome[] {
  const { groups, size } = readings[0]!.pool;
  const dice = rankableFaces(groups, effort);
  const faces = distributions.equallyLikely(dice.flatMap((die) => die.outcomes)).outcomes.toReversed();
  const weightsByFace = dice.map(
    (die) => new Map(die.outcomes.map((face, i) => [outcomeKey(face), die.weights[i]!])),
  );
  const cost = 16 + groups.length + (size * distributions.weightCost(dice[0]?.total ?? 1n)) / 64;

  const regroup = (deals: readonly Deal[], next: (deal: Deal) => Deal[]): Deal[] => {
    const merged = new Map<string, Deal>();
    for (const deal of deals.values()) {
      const successors = next(deal);
      spend(effort.budget, successors.length * cost);
      for (const successor of successors) {
        const key = `${successor.left.join()}|${successor.shown}|${successor.results.map(outcomeKey).join()}`;
        const known = merged.get(key);
        if (known) known.weight += successor.weight;
        else merged.set(key, successor);
      }
    }
    return [...merged.values()];
  };

  const left = groups.map((group) => group.count);
  let deals: Deal[] = [{ left, shown: 0, results: readings.map(() => 0), weight: 1n }];
  for (const face of faces) {
    dice.forEach((die, group) => {
      const weight = weightsByFace[group]!.get(outcomeKey(face));
      const isLast = outcomeKey(face) === outcomeKey(die.outcomes[0]!);
      if (weight !== undefined) deals = regroup(deals, (deal) => dealFace(deal, group, weight, isLast));
    });
    deals = regroup(deals, (deal) => {
      const placed = size - deal.left.reduce((sum, count) => sum + count, deal.shown);
      const results = readings.map((reading, i) =>
        advance(reading, deal.results[i]!, face, placed, deal.shown),
      );
      return [{ left: deal.left, shown: 0, results, weight: deal.weight }];
    });
  }
  return deals;
}

/** Each number of a group's remaining dice that could show a face. On its last face, they all must. */
function dealFace(deal: Deal, group: number, weight: bigint, isLast: boolean): Deal[] {
  const remaining = deal.left[group]!;
  const showing = (ways: bigint, shown: number): Deal => ({
    left: deal.left.with(group, remaining - shown),
    shown: deal.shown + shown,
    results: deal.results,
    weight: deal.weight * ways,
  });
  return isLast
    ? [showing(weight ** BigInt(remaining), remaining)]
    : waysToShow(remaining, remaining, weight).map(showing);
}

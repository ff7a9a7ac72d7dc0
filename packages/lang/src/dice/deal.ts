// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// Reads one roll in several ways at once, by dealing out its faces in order and merging the deals that agree in
// all that is still to be read (Liu, "Icepool: Efficient Computation of Dice Pool Probabilities", 2022).
import type { EvalError } from "../diagnostics/diagnostic.ts";
import { spend } from "../diagnostics/limits.ts";
import { compare, type Rational } from "../values/rational.ts";
import { TupleIndex } from "../values/tuples.ts";
import { cutAt, type Distribution, type Effort, horizonOf, Tally, weightCost } from "./distribution.ts";
import { waysToShow } from "./keep.ts";
import {
  ANY_NUMBER,
  ENDLESS,
  isUnfollowed,
  lesser,
  lowOf,
  outcomeKey,
  sizeIn,
  unfollowed,
} from "./outcome.ts";
import {
  type Read,
  type Reading,
  type Selection,
  selectionsOf,
  sizeOfSelection,
  type Source,
} from "./selection.ts";
import { type Lane, type Memory, watchOf } from "./watch.ts";

/** The result of one reading, a list for several, or the error for rolls that open-ended dice leave unsettled. */
export type Reads = Read | readonly Read[] | EvalError;

export function readKey(read: Read): number | string {
  if (!Array.isArray(read)) return outcomeKey(read as Exclude<Read, readonly unknown[]>);
  // One reading never gives both numbers and lists, so a lone note can stand for its list.
  return read.length === 1 ? outcomeKey(read[0]) : `[${read.map(outcomeKey).join()}]`;
}

function choices(among: bigint, count: number): bigint {
  return among < count ? 0n : waysToShow(Number(among), count, 1n)[count]!;
}

/** The ways for `count` dice of a source to fall on faces of this weight. */
function waysToFall({ isDrawn }: Source, weight: bigint, count: number): bigint {
  return isDrawn ? choices(weight, count) : weight ** BigInt(count);
}

/** Each source's faces, with all open-ended dice cut at one horizon so that faces can be ranked. */
function rankableFaces(sources: readonly Source[], effort: Effort): Distribution[] {
  const dice = sources.map(({ die }) => die.faces(effort));
  const horizon = dice.reduce<Rational>((least, die) => lesser(least, horizonOf(die) ?? Infinity), Infinity);
  if (horizon === Infinity) return dice;
  if (horizon === -Infinity) throw ENDLESS;
  const cut = dice.map((die) => cutAt(die, horizon, effort.budget));
  if (cut.length === 1) return cut;
  const size = Math.max(...cut.map(({ outcomes }) => sizeIn(outcomes.at(-1)!)));
  const beyond = unfollowed(horizon, Infinity, ANY_NUMBER, size);
  return cut.map((die) => ({
    ...die,
    outcomes: die.outcomes.map((face) => (isUnfollowed(face) ? beyond : face)),
  }));
}

function allWithin(selection: Selection): Selection[] {
  return selection.tag === "source" ? [] : [selection, ...selection.parts.flatMap(allWithin)];
}

/** Dealing starts at the end that settles the readings sooner. */
function dealsFromTop(readings: readonly Reading[], selections: readonly Selection[]): boolean {
  let top = 0;
  let bottom = 0;
  for (const selection of selections) {
    if (selection.tag !== "ranks") continue;
    top = Math.max(top, selection.to);
    bottom = Math.max(bottom, (sizeOfSelection(selection.parts[0]) ?? Infinity) - selection.from);
  }
  return top <= bottom || bottom === Infinity || readings.some(({ tag }) => tag === "scan");
}

/** Faces are dealt one source at a time, unless a reading must know how many dice in all show a number. */
function roundsOf(
  sources: readonly Source[],
  dice: readonly Distribution[],
  fromTop: boolean,
  byNumber: boolean,
): Lane[][] {
  const lanes = dice.flatMap(({ outcomes, weights, total }, source) => {
    let later = total;
    return outcomes.map((_, dealt): Lane => {
      const index = fromTop ? outcomes.length - 1 - dealt : dealt;
      const face = outcomes[index]!;
      const weight = weights[index]!;
      return {
        source,
        face,
        printed: sources[source]!.die.printed?.[index],
        weight,
        later: (later -= weight),
      };
    });
  });
  if (dice.length > 1) lanes.sort((a, b) => (fromTop ? -1 : 1) * compare(lowOf(a.face), lowOf(b.face)));
  const rounds: Lane[][] = [];
  for (const lane of lanes) {
    const round = rounds.at(-1);
    if (
      round &&
      (byNumber || isUnfollowed(lane.face)) &&
      compare(lowOf(round[0]!.face), lowOf(lane.face)) === 0
    )
      round.push(lane);
    else rounds.push([lane]);
  }
  return rounds;
}

/** The ways for each number of `left` dice to show a lane's face, such that later faces can take the others. */
function waysInLane({ isDrawn }: Source, { weight, later }: Lane, left: number): bigint[] {
  if (!isDrawn)
    return waysToShow(left, left, weight).map((ways, shown) => (later > 0n || shown === left ? ways : 0n));
  const ways = waysToShow(Number(weight), Math.min(left, Number(weight)), 1n);
  return ways.map((each, shown) => (left - shown <= later ? each : 0n));
}

/** The deals that remember the same. Their weights are by how many dice of each source are left, as one number. */
interface Deals {
  readonly memory: Memory | undefined;
  readonly weights: Map<number, bigint>;
}

export function dealt(
  readings: readonly Reading[],
  sources: readonly Source[],
  effort: Effort,
): Distribution<Reads> {
  const { budget } = effort;
  const selections = selectionsOf(readings).flatMap(allWithin);
  const fromTop = dealsFromTop(readings, selections);
  const byNumber =
    readings.some(({ tag }) => tag === "scan") || selections.some(({ tag }) => tag === "sifted");
  const dice = rankableFaces(sources, effort);
  const watch = watchOf(readings, sources, fromTop);
  const sizes = sources.map(({ count }) => count as number);
  let combinations = 1;
  const strides = sizes.map((size) => (combinations *= size + 1) / (size + 1));
  if (combinations > Number.MAX_SAFE_INTEGER) spend(budget, Infinity);
  const later = dice.map((die) => die.total);
  const waysToFinish = (left: number): bigint =>
    sources.reduce(
      (ways, source, at) =>
        ways * waysToFall(source, later[at]!, Math.floor(left / strides[at]!) % (sizes[at]! + 1)),
      1n,
    );
  const total = waysToFinish(combinations - 1);
  const cost = 1.5 * weightCost(total);

  const tally = new Tally<Reads>();
  const finish = ({ memory, weights }: Deals, finishes: Map<number, bigint>): void => {
    let weight = 0n;
    weights.forEach((soFar, left) => {
      let ways = finishes.get(left);
      if (ways === undefined) finishes.set(left, (ways = waysToFinish(left)));
      weight += soFar * ways;
    });
    const results = memory && watch.results(memory);
    if (!results) tally.add(ENDLESS, ENDLESS, weight);
    else if (results.length === 1) tally.add(readKey(results[0]!), results[0]!, weight);
    else tally.add(results.map(readKey).join(), results, weight);
  };

  const dealRound = (before: readonly Deals[], lanes: readonly Lane[]): Deals[] => {
    const { face } = lanes[0]!;
    const after: Deals[] = [];
    const index = new TupleIndex();
    const unsettled: Deals = { memory: undefined, weights: new Map() };
    const counts = lanes.map(() => 0);
    const showing = { face, lanes, counts };
    const waysByLeft = lanes.map((): bigint[][] => []);
    let memory: Memory = [];
    let targets = new Map<number, Map<number, bigint>>();

    const target = (): Map<number, bigint> => {
      spend(budget, 4 + 3 * memory.length);
      const next = memory.slice();
      try {
        watch.see(next, showing);
      } catch (thrown) {
        if (thrown !== ENDLESS) throw thrown;
        return unsettled.weights;
      }
      return (after[index.indexOf(next.map(readKey))] ??= { memory: next, weights: new Map() }).weights;
    };
    const deal = (at: number, left: number, shownKey: number, weight: bigint): void => {
      const lane = lanes[at]!;
      const stride = strides[lane.source]!;
      const radix = sizes[lane.source]! + 1;
      const undealt = Math.floor(left / stride) % radix;
      const ways = (waysByLeft[at]![undealt] ??= waysInLane(sources[lane.source]!, lane, undealt));
      spend(budget, ways.length * cost);
      for (let shown = 0; shown < ways.length; shown++) {
        if (ways[shown] === 0n) continue;
        counts[at] = shown;
        const key = shownKey * radix + shown;
        const rest = left - shown * stride;
        const share = shown === 0 ? weight : weight * ways[shown]!;
        if (at + 1 < lanes.length) deal(at + 1, rest, key, share);
        else {
          let weights = targets.get(key);
          if (weights === undefined) targets.set(key, (weights = target()));
          const known = weights.get(rest);
          weights.set(rest, known === undefined ? share : known + share);
        }
      }
    };
    for (const deals of before) {
      memory = deals.memory ?? [];
      targets = new Map();
      deals.weights.forEach((weight, left) => deal(0, left, 0, weight));
    }
    return unsettled.weights.size > 0 ? [...after, unsettled] : after;
  };

  let deals: Deals[] = [{ memory: watch.start, weights: new Map([[combinations - 1, 1n]]) }];
  for (const lanes of roundsOf(sources, dice, fromTop, byNumber)) {
    const after = dealRound(deals, lanes);
    for (const lane of lanes) later[lane.source] = lane.later;
    const finishes = new Map<number, bigint>();
    deals = [];
    for (const each of after) {
      if (each.memory && !watch.isDone(each.memory)) deals.push(each);
      else finish(each, finishes);
    }
  }
  for (const each of deals) finish(each, new Map());
  return tally.over(total);
}

// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// Reads one roll in several ways at once, by dealing out its faces in order and merging the deals that agree in
// all that is still to be read (Liu, "Icepool: Efficient Computation of Dice Pool Probabilities", 2022).
import type { EvalError } from "../diagnostics/diagnostic.ts";
import { type Budget, spend } from "../diagnostics/limits.ts";
import { costOf, isRational } from "../values/rational.ts";
import { TupleIndex } from "../values/tuples.ts";
import { type Distribution, type Effort, horizonOf, Tally, weightCost } from "./distribution.ts";
import { waysToShow } from "./keep.ts";
import { ENDLESS, outcomeKey } from "./outcome.ts";
import { cutAlike, orderFor, roundsOf } from "./rounds.ts";
import type { Read, Reading, Source } from "./selection.ts";
import {
  isDone,
  type Lane,
  type Memory,
  resultsIn,
  see,
  type Showing,
  type Watch,
  watchOf,
} from "./watch.ts";

/** The result of one reading, a list for several, or the error for rolls that open-ended dice leave unsettled. */
export type Reads = Read | readonly Read[] | EvalError;

export function readKey(read: Read): number | string {
  if (typeof read === "number") return read;
  if (!Array.isArray(read)) return outcomeKey(read as Exclude<Read, readonly unknown[]>);
  // One reading never gives both numbers and lists, so a lone note can stand for its list.
  return read.length === 1 ? outcomeKey(read[0]) : `[${read.map(outcomeKey).join()}]`;
}

function waysToChoose(among: bigint, count: number): bigint {
  return among < count ? 0n : waysToShow(Number(among), count, 1n)[count]!;
}

/** The ways for `count` dice of a source to fall on faces of this weight. */
function waysToFall({ isDrawn }: Source, weight: bigint, count: number): bigint {
  return isDrawn ? waysToChoose(weight, count) : weight ** BigInt(count);
}

/** The ways for each number of `left` dice to show a lane's face, such that later faces can take the others. */
function waysInLane({ isDrawn }: Source, { weight, later }: Lane, left: number): bigint[] {
  const ways = isDrawn
    ? waysToShow(Number(weight), Math.min(left, Number(weight)), 1n)
    : waysToShow(left, left, weight);
  return ways.fill(0n, 0, isDrawn || later === 0n ? Math.max(0, left - Number(later)) : 0);
}

/** The deals that remember the same. Their weights are by how many dice of each source are left, as one number. */
interface Deals {
  /** Missing for those that open-ended dice leave unsettled. */
  readonly memory: Memory | undefined;
  readonly byLeft: Map<number, bigint>;
}

interface Dealer {
  readonly watch: Watch;
  readonly budget: Budget;
  /** The steps that one product of weights costs. */
  readonly cost: number;
  /** For each source: what one of its dice adds to the number that says which are left. */
  readonly strides: readonly number[];
  /** For each source: the weight of its faces that are not dealt yet. */
  readonly later: bigint[];
}

interface Round extends Showing {
  readonly dealer: Dealer;
  /** By lane, and by the dice that are left for it. */
  readonly ways: bigint[][][];
  readonly index: TupleIndex;
  readonly after: Deals[];
  readonly unsettled: Deals;
}

/** The deals that a memory becomes one of, when the round's dice show as they now do. */
function dealsAfter(round: Round, memory: Memory): Deals {
  const { dealer, index, after } = round;
  const next = memory.slice();
  try {
    see(dealer.watch, next, round);
  } catch (thrown) {
    if (thrown !== ENDLESS) throw thrown;
    return round.unsettled;
  }
  const keys: unknown[] = [];
  let cost = 4;
  for (let slot = 0; slot < next.length; slot++) {
    const read = next[slot]!;
    const key = readKey(read);
    cost += typeof key === "number" ? 3 : 3 + key.length / 2 + (isRational(read) ? 2 * costOf(read) : 0);
    keys.push(key);
  }
  spend(dealer.budget, cost);
  return (after[index.indexOf(keys)] ??= { memory: next, byLeft: new Map() });
}

/** Passes a deal on to the target for each number of dice that may show the last lane's face. */
function passOn(
  targets: readonly Deals[],
  ways: readonly bigint[],
  left: number,
  stride: number,
  weight: bigint,
): void {
  for (let count = 0; count < ways.length; count++, left -= stride) {
    if (ways[count] === 0n) continue;
    const { byLeft } = targets[count]!;
    byLeft.set(left, (byLeft.get(left) ?? 0n) + weight * ways[count]!);
  }
}

/** Deals the lanes from `at` on in every way. `shown` says how the earlier ones fell, and is the key to `targets`. */
function dealLanes(
  round: Round,
  memory: Memory,
  targets: Map<number, Deals[]>,
  at: number,
  left: number,
  shown: number,
  weight: bigint,
): void {
  const { dealer, lanes, counts, bySource } = round;
  const lane = lanes[at]!;
  const source = dealer.watch.sources[lane.source]!;
  const stride = dealer.strides[lane.source]!;
  const radix = (source.count as number) + 1;
  const undealt = Math.floor(left / stride) % radix;
  const ways = (round.ways[at]![undealt] ??= waysInLane(source, lane, undealt));
  const before = bySource[lane.source]!;
  spend(dealer.budget, ways.length * dealer.cost);
  // Only at the last lane is it known how the whole round shows, and so which deals follow.
  const lastTargets =
    at + 1 === lanes.length ? (targets.get(shown) ?? targets.set(shown, []).get(shown)!) : undefined;
  for (let count = 0; count < ways.length; count++) {
    if (lastTargets?.[count] || ways[count] === 0n) continue;
    counts[at] = count;
    bySource[lane.source] = before + count;
    if (lastTargets) lastTargets[count] = dealsAfter(round, memory);
    else
      dealLanes(
        round,
        memory,
        targets,
        at + 1,
        left - count * stride,
        shown * radix + count,
        weight * ways[count]!,
      );
  }
  bySource[lane.source] = before;
  if (lastTargets) passOn(lastTargets, ways, left, stride, weight);
}

function dealRound(dealer: Dealer, before: readonly Deals[], lanes: readonly Lane[]): Deals[] {
  const round: Round = {
    face: lanes[0]!.face,
    lanes,
    counts: Array<number>(lanes.length).fill(0),
    bySource: Array<number>(dealer.strides.length).fill(0),
    dealer,
    ways: lanes.map(() => []),
    index: new TupleIndex(),
    after: [],
    unsettled: { memory: undefined, byLeft: new Map() },
  };
  for (let each = 0; each < before.length; each++) {
    const { memory, byLeft } = before[each]!;
    const targets = new Map<number, Deals[]>();
    byLeft.forEach((weight, left) => dealLanes(round, memory!, targets, 0, left, 0, weight));
  }
  for (let at = 0; at < lanes.length; at++) dealer.later[lanes[at]!.source] = lanes[at]!.later;
  return round.unsettled.byLeft.size > 0 ? round.after.concat(round.unsettled) : round.after;
}

/** The ways for the dice that are left to fall on the faces that are. */
function waysToFinish({ watch, strides, later }: Omit<Dealer, "cost">, left: number): bigint {
  let ways = 1n;
  for (let at = 0; at < strides.length; at++) {
    const source = watch.sources[at]!;
    ways *= waysToFall(source, later[at]!, Math.floor(left / strides[at]!) % ((source.count as number) + 1));
  }
  return ways;
}

/** Tallies the deals that no later face can change, or all of them, and gives the others. */
function settle(dealer: Dealer, deals: readonly Deals[], isLast: boolean, tally: Tally<Reads>): Deals[] {
  const open: Deals[] = [];
  const finishes = new Map<number, bigint>();
  for (let each = 0; each < deals.length; each++) {
    const { memory, byLeft } = deals[each]!;
    if (memory && !isLast && !isDone(dealer.watch, memory)) {
      open.push(deals[each]!);
      continue;
    }
    let weight = 0n;
    byLeft.forEach((soFar, left) => {
      if (!finishes.has(left)) finishes.set(left, waysToFinish(dealer, left));
      weight += soFar * finishes.get(left)!;
    });
    const results = memory && resultsIn(dealer.watch, memory);
    if (!results) tally.add(ENDLESS, ENDLESS, weight);
    else if (results.length === 1) tally.add(readKey(results[0]!), results[0]!, weight);
    else tally.add(results.map(readKey).join(), results, weight);
  }
  return open;
}

/** Every source must have a definite count. */
export function dealt(
  readings: readonly Reading[],
  sources: readonly Source[],
  effort: Effort,
): Distribution<Reads> {
  const { budget } = effort;
  const { fromTop, byNumber } = orderFor(readings);
  const faces = sources.map(({ die }) => die.faces(effort));
  const dice = faces.some((each) => horizonOf(each) !== undefined) ? cutAlike(faces, budget) : faces;
  const watch = watchOf(readings, sources, fromTop);
  const strides: number[] = [];
  const later: bigint[] = [];
  let combinations = 1;
  for (let at = 0; at < sources.length; at++) {
    strides.push(combinations);
    later.push(dice[at]!.total);
    combinations *= (sources[at]!.count as number) + 1;
  }
  if (combinations > Number.MAX_SAFE_INTEGER) spend(budget, Infinity);
  const total = waysToFinish({ watch, budget, strides, later }, combinations - 1);
  const dealer = { watch, budget, strides, later, cost: 1.5 * weightCost(total) };

  const tally = new Tally<Reads>();
  const rounds = roundsOf(watch, dice, byNumber);
  let deals: Deals[] = [{ memory: watch.start, byLeft: new Map([[combinations - 1, 1n]]) }];
  for (let at = 0; at < rounds.length && deals.length > 0; at++)
    deals = settle(dealer, dealRound(dealer, deals, rounds[at]!), false, tally);
  settle(dealer, deals, true, tally);
  return tally.over(total);
}

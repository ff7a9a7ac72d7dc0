// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// Where an absorbing Markov chain ends. States are visited in order, with each self-loop divided out; only
// states that can lead back to each other are solved for, by taking them out of the chain one at a time.
import { type Budget, spend } from "../diagnostics/limits.ts";
import { bitLength, greatestDivisor } from "../values/rational.ts";
import { components } from "./components.ts";
import { addScaled, commonTotal, Tally, weightCost } from "./distribution.ts";

/**
 * The ways out of one state. A target below zero is an end. An end that `total` does not count is a meter, which
 * gathers its weight each time that the state is visited.
 */
export interface Moves {
  readonly targets: readonly number[];
  readonly weights: readonly bigint[];
  readonly total: bigint;
}

export interface Absorbed {
  /** The weight of end -1, then of -2, and so on. */
  readonly ends: readonly bigint[];
  readonly total: bigint;
  readonly hasCycle: boolean;
}

/** The weight of the moves from one state to another. */
function weightTo({ targets, weights }: Moves, target: number): bigint {
  let weight = 0n;
  for (let at = targets.indexOf(target); at >= 0; at = targets.indexOf(target, at + 1))
    weight += weights[at]!;
  return weight;
}

/** A denominator below this is quicker to carry along than to reduce. */
const WORTH_REDUCING = 1n << 64n;
/** As when each stage of a turn may change nothing. */
const SMALL_RING = 6;

function addMoves(tally: Tally<number>, { targets, weights }: Moves, skipped: number, factor: bigint): void {
  for (let at = 0; at < targets.length; at++)
    if (targets[at] !== skipped) tally.add(targets[at], targets[at]!, weights[at]! * factor);
}

/** The moves of a state, with those to `skipped` replaced by the moves that follow from there. */
function bypassing(moves: Moves, skipped: number, onward: Moves, onwardTotal: bigint): Moves {
  const share = weightTo(moves, skipped);
  const tally = new Tally<number>();
  addMoves(tally, moves, skipped, onwardTotal);
  addMoves(tally, onward, skipped, share);
  const { outcomes: targets, weights } = tally;
  const total = moves.total * onwardTotal;
  const divisor = total < WORTH_REDUCING ? 1n : weights.reduce(greatestDivisor, total);
  if (divisor === 1n) return { targets, weights, total };
  return { targets, weights: weights.map((weight) => weight / divisor), total: total / divisor };
}

/**
 * Leaves each state of a small ring only its moves within it, and a meter for its visits. The meter is a new state,
 * which passes the visits on along the old moves. Those are then not copied from state to state.
 */
function setExitsAside(chain: Moves[], ring: readonly number[]): number[] {
  const exits: number[] = [];
  for (let at = 0; at < ring.length; at++) {
    const moves = chain[ring[at]!]!;
    if (moves.targets.length <= 2 * ring.length) continue;
    const exit = chain.push({ targets: moves.targets, weights: moves.weights, total: 1n }) - 1;
    const targets = [exit];
    const weights = [1n];
    for (let other = 0; other < ring.length; other++) {
      const weight = weightTo(moves, ring[other]!);
      if (weight === 0n) continue;
      targets.push(ring[other]!);
      weights.push(weight);
    }
    chain[ring[at]!] = { targets, weights, total: moves.total };
    exits.push(exit);
  }
  return exits;
}

/** Has the other states of a ring no longer move to one that leaves with the weight `total`. */
function takeOut(
  chain: Moves[],
  state: number,
  total: bigint,
  others: readonly number[],
  budget: Budget,
): void {
  const moves = chain[state]!;
  spend(budget, others.length / 2);
  for (let at = 0; at < others.length; at++) {
    const before = chain[others[at]!]!;
    if (!before.targets.includes(state)) continue;
    const product = before.total * total;
    const bits = product < WORTH_REDUCING ? 0 : bitLength(product);
    spend(budget, (before.targets.length + moves.targets.length) * (1.5 + (bits * bits) / 40_000) + bits);
    chain[others[at]!] = bypassing(before, state, moves, total);
  }
}

/** Puts each target on a later level than this one. It gives how many ends there must be, to have theirs. */
function raiseTargets(levels: Int32Array, targets: readonly number[], level: number): number {
  let least = 0;
  for (let move = 0; move < targets.length; move++) {
    const target = targets[move]!;
    if (target < least) least = target;
    else if (target >= 0 && levels[target]! <= level) levels[target] = level + 1;
  }
  return -least;
}

/** The chain with no way back in it: its states in order, and the total of the moves that leave each. */
interface Unrolled {
  readonly chain: Moves[];
  readonly order: number[];
  readonly leaving: bigint[];
  /**
   * A path visits at most one state or small ring of each level, so a denominator that has one of these totals for
   * each level lets every division come out whole.
   */
  readonly levels: Int32Array;
  readonly totals: bigint[];
  moveCount: number;
  endCount: number;
  hasCycle: boolean;
}

/** Puts the last `count` states of the order on one level. */
function levelLast(unrolled: Unrolled, count: number): void {
  const { chain, order, leaving, levels, totals } = unrolled;
  let level = 0;
  let total = 1n;
  for (let at = order.length - count; at < order.length; at++) {
    level = Math.max(level, levels[order[at]!]!);
    total *= leaving[at]!;
  }
  totals[level] = commonTotal(totals[level] ?? 1n, total);
  for (let at = order.length - count; at < order.length; at++) {
    const { targets } = chain[order[at]!]!;
    unrolled.moveCount += targets.length + 2;
    unrolled.endCount = Math.max(unrolled.endCount, raiseTargets(levels, targets, level));
  }
}

/** Adds a state to the order, with its self-loop divided out. False if that is its only move. */
function addState(unrolled: Unrolled, state: number): boolean {
  const moves = unrolled.chain[state]!;
  const staying = weightTo(moves, state);
  unrolled.hasCycle ||= staying > 0n;
  unrolled.order.push(state);
  unrolled.leaving.push(moves.total - staying);
  return staying !== moves.total;
}

/** Adds states that lead back to each other, each with no move left to those before it. False if none leads out. */
function addRing(unrolled: Unrolled, ring: number[], budget: Budget): boolean {
  const { chain, order, leaving } = unrolled;
  const before = order.length;
  const isSmall = ring.length <= SMALL_RING;
  const exits = isSmall ? setExitsAside(chain, ring) : [];
  for (let state = ring.pop(); state !== undefined; state = ring.pop()) {
    if (!addState(unrolled, state)) return false;
    takeOut(chain, state, leaving[leaving.length - 1]!, ring, budget);
    if (!isSmall) levelLast(unrolled, 1);
  }
  for (let at = 0; at < exits.length; at++) addState(unrolled, exits[at]!);
  if (isSmall) levelLast(unrolled, order.length - before);
  return true;
}

/**
 * Where the chain ends if it starts in state 0, or a state from which no end can be reached. Every state must be one
 * that it can reach.
 */
export function absorb(original: readonly Moves[], budget: Budget): Absorbed | number {
  const chain = original.slice();
  const order: number[] = [];
  const leaving: bigint[] = [];
  const totals: bigint[] = [];
  const levels = new Int32Array(2 * chain.length);
  const unrolled = { chain, order, leaving, levels, totals, moveCount: 0, endCount: 0, hasCycle: false };
  const rings = components(chain);
  for (let ring = rings.pop(); ring; ring = rings.pop()) {
    const isLone = ring.length === 1;
    if (!(isLone ? addState(unrolled, ring[0]!) : addRing(unrolled, ring, budget)))
      return order[order.length - 1]!;
    if (isLone) levelLast(unrolled, 1);
  }
  spend(budget, (totals.length * totals.reduce((bits, each) => bits + bitLength(each), 0)) / 4096);
  const total = totals.reduce((product, each) => product * each);
  const { moveCount, endCount, hasCycle } = unrolled;
  spend(budget, moveCount * (0.5 + weightCost(total) / 4));

  // The ends come first, and then the states.
  const arriving = Array<bigint>(endCount + chain.length).fill(0n);
  arriving[endCount] = total;
  for (let at = 0; at < order.length; at++) {
    const { targets, weights } = chain[order[at]!]!;
    const place = endCount + order[at]!;
    addScaled(arriving, endCount, targets, weights, arriving[place]! / leaving[at]!);
    arriving[place] = 0n;
  }
  return { ends: arriving.slice(0, endCount).reverse(), total, hasCycle };
}

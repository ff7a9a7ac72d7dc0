// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// Where an absorbing Markov chain ends. States are visited in order, with each self-loop divided out; only
// states that can lead back to each other are solved for, by taking them out of the chain one at a time.
import { type Budget, spend } from "../diagnostics/limits.ts";
import { bitLength, greatestDivisor } from "../values/rational.ts";
import { commonTotal, weightCost } from "./distribution.ts";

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

/** Tarjan's strongly connected components, with those that come first in the chain last. */
function components(chain: readonly Moves[]): number[][] {
  const found: number[][] = [];
  const entered = new Int32Array(chain.length);
  const lowest = new Int32Array(chain.length);
  const nextMove = new Int32Array(chain.length);
  const open = [0];
  const path = [0];
  let clock = (entered[0] = lowest[0] = 1);
  while (path.length > 0) {
    const state = path[path.length - 1]!;
    const { targets } = chain[state]!;
    let at = nextMove[state]!;
    for (; at < targets.length; at++) {
      const target = targets[at]!;
      if (target < 0) continue;
      if (entered[target] === 0) break;
      if (lowest[target]! < lowest[state]!) lowest[state] = lowest[target]!;
    }
    nextMove[state] = at;
    if (at < targets.length) {
      const target = targets[at]!;
      entered[target] = lowest[target] = ++clock;
      open.push(target);
      path.push(target);
      continue;
    }
    path.pop();
    if (lowest[state] !== entered[state]) continue;
    const component = open.splice(open.lastIndexOf(state));
    for (let member = 0; member < component.length; member++) lowest[component[member]!] = 2 ** 31 - 1;
    found.push(component);
  }
  return found;
}

/** The weight of the moves from one state to another. */
function weightTo({ targets, weights }: Moves, target: number): bigint {
  let weight = 0n;
  for (let at = targets.indexOf(target); at >= 0; at = targets.indexOf(target, at + 1))
    weight += weights[at]!;
  return weight;
}

const LARGE = 1n << 64n;

/** The moves of a state, with those to `skipped` replaced by the moves that follow from there. */
function bypassing(moves: Moves, skipped: number, onward: Moves, onwardTotal: bigint): Moves {
  const share = weightTo(moves, skipped);
  const places = new Map<number, number>();
  const targets: number[] = [];
  const weights: bigint[] = [];
  for (let side = 0; side < 2; side++) {
    const from = side === 0 ? moves : onward;
    const factor = side === 0 ? onwardTotal : share;
    for (let at = 0; at < from.targets.length; at++) {
      const target = from.targets[at]!;
      if (target === skipped) continue;
      const place = places.get(target);
      if (place !== undefined) weights[place]! += from.weights[at]! * factor;
      else {
        places.set(target, targets.length);
        targets.push(target);
        weights.push(from.weights[at]! * factor);
      }
    }
  }
  const total = moves.total * onwardTotal;
  const divisor = total < LARGE ? 1n : weights.reduce(greatestDivisor, total);
  return {
    targets,
    weights: divisor === 1n ? weights : weights.map((weight) => weight / divisor),
    total: total / divisor,
  };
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
    const bits = product < LARGE ? 0 : bitLength(product);
    spend(budget, (before.targets.length + moves.targets.length) * (1.5 + (bits * bits) / 40_000) + bits);
    chain[others[at]!] = bypassing(before, state, moves, total);
  }
}

/** Puts each target on a later level than this one. It gives the number of the last end among them. */
function raise(levels: Int32Array, targets: readonly number[], level: number): number {
  let least = 0;
  for (let move = 0; move < targets.length; move++) {
    const target = targets[move]!;
    if (target < least) least = target;
    else if (target >= 0 && levels[target]! <= level) levels[target] = level + 1;
  }
  return -least;
}

/** `arriving` has the ends and then, from `offset` on, the states. */
function pour(arriving: bigint[], offset: number, { targets, weights }: Moves, share: bigint): void {
  for (let move = 0; move < targets.length; move++)
    arriving[offset + targets[move]!]! += share * weights[move]!;
}

/** Where the chain ends, if no state leads back to one before it in `order`. `leaving` has the total of each. */
function endsInOrder(
  chain: readonly Moves[],
  order: readonly number[],
  leaving: readonly bigint[],
  budget: Budget,
): Pick<Absorbed, "ends" | "total"> {
  // A path visits at most one state of each level, so this denominator lets every division come out whole.
  const levels = new Int32Array(chain.length);
  const totals: bigint[] = [];
  let moveCount = 0;
  let endCount = 0;
  for (let at = 0; at < order.length; at++) {
    const { targets } = chain[order[at]!]!;
    const level = levels[order[at]!]!;
    totals[level] = commonTotal(totals[level] ?? 1n, leaving[at]!);
    moveCount += targets.length + 2;
    endCount = Math.max(endCount, raise(levels, targets, level));
  }
  const total = totals.reduce((product, each) => {
    spend(budget, weightCost(product));
    return product * each;
  }, 1n);
  spend(budget, moveCount * (0.5 + weightCost(total) / 4));

  const arriving = Array<bigint>(endCount + chain.length).fill(0n);
  arriving[endCount] = total;
  for (let at = 0; at < order.length; at++) {
    const state = order[at]!;
    pour(arriving, endCount, chain[state]!, arriving[endCount + state]! / leaving[at]!);
    arriving[endCount + state] = 0n;
  }
  return { ends: arriving.slice(0, endCount).reverse(), total };
}

/**
 * Where the chain ends if it starts in state 0, or a state from which no end can be reached. Every state must be one
 * that it can reach.
 */
export function absorb(original: readonly Moves[], budget: Budget): Absorbed | number {
  const chain = original.slice();
  const order: number[] = [];
  const leaving: bigint[] = [];
  const rings = components(chain);
  let hasCycle = false;
  for (let ring = rings.pop(); ring; ring = rings.pop()) {
    const exits = ring.length > 1 ? setExitsAside(chain, ring) : undefined;
    for (let state = ring.pop(); state !== undefined; state = ring.pop()) {
      const staying = weightTo(chain[state]!, state);
      const total = chain[state]!.total - staying;
      if (total === 0n) return state;
      hasCycle ||= staying > 0n;
      order.push(state);
      leaving.push(total);
      if (ring.length > 0) takeOut(chain, state, total, ring, budget);
    }
    for (let at = 0; exits && at < exits.length; at++) leaving[order.push(exits[at]!) - 1] = 1n;
  }
  const { ends, total } = endsInOrder(chain, order, leaving, budget);
  return { ends, total, hasCycle };
}

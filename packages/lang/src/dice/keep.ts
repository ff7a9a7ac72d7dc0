import { type Budget, spend } from "../diagnostics/limits.ts";
import { checkOutcomeCount, type Distribution, fromDense, weightCost } from "./distribution.ts";

/** The ways to choose 0 to `most` of `count` dice and have them all show a face of this weight. */
export function waysToShow(count: number, most: number, weight: bigint): bigint[] {
  const ways = [1n];
  for (let shown = 1; shown <= most; shown++) {
    ways.push((ways[shown - 1]! * BigInt(count - shown + 1) * weight) / BigInt(shown));
  }
  return ways;
}

/**
 * The total of the highest `keep` of `count` like dice, whose whole-number faces are in ascending order.
 * Faces are dealt from the top; once `keep` dice are placed, the rest need only be no higher.
 */
export function sumOfHighest(
  faces: readonly number[],
  weights: readonly bigint[],
  count: number,
  keep: number,
  budget: Budget,
): Distribution {
  const top = faces.at(-1)!;
  const widest = (top - faces[0]!) * keep;
  checkOutcomeCount(widest + 1);
  let lower = weights.reduce((sum, weight) => sum + weight);
  const total = lower ** BigInt(count);
  const cost = weightCost(total);
  // Both are indexed by how far the kept dice fall short of all showing the top face.
  const finished = zeros(widest + 1);
  const partial = Array.from({ length: keep }, (_, placed) => (placed === 0 ? [1n] : []));

  for (let face = faces.length - 1; face >= 0; face--) {
    const shortfall = top - faces[face]!;
    const atMost = lower;
    lower -= weights[face]!;
    for (let placed = keep - 1; placed >= 0; placed--) {
      const sums = partial[placed]!;
      const left = count - placed;
      const wanted = keep - placed;
      spend(budget, (sums.length + 4) * wanted * cost);
      const ways = waysToShow(left, wanted - 1, weights[face]!);
      let tooFew = 0n;
      for (const way of ways) tooFew = tooFew * lower + way;
      const enough = atMost ** BigInt(left) - tooFew * lower ** BigInt(left - wanted + 1);
      addScaled(finished, sums, wanted * shortfall, enough);
      for (let shown = 1; shown < wanted && face > 0; shown++) {
        addScaled(partial[placed + shown]!, sums, shown * shortfall, ways[shown]!);
      }
    }
  }
  return fromDense(faces[0]! * keep, finished.toReversed(), total);
}

function zeros(length: number): bigint[] {
  return Array.from({ length }, () => 0n);
}

function addScaled(target: bigint[], source: readonly bigint[], offset: number, factor: bigint): void {
  while (target.length < offset + source.length) target.push(0n);
  for (let index = 0; index < source.length; index++) target[offset + index]! += source[index]! * factor;
}

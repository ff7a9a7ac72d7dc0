import { randomInt } from "node:crypto";

export const freshSeed = () => randomInt(1_000_000_000);

/** Choices that a seed repeats, drawn from Tommy Ettinger's Mulberry32. */
export function createRandom(seed) {
  let state = seed | 0;
  function fraction() {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }
  const between = (low, high) => low + Math.floor(fraction() * (high - low + 1));
  const pick = (items) => items[between(0, items.length - 1)];
  const chance = (percent) => fraction() * 100 < percent;

  /** So many different items, in any order. */
  function several(items, count) {
    const left = [...items];
    return Array.from({ length: count }, () => left.splice(between(0, left.length - 1), 1)[0]);
  }

  /** The value, so many times in a hundred. A field whose value is undefined is not written. */
  const maybe = (percent, value) => (chance(percent) ? value : undefined);

  return { between, pick, chance, several, maybe };
}

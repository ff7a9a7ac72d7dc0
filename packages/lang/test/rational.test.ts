import fc from "fast-check";
import { expect, test } from "vitest";
import * as exact from "../src/values/rational.ts";

const gcd = (a, b) => (b === 0n ? (a < 0n ? -a : a) : gcd(b, a % b));
function lowest(top, bottom) {
  const divisor = gcd(top, bottom) * (bottom < 0n ? -1n : 1n);
  return [top / divisor, bottom / divisor];
}

// Sizes on both sides of where products, and then the numbers themselves, stop being safe as floats.
const size = fc.constantFrom(4n, 26n, 27n, 53n, 54n, 90n).chain((bits) => fc.bigInt(1n, 1n << bits));
const fraction = fc
  .tuple(size, fc.constantFrom(-1n, 0n, 1n, 1n), fc.oneof(fc.constant(1n), size))
  .map(([top, sign, bottom]) => [top * sign, bottom]);

test("arithmetic equals that of BigInt pairs, whatever form the numbers are held in", () => {
  const property = fc.property(fraction, fraction, ([p, q], [r, s]) => {
    const [a, b] = [exact.ratio(p, q), exact.ratio(r, s)];
    expect(exact.add(a, b)).toEqual(exact.ratio(p * s + r * q, q * s));
    expect(exact.parts(exact.subtract(a, b))).toEqual(lowest(p * s - r * q, q * s));
    expect(exact.parts(exact.multiply(a, b))).toEqual(lowest(p * r, q * s));
    if (r !== 0n) expect(exact.parts(exact.divide(a, b))).toEqual(lowest(p * s, q * r));
    expect(exact.compare(a, b)).toBe(Math.sign(Number(p * s - r * q)));
    const floor = p / q - (p % q < 0n ? 1n : 0n);
    expect([exact.floor(a), exact.ceil(a)].map((whole) => exact.parts(whole)[0])).toEqual([
      floor,
      floor + (p % q === 0n ? 0n : 1n),
    ]);
  });
  fc.assert(property, { seed: 11, numRuns: 3000 });
});

test("a chance that is merely small or large never shows as 0% or 100%", () => {
  const shown = [0n, 1n, 3500n, 9999n, 10_000n].map((part) => exact.percentText(exact.ratio(part, 10_000n)));
  expect(shown).toEqual(["0%", "<0.1%", "35%", ">99.9%", "100%"]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { oneSpell, problemsOf, valueOf } from "./support.ts";

test("halves go down, and all else to the nearest", () => {
  expect(valueOf("[round_half_down(x) for x in [22.5, 22.51, 22.49, 3, -0.5]]")).toEqual([22, 23, 22, 3, -1]);
});

test("a choice does not hide the function of its name", () => {
  expect(valueOf('"{Round(first)} {round(1.6)}"', "choice Round: first, second")).toBe("first 2");
});

test("shares add up, give everyone one if they can, and stay within whole weights", () => {
  expect(valueOf("apportion(9, [20, 0, 10])")).toEqual([6, 0, 3]);
  const weights = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(weights, fc.nat(), (each, pick) => {
      const total = each.length + (pick % (each.reduce((a, b) => a + b) - each.length + 1));
      const shares = valueOf(`apportion(${total}, [${each.join(", ")}])`);
      expect(shares.reduce((a, b) => a + b)).toBe(total);
      expect(shares.filter((share, at) => share < 1 || share > each[at])).toEqual([]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([
  // Three heads take four tosses or fewer in 5 of the 16 ways that four can fall.
  ["chance(tries(3, 1d2 - 1) <= 4) = 5/16"],
  ["tries(3, 1d2 - 1).mean = 6"],
  ["tries(3, 1d2 - 1).median = 5"],
  ["tries(3, 1d2 - 1).max is absent"],
  // A second d6 is needed on 1 to 5, and so on: the mean is (7/6) ^ 5.
  ["round(tries(6, 1d6).mean, 0.000001) = round((7/6) ^ 5, 0.000001)"],
  ["chance(tries(6, 1d6) = 1) = 1/6 and tries(6, 1d6).max = 6"],
  ["chance(let days = tries(2, 1d2), days = days) = 100%"],
  // Far from the start, the last d6 overshoots by 5/3 on average.
  ["round(tries(10 ^ 6, 1d6).mean, 0.001) = round((10 ^ 6 + 5/3) / 3.5, 0.001)"],
  // What a try names for itself is new each time.
  ["tries(3, (let coin = 1d2, coin - 1)).mean = 6"],
  ["tries(7, 2).mean = 4 and tries(0, 1d6).mean = 0"],
])("%s", (claim) => {
  expect(valueOf(claim)).toBe(true);
});

test.each([
  ["tries(3, 1d6 - 2)", /whole number from 0/],
  ["tries(3, 1d6!)", /whole number from 0/],
  ["tries(3, 0d6)", /never reached/],
  ["let day = 1d2 - 1, tries(3, day)", /made once/],
  ["let power = 1d4, tries(8, power + 1d2)", /made once/],
  ["let cards = deck(1, 2, 3), tries(6, draw(1, cards))", /made once/],
  ["tries(8, bonus)\nroll power = 1d4\nlet bonus = power + 1d2", /made once/],
  ["tries(1d6, 1d6)", /may not roll dice/],
  ["tries(10 ^ 9, 2 * 1d6)", /too-much-work/],
  ["apportion(1.5, [1])", /whole number/],
  ["apportion(2, [0, 0])", /above 0/],
])("%s is refused", (formula, reason) => {
  expect(problemsOf(oneSpell(`stat result = ${formula}`))).toEqual([expect.stringMatching(reason)]);
});

test("open-ended dice are not mistaken for others that were followed to another depth", () => {
  // This follows 1 die to a depth of 12, and `tries` follows 21 dice to a depth of 1.
  valueOf("chance(1d2! > 20)");
  // So many dice always pass 2, so each roll adds 2.
  expect(valueOf("tries(4, min(21d2!, 2)).mean")).toBe(2);
});

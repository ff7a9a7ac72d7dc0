import fc from "fast-check";
import { expect, test } from "vitest";
import { BUILT_INS } from "../../src/builtins/index.ts";
import { bruteForce, FORM_TEXTS, numberFormula, TOO_MANY } from "./formulas.ts";
import { resultsOf, said } from "./support.ts";

test("generated formulas have the results that throwing their dice in every way gives", () => {
  const property = fc.property(numberFormula, ({ text, program }) => {
    let expected;
    try {
      expected = bruteForce(program);
    } catch (thrown) {
      fc.pre(thrown !== TOO_MANY);
      throw thrown;
    }
    expect(resultsOf(text), text).toEqual(expected);
  });
  fc.assert(property, {
    seed: Number(process.env.SEED ?? 11),
    numRuns: Number(process.env.RUNS ?? 400),
    endOnFailure: true,
    includeErrorInReport: true,
  });
}, 600_000);

/** For each function that the generator leaves out, and for each place of an argument that may be dice. */
const USES = [
  "min(X, 3) + max(2, 1d4)",
  "max(3, X)",
  "clamp(X, 2, 5)",
  "clamp(3, X, 5)",
  "clamp(3, 1, X)",
  "floor(7, X)",
  "ceil(7, X)",
  "round(7, X)",
  "round(X / 4, 0.5)",
  "round_half_down(X / 2)",
  "floor(sqrt(X))",
  "floor(log(X, 2))",
  "floor(log(100, X + 1))",
  "product(apportion(X, [1, 2]))",
  "product(apportion(7, [1, X]))",
  "mean([X, 1])",
  "median([X, 2, 4])",
  "mod(7, X)",
  "mod(X, 4)",
  "abs(3 - X)",
  "2 ^ X",
  "(X * 1 m) ^ 2",
  "(X * 1 m) ^ 3",
  "convert(X * 1 hour, 1 min)",
  "sum([X, 1]) + product([2, 3])",
  "count(1..X)",
  "if happens(X / 6) then 1 else 0",
  'if signed(X) = upper(lower(join(["+3"]))) then 1 else 0',
  "highest(3d4, sum(X))",
  "hits(3d6 >= X)",
  "sets(4d3, X)",
  "(X)d2",
  "1d(X)",
  "faces(X, 0)",
  "pool(X, 1d4)",
  "reroll(X = 1)",
  "reroll_once(X <= 2)",
  "reroll_once(1d6 <= X)",
  "min(20, explode(X))",
  "min(20, explode(X >= 5))",
  "min(20, multiply(X = 1, 2))",
  "min(20, again(X = 6))",
  "min(3, hits(again(X = 6) >= 5))",
  "draw(X, deck(1..6))",
  "repeat(X, 1d2)",
];

test.each(USES)("in %s, 1d6 is as one named roll", (use) => {
  expect(resultsOf(use.replace("X", "1d6"))).toEqual(resultsOf(`let r = 1d6, ${use.replace("X", "r")}`));
});

test.each([
  ["explode(X)", "explode(p)"],
  ["explode(X >= 5)", "explode(p >= 5)"],
  ["multiply(X = 1, 2)", "multiply(p = 1, 2)"],
])("%s is the same where the roll is also read as it fell", (changed, named) => {
  const alone = resultsOf(`min(30, ${changed.replace("X", "2d6")})`);
  expect(resultsOf(`let p = 2d6, min(30, ${named}) + 0 * hits(p = 1)`)).toEqual(alone);
});

test("every function that can take dice is tried", () => {
  const tried = [...FORM_TEXTS, ...USES].join(" ") + " happens( faces(";
  const untried = [...BUILT_INS.values()]
    .map(({ name }) => name)
    .filter((name) => !tried.includes(`${name}(`));
  // These measure dice, or need a system.
  expect(untried.sort()).toEqual(["chance", "every", "percentile", "reached", "rows", "tries"]);
  expect(said("percentile(3d6, 90%)")).toBe("14");
});

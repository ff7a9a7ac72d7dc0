import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { poolOfNotation } from "../src/dice/notation.ts";
import { readNotation } from "../src/syntax/dice-notation.ts";
import { distributionOf, poolTerm } from "../src/dice/term.ts";
import { bookOf, codesOf, oneSpell, problemsOf, valueOf } from "./support.ts";

const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));
function fraction(top, bottom) {
  const divisor = gcd(top < 0n ? -top : top, bottom);
  return bottom === divisor ? `${top / divisor}` : `${top / divisor}/${bottom / divisor}`;
}

/** Every way that dice with these faces can fall. */
const throws = (dice) =>
  dice.reduce((all, faces) => all.flatMap((rolled) => faces.map((face) => [...rolled, face])), [[]]);
const upTo = (sides) => Array.from({ length: sides }, (_, index) => index + 1);
const total = (faces) => faces.reduce((a, b) => a + b, 0);
const descending = (faces) => faces.toSorted((a, b) => b - a);

// Each generated pool has its text, the faces of its dice, and a way to turn one throw into the kept faces.
const die = fc.oneof(
  fc
    .integer({ min: 1, max: 5 })
    .map((sides) => ({ text: (count) => `${count}d${sides}`, faces: upTo(sides) })),
  fc
    .array(fc.integer({ min: -2, max: 4 }), { minLength: 1, maxLength: 4 })
    .map((faces) => ({ text: (count) => `repeat(${count}, faces(${faces.join(", ")}))`, faces })),
  fc.constant({ text: (count) => `${count}d4r1`, faces: [2, 3, 4] }),
  // Of the four throws of two d2, a first 1 is replaced by the second die.
  fc.constant({ text: (count) => `reroll_once(${count}d2 = 1)`, faces: [1, 2, 2, 2] }),
);
const group = fc
  .tuple(die, fc.integer({ min: 0, max: 3 }))
  .map(([{ text, faces }, count]) => ({ text: text(count), dice: Array(count).fill(faces) }));
const pool = fc.array(group, { minLength: 1, maxLength: 2 }).map((groups) => ({
  text: groups.length === 1 ? groups[0].text : `pool(${groups.map((each) => each.text).join(", ")})`,
  dice: groups.flatMap((each) => each.dice),
}));

const count = fc.integer({ min: 0, max: 3 });
const view = fc.oneof(
  fc.constant({ text: (name) => name, keep: (faces) => faces }),
  count.map((n) => ({
    text: (name) => `highest(${name}, ${n})`,
    keep: (faces) => descending(faces).slice(0, n),
  })),
  count.map((n) => ({
    text: (name) => `lowest(${name}, ${n})`,
    keep: (faces) => descending(faces).toReversed().slice(0, n),
  })),
  count.map((n) => ({
    text: (name) => `highest(drop_highest(${name}), ${n})`,
    keep: (faces) => descending(faces).slice(1, n + 1),
  })),
);
const reading = fc.oneof(
  fc.constant({ text: (kept) => `sum(${kept})`, read: total }),
  count.map((n) => ({
    text: (kept) => `hits(${kept} > ${n})`,
    read: (faces) => faces.filter((face) => face > n).length,
  })),
  fc.constant({
    text: (kept) => `largest_set(${kept})`,
    read: (faces) => Math.max(0, ...faces.map((a) => faces.filter((b) => a === b).length)),
  }),
);

const OPERATORS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  min: Math.min,
  max: Math.max,
};

/** A formula over the shared pool `p`, the dependent roll `q`, and the fresh d3 that `fresh` hands out. */
const { formula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 2, depthIdentifier: "formula" },
    fc
      .tuple(view, reading)
      .map(([v, r]) => ({ text: r.text(v.text("p")), rolls: 0, run: ({ p }) => r.read(v.keep(p)) })),
    fc.constant({ text: "q", rolls: 0, run: ({ q }) => q }),
    fc.constant({ text: "1d3", rolls: 1, run: ({ fresh }) => fresh.pop() }),
    fc.integer({ min: 0, max: 6 }).map((n) => ({ text: `${n}`, rolls: 0, run: () => n })),
    fc
      .tuple(fc.constantFrom(...Object.keys(OPERATORS)), tie("formula"), tie("formula"))
      .map(([name, a, b]) => ({
        text: name.length > 1 ? `${name}(${a.text}, ${b.text} + 0)` : `(${a.text} ${name} ${b.text})`,
        rolls: a.rolls + b.rolls,
        run: (world) => OPERATORS[name](a.run(world), b.run(world)),
      })),
    fc.tuple(tie("formula"), tie("formula"), tie("formula")).map(([a, b, c]) => ({
      text: `(let x = ${a.text}, if x > ${b.text} then x + x else ${c.text})`,
      rolls: a.rolls + b.rolls + c.rolls,
      run: (world) => {
        const x = a.run(world);
        return x > b.run(world) ? 2 * x : c.run(world);
      },
    })),
  ),
}));

test("distributions equal brute force, with shared and dependent rolls, and outcomes sum to exactly 1", () => {
  const small = fc.tuple(pool, formula).filter(([{ dice }, { rolls }]) => dice.length <= 4 && rolls <= 2);
  const property = fc.property(small, ([{ text, dice }, result]) => {
    const counts = new Map();
    const worlds = throws([...dice, upTo(2), upTo(3), ...Array(result.rolls).fill(upTo(3))]);
    for (const world of worlds) {
      const [p, [two, three, ...fresh]] = [world.slice(0, dice.length), world.slice(dice.length)];
      const value = result.run({ p, q: total(p) > 3 ? two : three + 1, fresh }) + 0;
      counts.set(value, (counts.get(value) ?? 0n) + 1n);
    }
    const values = [...counts.keys()];
    const members = `roll p = ${text}\nroll q = if sum(p) > 3 then 1d2 else 1d3 + 1\nroll r = ${result.text}\nstat s = r + 0 * 1d2
      odds split {\n${values.map((value, index) => `o${index} when r = ${value}`).join("\n")}\nrest otherwise\nchance o0 }`;
    const [{ odds, stats }] = bookOf(oneSpell(members)).spells;
    const expected = [...values.map((value) => fraction(counts.get(value), BigInt(worlds.length))), "0"];
    expect(Object.values(odds.split.outcomes).map((chance) => chance.exact)).toEqual(expected);
    const mean = total(values.map((value) => value * Number(counts.get(value)))) / worlds.length;
    expect([stats.s.min, stats.s.max]).toEqual([Math.min(...values), Math.max(...values)]);
    expect(stats.s.mean).toBeCloseTo(mean, 9);
  });
  fc.assert(property, { seed: 20270101, numRuns: 300 });
});

describe("large pools", () => {
  const exactly = (notation) =>
    distributionOf(poolTerm(poolOfNotation(readNotation(notation))), {
      budget: { steps: Infinity },
      depth: 3,
    });

  test("100d6 equals plain convolution", () => {
    let weights = [1n];
    for (let rolled = 0; rolled < 100; rolled++) {
      const before = weights;
      weights = Array.from({ length: before.length + 5 }, (_, sum) =>
        before.slice(Math.max(0, sum - 5), sum + 1).reduce((a, b) => a + b),
      );
    }
    expect(exactly("100d6").weights).toEqual(weights);
  });

  test.each([
    ["50d100", 100n ** 50n],
    ["50d10kh10", 10n ** 50n],
    ["100d20kh5", 20n ** 100n],
    ["30d8kl7", 8n ** 30n],
  ])("the weights of %s count every way that its dice can fall", (notation, ways) => {
    expect(exactly(notation).weights.reduce((a, b) => a + b)).toBe(ways);
  });

  test("10d10! is below 19 only as plain dice are, since an explosion makes it 20 or more", () => {
    const { outcomes, weights, total: whole } = exactly("10d10!");
    const below = weights.filter((_, at) => outcomes[at] < 19).reduce((a, b) => a + b);
    // Ten whole numbers above 0 come to 18 or less in C(18, 10) ways.
    expect(fraction(below, whole)).toBe(fraction(43758n, 10n ** 10n));
  });

  test("the top result of 100d20kh5 needs five twenties or more", () => {
    const choose = [1n, 100n, 4950n, 161700n, 3921225n];
    const fewer = choose.reduce((sum, ways, twenties) => sum + ways * 19n ** BigInt(100 - twenties), 0n);
    expect(exactly("100d20kh5").weights.at(-1)).toBe(20n ** 100n - fewer);
  });
});

describe("open-ended dice", () => {
  const STRESS = "let first = 1d10, match first { 10: 0; 1: 2 * multiply(1d10 = 1, 2); otherwise: first }";

  test.each([
    ["1d6! >= 7", "1/6"],
    ["1d6! = 6", "0"],
    ["1d6! >= 600", fraction(1n, 6n ** 100n)],
    // Neither die reaches 8: 1 - (1 - 5/36) × (1 - 1/8).
    ["max(1d6!, 1d8!) >= 8", "71/288"],
    ["highest(pool(1d6!, 1d8!)) >= 8", "71/288"],
    // At most 7: the 21 pairs of plain dice, less the two that hold a 6.
    ["2d6! <= 7", "19/36"],
    ["let p = 2d6!, hits(p >= 6) = 1 and sum(p) = 8", "1/108"],
    [`(${STRESS}) >= 100`, "3/62500"],
    ["explode(1d10 >= 9) > 10", "19/100"],
  ])("%s has chance %s", (condition, chance) => {
    expect(valueOf(`chance(${condition})`).exact).toBe(chance);
  });

  test("have an exact mean and no maximum", () => {
    expect(valueOf("2d6! + 1")).toEqual({ text: "2d6!+1", min: 3, mean: 9.4 });
  });

  test("have an exact mean in a mixture", () => {
    expect(valueOf(STRESS)).toEqual({ text: "0 or more", min: 0, mean: 5.75 });
  });

  test("can be made of a field's dice, and print as they are written", () => {
    const { stats } = bookOf(
      oneSpell(
        "skill: Dice\nstat a = explode(skill)\nstat b = explode(1d8 = 8)\nstat c = explode(1d8 >= 7)",
        "skill: d12 + 1",
      ),
    ).spells[0];
    expect([stats.a.text, stats.b.text, stats.c.text]).toEqual(["1d12!+1", "1d8!", "1d8!(>=7)"]);
  });

  test("can decide between other open-ended dice", () => {
    const members =
      "roll a = 1d8!\nroll b = 1d6!\nstat x = if max(a, b) >= 8 then 3d6! else if max(a, b) >= 4 then 2d6! else 0";
    // Both dice are below 4 in 3/8 × 3/6 of rolls.
    const [raise, miss] = [71 / 288, 3 / 16];
    expect(bookOf(oneSpell(members)).spells[0].stats.x.mean).toBeCloseTo(
      4.2 * (3 * raise + 2 * (1 - raise - miss)),
      3,
    );
  });

  test("become finite when capped", () => {
    expect(valueOf("min(1d2!, 4)")).toMatchObject({ min: 1, max: 4, mean: 1 / 2 + 3 / 4 + 4 / 4 });
  });

  test("cannot multiply without end", () => {
    expect(codesOf(oneSpell("stat s = multiply(1d4 = 1, forever / 1 s)"))).toEqual(["arithmetic"]);
  });

  test("can be set against each other", () => {
    // They tie in 5/36 + 5/36² + … = 1/7 of rolls, and each wins half of the rest.
    expect(valueOf("chance(1d6! > 1d6!)").exact).toBe("3/7");
  });
});

describe("what is one roll", () => {
  test("doubling a die is not two dice", () => {
    expect([valueOf("chance(2 * 1d6 = 7)").exact, valueOf("chance((1 + 1)d6 = 7)").exact]).toEqual([
      "0",
      "1/6",
    ]);
  });

  test("a stat is rolled anew at each mention, and a roll is not", () => {
    const { stats } = bookOf(
      oneSpell("stat d = 1d6\nroll r = 1d6\nstat a = chance(d = d)\nstat b = chance(r = r)"),
    ).spells[0];
    expect([stats.a.exact, stats.b.exact]).toEqual(["1/6", "1"]);
  });

  test("odds that would roll a stat anew for each outcome are refused", () => {
    const members =
      "stat d = 1d20\nodds o { fumble when d = 1; success when d > 10; failure otherwise; chance success }";
    expect(problemsOf(oneSpell(members))).toEqual([
      expect.stringMatching(/^ambiguous at «d».*declare it with “roll”/),
    ]);
  });

  test("dice keep their unit", () => {
    expect(valueOf("1d10 * 1 hour")).toEqual({
      text: "1d10 hours",
      min: 3600,
      max: 36000,
      mean: 19800,
      unit: "s",
    });
  });
});

import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { bookOf, codesOf, oneSpell, problemsOf, valueOf } from "../support.ts";
import { answerOf, resultsOf, said } from "./support.ts";

const cookbook = new URL("../../../../examples/odds/", import.meta.url);
const answers = JSON.parse(readFileSync(new URL("answers.json", cookbook), "utf8"));

describe("the cookbook", () => {
  test("has a sheet for each answer", () => {
    const sheets = readdirSync(cookbook).filter((name) => name.endsWith(".spell"));
    expect(sheets).toEqual(
      Object.keys(answers)
        .map((id) => `${id}.spell`)
        .toSorted(),
    );
  });

  test.each(Object.entries(answers))("%s", (id, answer) => {
    const ours = said(readFileSync(new URL(`${id}.spell`, cookbook), "utf8"));
    const [top, bottom] = ours.replace("≈", "").split("/");
    if (answer.includes(".")) expect(top / (bottom ?? 1)).toBeCloseTo(Number(answer), 12);
    else expect(ours).toBe(answer);
  });
});

describe("a name for a roll is one roll", () => {
  test.each([
    // With a from 4 to 9, both d10 are below it in (3² + 4² + … + 8²) of 600 rolls.
    ["let a = 1d6 + 3, repeat(2, if a > 1d10 then 1 else 0) = 2", "199/600"],
    ["let a = 1d6, repeat(3, a + 1d2) - 3 * a <= 6", "1"],
    ["floor(7, 1d6) > 7", "0"],
    ["let p = 2d6, explode(p) >= p", "1"],
    ["let p = 3d6, reroll_once(p = 1) >= p", "1"],
    ["let a = 1d6, let b = 1d8, highest(pool(a, b)) >= a", "1"],
    ["let p = 3d6, hits(p = highest(p)) = largest_set(p) given largest_set(p) = 3", "1"],
    ["let a = 1d6, (repeat from n = 0 until n = 2 { n += 1d2 - 1; if a = 0 { n = 9 } }).n = 2", "1"],
  ])("%s", (formula, chance) => expect(said(formula)).toBe(chance));

  test("an argument is rolled once", () => {
    expect(resultsOf("mod(7, 1d6)")).toEqual({ 0: "1/6", 1: "1/2", 2: "1/6", 3: "1/6" });
    expect(Object.keys(resultsOf("(1d6 m) ^ 2"))).toEqual(["1", "4", "9", "16", "25", "36"]);
  });

  test("repeating nothing but a named roll is an error", () => {
    expect(said('let score = 4d6kh3\nask "Q" = repeat(6, score)')).toMatch(/^ambiguous: .*in a helper/);
    expect(said('let volley(each: Dice) = repeat(3, each)\nask "Q" = volley(1d4 + 1)')).toBe("3d4+3");
  });

  test.each([
    ["a formula of Dice", "f: formula of Dice", "f: 1d20", ""],
    ["a system's let", "", "", "let f = 1d20"],
    ["a stat built on another", "stat base = 1d20\nstat f = base + 0", "", ""],
  ])("%s may not be tested twice", (_, members, fields, declarations) => {
    const odds = "odds o { fumble when f = 1; success when f > 1; neither otherwise; chance success }";
    expect(problemsOf(oneSpell(`${members}\n${odds}`, fields, declarations))).toEqual([
      expect.stringMatching(/^ambiguous at «f».*declare it with “roll”/),
    ]);
  });
});

test.each([
  ["highest(pool(3d6kh2, 1d8)).max", "8"],
  ["hits(pool(4d6kh3, 1d8) >= 1)", "4"],
  // 161/36 less the 22/36 of rolls up to 3, which are a quarter, and become 3.5.
  ["reroll_once(highest(2d6) <= 3).mean", "341/72"],
  // Twice the mean of a d8!, 36/7, less that of the lower of two, (204/64) × 64/63.
  ["percent((2d8!kh1).mean / 10)", "74/105"],
  ["6d6 + repeat(2, 2d6)", "10d6"],
  ["1d4+1 + repeat(1, 1d4+1)", "2d4+2"],
  ["6d6 + 0 * 2d6", "6d6"],
  ["1d6 + 1d4 + 1d6", "2d6+1d4"],
  // The first item is 3 half the time, and a d4 reaches that in half of the rest.
  ["highest(pool([if 1d2 = 1 then 3 else 1d4, 2])) >= 3", "3/4"],
  ["1d6! > 1d6!", "3/7"],
  ["1d6! = 1d6!", "1/7"],
  ["fold(t = 0, i in 1..10, if t >= 20 then t else t + 1d6) >= 20", "30188329/30233088"],
  ["(repeat from total = 0 until total >= 6 { total += 1d6 }).turns.mean", "16807/7776"],
  ["hits(again(8d10 = 10) >= 8).mean", "8/3"],
  ["all(1d6 > 3 for n in 1..40)", "1/1099511627776"],
  ["(2d6).median", "7"],
  ["(1d6!).median", "3"],
  ["(1d2).deviation", "1/2"],
  ["(3d6).deviation", `≈${Number(Math.sqrt(35 / 4).toPrecision(12))}`],
  // A die is 6k + r, and its square has a mean of 707/25.
  ["(1d6!).deviation", `≈${Number(Math.sqrt(707 / 25 - 4.2 ** 2).toPrecision(12))}`],
  // The last die of a chain decides, and it is odd in three of five.
  ["mod(1d6!, 2) = 1", "≈0.6"],
  ["1d6! - 1d6! > 0", "≈0.428571428571"],
  ["(let a = 1d6!, let b = 1d6!, if a > b then 1 else 0).mean", "3/7"],
  // The higher of two is their sum less the lower, whose mean is 91/35.
  ["(let a = 1d6!, let b = 1d6!, if a > b then a else b).mean", "≈5.8"],
])("%s is %s", (formula, answer) => expect(said(formula)).toBe(answer));

describe("questions of ordinary size", () => {
  test("open-ended dice that are kept", () => {
    const { fields, stats } = bookOf(
      oneSpell("d: Dice\nstat a = 10d6!kh8 + 4\nstat b = 10d2!kh3", "d: 3d10!kh2"),
    ).spells[0];
    // The sum over x of how many of the kept dice reach x.
    const meanOfKept = (count, sides, kept) => {
      const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
      let mean = 0;
      for (let x = 0; x < 90 * sides; x++) {
        const reach = (1 - (x % sides) / sides) / sides ** Math.floor(x / sides);
        for (let n = 1; n <= count; n++)
          mean += Math.min(n, kept) * choose(count, n) * reach ** n * (1 - reach) ** (count - n);
      }
      return mean;
    };
    expect(fields.d.mean).toBeCloseTo(meanOfKept(3, 10, 2), 10);
    expect(stats.a.mean).toBeCloseTo(meanOfKept(10, 6, 8) + 4, 10);
    expect(stats.b.mean).toBeCloseTo(meanOfKept(10, 2, 3), 10);
  });

  test("two large sums win equally often", () => {
    const [wins, ties] = ["120d6 > 120d6", "120d6 = 120d6"].map(
      (formula) => valueOf(`chance(${formula})`).value,
    );
    expect(2 * wins + ties).toBeCloseTo(1, 14);
  });

  const convolve = (a, b) =>
    Array.from({ length: a.length + b.length - 1 }, (_, n) =>
      a.reduce((sum, each, i) => sum + each * (b[n - i] ?? 0), 0),
    );
  const poolOf = (count, die) => Array(count).fill(die).reduce(convolve, [1]);

  test("two rote pools against each other", () => {
    // A plain die has n hits with chance 0.27 × 0.1^(n−1); a rote one gets that after a first failure.
    const die = Array.from({ length: 20 }, (_, n) => (n === 0 ? 0.49 : 1.7 * 0.27 * 0.1 ** (n - 1)));
    const [a, b] = [poolOf(16, die), poolOf(9, die)];
    const wins = a.reduce(
      (sum, chance, hits) => sum + chance * b.slice(0, hits).reduce((x, y) => x + y, 0),
      0,
    );
    const rote = (count) => `hits(again(reroll_once(${count}d10 < 8) = 10) >= 8)`;
    expect(valueOf(`chance(${rote(16)} > ${rote(9)})`)).toEqual({
      value: expect.closeTo(wins, 11),
      approximate: true,
    });
  });

  test("a Shadowrun attack, defence and drain", () => {
    const members = `roll attack = 20d6
      roll scored = min(8, hits(attack >= 5))
      roll net = scored - hits(20d6 >= 5)
      roll drain = max(0, scored + max(net, 0) - hits(20d6 >= 5))
      odds casting { glitch when hits(attack = 1) > 10; clean when net > 0 and drain = 0; hurt when net > 0; miss otherwise; chance clean }`;
    const hits = poolOf(20, [2 / 3, 1 / 3]);
    let clean = 0;
    hits.forEach((chance, rolled) => {
      const noGlitch = poolOf(20 - rolled, [3 / 4, 1 / 4])
        .slice(0, 11)
        .reduce((a, b) => a + b);
      const scored = Math.min(8, rolled);
      for (let defence = 0; defence < scored; defence++)
        clean += chance * noGlitch * hits[defence] * hits.slice(2 * scored - defence).reduce((a, b) => a + b);
    });
    expect(bookOf(oneSpell(members)).spells[0].odds.casting.chance.value).toBeCloseTo(clean, 12);
  });
});

describe("explosions that count as hits", () => {
  test.each([
    "hits(5d10! >= 8) >= 5",
    "let p = 5d10!, hits(p > 7) - hits(p = 1)",
    "hits(explode(5d10 >= 9) >= 8)",
    "hits(5d10x >= 8)",
  ])("%s is an error whose fix is again", (formula) =>
    expect(said(formula)).toMatch(/^ambiguous: .*again\(5d10 >= /),
  );

  test("a threshold that an explosion can reach is fine", () =>
    expect(said("hits(2d6! >= 8) = 2")).toBe("25/1296"));
  test("again gives what was meant", () =>
    expect(valueOf("chance(hits(again(5d10 = 10) >= 8) >= 5)").value).toBeCloseTo(0.0203, 4));
});

test("an endless result leaves no finite mean", () => {
  expect(valueOf("if 1d20 = 20 then forever else 1 hour")).toEqual({
    text: "1 or more hours",
    min: 3600,
    unit: "s",
  });
  expect(said("(if 1d20 = 20 then forever else 1 hour).mean")).toBe("forever");
});

test("an approximate number decides no comparison that it cannot be sure of", () => {
  expect(said("if chance(1d6! - 1d6! > 0) > 42% then 1 else 0")).toBe("1");
  expect(said("if chance(1d6! - 1d6! > 0) >= 3/7 then 1 else 0")).toMatch(/^unsettled: .*too close/);
  expect(said("floor(7 * chance(1d6! - 1d6! > 0))")).toMatch(/^unsettled/);
});

test("what no roll comes to is no mistake", () => {
  expect(said("let r = 1d6 - 1, (if r > 0 then 6 / r else 0) > 5")).toBe("1/6");
  expect(said("if 1d6 > 6 then 1 / 0 else 1")).toBe("1");
  expect(said("6 / (1d6 - 1) > 5")).toMatch(/^arithmetic: A number is divided by zero/);
});

describe("loops", () => {
  const walk = (until) => `repeat from x = 3 until ${until} { x += faces(-1, 1, 1) }`;

  test.each([
    // A gambler who wins two in three: (1 − 1/2³) / (1 − 1/2⁶).
    [`(${walk("x = 0 or x = 6")}).x = 6`, "8/9"],
    // By Wald's identity, the mean gain over that of one turn.
    [`(${walk("x = 0 or x = 6")}).turns.mean`, "7"],
    // It has endlessly many states, as x may fall without end.
    [`let w = ${walk("x = 4")}, w.turns = 1`, "≈0.666666666667"],
    ["(repeat from done = no until done { done = 1d6 = 6 }).turns >= 3", "25/36"],
    ["(repeat from seen = 0 until seen = 6 { if 1d6 > seen then seen += 1 }).turns.mean", "147/10"],
    ["(repeat from hp = 7 until hp <= 0 { hp -= 1d6! }).turns = 1", "1/6"],
    ["(repeat from n = 0, time = 0 s until n = 1 { n = 1d2 - 1; time += 1 hour }).time.mean / 1 hour", "2"],
    ["(let l = repeat from r = 0 until r in [1, 6] { r = 1d6 }, l.turns given l.r = 6).mean", "≈3"],
    [
      "(let cards = deck(1 ace, 4 other), repeat from found = no until found { found = draw(1, cards).ace = 1 }).turns.mean",
      "3",
    ],
  ])("%s is %s", (formula, answer) => expect(said(formula)).toBe(answer));

  test.each([
    [
      "(repeat from x = 1 until x = 10 { x = min(x + 2, 9) }).x",
      "endless-loop: This loop may never end: from x = 9,",
    ],
    [
      "(repeat from x = 1 until x = 3 { if x = 1 { x = 1d2 + 1 } }).turns",
      "endless-loop: This loop may never end: from x = 2,",
    ],
    [
      "let cards = deck(1..5), (repeat from x = 0 until draw(1, cards) = 1 { x += 1 }).x",
      "arithmetic: A card cannot be drawn after “until”",
    ],
    ["(repeat from a = 0, b = 0 until a > 900 and b > 900 { a += 1d3; b += 1d4 }).turns", "too-much-work"],
    ["(repeat from x = 0 until x < 0 { x += 1 }).x", "endless-loop: This loop has not ended"],
    ["(repeat from x = 0 until x > 1 { y += 1 }).x", "unknown-name: y is not a value of this loop"],
    [
      "repeat from x = 0 until x > 1 { x += 1 }",
      "type-mismatch: This is a loop. Ask for one of its values, such as .x",
    ],
    ["(repeat from x = 0 until x > 1 { 5 }).x", "syntax: A line of a loop changes one of its values"],
  ])("%s is refused", (formula, message) => expect(said(formula)).toContain(message));

  test("their words are still free for names", () => {
    const { stats } = bookOf(
      oneSpell("until: Integer\nrepeat: Integer\nstat s = until + repeat", "until: 2; repeat: 3"),
    ).spells[0];
    expect(stats.s).toBe(5);
  });
});

describe("notation", () => {
  test.each([
    ["2d20d1", "2d20kh1"],
    ["2W6", "2d6"],
    ["min(20, 2d6!!)", "min(20, 2d6!)"],
    ["min(20, 1d6!5)", "min(20, explode(1d6 = 5))"],
    ["3d6rr<=2", "3d4 + 6"],
    ["2d6ro<=2", "reroll_once(2d6 <= 2)"],
    ["6d4xo4", "again_once(6d4 = 4)"],
    ["min(20, 2d4x)", "min(20, again(2d4 = 4))"],
    ["2d6min2", "repeat(2, max(2, 1d6))"],
    ["(1 + 1)d6ro1kh1", "highest(reroll_once(2d6 = 1))"],
  ])("%s is %s", (notation, meaning) => expect(resultsOf(notation)).toEqual(resultsOf(meaning)));

  test.each([
    ["3d6r<=1", ["3d6ro<=1", "3d6rr<=1"]],
    ["2d6ro<3", ["2d6ro<=2", "2d6ro<=3"]],
    ["1d6!>2", ["1d6! > 2", "explode(1d6 >= 2)"]],
    ["1d4x10", ["1d4 * 10", "1d4x=10"]],
    ["4d6kh3r1", ["4d6r1kh3", "reroll(4d6kh3 = 1)"]],
  ])("%s has two readings, and each fix works", (notation, replacements) => {
    expect(answerOf(notation).problem).toMatchObject({ code: "ambiguous", replacements });
    expect(replacements.map((fix) => answerOf(fix).problem)).toEqual([undefined, undefined]);
    expect(codesOf(oneSpell("d: Dice", `d: ${notation}`))).toEqual(["ambiguous"]);
  });

  test.each([
    ["5d10cs>=8", "hits(5d10 >= 8)"],
    ["2d6r", "2d6r1"],
    ["2d6!p", "penetrating"],
    ["2d6fire", "Put a space"],
  ])("%s is told how we write it", (notation, advice) => expect(said(notation)).toContain(advice));
});

describe("given does not change how likely a branch is", () => {
  test.each([
    "let r = 1d6, if 1d2 = 1 then (r given r > 4) else 0",
    "let r = 1d6, if 1d2 = 1 then 0 else r given r > 4",
    "let r = 1d6, let high = (r given r > 4), 1d2 = 1 or high = 6",
    "(repeat from t = 0 until t >= 10 { let r = 1d6; t += (r given r > 4) }).turns",
  ])("%s is refused", (formula) => expect(said(formula)).toContain("sets whole rolls aside"));

  test.each([
    ["let r = 1d6, (if 1d2 = 1 then r else 0) = 6 given r > 4", "1/4"],
    ["let r = 1d6, let high = (r given r > 4), (if high > 5 then high else 0) = 6", "1/2"],
    ["let r = 1d6, if 1 < 2 then (r = 6 given r > 4) else no", "1/2"],
  ])("%s", (formula, chance) => expect(said(formula)).toBe(chance));
});

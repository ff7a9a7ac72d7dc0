import { describe, expect, test } from "vitest";
import { bookOf, codesOf, oneSpell, problemsOf } from "./support.ts";

const statsOf = (...parts) => bookOf(oneSpell(...parts)).spells[0].stats;

describe("rows that overlap", () => {
  const lookUp = (rows, key) => oneSpell(`t: table of Integer\nstat s = ${key}`, `t: ${rows}`);

  test.each([
    ["1..20: 1, 20..21: 2", "t(20)", 2],
    ["20..21: 2, 1..20: 1", "t(20)", 2],
    ["up to 9: 3, up to 3: 1, up to 6: 2", "t(4)", 2],
    ["from 1: 1, from 5: 2, otherwise: 3", "t(7)", 2],
    ["up to 10: 1, 10..12: 2", "t(10)", 2],
    ["up to 3: 1, up to 6: 2, up to 9: 3", "reached(t, 8)", 3],
    ["up to 3: 1, up to 6: 2, up to 9: 3", "reached(t, 2)", 1],
    ["up to 3: 1, up to 6: 2, up to 9: 3", "reached(t, 12)", 3],
    ["1: 1, 5: 2, 11: 3", "reached(t, 8)", 2],
  ])("in %s, %s is %s", (rows, key, value) =>
    expect(bookOf(lookUp(rows, key)).spells[0].stats.s).toBe(value),
  );

  test.each(["1..5: 1, 5..9: 2", "up to 5: 1, from 5: 2"])("in %s, 5 is a tie", (rows) => {
    expect(problemsOf(lookUp(rows, "t(5)"))).toEqual([expect.stringMatching(/^ambiguous.*both hold 5/)]);
  });
});

describe("a look-up with no row", () => {
  const TABLE =
    "table Cost(mana: Integer) by Integer { 1: 2; 2..5: 4 }\nlet price(n: Integer) = Cost(n).mana";

  test.each([
    "stat s = Cost(n).mana",
    "stat s = [Cost(each).mana for each in [1, n]]",
    "stat s = Cost(1d6).mana",
    "odds o = Cost(1d6).mana > 2",
    "stat handled = price(n + 1) or else 0\nstat s = price(n)",
    'warning dear when Cost(n).mana > 2: "Dear."',
  ])("is an error in %s", (members) => {
    expect(problemsOf(oneSpell(`n: Integer\n${members}`, "n: 6", TABLE))).toEqual([
      expect.stringMatching(/^no-row.*Cost has no row for 6\./),
    ]);
  });

  test.each([
    ["stat s = Cost(n).mana or else 9", 9],
    ["stat s = price(n) or else 9", 9],
    ["stat s = Cost(n).mana or else absent", undefined],
    ["stat s = let row = Cost(n), if row is absent then 9 else row.mana", 9],
    ["let row = Cost(n)\nstat s = if row is present then row.mana else 9", 9],
    ["stat s = (Cost(1d6).mana or else 0).mean", 3],
    ["stat s = (let r = 1d6, if r < 6 then Cost(r).mana else 0).mean", 3],
  ])("is handled in %s", (members, value) =>
    expect(statsOf(`n: Integer\n${members}`, "n: 6", TABLE).s).toBe(value),
  );
});

describe("what a formula gives for a field", () => {
  test.each([
    ["half: Integer = level / 2", "", "bad-value"],
    ["die: Integer from 1 to 6 = level * 2", "", "out-of-range"],
    ["reach: Distance from 0 m to 5 m = level * 1 m", "", "out-of-range"],
    ["f: formula of Integer using level", "f: level / 2", "bad-value"],
    ["f: formula of Integer using level = level / 2\nstat s = f", "", "bad-value"],
  ])("is held to %s", (member, fields, code) => {
    expect(codesOf(oneSpell(`level: Integer\n${member}`, `level: 9\n${fields}`))).toEqual([code]);
    expect(codesOf(oneSpell(`level: Integer\n${member}`, `level: 2\n${fields}`))).toEqual([]);
  });
});

test("an operator with no answer is reported once, with the entries that came to it", () => {
  const spells = [1, 2, 3, 4].map((n) => `spell "${n}" { n: 0 }`).join("\n");
  expect(problemsOf(oneSpell("n: Integer\nstat a = n ^ -1\nstat b = 1d6 / n", "n: 1") + spells)).toEqual([
    "arithmetic at «^»: The a cannot be worked out for “1”, “2” and 2 others. A number is divided by zero.",
    "arithmetic at «/»: The b cannot be worked out for “1”, “2” and 2 others. A number is divided by zero.",
  ]);
});

describe("long chains of long formulas", () => {
  const chain = (figures, operators, first) =>
    Array.from(
      { length: figures },
      (_, at) => `stat f${at} = ${at === 0 ? first : `f${at - 1}`}${" * 1 + 1".repeat(operators)}`,
    );

  test.each([
    ["in order", chain(40, 400, "1")],
    ["last first", chain(40, 400, "1").toReversed()],
    ["of dice", chain(16, 300, "(1d6)")],
  ])("%s are refused before the stack fills", (_, members) => {
    expect(new Set(codesOf(oneSpell(members.join("\n"))))).toEqual(new Set(["chain-too-long"]));
  });

  test("just within the limit are worked out", () => {
    expect(statsOf(chain(9, 430, "1").toReversed().join("\n")).f8).toBe(1 + 9 * 430);
    const outcomes = Array.from({ length: 999 }, (_, at) => `o${at} when r = ${at + 1} and 1d2 = 1`).join(
      "\n",
    );
    const { odds } = bookOf(oneSpell(`roll r = 1d4\nodds o {\n${outcomes}\nrest otherwise\nchance o0 }`))
      .spells[0];
    expect(odds.o.chance.exact).toBe("1/8");
  });
});

test("a long table gives the rows that a short one would, for a few steps each", () => {
  const rows = Array.from({ length: 900 }, (_, at) => `${3 * at}..${3 * at + 1}: ${at}`).toReversed();
  const fields = `t: ${rows.join(", ")}, 100..200: -1, from 2690: -2, otherwise: -3`;
  const rowFor = (key) =>
    key % 3 < 2 && key < 2700 ? Math.floor(key / 3) : key >= 2690 ? -2 : key >= 100 && key <= 200 ? -1 : -3;
  expect(statsOf("t: table of Integer\nstat s = [t(key) for key in 0..2999]", fields).s).toEqual(
    Array.from({ length: 3000 }, (_, key) => rowFor(key)),
  );
});

// Text that a rulebook's reader would take in one way and arithmetic in another is an error. Said plainly, it is right.
import { format } from "prettier";
import { describe, expect, test } from "vitest";
import { open } from "../../cli/src/library.ts";
import * as plugin from "../src/format/plugin.ts";
import { bookOf, codesOf, oneSpell, problemsOf, valueOf } from "./support.ts";

const FIELDS = `level: Integer = 5; cost: Integer = 40; skill: Percent = 65%; dice: Dice = 2d6; rote: YesNo = yes`;
const withResult = (formula, more = "") => oneSpell(`${FIELDS}\n${more}\nstat result = ${formula}`);
const numberIn = (value) => value.mean ?? value.value ?? value;
const resultOf = (formula, more) => numberIn(bookOf(withResult(formula, more)).spells[0].stats.result);

describe("in a formula", () => {
  test.each([
    ["chance(1d100 <= skill)", "chance(1d100 <= 100 * skill)", 0.65],
    ["chance(d% + level <= 35%)", "chance(d% + level <= 35)", 0.3],
    ["hits(2d100 <= skill)", "hits(2d100 <= 100 * skill)", 1.3],
    ["match 1d100 { up to 30%: 1; otherwise: 0 }", "match 1d100 { up to 30: 1; otherwise: 0 }", 0.3],
    ["cost + 50%", "cost + cost * 50%", 60],
    ["dice + 50%", "dice * (1 + 50%)", 10.5],
    ["if skill > 20 then 1 else 0", "if skill > 20% then 1 else 0", 1],
    ["clamp(skill, 5%, 95)", "clamp(skill, 5%, 95%)", 0.65],
    ["round(skill / 3)", "round(skill / 3, 1%)", 0.22],
    ["chance(1d100 <= level * 5%)", "chance(1d100 <= level * 5)", 0.25],
    ["chance(1d100 <= skill * 1.5)", "chance(1d100 <= 100 * skill * 1.5)", 0.97],
    ["ceil(skill * 2/3)", "ceil(skill * 2/3, 1%)", 0.44],
    ["floor(skill / 10)", "floor((skill / 10) / 1%)", 6],
    ["skill * 2 - level * 5", "skill * 2 - level * 5%", 1.05],
    ["floor(cost / 3) + 50%", "floor(cost / 3) * (1 + 50%)", 19.5],
    ["round(1234, -2)", "round(1234 / 100) * 100", 1200],
    ["let r = 2d6, r.mean given r >= 7", "let r = 2d6, (r given r >= 7).mean", 26 / 3],
    ["let r = 2d6, chance(r >= 10) given r >= 7", "let r = 2d6, chance(r >= 10 given r >= 7)", 6 / 21],
    ["cost + 2.000", "cost + 2000", 2040],
    ["match cost { up to 1.500: 1; otherwise: 2 }", "match cost { up to 1.5: 1; otherwise: 2 }", 2],
    ["match level / 10 { 0,5: 1; otherwise: 2 }", "match level / 10 { 0.5: 1; otherwise: 2 }", 1],
    ["match level / 4 { up to 1,3: 1; otherwise: 2 }", "match level / 4 { up to 1.3: 1; otherwise: 2 }", 1],
    ["9 ^ 1/2", "9 ^ (1/2)", 3],
    ["count(n > 2 for n in 1..3)", "count(x in (n > 2 for n in 1..3) where x)", 1],
    ["count([rote, not rote])", "count(x in [rote, not rote] where x)", 1],
    ["highest(2d2, 3)", "max(2d2, 3)", 3.25],
    ["3 x 1d4+1", "3 x (1d4+1)", 10.5],
    ["1d8/1d2", "1d8 / 1d2", 3.375],
    ["chance(2d6 >= 6 and 2d6 <= 8)", "chance(2d6 in 6..8)", 16 / 36],
    ["chance(1d20 + 5 >= 15 or 1d20 = 20)", "chance(let r = 1d20, r + 5 >= 15 or r = 20)", 0.55],
    [
      "hits(dice >= 5) - hits(dice = 1) + hits(dice = 6)",
      "let p = dice, hits(p >= 5) - hits(p = 1) + hits(p = 6)",
      2 / 3,
    ],
    ["if level in 10%..20% then 1 else 0", "if level in 10..20 then 1 else 0", 0],
    ["1d8+1/level", "1d8 + 1 * level", 9.5],
    ["(1d4+1)/level", "repeat(level, (1d4+1))", 17.5],
    ["match { rote: 1; rote and level > 2: 2 }", "match { rote and level > 2: 2; rote: 1 }", 2],
    [
      "let r = 1d100, if r <= cost then 1 else if r <= ceil(cost / 10) then 2 else 0",
      "let r = 1d100, if r <= ceil(cost / 10) then 2 else if r <= cost then 1 else 0",
      0.44,
    ],
    [
      "if 1d20 = 20 then 2 else if 1d20 >= 11 then 1 else 0",
      "let r = 1d20, if r = 20 then 2 else if r >= 11 then 1 else 0",
      0.55,
    ],
    [
      "match dice { 12: 2; otherwise: if dice >= 7 then 1 else 0 }",
      "match dice { 12: 2; 7+: 1; otherwise: 0 }",
      22 / 36,
    ],
    ["highest(1d20, 1d20)", "max(1d20, 1d20)", 13.825],
    ["lowest(1d4, 2)", "min(1d4, 2)", 1.75],
    ["hits(dice >= 5) - hits(dice = 1)", "let p = dice, hits(p >= 5) - hits(p = 1)", 1 / 3],
    ["chance(dice[1] = dice[2])", "chance(let p = dice, p[1] = p[2])", 1 / 6],
    ["1d4+1 × level", "(1d4 + 1) × level", 17.5],
    ["1d4 + 1 x 3", "(1d4 + 1) x 3", 10.5],
    ["1d6/level", "repeat(level, 1d6)", 17.5],
    ["(10 ft/level) / 1 ft", "(10 ft * level) / 1 ft", 50],
    ["(level / 2 hours) * 1 hour", "(level / 2 * 1 hour) / 1 hour", 2.5],
    ["level + if rote then 1 else 2 + cost", "level + (if rote then 1 else 2) + cost", 46],
    ["if rote then 1 else 0 + cost", "(if rote then 1 else 0) + cost", 41],
    ["match level { 1+: 1; 5+: 2; otherwise: 0 }", "match level { 5+: 2; 1+: 1; otherwise: 0 }", 2],
    ["match level { otherwise: 0; 5: 2 }", "match level { 5: 2; otherwise: 0 }", 2],
    [
      "if cost >= level then 1 else if cost >= level + 10 then 2 else 0",
      "if cost >= level + 10 then 2 else if cost >= level then 1 else 0",
      2,
    ],
  ])("%s is refused, and %s is %d", async (doubtful, plain, figure) => {
    expect(codesOf(withResult(doubtful))).toEqual(["ambiguous"]);
    const formatted = await format(withResult(doubtful), { parser: "spell", plugins: [plugin] });
    expect(codesOf(formatted)).toEqual(["ambiguous"]);
    expect(resultOf(plain)).toBeCloseTo(figure, 10);
  });

  test("formatting does not turn a range into a difference", async () => {
    expect(await format(withResult("1-6"), { parser: "spell", plugins: [plugin] })).toContain("= 1-6");
  });

  test.each([
    ["cost * (1 + skill)", 66],
    ["level * 5% + skill", 0.9],
    ["chance(1d100 / 100 <= skill)", 0.65],
    ["100% - skill", 0.35],
    ["cost/level", 8],
    ["1/level", 0.2],
    ["chance(1d6 >= 3 and 1d6 >= 4)", 1 / 3],
    ["floor((if rote then 4 else 2) * 75%)", 3],
    ["if level < 0 then level else 0 - level", -5],
    ["if 3 <= floor(level / 2) then 1 else if 3 <= ceil(level / 2) then 2 else 3", 2],
    ["cost + cost * 10%", 44],
    ["chance(1d100 <= cost * 50%)", 0.2],
    ["floor(level * 50%)", 2],
    ["500 m3 / 10 m^3", 50],
    ["(2 m)^2 / 1 m^2", 4],
    ["cost * if rote then 1 else 1/2", 40],
    ["if not rote then 0 else cost * if rote then 2 else 1", 80],
    ["chance(hits(dice = 1) > count(dice) / 2)", 1 / 36],
    ['if "Undead" = "undead" and "fire" in ["Fire"] then 1 else 0', 1],
    ["1d6 / level", 0.7],
    ["1d4 + 2 * level", 12.5],
    ["if rote then 1 else cost + 2", 1],
    ["highest(2d2, sum(1d2))", (1.75 + 3) / 2],
    ["chance(hits(dice >= 1) = hits(dice >= 1))", 1],
    ["if 1d2 = 1 then 0 else if 1d2 = 1 then 4 else 0", 1],
    ["match level { under 5: 1; up to 5: 2; otherwise: 3 }", 2],
  ])("%s has one reading", (formula, figure) => {
    expect(resultOf(formula)).toBeCloseTo(figure, 10);
  });

  test("a chain of comparisons is offered a form that rolls once", () => {
    const [fix] = /\(let .*\)/.exec(problemsOf(withResult("chance(3 <= 2d6 < 5)"))[0]);
    expect(problemsOf(withResult("chance(3 <= 2d6 <= 5)"))[0]).toContain("2d6 in 3..5");
    expect(resultOf(`chance(${fix})`)).toBeCloseTo(5 / 36, 10);
  });

  test("a table of percentages is not looked up with a d100", () => {
    const table = "table Mishap(harm: Integer) by Percent { up to 90%: 0; over 90%: 10 }";
    expect(codesOf(oneSpell("stat harm = Mishap(1d100).harm", "", table))).toEqual(["ambiguous"]);
    expect(valueOf("Mishap(1d100 / 100).harm", table).mean).toBe(1);
  });
});

describe("dice that are named through another figure", () => {
  const attack = (die, total) =>
    oneSpell(`${die} die = 1d20; ${total} total = die + 5
      odds attack { fumble when die = 1; hit when total >= 15; miss otherwise; chance hit }`);

  test("are not tested twice unless they are one roll", () => {
    expect([attack("let", "let"), attack("let", "roll")].flatMap((book) => codesOf(book))).toEqual([
      "ambiguous",
      "ambiguous",
    ]);
    expect(bookOf(attack("roll", "let")).spells[0].odds.attack.chance.value).toBe(0.55);
  });

  test("are not read in two ways by two rolls", () => {
    const rolls = "roll wins = hits(dice >= 5); roll ones = hits(dice = 1)";
    expect(codesOf(withResult("wins - ones", rolls))).toEqual(["ambiguous"]);
  });

  test("may serve two rolls, or an attack and its damage", () => {
    expect(resultOf("chance(mine > 6 and yours > 6)", "roll mine = dice; roll yours = dice")).toBeCloseTo(
      (7 / 12) ** 2,
    );
    const blows = "let attack = dice + 1; let harm = dice + 5";
    expect(resultOf("if attack > 7 then harm else 0", blows)).toBeCloseTo(7);
  });

  test("are not one roll on both sides of max", () => {
    expect(codesOf(withResult("max(hit, hit)", "roll hit = 1d4"))).toEqual(["ambiguous"]);
    expect(resultOf("max(hit, hit)", "let hit = 1d4")).toBe(3.125);
  });

  test("do not hide a roll that all the repeats would share", () => {
    const ray = (attack) => `roll attack = 1d20; stat ray = if ${attack} >= 11 then 2d6 else 0`;
    expect(codesOf(withResult("repeat(3, ray)", ray("attack")))).toEqual(["ambiguous"]);
    expect(resultOf("chance(repeat(3, ray) = 0)", ray("1d20"))).toBe(1 / 8);
    const saves = "roll blast = 1d2; stat taken = if 1d2 = 1 then blast else 0";
    expect(resultOf("chance(repeat(2, taken) = 3)", saves)).toBe(0);
  });
});

describe("odds", () => {
  test("have no line that an earlier one hides", () => {
    const lines = "success when die >= level; critical when die >= level + 10; failure otherwise";
    expect(codesOf(oneSpell(`${FIELDS}; roll die = 1d20; odds cast { ${lines}; chance success }`))).toEqual([
      "ambiguous",
    ]);
  });

  test("tell the figures of each outcome as they are in that outcome", () => {
    const book = oneSpell(`roll save = 1d20; roll harm = 2d4
      stat taken = if save >= 11 then harm / 2 else harm
      odds result {
        success when save < 11: "{taken.mean} of {harm}, {chance(taken > 4)}"
        failure otherwise: "{taken.mean} of {harm}, {chance(taken > 4)}"
      }`);
    const [{ outcomes }] = open(book)
      .explain("S")
      .steps.filter(({ key }) => key === "result");
    expect(outcomes.map(({ text }) => text)).toEqual(["5 of 2d4, 62.5%", "2.5 of 2d4, 0%"]);
  });

  test("count only that outcome in a percentile, and leave a “given” as it is written", () => {
    const book = oneSpell(`roll r = 1d20
      odds result { success when r >= 19: "{percentile(r, 50%)}"; failure otherwise: "{(r given r >= 19).mean}" }`);
    expect(
      open(book)
        .explain("S")
        .steps[0].outcomes.map(({ text }) => text),
    ).toEqual(["19", "19.5"]);
  });

  test("give every reason for an outcome that is named twice", () => {
    const lines = "miss when die = 1; hit when die + 1d4 >= 12; miss otherwise; chance hit";
    const [{ outcomes }] = open(oneSpell(`roll die = 1d20; odds attack { ${lines} }`)).explain("S").steps;
    expect(outcomes[0].when).toBe("die is 1, or if nothing else fits");
  });
});

describe("dice", () => {
  test("a d66 is a d6 for each digit, and a die of 66 sides is written with brackets", () => {
    expect(valueOf("chance(d66 <= 16)").value).toBeCloseTo(1 / 6, 12);
    expect(valueOf("1d666")).toMatchObject({ min: 111, max: 666, mean: 388.5 });
    expect(valueOf("1d(66)")).toMatchObject({ min: 1, max: 66, text: "1d(66)" });
  });

  test.each(["reroll_once(2d6 <= 2)", "reroll(2d6 >= 5)"])(
    "%s prints as notation that reads back",
    (dice) => {
      expect(valueOf(valueOf(dice).text)).toEqual(valueOf(dice));
    },
  );

  test("the better of two totals does not print as two kept dice", () => {
    expect(valueOf("highest(repeat(2, 2d6))").text).toBe("(2 of 2d6)kh1");
  });
});

describe("in a book", () => {
  const KINDS = `choice Path: Body, Mind
    phrase Skill = (path: Path) (level: Integer)
    phrase Stuff = (count: Integer = 1) (what: Words)`;
  const bookWith = (type, text) => oneSpell(`it: ${type}`, `it: ${text}`, KINDS);

  test.each([
    ["Dice", "1d4+1 x 3", "(1d4+1) x 3", { mean: 10.5 }],
    ["Dice", "2d6+6 x 5", "(2d6+6) x 5", { mean: 65 }],
    ["Dice", "3 x 1d4+1", "3 x (1d4+1)", { mean: 10.5 }],
    ["Stuff", "twenty pearls", "20 pearls", { count: 20 }],
    ["Skill", "Body-14", "Body -14", { level: -14 }],
    ["Skill", "Body — 14", "Body 14", { level: 14 }],
    ["Stuff", "two pearls", "2 pearls", { count: 2 }],
    ["list of Path", "-Mind", "Body", ["Body"]],
  ])("as %s, %s is refused, and %s is read", (type, doubtful, plain, value) => {
    expect(codesOf(bookWith(type, doubtful))).toEqual(["ambiguous"]);
    expect(bookOf(bookWith(type, plain)).spells[0].fields.it).toMatchObject(value);
  });

  test.each(["1-50 Fizzle, 51-00 Works", "5 or 6 Crit", "5 and up Works"])(
    "the key of %s is not cut short",
    (rows) => {
      expect(codesOf(bookWith("table of Text", rows))).toEqual(["ambiguous"]);
    },
  );

  test.each(["1. Fizzle", "1) Fizzle", "1 - Fizzle", "1 Fizzle"])("the row %s is Fizzle", (row) => {
    const book = oneSpell("it: table of Text; stat first = it(1)", `it: ${row}`);
    expect(bookOf(book).spells[0].stats.first).toBe("Fizzle");
  });

  test.each([
    ["Dice", "2 d6", "Write 2d6."],
    ["Dice", "1d6 fire + 1d4 cold", "is not one value"],
    ["Fraction", "1 ½", "is not one value"],
    ["Duration", "1 min per level", "1 min * level"],
    ["Distance", "30", "30 m or 30 ft"],
    ["Number", "1.234,5", "a point for decimals"],
  ])("the advice for the %s %s keeps the amount", (type, text, advice) => {
    expect(problemsOf(bookWith(type, text))).toEqual([expect.stringContaining(advice)]);
  });

  test("a plus sign does not quietly replace an inherited number", () => {
    const heir = (old) => `${bookWith("Integer", old)}spell "T" like "S" { it: +2 }`;
    expect(codesOf(heir("3"))).toEqual(["ambiguous"]);
    const byDefault = `${oneSpell("it: Integer = 3")}spell "T" like "S" { it: +2 }`;
    expect(codesOf(byDefault)).toEqual(["ambiguous"]);
    expect(bookOf(heir("+3")).spells[1].fields.it).toBe(2);
  });
});

test.each([
  ["parts: list of Text = none; stat cost = if parts is present then 5 else 0", ""],
  ["material: optional Text; stat cost = if material is present then 5 else 0", "material: none"],
  ["material: Text; level: Integer = 1", "material: a candle, level: 3"],
  ["level: Integer = 1", "description: a candle, level: 3"],
  ["others: list of spell = none; level: Integer = 1; stat sum = sum(level for s in others)", ""],
])("%s with “%s” would not do what it says", (members, fields) => {
  expect(codesOf(oneSpell(members, fields))).toEqual(["ambiguous"]);
});

test("a figure that reads itself in other entries may be compared with a percentage", () => {
  const depth = "parent: optional spell; stat depth = (parent.depth or else 0) + 1";
  expect(resultOf("floor(depth) > level * 5%", depth)).toBe(true);
});

test("a rule cannot test a roll", () => {
  expect(codesOf(oneSpell('roll r = 1d100; warning top when r = 100: "Top."'))).toEqual(["depends-on-dice"]);
});

test("a choice is told from a field of its own type by its letter case", () => {
  const members = "origin: Place; target: Place; stat a = origin = Target; stat b = origin = target";
  const book = oneSpell(members, "origin: Target; target: Area", "choice Place: Target, Area");
  expect(bookOf(book).spells[0].stats).toEqual({ a: true, b: false });
});

describe("a figure does not vanish", () => {
  test.each([
    ["range: Reach or Distance", "range: touch", "if range > 30 m then 2 * level else level"],
    ["area: optional Distance", "", "if area > 5 m then 2 * level else level"],
    ["least: optional Integer", "", "max(level, least)"],
    ["range: Reach or Distance", "range: 60 ft", "range.steps + level"],
    ["range: optional Reach", "", "range.steps + level"],
  ])("for %s", (field, set, formula) => {
    const members = `level: Integer = 3; ${field}; stat cost = ${formula}`;
    expect(codesOf(oneSpell(members, set, "table Reach(steps: Integer) { touch: 1 }"))).toEqual([
      "absent-term",
    ]);
  });

  test("past the end of a list that is written out", () => {
    expect(codesOf(withResult("[1, 3, 6][level]"))).toEqual(["no-row"]);
    expect(resultOf("[1, 3, 6][level] or else 9")).toBe(9);
  });

  test("for a yes or no that is not set, which is no", () => {
    const members = `quick: optional YesNo; let hasty = quick
      stat a = if quick then 1 else 2; stat b = if hasty or quick then 1 else 2; stat c = not quick; stat d = quick = no`;
    expect(bookOf(oneSpell(members)).spells[0].stats).toEqual({ a: 2, b: 2, c: true, d: true });
    const [{ lines }] = open(
      oneSpell(`quick: optional YesNo; stat cost = 3 + (if quick then 2 else 1)`),
    ).explain("S").steps;
    expect(lines.at(-1).label).toMatch(/^not? quick$/);
    const tests = [
      "no = quick",
      "quick in [no]",
      "match quick { yes: no; no: yes }",
      "let y = quick, not y",
      "not all([quick])",
    ];
    for (const formula of tests) expect(resultOf(formula, "quick: optional YesNo"), formula).toBe(true);
    expect(codesOf(oneSpell(`${members}; error slow when not quick: "Too slow."`))).toEqual(["slow"]);
  });

  test("unless the formula allows for it", () => {
    const members =
      "quick: optional YesNo; stat a = (if quick then 1 else 2) or else 7; stat b = if quick then 1";
    expect(bookOf(oneSpell(members)).spells[0].stats).toEqual({ a: 7 });
  });
});

describe("a house rule", () => {
  const house = (rule) => `system Base {
    table Slots(n: Integer) by Integer { 1-3: 1; 4-6: 2 }
    table Meta(slots: Integer, gp: Integer = 0) { Empower: 2, 100 }
    kind spell { stat n = Slots(5).n + Meta(Empower).gp }
  }
  system House extends Base { ${rule} }
  spell "S" {}`;

  test.each(["table Slots { 1-5: 9 }", "table Meta { Empower: 1 }", "kind spells { stat n = 1 }"])(
    "%s would not do what it says",
    (rule) => expect(codesOf(house(rule))).toHaveLength(1),
  );

  test.each([
    ["table Slots { 4..6: 9 }", 109],
    ["table Slots { 5: 9; from 7: 3; otherwise: 0 }", 109],
    ["table Meta { Empower: 1, 50 }", 52],
  ])("%s does", (rule, n) => expect(bookOf(house(rule)).spells[0].stats.n).toBe(n));

  test("that adds an option does not slip past a match", () => {
    const book = (edge) => `system Base {
      choice Edge: normal, keen
      kind spell { edge: Edge; stat bonus = match edge { normal: 0; keen: 1 }; stat dull = match edge { normal: 1 } }
    }
    system House extends Base { choice Edge +: elven }
    spell "S" { edge: ${edge} }`;
    expect(problemsOf(book("elven"))).toEqual([expect.stringContaining("no key for elven")]);
    expect(bookOf(book("keen")).spells[0].stats).toEqual({ bonus: 1 });
  });

  test("that changes a unit shows in a diff", () => {
    const withRound = (size) => open(oneSpell("lasts: Duration", "lasts: 1 round", `unit round = ${size} s`));
    expect(withRound(6).diff(withRound(10))[0].moves).toMatchObject([{ before: "6 s", after: "10 s" }]);
  });
});

test("a sweep takes mixed numbers, and asks for a step where there would be none", () => {
  const book = open(oneSpell("edge: Fraction = 0; stat cost = 4 * edge"));
  const costs = (values) =>
    book.sweep({ vary: [`edge=${values}`], show: ["cost"] }).rows.flatMap((row) => row.figures);
  expect(costs("1..1 1/2 step 1/4")).toEqual([4, 5, 6]);
  expect(() => costs("1/4..1")).toThrow("Add a step");
});

describe("in a field", () => {
  const fieldResult = (type, value, formula) =>
    oneSpell(`x: ${type}; cost: Integer = 1; stat result = ${formula}`, `x: ${value}`);

  test.each([
    ["Integer", "2.000", "2000", "x", 2000],
    ["Distance", "1.500 m", "1.5 m", "x / 1 m", 1.5],
    ["Number", "-1.250", "-1.255", "x", -1.255],
    ["Distance", "1 m 50 m", "1 km 50 m", "x / 1 m", 1050],
    ["Dice", "1d6–3d6", "1d6 – 3d6", "x.mean", -7],
    ["list of Text", "0,5 l wine, salt", '"0,5 l wine", salt', "count(x)", 2],
    ["list of Text", "1,000 gp diamond", '"1,000 gp diamond"', "count(x)", 1],
    ["Text", "羽；cost：5", "羽；骨", "cost", 1],
    ["Text", "羽、cost：5", "羽、骨", 'if x = "羽、骨" then 1 else 0', 1],
  ])("of %s, %s is refused, and %s is not", (type, doubtful, plain, formula, figure) => {
    expect(codesOf(fieldResult(type, doubtful, formula))).toEqual(["ambiguous"]);
    expect(numberIn(bookOf(fieldResult(type, plain, formula)).spells[0].stats.result)).toBe(figure);
  });

  test.each([
    ["list of Text", "羽、骨，塩", "count(x) = 3"],
    ["Text", "l’eau", `x = "l'eau"`],
    ["Text", '"eau\u00A0be\u0301nite"', 'x = "eau b\u00E9nite"'],
  ])("of %s, %s is as it looks", (type, value, claim) => {
    expect(bookOf(fieldResult(type, value, claim)).spells[0].stats.result).toBe(true);
  });

  test("a soft hyphen is no part of a word", () => {
    const book = oneSpell(
      "x: Art; stat result = x = Feuerball",
      "x: Feuer\u00ADball",
      "choice Art: Feuerball",
    );
    expect(bookOf(book).spells[0].stats.result).toBe(true);
  });

  test("a capital for a new unit does not take over the metre", () => {
    const withMile = (symbol) => oneSpell("x: Distance", "x: 5 m", `unit Meile (Meilen, ${symbol}) = 7500 m`);
    expect(problemsOf(withMile("M"))).toEqual([expect.stringContaining("what 5 m means")]);
    expect(problemsOf(withMile("Ml"))).toEqual([]);
  });
});

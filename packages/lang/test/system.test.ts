import { describe, expect, test } from "vitest";
import { compile } from "../../cli/src/library.ts";
import { bookOf, oneSpell, problemsOf, valueOf } from "./support.ts";

describe("a mistake in a system is reported once, in the system's file", () => {
  const book =
    'use "./rules.spell"\nspell "A" { power: 1; expect cost >= 0 }\nspell "B" { power: 2; expect cost >= 0 }';

  test.each([
    ["stat cost = powr * 2", "unknown-name at «powr»: Nothing here is called powr. Did you mean power?"],
    ["stat cost = power + 1 m", "type-mismatch at «1 m»: “1 m” is a distance, but a number is needed here."],
    ['stat cost = power + "x"', "is text, but a number is needed here"],
    ["stat cost = 2 power", "An operator is missing. To multiply, write 2 * power."],
    ["stat cost = power *", "syntax at «*»: A value is missing after “*”."],
    ["stat cost = (power + 1\nstat other = 2", "“)” is missing after “1”."],
    ["stat cost = 1,5", "ambiguous at «1,5»"],
    ["stat cost = if power > 1 power", "then"],
    ["cost = power", "This line is neither a field nor a declaration."],
    ["stat cost = mxa(power, 1)", "No function or table is called mxa. Did you mean max?"],
    ["stat cost = clamp(power)", "clamp cannot take 1 value. Write it as clamp(value, low, high)."],
    [
      "stat cost = other\nstat other = cost + 1",
      "cycle at «cost»: cost depends on itself: cost → other → cost.",
    ],
    ['next: optional spell\nstat cost = 1\nstat path = "{next.path}"', "it must be a plain number"],
    ["stat cost = round(power / 3, 2)", "could be a number of decimals or a step"],
    ["stat cost = ROUNDUP(power, 0)", "Write ceil(x)."],
    ["stat cost = IF(power > 3, 1, 0)", "Write it as: if a > b then x else y."],
    ["stat cost = 1\nstat b = AND(yes, no)", "Put it between its conditions"],
    ["stat cost = 1\nstat d = power d6", "as in (n)d6"],
    ["stat cost = 1\nstat d = powerd6", "Write (power)d6."],
    ["stat cost = 1\nstat d = count(4d6 >= 5)", "To count dice, write hits"],
    ["stat cost = 1\nstat d = 1d6\nodds o = d > 3 and d < 5", "is rolled anew"],
    ["stat cost = 1\nstat d = 1d6\nstat e = if d > 3 then d else 0", "is rolled anew"],
    [
      "stat cost = 1\nodds o { crit when 1d6 = 6; success when 1d8 > 3; failure otherwise }",
      "chance success",
    ],
    ["stat cost = f(1)\nlet f(n: Integer) = f(n)", "f depends on itself"],
    ['stat cost = if blocked then 0 else 1\nblocked b when cost > 1: "no"', "depends on itself"],
    ["stat cost = 1\nstat cost = 2", "cost is declared twice."],
    ["stat cost = 1\nsize: Intger = 1", "No type is called Intger. Did you mean Integer?"],
    ["stat cost = 1\nsize: Element = Fier", "No element is called Fier. Did you mean Fire?"],
    ["stat cost = 1\nnotes: Text", "Every entry already has notes."],
    ['stat cost = 1\nerror e when 1d6 > 3: "x"', "depends-on-dice at «1d6 > 3»"],
    ['stat cost = 1\nerror e when power > 3 at powr: "x"', "No field is called powr. Did you mean power?"],
    ['stat cost = 1\nheadline "{cots}"', "Did you mean cost?"],
    ["stat cost = 1\nodds o { success when 1d6 > 3 }", "must take every roll that is left"],
    ["stat cost = 1\nodds o { hit when 1d6 > 3; miss otherwise }", "chance hit"],
    ["stat cost = 1\nstat e = Fire = 3", "never equal"],
    ["stat cost = 1 / 0", "arithmetic at «/»: The cost cannot be worked out for"],
  ])("%s", (members, expected) => {
    const files = {
      "rules.spell": `system S {\n  choice Element: Fire, Frost\n  kind spell {\n    power: Integer\n${members.replace(/^/gm, "    ")}\n  }\n}\n`,
    };
    expect(problemsOf(book, { files })).toEqual([expect.stringContaining(expected)]);
    expect(compile(book, { files }).diagnostics[0].file).toBe("rules.spell");
  });

  test.each([
    [
      "table T(a: Integer, b: Integer) { x: 1 }",
      "This row has 1 value, but its table has 2 columns: a and b.",
    ],
    ["table T(a: Integer) by Duration { up to 3: 1 }", "3 needs a unit"],
    ["choice C: a, b, A", "A is declared twice."],
    ["phrase P = (a: P)", "P is made of itself."],
    ["unit round = 6", "Give the unit's size in a unit that is already known"],
    ["stat x = 1", "This line belongs inside a kind"],
    ["kind cast {}", "cast already means something in a book."],
  ])("%s", (declarations, expected) => {
    expect(problemsOf(oneSpell("", "", declarations))).toEqual([expect.stringContaining(expected)]);
  });

  test("what a house rule breaks in a bundled system is reported on the house rule", () => {
    const { diagnostics } = compile("system House extends DeathOrGlory { kind caster { remove INT } }");
    expect(diagnostics).toMatchObject([
      {
        file: "book.spell",
        code: "unknown-name",
        message: expect.stringContaining("A part of DeathOrGlory"),
      },
    ]);
  });
});

test("a division that fails for one spell is reported at its operator, and names the spell", () => {
  const source = `${oneSpell("n: Integer\nstat share = 6 / n\nstat twice = 2 * share", "n: 0")}spell "Fine" { n: 2 }`;
  expect(problemsOf(source)).toEqual([
    "arithmetic at «/»: The share cannot be worked out for “S”. A number is divided by zero.",
  ]);
});

test("entries may refer to each other in a ring", () => {
  const source = `${oneSpell("n: Integer\nfoil: spell\nstat both = n + foil.n", 'n: 1; foil: "T"')}spell "T" { n: 2; foil: "S" }`;
  expect(bookOf(source).spells.map((spell) => spell.stats.both)).toEqual([3, 3]);
});

test("cached odds follow the entries that they read", () => {
  const members =
    "n: Integer = 0\nfoil: optional spell\nlet beats(other: spell) = 1d6 > other.n\nodds o = beats(foil)";
  const chanceAgainst = (n) =>
    bookOf(`${oneSpell(members, 'foil: "T"')}spell "T" { n: ${n} }`).spells[0].odds.o.chance.exact;
  expect([chanceAgainst(3), chanceAgainst(5)]).toEqual(["1/2", "1/6"]);
});

test("a table's rows may start with a reserved word", () => {
  expect(
    valueOf("[r.n for r in rows(T)]", "table T(n: Integer) {\n  at will: 1\n  by touch: 2\n  in hand: 3\n}"),
  ).toEqual([1, 2, 3]);
});

test("numbers are exact", () => {
  expect([
    valueOf("0.1 + 0.2 = 0.3"),
    valueOf("2 ^ 80 + 1 - 2 ^ 80"),
    valueOf("round(-2.5)"),
    valueOf("mod(-1, 3)"),
  ]).toEqual([true, 1, -3, 2]);
});

test("dimensions multiply and divide", () => {
  expect(valueOf("2 m * 3 m * 50 cm")).toEqual({ value: 3, unit: "m3", text: "3 m³" });
  expect(valueOf("30 ft / 1 min * 2 min = 60 ft")).toBe(true);
});

test("where a table's rows overlap, the tightest wins", () => {
  const table =
    "table T(v: Integer) by Integer { otherwise: 0; from 5: 1; from 10: 2; 7: 3; under 0: 4; up to 0: 5 }";
  expect(valueOf("[T(n).v for n in [-1, 0, 1, 5, 7, 10]]", table)).toEqual([4, 5, 0, 1, 3, 2]);
});

describe("a spell's own maths", () => {
  const members =
    "slot: Integer = 2\nsecret: Integer = 0\nhealing: optional formula of Dice using slot\nstat heals = healing\nstat mean = heals.mean";

  test("uses the names that the system offers", () => {
    expect(bookOf(oneSpell(members, "healing: (slot)d8 + 1")).spells[0]).toMatchObject({
      fields: { healing: "(slot)d8 + 1" },
      stats: { heals: { text: "2d8+1" }, mean: 10 },
    });
  });

  test.each([
    ["1d8 + secret", "unknown-name at «secret»: Nothing here is called secret. This formula may use slot."],
    ["1 / (slot - 2)", "arithmetic at «1 / (slot - 2)»: A number is divided by zero."],
    ["1d8 +", "syntax at «+»: A value is missing after “+”."],
  ])("%s is reported on that spell", (formula, expected) => {
    expect(problemsOf(oneSpell(members, `healing: ${formula}`))).toEqual([expected]);
  });

  test("a table has odds for each row", () => {
    const source = oneSpell(
      "results: table of Text\nodds result = results(2d6)",
      'results: 2..6 "low", 7: "seven, exactly", 12+ "top"',
    );
    const { chance, outcomes } = bookOf(source).spells[0].odds.result;
    expect([chance.exact, ...Object.entries(outcomes).map(([key, { exact }]) => `${key} ${exact}`)]).toEqual([
      "11/18",
      "7 1/6",
      "2..6 5/12",
      "12+ 1/36",
      "otherwise 7/18",
    ]);
  });
});

describe("a figure that reads itself in other entries", () => {
  const SYSTEM = oneSpell(
    "needs: list of spell = none\nlet below = sum(p.depth for p in needs)\nstat depth = 1 + below",
  );
  const chain = (length) =>
    Array.from({ length }, (_, i) => `spell "${i}" { needs: "${i + 1 < length ? i + 1 : "S"}" }\n`).join("");

  test("counts prerequisites", () => {
    const { spells } = bookOf(`${SYSTEM}spell "B" { needs: "A", "S" }\nspell "A" { needs: "S" }`);
    expect(spells.map((spell) => spell.stats.depth)).toEqual([1, 4, 2]);
  });

  test("shows a ring, once", () => {
    expect(
      problemsOf(`${SYSTEM}spell "A" { needs: "B" }\nspell "B" { needs: "A" }\nspell "C" { needs: "B" }`),
    ).toEqual([expect.stringMatching(/^cycle at «"A"».*“A” → “B” → “A”/)]);
  });

  test("may go 500 entries deep", () => {
    expect(bookOf(SYSTEM + chain(499)).spells[1].stats.depth).toBe(500);
    expect(problemsOf(SYSTEM + chain(502))).toEqual([expect.stringMatching(/^chain-too-long/)]);
  });
});

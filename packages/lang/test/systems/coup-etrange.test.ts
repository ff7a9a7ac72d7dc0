import { describe, expect, test } from "vitest";
import { cardIn, entryOf, figuresOf, fraction, shareOf, testRules, throwsOf } from "./support.ts";

const casters = `
caster "Ann" { level: 3; skills: Give proficient, fire proficient }
caster "Bo" { level: 3; skills: Give practiced, fire practiced; formulas: "Spark" practiced }
spell "Spark" { words: Give fire }`;

describe("rules", () => {
  // prettier-ignore
  testRules("CoupEtrange", casters, [
    ['caster "X" { level: 1; skills: Give practiced, Give mastered }',
      "repeated_skill at «Give practiced»: Give is listed more than once. Keep only its best rank.",
      "repeated_skill at «Give mastered»: Give is listed more than once. Keep only its best rank."],
    ['spell "X" { words: Give fire; duration: 366 days }',
      "too_long at «366 days»: This tradition's spells last up to 1 year, not 366 days. Shorten it."],
    ['spell "X" { words: Give fire; targets: 6001 }',
      "too_many_targets at «6001»: This tradition's spells affect up to 6000 targets, not 6001. Use fewer."],
    ['spell "X" { words: Give fire; duration: 1 year; targets: 6000 }'],
    ['spell "X" { words: Take water }', "blocked unskilled: Ann has no skill in Take.", "blocked unskilled: Ann has no skill in water."],
    ['spell "X" { words: Give fire; hindered: yes }', "blocked hindered: Nobody can cast while hindered."],
    ['spell "X" { caster: "Bo"; words: Give fire }',
      "blocked unknown_formula: Bo has not learnt X, and could only cast it spontaneously."],
    ['caster "Cy" like "Bo" { formulas: "X" practiced }\nspell "X" { caster: "Cy"; words: Give fire; spontaneous: yes }',
      "blocked known_formula: Cy knows X as a formula, so cannot cast it spontaneously."],
    ['spell "X" { words: Give fire; fast: yes }', "blocked not_fast: Ann has no skill in fast casting."],
    ['spell "X" { words: Give fire; subtle: yes }', "blocked not_subtle: Ann has no skill in subtle casting."],
    ['spell "X" { words: Give fire; sacrificed levels: 1 }', "blocked no_blood_magic: Ann has no skill in blood magic."],
  ]);
});

/** A level 3 caster whose dice hit on 3/6. */
const bookWith = (fields, caster = "") => `use CoupEtrange
caster "Ann" { level: 3; skills: Give proficient, fire proficient, fast casting practiced; ${caster} }
spell "X" { words: Give fire; ${fields} }`;

const LADDER = "1/20 1/20 1/12 1/10 1/8 1/6 2/6 3/6 4/6 5/6 7/8 9/10 11/12 19/20 19/20".split(" ");

test("the ladder stops at both ends", () => {
  expect(LADDER.map((_, rung) => figuresOf(bookWith(`tn: ${rung - 7}`)).difficulty)).toEqual(LADDER);
});

/** Plays one casting out by the text, from dice that hit on a 1 of 2. */
function play(dice, { checks, pool, penalty, needed }) {
  const hits = dice.map((die) => die === 1);
  const focus = hits.splice(0, Math.abs(checks));
  if (checks > 0 ? !focus.includes(true) : focus.includes(false)) return { outcome: "lost", spare: 0 };
  let degrees = hits
    .splice(0, pool)
    .toSorted()
    .slice(0, pool - penalty)
    .filter(Boolean).length;
  for (const hit of hits) if (degrees > 0 && degrees < needed) degrees += Number(hit);
  const outcome = degrees === 0 ? "botch" : degrees < needed ? "fizzle" : "success";
  return { outcome, spare: Math.max(0, degrees - needed) };
}

test.each([
  ["effect: 2; hp: 1", "Body: 1", { checks: 0, pool: 5, penalty: 0, needed: 2, extra: 0 }],
  ["effect: 2", "Body: -2", { checks: 0, pool: 5, penalty: 2, needed: 2, extra: 0 }],
  ["effect: 4; extra periods: 3", "", { checks: 0, pool: 3, penalty: 0, needed: 4, extra: 3 }],
  [
    "spontaneous: yes; distracted: yes",
    "Mind: 2; Body: 9",
    { checks: 3, pool: 4, penalty: 0, needed: 2, extra: 0 },
  ],
  [
    "effect: 2; distracted: yes; extra periods: 2",
    "Mind: -1",
    { checks: -2, pool: 4, penalty: 1, needed: 2, extra: 2 },
  ],
])("odds and penetration equal brute force: %s", (fields, caster, casting) => {
  const dice = Math.abs(casting.checks) + casting.pool + casting.extra;
  const plays = throwsOf(...Array(dice).fill(2)).map((each) => play(each, casting));
  const { stats, odds } = entryOf(bookWith(fields, caster));
  expect(stats.dice).toBe(casting.pool);
  for (const outcome of ["lost", "botch", "fizzle", "success"])
    expect(odds.casting.outcomes[outcome].exact).toBe(shareOf(plays, (each) => each.outcome === outcome));
  const spares = plays.map((each) => each.spare);
  expect(stats.penetration.max ?? stats.penetration).toBe(Math.max(...spares));
  expect(stats.penetration.mean ?? stats.penetration).toBe(spares.reduce((a, b) => a + b) / plays.length);
});

test.each([
  ["effect: 3", { fizzle_damage: 2, casting_period: "1 round", max_magnitude: 6, learnable: true }],
  ["effect: 7; extra periods: 1", { fizzle_damage: 4, learnable: false }],
  ["fast: yes", { casting_period: "instant", "casting.chance": fraction(7, 8) }],
  ["range: linked; duration: 601 s; targets: 7", { magnitude: 9, learn_degrees: 90, invent_degrees: 810 }],
])("%s", (fields, expected) => {
  expect(figuresOf(bookWith(fields))).toMatchObject(expected);
});

/** The chance of a casting, for a player who has only its card. */
function chanceByCard({ First = "", Roll, "If short": ifShort = "" }) {
  const [, count, sides, dropped = 0, needed, target] =
    /^(\d+)d(\d+)(?: · drop the lowest (\d+))? · (\d+) must show (\d+) or less$/.exec(Roll);
  const [, checks = 0, how] = /roll (\d+)d6; (one|every) die must show 3 or less/.exec(First) ?? [];
  const extra = Number(/up to (\d+)/.exec(ifShort)?.[1] ?? 0);
  const isHit = (die) => die <= target;
  return shareOf(
    throwsOf(...Array(Number(checks)).fill(6), ...Array(Number(count) + extra).fill(Number(sides))),
    (dice) => {
      const focus = dice.splice(0, checks);
      if (how && !focus[how === "one" ? "some" : "every"]((die) => die <= 3)) return false;
      const degrees = dice
        .splice(0, count)
        .toSorted((a, b) => a - b)
        .slice(dropped)
        .filter(isHit).length;
      return degrees > 0 && degrees + dice.filter(isHit).length >= needed;
    },
  );
}

test.each([
  ["effect: 2", "Body: -2"],
  ["effect: 3; bonus dice: 1; extra periods: 1; tn: 1", ""],
  ["effect: 2; distracted: yes", "Mind: -1"],
])("rolling as the card says gives the chance that it shows: %s", (fields, caster) => {
  const book = bookWith(fields, caster);
  expect(chanceByCard(cardIn(book))).toBe(figuresOf(book)["casting.chance"]);
});

test.each([
  ["effect: 5", "Body: 1", 1],
  ["effect: 5; extra periods: 1", "Body: -2", 3],
])("%s with %s is %i HP short of any chance", (fields, caster, short) => {
  expect(figuresOf(bookWith(fields, caster)).hp_short).toBe(short);
  const canWith = (hp) => figuresOf(bookWith(`${fields}; hp: ${hp}`, caster))["casting.chance"] !== "0";
  expect([canWith(short - 1), canWith(short)]).toEqual([false, true]);
});

test("a flexible caster's card has the odds of each lesser magnitude", () => {
  // Of three dice at 3/6, one hits in 3/8 of throws, and so do two.
  const book = bookWith("effect: 3", "skills +: flexible casting practiced");
  expect(cardIn(book)["Lesser magnitudes"]).toBe("1: 37.5%, 2: 37.5%");
  expect(cardIn(bookWith("effect: 3"))["Lesser magnitudes"]).toBeUndefined();
});

test("learning and invention take the days that rolling day by day would", () => {
  // Three dice and a good book, each die hitting on 3/6. Penalty dice and formulas do not count.
  const meanDays = (degrees) => {
    let [short, mean] = [[1], 0];
    for (let day = 0; day < 500; day++) {
      mean += short.reduce((a, b) => a + b);
      for (let die = 0; die < 4; die++)
        short = Array.from(
          { length: degrees },
          (_, held) => ((short[held] ?? 0) + (short[held - 1] ?? 0)) / 2,
        );
    }
    return mean;
  };
  const { stats } = entryOf(bookWith("effect: 3; study dice: 1", "Body: -2"));
  expect(stats.learn_days).toMatchObject({ min: 8, mean: expect.closeTo(meanDays(30), 4) });
  expect(stats.invent_days).toMatchObject({ min: 23, mean: expect.closeTo(meanDays(90), 4) });
});

test("with no caster, the magnitude and what follows from it still appear", () => {
  expect(
    figuresOf('use CoupEtrange\nspell "X" { words: Give blessing; range: touch; spontaneous: yes }'),
  ).toEqual({
    verb: "Give",
    noun: "blessing",
    magnitude: 2,
    needed: 4,
    casting_period: "1 round",
    learn_degrees: 20,
    invent_degrees: 40,
  });
});

test("the card counts sacrificed levels among what is spent", () => {
  const book = bookWith("hp: 1; sacrificed levels: 2", "skills +: blood magic practiced");
  expect(cardIn(book).Spends).toBe("1 HP · 2 sacrificed levels");
});

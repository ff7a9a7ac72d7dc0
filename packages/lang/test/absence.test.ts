// A figure never vanishes for want of a term or a key, unless a formula says that it may.
import { describe, expect, test } from "vitest";
import { bookOf, codesOf, oneSpell, problemsOf } from "./support.ts";

const FIELDS = `
  level: Integer = 7
  bonus: optional Integer
  cold: optional Integer
  damage: optional Dice
  range: Reach or Distance = touch
  school: School = ice`;
const bookWith = (members) =>
  oneSpell(`${FIELDS}\n${members}`, "cold: 2", "choice Reach: touch\nchoice School: fire, ice");
const resultOf = (formula) => bookOf(bookWith(`stat result = ${formula}`)).spells[0].stats.result;

describe("what would be lost is an error", () => {
  test.each([
    ["3 + bonus", "absent-term"],
    ["level - bonus + 1", "absent-term"],
    ["bonus + cold", "absent-term"],
    ["bonus + level", "absent-term"],
    ["bonus + 1d6", "absent-term"],
    ["1d6 + bonus", "absent-term"],
    ["2 * (1d6 - bonus)", "absent-term"],
    ["3 + damage", "absent-term"],
    ["if 1d6 > 3 then 2d6", "absent-term"],
    ["3 + (if 1d6 = 6 then 2)", "absent-term"],
    ["(if 1d6 = 6 then 2) + 3", "absent-term"],
    ['spell("S").bonus + level', "absent-term"],
    ["(if level > 9 then 5) + 10", "absent-term"],
    ["match school { fire: 2 } + level", "absent-term"],
    ["(if 1d20 = 20 then 2d6) + 1d8", "absent-term"],
    ["1d6 + damage", "absent-term"],
    ["level + range / 10 ft", "absent-term"],
    ["level + match school { fire: 2 }", "absent-term"],
    ["1d8 + (if 1d20 = 20 then 1d8)", "absent-term"],
    ["sum([level, bonus])", "absent-term"],
    ["sum(if n < 3 then n for n in 1..3)", "absent-term"],
    ["match level { 1-3: 5; 4-6: 10 }", "no-row"],
    ["match 1d6 { 1-5: 1 }", "no-row"],
    ["match 40 ft { up to 30 ft: 1 }", "no-row"],
  ])("%s", (formula, code) => {
    expect(codesOf(bookWith(`stat result = ${formula}`))).toEqual([code]);
  });

  test("in a rule too, which would otherwise never fire", () => {
    expect(codesOf(bookWith('error big when level + bonus > 5: "Too big."'))).toEqual(["absent-term"]);
  });

  test.each([
    ["3 + bonus", "bonus", 3],
    ['level + range / 10 ft as "reach"', "range / 10 ft", 7],
  ])("the advice for %s gives the figure", (formula, term, figure) => {
    const [, advised] = /write (.*)\. To have/.exec(problemsOf(bookWith(`stat result = ${formula}`))[0]);
    expect(resultOf(formula.replace(term, advised))).toBe(figure);
  });

  test("a rule that asks for the field is the only error", () => {
    const members = 'stat result = 3 + bonus\nerror needs_bonus when not (bonus = 1): "Add a bonus."';
    expect(codesOf(bookWith(members))).toEqual(["needs_bonus"]);
    const waived = bookWith(members).replace("cold: 2", 'allow needs_bonus "It has no cost."');
    expect(bookOf(waived).spells[0].stats).toEqual({});
  });
});

test.each([
  ["damage + 2", undefined],
  ["damage + level", undefined],
  ["bonus + 2", undefined],
  ["if 1d6 > 3 then damage", undefined],
  ["((if 1d6 > 3 then 2) or else 0).mean", 1],
  ["bonus - level", undefined],
  ["(if level > 1 then damage else 1) + level", undefined],
  ["(3 + bonus) or else absent", undefined],
  ["(3 + bonus) or else 0", 0],
  ["if bonus is present then 3 + bonus else 1", 1],
  ["sum([bonus])", undefined],
  ["match school { fire: 2 }", undefined],
  ["match bonus { 1: 2 }", undefined],
  ["match level { 1-3: 5; otherwise: absent }", undefined],
  ["(match level { 1-3: 5 }) or else 1", 1],
  ["(match 1d6 { 1-3: 2; 4-6: 4 }).mean", 3],
  ["(1 + ((if 1d4 = 4 then 4) or else 0)).mean", 2],
])("%s is %s", (formula, figure) => {
  expect(resultOf(formula)).toBe(figure);
});

describe("an absent value equals nothing, and only the word absent finds it", () => {
  test.each([
    ["bonus = bonus", false],
    ["bonus = damage.mean", false],
    ["bonus != bonus", true],
    ["count(s in every(spell) where s.bonus = bonus)", 0],
    ["chance((if 1d2 = 1 then 1) = (if 1d2 = 1 then 1)) = 25%", true],
    ["bonus = absent and absent = bonus and cold != absent", true],
    ["damage = absent", true],
    ["[1, bonus] = [1, bonus]", true],
    ["count(repeated([bonus, bonus, 2, cold]))", 1],
    ["count(distinct([bonus, 1, cold]))", 2],
    ["match bonus { absent: 0; from 1: 1 }", 0],
    ["match bonus { from 1: 1; absent: 0 }", 0],
    ["match bonus { 1..3: 1; 9, absent: 0; otherwise: 2 }", 0],
    ["match cold { 1..3: 1; 2, absent: 0 }", 1],
    ["match bonus { 1, 2: 1; otherwise: 9 }", 9],
    ["match bonus { up to 2: 1; otherwise: 9 }", undefined],
  ])("%s is %s", (formula, figure) => expect(resultOf(formula)).toBe(figure));
});

test("what is left of odds that an entry does not have is absent", () => {
  const members = "odds casting when level > 9 { success when 1d6 > 2; failure otherwise }";
  expect(bookOf(bookWith(`${members}\nstat risk = 100% - casting.chance`)).spells[0].stats).toEqual({});
});

test("absent dice equal nothing in a rule, as an absent number does", () => {
  expect(codesOf(bookWith('warning odd when damage != 2d6: "Not 2d6."'))).toEqual(["odd"]);
  expect(codesOf(bookWith('warning usual when damage = 2d6: "Just 2d6."'))).toEqual([]);
});

// The two example systems, against every roll counted one by one.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bookOf, problemsOf } from "../packages/lang/test/support.ts";
import { root } from "./support.ts";

const systemIn = (folder) => readFileSync(join(root, "examples", folder, "system.spell"), "utf8");
const spellIn = (folder, fields, others = "") =>
  bookOf(`${systemIn(folder)}\n${others}\nspell "S" { ${fields} }`).spells[0];

const facesOf = (sides) => Array.from({ length: sides }, (_, index) => index + 1);
const rollsOf = (count, sides) =>
  count === 0
    ? [[]]
    : rollsOf(count - 1, sides).flatMap((roll) => facesOf(sides).map((face) => [...roll, face]));
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const meanOver = (rolls, measure) => sum(rolls.map((roll) => Number(measure(roll)))) / rolls.length;

test("four magic dice show no match in 5/18 of rolls, doubles at best in 5/8, and triples or better in 7/72", () => {
  expect(spellIn("glog", "dice: 4").odds.casting.outcomes).toMatchObject({
    safe: { exact: "5/18" },
    mishap: { exact: "5/8" },
    doom: { exact: "7/72" },
  });
});

test.each([1, 2, 3, 4])("one roll of %i magic dice is read in every way at once", (dice) => {
  const { stats, odds } = spellIn(
    "glog",
    `dice: ${dice}; damage: sum * best - sum; results: up to 5 "low", from 6 "high"`,
  );
  const rolls = rollsOf(dice, 6);
  expect(stats.deals.mean).toBeCloseTo(
    meanOver(rolls, (roll) => sum(roll) * (Math.max(...roll) - 1)),
    9,
  );
  expect(stats.returned.mean).toBeCloseTo(
    meanOver(rolls, (roll) => roll.filter((face) => face <= 3).length),
    9,
  );
  expect(odds.casting.chance.value).toBeCloseTo(
    meanOver(rolls, (roll) => new Set(roll).size === dice),
    9,
  );
  const low = meanOver(rolls, (roll) => sum(roll) <= 5);
  expect(Object.values(odds.result.outcomes).map(({ value }) => value)).toEqual([
    expect.closeTo(low, 9),
    expect.closeTo(1 - low, 9),
  ]);
});

test("a mistake in a spell's own formula is reported there, with the names that it may use", () => {
  expect(problemsOf(`${systemIn("glog")}\nspell "S" { damage: wisdom + 1 }`)).toEqual([
    expect.stringMatching(/at «wisdom».*dice, sum/),
  ]);
});

// +3 for the score and +3 for the level: +6 to hit, and DC 14.
const CASTER = 'caster "C" { level: 5; ability score: 16 }';
const EDGES = {
  normal: ([first]) => first,
  advantage: (roll) => Math.max(...roll),
  disadvantage: (roll) => Math.min(...roll),
};
const TARGETS = Object.keys(EDGES).flatMap((edge) => [5, 15, 30].map((target) => [edge, target]));
const STRIKE = "level: 1; school: Evocation; slot: 2; damage: (slot)d6 + MOD";

test.each(TARGETS)("expected damage of an attack with %s against AC %i", (edge, armour) => {
  const { stats } = spellIn(
    "fifth-edition",
    `${STRIKE}; attack: ranged; attack roll: ${edge}; target AC: ${armour}`,
    CASTER,
  );
  const damageOn = (die) => (die === 20 ? 14 + 3 : die > 1 && die + 6 >= armour ? 7 + 3 : 0);
  expect(stats.expected_damage).toBeCloseTo(
    meanOver(rollsOf(2, 20), (roll) => damageOn(EDGES[edge](roll))),
    9,
  );
});

test.each(Object.keys(EDGES))("expected damage against a save for half with %s", (edge) => {
  const { stats } = spellIn(
    "fifth-edition",
    `${STRIKE}; save: DEX; on save: half; save roll: ${edge}; target save: 1`,
    CASTER,
  );
  const damageOn = (die) =>
    meanOver(rollsOf(2, 6), (roll) => Math.floor((sum(roll) + 3) / (die + 1 >= 14 ? 2 : 1)));
  expect(stats.expected_damage).toBeCloseTo(
    meanOver(rollsOf(2, 20), (roll) => damageOn(EDGES[edge](roll))),
    9,
  );
});

test.each([
  ["none", 0],
  ["half", 1 / 2],
  ["full", 1],
])("expected damage of an attack on three targets, whose save lets %s through", (effect, share) => {
  const fields = `${STRIKE}; attack: ranged; save: CON; on save: ${effect}; targets: slot + 1`;
  // +2 against DC 14 passes on 9 faces, and +6 against AC 14 hits on 12 faces below the 20.
  const afterSave = (dice) =>
    meanOver(
      rollsOf(dice, 6),
      (roll) => (11 * (sum(roll) + 3) + 9 * Math.floor((sum(roll) + 3) * share)) / 20,
    );
  expect(spellIn("fifth-edition", fields, CASTER).stats.expected_damage).toBeCloseTo(
    (3 * (12 * afterSave(2) + afterSave(4))) / 20,
    9,
  );
});

test.each(["", "; attack: ranged"])("a save with some other effect leaves no expected damage%s", (attack) => {
  const { stats } = spellIn("fifth-edition", `${STRIKE}; save: CON; on save: other${attack}`, CASTER);
  expect(stats.deals.mean).toBe(10);
  expect(stats.expected_damage).toBeUndefined();
});

test("a spell that attacks and allows a save must say what the save lets through", () => {
  const book = `${systemIn("fifth-edition")}\nspell "S" { ${STRIKE}; attack: ranged; save: CON }`;
  expect(problemsOf(book)).toEqual([expect.stringContaining("both attacks and allows a save")]);
});

test("healing is worth as much again for each target", () => {
  const fields = "level: 3; school: Evocation; healing: 1d4 + MOD; targets: 6";
  expect(spellIn("fifth-edition", fields, CASTER).stats.expected_healing).toBe(6 * 5.5);
});

test.each([
  [4, 1],
  [5, 2],
  [11, 3],
  [20, 4],
])("at level %i a cantrip has %i dice, by formula or by table", (level, dice) => {
  const caster = `caster "C" { level: ${level}; ability score: 10 }`;
  for (const damage of ["damage: (tier)d4", "damage by caster level: 1: 1d4, 5: 2d4, 11: 3d4, 17: 4d4"])
    expect(spellIn("fifth-edition", `level: 0; school: Evocation; ${damage}`, caster).stats.deals.max).toBe(
      4 * dice,
    );
});

test.each([
  ["level: 0; damage: 1d10; damage by caster level: 5: 2d10, 11: 3d10", 11],
  ["level: 1; damage: 1d8; damage by slot: 2: 2d8", 4.5],
  ["level: 1; slot: 2; damage: 1d8; damage by slot: 2: 2d8", 9],
])("a table takes over from the formula at its first row: %s", (fields, mean) => {
  const caster = 'caster "C" { level: 5; ability score: 18 }';
  expect(spellIn("fifth-edition", `school: Evocation; ${fields}`, caster).stats.deals.mean).toBe(mean);
});

test.each([
  ["level: 1; damage: 1d8; damage by slot: 1: 2d8", "damage_twice"],
  ["level: 0; damage by slot: 1: 1d8", "cantrip_by_slot"],
  ["level: 3; damage: 8d6; on save: half", "half_without_save"],
])("%s would go unheeded", (fields, rule) => {
  const book = `${systemIn("fifth-edition")}\nspell "S" { school: Evocation; ${fields} }`;
  expect(problemsOf(book)).toEqual([expect.stringContaining(rule)]);
});

import { describe, expect, test } from "vitest";
import { figuresOf, shareOf, testRules, throwsOf } from "./support.ts";

const casters = `
caster "Ann" { lores: Stone, Path; wisdoms: Bear }
caster "Bo" { lores: Stone, Rack; boons: "a relic", "a pilgrimage" }`;

const HUMBLER = "magic does only what effort could. Choose a humbler feat.";

describe("rules", () => {
  // prettier-ignore
  testRules("Abrakadabra", casters, [
    ['spell "X" {}', 'no_art at «"X"»: A spell belongs to a Lore or a Wisdom. Add a line such as lore: Stone.'],
    ['spell "X" { lore: Stone; wisdom: Bear }', "two_arts at «Bear»: A spell belongs to a Lore or a Wisdom, not to both. Remove one."],
    ['spell "X" { lore: Stone; feat: scale walls }'],
    ['spell "X" { lore: Path; feat: scale walls }'],
    ['spell "X" { wisdom: Bear; feat: scale walls }'],
    ['spell "X" { wisdom: Bear; feat: take its form }'],
    ['spell "X" { lore: Stone; feat: "carve a likeness" }'],
    ['spell "X" { lore: Stone; feat: lift a castle }', `beyond_sorcery at «lift a castle»: No sorcerer can lift a castle: ${HUMBLER}`],
    ['spell "X" { lore: Stone; feat: "Raise the dead" }', `beyond_sorcery at «"Raise the dead"»: No sorcerer can raise the dead: ${HUMBLER}`],
    ['spell "X" { lore: Stone; feat: raise dead }', `beyond_sorcery at «raise dead»: No sorcerer can raise the dead: ${HUMBLER}`],
    ['spell "X" { lore: Stone; preparation: full; time: 1 hour; mundane time: 1 day }',
      "too_quick at «1 hour»: Full preparation takes as long as the work itself, 1 day. Take longer, or lower the preparation."],
    ['spell "X" { lore: Forge }', "blocked unlearnt: Ann does not have the Lore of Forge."],
    ['spell "X" { wisdom: Sea Serpent }', "blocked unlearnt: Ann does not have the Wisdom of the Sea Serpent."],
  ]);
});

const figures = (entry) => figuresOf(`use Abrakadabra\n${casters}\n${entry}`);

test.each([
  ["Ann", "unprepared", 1],
  ["Ann", "moderate", 2],
  ["Ann", "well equipped", 3],
  ["Bo", "well equipped", 4],
])("%s, %s, takes the highest of %i dice", (caster, preparation, dice) => {
  const highest = throwsOf(...Array(dice).fill(6)).map((each) => Math.max(...each));
  expect(
    figures(`spell "X" { caster: "${caster}"; lore: Stone; preparation: ${preparation} }`),
  ).toMatchObject({
    dice,
    "casting.backlash": shareOf(highest, (die) => die <= 2),
    "casting.chance": shareOf(highest, (die) => die >= 5),
  });
});

test("full preparation needs no dice, even with boons", () => {
  expect(figures('spell "X" { caster: "Bo"; lore: Stone; preparation: full }')).toMatchObject({
    dice: 0,
    "casting.chance": "1",
  });
});

test.each([
  ["lores: Stone, Heart", "suspect"],
  ["lores: Throne, Heart", "forbidden"],
  ["lores: Throne; wisdoms: Eel", "taboo"],
])("a sorcerer with %s is %s", (fields, standing) => {
  expect(figures(`caster "X" { ${fields} }`)).toEqual({ standing });
});

test("with no caster, the standing and the trade still appear", () => {
  expect(figuresOf('use Abrakadabra\nspell "X" { lore: Jaw }')).toEqual({
    standing: "suspect",
    trade: "gossips",
  });
});

test.each(["no", "Nothing", "none"])("%s is neither a boon nor equipment", (word) => {
  const caster = `caster "Cy" { lores: Stone; boons: ${word} }`;
  const spell = `spell "X" { caster: "Cy"; lore: Stone; equipment: ${word}; time: 1 day; mundane time: 1 day }`;
  expect(figures(`${caster}\n${spell}`)).toMatchObject({ dice: 1, "casting.chance": "1/3" });
});

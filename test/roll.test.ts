// Castings are counted, and the counts compared with the exact odds.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { generateBook, SYSTEMS } from "../bench/books/book.js";
import { fileHost } from "../packages/cli/src/node/host.ts";
import { evaluate, valueOf } from "../packages/lang/src/evaluate/evaluation.ts";
import { instanceOf } from "../packages/lang/src/evaluate/figures.ts";
import { castOnce } from "../packages/lang/src/present/explanation/cast.ts";
import { outcomesOf } from "../packages/lang/src/present/outcomes.ts";
import { toFloat } from "../packages/lang/src/values/rational.ts";
import { loadBook } from "../packages/lang/src/workspace/load.ts";
import { createWorkspace, setText } from "../packages/lang/src/workspace/workspace.ts";
import { oneSpell } from "../packages/lang/test/support.ts";
import { root, spellc } from "./support.ts";

function instancesIn(text) {
  const workspace = createWorkspace(fileHost);
  setText(workspace, "/book.spell", text);
  const { book, diagnostics } = loadBook(workspace, "/book.spell");
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  const evaluation = evaluate(book);
  return book.entries.map((entry) => instanceOf(evaluation, entry));
}

const spellOf = (...parts) => instancesIn(oneSpell(...parts)).at(-1);
const castings = (instance, count) => Array.from({ length: count }, (_, seed) => castOnce(instance, seed));

/** Within four and a half standard deviations, which fair dice miss once in 150,000 times. */
function expectShare(count, total, chance, what) {
  const slack = chance === 0 || chance === 1 ? 0 : 4.5 * Math.sqrt(total * chance * (1 - chance)) + 1;
  expect(
    Math.abs(count - total * chance),
    `${what}: ${count} of ${total}, for ${chance}`,
  ).toBeLessThanOrEqual(slack);
}

function expectExactOdds(instance, total) {
  const all = castings(instance, total);
  const figures = instance.checked.entry.kind.odds.filter((odds) => valueOf(instance, odds));
  figures.forEach((figure, at) => {
    const verdicts = all.map((casting) => casting.verdicts[at]);
    for (const { label, chance } of outcomesOf(instance, figure))
      expectShare(verdicts.filter(({ outcome }) => outcome === label).length, total, toFloat(chance), label);
    expectShare(
      verdicts.filter(({ wanted }) => wanted).length,
      total,
      toFloat(valueOf(instance, figure).chance),
      figure.name,
    );
  });
}

test.each([
  "odds a = 2d6 + 1 >= 9",
  "odds a = happens(37%)",
  "odds a = 4d6kh3 >= 14",
  "odds a = 1d4! >= 10",
  "odds a = explode(1d3 >= 2) >= 19",
  "odds a = reroll_once(2d6 <= 2) >= 9",
  "odds a = hits(again(4d10 >= 9) >= 8) >= 2",
  "odds a = (1d4)d6 >= 10",
  "odds a = repeat(3, max(1d6, 1d4) + 1) >= 15",
  "roll p = 4d6; odds a { set when largest_set(p) >= 3; high when highest(p) = 6; low otherwise; chance when sum(p) >= 14 }",
  "roll p = 3d6; odds a = hits(p = 1) = 1 and reroll_once(p = 1) >= 12",
  "roll r = repeat(2, faces(blank, success, success + success)); odds a = r.success >= 2",
  "roll cards = deck(3 land, 4 other); roll hand = draw(3, cards); odds a = hand.land + draw(2, cards).land = 3",
  "roll duel = repeat from wins = 0, fails = 0 until wins >= 3 or fails >= 2 { match 1d6 { 1: fails += 2; 2: fails += 1; otherwise: wins += 1 } }; odds a = duel.wins >= 3; odds b = duel.turns >= 4",
  "results: table of Text; odds a = results(2d6)",
])("castings come out as often as the exact odds say: %s", (members) => {
  const fields = members.startsWith("results") ? 'results: 2-6: "low", 7: "seven"' : "";
  expectExactOdds(spellOf(members, fields), 1200);
});

test.each(SYSTEMS)("so do those of generated %s spells", (system) => {
  const spells = instancesIn(generateBook(system, 12, 3)).filter(
    (each) => castOnce(each, 0).verdicts.length > 0,
  );
  expect(spells.length).toBeGreaterThan(3);
  for (const spell of spells.slice(-4)) expectExactOdds(spell, 300);
});

test("the dice that are shown give the outcome and the figures, and a named roll is one roll", () => {
  const spell = spellOf(`roll pool = 3d6; stat damage = sum(pool) + 2; stat burn = 1d4 * 1 min
    odds casting { mishap when largest_set(pool) >= 2: "Ouch."; safe otherwise; chance safe }`);
  for (const { throws, verdicts, results, inCase } of castings(spell, 200)) {
    const [faces, [burn]] = throws.map((each) => each.faces.map(Number));
    expect(throws.map(({ label, dice }) => `${label} ${dice}`)).toEqual(["Pool 3d6", "Burn d4"]);
    const isSafe = new Set(faces).size === 3;
    expect(verdicts).toEqual([
      { label: "Casting", outcome: isSafe ? "safe" : "mishap", wanted: isSafe, text: isSafe ? "" : "Ouch." },
    ]);
    expect(inCase.map(({ label }) => label)).toEqual(isSafe ? [] : ["Burn"]);
    expect([...results, ...inCase].map(({ amount }) => amount)).toEqual([
      String(faces[0] + faces[1] + faces[2] + 2),
      `${burn} min`,
    ]);
  }
});

test("a whole percentage is rolled on d100, and succeeds on the number itself", () => {
  const all = castings(spellOf("odds casting = happens(29%)"), 1000);
  for (const { throws, verdicts } of all) expect(verdicts[0].wanted).toBe(Number(throws[0].faces[0]) <= 29);
  expect(new Set(all.map(({ throws }) => throws[0].faces[0])).size).toBe(100);
});

test("dice that an entry sets are rolled, and so are its parts", () => {
  const source = `system S { part bolt { size: Integer; stat harm = (size)d6 }; kind spell { damage: Dice; bolts: list of bolt } }
    spell "S" { damage: 2d4 + 1; bolt { size: 2 } }`;
  const { throws, results } = castOnce(instancesIn(source).at(-1), 1);
  const totals = throws.map(({ faces }) => Number(faces[0]) + Number(faces[1]));
  expect(results.map(({ amount }) => Number(amount))).toEqual([totals[0] + 1, totals[1]]);
});

test("parts read their owner's very dice, roll their own, and are in doubt after a miss that they ignore", () => {
  const source = `system S {
    part bolt { size: Integer; roll save = 1d20; stat seen = owner.die + 0; odds resist = save > 10 }
    kind spell { bolts: list of bolt; roll die = 1d20; odds attack = die > 10 } }
    spell "S" { bolt { size: 1 }; bolt { size: 2 } }`;
  const all = castings(instancesIn(source).at(-1), 40);
  for (const { throws, verdicts, results, inCase } of all) {
    expect(throws.map(({ label }) => label.replace(/.*: /, ""))).toEqual(["Die", "save", "save"]);
    const die = throws[0].result;
    const seen = [...results, ...inCase].filter(({ label }) => label.endsWith("seen"));
    expect(seen.map(({ amount }) => amount)).toEqual([die, die]);
    expect(verdicts.length).toBe(Number(die) > 10 ? 3 : 1);
  }
  expect(all.some(({ throws }) => throws[1].result !== throws[2].result)).toBe(true);
});

test("a result that is named after an outcome counts with that outcome", () => {
  const spell = spellOf(`roll die = 1d3; stat mighty_effect = 2d10; stat fumble_harm = 1d4
    odds casting { fumble when die = 1; mighty when die = 3; success otherwise; chance success, mighty }`);
  const expected = { fumble: ["Fumble harm"], mighty: ["Mighty effect"], success: [] };
  for (const { verdicts, results } of castings(spell, 30))
    expect(results.map(({ label }) => label)).toEqual(expected[verdicts[0].outcome]);
});

describe("spellc roll", () => {
  const book = join(root, "examples/death-or-glory.spell");
  const roll = (...flags) => spellc(["roll", book, "Flying Fireball", ...flags]);

  test("says its seed, which gives the same casting again", () => {
    const { stdout, status } = roll();
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/d100 +\d+, needs \d+ or less\n[^]*Casting: (success|failure)\n[^]*Damage: \d+/),
    ]);
    expect(roll("--seed", /--seed (\d+)/.exec(stdout)[1]).stdout).toBe(stdout);
  });

  test("rolls nothing for a caster who is blocked", () => {
    const { stdout, status } = roll("--set", "caster.MA=5");
    expect([status, stdout.includes("Blocked: "), stdout.includes("d100")]).toEqual([1, true, false]);
  });

  test.each(["x", "1.5", "", "99999999999"])("refuses the seed %j", (seed) => {
    expect(roll("--seed", seed)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("A seed is a whole number"),
    });
  });
});

test("a chance that no d100 gives is told as the chance of yes", () => {
  const results = castings(spellOf("odds casting = happens(87.5%)"), 100).map(
    ({ throws }) => throws[0].result,
  );
  expect(new Set(results)).toEqual(
    new Set(["yes (the chance of yes was 87.5%)", "no (the chance of yes was 87.5%)"]),
  );
});

describe("the bundled systems roll the dice that a player would", () => {
  const castingsOf = (book) => castings(instancesIn(book).at(-1), 100);

  test("the casting roll of a transformation also shapes it", () => {
    // The chance is 50% − 20% + 50%.
    for (const { throws, verdicts } of castingsOf(`use DeathOrGlory
      caster "Ann" { MA: 24; domains: Alteration 2 }
      spell "S" { domains: Alteration 2 transform; mass: 2 g }`)) {
      expect(throws.map(({ dice }) => dice)).toEqual(["d100"]);
      const die = Number(throws[0].result);
      expect(verdicts.at(-1).outcome).toBe(die < 40 ? "close" : die <= 80 ? "rough" : "failure");
    }
  });

  test("a duration follows the effect that was rolled", () => {
    for (const { results, inCase } of castingsOf(`use Dada
      caster "Ann" { Wits: 4 }
      spell "S" { circle: outer; duration: effect * 1 min }`)) {
      const amounts = Object.fromEntries([...results, ...inCase].map(({ label, amount }) => [label, amount]));
      expect(amounts.Duration).toBe(`${amounts.Effect} min`);
    }
  });

  test("hits are not called degrees before penalty dice drop any", () => {
    const [{ throws }] = castingsOf(`use CoupEtrange
      caster "Ann" { level: 2; Body: -2; skills: Seek proficient, water proficient }
      spell "S" { words: Seek water }`);
    expect(throws).toMatchObject([{ label: "Hits, before the best are dropped", dice: "4d6" }]);
  });

  test("a member of a circle who does not know the spell rolls their own dice", () => {
    for (const { throws, verdicts } of castingsOf(`use DarkSpell
      caster "A" { Sorcery: 9; Willpower: 9; Vitality: 9 }
      caster "B" like "A" { knows: none; occult: 2d6 }
      spell "S" { type: weave; cost: Sorcery 4 }
      circle "O" { spell: "S"; members: "A", "B"; leader: "A"; actor: "A"; provider: "A" }`)) {
      expect(throws.map(({ dice }) => dice)).toEqual(["2d6"]);
      expect(verdicts[0].wanted).toBe(Number(throws[0].result) >= 7);
    }
  });
});

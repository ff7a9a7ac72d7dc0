import { expect, test } from "vitest";
import { fileHost } from "../../cli/src/node/host.ts";
import { evaluate } from "../src/evaluate/evaluation.ts";
import { instanceOf } from "../src/evaluate/figures.ts";
import { paletteOf } from "../src/present/columns.ts";
import { explanationOf } from "../src/present/explanation/explain.ts";
import { stepLines } from "../src/present/explanation/text.ts";
import { loadBook } from "../src/workspace/load.ts";
import { createWorkspace, setText } from "../src/workspace/workspace.ts";
import { oneSpell, problemsOf } from "./support.ts";

function explanationIn(source, detail) {
  const workspace = createWorkspace(fileHost);
  setText(workspace, "/book.spell", source);
  const { book, diagnostics } = loadBook(workspace, "/book.spell");
  expect(diagnostics).toEqual([]);
  return explanationOf(instanceOf(evaluate(book), book.entries.at(-1)), detail);
}

/** The last entry's steps as they are printed, with single spaces. */
function explained(source, detail) {
  const lines = [...stepLines(explanationIn(source, detail).steps, paletteOf(false))];
  return lines.map((line) => line.trim().replace(/ +/g, " ")).filter(Boolean);
}

test("a sum with no labels is told by the names that it reads, and terms of nothing are left out", () => {
  const members = `power: Integer; range: Reach; quiet: YesNo; gestures: YesNo; extra: Integer = 0
    stat cost = 2 * power + range.steps + extra - (1 + (if quiet then 2 else 0)) + (if gestures then 0 else 4)`;
  const tables = "table Reach(steps: Integer) { touch: 1; sight: 3 }";
  expect(explained(oneSpell(members, "power: 9; range: sight; quiet: yes; gestures: no", tables))).toEqual([
    "Cost 22",
    "18 2 × power 9",
    "+ 3 range sight",
    "− 1 always",
    "− 2 quiet",
    "+ 4 no gestures",
  ]);
});

test("a label takes in a product, may have holes, and sees the item of a list", () => {
  const members = `level: Integer; runes: list of Integer; cost mana
    stat mana = 4 * level as "level {level}" - 2 * (level - 5) as "a novice" + sum(r * r as "rune {r}" for r in runes)
    headline "{mana} mana"`;
  expect(explained(oneSpell(members, "level: 1; runes: 3"))).toEqual([
    "Costs 21 mana",
    "4 level 1",
    "+ 8 a novice",
    "+ 9 rune 3",
  ]);
});

test("a label cannot name a roll, and “as” may still be in a name", () => {
  expect(problemsOf(oneSpell('roll big = 1d6 > 3\nstat a = 1 as "{big}"'))[0]).toMatch(/^depends-on-dice/);
  expect(
    explained(oneSpell("cast as rite: Integer; stat a = cast as rite + 1", "cast as rite: 2")),
  ).toContain("2 cast as rite");
});

test("what divides, rounds or bounds a sum follows it, and a bound shows only where it bites", () => {
  const members = "a: Integer; b: Integer; stat cost = max(3, ceil((a + b) / 4))";
  expect(explained(oneSpell(members, "a: 2; b: 3"))).toEqual([
    "Cost 3",
    "2 a",
    "+ 3 b",
    "÷ 4",
    "→ 2 rounded up",
    "→ 3 never less than 3",
  ]);
  expect(explained(oneSpell(members, "a: 20; b: 4"))).toEqual(["Cost 6", "20 a", "+ 4 b", "÷ 4"]);
});

test("a product too long for a line is set out factor by factor", () => {
  const names = [
    "weight of the offering",
    "favour of the spirit",
    "phase of the winter moon",
    "depth of the sacred well",
  ];
  const members = `${names.map((name) => `${name}: Number`).join("; ")}; stat cost = floor(${names.join(" * ")})`;
  const lines = explained(oneSpell(members, names.map((name) => `${name}: 1.5`).join("; ")));
  expect(lines.slice(-2)).toEqual(["× 1.5 depth of the sacred well", "→ 5 rounded down"]);
});

test("thirds are shown as thirds, and the terms of a percentage as percentages", () => {
  const members = "a: Integer; stat cost = a / 3 + 2 * a / 3; stat aim = 50% - 10% * a";
  expect(explained(oneSpell(members, "a: 1"))).toEqual([
    "Cost 1",
    "1/3 a 1 ÷ 3",
    "+ 2/3 2 × a 1 ÷ 3",
    "Aim 40%",
    "50% to start with",
    "− 10% 10% × a 1",
  ]);
});

test("a helper that moves by steps shows its ladder", () => {
  const source = 'use ArsMagica\nspell "S" { arts: CrIg; base: 3; range: touch; duration: sun }';
  expect(explained(source).join("\n")).toMatch(/^3 base.*\n→ 10 .*3, 4, 5, 10$/m);
  expect(explanationIn(source).obstacles.join()).toMatch(/^Add a caster to see /);
});

test("a house rule shows the terms that it inherits", () => {
  const source = `system A { kind spell { power: Integer; stat cost = power * 3 + 2 as "focus" } }
system B extends A { kind spell { stat cost = inherited + 1 as "tax" } }
use B
spell "S" { power: 2 }`;
  expect(explained(source)).toEqual(["Cost 9", "6 power 2 × 3", "+ 2 focus", "+ 1 tax"]);
});

test("each part has its price, and its own odds", () => {
  const source = `system Forge {
    table Power(each: Integer) { Blast: 5; Flash: 3 }
    part effect { power: Power; size: Integer; stat price = power.each * size; odds hit when size < 6 { success when 1d6 > size; failure otherwise } }
    kind spell { effects: list of effect; stat cost = sum(e.price for e in effects) }
  }
  spell "S" { effect { power: Blast; size: 10 }; effect { power: Flash; size: 2 } }`;
  expect(explained(source)).toEqual([
    "Cost 56",
    "50 Blast 10",
    "+ 6 Flash 2",
    "Blast 10: price 50",
    "50 Blast each 5 × size 10",
    "Flash 2: price 6",
    "6 Flash each 3 × size 2",
    "Flash 2: hit 66.7%",
    "Roll d6, against size 2.",
    "success 66.7% 3 or more on the d6",
    "failure 33.3% 2 or less on the d6",
  ]);
});

test("odds say what to roll, what the die must show, and what then happens", () => {
  const members = `skill: Integer
    roll die = 1d20
    odds casting {
      fumble when die = 1: "Take {skill} damage."
      mighty when die = 20
      success when die + skill >= 15
      failure otherwise
      chance success, mighty
    }`;
  expect(explained(oneSpell(members, "skill: 4"))).toEqual([
    "Casting 50%",
    "Roll d20 + skill 4.",
    "fumble 5% 1 on the d20 → Take 4 damage.",
    "mighty 5% 20 on the d20",
    "success 45% 11 to 19 on the d20",
    "failure 45% 2 to 10 on the d20",
  ]);
});

test("a chance is rolled on d100, and its terms are shown", () => {
  expect(explained(oneSpell("aid: Percent; odds casting = happens(50% + aid)", "aid: 30%"))).toEqual([
    "Casting 80%",
    "Roll 80 or less on d100.",
    "50% to start with",
    "+ 30% aid",
  ]);
});

test("a pool is read as the system reads it, and never by its total", () => {
  const members = "roll pool = 3d6; odds casting { botch when hits(pool = 1) >= 2; success otherwise }";
  expect(explained(oneSpell(members)).slice(1)).toEqual([
    "Roll 3d6 and count the dice that show 1.",
    "botch 7.4% 2 or more",
    "success 92.6% 1 or less",
  ]);
});

test.each([
  ["odds a = repeat(3, 1d6) >= 12", "Roll 3d6.", "success 37.5% 12 or more on the dice"],
  [
    "odds a = hits(again(1d10 >= 10) >= 8) >= 1",
    "Roll d10 (with another die for each 10 or more) and count the dice that show 8 or more.",
    "success 30% 1 or more",
  ],
  [
    "odds a = draw(2, deck(1 land, 3 other)).land >= 1",
    "Draw 2 from a deck of 1 land, 3 other and count each land.",
    "success 50% 1",
  ],
  [
    "roll duel = repeat from wins = 0, fails = 0 until wins >= 2 or fails >= 1 { if 1d6 >= 4 then wins += 1 else fails += 1 }\nodds a = duel.wins >= 2",
    "Duel: start with wins 0 and fails 0. Each turn, if d6 is at least 4, add 1 to wins; otherwise add 1 to fails. Stop when wins is at least 2 or fails is at least 1.",
    "success 25% wins is at least 2",
  ],
])("pools, cards and loops are told in words: %s", (members, note, outcome) => {
  expect(explanationIn(oneSpell(members)).steps[0].notes).toEqual([note]);
  expect(explained(oneSpell(members))).toContain(outcome);
});

test("two rolls against each other are told in words", () => {
  const members = "roll attack = 1d20; roll parry = 1d12; odds casting = attack > parry + 2";
  expect(explained(oneSpell(members)).slice(1)).toEqual([
    "Attack: roll d20.",
    "Parry: roll d12.",
    "success 57.5% attack is over parry + 2",
    "failure 42.5% otherwise",
  ]);
});

test("two readings of one pool are told as one throw", () => {
  const members = `cost: Integer; roll pool = 2d10; roll wins = hits(pool >= 7)
    odds casting { botch when wins = 0 and hits(pool = 1) > 0; success when wins >= ceil(cost / 10); failure otherwise; chance success }`;
  expect(explained(oneSpell(members, "cost: 15")).slice(1, 5)).toEqual([
    "Pool: roll 2d10.",
    "Wins: the number of dice in pool that show 7 or more.",
    "botch 11% wins is 0 and the number of dice in pool that show 1 is over 0",
    "success 16% wins is at least 2 (cost 15 ÷ 10, rounded up)",
  ]);
});

test("a spell's own formula is what is explained", () => {
  const members = "slot: Integer; healing: formula of Dice using slot; stat heals = healing";
  expect(explained(oneSpell(members, "slot: 2; healing: (slot)d4 + slot"))).toEqual([
    "Heals 2d4+2",
    "2d4 slot 2",
    "+ 2 slot",
  ]);
});

test("dice that other dice pick from a table are told by their range", () => {
  const table = "table Harm(dice: Dice) by Integer { up to 2: 1d2; otherwise: 3 }";
  expect(explained(oneSpell("stat harm = Harm(1d4).dice", "", table))[0]).toBe("Harm 1–3");
});

test("other entries go by their names, and an approximate term has its sign apart", () => {
  const source = `system S { kind spell { size: Integer
    stat rank = size - mean(s.size for s in every(spell)) + spell("B").size + log(1 / size, 2) } }
  spell "B" { size: 2 }
  spell "A" { size: 7 }`;
  expect(explained(source).slice(1)).toEqual([
    "7 size",
    "− 4.5 the mean size of every spell",
    "+ 2 B’s size",
    "− about 2.81 the logarithm of (1 ÷ size 7) to base 2",
  ]);
});

test("a list too long to set out is one term, so that the sum still adds up", () => {
  expect(explained(oneSpell("n: Integer; stat total = 1 + sum(x for x in 1..n)", "n: 100"))).toContain(
    "+ 5050 n 100",
  );
});

test("a full explanation adds the formulas, the workings, and why a figure is absent", () => {
  const members =
    'mass: optional Mass; let base = 2 + 3; stat a = base * 2; stat b = mass * 2\nheadline "{a}"';
  const lines = explained(oneSpell(members), { full: true });
  expect(lines).toEqual(
    expect.arrayContaining(["= base * 2", "Base 5", "= 2 + 3", "B —", "It does not apply here."]),
  );
});

test("a part's odds tell its owner's roll in words, and name their bonus and target", () => {
  const lines = explained(`system S {
    part bolt { DC: Integer; roll save = 1d20
      odds lands { yes_ when owner.hits: "Ouch."; no_ otherwise; chance yes_ }
      odds resist { full when save + owner.grit >= DC; half when save + owner.grit >= DC - 5; none_ otherwise; chance full } }
    kind spell { grit: Integer = 3; bolts: list of bolt; roll die = 1d20; roll hits = die > 10 } }
    spell "S" { bolt { DC: 15 } }`);
  expect(lines).toContain("Hits, as already rolled for the spell: die is over 10.");
  expect(lines).toContain("Roll d20 + S’s grit 3, against DC 15.");
  expect(lines.join()).not.toContain("owner.");
});

test("no dice at all are a term of nothing", () => {
  const members = "steps: Integer = 0; stat damage = 1d8 + 2 + repeat(steps, 1d6) + (steps)d4";
  expect(explained(oneSpell(members, "")).join()).not.toMatch(/steps|0d/);
});

test("results of kept dice say that they are before the modifiers", () => {
  const lines = explained(oneSpell("bonus: Integer = 5\nodds attack = 2d20kh1 + bonus >= 15"));
  expect(lines).toContain("Roll 2d20 and keep the highest, then + bonus 5.");
  expect(lines).toContain("success 79.8% 10 or more before modifiers");
});

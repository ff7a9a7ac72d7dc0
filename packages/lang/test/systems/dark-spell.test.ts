import { describe, expect, test } from "vitest";
import { cardIn, entryOf, figuresOf, shareOf, testRules, throwsOf } from "./support.ts";

const world = `
caster "Ann" { Sorcery: 12; Willpower: 4; Vitality: 7 }
caster "Bo" { Sorcery: 3; Willpower: 1; Vitality: 9; knows: none; occult: 2d6 }
caster "Cy" { Sorcery: 9; Willpower: 0; Vitality: 2; knows: none; occult: 1d20 }
caster "Di" { Sorcery: 9; Willpower: 9; Vitality: 9; knows: none }
spell "Web" { type: weave; tier: adept; cost: Sorcery 9, Willpower 1; requires: focus "a loom" }
spell "Word" { type: power word; cost: Sorcery 1 }
circle "Pair" { spell: "Web"; members: "Ann", "Bo"; leader: "Ann"; actor: "Ann"; provider: "Ann" }`;

const usual = 'cost: Sorcery 1; requires: incantation, gestures, focus "a shell"';
const UNFIT = "Give the role to a member who does.";

describe("rules", () => {
  // prettier-ignore
  testRules("DarkSpell", world, [
    ['spell "X" { type: weave; cost: Sorcery 1; concentration: no }',
      "weave_needs_concentration at «no»: A weave fades without concentration. Remove this line, or choose another type."],
    [`spell "X" { type: sending; ${usual}; target: area }`,
      "sending_target at «area»: A sending finds one living creature. Write target: creature, or choose another type."],
    ['spell "X" { type: ritual; cost: Sorcery 1; casting time: 59 min }',
      "ritual_too_quick at «59 min»: A ritual takes an hour or more. Set a longer casting time."],
    ['spell "X" like "Word" { casting time: 2 s }',
      "word_too_slow at «2 s»: A power word is one syllable, so it cannot take 2 s. Make it instant."],
    ['spell "X" like "Word" { casting time: 1 s }'],
    ['spell "X" like "Word" { duration: 1 s }', "lasting_word at «1 s»: Most power words last an instant. Shorten it, or make it a weave."],
    ['spell "X" like "Word" { target: creatures }',
      "wide_word at «creatures»: Most power words affect a single target. Narrow it, or choose another type."],
    [`spell "X" { type: sending; ${usual}; casting time: 3 min }`,
      "slow_casting at «3 min»: A sending seldom takes over 2 min. Shorten it, or make it a ritual."],
    [`spell "X" { type: cantrip; ${usual}; casting time: 11 min }`,
      "slow_casting at «11 min»: A cantrip seldom takes over 10 min. Shorten it, or make it a ritual."],
    ['spell "X" { type: sending; cost: Sorcery 1; requires: gestures, component "ash" }',
      'unusual_requirements at «gestures, component "ash"»: A sending almost always has an incantation, gestures and a focus. Add: incantation, focus.'],
    ['spell "X" { type: cantrip; cost: Sorcery 1; requires: incantation, gestures, component "ash" }'],
    [`spell "X" { type: sending; ${usual}; range: linked }`,
      'missing_link at «linked»: A sending travels along an empathic link. Say what it is, as in requires: condition "a lock of hair".'],
    [`spell "X" { type: sending; ${usual}; duration: 11 min }`,
      "lasting_sending at «11 min»: Sendings are brief. Shorten it to 10 min or less, or choose another type."],
    ['spell "X" { type: weave; cost: Sorcery 1; casting time: 3 hours }',
      "slow_casting at «3 hours»: A weave seldom takes over 10 s. Shorten it, or make it a ritual."],
    ['spell "X" { type: weave; cost: Sorcery 0 }', "free_spell at «Sorcery 0»: This spell costs nothing. Levy at least one point."],
    ['spell "X" like "Word" { caster: "Bo" }', "blocked unknown_spell: Bo does not know X."],
    ['spell "X" { type: weave; cost: Willpower 5 }', "blocked cannot_pay: It costs 5 Willpower, and Ann has 4."],
    ['spell "X" { type: weave; cost: Sorcery 8 }', "blocked too_frail: It takes 8 Sorcery, which is more than Ann's Vitality of 7."],
    [`spell "X" { type: cantrip; ${usual}; lacking: focus, component }`, "blocked lacking_requirement: Its focus cannot be had now."],
    ['spell "X" like "Word" { interrupted: yes }', "blocked interrupted: The casting is interrupted, and nothing is paid."],

    ['circle "X" like "Pair" { spell: "Word" }', 'power_word at «"Word"»: A circle cannot cast a power word. Choose another spell.'],
    ['circle "X" like "Pair" { members: "Ann", "Ann" }', 'too_few_members at «"Ann", "Ann"»: A circle needs two members or more. Add another.'],
    ['circle "X" like "Pair" { leader: "Bo" }', `unfit_leader at «"Bo"»: Bo does not know Web. ${UNFIT}`],
    ['circle "X" like "Pair" { actor: "Bo" }', `unfit_actor at «"Bo"»: Bo does not know Web. ${UNFIT}`],
    ['circle "X" like "Pair" { provider: "Cy" }',
      'unfit_provider at «"Cy"»: Cy is not in the circle. Add them to the members, or give the role to a member.'],
    ['spell "Thread" { type: weave; cost: Sorcery 3 }\ncircle "X" like "Pair" { spell: "Thread"; shares: "Ann" Sorcery 2, "Cy" Sorcery 1 }',
      'idle_member at «"Ann" Sorcery 2, "Cy" Sorcery 1»: Every member pays at least 1 Sorcery. Add a share for Bo.',
      'outside_share at «"Cy" Sorcery 1»: Cy is not in the circle, so cannot pay. Add them to the members, or remove this share.'],
    ['spell "Thread" { type: weave; cost: Sorcery 3 }\ncircle "X" like "Pair" { spell: "Thread"; shares: "Ann" Sorcery 1, "Bo" Sorcery 1 }',
      'shares_short at «"Ann" Sorcery 1, "Bo" Sorcery 1»: The shares give 2 Sorcery, and the spell costs 3. Raise them.'],
    ['circle "X" like "Pair" { members +: "Cy" }', "blocked cannot_pay: The members cannot pay 3 Willpower between them."],
    ['circle "X" like "Pair" { shares: "Ann" Sorcery 8, "Bo" Sorcery 1, "Ann" Willpower 1, "Bo" Willpower 1 }',
      "blocked cannot_pay: The members cannot pay 9 Sorcery between them."],
    ['spell "Torn" like "Web" { lacking: focus }\ncircle "X" like "Pair" { spell: "Torn" }',
      "blocked lacking_requirement: The spell's focus cannot be had now."],
    ['spell "Torn" like "Web" { interrupted: yes }\ncircle "X" like "Pair" { spell: "Torn" }',
      "blocked interrupted: The casting is interrupted, and nothing is paid."],
  ]);
});

const figures = (entry) => figuresOf(`use DarkSpell\n${world}\n${entry}`);

test("repeats equals casting until the caster cannot", () => {
  for (const [sorcery, willpower, vitality] of throwsOf(8, 3, 4)
    .map((dice) => dice.map((die) => die - 1))
    .slice(1)) {
    let [times, pools] = [0, [12, 4, 7]];
    const cost = [sorcery, willpower, vitality];
    for (; sorcery <= pools[2] && cost.every((points, pool) => points <= pools[pool]); times++)
      pools = pools.map((points, pool) => points - cost[pool]);
    const spell = `spell "X" { type: weave; cost: Sorcery ${sorcery}, Willpower ${willpower}, Vitality ${vitality} }`;
    expect(figures(spell).repeats, spell).toBe(times);
  }
});

test("every member pays, and none gives more Sorcery than their Vitality", () => {
  expect(figures('circle "X" like "Pair" {}')).toMatchObject({
    paid_sorcery: 9,
    paid_willpower: 2,
    paid_vitality: 0,
    split: "Ann: Sorcery 6, Willpower 1; Bo: Sorcery 3, Willpower 1",
  });
});

test("a split is given exactly when there is one that the members can pay", () => {
  const means = { Ann: 7, Bo: 3, Cy: 2 };
  for (let cost = 1; cost <= 13; cost++) {
    const { split } = figures(`spell "Thread" { type: weave; cost: Sorcery ${cost} }
circle "X" like "Pair" { spell: "Thread"; members +: "Cy" }`);
    const shares = [...(split ?? "").matchAll(/(\w+): Sorcery (\d+)/g)].map(([, who, points]) => [
      who,
      Number(points),
    ]);
    expect(shares.map(([who]) => who)).toEqual(cost <= 12 ? Object.keys(means) : []);
    expect(shares.filter(([who, points]) => points < 1 || points > means[who])).toEqual([]);
    expect(shares.reduce((sum, [, points]) => sum + points, 0)).toBe(cost <= 12 ? Math.max(3, cost) : 0);
  }
});

test.each([
  // What each has of the pool, its cost, and who pays what.
  ["Sorcery", [20, 10], 9, [6, 3]],
  ["Sorcery", [12, 12, 12], 9, [3, 3, 3]],
  ["Vitality", [4, 9], 8, [2, 6]],
  ["Vitality", [4, 9], 11, [3, 8]],
  ["Vitality", [1, 3, 3], 5, [1, 2, 2]],
  ["Vitality", [4, 9], 13, [4, 9]],
])("%s of %j pays %i as %j, leaving each some Vitality where it can", (pool, points, cost, shares) => {
  const casters = points.map((each, at) => `caster "M${at}" like "Base" { ${pool}: ${each} }`);
  const { split } = figuresOf(`use DarkSpell
caster "Base" { Sorcery: 30; Willpower: 30; Vitality: 30 }
${casters.join("\n")}
spell "S" { type: weave; cost: ${pool} ${cost} }
circle "X" { spell: "S"; members: ${points.map((_, at) => `"M${at}"`).join(", ")}; leader: "M0"; actor: "M0"; provider: "M0" }`);
  expect(split).toBe(shares.map((each, at) => `M${at}: ${pool} ${each}`).join("; "));
});

test("a weave is fit for combat only if it is cast within ten seconds", () => {
  const isFit = (time) => figures(`spell "X" { type: weave; cost: Sorcery 1; casting time: ${time} }`).combat;
  expect(["instant", "10 s", "11 s", "3 hours"].map(isFit)).toEqual([true, true, false, false]);
});

test("with no Occult dice, the card says who must pass what", () => {
  const card = cardIn(`use DarkSpell\n${world}\ncircle "X" like "Pair" { members +: "Di" }`);
  expect(card["Occult check"]).toBe("10 or more, by Bo and by Di");
});

test("all who do not know the spell must pass, each on their own dice", () => {
  const spell = 'spell "Thread" like "Web" { cost: Sorcery 3 }';
  expect(
    figures(`${spell}\ncircle "X" like "Pair" { spell: "Thread"; members +: "Cy" }`)["casting.chance"],
  ).toBe(shareOf(throwsOf(6, 6, 20), ([a, b, c]) => a + b >= 10 && c >= 10));
});

test("no Occult dice are assumed", () => {
  const circle = figures('circle "X" like "Pair" { members +: "Di" }');
  expect(Object.keys(circle)).toEqual(["paid_sorcery", "paid_willpower", "paid_vitality", "split"]);
});

test("with no caster, the costs still appear", () => {
  expect(
    figuresOf('use DarkSpell\nspell "X" { type: weave; tier: master; cost: Sorcery 4, Willpower 1 }'),
  ).toEqual({
    total_cost: 5,
    recovery_asleep: "20 min",
    recovery_resting: "40 min",
    combat: true,
    circle_difficulty: 13,
  });
});

test("a cast pays its own cost", () => {
  expect(figures('spell "X" like "Web" {}\ncast "X" as "thin" { cost: Sorcery 2 }')).toMatchObject({
    total_cost: 2,
    recovery_asleep: "10 min",
  });
});

test("a circle has no odds if a member has no Occult dice, even where another cannot pass", () => {
  const { odds } = entryOf(`use DarkSpell
    caster "A" { Sorcery: 9; Willpower: 9; Vitality: 9 }
    caster "B" like "A" { knows: none; occult: 1d4 }
    caster "C" like "A" { knows: none }
    spell "S" { type: weave; cost: Sorcery 4 }
    circle "X" { spell: "S"; members: "A", "B", "C"; leader: "A"; actor: "A"; provider: "A" }`);
  expect(odds.casting).toBeUndefined();
});

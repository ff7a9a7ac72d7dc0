import { describe, expect, test } from "vitest";
import { problemsOf } from "../support.ts";
import { cardIn, entryOf, figuresOf, shareOf, testRules, throwsOf } from "./support.ts";

const world = `
caster "Ann" { Wits: 3; Will: 1; Wisdom: 2; Piety: -5; encumbrance: 8 }
caster "Bo" { Piety: 0; practice: white witchcraft }
caster "Cy" { practice: gray witchcraft; knows: "Glow" }
spell "Glow" { circle: outer }
spell "Doom" { circle: inner; intent: harms }
spirit "Hob" { rank: lesser; nature: neutral }
spirit "Elf" { rank: minor; nature: neutral }
spirit "Angel" { rank: major; nature: virtuous }
spirit "Fiend" { rank: major; nature: dark }`;

describe("rules", () => {
  // prettier-ignore
  testRules("Dada", world, [
    ['spell "X" { circle: outer; summons: minor }',
      "circle_too_low at «outer»: It takes the inner circle to summon a minor spirit. Raise the circle, or call a lower rank."],
    ['spell "X" { circle: great mystery; summons: greater }'],
    ['spell "X" { circle: great mystery; summons: major }',
      "cannot_summon at «major»: No mortal magic summons a major spirit. Call a lower rank."],
    ['spell "X" { caster: "Cy"; circle: outer }', "blocked unknown_spell: Cy does not know X."],
    ['spell "X" { caster: "Cy"; circle: outer; intent: controls }',
      "blocked unknown_spell: Cy does not know X.",
      "blocked too_dark: Cy practises grey witchcraft, which cannot work black magic. It could be studied as sorcery."],
    ['spell "X" { caster: "Bo"; circle: outer }',
      "blocked impious: Virtuous spirits serve only a witch with Piety 1 or more, and Bo has 0."],
    ['spell "X" { circle: outer; ritual time: 3 hours }',
      "not_a_ritual at «3 hours»: Only a ritual has a ritual time. Add ritual: yes, or remove it."],
    ['caster "Di" { knows: "X" fair }\nspell "X" { caster: "Di"; circle: outer; understanding: good }'],
    ['spell "X" { caster: "Di"; circle: outer }\ncaster "Di" { knows: "X" fair }\ncast "X" as "Y" { understanding: excellent }',
      "understanding_unused at «excellent»: Di's own list says fair, and that counts instead. Change it there, or remove this line."],
    ['spell "X" { circle: outer; understanding: good }\ncaster "Di" { knows: "X" fair }\ncast "X" as "Y" { caster: "Di" }'],
    ['spell "X" { circle: outer }\ncaster "Di" { knows: "X" fair }\ncast "X" as "Y" { caster: "Di" }'],
    ['learning "X" { spell: "Glow"; current: excellent }',
      "nothing_to_learn at «excellent»: An excellent understanding cannot be bettered. Write fair or good, or remove the line."],
    ['pact "X" { spell: "Glow"; spirit: "Hob" }',
      'rank_too_low at «"Hob"»: A lesser spirit cannot grant a spell of the outer circle. Ask a greater one.'],
    ['pact "X" { spell: "Doom"; spirit: "Elf" }',
      'rank_too_low at «"Elf"»: A minor spirit cannot grant a spell of the inner circle. Ask a greater one.',
      'wrong_nature at «"Elf"»: A neutral spirit will not grant black magic. Ask a darker one.'],
    ['pact "X" { spell: "Glow"; spirit: "Angel" }',
      "blocked impious: Angel deals only with a witch of Piety 1 or more, and Ann has -5."],
    ['counter "X" { caster: "Cy"; against: "Doom"; opponent: "Ann" }',
      "blocked unknown_spell: Cy does not know Doom, so cannot counter it."],
  ]);
});

const figures = (entry) => figuresOf(`use Dada\n${world}\n${entry}`);

test("a mighty casting's choices, and the purifying of paraphernalia", () => {
  expect(figures('spell "X" { circle: inner; understanding: fair; paraphernalia: "a bell" }')).toMatchObject({
    effect: "1d10+3",
    mighty_effect: "2d10+3",
    fatigue: 2,
    mighty_fatigue: 1,
    prep_rounds: 10,
    purification: "1 hour",
  });
});

test.each([
  ["", 0],
  ["escape: 1d20 + 4", 4],
])("a bystander must match the total of a casting that worked (%s)", (field, bonus) => {
  const worked = throwsOf(20, 20).filter(([die]) => die > 3 && die + 5 - 2 >= 8);
  expect(figures(`spell "X" { circle: great mystery; targeted: no; cover: 2; ${field} }`)).toMatchObject({
    needed: 8,
    "bystander.chance": shareOf(worked, ([die, escape]) => escape + bonus >= die + 5 - 2),
  });
});

test("a 20 succeeds against any defense", () => {
  expect(figures('foe "God" { Will: 40 }\nspell "X" { circle: outer; target: "God" }')).toMatchObject({
    needed: 50,
    "casting.mighty": "0",
    "casting.chance": "1/20",
  });
});

test.each([
  ['spell: "Glow"', "1d20 hours", 7],
  ['spell: "Doom"; teacher: mortal; current: fair', "1d10 days", 15],
  ['spell: "Doom"; teacher: spirit; current: good', "1d6 days", 21],
])("learning with %s takes %s, and a total of %i", (fields, time, least) => {
  expect(figures(`learning "X" { ${fields} }`)).toMatchObject({
    time,
    "study.chance": shareOf(throwsOf(10, 10), ([a, b]) => a + b + 5 >= least),
  });
});

test.each([
  ['spell: "Glow"; spirit: "Elf"', 1 + 2 - 2 - 4],
  ['spell: "Glow"; spirit: "Elf"; sacrifice: 0; retry: yes', 1 + 2 - 2 + 2],
  ['spell: "Doom"; spirit: "Fiend"; sacrifice: 3; retry: yes; modifier: -1', 1 + 2 - 8 + 3 + 2 + 1 - 1],
  ['spell: "Glow"; spirit: "Angel"; fasting: 20 days; sacrifice: 4', 1 - 5 - 8 + 2 + 4],
  ['spell: "Glow"; spirit: "Angel"; fasting: 1 year; retry: yes', 1 - 5 - 8 + 4 + 4 + 4],
])("a pact with %s is at %i", (fields, bonus) => {
  expect(figures(`pact "X" { ${fields} }`).bonus).toBe(bonus);
});

test("damnation is taken out of a dark spirit's bad reactions", () => {
  // The bonus is 1 + 2 − 8 − 4 + 2.
  expect(figures('pact "X" { spell: "Doom"; spirit: "Fiend" }')).toMatchObject({
    "reaction.damned": shareOf(throwsOf(10, 10), ([a, b]) => a + b < 5),
    "reaction.bad": shareOf(throwsOf(10, 10), ([a, b]) => a + b >= 5 && a + b <= 7),
  });
});

test.each(["1d10 hours", "10 min", "instant", "forever"])(
  "a duration and a ritual time may be %s",
  (time) => {
    const { fields } = entryOf(
      `use Dada\nspell "X" { circle: outer; duration: ${time}; ritual: yes; ritual time: ${time} }`,
    );
    expect([fields.duration.text, fields.ritual_time.text]).toEqual([time, time]);
  },
);

test("a witch casts what she has studied as sorcery, whatever its colour", () => {
  const book = `use Dada
caster "W" { practice: grey witchcraft; knows: "X" good, "Fog" }
spell "Fog" { circle: outer; understanding: fair; expect prep_rounds = 0 and not blocked }
counter "Stop" { against: "X"; opponent: "W"; expect not blocked }
spell "X" { circle: outer; intent: harms }`;
  expect(entryOf(book)).toMatchObject({ blocked: [], stats: { prep_rounds: 1 } });
});

test.each([
  ['target: "Ann"', 13],
  ['target: "Wraith"', 16],
  ['target: "Guard"', 11],
])("a caster, a spirit or a foe can be the %s", (field, needed) => {
  const others = 'spirit "Wraith" { rank: minor; nature: dark; Will: 6 }\nfoe "Guard" { Piety: 1 }';
  expect(figures(`${others}\nspell "X" { circle: outer; ${field} }`).needed).toBe(needed);
});

test("a target that is none of those is named as a slip", () => {
  expect(problemsOf(`use Dada\n${world}\nspell "X" { circle: outer; target: "Fiemd" }`)).toEqual([
    'unknown-entry at «"Fiemd"»: No foe, caster or spirit is called “Fiemd”. Did you mean “Fiend”?',
  ]);
});

test("a duration may be a formula over the effect", () => {
  const spell = 'spell "X" { circle: outer; duration: effect * 1 round; expect duration.mean = 51 s }';
  expect(entryOf(`use Dada\n${world}\n${spell}`).fields.duration).toBe("effect * 1 round");
  expect(cardIn(`use Dada\n${spell.replace(/; expect.* }/, " }")}`).Duration).toBe("effect * 1 round");
});

test("each result of study and of a pact says what then happens", () => {
  const texts = (entry, odds) => entryOf(`use Dada\n${world}\n${entry}`).odds[odds].texts;
  expect(texts('learning "X" { spell: "Glow" }', "study").fair).toMatch(/from a book/);
  expect(texts('learning "X" { spell: "Glow"; current: fair }', "study")).toMatchObject({
    fair: "No better. Try again.",
    good: expect.stringMatching(/short note/),
  });
  expect(texts('pact "X" { spell: "Glow"; spirit: "Elf" }', "reaction").fair).toMatch(/\+2/);
  expect(texts('pact "X" { spell: "Glow"; spirit: "Fiend" }', "reaction").fair).toMatch(/\+1/);
});

test("with no caster, only the spell's own figures appear", () => {
  expect(figuresOf('use Dada\nspell "X" { circle: inner; intent: deceives; targeted: no }')).toEqual({
    colour: "grey",
    fatigue: 2,
    mighty_fatigue: 1,
  });
});

test.each(["effect rounds", "effect * 1 round"])("a duration of %s is worked out", (duration) => {
  // 1d10 + 3 rounds, of 6 s each.
  const { stats } = entryOf(`use Dada\n${world}\nspell "X" { circle: outer; duration: ${duration} }`);
  expect(stats.lasts).toMatchObject({ min: 24, max: 78, mean: 51 });
});

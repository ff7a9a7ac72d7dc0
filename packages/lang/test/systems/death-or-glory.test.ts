import { describe, expect, test } from "vitest";
import { codesOf, problemsOf } from "../support.ts";
import { cardIn, entryOf, figuresOf, shareOf, testRules, throwsOf } from "./support.ts";

const casters = `
caster "Ann" { MA: 20; INT: 14; domains: Fire 5, Alteration 2, Transportation 1 }
caster "Bo" { MA: 11; domains: Fire 1 }
caster "Cy" { MA: 26; INT: 12; domains: Fire 5 }
spell "Dart" { domains: Fire 2 fireball, Fire 1, Transportation 1 }`;

describe("rules", () => {
  // prettier-ignore
  testRules("DeathOrGlory", casters, [
    ['caster "X" { MA: 15; domains: Fire 1, Air 1, Fire 2 }',
      "repeated_domain at «Fire 1»: Fire is listed more than once. Keep only the caster's level in it.",
      "repeated_domain at «Fire 2»: Fire is listed more than once. Keep only the caster's level in it."],
    ['spell "B" like "Dart" {}\ncaster "X" { MA: 10; ready: "Dart", "B" }',
      'too_many_ready at «"Dart", "B"»: X holds 2 spells ready, but MA 10 allows 1. Take some off the list.'],
    ['spell "X" { domains: none }', "no_components at «none»: A spell needs a component, such as Fire 1."],
    ['spell "X" { domains: Fire 1, Air 1 stream }',
      "wrong_domain at «Air 1 stream»: stream is an effect of Fire, not of Air. Write Fire 2 stream."],
    ['spell "X" { domains: Fire 3 wall; duration: 1 min }', "effect_too_low at «Fire 3 wall»: wall needs Fire 4. Raise the component to that level."],
    ['spell "X" { domains: Alteration 2 transform }',
      "needs_mass at «Alteration 2 transform»: transform is priced by weight. Add a mass, such as mass: 2 kg."],
    ['spell "X" { domains: Alteration 1 resize; mass: 1 kg }',
      "needs_change at «Alteration 1 resize»: resize is priced by how much changes. Add a change, such as change: 50%."],
    ['spell "X" { domains: Fire 2 stream; range: 7 m }', "out_of_reach at «7 m»: Fire 2 stream reaches 6 m, not 7 m. Shorten the range."],
    ['spell "X" { domains: Fire 3 burst; range: 4 m }', "out_of_reach at «4 m»: Fire 3 burst reaches 3 m, not 4 m. Shorten the range."],
    ['spell "X" { domains: Fire 5 many fires; range: 7 m }', "out_of_reach at «7 m»: Fire 5 many fires reaches 6 m, not 7 m. Shorten the range."],
    ['spell "X" { domains: Fire 1 ignite; range: 1 m }',
      "out_of_reach at «1 m»: Fire 1 ignite reaches only what the caster touches, not 1 m. Shorten the range."],
    ['spell "X" { domains: Fire 2 ignite; range: 2 m }'],
    ['spell "X" { domains: Fire 1, Transportation 1; range: 1 km }'],
    ['spell "X" { domains: Fire 4 wall; duration: 1 min; volume: 13 m3 }',
      "wall_too_large at «13 m3»: A wall of fire fills 12 m³ at most, not 13 m3. Make it smaller."],
    ['spell "X" { domains: Fire 1; harmless: yes; extra tp: 5 }',
      "nothing_to_raise at «5»: Extra tp only raises the damage of fire, and this spell deals none. Remove it."],
    ['spell "X" { domains: Fire 2; extra tp: 2 }',
      "less_than_a_step at «2»: Damage rises for each whole 3 extra tp, so 2 adds nothing. Spend 3, or none."],
    ['spell "X" { domains: Fire 1 fireball; range: 30 m }',
      "fireball_only_falls at «30 m»: Without Transportation a fireball can only fall. Add a Transportation component to throw it."],
    ['spell "X" { domains: Fire 3 burst; range: 3 m }',
      "caught_in_the_blast at «Fire 3 burst»: The blast of 3 m reaches the caster. Set it off further away, or make it harmless."],
    ['spell "X" { domains: Fire 2 burst; range: 3 m }'],
    ['spell "X" { domains: Alteration 1 resize; mass: 1 kg; change: -150% }',
      "shrinks_to_nothing at «-150%»: Nothing can shrink by 100% or more. For half the size, write -50%."],
    ['spell "X" { domains: Alteration 1 levitate }',
      "unknown_effect at «Alteration 1 levitate»: Alteration has no effect called levitate. Leave it out, or write one of: resize, repair, sound, transform."],
    ['spell "X" { domains: Alteration 1 sound }',
      "no_duration at «Alteration 1 sound»: sound is priced by how long it lasts. Add a duration, such as duration: 1 min."],
    ['spell "X" { domains: Fire 2 stream, Transportation 1 long throw; range: 70 m }'],
    ['spell "X" { domains: Fire 1 fireball; storage: item; range: 70 m }'],
    ['spell "X" { domains: Fire 1; storage: delayed; range: 4 m }', "out_of_reach at «4 m»: Fire 1 reaches 3 m, not 4 m. Shorten the range."],
    ['spell "X" { domains: Fire 6 }',
      "undefined_fire at «Fire 6»: The rules stop at Fire 5, so Fire 6 costs more and does no more. Lower it to 5."],
    ['spell "X" { domains: Fire 1; delay: 1 min }',
      "delay_unused at «1 min»: Only a delayed spell has a delay. Add storage: delayed, or remove it."],
    ['spell "X" { domains: Alteration 3 }', "blocked beyond_skill: Ann needs Alteration 3, but has 2."],
    ['spell "X" { caster: "Bo"; domains: Fire 1 }', "blocked no_aptitude: Bo has MA 11, and casting without a totem takes 12."],
    ['spell "X" { caster: "Bo"; domains: Fire 2; preparation: totem }'],
    ['spell "X" { domains: Fire 4; concentration: extreme }', "blocked hopeless: Ann has no chance of casting it this way."],
    ['spell "X" { domains: Fire 1; storage: trap }', "blocked cannot_store: Ann has MA 20, and trap storage takes 22."],
    ['spell "X" { domains: Fire 4; storage: item }', "blocked too_much_to_store: Ann can store 3 levels, and this spell has 4."],
    ['spell "X" { domains: Fire 3; storage: delayed }'],
    ['spell "X" { domains: Fire 1; trigger: rain }',
      "trigger_unused at «rain»: Only a stored spell waits for a trigger. Add storage: trap, or remove it."],
    ['spell "X" { domains: Fire 2 fire trigger; trigger: a torch }'],
    ['spell "X" { domains: Fire 1; storage: item; trigger: a blow }'],
    ['spell "X" { caster: "Cy"; domains: Fire 1; storage: trap; trigger needs: Fire, Mind }',
      "blocked cannot_sense_trigger: The trigger needs Mind, which Cy does not know."],
    ['counter "X" { against: "Dart" }', 'empty_counter at «"X"»: This counter-spell has no levels. Give it a shield, or a domain.'],
    ['counter "X" { against: "Dart"; domains: Acid 1 }', "blocked beyond_skill: Ann needs Acid 1, but has 0."],
    ['counter "X" { caster: "Bo"; against: "Dart"; shield: 1 }',
      "blocked no_aptitude: Bo has MA 11, and casting without a totem takes 12."],
    ['counter "X" { against: "Dart"; shield: 8 }', "blocked hopeless: Ann has no chance of casting it this way."],
  ]);
});

const figures = (entry) => figuresOf(`use DeathOrGlory\n${casters}\n${entry}`);

// At MA 20 the effort is 4 a level, and the chance 80% less 10% a level.
test.each([
  ["Fire 1 control fire; duration: 61 s", { effect_tp: 2, tp: 6 }],
  ["Fire 1 warm air; duration: 3 min", { effect_tp: 3, warming: 20 }],
  ["Fire 2 warm air; duration: 3 min", { effect_tp: 6, warming: 40 }],
  ["Fire 5 warm air", { effect_tp: 0, warming: 60 }],
  ["Fire 1; modifier: -15%", { "casting.chance": "11/20" }],
  ["Fire 1 ignite", { effort: 1 }],
  ["Fire 2 ignite", { effort: 8 }],
  ["Fire 3 elemental form; duration: 3 min", { effect_tp: 10 }],
  ["Fire 4 envelop; duration: 2 min", { effect_tp: 2, weapon_bonus: 1 }],
  ["Fire 4 immunity; duration: 21 min", { effect_tp: 10 }],
  ["Fire 5 wall; duration: 4 min; extra tp: 5", { effect_tp: 20, damage: "1d10+1d6" }],
  ['Fire 4 wall; duration: 4 min; caster: "Cy"', { effect_tp: 5 }],
  ["Fire 1 fireball, Fire 4 melt; extra tp: 11", { damage: "1d4+4", blast: "1 m" }],
  ["Fire 5 stream; extra tp: 10", { damage: "4d10" }],
  ["Fire 1; storage: delayed; delay: 3 min 10 s", { level: 4, effect_tp: 6 }],
  // R is 3 × 3, and two further hours cost 2 × (4 + 9) / 4.
  ["Alteration 1 resize; mass: 25 kg; change: -25%; duration: 3 hours", { effect_tp: 16 }],
  [
    "Alteration 1 sound; duration: 3 s; loudness: 1.25; range: 9 m",
    { effect_tp: 8, "casting.chance": "7/10" },
  ],
  ["Alteration 1 repair, Alteration 1; range: 9 m", { reversible: false, "casting.chance": "2/5" }],
  // The chance is 60% − 10%. Rolls of 1 to 24 are below half of that.
  [
    "Alteration 2 transform; mass: 25 g",
    { effect_tp: 13, reversible: false, "shaping.close": "6/25", "shaping.rough": "13/50" },
  ],
  // Rolls of 1 to 26 are below half of 52.5%.
  [
    "Alteration 2 transform; mass: 25 g; modifier: 2.5%",
    { "casting.chance": "21/40", "shaping.close": "13/50" },
  ],
  ["Fire 3; preparation: charged runes; words: no", { effort: 3, prep_tp: 12, "casting.chance": "79/100" }],
  ["Air 1, Alteration 4; preparation: totem", { prep_time: "5 days", "casting.chance": "2/5" }],
  ['Fire 3; preparation: totem; caster: "Cy"', { effort: 3, "preparing.chance": "9/20" }],
])("domains: %s", (fields, expected) => {
  expect(figures(`spell "X" { domains: ${fields} }`)).toMatchObject(expected);
});

test("a counter-spell matches the sum of each domain, and no more", () => {
  // 50% − 40% + 10% + 20% × 3, and it is cast at level 5.
  expect(figures('counter "X" { against: "Dart"; shield: 1; domains: Fire 4 }')).toMatchObject({
    "stopping.chance": "4/5",
    "overall.chance": "6/25",
  });
});

test.each([
  [10, 1, 3],
  [11, 2, 3],
  [25, 5, 3],
  [26, 5, 4],
  [35, 8, 4],
])("MA %i holds %i spells ready, and grows on %i dice", (aptitude, ready, dice) => {
  const throws = throwsOf(...Array(dice).fill(10));
  expect(figures(`caster "X" { MA: ${aptitude} }`)).toMatchObject({
    max_ready: ready,
    "growth.chance": shareOf(throws, (each) => each.reduce((a, b) => a + b) > aptitude),
  });
});

test.each([
  [15, []],
  [16, ["detect_magic"]],
  [18, ["detect_magic", "detect_realm"]],
])("MA %i can %j", (aptitude, senses) => {
  const { odds } = entryOf(`use DeathOrGlory\ncaster "X" { MA: ${aptitude} }`);
  expect(Object.keys(odds)).toEqual(["growth", "awakening", ...senses]);
});

test("a house rule gives Acid its damage and reach by adding rows alone", () => {
  const acid = (rows, fields) =>
    `system H extends DeathOrGlory { table Power { drip: Acid, 1, 2 m, 1 m, 1d8, 4, 1d4 }; ${rows} }\nspell "X" { ${fields} }`;
  const ball = "table Effect { acid ball: Acid, 1, yes, on impact }";
  expect(figuresOf(acid("", "domains: Acid 2 acidball; extra tp: 4")).damage).toBe("1d8+1d4");
  expect(figuresOf(acid(ball, "domains: Acid 1 acidball, Transportation 1; range: 9 m"))).toMatchObject({
    damage: "1d8",
    blast: "1 m",
  });
  expect(codesOf(acid("", "domains: Acid 1; range: 3 m"))).toEqual(["out_of_reach"]);
});

test("a slip in an effect's name, or a missing comma, is not taken for other words", () => {
  const problems = (domains) => problemsOf(`use DeathOrGlory\nspell "X" { domains: ${domains} }`);
  expect(problems("Fire 2 fierball")).toEqual([
    expect.stringMatching(/at «fierball».*Did you mean fireball\?/),
  ]);
  expect(problems("Air 2 Fire 1")).toEqual([expect.stringMatching(/A comma is missing before Fire 1/)]);
});

test("with no caster, what does not depend on MA still appears", () => {
  const fields =
    "domains: Fire 2 fireball, Alteration 1 resize; mass: 80 kg; change: 100%; preparation: runes";
  expect(figuresOf(`use DeathOrGlory\nspell "X" { ${fields} }`)).toEqual({
    level: 3,
    main_domain: "Fire",
    prep_time: "60 min",
    prep_tp: 9,
    effect_tp: 80,
    damage: "1d6",
    blast: "2 m",
  });
});

const card = (entry) => cardIn(`use DeathOrGlory\n${casters}\n${entry}`);

test("a transformation's card gives the roll that is below half the chance", () => {
  expect(card('spell "X" { domains: Alteration 2 transform; mass: 25 g }').Shaping).toBe(
    "almost as intended if that roll is 24 or less",
  );
  expect(card('spell "X" { domains: Fire 1 }').Shaping).toBeUndefined();
});

test("a counter-spell's card has its preparation", () => {
  // 30 min and 4 tp a level, and INT − 5.
  expect(card('counter "X" { against: "Dart"; shield: 2; preparation: charged runes }').Preparation).toBe(
    "charged runes · 60 min · 8 tp · 9 or less on d20",
  );
});

test("only a counter-spell that is cast is said to stop the attack", () => {
  const { odds } = entryOf(`use DeathOrGlory\n${casters}\ncounter "X" { against: "Dart"; shield: 2 }`);
  expect(odds.stopping.texts.success).toMatch(/^If it is cast/);
  expect(odds.overall.texts.success).toBe("The attack is stopped.");
});

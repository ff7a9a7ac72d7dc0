import { CASTERS, keepsake, quoted } from "../prose.js";

const CIRCLES = ["outer", "inner", "great mystery"];
const INTENTS = ["benign", "deceives", "harms indirectly", "controls indirectly", "harms", "controls"];

export const caster = ({ between, pick }) => ({
  Wits: between(-1, 4),
  Will: between(-2, 5),
  Wisdom: between(-1, 5),
  Piety: between(0, 4),
  encumbrance: between(0, 13),
  practice: pick(["sorcery", "black witchcraft"]),
});

export function spell(random) {
  const { between, pick, maybe, chance } = random;
  const fatigue = between(1, 3);
  const ritual = {
    ritual: "yes",
    "ritual time": `${between(1, 3)}d${pick([4, 6, 10])} hours`,
    paraphernalia: [keepsake(random), keepsake(random)],
  };
  return {
    fields: {
      circle: CIRCLES[fatigue - 1],
      intent: pick(INTENTS),
      targeted: maybe(20, "no"),
      cover: maybe(30, between(1, 6)),
      range: maybe(70, pick(["touch", `${between(1, 120)} m`])),
      duration: maybe(60, `${pick([between(2, 40), "1d6", "2d10"])} ${pick(["min", "hours", "days"])}`),
      ...(chance(15) && ritual),
      summons: maybe(5, "lesser"),
      understanding: maybe(30, pick(["good", "fair"])),
    },
    expect: `fatigue = ${fatigue}`,
  };
}

export const change = ({ between, pick }) => ({
  cover: between(1, 8),
  understanding: pick(["good", "fair"]),
});

export const mentions = ["It costs {fatigue} Fatigue.", "This is {colour} magic."];

export function others({ between, pick }, { name }, freshName) {
  const spell = quoted(name);
  const entry = (kind, fields) => ({ kind, name: freshName(), fields });
  const spirit = entry("spirit", { rank: "major", nature: "dark" });
  return pick([
    [entry("learning", { spell, teacher: pick(["book", "mortal", "spirit"]) })],
    [entry("counter", { against: spell, opponent: quoted(pick(CASTERS)) })],
    [spirit, entry("pact", { spell, spirit: quoted(spirit.name), sacrifice: between(0, 4) })],
  ]);
}

import { CASTERS, keepsake, quoted } from "../prose.js";

const TIERS = ["novice", "adept", "master"];

const fullRite = (random) => ["incantation", "gestures", `focus ${keepsake(random)}`];
const distance = ({ between, maybe }) => maybe(50, `${between(2, 60)} m`);

/** The fields that each type of spell calls for. */
const TYPES = {
  "power word": (random) => ({ requires: "incantation", range: distance(random) }),
  weave: (random) => ({
    range: distance(random),
    duration: `${random.between(2, 30)} min`,
    target: random.pick(["self", "creatures", "object", "area"]),
  }),
  sending: (random) => ({ requires: fullRite(random), "casting time": `${random.between(10, 120)} s` }),
  cantrip: (random) => ({ requires: fullRite(random), "casting time": `${random.between(1, 10)} min` }),
  ritual: (random) => ({
    requires: `component ${keepsake(random)}`,
    "casting time": `${random.between(2, 12)} hours`,
  }),
};

export const caster = ({ between }) => ({
  Sorcery: between(12, 30),
  Willpower: between(6, 16),
  Vitality: between(9, 16),
  occult: `${between(2, 4)}d6`,
});

export function spell(random) {
  const { between, pick, maybe, chance } = random;
  const type = pick(Object.keys(TYPES));
  const cost = [["Sorcery", between(1, 10)]];
  if (chance(40)) cost.push([pick(["Willpower", "Vitality"]), between(1, 5)]);
  return {
    fields: {
      type,
      tier: maybe(50, pick(TIERS)),
      cost: cost.map((levy) => levy.join(" ")),
      ...TYPES[type](random),
    },
    expect: `total_cost = ${cost.reduce((sum, [, points]) => sum + points, 0)}`,
  };
}

export const change = ({ between, pick }) => ({ tier: pick(TIERS), cost: `Sorcery ${between(1, 12)}` });

export const mentions = ["It takes {total_cost} points.", "Sleep {recovery_asleep} after."];

export function others({ between, pick, several }, { name, fields }, freshName) {
  if (fields.type === "power word") return [];
  const members = several(CASTERS, between(2, 5)).map(quoted);
  const roles = { leader: pick(members), actor: pick(members), provider: pick(members) };
  return [{ kind: "circle", name: freshName(), fields: { spell: quoted(name), members, ...roles } }];
}

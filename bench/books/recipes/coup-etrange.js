const VERBS = ["Give", "Take", "Seek", "Bind", "Change", "Ward"];
const NOUNS = ["blessing", "curse", "beast", "plant", "flesh", "mind", "fire", "water", "stone", "weather"];
const RANKS = ["practiced", "competent", "proficient", "mastered"];
const RANGES = ["self", "touch", "earshot", "sight", "linked"];

export const caster = ({ between, pick, several }) => ({
  level: between(5, 14),
  Body: between(-1, 3),
  Mind: between(-2, 3),
  skills: [...VERBS, ...several(NOUNS, 9), "magic theory"].map((skill) => `${skill} ${pick(RANKS)}`),
});

export function spell({ between, pick, maybe }) {
  const effect = between(1, 4);
  const reach = between(0, 4);
  return {
    fields: {
      words: `${pick(VERBS)} ${pick(NOUNS)}`,
      effect,
      range: RANGES[reach],
      duration: maybe(65, `${between(2, 50)} ${pick(["s", "min", "hours", "days"])}`),
      targets: maybe(35, between(2, 80)),
      spontaneous: maybe(15, "yes"),
      hp: maybe(20, between(1, 4)),
      materials: maybe(25, between(1, 3)),
      "extra periods": maybe(15, between(1, 4)),
      distracted: maybe(10, "yes"),
    },
    expect: `magnitude >= ${effect + reach}`,
  };
}

export const change = ({ between, pick }) => ({ range: pick(RANGES), materials: between(1, 5) });

export const mentions = ["Its magnitude is {magnitude}.", "It needs {needed} degrees."];

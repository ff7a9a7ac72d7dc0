import { quoted } from "../prose.js";

const DOMAINS = [
  "Acid",
  "Air",
  "Body",
  "Conjuration",
  "Earth",
  "Frost",
  "Illusion",
  "Light",
  "Mind",
  "Water",
];
const PREPARATIONS = ["prepared", "prepared", "runes", "charged runes", "totem"];
const LASTING_FIRE = [
  [1, "control fire"],
  [1, "warm air"],
  [2, "smoke cloud"],
  [3, "animate fire"],
  [3, "elemental form"],
  [4, "envelop"],
  [4, "immunity"],
  [4, "wall"],
];

/** Each gives components, as `[domain, level, effect]`, and the fields that they call for. */
const DESIGNS = [
  ({ between, maybe }) => [
    [
      ["Fire", between(1, 4), "fireball"],
      ["Transportation", between(1, 2)],
    ],
    { range: `${between(4, 60)} m`, "extra tp": maybe(60, between(5, 24)) },
  ],
  ({ between, maybe }) => {
    const level = between(2, 4);
    const fields = { range: `${between(1, 3 * level)} m`, "extra tp": maybe(60, between(5, 24)) };
    return [[["Fire", level, "stream"]], fields];
  },
  ({ between, pick }) => {
    const [level, effect] = pick(LASTING_FIRE);
    const fields = { range: `${between(1, 3 * level)} m`, duration: `${between(1, 45)} min` };
    return [[["Fire", between(level, 4), effect]], fields];
  },
  ({ between }) => [
    [["Alteration", between(1, 3), "resize"]],
    { mass: `${between(1, 120)} kg`, change: `${5 * between(-15, 30)}%`, duration: `${between(1, 6)} hours` },
  ],
  ({ between }) => [[["Alteration", between(2, 4), "transform"]], { mass: `${between(1, 60)} g` }],
  ...Array(3).fill(({ between, several, maybe, pick }) => [
    several(DOMAINS, between(1, 3)).map((domain) => [domain, between(1, 3)]),
    {
      range: maybe(70, `${between(1, 90)} ${pick(["m", "ft"])}`),
      duration: maybe(60, `${between(2, 50)} ${pick(["s", "min", "hours"])}`),
    },
  ]),
];

export const caster = ({ between }) => ({
  MA: between(22, 32),
  INT: between(10, 18),
  domains: [
    ...["Fire", "Alteration", "Transportation"].map((domain) => `${domain} ${between(4, 5)}`),
    ...DOMAINS.map((domain) => `${domain} ${between(2, 5)}`),
  ],
});

export function spell(random) {
  const { pick, maybe } = random;
  const [components, fields] = pick(DESIGNS)(random);
  return {
    fields: {
      domains: components.map((component) => component.join(" ")),
      ...fields,
      preparation: maybe(45, pick(PREPARATIONS)),
      concentration: maybe(10, pick(["difficult", "extreme"])),
      gestures: maybe(10, "no"),
    },
    expect: `level = ${components.reduce((sum, [, level]) => sum + level, 0)}`,
  };
}

export const change = ({ pick, maybe }) => ({ preparation: pick(PREPARATIONS), words: maybe(40, "no") });

export const mentions = ["It costs {tp} tp.", "A spell of level {level}."];

export const others = ({ between, pick }, { name }, freshName) => [
  {
    kind: "counter",
    name: freshName(),
    fields: { against: quoted(name), shield: between(1, 3), domains: `${pick(DOMAINS)} ${between(1, 2)}` },
  },
];

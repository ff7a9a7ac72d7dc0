import { keepsake } from "../prose.js";

/** Each art with its standing and some of its feats. */
const LORES = [
  ["Stone", "common", "cleave rock", "shape rock", "raise stone"],
  ["Yoke", "common", "train animals", "soothe animals", "command animals"],
  ["Path", "common", "travel far", "move swiftly", "scale walls"],
  ["Bough", "common", "camouflage", "track", "kill at a distance"],
  ["Forge", "common", "stoke flames", "shape metal"],
  ["Bone", "common", "diagnose", "treat wounds"],
  ["Heart", "suspect", "persuade", "mislead"],
  ["Jaw", "suspect", "spread whispers", "stir up mobs"],
  ["Blade", "suspect", "cut", "pierce", "ward off blows"],
  ["Throne", "forbidden", '"make a crowd kneel"'],
];
const WISDOMS = [
  ["Bear", "taboo", "tear apart", "take its form"],
  ["Crow", "taboo", "fly", "speak with crows"],
  ["Eel", "taboo", "breathe underwater", "swim swiftly"],
  ["Asp", "taboo", "envenom", "slip through gaps"],
];
const PREPARATIONS = ["unprepared", "moderate", "well equipped", "full"];

export const caster = (random) => ({
  lores: random.several(LORES, 9).map(([name]) => name),
  wisdoms: random.several(WISDOMS, 3).map(([name]) => name),
  boons: random.maybe(50, keepsake(random)),
});

export function spell(random) {
  const { between, pick, maybe, chance } = random;
  const [field, arts] = chance(75) ? ["lore", LORES] : ["wisdom", WISDOMS];
  const [art, standing, ...feats] = pick(arts);
  const minutes = between(2, 90);
  return {
    fields: {
      [field]: art,
      feat: pick(feats),
      preparation: maybe(80, pick(PREPARATIONS)),
      equipment: maybe(40, keepsake(random)),
      components: maybe(25, [keepsake(random), keepsake(random)]),
      ...(chance(40) && { time: `${minutes + between(0, 30)} min`, "mundane time": `${minutes} min` }),
    },
    expect: `standing = ${standing}`,
  };
}

export const change = (random) => ({ preparation: random.pick(PREPARATIONS), equipment: keepsake(random) });

export const mentions = ["Folk hold it {standing}.", "Roll {dice} dice."];

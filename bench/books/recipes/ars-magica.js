const TECHNIQUES = ["Creo", "Intellego", "Muto", "Perdo", "Rego"];
const FORMS = "Animal Aquam Auram Corpus Herbam Ignem Imaginem Mentem Terram Vim".split(" ");
const RANGES = ["Touch", "Eye", "Voice", "Sight"];
const DURATIONS = ["Momentary", "Conc", "Diameter", "Sun", "Ring", "Moon"];
const TARGETS = ["Individual", "Ind", "Part", "Group"];
const REASONS = ["size", "complexity", "stone", "finesse"];

const aura = ({ between, pick }) =>
  `${pick(["Magic", "Magic", "Faerie", "Divine", "Infernal"])} ${between(1, 5)}`;

export const caster = ({ between }) => ({
  Stamina: between(0, 3),
  arts: [...TECHNIQUES, ...FORMS].map((art) => `${art} ${between(2, 20)}`),
  penetration: between(0, 5),
  "Artes Liberales": between(1, 4),
});

export function spell(random) {
  const { between, pick, maybe, chance, several } = random;
  const [form, requisite] = several(FORMS, 2);
  const ritual = chance(10);
  const base = pick(ritual ? [10, 15, 20, 25] : [1, 2, 3, 4, 5, 5, 10]);
  return {
    fields: {
      arts: `${pick(TECHNIQUES)} ${form}`,
      requisites: maybe(15, requisite),
      base,
      range: maybe(90, pick(RANGES)),
      duration: maybe(80, pick(DURATIONS)),
      target: maybe(50, pick(TARGETS)),
      modifiers: maybe(20, `+1 "${pick(REASONS)}"`),
      ...(ritual ? { ritual: "yes" } : { method: maybe(15, pick(["spontaneous", "effortless"])) }),
      aura: maybe(30, aura(random)),
      "botch dice": maybe(15, between(0, 5)),
    },
    expect: `level >= ${base}`,
  };
}

export const change = (random) => ({ aura: aura(random), voice: random.pick(["loud", "quiet"]) });

export const mentions = ["A spell of level {level}.", "Its magnitude is {magnitude}."];

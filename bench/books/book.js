// Generates varied, legal books. A recipe knows one system's fields; everything else is the same for all.
import { CASTERS, createProse, quoted, tags } from "./prose.js";
import { createRandom } from "./random.js";
import * as Abrakadabra from "./recipes/abrakadabra.js";
import * as ArsMagica from "./recipes/ars-magica.js";
import * as CoupEtrange from "./recipes/coup-etrange.js";
import * as Dada from "./recipes/dada.js";
import * as DarkSpell from "./recipes/dark-spell.js";
import * as DeathOrGlory from "./recipes/death-or-glory.js";

/**
 * Each recipe exports:
 * - `caster(random)`: the fields of a caster;
 * - `spell(random)`: `{ fields, expect }`, where the condition is true of those fields;
 * - `change(random)`: fields that are legal on top of any spell, for `like` and `cast`;
 * - `mentions`: sentences that name a figure which every spell has;
 * - `others(random, spell, name)`, if the system has more kinds: entries about that spell.
 */
const RECIPES = { DeathOrGlory, Dada, CoupEtrange, DarkSpell, Abrakadabra, ArsMagica };

export const SYSTEMS = Object.keys(RECIPES);

function print({ kind, name, link, fields, expect }) {
  const lines = Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([field, value]) => `  ${field}: ${Array.isArray(value) ? value.join(", ") : value}\n`);
  if (expect) lines.push(`  expect ${expect}\n`);
  return `${kind} ${quoted(name)}${link ? ` ${link}` : ""} {\n${lines.join("")}}\n`;
}

function describe(random, prose, recipe, earlier) {
  const more = [
    random.maybe(30, random.pick(recipe.mentions)),
    earlier && random.maybe(10, `See [[${earlier.name}]].`),
  ].filter(Boolean);
  if (more.length === 0) return quoted(prose.sentence());
  return `"""\n    ${prose.sentence()}\n    ${more.join(" ")}\n  """`;
}

/** The text of each spell, followed by any cast or other entry that is about it. */
function* spells(recipe, count, random) {
  const prose = createProse(random);
  const originals = [];
  for (let made = 0; made < count; made++) {
    const name = prose.name();
    const earlier = originals.length > 0 ? random.pick(originals) : undefined;
    const common = {
      caster: random.maybe(40, quoted(random.pick(CASTERS))),
      tags: random.maybe(45, tags(random)),
      description: random.chance(85) ? describe(random, prose, recipe, earlier) : undefined,
    };
    if (earlier && random.chance(10)) {
      const link = `like ${quoted(earlier.name)}`;
      yield print({ kind: "spell", name, link, fields: { ...recipe.change(random), ...common } });
      continue;
    }
    const { fields, expect } = recipe.spell(random);
    const spell = { kind: "spell", name, fields: { ...fields, ...common }, expect: random.maybe(10, expect) };
    originals.push({ name });
    const entries = [spell];
    if (random.chance(2)) {
      entries.push({ kind: "cast", name, link: 'as "In a tight spot"', fields: recipe.change(random) });
    }
    if (recipe.others && random.chance(2)) entries.push(...recipe.others(random, spell, prose.name));
    yield entries.map(print).join("\n");
  }
}

function generate(system, count, seed) {
  const recipe = RECIPES[system];
  const random = createRandom(seed);
  const front = [
    { kind: "book", name: "The Endless Grimoire", fields: { caster: quoted(CASTERS[0]) } },
    ...CASTERS.map((name) => ({ kind: "caster", name, fields: recipe.caster(random) })),
  ];
  return {
    use: `// Generated from seed ${seed}.\nuse ${system}\n`,
    front: front.map(print),
    body: [...spells(recipe, count, random)],
  };
}

/** A book of `count` spells. Most are worked out for its first caster. */
export function generateBook(system, count, seed) {
  const { use, front, body } = generate(system, count, seed);
  return [use, ...front, ...body].join("\n");
}

/** The same book as texts by path: `book.spell` imports a folder of chapters. */
export function generateChapters(system, count, seed, chapters) {
  const { use, front, body } = generate(system, count, seed);
  const files = new Map([["book.spell", [`${use}import "./chapters"\n`, ...front].join("\n")]]);
  const startOf = (chapter) => Math.floor((chapter * count) / chapters);
  for (let chapter = 0; chapter < chapters; chapter++) {
    const path = `chapters/${String(chapter + 1).padStart(4, "0")}.spell`;
    files.set(path, body.slice(startOf(chapter), startOf(chapter + 1)).join("\n"));
  }
  return files;
}

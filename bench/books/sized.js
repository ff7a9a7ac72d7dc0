// A book in a system of its own, any one of whose dimensions can grow.
import { createProse, quoted } from "./prose.js";
import { createRandom } from "./random.js";

const times = (count, piece, between = "\n") =>
  Array.from({ length: count }, (_, at) => piece(at)).join(between);

function system({ runes, goal }, random) {
  return `system Sized {
  choice School: Ash, Brine, Copper, Dusk
  table Rune(price: Integer, gain: Integer) {
${times(runes, (at) => `    rune${at}: ${random.between(1, 30)}, ${random.between(1, 30)}`)}
  }
  table Span(steps: Integer) by Integer {
${times(runes, (at) => `    ${3 * at}..${3 * at + 2}: ${random.between(0, 9)}`)}
  }
  part effect {
    rune: Rune
    size: Integer from 1 to 20
    stat price = ceil(rune.price * size / 4)
    stat gain = rune.gain * size
  }
  kind caster { skill: Integer }
  kind spell {
    school: School
    reach: Integer from 0 to ${3 * runes - 1}
    focus: Integer from 0 to 3
    results: table of Text
    effects: list of effect
    stat mana = Span(reach).steps + focus + sum(e.price for e in effects)
    stat power = sum(e.gain for e in effects)
    let gathering = repeat from energy = 0 until energy >= ${goal} { energy += 1d6 + focus }
    stat turns = gathering.turns.mean
    odds casting = 1d20 + caster.skill + focus >= 15
    odds result = results(1d20 + reach)
    cost mana
    worth power
    groups school
    export tool {
      name: name
      text as html: description
      effects[] for e in effects { rune: e.rune; price: e.price }
    }
  }
}
`;
}

/** `runes` is the rows of the system's tables, `results` those of each spell's own, and `goal` a loop's states. */
export function sizedBook(sizes, seed) {
  const { spells, parts, runes, results, sentences } = sizes;
  const random = createRandom(seed);
  const prose = createProse(random);
  const row = (at) =>
    `${at === results - 1 ? "from " : at === 0 ? "up to " : ""}${at} ${quoted(prose.name())}`;
  const spell = (at) => `spell ${quoted(at === 0 ? "First" : prose.name())} {
  school: ${random.pick(["Ash", "Brine", "Copper", "Dusk"])}
  reach: ${random.between(0, 3 * runes - 1)}
  focus: ${random.between(0, 3)}
  results: ${times(results, row, ", ")}
${times(parts, () => `  effect { rune: rune${random.between(0, runes - 1)}; size: ${random.between(1, 20)} }`)}
  description: ${quoted(times(sentences, prose.sentence, " "))}
}`;
  return {
    "book.spell": `use "./system.spell"\ncaster "Wren" { skill: 3 }\n${times(spells, spell)}\n`,
    "system.spell": system(sizes, random),
  };
}

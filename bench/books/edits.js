// Changes to a generated Death or Glory book.
import { CASTERS } from "./prose.js";
import { createRandom } from "./random.js";

const name = "Work in Progress";

/** The spell that is typed in, explained and swept. Any change to its `extra tp` or its caster's MA moves a figure. */
export const DRAFT = {
  name,
  text: `spell "${name}" {
  domains: Fire 3 fireball, Transportation 1
  extra tp: 10
  range: 20 m
  caster: "${CASTERS[0]}"
  source: "A margin"
  description: """
    It deals {damage}.
  """
}
`,
};

/** The book with the draft in its middle. */
export function withDraft(text) {
  const middle = text.indexOf("\nspell ", text.length / 2);
  return `${text.slice(0, middle)}\n${DRAFT.text}${text.slice(middle)}`;
}

/** Each takes a spell's first line, without its brace. */
const MISTAKES = [
  (head) => `${head} {\n  loudnes: 2`,
  (head) => `${head} {\n  storage: trapp`,
  (head) => `${head} {\n  volume: 3 hours`,
  (head) => `${head} {\n  trigger "a footstep"`,
  (head) => `${head} {\n  expect level > 99`,
  (head) => `${head.replace(/^spell "(.*?)".*/, 'spell "$1" like "$1s"')} {`,
];

/** The book with a mistake in every spell. */
export function spoil(text, seed) {
  const { pick } = createRandom(seed);
  return text.replace(/^(spell .*) \{$/gm, (line, head) =>
    head.includes(name) ? line : pick(MISTAKES)(head),
  );
}

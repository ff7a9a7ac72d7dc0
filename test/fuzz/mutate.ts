/** A small seeded generator (mulberry32), so that any input can be made again from its number. */
export function randomFrom(seed) {
  let state = seed >>> 0;
  const below = (limit) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * limit);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

const MARKS = [
  ..."{}()[]\"“”,;:.%!+-*/^=<>\\|'\n\r\t\0 ".split(""),
  '"""',
  "/*",
  "*/",
  "//",
  "///",
  "..",
  "+:",
  "[[",
  "]]",
  "😀",
  "\uD83D",
  "e\u0301",
  "\uFEFF",
  "·",
];
const WORDS =
  `if then else match let for in where by is not and or when at otherwise absent present none unset yes no this caster
  blocked inherited like as cast expect allow use import system extends kind stat roll odds chance table choice phrase
  list of formula using optional from to up include remove forever instant __proto__ constructor sum count first hits
  highest explode repeat pool faces fold join rows min floor mean name Integer Text Dice Duration spell`.split(
    /\s+/,
  );
const NUMBERS = [
  "0",
  "1",
  "-1",
  "2",
  "0.5",
  "1/0",
  "1,5",
  "999",
  "99999999999999999999",
  "50%",
  "0d6",
  "1d0",
  "1d1!",
  "2d6!",
  "4d6kh3",
  "3 m",
  "2 min",
  "1d4 hours",
  "forever",
  "[]",
  '""',
  "absent",
  "(1d4 - 2)",
];
const TOKEN = /[\p{L}_]+|\d[\d.]*(?:d\d+)?|"[^"\n]*"|\S/gu;

function editToken(text, random, change) {
  const tokens = [...text.matchAll(TOKEN)];
  if (tokens.length === 0) return text;
  const { 0: token, index } = random.pick(tokens);
  return text.slice(0, index) + change(token, tokens) + text.slice(index + token.length);
}

function editLines(text, random, change) {
  const lines = text.split("\n");
  change(lines, random.below(lines.length), random.below(lines.length));
  return lines.join("\n");
}

/** Another token of the same sort keeps the text parsing, and so reaches the checker and the evaluator. */
function lookalike(token, tokens, random) {
  if (/^\d/.test(token)) return random.pick(NUMBERS);
  const sort = (each) => (/^\p{L}/u.test(each) ? "word" : each.startsWith('"') ? "text" : "mark");
  return random.pick(tokens.filter(([other]) => sort(other) === sort(token)))[0];
}

const MUTATIONS = [
  (text, random) => text.slice(0, random.below(text.length + 1)),
  (text, random, at = random.below(text.length + 1)) =>
    text.slice(0, at) + text.slice(at + 1 + random.below(12)),
  (text, random, at = random.below(text.length + 1)) =>
    text.slice(0, at) + random.pick(MARKS) + text.slice(at),
  (text, random) => editToken(text, random, () => ""),
  (text, random) => editToken(text, random, () => random.pick(WORDS)),
  (text, random) => editToken(text, random, (token) => `${token} ${random.pick([...WORDS, ...MARKS])} `),
  (text, random) => editToken(text, random, (token) => `${random.pick(WORDS)}(${token})`),
  (text, random) =>
    editToken(
      text,
      random,
      (token) =>
        `(${token} ${random.pick(["+", "*", "/", "^", "=", "<", "in", "..", "or else"])} ${random.pick(NUMBERS)})`,
    ),
  (text, random) => editToken(text, random, (token) => token.repeat(random.pick([2, 70, 600]))),
  (text, random) => editLines(text, random, (lines, from) => lines.splice(from, 1)),
  (text, random) => editLines(text, random, (lines, from, to) => lines.splice(to, 0, lines[from])),
  ...Array(6).fill((text, random) =>
    editToken(text, random, (token, tokens) => lookalike(token, tokens, random)),
  ),
];

export function mutate(text, random) {
  let mutated = text;
  for (let edits = random.pick([1, 1, 1, 2, 3]); edits > 0; edits--)
    mutated = random.pick(MUTATIONS)(mutated, random);
  return mutated;
}

/** The smallest text that can be found, by cutting pieces out, for which `stillFails` holds. */
export async function shrink(text, stillFails) {
  let smallest = text;
  for (let size = text.length >> 1; size > 0; size >>= 1) {
    for (let at = 0; at < smallest.length;) {
      const shorter = smallest.slice(0, at) + smallest.slice(at + size);
      if (await stillFails(shorter)) smallest = shorter;
      else at += size;
    }
  }
  return smallest;
}

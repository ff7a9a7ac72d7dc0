// Most mutations stop at the parser. These formulas always parse, and mostly have the right types.
const ATOMS = {
  number: [
    "n",
    "0",
    "1",
    "2",
    "-3",
    "1/3",
    "50%",
    "d",
    "1d4",
    "2d3",
    "1d2!",
    "0d6",
    "3d4kh2",
    "p",
    "p",
    "absent",
    "forever / 1 s",
    "2 ^ 60",
  ],
  amount: ["r", "2 m", "1 ft", "0 m", "1d4 m"],
  truth: ["yes", "no", "r is Distance", "d is absent", "blocked"],
  list: ["[]", "[1, n]", "1..n", "[p, d]", "[x.v for x in xs]", "[absent, 1]"],
  any: ["xs", "r", "b", "this", "name", '"t"', "U(1 s)", "rows(T)", "forever"],
};

const FORMS = {
  number: [
    ...["+", "-", "*", "/", "^", "or else"].map((operator) => `(<number> ${operator} <number>)`),
    ...["floor", "ceil", "round", "abs", "percent", "highest", "largest_set", "explode", "drop_lowest"].map(
      (name) => `${name}(<number>)`,
    ),
    ...["min", "max", "mod", "lowest", "repeat", "pool", "faces"].map(
      (name) => `${name}(<number>, <number>)`,
    ),
    ...["hits", "reroll", "reroll_once", "explode"].map((name) => `${name}(<number> >= <number>)`),
    ...["sum", "product", "count", "first", "last", "min", "faces"].map((name) => `${name}(<list>)`),
    ...["mean", "min", "max", "flat"].map((name) => `(<number>).${name}`),
    "((<number>)d3)",
    "2d(<number>)",
    "multiply(<number> = 1, <number>)",
    "chance(<truth>)",
    "(<amount> / <amount>)",
    "(<list>)[<number>]",
    "(if <truth> then <number> else <number>)",
    "(if <truth> then <number>)",
    "(let n = <number>, <number>)",
    "U(<number> * 1 s).w",
    "(match <number> { up to 1: <number>; 2..3: <number> })",
    "fold(n = <number>, i in <list>, <number> + i)",
  ],
  amount: [
    "(<amount> + <amount>)",
    "(<number> * <amount>)",
    "(<amount> / <number>)",
    "ceil(<amount>, <amount>)",
    "convert(<amount>, <amount>)",
    "repeat(2, <amount>)",
    "sum(<amount> for n in <list>)",
  ],
  truth: [
    "(<number> < <number>)",
    "(<number> = <number>)",
    "(<amount> >= <amount>)",
    "(<any> = <any>)",
    "(<number> in <list>)",
    "(<truth> and <truth>)",
    "(<truth> or <truth>)",
    "(not <truth>)",
    "happens(<number>)",
    "any(<truth> for n in <list>)",
    "all(<truth> for n in <list>)",
    "(<any> is present)",
  ],
  list: [
    "[<number>, <number>]",
    "((<list>) + (<list>))",
    "(<number>..<number>)",
    "[<number> for n in <list> where <truth>]",
    "[n in <list> by <number>]",
    "distinct(<list>)",
    "repeated(<list>)",
  ],
  any: [
    "<number>",
    "<number>",
    "<amount>",
    "<truth>",
    "<list>",
    '"{<any>}"',
    "join(<list>)",
    "signed(<number>)",
    "[<any>, <any>]",
    "(if <truth> then <any> else <any>)",
  ],
};

export function randomFormula(
  random,
  sort = random.pick(["number", "number", "amount", "truth", "any"]),
  depth = 1 + random.below(3),
) {
  if (depth === 0) return random.pick(ATOMS[sort]);
  return random
    .pick(FORMS[sort])
    .replace(/<(\w+)>/g, (_, inner) =>
      randomFormula(random, random.below(40) === 0 ? "any" : inner, random.below(depth)),
    );
}

import fc from "fast-check";
import { expect, test } from "vitest";
import { highOf, lowOf } from "../../src/dice/outcome.ts";
import { ask, evaluate } from "../../src/evaluate/evaluation.ts";
import { instanceOf } from "../../src/evaluate/figures.ts";
import { valueKey } from "../../src/odds/keys.ts";
import { casterInstanceOf } from "../../src/query/caster.ts";
import { allColumns } from "../../src/query/columns.ts";
import { MAY_HOLD } from "../../src/query/find/bound.ts";
import { readFreedoms } from "../../src/query/find/freedoms.ts";
import { spaceOf } from "../../src/query/find/space.ts";
import { narrowTo } from "../../src/query/find/variables.ts";
import { measureOf } from "../../src/query/mean.ts";
import { errorsOf, whatIfIn } from "../../src/query/what-if.ts";
import { toFloat } from "../../src/values/rational.ts";
import { memoryHost } from "../../src/workspace/host.ts";
import { loadBook } from "../../src/workspace/load.ts";
import { createWorkspace } from "../../src/workspace/workspace.ts";
import { evaluationOf, SPACES } from "./cases.ts";

const SEED = Number(process.env.SEED ?? 3);
const RUNS = Number(process.env.RUNS ?? 40);

function holds({ mayBeAbsent, values, measure }, value) {
  if (value === undefined) return mayBeAbsent;
  const size = toFloat(measureOf(value) ?? 0);
  // The mean of open-ended dice is itself approximate.
  const isWithin =
    measure === undefined ||
    (toFloat(lowOf(measure)) - 1e-9 <= size && size <= toFloat(highOf(measure)) + 1e-9);
  // Dice that always come to one number may be stored as that number.
  const isListed = values?.some((each) => typeof each === "object" || valueKey(each) === valueKey(value));
  return isWithin && (typeof value === "object" || !values || isListed);
}

/** Checks builds against the bounds of ranges around them, and says how many of those bounds told anything. */
function checkBounds(evaluation, free, numRuns, seed = SEED) {
  const entry = evaluation.book.entries.at(-1);
  const subject = instanceOf(evaluation, entry);
  const freedoms = readFreedoms(subject, free);
  const variables = freedoms.flatMap((freedom) => freedom.variables);
  const space = spaceOf(subject, freedoms);
  const columns = allColumns(entry.kind).map((column) => ({ ...column, bound: space.bounder(column.node) }));
  const reach = fc.constantFrom(0, 0, 0, 1, 2, 100);
  const ranges = fc.tuple(
    ...variables.map(({ count }) => fc.tuple(fc.noBias(fc.nat(count - 1)), reach, reach)),
  );
  let told = 0;
  for (const around of fc.sample(ranges, { seed, numRuns })) {
    for (const [index, [at]] of around.entries()) narrowTo(variables[index], at, at);
    const build = freedoms.map(({ label, text }) => [label, text()].join("=")).join("; ");
    const instance = whatIfIn(
      evaluation,
      entry,
      freedoms.map(({ change }) => change()),
    );
    for (const [index, [at, below, above]] of around.entries())
      narrowTo(variables[index], Math.max(0, at - below), Math.min(variables[index].count - 1, at + above));
    if (space.errors.some((fires) => fires() === MAY_HOLD))
      expect(
        [instance, casterInstanceOf(instance)].flatMap((each) => (each ? errorsOf(each) : [])),
        build,
      ).not.toEqual([]);
    for (const { label, node, bound } of columns) {
      const { value, gap, error } = ask(instance, node);
      if (!gap && !error) expect(holds(bound(), value), [label, build].join(" at ")).toBe(true);
      if (bound().measure !== undefined) told++;
    }
  }
  return told;
}

test.each(SPACES.map((space, index) => [index + 1, ...space]))(
  "the bounds of space %i hold its builds",
  (_, book, free) => {
    expect(checkBounds(evaluationOf(book), free, RUNS)).toBeGreaterThan(RUNS);
  },
);

/** Each # is a number, each ? a condition, and each @ a roll. */
const FORMS = {
  "#": [
    ["a", "b", "c", "maybe", "2", "0", "-3", "1/3", "pick.worth", "(far / 1 m)"],
    [
      "(# + #)",
      "(# - #)",
      "(# * #)",
      "(# / #)",
      "min(#, #)",
      "max(#, #)",
      "floor(#)",
      "round(#)",
      "abs(#)",
      "(#) ^ 2",
      "2 ^ floor(b)",
      "(if ? then # else #)",
      "(if ? then #)",
      "(# or else #)",
      "twice(#)",
      "(Step(floor(#)).worth)",
      "sum(x.worth * # for x in picks where ?)",
      "max(x.worth + # for x in picks)",
      "product(x.worth for x in picks)",
      "count(picks)",
      "sum(x.worth for x in distinct(picks + [pick]))",
      "sum(distinct([#, #, #]))",
      "first(x.worth for x in picks where x.worth > #)",
      "([#, #][1])",
      "sum(n for n in 1..b)",
      "chance(@ >= #)",
      "chance(@ > @ or happens(c * 10%))",
      "(@).mean",
      "abs(#) ^ 1.28",
      "sqrt(#)",
      "log(#, 2)",
      "log(9, #)",
      "mod(#, 3)",
      "(Step(floor(#)).worth or else #)",
      "chance(shared > # and (shared > 2 given shared > 1))",
      "chance(shared > # given shared > 1)",
      "(shared * a * b + (shared given shared > 2)).mean",
      "chance(draw(1, pack) + # > draw(1, pack))",
      "chance(let p = 2d3, highest(p, 1) + # > p)",
      "sum(s.a for s in every(spell))",
      'spell("S").b',
    ],
  ],
  "?": [
    ["a > b", "flag", "maybe is present", "pick = two", "one in picks", "pick in picks"],
    [
      "(# < #)",
      "(# >= #)",
      "(# = #)",
      "(? and ?)",
      "(? or ?)",
      "(not ?)",
      "all(x.worth > # for x in picks)",
      "((#) is absent)",
    ],
  ],
  "@": [
    [
      "1d4",
      "shared",
      "loose",
      "own",
      "(c)d4",
      "highest((c)d4, 1)",
      "repeat(c, 1d3)",
      "draw(1, pack)",
      "wild",
    ],
    [
      "(@ + #)",
      "floor(@ / 2)",
      "(@ or else @)",
      "(if @ > 2 then @)",
      "(written or else @)",
      "(extra or else @)",
      "(@ - @)",
      "(@ * #)",
      "max(@, #)",
      "twice(@)",
      "(if ? then @ else @)",
      "(if @ > 2 then @ else #)",
    ],
  ],
};

function filled(form, depth, next) {
  return form.replace(/[#?@]/g, (hole) => {
    const options = FORMS[hole][Number(depth > 0 && next() % 4 > 0)];
    return filled(options[next() % options.length], depth - 1, next);
  });
}

const bookWith = (formula) => `system T {
  table Pick(worth: optional Integer) { one: 1; two: -2; three: 5; four: absent }
  table Step(worth: Integer) by Integer { up to -2: 7; 0..3: 1; from 6: 4 }
  let twice(n: Number) = n + n
  kind spell {
    a: Integer = 1; b: Integer = 1; c: Integer = 1; maybe: optional Integer; flag: YesNo = no
    pick: Pick = one; picks: list of Pick = none; far: Distance = 1 m; own: Dice = 1d4
    written: optional formula of Dice using c, maybe; extra: optional Dice
    roll shared = 1d4
    roll wild = if shared = 1 then 0 else 1d4!
    let pack = deck(1, 2, 3, 4)
    let loose = 1d3
    stat made = ${formula}
  }
}
spell "S" {}`;
const FREE = [
  "a=-300..300",
  "b=-4..4",
  "c=1..3",
  "maybe=unset, -1..2",
  "flag",
  "pick",
  "picks",
  "far=0..3 m step 50 cm",
  "own=1d2..1d4",
  "written=unset; (c)d4; 1d4 + maybe",
  "extra=unset, 1d6",
];

test("the bounds of generated formulas hold their builds", () => {
  const numbers = fc.sample(fc.noBias(fc.nat(9999)), { seed: SEED, numRuns: RUNS * 400 }).values();
  let checked = 0;
  for (let run = 0; run < RUNS * 3; run++) {
    const formula = filled(["#", "#", "@", "?"][run % 4], 3, () => numbers.next().value);
    const { book } = loadBook(createWorkspace(memoryHost({ "t.spell": bookWith(formula) })), "t.spell");
    if (book.system.diagnostics.some(({ severity }) => severity === "error")) continue;
    expect(() => checkBounds(evaluate(book), FREE, 25, run), formula).not.toThrow();
    checked++;
  }
  expect(checked).toBeGreaterThan(RUNS);
});

test.each(["if shared > c then wild + a else b", "if wild > 4 then floor((wild + a) / c) else 2 * 1d6! - b"])(
  "the mean of open-ended dice has a bound in %s",
  (formula) => {
    const evaluation = evaluate(
      loadBook(createWorkspace(memoryHost({ "t.spell": bookWith(formula) })), "t.spell").book,
    );
    expect(checkBounds(evaluation, FREE, 25)).toBe(25);
  },
);

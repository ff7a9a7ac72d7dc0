// Keeping some dice of a pool, and reading it in other ways than by its total.
import { faceTest, isFaceTest } from "../check/formula/comparisons.ts";
import { constant } from "../check/formula/nodes.ts";
import { checkAs, fail, sourceIn } from "../check/formula/scope.ts";
import {
  type Comparison,
  definite,
  ENDLESS,
  holds,
  isInterval,
  operate,
  orderSatisfies,
  type Outcome,
} from "../dice/outcome.ts";
import { diceCount, type Keeping } from "../dice/pool.ts";
import { poolIn } from "../dice/term.ts";
import { hitsWorth } from "../dice/worth.ts";
import { type Scan, sizeOfSelection, type Worth } from "../dice/selection.ts";
import type { Node } from "../model/formula.ts";
import type { Context, Roll, RollReading } from "../model/random.ts";
import { listOf, NUMBER, YES_NO } from "../model/type.ts";
import { type Amount, is, type Value } from "../model/value.ts";
import { hitsOf, onlyThose } from "../odds/changes.ts";
import { readSum, single } from "../odds/graph.ts";
import { FACES, picked, ranked, readRolls, scanning, sized, summing } from "../odds/rolls.ts";
import { add, isRational } from "../values/rational.ts";
import { outcomeOf } from "./arithmetic.ts";
import { type FaceComparison, ofFaces, ofNumbers, onDice, testOf } from "./pool-arguments.ts";
import { type BuiltIn, builtIn } from "./record.ts";

export const countIn = (value: Value): number => diceCount(definite(outcomeOf(value as Amount)));

/** Whether the count of `highest(1d8, 1d6)` or `highest(2d6, 7)` is rather a second value to choose from. */
function isRival([pool, count]: readonly Node[]): boolean {
  const isRoll = (part: Node): boolean =>
    part.op === "call" && ["+", "-", "*"].includes(part.operation)
      ? part.args.some(isRoll)
      : part.op === "call"
        ? ["dice", "counted dice"].includes(part.operation)
        : part.op === "inline" && part.figure.formula
          ? isRoll(part.figure.formula.node)
          : part.random && part.op !== "local";
  const written = pool?.op === "fresh" && pool.operand.op === "constant" ? pool.operand.value : undefined;
  const size = is("dice", written) ? poolIn(written.term)?.size : undefined;
  const kept = count?.op === "constant" ? count.value : undefined;
  return (
    (count !== undefined && isRoll(count)) || (size !== undefined && typeof kept === "number" && kept > size)
  );
}

function keeping(
  usage: `${string}(pool, count?)`,
  operation: Keeping,
  doc: string,
  span: (size: number, count: number) => [number, number],
): BuiltIn {
  const fromTop = operation.endsWith("highest");
  return builtIn({
    usage,
    operation,
    doc,
    check: (site, pool, count) => {
      const checked = ofNumbers(site, pool, count);
      if (!count || count.type === "call" || operation.startsWith("drop") || !isRival(checked.children))
        return checked;
      const [first, second] = [pool, count].map((each) => sourceIn(site.scope, each));
      const fix = `${fromTop ? "max" : "min"}(${first}, ${second})`;
      const message = `What follows the comma says how many dice to keep. For the ${fromTop ? "higher" : "lower"} of the two, write ${fix}. To keep as many as a roll shows, write sum(${second}) after the comma.`;
      return fail(site.scope, "ambiguous", site.span, message, fix);
    },
    run: (context, dice: Value, count: Value = 1) =>
      onDice(context, dice, (roll) =>
        ranked(usage, fromTop ? roll : sized(roll), [single(context, count)], (size, [each]) =>
          span(size, countIn(each)),
        ),
      ),
    takes: "dice",
  });
}

/** Picks dice by how many of each pool show each face. */
function sifted(
  context: Context,
  name: string,
  rolls: readonly Roll[],
  size: Value,
  count: (first: number, second: number, size: number) => number,
): Roll {
  return picked(name, rolls, [single(context, size)], (parts, [least]) => {
    const number = countIn(least);
    return {
      tag: "sifted",
      parts,
      key: name + number,
      count: (first, second) => count(first, second, number),
    };
  });
}

/** A scan that keeps one number, from how many dice show each face. */
function bySets(key: string, next: (soFar: number, shown: number) => number): Scan {
  return {
    key,
    start: [0],
    next: (notes, face, shown) => {
      if (shown > 1 && isInterval(face)) throw ENDLESS;
      return shown === 0 ? notes : [next(notes[0] as number, shown)];
    },
    result: ([soFar = 0]) => soFar,
  };
}

const LARGEST_SET = bySets("largest set", Math.max);

const LONGEST_RUN: Scan = {
  key: "longest run",
  start: [0, 0, 0],
  next: ([longest = 0, length = 0, wanted = 0], face, shown) => {
    if (shown === 0)
      return length !== 0 && holds(">", face, wanted) ? [longest, length, wanted] : [longest, 0, 0];
    const run = length !== 0 && holds("=", face, wanted) ? (length as number) + 1 : 1;
    return [Math.max(longest as number, run), run, operate("-", definite(face), 1)];
  },
  result: ([longest = 0]) => longest,
};

/** Its notes are how many dice of each pool are placed, and how many pairs have passed. */
function pairing(comparison: Comparison, pairs: number): Scan {
  const worthOf = (order: number): number => Number(orderSatisfies(comparison, order));
  const below = worthOf(-1);
  const level = worthOf(0);
  const above = worthOf(1);
  return {
    key: `pairs ${comparison} ${pairs}`,
    start: [0, 0, 0],
    next: (notes, face, first, second) => {
      const { 0: a, 1: b, 2: passed } = notes as readonly [number, number, number];
      const nextA = Math.min(pairs, a + first);
      const nextB = Math.min(pairs, b + second);
      const decided = Math.max(a, b);
      const tied = Math.max(0, Math.min(nextA, nextB) - decided);
      if (tied > 0 && isInterval(face)) throw ENDLESS;
      const won = Math.max(0, nextA - decided) - tied;
      const lost = Math.max(0, nextB - decided) - tied;
      const all = passed + tied * level + won * above + lost * below;
      // Once one pool has placed a die in every pair, all are decided.
      return nextA === pairs || nextB === pairs ? [pairs, pairs, all] : [nextA, nextB, all];
    },
    result: (notes) => notes[2] ?? 0,
    isDone: (notes) => notes[0] === pairs,
  };
}

function pairsOf(comparison: Comparison, rolls: readonly Roll[]): RollReading {
  const read: RollReading["read"] = (of) => ({
    tag: "scan",
    of,
    scan: pairing(comparison, Math.min(...of.map((each) => sizeOfSelection(each) ?? 0))),
  });
  return {
    key: `pairs ${comparison}`,
    rolls: rolls.map(sized),
    inputs: [],
    read,
    gives: "number",
    looksAt: "numbers",
  };
}

/** With a written number, it is known whether an explosion could make any difference. */
function writtenHits(context: Context, roll: Roll, comparison: Comparison, face: Outcome): Amount {
  const test = testOf(context, comparison, face).make([face]);
  const isFrom = comparison === ">=" || comparison === "<";
  const passes = comparison.startsWith(">") || (comparison === "=" && holds(">", face, 1));
  const from = isFrom || (comparison === "=" && passes) ? definite(face) : add(definite(face), 1);
  const worth: Worth = { ...hitsWorth(test), key: `written ${test.text}`, threshold: { face: from, passes } };
  return readSum(context, roll, (part) => summing(worth.key, part, [], () => worth));
}

export const POOL_FUNCTIONS: readonly BuiltIn[] = [
  keeping(
    "highest(pool, count?)",
    "keep highest",
    "Keeps the highest dice of a pool: one, unless a count is given.",
    (_, count) => [0, count],
  ),
  keeping(
    "lowest(pool, count?)",
    "keep lowest",
    "Keeps the lowest dice of a pool: one, unless a count is given.",
    (size, count) => [size - count, size],
  ),
  keeping(
    "drop_highest(pool, count?)",
    "drop highest",
    "Drops the highest dice of a pool.",
    (size, count) => [count, size],
  ),
  keeping("drop_lowest(pool, count?)", "drop lowest", "Drops the lowest dice of a pool.", (size, count) => [
    0,
    size - count,
  ]),
  builtIn({
    usage: "only(pool >= face)",
    doc: "Keeps the dice that pass a comparison.",
    check: ofFaces("only(5d6 >= 4)"),
    run: (context, dice: Value, comparison: FaceComparison, against: Value) =>
      onDice(context, dice, (roll) => onlyThose(roll, testOf(context, comparison, against))),
    takes: "dice",
  }),
  builtIn({
    usage: "matching(pool, size?)",
    doc: "Keeps the dice that are in sets: two or more of one face, unless a size is given.",
    check: ofNumbers,
    run: (context, dice: Value, size: Value = 2) =>
      onDice(context, dice, (roll) =>
        sifted(context, "matching", [roll], size, (shown, _, least) => (shown >= least ? shown : 0)),
      ),
    takes: "dice",
  }),
  builtIn({
    usage: "without(pool, others)",
    doc: "What is left of a pool when each of the others cancels one die with its face.",
    check: ofNumbers,
    run: (context, dice: Value, others: Value) =>
      onDice(context, dice, (a) =>
        onDice(context, others, (b) =>
          sifted(context, "without", [a, b], 0, (first, second) => Math.max(0, first - second)),
        ),
      ),
    takes: "dice",
  }),
  builtIn({
    usage: "hits(pool >= face)",
    doc: "How many dice of a pool pass a comparison, which may also be “in” a list: hits(5d10 >= 8).",
    check: ({ scope, span, call }, test) => {
      const args = faceTest(scope, test, "hits(5d10 >= 8)");
      return call([...args, constant(args[2]?.op === "constant", YES_NO, span)], NUMBER, true);
    },
    run: (context, dice: Value, comparison: FaceComparison, against: Value, isWritten: boolean) =>
      onDice(context, dice, (roll) =>
        isWritten && comparison !== "in" && isRational(against)
          ? writtenHits(context, roll, comparison, against)
          : hitsOf(context, roll, testOf(context, comparison, against)),
      ),
    takes: "dice",
  }),
  builtIn({
    usage: "sets(pool, size?)",
    doc: "How many faces show on two or more dice, or on as many as the size.",
    check: ofNumbers,
    run: (context, dice: Value, size: Value = 2) => {
      const read: RollReading["read"] = (of, [least]) => {
        const number = countIn(least);
        return {
          tag: "scan",
          of,
          scan: bySets(`sets ${number}`, (soFar, shown) => soFar + Number(shown >= number)),
        };
      };
      return onDice(context, dice, (roll) =>
        readRolls(context, {
          key: "sets",
          rolls: [roll],
          inputs: [single(context, size)],
          read,
          gives: "number",
          looksAt: "numbers",
        }),
      );
    },
    takes: "dice",
  }),
  builtIn({
    usage: "largest_set(pool)",
    doc: "The most dice of a pool that show one face: 2 for doubles, 3 for triples.",
    check: ofNumbers,
    run: (context, dice: Value) =>
      onDice(context, dice, (roll) => readRolls(context, scanning(LARGEST_SET, [roll]))),
    takes: "dice",
  }),
  builtIn({
    usage: "longest_run(pool)",
    doc: "The most faces in a row that a pool shows: 3 for 2, 3, 4, 4, 6.",
    check: ofNumbers,
    run: (context, dice: Value) =>
      onDice(context, dice, (roll) => readRolls(context, scanning(LONGEST_RUN, [roll]))),
    takes: "dice",
  }),
  builtIn({
    usage: "pairs(pool > others)",
    doc: "Pairs highest with highest and so on down, and counts the pairs that pass. Spare dice are left out.",
    check: ({ scope, call }, test) =>
      isFaceTest(test) && test.operator !== "in"
        ? call(faceTest(scope, test, ""), NUMBER, true)
        : fail(scope, "type-mismatch", test, "Say which pairs count, as in pairs(3d6 > 2d6)."),
    run: (context, dice: Value, comparison: Comparison, others: Value) =>
      onDice(context, dice, (a) =>
        onDice(context, others, (b) => readRolls(context, pairsOf(comparison, [a, b]))),
      ),
    takes: "dice",
  }),
  builtIn({
    usage: "results(pool)",
    doc: "The faces of a pool as a list, highest first. It is slow for more than a few dice.",
    check: ({ scope, call }, dice) => call([checkAs(scope, dice, NUMBER)], listOf(NUMBER), true),
    run: (context, dice: Value) =>
      onDice(context, dice, (roll) => readRolls(context, scanning(FACES, [roll], "list"))),
    takes: "dice",
  }),
];

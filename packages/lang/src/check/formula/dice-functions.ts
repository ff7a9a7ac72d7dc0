import type { Keeping } from "../../dice/pool.ts";
import type { Operation } from "../../model/formula.ts";
import { listOf, NUMBER, PERCENT, YES_NO } from "../../model/type.ts";
import { computed } from "./arithmetic.ts";
import { faceTest, isFaceTest } from "./comparisons.ts";
import { type BuiltIn, builtIn } from "./functions.ts";
import { call, constant, node, unrolled } from "./nodes.ts";
import { checkAs, coerce, numeric } from "./scope.ts";

function keeping(operation: Keeping): BuiltIn["check"] {
  return (scope, [pool, count], span) =>
    call(
      operation,
      [checkAs(scope, pool!, NUMBER), count ? checkAs(scope, count, NUMBER) : constant(1, NUMBER, span)],
      NUMBER,
      span,
      true,
    );
}

function onNumbers(operation: Operation, type = NUMBER): BuiltIn["check"] {
  return (scope, args, span) =>
    call(
      operation,
      args.map((arg) => checkAs(scope, arg, NUMBER)),
      type,
      span,
      true,
    );
}

function onFaces(operation: Operation, example: string): BuiltIn["check"] {
  return (scope, [test, ...rest], span) =>
    call(
      operation,
      [...faceTest(scope, test!, example), ...rest.map((arg) => checkAs(scope, arg, NUMBER))],
      NUMBER,
      span,
      true,
    );
}

const checkFaces: BuiltIn["check"] = (scope, args, span) => {
  const lists = args.map((arg) => {
    const faces = scope.check(scope, arg);
    return faces.type.tag === "list"
      ? coerce(scope, faces, listOf(NUMBER))
      : node({ op: "list", items: [coerce(scope, faces, NUMBER)] }, listOf(NUMBER), arg);
  });
  return call("faces", lists, NUMBER, span, true);
};

const checkExplode: BuiltIn["check"] = (scope, args, span) =>
  (isFaceTest(args[0]!) ? onFaces("explode", "explode(1d10 >= 9)") : onNumbers("explode highest"))(
    scope,
    args,
    span,
  );

export const DICE_FUNCTIONS: readonly BuiltIn[] = [
  builtIn(
    "chance(condition)",
    "How likely a condition on dice is, as an exact percentage.",
    (scope, [condition], span) =>
      node(
        { op: "chance", operand: checkAs({ ...scope, comparesDice: false }, condition!, YES_NO) },
        PERCENT,
        span,
      ),
  ),
  builtIn(
    "happens(chance)",
    "A roll that is yes with that chance, held between 0% and 100%.",
    (scope, [chance], span) => call("happens", [checkAs(scope, chance!, NUMBER)], YES_NO, span, true),
  ),
  builtIn(
    "highest(pool, count?)",
    "Keeps the highest dice of a pool: one, unless a count is given.",
    keeping("keep highest"),
  ),
  builtIn(
    "lowest(pool, count?)",
    "Keeps the lowest dice of a pool: one, unless a count is given.",
    keeping("keep lowest"),
  ),
  builtIn("drop_highest(pool, count?)", "Drops the highest dice of a pool.", keeping("drop highest")),
  builtIn("drop_lowest(pool, count?)", "Drops the lowest dice of a pool.", keeping("drop lowest")),
  builtIn(
    "hits(pool >= face)",
    "How many dice of a pool pass a comparison: hits(5d10 >= 8), hits(pool = 1).",
    onFaces("hits", "hits(5d10 >= 8)"),
  ),
  builtIn(
    "largest_set(pool)",
    "The most dice of a pool that show one face: 2 for doubles, 3 for triples.",
    onNumbers("largest set"),
  ),
  builtIn(
    "reroll(pool <= face)",
    "Rolls the dice that pass a comparison again, until they do not.",
    onFaces("reroll", "reroll(2d6 = 1)"),
  ),
  builtIn(
    "reroll_once(pool <= face)",
    "Rolls the dice that pass a comparison again, and keeps the new roll.",
    onFaces("reroll once", "reroll_once(2d6 <= 2)"),
  ),
  builtIn(
    "explode(pool >= face)",
    "Open-ended dice: on these faces, roll again and add. With no comparison, on the highest face.",
    checkExplode,
  ),
  builtIn(
    "multiply(pool = face, factor)",
    "Open-ended dice: on these faces, roll again and multiply the new roll.",
    onFaces("multiply", "multiply(1d10 = 1, 2)"),
  ),
  builtIn("faces(numbers…)", "One die with these faces: faces(0, 0, 1, 2), faces(0, 2..9).", checkFaces),
  builtIn("pool(dice…)", "Different dice rolled together: pool(2d6, 1d8).", onNumbers("pool")),
  builtIn(
    "repeat(count, dice)",
    "A pool of so many new rolls of the dice: repeat(3, 1d4 + 1).",
    (scope, [count, dice], span) => {
      const die = unrolled(numeric(scope, scope.check(scope, dice!)));
      return call("repeat", [checkAs(scope, count!, NUMBER), die], computed(die.type), span, true);
    },
  ),
];

import { computed } from "../check/formula/arithmetic.ts";
import { checkFold } from "../check/formula/control.ts";
import { call, constant } from "../check/formula/nodes.ts";
import { checkAs, coerce, fail, listIn, sourceIn } from "../check/formula/scope.ts";
import { spend } from "../diagnostics/limits.ts";
import { EACH_DIE } from "../dice/worth.ts";
import type { Node } from "../model/formula.ts";
import type { Context } from "../model/random.ts";
import { listOf, NUMBER, type Type, YES_NO } from "../model/type.ts";
import { isList, type Numeric, type Value } from "../model/value.ts";
import { derive, readSum } from "../odds/graph.ts";
import { valueKey } from "../odds/keys.ts";
import { summing } from "../odds/rolls.ts";
import { isVariable } from "../odds/variables.ts";
import type { Expression } from "../syntax/ast.ts";
import { baseUnit, PLAIN } from "../values/units.ts";
import { calculate } from "./arithmetic.ts";
import { reduced } from "./numbers.ts";
import { onDice } from "./pool-arguments.ts";
import { type BuiltIn, builtIn, listOfNumbers, type Site } from "./record.ts";

type List = readonly Value[];

function onList(result: (item: Type) => Type): (site: Site, list: Expression) => Node {
  return ({ scope, call: calling }, arg) => {
    const [list, item] = listIn(scope, scope.check(scope, arg));
    return calling([list], result(item));
  };
}

const same = (item: Type): Type => item;

/** `decider` settles the answer, whatever else is absent. */
function joinedTruths(context: Context, decider: boolean, a: Value, b: Value): Value {
  const apply = (_: Context, x: Value, y: Value): Value =>
    x === decider || y === decider ? decider : x === undefined || y === undefined ? undefined : !decider;
  return derive(context, [a, b], apply, { isStrict: false });
}

function verdict(context: Context, list: List, decider: boolean): Value {
  spend(context.budget, list.length);
  if (list.includes(decider)) return decider;
  return list.reduce((soFar, item) => joinedTruths(context, decider, soFar, item), !decider);
}

/** The items that are the `nth` of their value. An absent one has none. */
function occurrences({ budget }: Context, list: List, nth: number): List {
  const seen = new Map<string, number>();
  return list.filter((item) => {
    if (item === undefined) return false;
    const key = valueKey(item);
    spend(budget, 8 + key.length / 8);
    return seen.set(key, (seen.get(key) ?? 0) + 1).get(key) === nth;
  });
}

function folding(operator: "+" | "*"): (context: Context, soFar: Value, item: Value) => Value {
  return (context, soFar, item) => reduced(context, operator, [soFar, item], undefined);
}

function counted(context: Context, items: Value): Value {
  if (isList(items)) return items.length;
  if (isVariable(items) && !items.isAmount && !items.pools)
    return derive(context, [items], counted, { isAmount: true });
  return onDice(context, items, (roll) =>
    readSum(context, roll, (part) => summing(EACH_DIE.key, part, [], () => EACH_DIE, "dice")),
  );
}

export const LIST_FUNCTIONS: readonly BuiltIn[] = [
  builtIn({
    usage: "sum(list)",
    doc: "The total of a list, or of a pool of dice.",
    check: ({ scope, span, call: calling }, arg) => {
      const operand = scope.check(scope, arg);
      // Arithmetic makes a total, which has no single dice.
      if (operand.type.tag === "number")
        return call("*", [operand, constant(1, NUMBER, span)], computed(operand.type), span);
      const [list, type] = listOfNumbers(scope, operand);
      const dimension = type.tag === "number" ? type.dimension : PLAIN;
      const zero = constant(
        dimension === PLAIN ? 0 : { tag: "quantity", amount: 0, unit: baseUnit(dimension) },
        type,
        span,
      );
      return calling([list, zero], type);
    },
    run: (context, list: List, zero: Numeric) => reduced(context, "+", list, zero),
    takes: "items",
    fold: { start: (_, zero: Numeric) => zero, step: folding("+") },
  }),
  builtIn({
    usage: "product(list)",
    doc: "All the numbers of a list multiplied together.",
    check: ({ scope, call: calling }, arg) => {
      const [list, type] = listOfNumbers(scope, scope.check(scope, arg));
      return calling([coerce(scope, list, listOf(NUMBER))], type);
    },
    run: (context, list: List) => reduced(context, "*", list, 1),
    takes: "items",
    fold: { start: () => 1, step: folding("*") },
  }),
  builtIn({
    usage: "count(list)",
    doc: "How many items a list has, or how many dice a pool has.",
    check: ({ scope, call: calling }, arg) => {
      const operand = scope.check(scope, arg);
      const isOfConditions = operand.type.tag === "list" && operand.type.item.tag === "yes/no";
      if (isOfConditions && (arg.type !== "each" || arg.yields)) {
        const fix = `x in ${arg.type === "each" ? `(${sourceIn(scope, arg)})` : sourceIn(scope, arg)} where x`;
        const message = `This would count each no as well. To count those that hold, write count(${fix}).`;
        return fail(scope, "ambiguous", arg, message, fix);
      }
      return calling(
        [operand.type.tag === "number" && operand.random ? operand : listIn(scope, operand)[0]],
        NUMBER,
      );
    },
    run: counted,
    takes: "dice",
    fold: { start: () => 0, step: (context, soFar: Numeric) => calculate(context, "+", soFar, 1) },
  }),
  builtIn({
    usage: "any(list)",
    doc: "Whether any of a list of conditions holds; for any other list, whether it has items.",
    check: ({ scope, span, call: calling }, arg) => {
      const [list, item] = listIn(scope, scope.check(scope, arg));
      return item.tag === "yes/no" ? calling([list], YES_NO) : call("has items", [list], YES_NO, span);
    },
    run: (context, list: List) => verdict(context, list, true),
    takes: "items",
    fold: {
      start: () => false,
      step: (context, soFar: Value, item: Value) => joinedTruths(context, true, soFar, item),
    },
  }),
  builtIn({
    usage: "all(conditions)",
    doc: "Whether every one of a list of conditions holds.",
    check: ({ scope, call: calling }, list) => calling([checkAs(scope, list, listOf(YES_NO))], YES_NO),
    run: (context, list: List) => verdict(context, list, false),
    takes: "items",
    fold: {
      start: () => true,
      step: (context, soFar: Value, item: Value) => joinedTruths(context, false, soFar, item),
    },
  }),
  builtIn({
    usage: "first(list)",
    doc: "The first item, or absent.",
    check: onList(same),
    run: (_, list: List) => list[0],
    takes: "items",
  }),
  builtIn({
    usage: "last(list)",
    doc: "The last item, or absent.",
    check: onList(same),
    run: (_, list: List) => list.at(-1),
    takes: "items",
  }),
  builtIn({
    usage: "best(x in list by score)",
    doc: "The item with the highest score; of several, the first.",
    check: ({ scope, span }, arg) => {
      if (arg.type !== "each" || !arg.by)
        return fail(
          scope,
          "type-mismatch",
          span,
          "Say what makes an item best, as in best(x in list by x.level).",
        );
      const [list, item] = listIn(scope, scope.check(scope, arg));
      return call("first", [list], item, span);
    },
  }),
  builtIn({
    usage: "distinct(list)",
    doc: "The list without repeats or absent items.",
    check: onList(listOf),
    run: (context, list: List) => occurrences(context, list, 1),
  }),
  builtIn({
    usage: "repeated(list)",
    doc: "The items that stand in the list more than once.",
    check: onList(listOf),
    run: (context, list: List) => occurrences(context, list, 2),
  }),
  builtIn({
    usage: "fold(total = start, x in list, next)",
    doc: "Carries a running value through a list.",
    check: ({ scope, span }, ...args) => checkFold(scope, args, span),
  }),
];

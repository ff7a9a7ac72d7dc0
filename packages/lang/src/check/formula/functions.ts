import type { Span } from "../../diagnostics/diagnostic.ts";
import type { Node, Operation } from "../../model/formula.ts";
import { ANY, listOf, NUMBER, PERCENT, TEXT, type Type, YES_NO } from "../../model/type.ts";
import type { Expression } from "../../syntax/system-ast.ts";
import { baseUnit, PLAIN } from "../../values/units.ts";
import { typeNamed } from "../system/type-names.ts";
import { checkFold } from "./control.ts";
import { runFormula } from "./names.ts";
import { call, constant, invalid, node, words } from "./nodes.ts";
import { alike, computed, product } from "./operators.ts";
import {
  checkAs,
  coerce,
  fail,
  listIn,
  mention,
  mismatch,
  numeric,
  readLocal,
  type Scope,
  settled,
  withLocal,
} from "./scope.ts";

/** A function that every system has. None belongs to any one game. */
export interface BuiltIn {
  readonly name: string;
  /** A trailing `?` marks one that may be left out, and `…` one that may repeat. */
  readonly parameters: readonly string[];
  readonly doc: string;
  readonly check: (scope: Scope, args: readonly Expression[], span: Span) => Node;
}

export function builtIn(usage: string, doc: string, check: BuiltIn["check"]): BuiltIn {
  const [name = "", parameters = ""] = usage.split(/[()]/);
  return { name, parameters: parameters.split(", "), doc, check };
}

const checkAll = (scope: Scope, args: readonly Expression[]): Node[] =>
  args.map((arg) => scope.check(scope, arg));

/** Rounds to a whole number, or to a multiple of a step: `ceil(time, 1 min)`. */
function rounding(operation: "floor" | "ceil" | "round"): BuiltIn["check"] {
  return (scope, args, span) => {
    const [value, step] = checkAll(scope, args) as [Node, Node?];
    const isDigits = operation === "round" && step?.op === "constant" && typeof step.value === "number";
    if (isDigits) {
      const advice =
        "For decimals, write a step such as round(x, 0.01); for multiples, write round(x / 5) * 5.";
      return fail(
        scope,
        "ambiguous",
        step,
        `This could be a number of decimals or a step to round to. ${advice}`,
      );
    }
    if (step) {
      const [amount, size, type] = alike(scope, value, step);
      const whole = call(operation, [product(scope, "/", amount, size, span)], NUMBER, span);
      return call("*", [whole, size], type, span);
    }
    const amount = numeric(scope, value);
    if (amount.type.tag !== "number" || amount.type.dimension === PLAIN)
      return call(operation, [amount], NUMBER, span);
    return mismatch(
      scope,
      amount,
      "a plain number",
      ` Say what to round to, as in ${operation}(time, 1 min).`,
    );
  };
}

function extreme(operator: "min" | "max", operands: readonly Node[], scope: Scope, span: Span): Node {
  return operands.reduce((left, right) => {
    const [a, b, type] = alike(scope, left, right);
    return call(operator, [a, b], type, span);
  });
}

function numbersIn(scope: Scope, operand: Node): [Node, Type] {
  const [list, item] = listIn(scope, operand);
  return item.tag === "number" || item.tag === "any"
    ? [list, computed(item)]
    : [mismatch(scope, list, "a list of numbers"), ANY];
}

function extremeOf(operator: "min" | "max"): BuiltIn["check"] {
  return (scope, args, span) => {
    const operands = checkAll(scope, args);
    if (operands.length > 1) return extreme(operator, operands, scope, span);
    const [list, type] = numbersIn(scope, operands[0]!);
    return call(operator === "min" ? "least" : "greatest", [list], type, span);
  };
}

const checkSum: BuiltIn["check"] = (scope, [arg], span) => {
  const operand = scope.check(scope, arg!);
  if (operand.type.tag === "number") return operand;
  const [list, type] = numbersIn(scope, operand);
  const dimension = type.tag === "number" ? type.dimension : PLAIN;
  const zero = constant(
    dimension === PLAIN ? 0 : { tag: "quantity", amount: 0, unit: baseUnit(dimension) },
    type,
    span,
  );
  return call("sum", [list, zero], type, span);
};

function onList(operation: Operation, result: (item: Type) => Type): BuiltIn["check"] {
  return (scope, [arg], span) => {
    const [list, item] = listIn(scope, scope.check(scope, arg!));
    return call(operation, [list], result(item), span);
  };
}

function typed(operation: Operation, parameters: readonly Type[], result: Type): BuiltIn["check"] {
  return (scope, args, span) =>
    call(
      operation,
      args.map((arg, index) => checkAs(scope, arg, parameters[index]!)),
      result,
      span,
    );
}

const checkAny: BuiltIn["check"] = (scope, [arg], span) => {
  const [list, item] = listIn(scope, scope.check(scope, arg!));
  return call(item.tag === "yes/no" ? "any" : "has items", [list], YES_NO, span);
};

const checkMod: BuiltIn["check"] = (scope, args, span) => {
  const [first, second] = checkAll(scope, args) as [Node, Node];
  const [value, size, type] = alike(scope, first, second);
  // The value is read twice, and must be the same roll both times.
  const [, local] = withLocal(scope, undefined, type, value.random);
  const read = readLocal(local, value);
  const whole = call(
    "*",
    [call("floor", [product(scope, "/", read, size, span)], NUMBER, span), size],
    type,
    span,
  );
  return node({ op: "let", slot: local.slot, value, body: call("-", [read, whole], type, span) }, type, span);
};

const checkRows: BuiltIn["check"] = (scope, [arg], span) => {
  const type = arg!.tag === "name" ? typeNamed(scope.system, arg!.text) : undefined;
  if (type?.tag !== "row")
    return fail(scope, "type-mismatch", arg!, "rows needs the name of a table or a choice.");
  mention(scope, arg!, type.table);
  return constant(type.table.rows, listOf(type), span);
};

/** Looks a key up in a table, by its bands. */
export function lookUp(
  scope: Scope,
  operation: "lookup" | "reached",
  bands: Node,
  key: Expression,
  span: Span,
): Node {
  if (bands.type.tag === "any") return invalid(span);
  if (bands.type.tag !== "bands") return mismatch(scope, bands, "a table");
  return runFormula(
    scope,
    call(operation, [bands, checkAs(scope, key, bands.type.key)], bands.type.value, span),
  );
}

const checkJoin: BuiltIn["check"] = (scope, [items, between], span) => {
  const [list] = listIn(scope, settled(scope, scope.check(scope, items!)));
  return node(
    { op: "join", list, separator: between ? checkAs(scope, between, TEXT) : words(", ", span) },
    TEXT,
    span,
  );
};

const same = (item: Type): Type => item;

export const NUMBER_FUNCTIONS: readonly BuiltIn[] = [
  builtIn(
    "min(values…)",
    "The least of several numbers, or of one list. Absent for an empty list.",
    extremeOf("min"),
  ),
  builtIn(
    "max(values…)",
    "The greatest of several numbers, or of one list. Absent for an empty list.",
    extremeOf("max"),
  ),
  builtIn("clamp(value, low, high)", "The value, held between two bounds.", (scope, args, span) => {
    const [value, low, high] = checkAll(scope, args) as [Node, Node, Node];
    return extreme("min", [extreme("max", [value, low], scope, span), high], scope, span);
  }),
  builtIn(
    "floor(value, step?)",
    "Rounds down, to a whole number or to a multiple of the step.",
    rounding("floor"),
  ),
  builtIn(
    "ceil(value, step?)",
    "Rounds up, to a whole number or to a multiple of the step.",
    rounding("ceil"),
  ),
  builtIn("round(value, step?)", "Rounds to the nearest, with halves away from zero.", rounding("round")),
  builtIn("abs(value)", "The value without its sign.", (scope, [arg], span) => {
    const value = numeric(scope, scope.check(scope, arg!));
    return call("abs", [value], computed(value.type), span);
  }),
  builtIn("mod(value, size)", "What is left after taking out whole multiples of the size.", checkMod),
  builtIn(
    "percent(value)",
    "The same number, shown as a percentage: percent(1/4) is 25%.",
    (scope, [arg], span) =>
      call("*", [checkAs(scope, arg!, NUMBER), constant(1, NUMBER, span)], PERCENT, span),
  ),
  builtIn(
    "convert(amount, unit)",
    "The same amount, shown in another unit: convert(time, 1 hour).",
    (scope, args, span) => {
      const [amount, unit, type] = alike(scope, ...(checkAll(scope, args) as [Node, Node]));
      return call("convert", [amount, unit], type, span);
    },
  ),
];

export const LIST_FUNCTIONS: readonly BuiltIn[] = [
  builtIn("sum(list)", "The total of a list, or of a pool of dice.", checkSum),
  builtIn("product(list)", "All the numbers of a list multiplied together.", (scope, [arg], span) => {
    const [list, type] = numbersIn(scope, scope.check(scope, arg!));
    return call("product", [coerce(scope, list, listOf(NUMBER))], type, span);
  }),
  builtIn(
    "count(list)",
    "How many items a list has.",
    onList("count", () => NUMBER),
  ),
  builtIn(
    "any(list)",
    "Whether any of a list of conditions holds; for any other list, whether it has items.",
    checkAny,
  ),
  builtIn(
    "all(conditions)",
    "Whether every one of a list of conditions holds.",
    typed("all", [listOf(YES_NO)], YES_NO),
  ),
  builtIn("first(list)", "The first item, or absent.", onList("first", same)),
  builtIn("last(list)", "The last item, or absent.", onList("last", same)),
  builtIn(
    "best(x in list by score)",
    "The item with the highest score; of several, the first.",
    (scope, args, span) =>
      args[0]!.tag === "each" && args[0]!.by
        ? onList("first", same)(scope, args, span)
        : fail(
            scope,
            "type-mismatch",
            span,
            "Say what makes an item best, as in best(x in list by x.level).",
          ),
  ),
  builtIn("distinct(list)", "The list without repeats.", onList("distinct", listOf)),
  builtIn("repeated(list)", "The items that stand in the list more than once.", onList("repeated", listOf)),
  builtIn("fold(total = start, x in list, next)", "Carries a running value through a list.", checkFold),
  builtIn("rows(Table)", "Every row of a table, or every option of a choice, as a list.", checkRows),
  builtIn(
    "reached(table, key)",
    "In a field that is a table, the last row that starts at or below the key.",
    (scope, [table, key], span) => lookUp(scope, "reached", scope.check(scope, table!), key!, span),
  ),
];

export const TEXT_FUNCTIONS: readonly BuiltIn[] = [
  builtIn(
    "join(list, separator?)",
    "The items as one text, with commas unless a separator is given. Absent items are left out.",
    checkJoin,
  ),
  builtIn("lower(text)", "The text in small letters.", typed("lower", [TEXT], TEXT)),
  builtIn("upper(text)", "The text in capitals.", typed("upper", [TEXT], TEXT)),
  builtIn("signed(number)", "The number as text with its sign: +2, -1.", typed("signed", [NUMBER], TEXT)),
];

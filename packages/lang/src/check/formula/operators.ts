import type { Span } from "../../diagnostics/diagnostic.ts";
import type { Node } from "../../model/formula.ts";
import { describeType, either, fits, listOf, NUMBER, overlaps, type Type, YES_NO } from "../../model/type.ts";
import type { Expression, ExpressionOf } from "../../syntax/system-ast.ts";
import { nameKey } from "../../values/names.ts";
import { combineDimensions, PLAIN } from "../../values/units.ts";
import { typeNamed } from "../system/type-names.ts";
import { checkName, isKnownName } from "./names.ts";
import { call, constant, invalid, node, unrolled, words } from "./nodes.ts";
import { reportRerolls } from "./rerolls.ts";
import {
  checkAs,
  coerce,
  fail,
  listIn,
  mismatch,
  narrowed,
  numeric,
  quoteSource,
  readLocal,
  type Scope,
  withLocal,
} from "./scope.ts";

type Binary = ExpressionOf<"binary">;
type Ordering = "<" | "<=" | ">" | ">=";

export function negation(operand: Node, span: Span): Node {
  return call("not", [operand], YES_NO, span);
}

export function checkUnary(scope: Scope, expression: ExpressionOf<"unary">): Node {
  if (expression.operator === "not") return negation(checkAs(scope, expression.operand, YES_NO), expression);
  const operand = numeric(scope, scope.check(scope, expression.operand));
  return expression.operator === "+"
    ? operand
    : call("*", [constant(-1, NUMBER, expression), operand], computed(operand.type), expression);
}

/** A field's type without the limits that hold only for what a book writes. */
export function computed(type: Type): Type {
  return either(type, type);
}

/** Two numbers of one dimension, and the type of their sum. */
export function alike(scope: Scope, left: Node, right: Node): [Node, Node, Type] {
  const a = numeric(scope, left);
  if (a.type.tag !== "number") return [a, right, a.type];
  const b = numeric(scope, right);
  // In `0 + range` it is the bare number that is wrong.
  if (a.op === "constant" && a.type.dimension === PLAIN && b.type.tag === "number")
    return [coerce(scope, a, b.type), b, either(b.type, fits(a.type, b.type) ? a.type : b.type)];
  const fitted = coerce(scope, b, a.type);
  return [a, fitted, either(a.type, fitted.type.tag === "any" ? a.type : fitted.type)];
}

export function product(scope: Scope, operator: "*" | "/", left: Node, right: Node, span: Span): Node {
  const [a, b] = [numeric(scope, left), numeric(scope, right)];
  if (a.type.tag !== "number" || b.type.tag !== "number") return invalid(span);
  const dimension = combineDimensions(a.type.dimension, b.type.dimension, operator === "*" ? 1 : -1);
  if (/\^-?\d\d/.test(dimension)) {
    return fail(
      scope,
      "type-mismatch",
      span,
      "This raises a unit above its ninth power. Divide by the unit first.",
    );
  }
  const percent =
    dimension === PLAIN && a.type.percent === true && (operator === "*") === (b.type.percent === true);
  return call(operator, [a, b], { tag: "number", dimension, percent }, span);
}

function power(scope: Scope, expression: Binary): Node {
  const base = numeric(scope, scope.check(scope, expression.left));
  const exponent = checkAs(scope, expression.right, NUMBER);
  if (base.type.tag !== "number" || base.type.dimension === PLAIN)
    return call("^", [base, exponent], computed(base.type), expression);
  if (exponent.op !== "constant" || (exponent.value !== 2 && exponent.value !== 3)) {
    return fail(
      scope,
      "type-mismatch",
      expression,
      "An amount with a unit can only be squared or cubed. Divide it by its unit first.",
    );
  }
  const square = product(scope, "*", base, base, expression);
  return exponent.value === 2 ? square : product(scope, "*", square, base, expression);
}

function sum(scope: Scope, expression: Binary, operator: "+" | "-", hint: Type | undefined): Node {
  const { left: before, right: after } = expression;
  // Names ignore hyphens, so `extra-tp` is a field where there is one.
  if (operator === "-" && before.tag === "name" && after.tag === "name" && before.end + 1 === after.start) {
    const text = `${before.text}-${after.text}`;
    if (isKnownName(scope, text))
      return checkName(scope, { text, start: before.start, end: after.end }, hint);
  }
  const left = scope.check(scope, before, hint?.tag === "list" ? hint : undefined);
  const right = scope.check(scope, after, left.type.tag === "list" ? left.type : undefined);
  if (operator === "+" && left.type.tag === "list") {
    return call(
      "concat",
      [left, listIn(scope, right)[0]],
      either(left.type, right.type.tag === "list" ? right.type : left.type),
      expression,
    );
  }
  if (left.type.tag === "text")
    return mismatch(scope, left, "a number", ' To join text, put each part in braces: "{a} and {b}".');
  const [a, b, type] = alike(scope, left, right);
  return call(operator, [a, b], type, expression);
}

/** Checks both sides, each telling the other what a bare word means. */
function sides(scope: Scope, { left, right }: Binary): [Node, Node] {
  if (
    (left.tag === "name" && !isKnownName(scope, left.text) && right.tag !== "amount") ||
    (left.tag === "text" && right.tag !== "text")
  ) {
    const isHinted = right.tag !== "name" || isKnownName(scope, right.text);
    if (isHinted) {
      const second = scope.check(scope, right);
      return [scope.check(scope, left, second.type), second];
    }
  }
  const first = scope.check(scope, left);
  return [first, scope.check(scope, right, first.type)];
}

export function ordering(scope: Scope, operator: Ordering, left: Node, right: Node, span: Span): Node {
  const row = [left, right].find((side) => side.type.tag === "row");
  if (!row) return call(operator, alike(scope, left, right).slice(0, 2) as Node[], YES_NO, span);
  const positions = [left, right].map((side) =>
    call("position", [coerce(scope, side, row.type)], NUMBER, side),
  );
  return call(operator, positions, YES_NO, span);
}

export function equality(scope: Scope, left: Node, right: Node, span: Span): Node {
  if (!overlaps(left.type, right.type)) {
    if (left.type.tag === "number" || left.type.tag === "odds")
      return alike(scope, left, right) && invalid(span);
    const cause = `${quoteSource(scope, left)} is ${describeType(left.type)} and ${quoteSource(scope, right)} is ${describeType(right.type)}`;
    return fail(
      scope,
      "type-mismatch",
      span,
      `${cause}, so they are never equal.${left.type.tag === "list" ? " To look in a list, use “in”." : ""}`,
    );
  }
  if (
    scope.comparesDice &&
    (left.random || right.random) &&
    left.type.tag === "number" &&
    right.type.tag === "number"
  ) {
    return call("same dice", [unrolled(left), unrolled(right)], YES_NO, span);
  }
  return node({ op: "equals", left, right }, YES_NO, span);
}

/** Whether `subject`, which must be cheap to read twice, lies in `low..high`. */
export function withinRange(scope: Scope, subject: Node, range: Binary, span: Span): Node {
  const end = (operator: Ordering, bound: Expression): Node =>
    ordering(scope, operator, subject, scope.check(scope, bound, subject.type), span);
  return node({ op: "and", left: end(">=", range.left), right: end("<=", range.right) }, YES_NO, span);
}

export function isRange(expression: Expression): expression is Binary {
  return expression.tag === "binary" && expression.operator === "..";
}

function membership(scope: Scope, expression: Binary): Node {
  const { left, right } = expression;
  if (isRange(right)) {
    const value = scope.check(scope, left);
    const [inner, local] = withLocal(scope, undefined, value.type, value.random);
    return node(
      {
        op: "let",
        slot: local.slot,
        value,
        body: withinRange(inner, readLocal(local, left), right, expression),
      },
      YES_NO,
      expression,
    );
  }
  const isWord = (left.tag === "name" && !isKnownName(scope, left.text)) || left.tag === "text";
  const early = isWord && right.tag !== "list" ? undefined : scope.check(scope, left);
  const [list, itemType] = listIn(scope, scope.check(scope, right, early && listOf(early.type)));
  const item = early ?? scope.check(scope, left, itemType);
  if (!overlaps(item.type, itemType)) return mismatch(scope, item, describeType(itemType));
  return node({ op: "in", left: item, right: list }, YES_NO, expression);
}

function presence(scope: Scope, operand: Node, span: Span): Node {
  if (operand.op === "figure" && operand.figure === scope.kind?.common.caster)
    return node({ op: "has caster" }, YES_NO, span);
  // Whether a field or stat has dice at all does not depend on how they fall.
  const isStored = operand.op === "fresh" || (operand.op === "inline" && operand.figure.role === "stat");
  const subject = operand.op === "run" ? operand.operand : isStored ? unrolled(operand) : operand;
  return node({ op: "present", operand: subject }, YES_NO, span);
}

/** `x is absent`, `x is present`, `range is Distance`; with anything else, `is` means `=`. */
function test(scope: Scope, expression: Binary): Node {
  const { left, right } = expression;
  const key = right.tag === "name" ? nameKey(right.text) : "";
  if (key === "absent" || key === "present") {
    const present = presence(scope, scope.check(scope, left), expression);
    return key === "present" ? present : negation(present, expression);
  }
  const type = right.tag === "name" ? typeNamed(scope.system, right.text) : undefined;
  if (!type) return equality(scope, ...sides(scope, expression), expression);
  const operand = scope.check(scope, left);
  const option = narrowed(operand, (each) => fits(each, type));
  if (option) return node({ op: "present", operand: option }, YES_NO, expression);
  return equality(scope, operand, scope.check(scope, right, operand.type), expression);
}

export function checkBinary(scope: Scope, expression: Binary, hint: Type | undefined): Node {
  const { operator, left, right } = expression;
  switch (operator) {
    case "and":
    case "or": {
      const [first, second] = [checkAs(scope, left, YES_NO), checkAs(scope, right, YES_NO)];
      reportRerolls(scope, [first, second]);
      return node({ op: operator, left: first, right: second }, YES_NO, expression);
    }
    case "or else": {
      const first = scope.check(scope, left, hint);
      const second = scope.check(scope, right, first.type);
      const fallback =
        first.type.tag === "number" && second.type.tag === "number"
          ? coerce(scope, second, first.type)
          : second;
      return node(
        { op: "or else", left: first, right: fallback },
        either(first.type, fallback.type),
        expression,
      );
    }
    case "=":
      return equality(scope, ...sides(scope, expression), expression);
    case "!=":
      return negation(equality(scope, ...sides(scope, expression), expression), expression);
    case "<":
    case "<=":
    case ">":
    case ">=":
      return ordering(scope, operator, ...sides(scope, expression), expression);
    case "in":
      return membership(scope, expression);
    case "not in":
      return negation(membership(scope, expression), expression);
    case "is":
      return test(scope, expression);
    case "is not":
      return negation(test(scope, expression), expression);
    case "..":
      return call(
        "range",
        [checkAs(scope, left, NUMBER), checkAs(scope, right, NUMBER)],
        listOf(NUMBER),
        expression,
      );
    case "+":
    case "-":
      return sum(scope, expression, operator, hint);
    case "*":
    case "/":
      return product(scope, operator, scope.check(scope, left), scope.check(scope, right), expression);
    case "^":
      return power(scope, expression);
  }
}

export function isFaceTest(expression: Expression): expression is Binary {
  return expression.tag === "binary" && ["=", "!=", "<", "<=", ">", ">=", "in"].includes(expression.operator);
}

/** A comparison that picks out faces, as in `hits(pool >= 5)`: the pool, the comparison and what it is compared with. */
export function faceTest(scope: Scope, expression: Expression, example: string): Node[] {
  if (!isFaceTest(expression)) {
    return [fail(scope, "type-mismatch", expression, `Say which faces count, as in ${example}.`)];
  }
  const { left, operator, right } = expression;
  return [
    checkAs(scope, left, NUMBER),
    words(operator, expression),
    checkAs(scope, right, operator === "in" ? listOf(NUMBER) : NUMBER),
  ];
}

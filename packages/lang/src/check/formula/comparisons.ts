import type { Span } from "../../diagnostics/diagnostic.ts";
import type { Node } from "../../model/formula.ts";
import { describeType, fits, listOf, NUMBER, optionsOf, overlaps, YES_NO } from "../../model/type.ts";
import type { Expression, ExpressionOf } from "../../syntax/ast.ts";
import { nameKey } from "../../values/names.ts";
import { compare, type Rational } from "../../values/rational.ts";
import { BACKWARDS } from "../read/band.ts";
import { magnitudeOf } from "../read/number.ts";
import { typeNamed } from "../system/type-names.ts";
import { alike } from "./arithmetic.ts";
import { isKnownName } from "./names.ts";
import { call, constant, invalid, node, unrolled, words } from "./nodes.ts";
import { reportRereading } from "./rerolls.ts";
import {
  checkAs,
  coerce,
  fail,
  listIn,
  mismatch,
  narrowed,
  orElseNo,
  quoteSource,
  readLocal,
  type Scope,
  sourceIn,
  withLocalFor,
} from "./scope.ts";
import { reportMixedShares } from "./shares.ts";

type Binary = ExpressionOf<"binary">;
type Ordering = "<" | "<=" | ">" | ">=";

export function negation(operand: Node, span: Span): Node {
  return call("not", [operand], YES_NO, span);
}

/** Checks both sides, each telling the other what a bare word means. */
export function sides(scope: Scope, { left, right }: Binary): [Node, Node] {
  if (
    (left.type === "name" && !isKnownName(scope, left.text) && right.type !== "amount") ||
    (left.type === "text" && right.type !== "text")
  ) {
    const isHinted = right.type !== "name" || isKnownName(scope, right.text);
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

/** `3 <= 2d6 <= 5`. Rewritten with `and`, it would roll the dice twice. */
export function refuseChain(scope: Scope, whole: Binary): Node | undefined {
  const { left: first, right: last, operator } = whole;
  if (first.type !== "binary" || !/^[<>]/.test(first.operator)) return undefined;
  const [start, middle, end] = [first.left, first.right, last].map((each) => sourceIn(scope, each));
  const fix =
    first.operator === operator && operator.endsWith("=")
      ? `${middle} in ${operator === "<=" ? `${start}..${end}` : `${end}..${start}`}`
      : `(let it = ${middle}, ${start} ${first.operator} it and it ${operator} ${end})`;
  return fail(scope, "type-mismatch", whole, `Comparisons do not chain. Write ${fix}.`, fix);
}

function isAbsentWord(side: Node): boolean {
  return side.op === "constant" && side.value === undefined;
}

export function equality(scope: Scope, left: Node, right: Node, span: Span): Node {
  if (isAbsentWord(left) || isAbsentWord(right))
    return negation(presence(scope, isAbsentWord(left) ? right : left, span), span);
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
  if (reportMixedShares(scope, left, right) || (!scope.comparesDice && reportRereading(scope, left, right)))
    return invalid(span);
  if (
    scope.comparesDice &&
    (left.random || right.random) &&
    !(left.op === "inline" && left.figure.role === "roll" && !right.random && !scope.seesPublished) &&
    left.type.tag === "number" &&
    right.type.tag === "number"
  ) {
    // Absent dice equal nothing, so the answer for them is no.
    const same = call("same dice", [unrolled(left), unrolled(right)], YES_NO, span);
    return node({ op: "equals", left: same, right: constant(true, YES_NO, span) }, YES_NO, span);
  }
  return node({ op: "equals", left: orElseNo(scope, left), right: orElseNo(scope, right) }, YES_NO, span);
}

function fixedSize(bound: Node): Rational | undefined {
  return bound.op === "constant" ? magnitudeOf(bound.value) : undefined;
}

/** Whether `subject`, which must be cheap to read twice, lies in `low..high`. */
export function withinRange(scope: Scope, subject: Node, range: Binary, span: Span): Node {
  const [low, high] = [
    scope.check(scope, range.left, subject.type),
    scope.check(scope, range.right, subject.type),
  ];
  const [from, to] = [fixedSize(low), fixedSize(high)];
  if (from !== undefined && to !== undefined && compare(from, to) > 0)
    return fail(scope, "bad-value", range, BACKWARDS);
  const left = ordering(scope, ">=", subject, low, span);
  if (left.children.some(({ op }) => op === "invalid")) return invalid(span);
  const right = ordering(scope, "<=", subject, high, span);
  return node({ op: "and", left, right }, YES_NO, span);
}

export function isRange(expression: Expression): expression is Binary {
  return expression.type === "binary" && expression.operator === "..";
}

export function membership(scope: Scope, expression: Binary): Node {
  const { left, right } = expression;
  if (isRange(right)) {
    const value = scope.check(scope, left);
    const [inner, local] = withLocalFor(scope, undefined, value);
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
  const isWord = (left.type === "name" && !isKnownName(scope, left.text)) || left.type === "text";
  const early = isWord && right.type !== "list" ? undefined : scope.check(scope, left);
  const [list, itemType] = listIn(scope, scope.check(scope, right, early && listOf(early.type)));
  const item = early ?? scope.check(scope, left, itemType);
  if (!overlaps(item.type, itemType)) return mismatch(scope, item, describeType(itemType));
  return node({ op: "in", left: orElseNo(scope, item), right: list }, YES_NO, expression);
}

function presence(scope: Scope, operand: Node, span: Span): Node {
  if (operand.op === "figure" && operand.figure === scope.kind?.common.caster)
    return node({ op: "has caster" }, YES_NO, span);
  const field = operand.op === "figure" && operand.figure.role === "field" ? operand.figure : undefined;
  if (
    field?.type.tag === "list" &&
    field.place &&
    (field.required || field.formula?.node.op === "constant")
  ) {
    const message = `${field.name} is always there, even if it is none. To ask whether it has items, write any(${field.key}).`;
    return fail(scope, "ambiguous", span, message);
  }
  if (field && scope.file !== undefined && !scope.seesPublished) field.isAskedFor = true;
  // Whether a field or stat has dice at all does not depend on how they fall.
  const isStat =
    (operand.op === "inline" || operand.op === "inline member") && operand.figure.role === "stat";
  const isStored = operand.op === "fresh" || isStat;
  const subject = operand.op === "run" ? operand.operand : isStored ? unrolled(operand) : operand;
  return node({ op: "present", operand: subject }, YES_NO, span);
}

/** `x is absent`, `x is present`, `range is Distance`; with anything else, `is` means `=`. */
export function test(scope: Scope, expression: Binary): Node {
  const { left, right } = expression;
  const key = right.type === "name" ? nameKey(right.text) : "";
  if (key === "absent" || key === "present") {
    const present = presence(scope, scope.check(scope, left), expression);
    return key === "present" ? present : negation(present, expression);
  }
  const type = right.type === "name" ? typeNamed(scope.system, right.text) : undefined;
  if (!type) return equality(scope, ...sides(scope, expression), expression);
  const operand = scope.check(scope, left);
  if (type.tag === "number" && optionsOf(operand.type).filter((each) => fits(each, type)).length > 1) {
    const message = `Once it is read, ${quoteSource(scope, operand)} is only a number, and nothing says which sort was written. Give each sort an optional field of its own.`;
    return fail(scope, "ambiguous", expression, message);
  }
  const option = narrowed(operand, (each) => fits(each, type));
  if (option) return node({ op: "present", operand: option }, YES_NO, expression);
  return equality(scope, operand, scope.check(scope, right, operand.type), expression);
}

export function isFaceTest(expression: Expression): expression is Binary {
  return (
    expression.type === "binary" && ["=", "!=", "<", "<=", ">", ">=", "in"].includes(expression.operator)
  );
}

/** A comparison that picks out faces, as in `hits(pool >= 5)`: the pool, the comparison and what it is compared with. */
export function faceTest(scope: Scope, expression: Expression, example: string): Node[] {
  if (!isFaceTest(expression)) {
    return [fail(scope, "type-mismatch", expression, `Say which faces count, as in ${example}.`)];
  }
  const { left, operator, right } = expression;
  const pool = checkAs(scope, left, NUMBER);
  const faces = checkAs(scope, right, operator === "in" ? listOf(NUMBER) : NUMBER);
  reportMixedShares(scope, pool, faces);
  return [pool, words(operator, expression), faces];
}

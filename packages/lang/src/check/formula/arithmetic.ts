import type { Place, Span } from "../../diagnostics/diagnostic.ts";
import type { Node } from "../../model/formula.ts";
import { isBundled } from "../../model/system.ts";
import { ANY, either, fits, NUMBER, type Type } from "../../model/type.ts";
import { is } from "../../model/value.ts";
import type { Expression, ExpressionOf } from "../../syntax/ast.ts";
import { combineDimensions, PLAIN } from "../../values/units.ts";
import { checkName, isKnownName } from "./names.ts";
import { adjustsFirst, isChance } from "./adjustments.ts";
import { call, constant, invalid, node } from "./nodes.ts";
import { reportRereading } from "./rerolls.ts";
import {
  checkAs,
  coerce,
  fail,
  listIn,
  mismatch,
  numeric,
  readLocal,
  type Scope,
  sourceIn,
  withLocal,
} from "./scope.ts";
import { reportMixedShares } from "./shares.ts";
import { refuseMultipliedBonus, refuseQuotient, refuseRange } from "./two-readings.ts";

type Binary = ExpressionOf<"binary">;

/** A field's type without the limits that hold only for what a book writes. */
export function computed(type: Type): Type {
  return either(type, type);
}

/** Two numbers of one dimension, and the type of their sum. */
export function alike(scope: Scope, left: Node, right: Node, operator?: "+" | "-"): [Node, Node, Type] {
  const a = numeric(scope, left);
  if (a.type.tag !== "number") return [a, right, a.type];
  const b = numeric(scope, right);
  if (reportMixedShares(scope, a, b, operator) || reportRereading(scope, a, b))
    return [invalid(a), invalid(b), ANY];
  // In `0 + range` it is the bare number that is wrong.
  if (a.op === "constant" && a.type.dimension === PLAIN && b.type.tag === "number")
    return [coerce(scope, a, b.type), b, either(b.type, fits(a.type, b.type) ? a.type : b.type)];
  const fitted = coerce(scope, b, a.type);
  return [a, fitted, either(a.type, fitted.type.tag === "any" ? a.type : fitted.type)];
}

export function product(
  scope: Scope,
  operator: "*" | "/",
  left: Node,
  right: Node,
  span: Span,
  place?: Place,
): Node {
  const [a, b] = [numeric(scope, left), numeric(scope, right)];
  if (a.type.tag !== "number" || b.type.tag !== "number") return invalid(span);
  if (reportRereading(scope, a, b)) return invalid(span);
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
  return node(
    { op: "call", operation: operator, args: [a, b], place },
    { tag: "number", dimension, percent },
    span,
  );
}

/** Only a system's own operators have a place of their own. A book's formula is blamed as a whole. */
function operatorPlace(
  { file }: Scope,
  { operatorStart: start, operatorEnd: end }: Binary,
): Place | undefined {
  return file === undefined || isBundled(file) ? undefined : { file, start, end };
}

/** One of the unit that an amount is written in. */
function unitWrittenIn(amount: Node): Node | undefined {
  const written = amount.op === "fresh" ? amount.operand : amount;
  return written.op === "constant" && is("quantity", written.value)
    ? constant({ tag: "quantity", amount: 1, unit: written.value.unit }, amount.type, amount)
    : undefined;
}

export function checkPower(scope: Scope, expression: Binary): Node {
  const base = numeric(scope, scope.check(scope, expression.left));
  const exponent = checkAs(scope, expression.right, NUMBER);
  if (base.type.tag !== "number" || base.type.dimension === PLAIN)
    return node(
      { op: "call", operation: "^", args: [base, exponent], place: operatorPlace(scope, expression) },
      computed(base.type),
      expression,
    );
  if (exponent.op !== "constant" || (exponent.value !== 2 && exponent.value !== 3)) {
    return fail(
      scope,
      "type-mismatch",
      expression,
      "An amount with a unit can only be squared or cubed. Divide it by its unit first.",
    );
  }
  const unit = expression.left.type === "amount" ? unitWrittenIn(base) : undefined;
  if (unit) {
    // In `10 m^3`, the power is the unit's.
    const area = product(scope, "*", base, unit, expression);
    return exponent.value === 2 ? area : product(scope, "*", area, unit, expression);
  }
  // The base is read more than once, and must be the same roll each time.
  const [, local] = withLocal(scope, undefined, base.type, base.random);
  const times = (soFar: Node): Node => product(scope, "*", soFar, readLocal(local, base), expression);
  const square = times(readLocal(local, base));
  const body = exponent.value === 2 ? square : times(square);
  return node({ op: "let", slot: local.slot, value: base, body }, body.type, expression);
}

/** A term as it could stand before `or else`. */
function termText(scope: Scope, term: Expression): string {
  if (term.type === "labelled") return termText(scope, term.term);
  const isWhole = ["name", "member", "call", "index", "group"].includes(term.type);
  return isWhole ? sourceIn(scope, term) : `(${sourceIn(scope, term)})`;
}

export function quotient(scope: Scope, expression: Binary): Node {
  const [left, right] = [scope.check(scope, expression.left), scope.check(scope, expression.right)];
  return (
    refuseQuotient(scope, expression, left, right) ??
    product(scope, "/", left, right, expression, operatorPlace(scope, expression))
  );
}

export function sum(scope: Scope, expression: Binary, operator: "+" | "-", hint: Type | undefined): Node {
  const { left: before, right: after } = expression;
  // Names ignore hyphens, so `extra-tp` is a field where there is one.
  if (operator === "-" && before.type === "name" && after.type === "name" && before.end + 1 === after.start) {
    const text = `${before.text}-${after.text}`;
    if (isKnownName(scope, text))
      return checkName(scope, { text, start: before.start, end: after.end }, hint);
  }
  const refused = refuseRange(scope, expression) ?? refuseMultipliedBonus(scope, expression);
  if (refused) return refused;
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
  const [a, b, type] = alike(scope, left, right, operator);
  const terms = {
    left: termText(scope, before),
    right: termText(scope, after),
    isAdjustment: adjustsFirst(operator, a, b),
    needsRight: isChance(b),
    place: operatorPlace(scope, expression),
  };
  return node({ op: "call", operation: operator, args: [a, b], terms }, type, expression);
}

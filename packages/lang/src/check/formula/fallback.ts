// `x or else 0`. Readers disagree on how tightly it binds, so beside another operator it needs brackets.
import { problem } from "../../diagnostics/diagnostic.ts";
import { excerpt } from "../../diagnostics/wording.ts";
import type { Node } from "../../model/formula.ts";
import type { Type } from "../../model/type.ts";
import type { Expression, ExpressionOf } from "../../syntax/ast.ts";
import { alternatives } from "./control.ts";
import { invalid, node } from "./nodes.ts";
import type { Scope } from "./scope.ts";

type Binary = ExpressionOf<"binary">;

function chainOf(expression: Binary): Expression[] {
  const operands: Expression[] = [];
  let rest: Expression = expression;
  for (; rest.type === "binary" && rest.operator === "or else"; rest = rest.left) operands.push(rest.right);
  return [rest, ...operands.toReversed()];
}

/** `1/2` is one number. A sign on the last fallback, as in `x or else -1`, can be read only one way. */
function isCompound(operand: Expression, isLast: boolean): boolean {
  if (operand.type === "unary") return !isLast || isCompound(operand.operand, true);
  if (operand.type !== "binary") return false;
  const { left, operator, right } = operand;
  return !(
    operator === "/" &&
    left.type === "amount" &&
    right.type === "amount" &&
    left.end + 1 === right.start
  );
}

/** The part of an operand that stands next to the `or else` on that side of it. */
function nearest(operand: Expression, side: "left" | "right"): Expression {
  let part = operand;
  while (part.type === "binary" ? isCompound(part, false) : part.type === "unary" && side === "right")
    part = part.type === "binary" ? part[side] : part.type === "unary" ? part.operand : part;
  return part;
}

function withBrackets(
  scope: Scope,
  whole: Expression,
  marks: readonly (readonly [number, string])[],
): string {
  const { text, start } = scope.source;
  let [written, copied] = ["", whole.start];
  for (const [offset, bracket] of marks) {
    written += text.slice(copied - start, offset - start) + bracket;
    copied = offset;
  }
  return written + text.slice(copied - start, whole.end - start);
}

/** The chain with each `or else` binding as tightly as it can, and as loosely. */
function readingsOf(scope: Scope, whole: Binary, operands: readonly Expression[]): [string, string] {
  const tight: [number, string][] = [];
  const loose: [number, string][] = [];
  operands.forEach((operand, index) => {
    const [isFirst, isLast] = [index === 0, index === operands.length - 1];
    const compound = isCompound(operand, isLast);
    if (!isFirst && (compound || isLast)) tight.push([nearest(operand, "left").end, ")"]);
    if (!isLast && (compound || isFirst)) tight.push([nearest(operand, "right").start, "("]);
    if (compound) loose.push([operand.start, "("], [operand.end, ")"]);
  });
  const inOrder = tight.toSorted(([a], [b]) => a - b);
  return [withBrackets(scope, whole, inOrder), withBrackets(scope, whole, loose)];
}

export function checkFallback(scope: Scope, expression: Binary, hint: Type | undefined): Node {
  const operands = chainOf(expression);
  if (operands.some((operand, index) => isCompound(operand, index === operands.length - 1))) {
    const [tight, loose] = readingsOf(scope, expression, operands);
    const isShort = excerpt(tight) === tight && excerpt(loose) === loose;
    const advice = isShort
      ? `Write ${tight}, or ${loose}.`
      : "Add brackets, as in a + (b or else 0), or (a + b) or else 0.";
    const message = `This “or else” can be read in two ways. ${advice}`;
    scope.report(problem("ambiguous", expression, message, tight, loose));
    return invalid(expression);
  }
  const [[left = invalid(expression), right = left], type] = alternatives(
    { ...scope, seesAbsence: true },
    [expression.left, expression.right],
    hint,
  );
  return right.op === "invalid" ? right : node({ op: "or else", left, right }, type, expression);
}

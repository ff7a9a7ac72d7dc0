import type { Node } from "../../model/formula.ts";
import { listOf, NUMBER, type Type, YES_NO } from "../../model/type.ts";
import type { ExpressionOf } from "../../syntax/ast.ts";
import { checkPower, computed, product, quotient, sum } from "./arithmetic.ts";
import { equality, membership, negation, ordering, refuseChain, sides, test } from "./comparisons.ts";
import { checkFallback } from "./fallback.ts";
import { checkDiceWithUnit } from "./literals.ts";
import { call, constant, node } from "./nodes.ts";
import { reportRerolls } from "./rerolls.ts";
import { sharesRoll } from "./rolls.ts";
import { checkAs, fail, numeric, type Scope } from "./scope.ts";
import { refuseLongElse } from "./two-readings.ts";
import { reportTwoThrows } from "./unreachable.ts";

export function checkUnary(scope: Scope, expression: ExpressionOf<"unary">): Node {
  if (expression.operator === "not") return negation(checkAs(scope, expression.operand, YES_NO), expression);
  const operand = numeric(scope, scope.check(scope, expression.operand));
  return expression.operator === "+"
    ? operand
    : call("*", [constant(-1, NUMBER, expression), operand], computed(operand.type), expression);
}

/** Why a condition on dice would change nothing about the value before its `given`. */
function whyIdle(value: Node, condition: Node): string | undefined {
  if (value.op === "constant" || (value.random && sharesRoll(value, condition))) return undefined;
  return value.random
    ? "Each die that is written is a new roll, so the condition tells nothing. Name the roll, and use the name on both sides: let r = 2d6, r >= 10 given r >= 7."
    : "What stands before “given” is already worked out over every roll, so the condition comes too late. Put it inside: (r given r >= 7).mean, or chance(r >= 10 given r >= 7).";
}

export function checkBinary(scope: Scope, expression: ExpressionOf<"binary">, hint: Type | undefined): Node {
  const { operator, left, right } = expression;
  const refused = right.type === "if" && /^[-+*/]$/.test(operator) && refuseLongElse(scope, right, true);
  if (refused) return refused;
  switch (operator) {
    case "and":
    case "or": {
      const [first, second] = [checkAs(scope, left, YES_NO), checkAs(scope, right, YES_NO)];
      reportRerolls(scope, [first, second]);
      reportTwoThrows(scope, operator, first, second);
      return node({ op: operator, left: first, right: second }, YES_NO, expression);
    }
    case "or else":
      return checkFallback(scope, expression, hint);
    case "given": {
      const [value, condition] = [scope.check(scope, left, hint), checkAs(scope, right, YES_NO)];
      const idle = condition.random ? whyIdle(value, condition) : undefined;
      if (idle !== undefined) return fail(scope, "ambiguous", expression, idle);
      reportRerolls(scope, [condition], [value]);
      return node({ op: "given", left: value, right: condition }, computed(value.type), expression, true);
    }
    case "=":
      return equality(scope, ...sides(scope, expression), expression);
    case "!=":
      return negation(equality(scope, ...sides(scope, expression), expression), expression);
    case "<":
    case "<=":
    case ">":
    case ">=":
      return (
        refuseChain(scope, expression) ?? ordering(scope, operator, ...sides(scope, expression), expression)
      );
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
      return checkDiceWithUnit(scope, expression) ?? sum(scope, expression, operator, hint);
    case "*":
      return product(scope, "*", scope.check(scope, left), scope.check(scope, right), expression);
    case "/":
      return quotient(scope, expression);
    case "^":
      return checkPower(scope, expression);
  }
}

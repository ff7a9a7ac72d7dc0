import { LIMITS } from "../../diagnostics/limits.ts";
import type { Node } from "../../model/formula.ts";
import { listOf, NUMBER, type Type } from "../../model/type.ts";
import type { Expression, ExpressionOf } from "../../syntax/ast.ts";
import { checkCall } from "./calls.ts";
import { alternatives, checkEach, checkIf, checkLet, checkMatch } from "./control.ts";
import { checkAmount, checkComputedDice, checkText } from "./literals.ts";
import { checkLoop } from "./loop.ts";
import { checkMember } from "./members.ts";
import { checkName } from "./names.ts";
import { call, invalid, node } from "./nodes.ts";
import { checkBinary, checkUnary } from "./operators.ts";
import { checkAs, fail, listIn, orElseNo, type Scope, sourceIn } from "./scope.ts";

/** Gives a formula its types. A mistake is reported once, and leaves an `invalid` node in its place. */
export function checkExpression(scope: Scope, expression: Expression, hint?: Type): Node {
  const isLink =
    expression.type === "binary" || "target" in expression || "callee" in expression || "term" in expression;
  if (!isLink) return withShallowType(scope, dispatch(scope, expression, hint));
  if (scope.depth.current >= LIMITS.chain) {
    return fail(
      scope,
      "chain-too-long",
      expression,
      `This formula chains more than ${LIMITS.chain} operators. Split it into named parts.`,
    );
  }
  scope.depth.current++;
  const checked = dispatch(scope, expression, hint);
  scope.depth.current--;
  if (checked.height <= LIMITS.depth) return checked;
  return fail(
    scope,
    "chain-too-long",
    expression,
    "Too many long formulas depend on one another. Shorten the chain.",
  );
}

function listNesting(type: Type): number {
  if (type.tag === "list") return 1 + listNesting(type.item);
  return type.tag === "union" ? Math.max(...type.options.map(listNesting)) : 0;
}

/** Comparing the types of lists within lists takes time exponential in their depth. */
function withShallowType(scope: Scope, checked: Node): Node {
  if (listNesting(checked.type) <= LIMITS.listNesting) return checked;
  return fail(
    scope,
    "nested-too-deep",
    checked,
    `Lists may be nested ${LIMITS.listNesting} deep. Join them with + instead.`,
  );
}

function checkLabelled(
  scope: Scope,
  { term, label }: ExpressionOf<"labelled">,
  hint: Type | undefined,
): Node {
  const [checked, words] = [scope.check(scope, term, hint), scope.check(scope, label)];
  if (!words.random) return { ...checked, label: words };
  return fail(
    scope,
    "depends-on-dice",
    label,
    "A label is read before the dice are rolled. Name no roll in it.",
  );
}

function dispatch(scope: Scope, expression: Expression, hint: Type | undefined): Node {
  switch (expression.type) {
    case "amount":
      return checkAmount(scope, expression, hint);
    case "missing":
      return invalid(expression);
    case "computed dice":
      return checkComputedDice(scope, expression);
    case "text":
      return checkText(scope, expression, hint);
    case "name":
      return checkName(scope, expression, hint);
    case "member":
      return checkMember(scope, expression);
    case "call":
      return checkCall(scope, expression);
    case "unary":
      return checkUnary(scope, expression);
    case "binary":
      return checkBinary(scope, expression, hint);
    case "if":
      return checkIf(scope, expression, hint);
    case "match":
      return checkMatch(scope, expression, hint);
    case "binding":
      return checkLet(scope, expression, hint);
    case "loop":
      return checkLoop(scope, expression);
    case "each":
      return checkEach(scope, expression, hint);
    case "group":
      return scope.check(scope, expression.inner, hint);
    case "labelled":
      return checkLabelled(scope, expression, hint);
    case "list": {
      const [items, type] = alternatives(
        scope,
        expression.items,
        hint?.tag === "list" ? hint.item : undefined,
      );
      return node(
        { op: "list", items: items.map((item) => orElseNo(scope, item)) },
        listOf(type),
        expression,
      );
    }
    case "index": {
      const target = scope.check(scope, expression.target);
      if (target.type.tag === "number" && target.random)
        return call("rank", [target, checkAs(scope, expression.position, NUMBER)], NUMBER, expression, true);
      const [list, type] = listIn(scope, target);
      const args = [list, checkAs(scope, expression.position, NUMBER)];
      // A list that is written out on the spot is a little table.
      const isTable = list.op === "list" && !list.random;
      return isTable
        ? node({ op: "call", operation: "item", args, table: sourceIn(scope, list) }, type, expression)
        : call("item", args, type, expression);
    }
  }
}

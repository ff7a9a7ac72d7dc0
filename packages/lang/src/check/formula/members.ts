// What follows a dot.
import { DICE_MEASURES } from "../../builtins/measures.ts";
import type { Span } from "../../diagnostics/diagnostic.ts";
import { closest, unknownMessage } from "../../diagnostics/wording.ts";
import type { Node } from "../../model/formula.ts";
import type { Figure, Kind, Part } from "../../model/system.ts";
import { describeType, either, NUMBER, optionsOf, PERCENT, TEXT, type Type } from "../../model/type.ts";
import type { ExpressionOf, Snippet } from "../../syntax/ast.ts";
import { nameKey, snakeCase, spaced } from "../../values/names.ts";
import { readFigure, runFormula, visibleFigures } from "./names.ts";
import { call, invalid, node, stored, unrolled, words } from "./nodes.ts";
import { dependsOnOthersDice, namesRoll } from "./rolls.ts";
import { addRef, fail, inOutcome, narrowed, quoteSource, type Scope } from "./scope.ts";

/** The names that may follow a dot after a value of this type. */
export function memberNames(type: Type): string[] {
  const names = (parts: readonly { name: string }[]): string[] => parts.map((part) => snakeCase(part.name));
  switch (type.tag) {
    case "entry":
      return visibleFigures({ kind: type.kind }).map((figure) =>
        figure.role === "field" ? figure.name.replaceAll(" ", "_") : figure.key,
      );
    case "row":
      return [...names(type.table.columns), "name", "position"];
    case "phrase":
      return names(type.phrase.slots);
    case "odds":
      return ["chance", ...names(type.outcomes)];
    case "number":
      return [...(type.symbols ?? []), ...DICE_MEASURES.keys()];
    case "union":
      return type.options.flatMap(memberNames);
    default:
      return [];
  }
}

function partMember(
  scope: Scope,
  target: Node,
  parts: readonly Part[],
  name: Snippet,
  span: Span,
): Node | undefined {
  const part = parts.find((each) => nameKey(each.name) === nameKey(name.text));
  if (!part) return undefined;
  addRef(scope, name, part);
  return stored(node({ op: "part", target, index: part.index }, part.type, span));
}

/** An entry, its parts and its caster take part in one casting, so a named roll of any of them is the same for all. */
function inSameCasting(scope: Scope, target: Node, kind: Kind, figure: Figure, span: Span): Node | undefined {
  if (target.op === "figure" && target.figure === scope.kind?.common.owner && kind !== scope.kind)
    return node({ op: "of owner", figure }, figure.type, span, true);
  const isDeclaredField =
    "figure" in target && target.figure.role === "field" && target.figure.place !== undefined;
  const isAnother = !kind.isPart && (isDeclaredField || target.op === "named" || target.random);
  if (isAnother || !namesRoll(figure)) return undefined;
  if (!target.random) return node({ op: "inline member", target, figure }, figure.type, span, true);
  const message = `Dice decide which part this is, and its ${figure.name} reads a named roll. Pick between the figures instead: if … then a.${figure.key} else b.${figure.key}.`;
  return fail(scope, "depends-on-dice", span, message);
}

function entryMember(scope: Scope, target: Node, kind: Kind, name: Snippet, span: Span): Node | undefined {
  const figure = kind.figuresByKey.get(nameKey(name.text));
  if (!figure) return undefined;
  addRef(scope, name, figure);
  if (target.op === "this") return readFigure(scope, figure, span);
  if (!scope.resolve(figure, span, true)) return invalid(span);
  const isRolled = figure.random && figure.role !== "field";
  const together = isRolled ? inSameCasting(scope, target, kind, figure, span) : undefined;
  if (together) return together;
  if (isRolled && figure.type.tag !== "number") {
    return fail(scope, "depends-on-dice", span, dependsOnOthersDice(figure));
  }
  const read = node({ op: "member", target, figure }, figure.type, span);
  return figure.role === "field" ? runFormula(scope, read) : stored(read, figure.random);
}

function member(scope: Scope, target: Node, name: Snippet, span: Span): Node | undefined {
  const { type } = target;
  const key = nameKey(name.text);
  switch (type.tag) {
    case "entry":
      return entryMember(scope, target, type.kind, name, span);
    case "phrase":
      return partMember(scope, target, type.phrase.slots, name, span);
    case "row": {
      const cell = partMember(scope, target, type.table.columns, name, span);
      if (cell || key !== "position")
        return cell ?? (key === "name" ? node({ op: "text", items: [target] }, TEXT, span) : undefined);
      return call("position", [target], NUMBER, span);
    }
    case "odds": {
      const index = type.outcomes.findIndex((outcome) => nameKey(outcome.name) === key);
      const outcome = type.outcomes[index];
      if (outcome) addRef(scope, name, outcome);
      return outcome || key === "chance" ? node({ op: "part", target, index }, PERCENT, span) : undefined;
    }
    case "number": {
      const symbol = type.symbols?.find((each) => nameKey(each) === key);
      if (symbol !== undefined) return call("symbol", [target, words(symbol, name)], NUMBER, span, true);
      const measure = DICE_MEASURES.get(key);
      return (
        measure &&
        call(
          measure.operation,
          [unrolled(key === "sides" || key === "flat" ? target : inOutcome(scope, target))],
          key === "sides" ? NUMBER : { tag: "number", dimension: type.dimension },
          span,
        )
      );
    }
    default:
      return undefined;
  }
}

/** What several sides of an `or` each have, as the owners of one part may. */
function memberOfAny(
  scope: Scope,
  whole: Node,
  holders: readonly Type[],
  expression: ExpressionOf<"member">,
): Node {
  const reads = holders.map(
    (type) =>
      member(scope, node({ op: "narrow", operand: whole }, type, whole), expression.name, expression) ??
      invalid(expression),
  );
  return reads.reduce((left, right) =>
    node({ op: "or else", left, right }, either(left.type, right.type), expression),
  );
}

export function checkMember(scope: Scope, expression: ExpressionOf<"member">): Node {
  const { name } = expression;
  const whole = scope.check(scope, expression.target);
  if (whole.type.tag === "any") return invalid(expression);
  const hasIt = (option: Type): boolean =>
    option.tag !== "union" && memberNames(option).some((each) => nameKey(each) === nameKey(name.text));
  const holders = optionsOf(whole.type).filter(
    (option) => ["entry", "row", "phrase"].includes(option.tag) && hasIt(option),
  );
  if (holders.length > 1) return memberOfAny(scope, whole, holders, expression);
  const found = member(
    scope,
    (whole.type.tag === "union" && narrowed(whole, hasIt)) || whole,
    name,
    expression,
  );
  if (found) return found;
  const names = memberNames(whole.type);
  if (names.length === 0) {
    const advice =
      whole.type.tag === "list"
        ? `Go through its items: x.${name.text} for x in ….`
        : "Remove the dot and what follows.";
    return fail(
      scope,
      "type-mismatch",
      name,
      `${quoteSource(scope, whole)} is ${describeType(whole.type)}, which has no ${spaced(name.text)}. ${advice}`,
    );
  }
  return fail(
    scope,
    "unknown-name",
    name,
    unknownMessage(`part of ${quoteSource(scope, whole)}`, name.text, names),
    closest(name.text, names),
  );
}

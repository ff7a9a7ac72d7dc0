import type { Span } from "../../diagnostics/diagnostic.ts";
import { type Case, type Node, nodesBehind } from "../../model/formula.ts";
import type { Row } from "../../model/system.ts";
import { ANY, either, fits, listOf, NUMBER, optionsOf, type Type, YES_NO } from "../../model/type.ts";
import type { Arm, Expression, ExpressionOf, Pattern } from "../../syntax/ast.ts";
import { ambiguousComma } from "../../syntax/separators.ts";
import { seemingDecimal } from "../../syntax/spacing.ts";
import { nameKey } from "../../values/names.ts";
import { DOUBLE_ZERO } from "../read/band.ts";
import { takesDecimals } from "../read/list.ts";
import { computed } from "./arithmetic.ts";
import { equality, isRange, ordering, withinRange } from "./comparisons.ts";
import { memberNames } from "./members.ts";
import { absent, call, constant, invalid, node } from "./nodes.ts";
import { reportRerolls } from "./rerolls.ts";
import {
  checkAs,
  coerce,
  fail,
  listIn,
  numeric,
  readLocal,
  type Scope,
  withLocal,
  withLocalFor,
} from "./scope.ts";
import { refuseLongElse } from "./two-readings.ts";
import { reportUnreachable } from "./unreachable.ts";

/** A field such as `YesNo or Integer` may have either as its fallback. */
function isChoiceOfSorts(soFar: Type, next: Type): boolean {
  return soFar.tag === "union" && fits(next, soFar);
}

/** Checks alternatives in turn, each telling the next what a bare word means. */
export function alternatives(
  scope: Scope,
  expressions: readonly Expression[],
  hint: Type | undefined,
): [Node[], Type] {
  let type = ANY;
  const nodes = expressions.map((expression) => {
    let result = scope.check(
      scope,
      expression,
      type.tag === "any" ? hint : hint && hint.tag !== "any" ? hint : type,
    );
    // Mixing choices and numbers is a union; mixing metres and seconds, or yes and 3, is a slip.
    const isSlip =
      (type.tag === "number" && result.type.tag === "number") ||
      type.tag === "yes/no" ||
      result.type.tag === "yes/no";
    if (isSlip && !isChoiceOfSorts(type, result.type)) result = coerce(scope, result, type);
    type = either(type, result.type);
    return result;
  });
  return [nodes, type];
}

function cases(
  scope: Scope,
  conditions: readonly Node[],
  results: readonly Expression[],
  hint: Type | undefined,
  span: Span,
  key?: Node,
): Node {
  const [nodes, type] = alternatives(scope, results, hint);
  reportRerolls(scope, conditions, nodes);
  reportUnreachable(scope, conditions);
  const all: Case[] = conditions.map((when, index) => ({ when, result: nodes[index] ?? absent(span) }));
  const otherwise = nodes[conditions.length] ?? absent(span);
  return node(
    key ? { op: "cases", cases: all, otherwise, key } : { op: "cases", cases: all, otherwise },
    type,
    span,
  );
}

export function checkIf(scope: Scope, expression: ExpressionOf<"if">, hint: Type | undefined): Node {
  const { branches, otherwise } = expression;
  const refused = refuseLongElse(scope, expression, false);
  if (refused) return refused;
  const conditions = branches.map((branch) => checkAs(scope, branch.condition, YES_NO));
  return cases(
    scope,
    conditions,
    [...branches.map((branch) => branch.result), ...(otherwise ? [otherwise] : [])],
    hint,
    expression,
  );
}

function patternTest(scope: Scope, subject: Node | undefined, pattern: Pattern): Node {
  if (pattern.type === "otherwise") return constant(true, YES_NO, pattern);
  const { test, value } = pattern;
  if (!subject) return checkAs(scope, value, YES_NO);
  const zeros = (isRange(value) ? [value.left, value.right] : [value]).find(
    (key) => key.type === "amount" && key.atoms[0]?.text === "00",
  );
  if (zeros) return fail(scope, "ambiguous", zeros, DOUBLE_ZERO, "100", "0");
  if (isRange(value)) return withinRange(scope, subject, value, pattern);
  const other = scope.check(scope, value, subject.type);
  return test === "="
    ? equality({ ...scope, comparesDice: false }, subject, other, pattern)
    : ordering(scope, test, subject, other, pattern);
}

/** Whether the subject fits any of an arm's keys. Without a subject, they are conditions. */
export function anyPattern(scope: Scope, subject: Node | undefined, patterns: readonly Pattern[]): Node {
  const doubt = subject && !subject.random && takesDecimals(subject.type) && seemingDecimal(patterns);
  if (doubt) scope.report(ambiguousComma(doubt, true));
  const tests = patterns.map((pattern) => patternTest(scope, subject, pattern));
  if (tests.length === 0) return invalid({ start: 0, end: 0 });
  return tests.reduce((left, right) =>
    node({ op: "or", left, right }, YES_NO, { start: left.start, end: right.end }),
  );
}

/** Choices can be left out on purpose, as all are there to see. Numbers run past the last key unnoticed. */
function isOpenEnded(type: Type, patterns: readonly Pattern[]): boolean {
  if (patterns.some((pattern) => pattern.type === "otherwise")) return false;
  const hasNumbers = patterns.some((pattern) => pattern.type === "pattern" && pattern.value.type !== "name");
  return type.tag === "number" || (hasNumbers && optionsOf(type).some(({ tag }) => tag === "number"));
}

/** Whether a match had a key for every option, until a house rule added more. */
function hasNewerOptions(
  { file, source }: Scope,
  type: Type,
  patterns: readonly Pattern[],
  tests: readonly Node[],
): boolean {
  if (type.tag !== "row" || patterns.some((pattern) => pattern.type === "otherwise")) return false;
  const isOwn = ({ place }: Row): boolean =>
    place !== undefined && place.file === file && place.start >= source.start && place.end <= source.end;
  const { rows } = type.table;
  if (rows.every(isOwn) || !rows.some(isOwn)) return false;
  const keys = new Set(nodesBehind(tests).map((part) => part.op === "constant" && part.value));
  return rows.every((row) => keys.has(row) || !isOwn(row));
}

function isAbsentKey(pattern: Pattern): boolean {
  return (
    pattern.type === "pattern" && pattern.value.type === "name" && nameKey(pattern.value.text) === "absent"
  );
}

export function reportEarlyOtherwise(scope: Scope, arms: readonly Pick<Arm, "patterns">[]): void {
  const last = arms.findLastIndex(({ patterns }) => !patterns.every(isAbsentKey));
  const early = arms
    .slice(0, Math.max(0, last))
    .flatMap(({ patterns }) => patterns)
    .find(({ type }) => type === "otherwise");
  if (early)
    fail(scope, "ambiguous", early, "“otherwise” would leave nothing for the lines after it. Put it last.");
}

export function checkMatch(scope: Scope, expression: ExpressionOf<"match">, hint: Type | undefined): Node {
  const value = expression.subject && scope.check(scope, expression.subject);
  const [inner, local] = value ? withLocalFor(scope, undefined, value) : [scope];
  const subject = local && value && readLocal(local, value);
  // A range cannot say whether an absent value is in it, and that would end the search before the key `absent`.
  const forAbsence = expression.arms.findIndex((arm) => arm.patterns.some(isAbsentKey));
  reportEarlyOtherwise(scope, expression.arms);
  const conditions = expression.arms.map((arm, at) => {
    const right = anyPattern(inner, subject, arm.patterns);
    if (!subject || at >= forAbsence) return right;
    return node(
      { op: "and", left: node({ op: "present", operand: subject }, YES_NO, right), right },
      YES_NO,
      right,
    );
  });
  const patterns = expression.arms.flatMap((arm) => arm.patterns);
  const body = cases(
    inner,
    conditions,
    expression.arms.map((arm) => arm.result),
    hint,
    expression,
    subject &&
      (isOpenEnded(subject.type, patterns) || hasNewerOptions(scope, subject.type, patterns, conditions))
      ? subject
      : undefined,
  );
  if (value && body.op === "cases")
    reportRerolls(scope, [value], [...body.cases.map(({ result }) => result), body.otherwise]);
  return local && value ? node({ op: "let", slot: local.slot, value, body }, body.type, expression) : body;
}

export function checkLet(scope: Scope, expression: ExpressionOf<"binding">, hint: Type | undefined): Node {
  const value = scope.check(scope, expression.value);
  const [inner, local] = withLocalFor(scope, expression.name, value);
  const body = scope.check(inner, expression.body, hint);
  return node({ op: "let", slot: local.slot, value, body }, body.type, expression);
}

export function checkEach(scope: Scope, expression: ExpressionOf<"each">, hint: Type | undefined): Node {
  const [list, itemType] = listIn(scope, scope.check(scope, expression.list));
  const [inner, local] = withLocal(scope, expression.name, itemType, list.random);
  const where = expression.where && checkAs(inner, expression.where, YES_NO);
  const key = expression.by && scope.check(inner, expression.by);
  const by = key?.type.tag === "row" ? call("position", [key], NUMBER, key) : key && numeric(inner, key);
  const yields = expression.yields
    ? scope.check(inner, expression.yields, hint?.tag === "list" ? hint.item : undefined)
    : readLocal(local, expression.name);
  const own = expression.yields?.type === "name" && yields.op !== "local" ? expression.yields : undefined;
  if (own && memberNames(itemType).some((each) => nameKey(each) === nameKey(own.text))) {
    const [theirs, ours] = [`${local.name}.${own.text}`, `this.${own.text}`];
    const message = `This is the same for every item. Write ${theirs} for each one's, or ${ours} for the entry's own.`;
    return fail(scope, "ambiguous", own, message, theirs, ours);
  }
  return node({ op: "each", slot: local.slot, list, where, by, yields }, listOf(yields.type), expression);
}

/** `fold(total = 0, x in list, total + x)`. */
export function checkFold(scope: Scope, [first, second, third]: readonly Expression[], span: Span): Node {
  const binds = (
    expression: Expression | undefined,
    operator: string,
  ): expression is ExpressionOf<"binary"> & { left: ExpressionOf<"name"> } =>
    expression?.type === "binary" && expression.operator === operator && expression.left.type === "name";
  if (!binds(first, "=") || !binds(second, "in") || !third) {
    return fail(scope, "type-mismatch", span, "Write a fold as: fold(total = 0, x in list, total + x).");
  }
  const initial = scope.check(scope, first.right);
  const [list, itemType] = listIn(scope, scope.check(scope, second.right));
  const type = computed(initial.type);
  const [withTotal, total] = withLocal(scope, first.left, type, initial.random || list.random);
  const [inner] = withLocal(withTotal, second.left, itemType, list.random);
  const step = checkAs(inner, third, type);
  return node({ op: "fold", slot: total.slot, initial, list, step }, either(type, step.type), span);
}

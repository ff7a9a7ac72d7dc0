import type { Span } from "../../diagnostics/diagnostic.ts";
import { closest, listed, unknown } from "../../diagnostics/wording.ts";
import type { Node } from "../../model/formula.ts";
import { type Figure, type Helper, type Row, tablesOf } from "../../model/system.ts";
import { ANY, either, holdsDice, optionsOf, type Type, YES_NO } from "../../model/type.ts";
import type { Value } from "../../model/value.ts";
import type { Snippet } from "../../syntax/ast.ts";
import { asNoun, nameKey, snakeCase } from "../../values/names.ts";
import { SECOND, TIME } from "../../values/units.ts";
import { NAMED_TIMES } from "../read/quantity.ts";
import { asCountedDice } from "./habits.ts";
import { constant, invalid, node, stored } from "./nodes.ts";
import { addRef, fail, readLocal, type Scope } from "./scope.ts";
import { valueAs } from "./values.ts";

const DURATION: Type = { tag: "number", dimension: TIME };
const CONSTANTS = new Map<string, [Value, Type]>([
  ["yes", [true, YES_NO]],
  ["true", [true, YES_NO]],
  ["no", [false, YES_NO]],
  ["false", [false, YES_NO]],
  ["absent", [undefined, ANY]],
]);

/** The figures that a formula in this scope may name. */
export function visibleFigures({ kind, offers }: Pick<Scope, "kind" | "offers">): readonly Figure[] {
  return offers ?? [...new Set(kind?.figuresByKey.values())];
}

function figureNamed(scope: Scope, key: string): Figure | undefined {
  const figure = scope.kind?.figuresByKey.get(key);
  return figure && (scope.offers?.includes(figure) ?? true) ? figure : undefined;
}

export function helperNamed(scope: Scope, key: string): Helper | undefined {
  return (scope.offers ? undefined : scope.kind?.helpers.get(key)) ?? scope.system.helpers.get(key);
}

/** Whether the name means something without a hint to go by. */
export function isKnownName(scope: Scope, text: string): boolean {
  const key = nameKey(text);
  return (
    scope.locals.some((local) => nameKey(local.name) === key) ||
    (key === "this" && scope.kind !== undefined) ||
    figureNamed(scope, key) !== undefined ||
    helperNamed(scope, key) !== undefined
  );
}

function rowsNamed(types: readonly Type[], key: string): Row[] {
  return types.flatMap((type) => (type.tag === "row" ? (type.table.rowsByKey.get(key) ?? []) : []));
}

function rowNode(scope: Scope, row: Row, span: Span): Node {
  addRef(scope, span, row);
  return constant(row, { tag: "row", table: row.table }, span);
}

/** Runs a value that is a book's own formula. It is random if it may roll dice, or read a figure that does. */
export function runFormula(scope: Scope, read: Node): Node {
  const type = optionsOf(read.type).find((option) => option.tag === "formula");
  if (!type) return stored(read);
  const { result, offers, kind } = type;
  if (kind !== scope.kind || !isOwn(read)) {
    return fail(
      scope,
      "type-mismatch",
      read,
      "A formula field can be read only in its own entry. Give its result a stat there, and use that.",
    );
  }
  if (!offers.every((figure) => scope.resolve(figure, read))) return invalid(read);
  const rolls = result.tag !== "text" && (holdsDice(result) || offers.some((figure) => figure.random));
  // In a field such as `Duration or formula of Duration`, only one side is there.
  return optionsOf(read.type)
    .filter((option) => option !== type)
    .map((option) => stored(node({ op: "narrow", operand: read }, option, read)))
    .reduce(
      (left, right) => node({ op: "or else", left, right }, either(left.type, right.type), read),
      node({ op: "run", operand: read }, result, read, rolls),
    );
}

function isOwn(read: Node): boolean {
  return read.op === "figure" || (read.op === "call" && read.args.slice(0, 1).some(isOwn));
}

export function readFigure(scope: Scope, figure: Figure, span: Span): Node {
  if (!scope.resolve(figure, span)) return invalid(span);
  // A checked system outlives the books that use it, so only its own formulas may mark it.
  if (figure === scope.kind?.common.caster && scope.file !== undefined) scope.kind.usesCaster = true;
  if (figure.random && figure.role !== "field")
    return node({ op: "inline", figure }, figure.type, span, true);
  const read = node({ op: "figure", figure }, figure.type, span);
  if (figure.role === "odds" && scope.seesPublished)
    return node({ op: "unblocked", operand: read }, figure.type, span);
  return figure.role === "field" ? runFormula(scope, read) : read;
}

export function checkName(scope: Scope, name: Snippet, hint: Type | undefined): Node {
  const key = nameKey(name.text);
  const local = scope.locals.findLast((each) => nameKey(each.name) === key);
  const figure = figureNamed(scope, key);
  const [hinted] = hint ? rowsNamed(optionsOf(hint.tag === "list" ? hint.item : hint), key) : [];
  // A word that is both a figure and a choice, such as `ritual`, is the choice where a choice is wanted.
  const named = local?.type ?? (figure?.role === "field" ? figure.type : undefined);
  if (hinted && !(named && rowsNamed(optionsOf(named), key).includes(hinted)))
    return rowNode(scope, hinted, name);
  // With a field `target` and a choice `Target` for it, the letter case is all that there is to go by.
  if (hinted && !local && hinted.name === name.text && figure?.name !== name.text)
    return rowNode(scope, hinted, name);
  if (local) {
    addRef(scope, name, local);
    return readLocal(local, name);
  }
  if (figure) {
    addRef(scope, name, figure);
    return readFigure(scope, figure, name);
  }
  const helper = helperNamed(scope, key);
  if (helper) {
    addRef(scope, name, helper);
    if (!scope.resolve(helper, name)) return invalid(name);
    const body = helper.formula?.node;
    if (
      helper.parameters.length === 0 &&
      (body?.op === "loop" || (body?.op === "call" && body.operation === "deck"))
    ) {
      const message = `${name.text} would be made anew at each mention. For one, write roll my_${name.text} = ${name.text}() in the kind, and name that.`;
      return fail(scope, "ambiguous", name, message);
    }
    if (helper.parameters.length === 0)
      return node({ op: "helper", helper, args: [] }, helper.type, name, helper.random);
  }
  const builtIn = CONSTANTS.get(key);
  if (builtIn) return constant(...builtIn, name);
  if (key === "this" && scope.kind) return node({ op: "this" }, { tag: "entry", kind: scope.kind }, name);
  if (key === "inherited" && scope.inherited) return readFigure(scope, scope.inherited, name);
  return choiceOrUnknown(scope, name, hint, helper);
}

/** Words that a field would take for its value: `permanent`, or a phrase where one is wanted. */
function plainValue(scope: Scope, name: Snippet, hint: Type | undefined): Node | undefined {
  const time = NAMED_TIMES.get(nameKey(name.text));
  if (time !== undefined) return constant({ tag: "quantity", amount: time, unit: SECOND }, DURATION, name);
  return hint && valueAs(scope, { ...name, type: "value" }, hint);
}

function choiceOrUnknown(
  scope: Scope,
  name: Snippet,
  hint: Type | undefined,
  helper: Helper | undefined,
): Node {
  const rows = tablesOf(scope.system).flatMap((table) => table.rowsByKey.get(nameKey(name.text)) ?? []);
  const [row] = rows;
  const wantsOtherSort =
    hint !== undefined && !optionsOf(hint).some(({ tag }) => tag === "row" || tag === "any");
  const isOwnWord = ["instant", "forever"].includes(nameKey(name.text));
  const asValue = isOwnWord || wantsOtherSort || !row ? plainValue(scope, name, hint) : undefined;
  if (asValue) return asValue;
  if (row && rows.length === 1) return rowNode(scope, row, name);
  if (hint?.tag === "any") return invalid(name);
  if (rows.length > 1) {
    const spellings = rows.map((row) => `${row.table.name}(${name.text})`);
    return fail(
      scope,
      "ambiguous",
      name,
      `${name.text} is in more than one table. Write ${listed(spellings)}.`,
    );
  }
  if (helper)
    return fail(
      scope,
      "type-mismatch",
      name,
      `${helper.name} needs values in brackets: ${helper.name}(${helper.parameters.map((part) => part.name).join(", ")}).`,
    );
  const owners = optionsOf(scope.kind?.common.owner?.type ?? ANY).flatMap((type) =>
    type.tag === "entry" ? type.kind : [],
  );
  const ofOwner = owners.some(({ figuresByKey }) => figuresByKey.has(nameKey(name.text)))
    ? `owner.${name.text}`
    : undefined;
  const meant = owners.some(({ key }) => nameKey(key) === nameKey(name.text)) ? "owner" : ofOwner;
  if (meant)
    return fail(
      scope,
      "unknown-name",
      name,
      `A part reads what holds it through “owner”. Write ${meant}.`,
      meant,
    );
  const dice = asCountedDice(name.text, (count) => isKnownName(scope, count));
  if (dice !== undefined)
    return fail(scope, "unknown-name", name, `A count of dice goes in brackets. Write ${dice}.`, dice);
  if (hint?.tag === "odds" && hint.outcomes.some((outcome) => nameKey(outcome.name) === nameKey(name.text))) {
    const advice = `Its chance is .${snakeCase(name.text)}. To go on from it, name what decides it, as in “roll hits = die >= 10”, and use that in both.`;
    return fail(
      scope,
      "type-mismatch",
      name,
      `Odds are chances, not one roll, so they never equal ${name.text}. ${advice}`,
    );
  }
  if (hint?.tag === "row") {
    scope.report(
      unknown(
        "unknown-choice",
        asNoun(hint.table.name),
        name,
        hint.table.rows.map((row) => row.name),
      ),
    );
    return invalid(name);
  }
  const figures = visibleFigures(scope).filter(
    (figure) => scope.offers !== undefined || figure.place !== undefined,
  );
  const usable = [
    ...scope.locals.map((each) => each.name).filter(Boolean),
    ...figures.map((figure) => snakeCase(figure.name)),
  ];
  const others = [
    ...scope.system.helpers.values(),
    ...tablesOf(scope.system).flatMap((table) => table.rows),
  ].map((each) => each.name);
  const guess = closest(name.text, [
    ...usable,
    ...others,
    ...(scope.kind?.common.caster && !scope.offers ? ["caster"] : []),
  ]);
  const offered = usable.length === 0 ? "" : ` This formula may use ${listed(usable, "and")}.`;
  const advice = guess === undefined ? offered : ` Did you mean ${guess}?${scope.offers ? offered : ""}`;
  return fail(scope, "unknown-name", name, `Nothing here is called ${name.text}.${advice}`, guess);
}

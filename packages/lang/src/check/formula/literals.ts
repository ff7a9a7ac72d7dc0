// Amounts, dice and text in formulas. An amount is read by the reader of fields, so it means what it would there.
import { asEvalError, type Problem } from "../../diagnostics/diagnostic.ts";
import { poolOfNotation } from "../../dice/notation.ts";
import { readNotation } from "../../syntax/dice-notation.ts";
import type { Node } from "../../model/formula.ts";
import { tablesOf } from "../../model/system.ts";
import { NUMBER, type NumberType, optionsOf, PERCENT, TEXT, type Type } from "../../model/type.ts";
import { is, type Value } from "../../model/value.ts";
import type { Atom, Expression, ExpressionOf, ValueNode } from "../../syntax/ast.ts";
import { formulaOf, partOf } from "../../syntax/parser.ts";
import { isPlainDice } from "../../syntax/spacing.ts";
import { nameKey } from "../../values/names.ts";
import { parseDecimal } from "../../values/rational.ts";
import { PLAIN } from "../../values/units.ts";
import { readAtoms } from "../read/item.ts";
import { unknownUnit } from "../read/quantity.ts";
import { isProblem } from "../read/reader.ts";
import { readValue } from "../read/value.ts";
import { valuesOnly } from "../read/vocabulary.ts";
import { isKnownName } from "./names.ts";
import { call, constant, invalid, node, stored, words } from "./nodes.ts";
import { checkAs, fail, type Scope, settled } from "./scope.ts";
import { quotedValue, valueAs } from "./values.ts";

type AmountNode = ExpressionOf<"amount">;

function refuse(scope: Scope, found: Problem): Node {
  scope.report(found);
  return invalid(found);
}

/** A field keeps the text that was typed, to print it. What a formula gives is printed in the usual way. */
function withoutText(value: Value): Value {
  if (is("dice", value)) return { tag: "dice", term: value.term };
  if (!is("quantity", value)) return value;
  const { amount, unit } = value;
  return { tag: "quantity", amount: is("dice", amount) ? { tag: "dice", term: amount.term } : amount, unit };
}

/** For the whole of a default or of a formula field, where a bare number means what it would in a plain field. */
export function checkWhole(scope: Scope, tree: Expression, wanted: Type): Node {
  const isBare = tree.type === "amount" && wanted.tag === "number" && wanted.percent === true;
  const read = isBare
    ? readAtoms(valuesOnly(scope.system.units), wanted, scope.source, tree.atoms)
    : undefined;
  return read && isProblem(read) && read.code === "ambiguous"
    ? refuse(scope, read)
    : checkAs(scope, tree, wanted);
}

/** The words after the first number, if there are any. */
function unitWords(scope: Scope, atoms: readonly Atom[]): ValueNode | undefined {
  const first = atoms.find((atom) => atom.type === "word");
  if (!first) return undefined;
  // The 3 of `m3` is in the unit, and the 30 of `1h30min` is not.
  const ends = atoms
    .filter((atom) => atom.start >= first.start && atom.type !== "symbol")
    .map(({ end }) => end);
  const isUnit = (end: number): boolean =>
    scope.system.units.has(nameKey(partOf(scope.source, first.start, end).text));
  return partOf(scope.source, first.start, ends.findLast(isUnit) ?? ends.at(-1) ?? first.end);
}

/** The sort of number that an amount's own unit makes it. */
function typeOfAmount(scope: Scope, { atoms }: AmountNode, hint: Type | undefined): NumberType | Problem {
  const unitName = unitWords(scope, atoms);
  if (!unitName) {
    const isZero = atoms.length === 1 && atoms[0]?.text === "0";
    return isZero && hint?.tag === "number"
      ? { tag: "number", dimension: hint.dimension }
      : atoms.at(-1)?.type === "symbol"
        ? PERCENT
        : NUMBER;
  }
  const unit = scope.system.units.get(nameKey(unitName.text));
  if (unit) return { tag: "number", dimension: unit.dimension };
  const isChoice = tablesOf(scope.system).some(({ rowsByKey }) => rowsByKey.has(nameKey(unitName.text)));
  const advice = isChoice
    ? "It is a choice, so put it in a field of its own."
    : "Add an operator before it, or declare the unit in the system.";
  if (!isKnownName(scope, unitName.text)) return unknownUnit(unitName, [...scope.system.units], advice);
  const product = `${atoms[0]?.text} * ${unitName.text}`;
  const span = { start: atoms[0]?.start ?? unitName.start, end: unitName.end };
  return {
    code: "unknown-unit",
    ...span,
    message: `An operator is missing. To multiply, write ${product}.`,
    replacements: [product],
  };
}

export function checkAmount(scope: Scope, expression: AmountNode, hint: Type | undefined): Node {
  const { atoms } = expression;
  const dice = atoms[0]?.type === "dice";
  // Where a choice is wanted, `d6` may be one.
  const wantsWords =
    hint !== undefined && !optionsOf(hint).some(({ tag }) => tag === "number" || tag === "any");
  const choice = wantsWords
    ? valueAs(scope, partOf(scope.source, expression.start, expression.end), hint)
    : undefined;
  if (choice) return choice;
  const type = typeOfAmount(scope, expression, hint);
  if (isProblem(type)) return refuse(scope, type);
  const read = readAtoms(
    valuesOnly(scope.system.units),
    dice ? { ...type, dice } : type,
    scope.source,
    atoms,
  );
  if (isProblem(read)) return refuse(scope, read);
  for (const ref of read.refs) scope.addRef(ref);
  return stored(constant(withoutText(read.value), type, expression), dice);
}

/** In `1d4 + 1 hours`, as in a field, the unit is that of the whole. Undefined for any other sum. */
export function checkDiceWithUnit(scope: Scope, sum: ExpressionOf<"binary">): Node | undefined {
  const type =
    sum.right.type === "amount" && isPlainDice(sum.left) && typeOfAmount(scope, sum.right, undefined);
  if (!type || isProblem(type) || type.dimension === PLAIN) return undefined;
  const written = partOf(scope.source, sum.start, sum.end);
  const { value, refs, problems } = readValue(
    valuesOnly(scope.system.units),
    { ...type, dice: true },
    written,
  );
  if (problems.length > 0) return undefined;
  for (const ref of refs) scope.addRef(ref);
  return stored(constant(withoutText(value), type, sum), true);
}

export function checkComputedDice(scope: Scope, expression: ExpressionOf<"computed dice">): Node {
  const { count, notation, sides } = expression;
  try {
    const written = constant(parseDecimal(notation.text.replace(/\D.*/, "") || "1"), NUMBER, notation);
    const howMany = count ? checkAs(scope, count, NUMBER) : written;
    if (sides) return call("dice", [howMany, checkAs(scope, sides, NUMBER)], NUMBER, expression, true);
    poolOfNotation(readNotation(notation.text));
    return call("counted dice", [howMany, words(notation.text, notation)], NUMBER, expression, true);
  } catch (thrown) {
    const { code, message } = asEvalError(thrown);
    return fail(scope, code, expression, message);
  }
}

/** The formula in a `{hole}`, as one definite value. */
export function checkHole(scope: Scope, hole: ValueNode): Node {
  const { tree, errors } = formulaOf(hole);
  return errors[0] ? refuse(scope, errors[0]) : settled(scope, scope.check(scope, tree));
}

export function checkText(scope: Scope, expression: ExpressionOf<"text">, hint: Type | undefined): Node {
  const { parts, start, end } = expression;
  const [only] = parts;
  if (parts.length === 1 && typeof only === "string")
    return (hint && quotedValue(scope, only, hint, { start, end })) ?? words(only, expression);
  const items = parts.map((part) =>
    typeof part === "string" ? words(part, expression) : checkHole(scope, part),
  );
  return items.some((item) => item.op === "invalid")
    ? invalid(expression)
    : node({ op: "text", items }, TEXT, expression);
}

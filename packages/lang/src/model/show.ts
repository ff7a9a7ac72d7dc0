import { EvalError } from "../diagnostics/diagnostic.ts";
import { type Budget, LIMITS, spend } from "../diagnostics/limits.ts";
import { nearest } from "../dice/outcome.ts";
import { summaryIfAny } from "../dice/summary.ts";
import { isPlayable, rangeText, type Term } from "../dice/term.ts";
import { compare, decimalText, fractionText, isRational, percentText } from "../values/rational.ts";
import { TIME } from "../values/units.ts";
import { sourceOf } from "./formula.ts";
import { ANY, FRACTION, NUMBER, optionsOf, type Type } from "./type.ts";
import { is, isList, type Quantity, type Value } from "./value.ts";

/** What stands in a description or a table for a figure that is absent. */
export const NO_VALUE = "—";

export function isPercent(type: Type): boolean {
  return type.tag === "number" ? type.percent === true : type.tag === "union" && type.options.some(isPercent);
}

function isFraction(type: Type): boolean {
  return optionsOf(type).some((option) => option.tag === "number" && option.fraction === true);
}

export function itemType(type: Type): Type {
  return optionsOf(type).find((option) => option.tag === "list")?.item ?? ANY;
}

function showQuantity({ amount, unit, text }: Quantity, type: Type): string {
  if (text !== undefined) return text;
  if (unit.dimension === TIME && amount === Infinity) return "forever";
  if (unit.dimension === TIME && amount === 0 && unit.size === 1) return "instant";
  return `${show(amount, isFraction(type) ? FRACTION : NUMBER)} ${amount === 1 ? unit.name : unit.plural}`;
}

function showTerm(term: Term): string {
  const summary = isPlayable(term) ? undefined : summaryIfAny(term);
  if (!summary) return term.text;
  return compare(summary.min, summary.max) === 0
    ? decimalText(summary.min)
    : rangeText(summary.min, summary.max);
}

export function checkedText(text: string, budget: Budget): string {
  if (text.length > LIMITS.textLength)
    throw new EvalError("text-too-long", "A text would be over 1 MB long. Make it shorter.");
  spend(budget, text.length / 16);
  return text;
}

/** Joins pieces of text, and stops as soon as the whole would be over the limit. */
export function joinedText<T>(
  items: readonly T[],
  separator: string,
  textOf: (item: T) => string,
  budget: Budget,
): string {
  let text = "";
  for (const [index, item] of items.entries()) {
    if (text.length > LIMITS.textLength) break;
    text += index === 0 ? textOf(item) : separator + textOf(item);
  }
  spend(budget, items.length);
  return checkedText(text, budget);
}

/** For odds on a table, a chance of 100% says nothing, and would read as a sure success. */
export function isSureOfSomeRow(value: Value, type: Type): boolean {
  return type.tag === "odds" && type.outcomes.length === 0 && is("odds", value) && value.chance === 1;
}

/** A value as people read it. What a book typed prints as it was typed. */
export function show(value: Value, type: Type): string {
  if (typeof value === "string") return value;
  if (value === undefined) return NO_VALUE;
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (isRational(value))
    return isPercent(type) ? percentText(value) : isFraction(type) ? fractionText(value) : decimalText(value);
  if (isList(value))
    return value.length === 0
      ? "none"
      : joinedText(value, ", ", (item) => show(item, itemType(type)), { steps: Infinity });
  switch (value.tag) {
    case "interval":
      return value.rest ? rangeText(value.low, value.high) : `about ${show(nearest(value), type)}`;
    case "roll":
    case "variable":
      return NO_VALUE;
    case "dice":
      return value.text ?? showTerm(value.term);
    case "quantity":
      return showQuantity(value, type);
    case "row":
      return value.name;
    case "reference":
      return value.text ?? value.name;
    case "phrase value":
      return value.text;
    case "bands":
      return value.bands
        .map((band) => `${band.text}: ${show(band.value, type.tag === "bands" ? type.value : ANY)}`)
        .join("; ");
    case "formula":
      return value.node.type.tag === "text"
        ? sourceOf(value).replace(/^["“”„]+|["“”„]+$/g, "")
        : sourceOf(value);
    case "odds":
      return isSureOfSomeRow(value, type)
        ? value.outcomes.map(({ label, chance }) => `${label} (${percentText(chance)})`).join("; ")
        : percentText(value.chance);
  }
}

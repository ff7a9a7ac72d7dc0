import { EvalError } from "../diagnostics/diagnostic.ts";
import { type Budget, spend } from "../diagnostics/limits.ts";
import { isUnsettled, outcomeKey } from "../dice/outcome.ts";
import type { Result } from "../model/random.ts";
import { is, isList, type Value } from "../model/value.ts";
import { exactText, isRational, multiply } from "../values/rational.ts";

const isSimple = (value: Value): value is number | boolean =>
  typeof value === "number" || typeof value === "boolean";

/** Text that is the same for equal values, so that they can be told apart in linear time. */
export function valueKey(value: Value): string {
  if (typeof value !== "object") return typeof value === "string" ? JSON.stringify(value) : String(value);
  if (isList(value)) return `[${value.every(isSimple) ? value.join() : value.map(valueKey).join()}]`;
  if (isRational(value)) return exactText(value);
  switch (value.tag) {
    case "interval":
      return String(outcomeKey(value));
    case "dice":
      return value.term.key;
    case "roll":
      return value.key;
    case "variable":
      return `?${value.id}`;
    case "quantity": {
      const { amount, unit } = value;
      return `${isRational(amount) ? exactText(multiply(amount, unit.size)) : `${valueKey(amount)}×${exactText(unit.size)}`} ${unit.dimension}`;
    }
    case "row":
      return `${value.table.name}.${value.position}`;
    case "reference":
      return value.kind.name + JSON.stringify(value.name);
    case "phrase value":
      return value.phrase.name + valueKey(value.parts);
    case "bands":
      return value.bands.map((band) => `${band.text} ${valueKey(band.value)}`).join();
    case "formula":
      return value.source.text;
    case "odds":
      return [value, ...value.outcomes].map(({ chance, bounds }) => outcomeKey(bounds ?? chance)).join();
  }
}

/** Which casts a value names. They equal their spells, but have figures of their own. */
function castsIn(value: Value): string {
  if (isList(value)) return value.map(castsIn).join();
  return is("reference", value) ? String(value.cast ?? "") : "";
}

/** The same for a map, where a small number can stand for itself. Text is paid for by its length. */
export function resultKey(result: Result, budget: Budget): unknown {
  if (typeof result !== "object" && typeof result !== "string") return result;
  if (result instanceof EvalError) return isUnsettled(result) ? result : `!${result.message}`;
  if (is("row", result)) return result;
  const key = valueKey(result);
  spend(budget, 2 + key.length / 4);
  // The name of an entry is in quotes, so lists of numbers need no second walk.
  return key.includes('"') ? `${key} ${castsIn(result)}` : key;
}

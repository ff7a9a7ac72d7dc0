import { spend } from "../diagnostics/limits.ts";
import type { Context } from "../model/random.ts";
import type { Type } from "../model/type.ts";
import { is, isList, isNumeric, type Numeric, unitOf, type Value } from "../model/value.ts";
import { derive, isAmount, isRandom } from "../odds/graph.ts";
import { valueKey } from "../odds/keys.ts";
import { textKey } from "../values/names.ts";
import { compared } from "./arithmetic.ts";

function isNumber(value: Value): value is Numeric {
  return isNumeric(value) || isAmount(value);
}

/** `a = b`. An absent value equals nothing, not even another. */
export function equalTerms(context: Context, a: Value, b: Value): Value {
  if (context.rolling && (isRandom(a) || isRandom(b)))
    return derive(context, [a, b], equalTerms, { isStrict: false, operator: "=" });
  return a !== undefined && equal(context, a, b);
}

/** As in a spreadsheet, and as for choices, letter case does not count. */
export function isSameText(a: string, b: Value): boolean {
  return a === b || (typeof b === "string" && textKey(a) === textKey(b));
}

/** Within lists and phrases, a place that both leave empty is alike. */
function equal(context: Context, a: Value, b: Value): Value {
  if (typeof a === "string") return isSameText(a, b);
  if (typeof a !== "object" && typeof b !== "object") return a === b;
  if (is("row", a)) return a === b;
  if (isNumeric(a) && isNumeric(b))
    return unitOf(a).dimension === unitOf(b).dimension && compared(context, "=", a, b);
  if (is("reference", a) && is("reference", b)) return a.kind === b.kind && a.name === b.name;
  if (is("phrase value", a) && is("phrase value", b))
    return a.phrase === b.phrase && equal(context, a.parts, b.parts);
  if (!isList(a) || !isList(b)) return a === b;
  spend(context.budget, a.length);
  return a.length === b.length && a.every((item, index) => equal(context, item, b[index]) === true);
}

const LONG_LIST = 16;
const membersByList = new WeakMap<readonly Value[], Set<string>>();

export function isAmong(context: Context, item: Value, list: Value): Value {
  if (!isList(list)) return undefined;
  // Each of 10,000 spells may ask whether it is among the 10,000 that a caster knows.
  if (list.length > LONG_LIST && is("reference", item)) {
    const members = membersByList.get(list) ?? new Set(list.map(valueKey));
    membersByList.set(list, members);
    return members.has(valueKey(item));
  }
  spend(context.budget, list.length);
  return item !== undefined && list.some((each) => equal(context, item, each) === true);
}

/** Which option of a union a value is. */
export function hasType(value: Value, type: Type): boolean {
  switch (type.tag) {
    case "number":
      return isNumber(value) && unitOf(value).dimension === type.dimension;
    case "text":
      return typeof value === "string";
    case "yes/no":
      return typeof value === "boolean";
    case "row":
      return is("row", value) && value.table === type.table;
    case "phrase":
      return is("phrase value", value) && value.phrase === type.phrase;
    case "entry":
      return is("reference", value) && value.kind === type.kind;
    case "list":
      return isList(value);
    case "union":
      return type.options.some((option) => hasType(value, option));
    case "bands":
    case "formula":
    case "odds":
      return is(type.tag, value);
    case "any":
      return true;
  }
}

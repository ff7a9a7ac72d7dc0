import { spend } from "../diagnostics/limits.ts";
import { outcomeKey } from "../dice/outcome.ts";
import type { Type } from "../model/type.ts";
import { is, isList, type Value } from "../model/value.ts";
import { exactText, isRational, multiply } from "../values/rational.ts";
import { compared, type Numeric, unitOf } from "./arithmetic.ts";
import type { Frame } from "./frame.ts";

export function isNumeric(value: Value): value is Numeric {
  return isRational(value) || is("quantity", value) || is("dice", value) || is("interval", value);
}

/** An absent value equals nothing but `absent`. */
export function equal(frame: Frame, a: Value, b: Value): boolean {
  if (typeof a !== "object" && typeof b !== "object") return a === b;
  if (is("row", a)) return a === b;
  if (isNumeric(a) && isNumeric(b))
    return unitOf(a).dimension === unitOf(b).dimension && compared(frame, "=", a, b);
  if (is("reference", a) && is("reference", b)) return a.kind === b.kind && a.name === b.name;
  if (is("phrase value", a) && is("phrase value", b))
    return a.phrase === b.phrase && equal(frame, a.parts, b.parts);
  if (!isList(a) || !isList(b)) return a === b;
  spend(frame.instance, a.length);
  return a.length === b.length && a.every((item, index) => equal(frame, item, b[index]));
}

/** Text that is the same for equal values, so that they can be told apart in linear time. */
export function identityOf(value: Value): string {
  if (typeof value !== "object") return typeof value === "string" ? JSON.stringify(value) : String(value);
  if (isRational(value)) return exactText(value);
  if (isList(value)) return `[${value.map(identityOf).join()}]`;
  switch (value.tag) {
    case "interval":
      return String(outcomeKey(value));
    case "dice":
      return value.term.key;
    case "quantity": {
      const { amount, unit } = value;
      return `${isRational(amount) ? exactText(multiply(amount, unit.size)) : `${identityOf(amount)}×${exactText(unit.size)}`} ${unit.dimension}`;
    }
    case "row":
      return `${value.table.name}.${value.position}`;
    case "reference":
      return value.kind.name + JSON.stringify(value.name);
    case "phrase value":
      return value.phrase.name + identityOf(value.parts);
    case "bands":
      return value.bands.map((band) => `${band.text} ${identityOf(band.value)}`).join();
    case "formula":
      return value.source.text;
    case "odds":
      return value.outcomes.map((outcome) => exactText(outcome.chance)).join();
  }
}

const LONG_LIST = 16;
const membersByList = new WeakMap<readonly Value[], Set<string>>();

export function includes(frame: Frame, list: readonly Value[], item: Value): boolean {
  // Each of 10,000 spells may ask whether it is among the 10,000 that a caster knows.
  if (list.length > LONG_LIST && is("reference", item)) {
    if (!membersByList.has(list)) membersByList.set(list, new Set(list.map(identityOf)));
    return membersByList.get(list)!.has(identityOf(item));
  }
  spend(frame.instance, list.length);
  return list.some((each) => equal(frame, item, each));
}

/** Which option of a union a value is. */
export function hasType(value: Value, type: Type): boolean {
  switch (type.tag) {
    case "number":
      return isNumeric(value) && unitOf(value).dimension === type.dimension;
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

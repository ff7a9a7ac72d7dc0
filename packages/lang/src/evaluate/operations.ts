import type { Comparison, Operator, Rounding } from "../dice/outcome.ts";
import type { Operation } from "../model/formula.ts";
import type { Row } from "../model/system.ts";
import { NUMBER } from "../model/type.ts";
import type { Amount, Bands } from "../model/value.ts";
import {
  amountIn,
  calculate,
  compared,
  type Numeric,
  raised,
  rounded,
  unitOf,
  withUnit,
} from "./arithmetic.ts";
import { DICE_OPERATIONS, sameDice } from "./dice-operations.ts";
import { bandFor, type Implementation, LIST_OPERATIONS } from "./list-operations.ts";
import { checkedText, show } from "./show.ts";
import { resultOf } from "./walk.ts";

const calculating =
  (operator: Operator): Implementation =>
  (frame, a: Numeric, b: Numeric) =>
    calculate(frame, operator, a, b);
const comparing =
  (comparison: Comparison): Implementation =>
  (frame, a: Numeric, b: Numeric) =>
    compared(frame, comparison, a, b);
const rounding =
  (how: Rounding): Implementation =>
  (frame, value: Numeric) =>
    rounded(frame, how, value);

export const OPERATIONS: Record<Operation, Implementation> = {
  "+": calculating("+"),
  "-": calculating("-"),
  "*": calculating("*"),
  "/": calculating("/"),
  min: calculating("min"),
  max: calculating("max"),
  "^": raised,
  "<": comparing("<"),
  "<=": comparing("<="),
  ">": comparing(">"),
  ">=": comparing(">="),
  floor: rounding("floor"),
  ceil: rounding("ceil"),
  round: rounding("round"),
  abs: rounding("abs"),
  convert: (frame, value: Numeric, like: Numeric) =>
    withUnit(amountIn(frame, value, unitOf(like)), unitOf(like)),
  not: (_, truth: boolean) => !truth,
  "same dice": sameDice,
  position: (_, row: Row) => row.position,
  lookup: (frame, bands: Bands, key: Numeric | Row) => bandFor(frame, bands, key)?.value,
  reached: (frame, bands: Bands, key: Numeric | Row) => bandFor(frame, bands, key, true)?.value,
  lower: (frame, text: string) => checkedText(text.toLowerCase(), frame.instance),
  upper: (frame, text: string) => checkedText(text.toUpperCase(), frame.instance),
  signed: (frame, amount: Amount) => show(resultOf(frame, amount), NUMBER).replace(/^(?!-)/, "+"),
  ...LIST_OPERATIONS,
  ...DICE_OPERATIONS,
};

const safe = (result: number): number | undefined => (Number.isSafeInteger(result) ? result + 0 : undefined);

/** Shortcuts for two small whole numbers, which nearly every sum in a rulebook is. Undefined means no shortcut. */
export const ON_WHOLE_NUMBERS: Partial<
  Record<Operation, (a: number, b: number) => number | boolean | undefined>
> = {
  "+": (a, b) => safe(a + b),
  "-": (a, b) => safe(a - b),
  "*": (a, b) => safe(a * b),
  min: Math.min,
  max: Math.max,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

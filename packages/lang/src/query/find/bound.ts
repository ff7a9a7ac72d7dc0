// What is known of a value over many builds at once. A bound may say too little, but never anything false.
import { between, highOf, lowOf, type Outcome } from "../../dice/outcome.ts";
import { amountOf, is, isList, isNumeric, type Numeric, unitOf, type Value } from "../../model/value.ts";
import { memoised } from "../../values/memo.ts";
import {
  add,
  ceil,
  compare,
  divide,
  floor,
  isInfinite,
  isRational,
  multiply,
  type Rational,
} from "../../values/rational.ts";
import { measureOf } from "../mean.ts";

/** But for `mayBeAbsent`, each speaks only of the builds where the value is present, and is undefined if unknown. */
export interface Bounds {
  readonly mayBeAbsent: boolean;
  /** It is one of these. */
  readonly values: readonly Value[] | undefined;
  /** It is a number or an amount within this, in base units. */
  readonly range: Outcome | undefined;
  /** Whether it is known to be a whole number of them. */
  readonly isWhole: boolean;
  /** What it counts as in an aim is within this: see `measureOf`. */
  readonly measure: Outcome | undefined;
  /** It is a list of these, in order. */
  readonly items: readonly ItemBound[] | undefined;
  /** Gives a slot of a phrase, a cell of a row, or the chance of an outcome of odds. */
  readonly parts: ((index: number) => Bounds) | undefined;
}

export interface ItemBound {
  readonly bound: Bounds;
  /** Whether every build has the item. */
  readonly isCertain: boolean;
}

const MOST_VALUES = 64;
const MOST_ITEMS = 256;

export function bounded({
  mayBeAbsent = false,
  values,
  range,
  isWhole = false,
  measure = range,
  items,
  parts,
}: Partial<Bounds>): Bounds {
  return { mayBeAbsent, values, range, isWhole, measure, items, parts };
}

export const UNBOUNDED = bounded({ mayBeAbsent: true });
export const ALWAYS_ABSENT = bounded({ mayBeAbsent: true, values: [] });
/** Of what no build gets to work out. */
export const IMPOSSIBLE = bounded({ values: [] });

export function numberIn(range: Outcome, mayBeAbsent: boolean, isWhole = false): Bounds {
  return {
    mayBeAbsent,
    values: undefined,
    range,
    isWhole,
    measure: range,
    items: undefined,
    parts: undefined,
  };
}

export function mayBePresent({ values }: Bounds): boolean {
  return values?.length !== 0;
}

export function withAbsence(bound: Bounds, mayBeAbsent: boolean): Bounds {
  if (bound.mayBeAbsent === mayBeAbsent) return bound;
  const { values, range, isWhole, measure, items, parts } = bound;
  return { mayBeAbsent, values, range, isWhole, measure, items, parts };
}

/** Whether it leaves no doubt about the value. */
export function isSettled({ mayBeAbsent, values, range }: Bounds): boolean {
  return values?.length === 0 || (!mayBeAbsent && (values?.length === 1 || isRational(range)));
}

/** An approximate number has very long ends, which would slow all that is reckoned with them. */
const GRAIN = 2 ** 20;

function rangeOf(value: Numeric): Outcome | undefined {
  const [amount, { size }] = [amountOf(value), unitOf(value)];
  if (isRational(amount)) return multiply(amount, size);
  if (!is("interval", amount)) return undefined;
  const inGrains = (end: Rational): Rational => multiply(multiply(end, size), GRAIN);
  return between(divide(floor(inGrains(amount.low)), GRAIN), divide(ceil(inGrains(amount.high)), GRAIN));
}

function describe(value: NonNullable<Value>): Bounds {
  const measure = measureOf(value);
  const range = isNumeric(value) ? rangeOf(value) : undefined;
  const inner = is("phrase value", value)
    ? value.parts
    : is("odds", value)
      ? value.outcomes.map(({ chance }) => chance)
      : undefined;
  return bounded({
    values: [value],
    measure,
    range,
    isWhole: typeof range === "number",
    items:
      isList(value) && value.length <= MOST_ITEMS
        ? value.map((item) => ({ bound: boundOfValue(item), isCertain: true }))
        : undefined,
    parts: inner && ((index) => boundOfValue(inner[index])),
  });
}

const described = new WeakMap<object, Bounds>();

export function boundOfValue(value: Value): Bounds {
  if (value === undefined) return ALWAYS_ABSENT;
  if (typeof value !== "object") return describe(value);
  const bound = described.get(value) ?? describe(value);
  described.set(value, bound);
  return bound;
}

export function hull(a: Outcome, b: Outcome): Outcome {
  const [low, high] = [lowOf(b), highOf(b)];
  return between(
    compare(lowOf(a), low) < 0 ? lowOf(a) : low,
    compare(highOf(a), high) > 0 ? highOf(a) : high,
  );
}

function eitherItems(a: readonly ItemBound[], b: readonly ItemBound[]): ItemBound[] {
  const [longer, shorter] = a.length < b.length ? [b, a] : [a, b];
  return longer.map(({ bound, isCertain }, index) => ({
    bound: oneOrOther(bound, shorter[index]?.bound ?? IMPOSSIBLE),
    isCertain: isCertain && shorter[index]?.isCertain === true,
  }));
}

function eitherParts(a: Bounds["parts"], b: Bounds["parts"]): Bounds["parts"] {
  return a && b && memoised((index: number) => oneOrOther(a(index), b(index)));
}

/** Of rows that are too many to list, the columns still have bounds. */
function partsOrCells({ parts, values }: Bounds): Bounds["parts"] {
  if (parts || !values?.every((value) => is("row", value))) return parts;
  return (index) => anyOneOf(values.map(({ cells }) => boundOfValue(cells[index])));
}

export function oneOrOther(a: Bounds, b: Bounds): Bounds {
  if (a === b) return a;
  const mayBeAbsent = a.mayBeAbsent || b.mayBeAbsent;
  if (!mayBePresent(a) || !mayBePresent(b)) return withAbsence(mayBePresent(a) ? a : b, mayBeAbsent);
  const [own, other] = [a.values, b.values];
  const values = own && other && [...own, ...other.filter((value) => !own.includes(value))];
  const isListed = values !== undefined && values.length <= MOST_VALUES;
  const range = a.range === undefined || b.range === undefined ? undefined : hull(a.range, b.range);
  return {
    mayBeAbsent,
    values: isListed ? values : undefined,
    range,
    isWhole: a.isWhole && b.isWhole,
    measure:
      a.measure === a.range && b.measure === b.range
        ? range
        : a.measure === undefined || b.measure === undefined
          ? undefined
          : hull(a.measure, b.measure),
    items: a.items && b.items && eitherItems(a.items, b.items),
    parts: isListed ? eitherParts(a.parts, b.parts) : eitherParts(partsOrCells(a), partsOrCells(b)),
  };
}

/** A long list is halved, since the parts of each union are asked of the two before it. */
export function anyOneOf(bounds: readonly Bounds[]): Bounds {
  if (bounds.length <= MOST_VALUES) return bounds.reduce(oneOrOther, IMPOSSIBLE);
  const middle = bounds.length >> 1;
  return oneOrOther(anyOneOf(bounds.slice(0, middle)), anyOneOf(bounds.slice(middle)));
}

/** Of only those builds where it is above a limit, or with `way` -1, below it. */
export function beyond(bound: Bounds, limit: Rational, way: 1 | -1): Bounds {
  const { range, isWhole, mayBeAbsent } = bound;
  if (range === undefined || isInfinite(limit)) return bound;
  const nearest = isWhole ? add(way > 0 ? floor(limit) : ceil(limit), way) : limit;
  const [near, far] = way > 0 ? [lowOf(range), highOf(range)] : [highOf(range), lowOf(range)];
  if (compare(near, nearest) * way >= 0 || compare(far, nearest) * way < 0) return bound;
  return numberIn(way > 0 ? between(nearest, far) : between(far, nearest), mayBeAbsent, isWhole);
}

/** The answers that a condition may give, as bits. */
export type Truth = number;
export const [MAY_HOLD, MAY_FAIL, MAY_LACK] = [1, 2, 4];

const TRUTHS = Array.from({ length: 8 }, (_, truth) =>
  anyOneOf([true, false, undefined].filter((_answer, bit) => truth & (1 << bit)).map(boundOfValue)),
);

export function truthOfBound({ values, mayBeAbsent }: Bounds): Truth {
  const answers = values
    ? (values.includes(true) ? MAY_HOLD : 0) | (values.includes(false) ? MAY_FAIL : 0)
    : MAY_HOLD | MAY_FAIL;
  return mayBeAbsent ? answers | MAY_LACK : answers;
}

export function truthBound(truth: Truth): Bounds {
  return TRUTHS[truth] ?? UNBOUNDED;
}

export function truthFrom(mayHold: boolean, mayFail: boolean, mayLack = false): Truth {
  return (mayHold ? MAY_HOLD : 0) | (mayFail ? MAY_FAIL : 0) | (mayLack ? MAY_LACK : 0);
}

export function negatedTruth(truth: Truth): Truth {
  return truthFrom((truth & MAY_FAIL) !== 0, (truth & MAY_HOLD) !== 0, (truth & MAY_LACK) !== 0);
}

/** `yes or absent` is yes. */
export function eitherHolds(a: Truth, b: Truth): Truth {
  const undecided = a & ~MAY_HOLD;
  if (undecided === 0) return a;
  const lacks = (b & MAY_LACK) !== 0 || ((a & MAY_LACK) !== 0 && (b & MAY_FAIL) !== 0);
  return truthFrom(((a | b) & MAY_HOLD) !== 0, (a & b & MAY_FAIL) !== 0, lacks);
}

export function bothHold(a: Truth, b: Truth): Truth {
  return negatedTruth(eitherHolds(negatedTruth(a), negatedTruth(b)));
}

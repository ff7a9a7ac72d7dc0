// Bounds for lists, whose items a build may have or not.
import { isSameText } from "../../builtins/equality.ts";
import { between, highOf, lowOf, operate, type Outcome } from "../../dice/outcome.ts";
import type { NodeOf } from "../../model/formula.ts";
import { is, type Value } from "../../model/value.ts";
import { add, compare, isRational, type Rational, sign } from "../../values/rational.ts";
import {
  ALWAYS_ABSENT,
  type Bounds,
  bounded,
  eitherHolds,
  hull,
  IMPOSSIBLE,
  type ItemBound,
  MAY_FAIL,
  MAY_HOLD,
  mayBePresent,
  numberIn,
  oneOrOther,
  negatedTruth,
  type Truth,
  truthBound,
  truthFrom,
  truthOfBound,
  UNBOUNDED,
  withAbsence,
} from "./bound.ts";
import type { Bounder, BoundScope } from "./scope.ts";

type OnItems = (items: readonly ItemBound[], second: Bounds) => Bounds | undefined;

function sum(items: readonly ItemBound[]): Bounds | undefined {
  let [low, high]: [Rational, Rational] = [0, 0];
  let [mayBeAbsent, isWhole] = [false, true];
  for (const { bound, isCertain } of items) {
    mayBeAbsent ||= bound.mayBeAbsent;
    if (!mayBePresent(bound)) continue;
    if (bound.range === undefined) return undefined;
    isWhole &&= bound.isWhole;
    const [least, most] = [lowOf(bound.range), highOf(bound.range)];
    if (least === Infinity || most === -Infinity) return undefined;
    if (isCertain || sign(least) < 0) low = add(low, least);
    if (isCertain || sign(most) > 0) high = add(high, most);
  }
  return numberIn(between(low, high), mayBeAbsent, isWhole);
}

/** `ifEmpty` is what the operation gives for no items. */
function folding(operator: "*" | "min" | "max", ifEmpty: Outcome | undefined): OnItems {
  return (items) => {
    let [range, mayBeEmpty] = [ifEmpty, ifEmpty === undefined];
    for (const { bound, isCertain } of items.filter((item) => mayBePresent(item.bound))) {
      if (bound.range === undefined) return undefined;
      const joined = range === undefined ? bound.range : operate(operator, range, bound.range);
      const withIt = mayBeEmpty ? hull(joined, bound.range) : joined;
      range = isCertain || range === undefined ? withIt : hull(range, withIt);
      mayBeEmpty &&= !isCertain;
    }
    return range === undefined
      ? ALWAYS_ABSENT
      : numberIn(
          range,
          mayBeEmpty || items.some(({ bound }) => bound.mayBeAbsent),
          items.every(({ bound }) => bound.isWhole),
        );
  };
}

function anyHolds(items: readonly ItemBound[], test: (item: Bounds) => Truth): Truth {
  let truth = MAY_FAIL;
  for (const { bound, isCertain } of items)
    truth = eitherHolds(truth, isCertain ? test(bound) : test(bound) | MAY_FAIL);
  return truth;
}

function first(items: readonly ItemBound[]): Bounds {
  let found = IMPOSSIBLE;
  for (const { bound, isCertain } of items) {
    found = oneOrOther(found, bound);
    if (isCertain) return found;
  }
  return withAbsence(found, true);
}

const certainCount = (items: readonly ItemBound[]): number =>
  items.filter(({ isCertain }) => isCertain).length;

function isAtom(value: Value): boolean {
  return (
    typeof value === "boolean" || typeof value === "string" || is("row", value) || is("reference", value)
  );
}

function isSame(a: Value, b: Value): boolean {
  return a === b || (is("reference", a) && is("reference", b) && a.kind === b.kind && a.name === b.name);
}

function presentAlike(a: Bounds, b: Bounds, areNumbers: boolean): Truth {
  if (a.range !== undefined && b.range !== undefined) {
    const meet =
      compare(lowOf(a.range), highOf(b.range)) <= 0 && compare(lowOf(b.range), highOf(a.range)) <= 0;
    return truthFrom(meet, !(meet && areNumbers && isRational(a.range) && isRational(b.range)));
  }
  const [atoms, other] = a.values?.every(isAtom)
    ? [a.values, b]
    : [b.values?.every(isAtom) ? b.values : undefined, a];
  if (atoms && other.range !== undefined) return MAY_FAIL;
  if (!atoms || !other.values) return MAY_HOLD | MAY_FAIL;
  const meet = other.values.some((value) => atoms.some((atom) => isSame(atom, value)));
  // Letter case counts for `distinct`, and not for `=`.
  const isNear = (atom: Value): boolean =>
    typeof atom === "string" &&
    other.values?.some((value) => value !== atom && isSameText(atom, value)) === true;
  if (atoms.some(isNear)) return MAY_HOLD | MAY_FAIL;
  return truthFrom(meet, !meet || atoms.length > 1 || other.values.length > 1);
}

/** An absent value equals nothing. `areNumbers` says that equal amounts are of one sort. */
export function equalTruth(a: Bounds, b: Bounds, areNumbers: boolean): Truth {
  const [hasA, hasB] = [mayBePresent(a), mayBePresent(b)];
  const byAbsence = truthFrom(false, a.mayBeAbsent || b.mayBeAbsent);
  return hasA && hasB ? byAbsence | presentAlike(a, b, areNumbers) : byAbsence;
}

export function among(item: Bounds, list: Bounds): Bounds {
  if (!mayBePresent(list)) return ALWAYS_ABSENT;
  if (!list.items) return UNBOUNDED;
  const present = withAbsence(item, false);
  const truth = mayBePresent(item) ? anyHolds(list.items, (each) => equalTruth(present, each, false)) : 0;
  return truthBound(truth | truthFrom(false, item.mayBeAbsent, list.mayBeAbsent));
}

/** An item stays unless it is absent, or an earlier one is the same. */
function distinct(items: readonly ItemBound[]): Bounds {
  const kept = items.flatMap((item, index) => {
    const isRepeat = anyHolds(items.slice(0, index), (earlier) => equalTruth(earlier, item.bound, false));
    if (isRepeat === MAY_HOLD || !mayBePresent(item.bound)) return [];
    if (isRepeat === MAY_FAIL && !item.bound.mayBeAbsent) return item;
    return { ...item, bound: withAbsence(item.bound, false), isCertain: false };
  });
  return bounded({ items: kept });
}

const ON_ITEMS: Readonly<Record<string, OnItems>> = {
  sum,
  product: folding("*", 1),
  least: folding("min", undefined),
  greatest: folding("max", undefined),
  count: (items) => numberIn(between(certainCount(items), items.length), false, true),
  "has items": (items) => truthBound(truthFrom(items.length > 0, certainCount(items) === 0)),
  any: (items) => truthBound(anyHolds(items, truthOfBound)),
  all: (items) => truthBound(negatedTruth(anyHolds(items, (item) => negatedTruth(truthOfBound(item))))),
  first,
  distinct,
  last: (items) => first(items.toReversed()),
  concat: (items, other) => other.items && bounded({ items: [...items, ...other.items] }),
  item: (items, { range }) =>
    typeof range === "number" &&
    range >= 1 &&
    range <= items.length &&
    items.slice(0, range).every(({ isCertain }) => isCertain)
      ? items[range - 1]?.bound
      : undefined,
};

export const LIST_BOUNDS = Object.entries(ON_ITEMS).map(
  ([operation, rule]) =>
    [
      operation,
      ({ items }: Bounds, second: Bounds): Bounds | undefined => items && rule(items, second),
    ] as const,
);

export function boundEach(scope: BoundScope, node: NodeOf<"each">): Bounder {
  if (node.by) return () => UNBOUNDED;
  const [list, yields] = [scope.bounder(node.list), scope.bounder(node.yields)];
  const where = node.where && scope.bounder(node.where);
  const mapped = ({ bound, isCertain }: ItemBound, locals: Bounds[]): ItemBound | undefined => {
    locals[node.slot] = bound;
    const truth = where ? truthOfBound(where(locals)) : MAY_HOLD;
    return truth & MAY_HOLD
      ? { bound: yields(locals), isCertain: isCertain && truth === MAY_HOLD }
      : undefined;
  };
  // What an item gives by itself is the same whichever others a build has.
  const standsAlone = [node.yields, node.where].every(
    (each) => !each || (!each.random && each.lowestLocal >= node.slot && scope.isFixed(each)),
  );
  const known = new WeakMap<ItemBound, ItemBound | "left out">();
  return (locals) => {
    const source = list(locals);
    if (!source.items) return mayBePresent(source) ? UNBOUNDED : ALWAYS_ABSENT;
    const items: ItemBound[] = [];
    for (const item of source.items) {
      let result = known.get(item);
      if (!result) {
        result = mapped(item, locals) ?? "left out";
        if (standsAlone) known.set(item, result);
      }
      if (result !== "left out") items.push(result);
    }
    return bounded({ items, mayBeAbsent: source.mayBeAbsent });
  };
}

export function boundFold(scope: BoundScope, node: NodeOf<"fold">): Bounder {
  const [initial, list, step] = [
    scope.bounder(node.initial),
    scope.bounder(node.list),
    scope.bounder(node.step),
  ];
  return (locals) => {
    let running = initial(locals);
    const { items, mayBeAbsent } = list(locals);
    if (!items) return UNBOUNDED;
    for (const { bound, isCertain } of items) {
      [locals[node.slot], locals[node.slot + 1]] = [running, bound];
      running = isCertain ? step(locals) : oneOrOther(running, step(locals));
    }
    return mayBeAbsent ? withAbsence(running, true) : running;
  };
}

/** Whether a rule fires, which is yes or no. */
export function firing(list: Bounder | undefined, condition: Bounder): () => Truth {
  const fires = (locals: Bounds[]): Truth => {
    const truth = truthOfBound(condition(locals));
    return truthFrom((truth & MAY_HOLD) !== 0, truth !== MAY_HOLD);
  };
  return () => {
    if (!list) return fires([]);
    const source = list([]);
    if (!source.items) return truthFrom(mayBePresent(source), true);
    return anyHolds(source.items, (item) => fires([item])) | truthFrom(false, source.mayBeAbsent);
  };
}

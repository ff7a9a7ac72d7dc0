// What moved between two books, which may use different systems.
import { sameDice } from "../builtins/arithmetic.ts";
import { idsOf } from "../check/book/ids.ts";
import { ifAffordable } from "../diagnostics/diagnostic.ts";
import { LIMITS } from "../diagnostics/limits.ts";
import { valueOf } from "../evaluate/evaluation.ts";
import { instanceOf, partsInField } from "../evaluate/figures.ts";
import { type Evaluation, frameFor, type Instance } from "../evaluate/frame.ts";
import type { Book, BookEntry } from "../model/book.ts";
import { isPercent, itemType, show } from "../model/show.ts";
import { type Figure, type Kind, partKindOf } from "../model/system.ts";
import { ANY, PERCENT, type Type } from "../model/type.ts";
import {
  amountOf,
  asDigits,
  type Band,
  type Bands,
  is,
  isList,
  isNumeric,
  type Odds,
  unitOf,
  type Value,
} from "../model/value.ts";
import { valueKey } from "../odds/keys.ts";
import { blocksOf } from "../present/card.ts";
import { chartOf } from "../present/chart.ts";
import { showExactly } from "../validate/expect.ts";
import { groupBy } from "../values/groups.ts";
import { remember } from "../values/memo.ts";
import { nameKey } from "../values/names.ts";
import {
  compare,
  decimalText,
  divide,
  exactText,
  isRational,
  isWhole,
  multiply,
  negate,
  type Rational,
  sign,
  subtract,
} from "../values/rational.ts";
import { baseUnit } from "../values/units.ts";
import { titleOf } from "./subject.ts";

export interface Move {
  /** As a formula would name it: `tp`, `casting.botch`. */
  readonly label: string;
  readonly before: string;
  readonly after: string;
  /** How far a number moved, with its sign. */
  readonly by: string | undefined;
}

/** An entry that is only in one of the books has no moves. */
export interface EntryChange {
  /** The new entry, if there is one. */
  readonly entry: BookEntry;
  readonly before: BookEntry | undefined;
  readonly after: BookEntry | undefined;
  readonly moves: readonly Move[];
}

export interface Difference {
  readonly changes: readonly EntryChange[];
  readonly unchanged: number;
}

/** What each of two things has under each key, with the new one's keys first. */
function paired<T>(
  before: readonly T[],
  after: readonly T[],
  keyOf: (item: T) => string,
): [key: string, before: T | undefined, after: T | undefined][] {
  const byKey = (items: readonly T[]): Map<string, T> => new Map(items.map((item) => [keyOf(item), item]));
  const [olds, news] = [byKey(before), byKey(after)];
  return [...new Set([...news.keys(), ...olds.keys()])].map((key) => [key, olds.get(key), news.get(key)]);
}

/** Numbers count by their worth. A choice counts by its name, since its position may differ between two systems. */
function bandKey({ text, low, high, excludesLow, excludesHigh }: Band): string {
  return /\d/.test(text)
    ? [exactText(low), exactText(high), excludesLow, excludesHigh].join()
    : nameKey(text);
}

type Part = readonly [label: string, before: Value, after: Value];

function pairBands(a: Bands, b: Bands): Part[] {
  return paired(a.bands, b.bands, bandKey).map(([, x, y]) => [(y ?? x)?.text ?? "", x?.value, y?.value]);
}

/** Equal in worth, however they are written: `60 min` is `1 hour`, and `1d6 + 1d6` is `2d6`. */
function same(instance: Instance, a: Value, b: Value): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object") return false;
  if (isList(a) && isList(b))
    return a.length === b.length && a.every((item, at) => same(instance, item, b[at]));
  if (is("bands", a) && is("bands", b)) return pairBands(a, b).every(([, x, y]) => same(instance, x, y));
  if (is("phrase value", a) && is("phrase value", b)) return same(instance, a.parts, b.parts);
  if (!isNumeric(a) || !isNumeric(b)) return show(a, ANY) === show(b, ANY);
  if (valueKey(asDigits(a)) === valueKey(asDigits(b))) return true;
  const hasDice = is("dice", amountOf(a)) || is("dice", amountOf(b));
  if (!hasDice || unitOf(a).dimension !== unitOf(b).dimension) return false;
  return ifAffordable(() => sameDice(frameFor({ ...instance, steps: LIMITS.entrySteps }), a, b)) ?? false;
}

const MOST_PLACES = 12;

/** In decimals if they come to an end, as those that a book wrote do. */
function showUnrounded(value: Rational, type: Type): string {
  const [number, mark] = isPercent(type) ? [multiply(value, 100), "%"] : [value, ""];
  return isWhole(multiply(number, 10 ** MOST_PLACES))
    ? decimalText(number, MOST_PLACES) + mark
    : showExactly(value, type);
}

/** For two values that differ but print alike. */
function showClosely(value: Value, type: Type): string {
  if (is("interval", value)) return `about ${showClosely(asDigits(value), type)}`;
  if (isRational(value)) return showUnrounded(value, type);
  if (is("quantity", value) && isRational(value.amount)) {
    // A system's own unit may be what has changed.
    const unit = value.unit.definition ? baseUnit(value.unit.dimension) : value.unit;
    return `${showUnrounded(divide(multiply(value.amount, value.unit.size), unit.size), ANY)} ${unit.plural}`;
  }
  const mean = chartOf(value)?.summary;
  return mean === undefined ? showExactly(value, type) : `${show(value, type)} (mean ${mean})`;
}

function move(label: string, a: Value, b: Value, [typeA, typeB]: readonly [Type, Type]): Move {
  const [before, after] = [show(a, typeA), show(b, typeB)];
  const gap = isRational(a) && isRational(b) ? subtract(b, a) : undefined;
  const sizeOf = (size: Rational): string =>
    show(size, typeB) === show(0, typeB) ? showUnrounded(size, typeB) : show(size, typeB);
  const by = gap === undefined ? undefined : sign(gap) < 0 ? `-${sizeOf(negate(gap))}` : `+${sizeOf(gap)}`;
  return before === after
    ? { label, before: showClosely(a, typeA), after: showClosely(b, typeB), by }
    : { label, before, after, by };
}

/** A table moves row by row, and so do the items of lists that would otherwise print alike. */
function valueMoves(instance: Instance, [label, a, b]: Part, [typeA, typeB]: readonly [Type, Type]): Move[] {
  if (same(instance, a, b)) return [];
  const within = (parts: readonly Part[], typeOf: (type: Type) => Type): Move[] =>
    parts.flatMap(([key, x, y]) =>
      valueMoves(instance, [`${label}[${key}]`, x, y], [typeOf(typeA), typeOf(typeB)]),
    );
  if (is("bands", a) && is("bands", b))
    return within(pairBands(a, b), (type) => (type.tag === "bands" ? type.value : ANY));
  if (isList(a) && isList(b) && a.length === b.length && show(a, typeA) === show(b, typeB))
    return within(
      a.map((item, index) => [String(index + 1), item, b[index]]),
      itemType,
    );
  return [move(label, a, b, [typeA, typeB])];
}

function oddsMoves(key: string, a: Odds | undefined, b: Odds | undefined): Move[] {
  const chances = [{ label: key, before: a?.chance, after: b?.chance }];
  // Of only two outcomes, each says no more than the chance does.
  if (a && b && Math.max(a.outcomes.length, b.outcomes.length) > 2) {
    for (const [outcome, x, y] of paired(a.outcomes, b.outcomes, (each) => each.key))
      chances.push({ label: `${key}.${outcome}`, before: x?.chance, after: y?.chance });
  }
  return chances
    .filter(({ before, after }) =>
      before === undefined || after === undefined ? before !== after : compare(before, after) !== 0,
    )
    .map(({ label, before, after }) => move(label, before, after, [PERCENT, PERCENT]));
}

type FigurePair = readonly [key: string, before: Figure | undefined, after: Figure | undefined];

function pairFigures(before: Kind, after: Kind): FigurePair[] {
  const figuresOf = ({ fields, stats, odds }: Kind): Figure[] => [...fields, ...stats, ...odds];
  return paired(figuresOf(before), figuresOf(after), (figure) => figure.key);
}

/** Parts are paired by their places in the list. */
function partMoves(field: Figure, olds: readonly Instance[], news: readonly Instance[]): Move[] {
  return (olds.length > news.length ? olds : news).flatMap((_, index) => {
    const [old, now] = [olds[index], news[index]];
    const label = field.type.tag === "list" ? `${field.key}[${index + 1}]` : field.key;
    if (!old || !now) return move(label, old?.asPart?.reference, now?.asPart?.reference, [ANY, ANY]);
    const figures = pairFigures(old.checked.entry.kind, now.checked.entry.kind);
    return movesOf(old, now, figures).map((each) => ({ ...each, label: `${label}.${each.label}` }));
  });
}

function movesOf(before: Instance, after: Instance, figures: readonly FigurePair[]): Move[] {
  const moves: Move[] = [];
  const [oldName, newName] = [titleOf(before.checked.entry), titleOf(after.checked.entry)];
  if (oldName !== newName && !after.asPart)
    moves.push({ label: "name", before: oldName, after: newName, by: undefined });
  for (const [key, oldFigure, newFigure] of figures) {
    if (oldFigure && newFigure && partKindOf(oldFigure) && partKindOf(newFigure)) {
      moves.push(...partMoves(newFigure, partsInField(before, oldFigure), partsInField(after, newFigure)));
      continue;
    }
    const [a, b] = [oldFigure && valueOf(before, oldFigure), newFigure && valueOf(after, newFigure)];
    if (a === b) continue;
    if ((a === undefined || is("odds", a)) && (b === undefined || is("odds", b)))
      moves.push(...oddsMoves(key, a, b));
    else moves.push(...valueMoves(after, [key, a, b], [oldFigure?.type ?? ANY, newFigure?.type ?? ANY]));
  }
  const [oldBlock, newBlock] = [blocksOf(before)[0], blocksOf(after)[0]];
  if (!after.asPart && (oldBlock === undefined) !== (newBlock === undefined))
    moves.push({
      label: "blocked",
      before: oldBlock ? "yes" : "no",
      after: newBlock ? "yes" : "no",
      by: undefined,
    });
  return moves;
}

/** Pairs each new entry with the old one of its kind and name, or else of its id, as after a rename. */
function pairEntries(
  before: Book,
  after: Book,
): { pairs: Map<BookEntry, BookEntry>; removed: Set<BookEntry> } {
  const pairs = new Map<BookEntry, BookEntry>();
  const removed = new Set(before.entries.filter((entry) => entry.published));
  const identities = [
    (_: Book, entry: BookEntry): string => titleOf(entry),
    (book: Book, entry: BookEntry): string => idsOf(book)[entry.index] ?? "",
  ];
  for (const identity of identities) {
    const keyOf = (book: Book, entry: BookEntry): string =>
      `${entry.kind.key} ${entry.isCast} ${identity(book, entry)}`;
    // Casts may share a name, and are paired in order.
    const waiting = groupBy([...removed].toReversed(), (entry) => keyOf(before, entry));
    for (const entry of after.entries) {
      const match = entry.published && !pairs.has(entry) && waiting.get(keyOf(after, entry))?.pop();
      if (!match) continue;
      pairs.set(entry, match);
      removed.delete(match);
    }
  }
  return { pairs, removed };
}

/** Entries in the order of the new book, and then those that it has lost. */
export function diffBooks(before: Evaluation, after: Evaluation): Difference {
  const { pairs, removed } = pairEntries(before.book, after.book);
  const figuresByKind = new Map<Kind, FigurePair[]>();
  const changes: EntryChange[] = [];
  let unchanged = 0;
  for (const entry of after.book.entries.filter((each) => each.published)) {
    const old = pairs.get(entry);
    const figures =
      old &&
      (figuresByKind.get(entry.kind) ??
        remember(figuresByKind, entry.kind, pairFigures(old.kind, entry.kind)));
    const moves = old && figures ? movesOf(instanceOf(before, old), instanceOf(after, entry), figures) : [];
    if (old && moves.length === 0) unchanged++;
    else changes.push({ entry, before: old, after: entry, moves });
  }
  for (const entry of removed) changes.push({ entry, before: entry, after: undefined, moves: [] });
  return { changes, unchanged };
}

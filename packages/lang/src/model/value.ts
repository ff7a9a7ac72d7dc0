import { type Interval, nearest, type Outcome } from "../dice/outcome.ts";
import { constantTerm, type Term } from "../dice/term.ts";
import { isRational, type Rational } from "../values/rational.ts";
import { NO_UNIT, type Unit } from "../values/units.ts";
import type { Formula } from "./formula.ts";
import type { Roll, Variable } from "./random.ts";
import type { Kind, Phrase, Row } from "./system.ts";

/** Dice that are not rolled yet. */
export interface Dice {
  readonly tag: "dice";
  readonly term: Term;
  /** Whether arithmetic made it, so that it has no single dice to read even if it prints as `2d6`. */
  readonly isTotal?: boolean | undefined;
  /** As it was typed in a book. */
  readonly text?: string | undefined;
}

/** Rolls and variables exist only while odds are worked out. No figure holds one. */
export type Amount = Outcome | Dice | Roll | Variable;

/** The amount is in `unit`, so that `20 ft` stays a small whole number. */
export interface Quantity {
  readonly tag: "quantity";
  readonly amount: Amount;
  readonly unit: Unit;
  /** As it was typed in a book. */
  readonly text?: string | undefined;
}

export interface PhraseValue {
  readonly tag: "phrase value";
  readonly phrase: Phrase;
  /** One for each of the phrase's slots. */
  readonly parts: readonly Value[];
  readonly text: string;
}

/** An entry by name. It holds nothing of any book, so values that are read once serve every revision. */
export interface Reference {
  readonly tag: "reference";
  readonly kind: Kind;
  /** In a field such as `foe or caster`, all the kinds that it may be of, until a book says which has the name. */
  readonly kinds?: readonly Kind[];
  readonly name: string;
  /** How a part prints. Its name is its path from its entry, and is good only within one evaluation. */
  readonly text?: string;
  /** The index of the cast that it is, or is a part of. A cast equals its spell, but has figures of its own. */
  readonly cast?: number;
}

/** One row of a table that is looked up by key. Bounds are in base units, or positions among choices. */
export interface Band {
  readonly text: string;
  readonly low: Rational;
  readonly high: Rational;
  readonly excludesLow: boolean;
  readonly excludesHigh: boolean;
  readonly value: Value;
}

export interface Bands {
  readonly tag: "bands";
  readonly bands: readonly Band[];
}

export interface Chance {
  readonly chance: Rational;
  /** Only if the chance is approximate: where the true one lies. */
  readonly bounds?: Interval | undefined;
}

export interface OutcomeChance extends Chance {
  /** The key in JSON. */
  readonly key: string;
  readonly label: string;
}

export interface Odds extends Chance {
  readonly tag: "odds";
  /** Their chances add up to exactly 1, unless they are approximate. */
  readonly outcomes: readonly OutcomeChance[];
}

type Tagged =
  Interval | Dice | Roll | Variable | Quantity | Row | PhraseValue | Reference | Bands | Formula | Odds;

/** `undefined` is an absent value. */
export type Value = undefined | boolean | string | Rational | Tagged | readonly Value[];

export function is<Tag extends Tagged["tag"]>(
  tag: Tag,
  value: Value,
): value is Extract<Tagged, { tag: Tag }> {
  return typeof value === "object" && (value as Partial<Tagged>).tag === tag;
}

export function isList(value: Value): value is readonly Value[] {
  return Array.isArray(value);
}

export type Numeric = Amount | Quantity;

/** Whether a value of a figure is a number, dice or a quantity. */
export function isNumeric(value: Value): value is Numeric {
  return isRational(value) || is("quantity", value) || is("dice", value) || is("interval", value);
}

export function amountOf(value: Numeric): Amount {
  return is("quantity", value) ? value.amount : value;
}

/** For a cell, an axis or an order, where an approximate number stands as its twelve certain digits. */
export function asDigits(value: Value): Value {
  if (is("quantity", value) && is("interval", value.amount))
    return { ...value, amount: nearest(value.amount) };
  return is("interval", value) ? nearest(value) : value;
}

export function unitOf(value: Numeric): Unit {
  return is("quantity", value) ? value.unit : NO_UNIT;
}

export function withUnit(amount: Amount, unit: Unit): Numeric {
  return unit === NO_UNIT ? amount : { tag: "quantity", amount, unit };
}

/** A figure's amount as a term. A plain number is a constant one. */
export function termOf(amount: Amount): Term {
  if (is("roll", amount) || is("variable", amount)) throw new TypeError("A roll has outlived its odds.");
  return is("dice", amount) ? amount.term : constantTerm(amount);
}

// From figures to the plain data that is written as JSON.
import { idsOf } from "../check/book/ids.ts";
import { isInterval, isOutcome, nearest, type Outcome } from "../dice/outcome.ts";
import { summaryIfAny } from "../dice/summary.ts";
import { casterNameOf, valueOf } from "../evaluate/evaluation.ts";
import { instanceOf, partsInField } from "../evaluate/figures.ts";
import type { Evaluation, Instance } from "../evaluate/frame.ts";
import type { BookEntry } from "../model/book.ts";
import type * as json from "../model/compiled.ts";
import { FORMAT_VERSION, type Section } from "../model/compiled.ts";
import { isPercent, itemType, show } from "../model/show.ts";
import { CASTER_KIND, type Figure, partKindOf, SPELL_KIND } from "../model/system.ts";
import { ANY, holdsDice, type Type } from "../model/type.ts";
import {
  amountOf,
  type Band,
  is,
  isList,
  isNumeric,
  type Numeric,
  type Odds,
  termOf,
  unitOf,
  type Value,
} from "../model/value.ts";
import { snakeCase } from "../values/names.ts";
import { exactText, isInfinite, multiply, type Rational, toFloat } from "../values/rational.ts";
import { baseSymbol, PLAIN } from "../values/units.ts";
import { descriptionOf } from "./description.ts";
import { outcomesOf } from "./outcomes.ts";

/** Keys are added in the order that they are written, and an absent one is left out altogether. */
type Draft<T> = { -readonly [Key in keyof T]?: T[Key] };

/** A number too large for JSON's floats is written as the largest of them, never as `null`. */
function finite(value: Rational): number {
  return Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, toFloat(value)));
}

export function compileChance(chance: Outcome): json.CompiledChance {
  if (isInterval(chance)) return { value: finite(nearest(chance)), approximate: true };
  return { exact: exactText(chance), value: finite(chance) };
}

function compileDice(value: Numeric, text: string): json.CompiledDice {
  const { size, dimension } = unitOf(value);
  const summary = summaryIfAny(termOf(amountOf(value)));
  const dice: Draft<json.CompiledDice> = { text };
  for (const key of ["min", "max", "mean"] as const) {
    if (summary && !isInfinite(summary[key])) dice[key] = finite(multiply(summary[key], size));
  }
  if (dimension !== PLAIN) dice.unit = baseSymbol(dimension);
  if (summary?.approximate) dice.approximate = true;
  return dice as json.CompiledDice;
}

function compileNumeric(value: Numeric, type: Type, isDice: boolean): json.CompiledValue {
  const written = amountOf(value);
  if (!isDice && is("interval", value) && isPercent(type)) return compileChance(value);
  if (isDice || !isOutcome(written)) return compileDice(value, show(value, type));
  const amount = nearest(written);
  const { size, dimension } = unitOf(value);
  if (dimension === PLAIN) return isPercent(type) ? compileChance(amount) : finite(amount);
  const unit = baseSymbol(dimension);
  const text = show(value, type);
  return isInfinite(amount) ? { unit, text } : { value: finite(multiply(amount, size)), unit, text };
}

function compileBand({ text, low, high, value }: Band, type: Type): json.CompiledBand {
  const ends = {
    ...(isInfinite(low) ? {} : { from: finite(low) }),
    ...(isInfinite(high) ? {} : { to: finite(high) }),
  };
  return { key: text, ...ends, value: compileValue(value ?? "", type) };
}

/** Sets a key that may be `__proto__`, which plain assignment would not. */
function put<T>(record: Record<string, T>, key: string, value: T): void {
  if (key === "__proto__")
    Object.defineProperty(record, key, { value, enumerable: true, writable: true, configurable: true });
  else record[key] = value;
}

/** `isDice` gives even a fixed number the shape of dice, so that a figure has one shape in every entry. */
export function compileValue(
  value: NonNullable<Value>,
  type: Type,
  isDice = holdsDice(type),
): json.CompiledValue {
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (isNumeric(value)) return compileNumeric(value, type, isDice);
  if (isList(value))
    return value.flatMap((item) => (item === undefined ? [] : [compileShared(item, itemType(type))]));
  if (is("bands", value))
    return value.bands.map((band) => compileBand(band, type.tag === "bands" ? type.value : ANY));
  if (!is("phrase value", value))
    return is("odds", value) ? compileChance(value.bounds ?? value.chance) : show(value, type);
  const slots: Record<string, json.CompiledValue> = {};
  for (const { name, index, type: slotType } of value.phrase.slots) {
    const part = value.parts[index];
    if (part !== undefined) put(slots, snakeCase(name), compileValue(part, slotType));
  }
  return slots;
}

const compiledByValue = new WeakMap<
  object,
  { readonly type: Type; readonly isDice: boolean; readonly compiled: json.CompiledValue }
>();

/** Entries share their values, so each is converted once. */
function compileShared(value: NonNullable<Value>, type: Type, isDice = holdsDice(type)): json.CompiledValue {
  if (
    typeof value === "number" &&
    !isDice &&
    type.tag === "number" &&
    !type.percent &&
    Number.isFinite(value)
  )
    return value;
  if (typeof value !== "object") return compileValue(value, type, isDice);
  if (is("row", value)) return value.name;
  const known = compiledByValue.get(value);
  if (known?.type === type && known.isDice === isDice) return known.compiled;
  const compiled = compileValue(value, type, isDice);
  compiledByValue.set(value, { type, isDice, compiled });
  return compiled;
}

const compiledOdds = new WeakMap<Odds, json.CompiledOdds>();

function compileOdds(odds: Odds): json.CompiledOdds {
  let compiled = compiledOdds.get(odds);
  if (!compiled) {
    const outcomes = Object.fromEntries(
      odds.outcomes.map(({ key, chance, bounds }) => [key, compileChance(bounds ?? chance)]),
    );
    compiledOdds.set(odds, (compiled = { chance: compileChance(odds.bounds ?? odds.chance), outcomes }));
  }
  return compiled;
}

const toldOdds = new WeakMap<
  json.CompiledOdds,
  { readonly figure: Figure; readonly told: json.CompiledOdds }
>();

function withTexts(instance: Instance, figure: Figure, odds: json.CompiledOdds): json.CompiledOdds {
  const known = toldOdds.get(odds);
  if (known?.figure === figure) return known.told;
  const formulas = figure.type.tag === "odds" ? figure.type.outcomes.flatMap(({ text }) => text ?? []) : [];
  const texts =
    formulas.length === 0 ? [] : outcomesOf(instance, figure).filter(({ text }) => text !== undefined);
  const told =
    texts.length === 0
      ? odds
      : { ...odds, texts: Object.fromEntries(texts.map(({ key, text = "" }) => [key, text])) };
  // Words without figures in them are the same for every entry.
  if (formulas.every(({ op }) => op === "constant")) toldOdds.set(odds, { figure, told });
  return told;
}

/** What the JSON has for a field, a stat or odds, if anything. Entries with the same value get the very same. */
export function compileFigure(
  instance: Instance,
  figure: Figure,
): json.CompiledValue | json.CompiledOdds | undefined {
  const value = valueOf(instance, figure);
  if (value === undefined) return undefined;
  if (figure.role === "odds")
    return is("odds", value) ? withTexts(instance, figure, compileOdds(value)) : undefined;
  if (!partKindOf(figure)) return compileShared(value, figure.type, figure.random);
  const parts = partsInField(instance, figure).map(compilePart);
  return isList(value) ? parts : parts[0];
}

/** The figures that are present, by key. */
function compileFigures<Compiled>(instance: Instance, figures: readonly Figure[]): Record<string, Compiled> {
  const record: Record<string, Compiled> = {};
  for (const figure of figures) {
    const compiled = compileFigure(instance, figure);
    if (compiled !== undefined) put(record, figure.key, compiled as Compiled);
  }
  return record;
}

function isApproximate(value: Value): boolean {
  if (typeof value !== "object") return false;
  return isList(value)
    ? value.some(isApproximate)
    : is("interval", is("quantity", value) ? value.amount : value);
}

/** A number stays a plain number in the JSON, so those that have only twelve certain digits are named apart. */
function approximateKeys({ program, slots }: Instance): string[] | undefined {
  let keys: string[] | undefined;
  for (const { slot, key } of program.computed) {
    const value = slots[slot];
    if (typeof value === "object" && isApproximate(value)) (keys ??= []).push(key);
  }
  return keys;
}

function compilePart(part: Instance): json.CompiledPart {
  const { fields, stats, odds } = part.checked.entry.kind;
  const [description, tags, source] = [descriptionOf(part), tagsOf(part), sourceLineOf(part)];
  const compiled: json.CompiledPart = {
    ...(description !== undefined && { description }),
    ...(tags.length > 0 && { tags }),
    ...(source !== undefined && { source }),
    fields: compileFigures(part, fields),
    stats: compileFigures(part, stats),
    odds: compileFigures(part, odds),
  };
  const approximate = approximateKeys(part);
  return approximate ? { ...compiled, approximate } : compiled;
}

export function tagsOf(instance: Instance): readonly string[] {
  const tags = valueOf(instance, instance.checked.entry.kind.common.tags);
  return isList(tags) && tags.every((tag) => typeof tag === "string") ? tags : [];
}

export function sourceLineOf(instance: Instance): string | undefined {
  const source = valueOf(instance, instance.checked.entry.kind.common.source);
  return typeof source === "string" ? source : undefined;
}

export function sectionOf({ isCast, kind }: BookEntry): Section {
  const { key } = kind;
  return isCast ? "casts" : key === SPELL_KIND ? "spells" : key === CASTER_KIND ? "casters" : "records";
}

/** The caster to name beside an entry's figures: none for a caster, or for a kind that never asks for one. */
export function shownCaster(instance: Instance): string | undefined {
  const { key, usesCaster } = instance.checked.entry.kind;
  return key === SPELL_KIND || (usesCaster && key !== CASTER_KIND) ? casterNameOf(instance) : undefined;
}

type RecordKey = "fields" | "stats" | "odds";

/** An entry whose three records of figures are in a form of the caller's own, such as text. */
export type EntryWith<Figures> = Omit<json.CompiledEntry, RecordKey> & Readonly<Record<RecordKey, Figures>>;

type RecordOf<Figures> = (instance: Instance, figures: readonly Figure[]) => Figures;

function compileEntry<Figures>(
  instance: Instance,
  id: string,
  recordOf: RecordOf<Figures>,
): EntryWith<Figures> {
  const { kind, name, syntax } = instance.checked.entry;
  const draft: Draft<EntryWith<Figures>> = { kind: kind.key, id, name };
  const caster = shownCaster(instance);
  const description = descriptionOf(instance);
  const source = sourceLineOf(instance);
  if (syntax.label) draft.label = syntax.label.text;
  if (caster !== undefined) draft.caster = caster;
  if (description !== undefined) draft.description = description;
  draft.tags = tagsOf(instance);
  if (source !== undefined) draft.source = source;
  draft.fields = recordOf(instance, kind.fields);
  draft.stats = recordOf(instance, kind.stats);
  draft.odds = recordOf(instance, kind.odds);
  valueOf(instance, kind.common.blocked);
  draft.blocked = instance.blocks;
  const approximate = approximateKeys(instance);
  if (approximate) draft.approximate = approximate;
  return draft as EntryWith<Figures>;
}

export function compileHeader(evaluation: Evaluation): json.CompiledHeader {
  const { header, root } = evaluation.book;
  if (!header) return { name: root.replace(/^.*[\\/]|\.spell$/gi, "") };
  const instance = instanceOf(evaluation, header);
  const { fields, stats, common } = header.kind;
  const description = descriptionOf(instance);
  const tags = tagsOf(instance);
  return {
    name: header.name,
    ...compileFigures<json.CompiledValue>(instance, [...fields, ...stats, common.source, common.id]),
    ...(description === undefined ? {} : { description }),
    ...(tags.length === 0 ? {} : { tags }),
  };
}

/** Those of `entries` that belong in one section of the JSON, in order. */
export function* compileEntries<Figures>(
  evaluation: Evaluation,
  entries: readonly BookEntry[],
  section: Section,
  recordOf: RecordOf<Figures>,
): Generator<EntryWith<Figures>> {
  const ids = idsOf(evaluation.book);
  for (const entry of entries)
    if (sectionOf(entry) === section)
      yield compileEntry(instanceOf(evaluation, entry), ids[entry.index] ?? "", recordOf);
}

/** `entries` are those to publish, in the order to publish them. */
export function compileBook(
  evaluation: Evaluation,
  entries: readonly BookEntry[] = evaluation.book.entries.filter((entry) => entry.published),
): json.CompiledBook {
  const { name, title } = evaluation.book.system;
  const section = (which: Section): json.CompiledEntry[] => [
    ...compileEntries(evaluation, entries, which, compileFigures<never>),
  ];
  return {
    format: FORMAT_VERSION,
    system: { name, title },
    book: compileHeader(evaluation),
    casters: section("casters"),
    casts: section("casts"),
    records: section("records"),
    spells: section("spells"),
  };
}

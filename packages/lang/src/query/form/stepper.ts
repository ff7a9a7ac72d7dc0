import type { Book } from "../../model/book.ts";
import type { NumberType } from "../../model/type.ts";
import { is, type Value } from "../../model/value.ts";
import * as exact from "../../values/rational.ts";
import { NO_UNIT, PLAIN, TIME } from "../../values/units.ts";
import type { FormPath, StepperControl } from "./model.ts";
import { amountText, numeralOf, sampleOf, unitsOf, usualUnit, valueText } from "./writing.ts";

/** An amount with a unit moves by ones at first, and then by ever rounder numbers. */
function strideAt(size: number): number {
  if (size < 10) return 1;
  const decade = 10 ** Math.floor(Math.log10(size));
  return size < 3 * decade ? decade / 2 : decade;
}

/** The next multiple of the stride, up or down. */
function neighbour(amount: exact.Rational, direction: 1 | -1, type: NumberType): exact.Rational {
  const size = Math.abs(exact.toFloat(amount) + direction / 1000);
  const stride = type.percent ? 5 : type.dimension === PLAIN || size > 1e12 ? 1 : strideAt(size);
  const strides = (direction > 0 ? exact.floor : exact.ceil)(exact.divide(amount, stride));
  return exact.multiply(exact.add(strides, direction), stride);
}

export function stepperOf(book: Book, type: NumberType, value: Value, at: FormPath): StepperControl {
  const given = is("quantity", value) ? value.amount : value;
  // An instant has no unit of its own to count in.
  const isInstant = type.dimension === TIME && given === 0;
  const unit = is("quantity", value) && !isInstant ? value.unit : usualUnit(book, type);
  const suffix = type.percent ? "%" : unit === NO_UNIT ? "" : ` ${unit.plural}`;
  const base = { type: "stepper", at, suffix } as const;
  if (!exact.isRational(given) || exact.isInfinite(given)) {
    const [amount = "", sample] = [valueText(value, type), sampleOf(book, type)];
    const [less, more] = value === undefined ? [undefined, sample] : [sample, undefined];
    return { ...base, amount, less, more, units: undefined };
  }

  const amount = type.percent ? exact.multiply(given, 100) : given;
  const scale = type.percent ? exact.divide(1, 100) : unit.size;
  const low = type.min?.amount ?? (type.dimension !== PLAIN && exact.sign(amount) >= 0 ? 0 : -Infinity);
  const step = (direction: 1 | -1): string | undefined => {
    const next = neighbour(amount, direction, type);
    const [bound, text] =
      direction > 0 ? [type.max?.amount ?? Infinity, type.max?.text] : [low, type.min?.text];
    if (exact.compare(exact.multiply(next, scale), bound) * direction <= 0)
      return type.dimension === TIME && next === 0 ? "instant" : amountText(next, unit, type.percent);
    return exact.compare(exact.multiply(amount, scale), bound) * direction < 0 ? text : undefined;
  };
  const units = type.dimension === PLAIN ? [] : unitsOf(book, type);
  const options = units.map((each) => ({
    label: amount === 1 ? each.name : each.plural,
    text: amountText(amount, each),
  }));
  return {
    ...base,
    amount: isInstant
      ? "instant"
      : type.fraction && !type.percent
        ? exact.fractionText(amount)
        : numeralOf(amount),
    less: step(-1),
    more: step(1),
    units:
      units.length > 0 && !isInstant ? { type: "menu", at, options, chosen: units.indexOf(unit) } : undefined,
  };
}

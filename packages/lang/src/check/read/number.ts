// Numbers, percentages and dice, and the bounds that a type puts on them.
import { asEvalError, EvalError, problem } from "../../diagnostics/diagnostic.ts";
import { poolOfNotation } from "../../dice/notation.ts";
import { ambiguousPoint } from "../../syntax/separators.ts";
import { readNotation } from "../../syntax/dice-notation.ts";
import { constantTerm, operationTerm, poolTerm, type Term } from "../../dice/term.ts";
import type { NumberType } from "../../model/type.ts";
import { type Amount, is, type Value } from "../../model/value.ts";
import * as exact from "../../values/rational.ts";
import type { Rational } from "../../values/rational.ts";
import { PLAIN, TIME } from "../../values/units.ts";
import { type Found, mixedAt, signedAt } from "./numeral.ts";
import { namedTimeAt, quantitiesAt } from "./quantity.ts";
import { type Match, plainMatch, type Reader, reject, spanIn, symbolAt, typedIn, want } from "./reader.ts";

function diceOrNumber(reader: Reader, at: number): Found<Term> | undefined {
  const atom = reader.atoms[at];
  if (atom?.type === "dice")
    return { found: poolTerm(poolOfNotation(readNotation(atom.text))), next: at + 1 };
  const inner =
    symbolAt(reader, at) === "(" && reader.atoms[at + 1]?.type === "dice" && sumAt(reader, at + 1);
  if (inner && symbolAt(reader, inner.next) === ")") return { found: inner.found, next: inner.next + 1 };
  const number = signedAt(reader, at);
  return number && { found: constantTerm(number.found), next: number.next };
}

function sumAt(reader: Reader, at: number): Found<Term> | undefined {
  return chain(reader, at, ["+", "-"], (_, start) => {
    const read = chain(reader, start, ["*"], diceOrNumber);
    const bonus = start > at ? signedAt(reader, start) : undefined;
    const [times, dice, sign, after] = [-3, -2, -1, 0].map((step) => reader.atoms[start + step]);
    const isTight = dice?.type === "dice" && dice.end === sign?.start && sign.end === after?.start;
    if (bonus && isTight && symbolAt(reader, start - 3) === "*" && times && times.end < dice.start) {
      const all = `${typedIn(reader, at, start - 2).text} (${typedIn(reader, start - 2, bonus.next).text})`;
      throw new EvalError(
        "ambiguous",
        `This can be read in two ways. To multiply all of it, write ${all}. If not, put spaces round the ${sign.text}.`,
      );
    }
    if (isTight && sign.text === "–" && after?.type === "dice")
      throw new EvalError(
        "ambiguous",
        `${typedIn(reader, start - 2, start + 1).text} could be a range or a difference. Write one roll, or put spaces round a minus.`,
      );
    const hasDice = reader.atoms.slice(start, read?.next).some(({ type }) => type === "dice");
    if (!read || !bonus || hasDice || bonus.next === read.next) return read;
    const all = `(${typedIn(reader, at, bonus.next).text}) ${typedIn(reader, bonus.next, read.next).text}`;
    throw new EvalError(
      "ambiguous",
      `This can be read in two ways. To multiply all of it, write ${all}. If not, add one number.`,
    );
  });
}

function chain(
  reader: Reader,
  at: number,
  operators: readonly ("+" | "-" | "*")[],
  operand: typeof diceOrNumber,
): Found<Term> | undefined {
  let read = operand(reader, at);
  while (read) {
    const symbol = symbolAt(reader, read.next);
    const operator = operators.find((each) => each === symbol);
    const right = operator && operand(reader, read.next + 1);
    if (!operator || !right) break;
    read = { found: operationTerm(operator, read.found, right.found), next: right.next };
  }
  return read;
}

/** `2d6 + 1`, `1d4 × 10`, or just a number. */
function diceAt(reader: Reader, at: number): Found<Amount> | undefined {
  const read = sumAt(reader, at);
  if (!read) return undefined;
  const { found: term, next } = read;
  const { text } = typedIn(reader, at, next);
  if (reader.atoms.slice(at, next).some((atom) => atom.type === "dice"))
    return { found: term.tag === "constant" ? term.value : { tag: "dice", term, text }, next };
  const number = signedAt(reader, at);
  if (number?.next === next) return number;
  const message = `${text} has no dice in it, and could be a range or a sum. Write dice such as 1d6, or one number.`;
  throw new EvalError("ambiguous", message);
}

/** `25` is surely 25%, and `0.5` surely a half. A fix for anything else might change the amount. */
function asPercentage(amount: Rational, typed: string): string | undefined {
  const size = Math.abs(exact.toFloat(amount));
  if (size < 1) return `${exact.decimalText(exact.multiply(amount, 100), typed.length)}%`;
  return size > 1 && exact.isWhole(amount) ? `${typed}%` : undefined;
}

function plainNumber(
  reader: Reader,
  type: NumberType,
  at: number,
  { found, next }: Found<Rational>,
): Match[] {
  if (!type.whole && symbolAt(reader, next) === "%") return [plainMatch(exact.divide(found, 100), next + 1)];
  const last = reader.atoms[next - 1];
  const isBarePercent =
    type.percent && found !== 0 && last?.type === "number" && last.denominator === undefined;
  if (!isBarePercent && (!type.whole || exact.isWhole(found))) return [plainMatch(found, next)];
  const typed = typedIn(reader, at, next);
  if (!isBarePercent)
    return reject(
      reader,
      next,
      problem("bad-value", typed, `${typed.text} is not a whole number. Round it up or down.`),
    );
  const message = `${typed.text} is ambiguous as a percentage. Write it with a % sign.`;
  return reject(reader, next, problem("ambiguous", typed, message, asPercentage(found, typed.text)));
}

function unbounded(reader: Reader, type: NumberType, at: number): Match[] {
  const named = type.dimension === TIME ? namedTimeAt(reader, at) : undefined;
  if (named) return [named];
  const read = type.dice ? diceAt(reader, at) : signedAt(reader, at);
  if (!read) return want(reader, at, type);
  const mixed = type.whole ? undefined : mixedAt(reader, at);
  return (mixed ? [read, mixed] : [read]).flatMap(({ found, next }) => {
    if (type.dimension !== PLAIN) return quantitiesAt(reader, type, at, { found, next });
    return exact.isRational(found)
      ? plainNumber(reader, type, at, { found, next })
      : [plainMatch(found, next)];
  });
}

/** A number, a quantity in base units or a choice's position: what bounds and bands compare. */
export function magnitudeOf(value: Value): Rational | undefined {
  if (is("row", value)) return value.position;
  if (!is("quantity", value)) return exact.isRational(value) ? value : undefined;
  return exact.isRational(value.amount) ? exact.multiply(value.amount, value.unit.size) : undefined;
}

function isWithinBounds(
  reader: Reader,
  { min, max }: NumberType,
  at: number,
  { value, next }: Match,
): boolean {
  const amount = min || max ? magnitudeOf(value) : undefined;
  if (amount === undefined) return true;
  const isLow = min !== undefined && exact.compare(amount, min.amount) < 0;
  if (!isLow && (max === undefined || exact.compare(amount, max.amount) <= 0)) return true;
  const allowed =
    min && max ? `from ${min.text} to ${max.text}` : min ? `${min.text} or more` : `${max?.text} or less`;
  const typed = typedIn(reader, at, next);
  const message = `${typed.text} is too ${isLow ? "low" : "high"}. It must be ${allowed}.`;
  reject(reader, next, problem("out-of-range", typed, message, (isLow ? min : max)?.text));
  return false;
}

export function numbersAt(reader: Reader, type: NumberType, at: number): Match[] {
  const first = reader.atoms[at]?.type === "symbol" ? reader.atoms[at + 1] : reader.atoms[at];
  const doubt = first?.type === "number" ? ambiguousPoint(first) : undefined;
  if (doubt) return reject(reader, reader.atoms.length, doubt);
  try {
    return unbounded(reader, type, at).filter((match) => isWithinBounds(reader, type, at, match));
  } catch (thrown) {
    const { code, message, replacements } = asEvalError(thrown);
    // Only dice have fixes, and those replace one atom.
    return reject(
      reader,
      reader.atoms.length,
      problem(code, spanIn(reader, at), message, ...(reader.atoms.length === at + 1 ? replacements : [])),
    );
  }
}

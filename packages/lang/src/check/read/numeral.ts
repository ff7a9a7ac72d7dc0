import type { NumberAtom } from "../../syntax/ast.ts";
import { add, compare, divide, negate, parseDecimal, type Rational } from "../../values/rational.ts";
import { type Reader, symbolAt } from "./reader.ts";

/** Something that was read, and the index of the atom after it. */
export interface Found<T> {
  readonly found: T;
  readonly next: number;
}

export function numberOf({ numerator, denominator }: NumberAtom): Rational {
  const top = parseDecimal(numerator);
  return denominator === undefined ? top : divide(top, parseDecimal(denominator));
}

export function signedAt(reader: Pick<Reader, "atoms">, at: number): Found<Rational> | undefined {
  const sign = symbolAt(reader, at);
  const index = sign === "-" || sign === "+" ? at + 1 : at;
  const atom = reader.atoms[index];
  if (atom?.type !== "number") return undefined;
  return { found: sign === "-" ? negate(numberOf(atom)) : numberOf(atom), next: index + 1 };
}

/** `1 1/2`: a whole number, and then a fraction below 1. */
export function mixedAt(reader: Pick<Reader, "atoms">, at: number): Found<Rational> | undefined {
  const whole = signedAt(reader, at);
  const [first, second] = whole ? [reader.atoms[whole.next - 1], reader.atoms[whole.next]] : [];
  if (
    !whole ||
    second?.type !== "number" ||
    second.denominator === undefined ||
    !/^\d+$/.test(first?.text ?? "")
  )
    return undefined;
  const rest = numberOf(second);
  if (compare(rest, 1) >= 0) return undefined;
  return {
    found: add(whole.found, symbolAt(reader, at) === "-" ? negate(rest) : rest),
    next: whole.next + 1,
  };
}

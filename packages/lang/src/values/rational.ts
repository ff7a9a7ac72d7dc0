import Fraction from "fraction.js";
import { EvalError } from "../diagnostics/diagnostic.ts";
import { LIMITS, withCommas } from "../diagnostics/limits.ts";
import {
  type Small,
  smallFloor,
  smallOrder,
  smallProduct,
  smallQuotient,
  SmallRatio,
  smallSum,
} from "./small-ratio.ts";

/**
 * An exact number, always in the smallest form that holds it, so that everyday sums stay off BigInt. A plain
 * `number` is a safe whole number or an infinity: `forever`, or the far end of an open-ended die.
 */
export type Rational = number | SmallRatio | Fraction;

const TOO_LARGE = 1n << BigInt(LIMITS.numberBits);
const LARGEST_SAFE = BigInt(Number.MAX_SAFE_INTEGER);

export function isRational(value: unknown): value is Rational {
  return typeof value === "number" || value instanceof SmallRatio || value instanceof Fraction;
}

function isSmall(value: Rational): value is Small {
  return typeof value === "number" || value instanceof SmallRatio;
}

export function isInfinite(value: Rational): boolean {
  return value === Infinity || value === -Infinity;
}

export function isWhole(value: Rational): boolean {
  return typeof value === "number" ? Number.isFinite(value) : !isSmall(value) && value.d === 1n;
}

function tooLarge(): EvalError {
  const limit = withCommas(LIMITS.numberBits);
  return new EvalError("number-too-large", `A number needs more than ${limit} bits. Use smaller numbers.`);
}

function simplest(value: Fraction): Rational {
  if (value.n <= LARGEST_SAFE && value.d <= LARGEST_SAFE) {
    return value.d === 1n
      ? Number(value.s * value.n)
      : new SmallRatio(Number(value.s * value.n), Number(value.d));
  }
  if (value.n >= TOO_LARGE || value.d >= TOO_LARGE) throw tooLarge();
  return value;
}

function asFraction(value: Rational): Fraction {
  return isSmall(value) ? new Fraction(...parts(value)) : value;
}

export function ratio(numerator: bigint, denominator: bigint): Rational {
  const small = denominator > 0n ? smallQuotient(Number(numerator), Number(denominator)) : undefined;
  return small ?? simplest(new Fraction(numerator, denominator));
}

/** The numerator, with the sign, and the denominator of a finite number. */
export function parts(value: Rational): [bigint, bigint] {
  if (typeof value === "number") return [BigInt(value), 1n];
  return isSmall(value) ? [BigInt(value.numerator), BigInt(value.denominator)] : [value.s * value.n, value.d];
}

/** Reads unsigned digits with an optional decimal point. */
export function parseDecimal(digits: string): Rational {
  if (digits.length > LIMITS.numberBits) throw tooLarge();
  if (digits.length < 16 && !digits.includes(".")) return Number(digits);
  const [whole = "", decimals = ""] = digits.split(".");
  return ratio(BigInt(whole + decimals), 10n ** BigInt(decimals.length));
}

function endless(result: number): number {
  if (Number.isNaN(result)) throw new EvalError("arithmetic", "One endless amount is set against another.");
  return result + 0;
}

export function sign(value: Rational): number {
  return typeof value === "number"
    ? Math.sign(value)
    : isSmall(value)
      ? Math.sign(value.numerator)
      : Number(value.s);
}

export function negate(value: Rational): Rational {
  if (typeof value === "number") return 0 - value;
  return isSmall(value) ? new SmallRatio(-value.numerator, value.denominator) : value.neg();
}

export function add(a: Rational, b: Rational): Rational {
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a + b)) return a + b;
  if (isInfinite(a) && isInfinite(b)) return endless(toFloat(a) + toFloat(b));
  if (isInfinite(a) || isInfinite(b)) return isInfinite(a) ? a : b;
  return (
    (isSmall(a) && isSmall(b) ? smallSum(a, b) : undefined) ?? simplest(asFraction(a).add(asFraction(b)))
  );
}

export function subtract(a: Rational, b: Rational): Rational {
  return add(a, negate(b));
}

export function multiply(a: Rational, b: Rational): Rational {
  if (a === 0 || b === 0) return 0;
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a * b)) return a * b;
  if (isInfinite(a) || isInfinite(b)) return sign(a) * sign(b) * Infinity;
  return (
    (isSmall(a) && isSmall(b) ? smallProduct(a, b) : undefined) ?? simplest(asFraction(a).mul(asFraction(b)))
  );
}

export function divide(a: Rational, b: Rational): Rational {
  if (b === 0) throw new EvalError("arithmetic", "A number is divided by zero.");
  if (typeof a === "number" && typeof b === "number" && a % b === 0) return a / b + 0;
  if (isInfinite(b)) return isInfinite(a) ? endless(NaN) : 0;
  if (isInfinite(a)) return sign(a) * sign(b) * Infinity;
  return (
    (isSmall(a) && isSmall(b) ? smallQuotient(a, b) : undefined) ?? simplest(asFraction(a).div(asFraction(b)))
  );
}

export function power(base: Rational, exponent: Rational): Rational {
  if (!isWhole(exponent)) throw new EvalError("arithmetic", "A power must be a whole number to be exact.");
  if (sign(exponent) < 0) return divide(1, power(base, negate(exponent)));
  let result: Rational = 1;
  let square = base;
  for (let [rest] = parts(exponent); rest > 0n; rest >>= 1n) {
    if (rest & 1n) result = multiply(result, square);
    if (rest > 1n) square = multiply(square, square);
  }
  return result;
}

/** Negative, zero or positive as `a` is below, at or above `b`. */
export function compare(a: Rational, b: Rational): number {
  if (typeof a === "number" && typeof b === "number") return a < b ? -1 : a > b ? 1 : 0;
  if (isInfinite(a) || isInfinite(b)) return isInfinite(a) ? sign(a) : -sign(b);
  return (isSmall(a) && isSmall(b) ? smallOrder(a, b) : undefined) ?? asFraction(a).compare(asFraction(b));
}

export function floor(value: Rational): Rational {
  return typeof value === "number" ? value : isSmall(value) ? smallFloor(value) : simplest(value.floor());
}

export function ceil(value: Rational): Rational {
  return typeof value === "number" ? value : isSmall(value) ? smallFloor(value) + 1 : simplest(value.ceil());
}

const HALF = new SmallRatio(1, 2);

/** Halves go away from zero, as they do in a spreadsheet. */
export function round(value: Rational): Rational {
  if (typeof value === "number") return value;
  return sign(value) < 0 ? ceil(subtract(value, HALF)) : floor(add(value, HALF));
}

export function bitLength(value: bigint): number {
  return value.toString(16).length * 4;
}

/** What one operation on this number costs, in steps. Reducing a fraction is quadratic in its size. */
export function costOf(value: Rational): number {
  if (typeof value === "number") return 1;
  if (isSmall(value)) return 8;
  const bits = bitLength(value.n) + bitLength(value.d);
  return value.d === 1n ? 20 + bits / 16 : bits + (bits * bits) / 2048;
}

/** The nearest float to a ratio whose parts may each be too large for one. */
export function floatOfRatio(numerator: bigint, denominator: bigint): number {
  const top = Number(numerator);
  const bottom = Number(denominator);
  if (Number.isFinite(top) && Number.isFinite(bottom)) return top / bottom;
  const scale = 128 + bitLength(denominator) - bitLength(numerator);
  return Number((numerator << BigInt(scale)) / denominator) / 2 ** 128 / 2 ** (scale - 128);
}

export function toFloat(value: Rational): number {
  if (typeof value === "number") return value;
  return isSmall(value) ? value.numerator / value.denominator : floatOfRatio(value.s * value.n, value.d);
}

/** In lowest terms: `0`, `1`, `7/20`. */
export function exactText(value: Rational): string {
  if (typeof value === "number") return String(value);
  if (isSmall(value)) return `${value.numerator}/${value.denominator}`;
  return value.d === 1n ? `${value.s * value.n}` : `${value.s * value.n}/${value.d}`;
}

/** For people: `1/4`, `-1 1/2`. */
export function fractionText(value: Rational): string {
  if (isWhole(value) || isInfinite(value)) return decimalText(value);
  const [numerator, denominator] = parts(value);
  const whole = numerator / denominator;
  const rest = numerator % denominator;
  return whole === 0n ? `${rest}/${denominator}` : `${whole} ${rest < 0n ? -rest : rest}/${denominator}`;
}

/** For people: rounded to `places` decimals, without trailing zeros. */
export function decimalText(value: Rational, places = 2): string {
  if (isInfinite(value)) return sign(value) < 0 ? "-∞" : "∞";
  if (isWhole(value)) return exactText(value);
  const [numerator, denominator] = parts(value);
  const size = numerator < 0n ? -numerator : numerator;
  const scaled = (2n * size * 10n ** BigInt(places) + denominator) / (2n * denominator);
  if (scaled === 0n) return String(Number(toFloat(value).toPrecision(2)));
  const digits = String(scaled).padStart(places + 1, "0");
  const text = `${digits.slice(0, -places)}.${digits.slice(-places)}`.replace(/\.?0*$/, "");
  return numerator < 0n ? `-${text}` : text;
}

/** For people. What is merely unlikely or likely never rounds to 0% or 100%. */
export function percentText(value: Rational): string {
  const float = toFloat(value);
  if (sign(value) > 0 && float < 0.0005) return "<0.1%";
  if (float >= 0.9995 && compare(value, 1) < 0) return ">99.9%";
  return `${decimalText(multiply(value, 100), 1)}%`;
}

const KEPT_BITS = 128;

/** A number of at most about 128 bits that is no more (`way` -1) or no less (1) than this one. */
export function shortened(value: Rational, way: -1 | 1): Rational {
  if (isSmall(value) || value.d >> BigInt(2 * KEPT_BITS) === 0n) return value;
  const shift = BigInt(Math.max(0, KEPT_BITS + bitLength(value.d) - bitLength(value.n)));
  const size = (value.n << shift) / value.d + (Number(value.s) === way ? 1n : 0n);
  return ratio(value.s * size, 1n << shift);
}

/** Rounded to so many significant digits. */
export function toDigits(value: Rational, digits: number): Rational {
  const magnitude = Math.floor(Math.log10(Math.abs(toFloat(value))));
  if (!Number.isFinite(magnitude)) return value;
  const scale = power(10, digits - 1 - magnitude);
  return divide(round(multiply(value, scale)), scale);
}

/** Rounded down. */
export function floorRoot(whole: bigint, degree: bigint): bigint {
  let root = 1n << (BigInt(bitLength(whole)) / degree + 1n);
  while (root ** degree > whole) root = ((degree - 1n) * root + whole / root ** (degree - 1n)) / degree;
  return root;
}

/** Two close bounds on a square root. They are the same if it is a fraction. */
export function rootBounds(value: Rational): [Rational, Rational] {
  if (isInfinite(value)) return [value, value];
  const [top, bottom] = parts(value);
  const square = (top * bottom) << BigInt(2 * KEPT_BITS);
  const [root, scale] = [floorRoot(square, 2n), bottom << BigInt(KEPT_BITS)];
  return [ratio(root, scale), ratio(root * root === square ? root : root + 1n, scale)];
}

export function greatestDivisor(a: bigint, b: bigint): bigint {
  while (b !== 0n) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

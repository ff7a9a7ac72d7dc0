// Marks between digits: `1,5` is one and a half to some and two values to others, and `1,500` and `1.500` are worse.
import { type Problem, problem } from "../diagnostics/diagnostic.ts";
import type { Snippet } from "./ast.ts";

const LIKE_THOUSANDS = /^[1-9]\d{0,2}\.\d\d0$/;

/** The digits on either side of a comma, if both touch it. */
export interface DigitComma {
  readonly before: Snippet;
  readonly after: Snippet;
}

export function digitComma(before: Snippet, after: Snippet): DigitComma | undefined {
  const isBetweenDigits =
    before.end + 1 === after.start && /^\d+$/.test(before.text) && /^\d/.test(after.text);
  return isBetweenDigits ? { before, after } : undefined;
}

/** Whether it could mark thousands, which makes it ambiguous wherever it stands. */
export function mayMarkThousands({ after }: DigitComma): boolean {
  return /^\d{3}(?!\d)/.test(after.text);
}

/** So that it cannot be taken for thousands: `1.500` is `1.5`. */
export function withoutIdleZeros(decimal: string): string {
  return LIKE_THOUSANDS.test(decimal) ? decimal.replace(/\.?0+$/, "") : decimal;
}

/** A decimal has no need of a last zero, so whoever writes `1.500` may well mean thousands. */
export function ambiguousPoint(number: Snippet): Problem | undefined {
  if (!LIKE_THOUSANDS.test(number.text)) return undefined;
  const [decimal, whole] = [withoutIdleZeros(number.text), number.text.replace(".", "")];
  const message = `The point in ${number.text} is ambiguous. Write ${decimal} or ${whole}.`;
  return problem("ambiguous", number, message, decimal, whole);
}

export function ambiguousComma({ before, after }: DigitComma, mayPartValues: boolean): Problem {
  const [typed, whole, apart] = [",", "", ", "].map((mark) => before.text + mark + after.text);
  const decimal = withoutIdleZeros(`${before.text}.${after.text}`);
  const asList = mayPartValues ? ", or put a space after the comma to mean two values" : "";
  return problem(
    "ambiguous",
    { start: before.start, end: after.end },
    `The comma in ${typed} is ambiguous. Write ${decimal} or ${whole}${asList}.`,
    ...(after.text.includes(".") ? [] : [decimal]),
    whole,
    mayPartValues ? apart : undefined,
  );
}

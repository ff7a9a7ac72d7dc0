/** Undefined means that there is no shortcut. */
export type Shortcut = (a: number, b: number) => number | boolean | undefined;

const safe = (result: number): number | undefined => (Number.isSafeInteger(result) ? result + 0 : undefined);

/** Shortcuts for two small whole numbers, which nearly every sum in a rulebook is. */
export const ON_WHOLE_NUMBERS: Readonly<Partial<Record<string, Shortcut>>> = {
  "+": (a, b) => safe(a + b),
  "-": (a, b) => safe(a - b),
  "*": (a, b) => safe(a * b),
  min: Math.min,
  max: Math.max,
  "=": (a, b) => a === b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

// Numbers as spreadsheets write them: `1,5`, `1.234,5`, `1 200`, `1.5E+03`.
import { withoutIdleZeros } from "@spellwright/lang/syntax/separators.ts";
import { greatestDivisor } from "@spellwright/lang/values/rational.ts";

/**
 * Undefined if the column does not show which it uses. In a "list", commas part items, as `1,2,3` shows. Where
 * numbers are "stored" as numbers, a point is always decimal, and a comma can only be in text that someone typed.
 */
export type DecimalMark = "." | "," | "list" | "stored" | undefined;

const NUMBER = /(?<![\p{L}\d.,])\d+(?:[.,]\d+|['’\u00A0\u202F]\d{3}(?!\d))*(?:e[-+]\d{1,2}(?!\d))?/giu;
const LONE_AMOUNT = /^[-+−]?\d[\d.,]* ?(?:%|\p{L}+\.?)?$/u;
const WITH_MARK = {
  ".": /^(?:\d+|[1-9]\d{0,2}(?:[,'’\u00A0\u202F]\d{3})+)(?:\.\d+)?(?:e.*)?$/i,
  ",": /^(?:\d+|[1-9]\d{0,2}(?:[.'’\u00A0\u202F]\d{3})+)(?:,\d+)?(?:e.*)?$/i,
};

function marksThatFit(number: string): ("." | ",")[] {
  return ([".", ","] as const).filter((mark) => WITH_MARK[mark].test(number));
}

function numbersIn(cells: readonly string[]): string[] {
  return cells.flatMap((cell) => (/\d[.,]\d/.test(cell) ? (cell.match(NUMBER) ?? []) : []));
}

function marksShownBy(numbers: readonly string[]): Set<"." | ","> {
  return new Set(numbers.map(marksThatFit).flatMap((marks) => (marks.length === 1 ? marks : [])));
}

function isList(number: string): boolean {
  return /^\d+(?:,\d+){2,}$/.test(number) && marksThatFit(number).length === 0;
}

/** What the amounts in all the columns show, if they agree. Our own CSV has decimal points. */
export function sheetMarkOf(
  columns: readonly (readonly string[])[],
  separator: string | undefined,
  isOurs: boolean,
): DecimalMark {
  const amounts = columns
    .filter((cells) => !couldBeLists(cells, separator))
    .map((cells) => numbersIn(cells.filter((cell) => LONE_AMOUNT.test(cell))));
  const shown = marksShownBy(amounts.filter((numbers) => !numbers.some(isList)).flat());
  if (isOurs && separator !== ";") shown.add(".");
  const [mark, other] = shown;
  // Where commas are decimal, spreadsheets put semicolons between cells.
  return other || (mark === "." && separator === ";") ? undefined : mark;
}

/** What the column's own numbers show: `1,5` settles it, and `1,500` does not. For `1.500`, the sheet's may. */
export function decimalMarkOf(
  cells: readonly string[],
  separator: string | undefined,
  sheetMark: DecimalMark,
): DecimalMark {
  const numbers = numbersIn(cells);
  if (numbers.some(isList)) return "list";
  if (separator === undefined) return "stored";
  if (numbers.length === 0) return ".";
  const shown = marksShownBy(numbers);
  if (shown.size > 0) return shown.size === 1 ? [...shown][0] : undefined;
  return numbers.some((number) => number.includes(",")) ? undefined : sheetMark;
}

/** The numbers on either side of the slash that a cell starts with. */
export function slashedIn(cell: string): [top: number, bottom: number] | undefined {
  const [, top, bottom] = /^(\d{1,9}) ?\/ ?(\d{1,9})(?![\d.,])/.exec(cell) ?? [];
  return top === undefined ? undefined : [Number(top), Number(bottom)];
}

/** Nobody writes the fractions `30/120` or `1/1`, so a column with one holds pairs. `1/6` and `2/6` are sixths. */
export function showsPairs(cells: readonly string[]): boolean {
  const slashed = cells.map(slashedIn).filter((each) => each !== undefined);
  const areShares =
    slashed.length > 1 &&
    slashed.every(([top, bottom]) => bottom === slashed[0]?.[1] && top < Math.min(bottom, 10));
  return (
    !areShares &&
    slashed.some(([top, bottom]) => bottom <= 1 || greatestDivisor(BigInt(top), BigInt(bottom)) > 1n)
  );
}

/** Whether `1,2` and `2,3` may be lists as well as decimals. `1,05`, `-1,2` or `3,2` beside them would settle it. */
export function couldBeLists(cells: readonly string[], separator: string | undefined): boolean {
  const pairs = cells.filter((cell) => /\d,\d/.test(cell));
  const isRising = (cell: string): boolean => {
    const [, first, second] = /^(0|[1-9]\d?),([1-9]\d?)$/.exec(cell) ?? [];
    return Number(first) < Number(second);
  };
  // Halves and quarters are decimals if there is nothing else, or if semicolons part the cells as they then would.
  const halves = new Set(pairs.filter((cell) => /,[27]?5$/.test(cell)));
  const hasHalves =
    separator === ";" ? halves.size > 0 : halves.size > 1 && pairs.every((cell) => halves.has(cell));
  return pairs.length > 0 && pairs.every(isRising) && !hasHalves;
}

function respelt(number: string, mark: "." | ","): string {
  const plain = number.replace(mark === "." ? /[^\d.e+-]/gi : /[^\d,e+-]/gi, "").replace(",", ".");
  return /e/i.test(plain)
    ? Number(plain).toLocaleString("en", { useGrouping: false, maximumSignificantDigits: 15 })
    : withoutIdleZeros(plain);
}

/** The cell with its numbers as a book writes them, or why one of them could mean two things. */
export function withPlainNumbers(cell: string, mark: DecimalMark): string | { readonly reason: string } {
  if (mark === "list") return cell.replace(/(?<=\d),(?=\d)/g, ", ");
  let reason: string | undefined;
  const plain = cell.replace(NUMBER, (number) => {
    const marks = marksThatFit(number);
    const settled = mark === "stored" ? (number.includes(",") ? undefined : ".") : mark;
    const readings = new Set(
      (marks.length > 1 && settled ? [settled] : marks).map((each) => respelt(number, each)),
    );
    if (readings.size > 1) reason ??= `${number} could be ${[...readings].join(" or ")}. Write one of them.`;
    return [...readings][0] ?? number;
  });
  return reason === undefined ? plain : { reason };
}

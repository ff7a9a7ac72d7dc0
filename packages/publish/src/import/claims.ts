// A spreadsheet often has columns for what the system works out. A cell that agrees is in the book already.
import { excerpt } from "@spellwright/lang/diagnostics/wording.ts";
import type { Instance } from "@spellwright/lang/evaluate/frame.ts";
import { descriptionOf } from "@spellwright/lang/present/description.ts";
import { stringValue } from "@spellwright/lang/syntax/strings.ts";
import { figureCell, isInNeededQuotes } from "../emit/csv-columns.ts";
import type { Claim, KeptCell } from "./entries.ts";
import { withPlainNumbers } from "./numbers.ts";

const DECIMAL = /^(-?\d+(?:\.(\d+))?) ?(%?)$/;

/** A spreadsheet saves a number as it shows it: perhaps as a percentage, and rounded to its last decimal. */
function isSameNumber({ figure: { role, type }, cell, column }: Claim, actual: number): boolean {
  const isShare = role === "odds" || (type.tag === "number" && type.percent);
  const plain = withPlainNumbers(cell, column.decimalMark);
  const [, number, decimals, sign] = (typeof plain === "string" && DECIMAL.exec(plain)) || [];
  const percent = sign === "%" || (isShare && column.unit === "%" && !column.holdsShares);
  if (number === undefined) return false;
  const slack = decimals === undefined && !percent ? 0 : 0.5 / 10 ** (decimals?.length ?? 0);
  return Math.abs(Number(number) - (percent ? 100 * actual : actual)) <= slack + 1e-12;
}

function isSameText(a: string, b: string): boolean {
  return a === b || a.replace(/\s/g, "").toLowerCase() === b.replace(/\s/g, "").toLowerCase();
}

/** The cell to keep, unless the entry's figure agrees with it. */
export function disagreement(claim: Claim, instance: Instance | undefined): KeptCell | undefined {
  const { figure, column, cell } = claim;
  const isDescription = figure === instance?.checked.entry.kind.common.description;
  const actual = (instance && (isDescription ? descriptionOf(instance) : figureCell(instance, figure))) ?? "";
  const text = isInNeededQuotes(cell) ? stringValue(cell) : cell;
  if (actual !== "" && (isSameText(text, actual) || isSameNumber(claim, Number(actual)))) return undefined;
  const reason =
    actual === "" ? "The system gives no value for it here." : `It works out as: ${excerpt(actual)}`;
  return { why: "differs", column, cell, reason };
}

// What the spreadsheet formats and `import` agree on.
import { valueOf } from "@spellwright/lang/evaluate/evaluation.ts";
import type { Instance } from "@spellwright/lang/evaluate/frame.ts";
import { show } from "@spellwright/lang/model/show.ts";
import type { Figure, Kind, System } from "@spellwright/lang/model/system.ts";
import type { Type } from "@spellwright/lang/model/type.ts";
import { asDigits, is, type Value } from "@spellwright/lang/model/value.ts";
import { blocksOf } from "@spellwright/lang/present/card.ts";
import { isQuote, stringExtent } from "@spellwright/lang/syntax/scan.ts";
import { stringValue } from "@spellwright/lang/syntax/strings.ts";
import { nameKey } from "@spellwright/lang/values/names.ts";
import { exactText, isRational, isWhole, toFloat } from "@spellwright/lang/values/rational.ts";

/** Columns for what an entry has besides its fields. `template` is a description with its `{figures}` unfilled. */
export const ROLES = ["kind", "label", "allow", "template", "figures for"] as const;
export type ColumnRole = (typeof ROLES)[number];

export function hasFigure(system: System, name: string): boolean {
  return [...system.kinds.values()].some((kind) => kind.figuresByKey.has(nameKey(name)));
}

/** A role gives way to a field or figure of the same name. */
export function roleHeading(system: System, role: ColumnRole): string {
  return hasFigure(system, role) ? `(${role})` : role;
}

export function computedFigures(kind: Kind): Figure[] {
  return [...kind.stats, ...kind.odds, kind.common.blocked];
}

export function figureHeading({ role, key }: Figure): string {
  return role === "odds" ? `${key}.chance` : key;
}

/** Numbers are for a spreadsheet to reckon with, so they are not rounded, and a chance is from 0 to 1. */
export function valueCell(value: Value, type: Type): string {
  const plain = is("odds", value) ? value.chance : asDigits(value);
  if (isRational(plain)) return isWhole(plain) ? exactText(plain) : String(toFloat(plain));
  return plain === undefined ? "" : show(plain, type);
}

export function figureCell(instance: Instance, figure: Figure): string {
  return figure === instance.checked.entry.kind.common.blocked
    ? blocksOf(instance).join(" ")
    : valueCell(valueOf(instance, figure), figure.type);
}

/** What a database writes for an empty cell. */
export const NULL_CELL = /^(?:NULL|NaN)$/;

export function holdsHtml(cell: string): boolean {
  return /<\/?(?:br|p|div|span|b|i|u|em|strong|a|[ou]l|li|table|h[1-6]|sup|sub)(?:\s[^<>]*=[^<>]*|\s*\/?)>/i.test(
    cell,
  );
}

/** Whether a cell that held just this text would be read as something else, so that it is put in quotes. */
export function needsQuotes(text: string): boolean {
  return (
    /^(?:|unset)$|^\s|\s$/i.test(text) || NULL_CELL.test(text) || holdsHtml(text) || isInNeededQuotes(text)
  );
}

/** Quotes around any other text are the user's own. */
export function isInNeededQuotes(cell: string): boolean {
  if (!isQuote(cell.charCodeAt(0))) return false;
  const { end, closed } = stringExtent(cell, 0);
  return closed && end === cell.length && needsQuotes(stringValue(cell));
}

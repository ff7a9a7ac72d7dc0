// What `build --format csv` and `import` agree on.
import { blocksOf } from "../evaluate/card.ts";
import { valueOf } from "../evaluate/evaluation.ts";
import type { Instance } from "../evaluate/frame.ts";
import { show } from "../evaluate/show.ts";
import type { Figure, Kind, System } from "../model/system.ts";
import { is } from "../model/value.ts";
import { isQuote, stringExtent } from "../syntax/scan.ts";
import { stringValue } from "../syntax/strings.ts";
import { nameKey } from "../values/names.ts";
import { isRational, toFloat } from "../values/rational.ts";

/** Columns for what an entry has besides its fields. `template` is a description with its `{figures}` unfilled. */
export const ROLES = ["kind", "label", "allow", "template"] as const;
export type Role = (typeof ROLES)[number];

export function hasFigure(system: System, name: string): boolean {
  return [...system.kinds.values()].some((kind) => kind.figuresByKey.has(nameKey(name)));
}

/** A role gives way to a field or figure of the same name. */
export function roleHeading(system: System, role: Role): string {
  return hasFigure(system, role) ? `(${role})` : role;
}

export function computedFigures(kind: Kind): Figure[] {
  return [...kind.stats, ...kind.odds, kind.common.blocked];
}

export function figureHeading({ role, key }: Figure): string {
  return role === "odds" ? `${key}.chance` : key;
}

/** What a figure works out as. Numbers are unrounded, and a chance is from 0 to 1. */
export function figureCell(instance: Instance, figure: Figure): string {
  if (figure === instance.checked.entry.kind.common.blocked) return blocksOf(instance).join(" ");
  const value = valueOf(instance, figure);
  const plain = is("odds", value) ? value.chance : value;
  if (plain === undefined) return "";
  return isRational(plain) ? String(toFloat(plain)) : show(plain, figure.type);
}

/** Whether a cell that held just this text would be read as something else, so that it is put in quotes. */
export function needsQuotes(text: string): boolean {
  return /^(?:|unset)$|^\s|\s$/i.test(text) || isInNeededQuotes(text);
}

/** Quotes around any other text are the user's own. */
export function isInNeededQuotes(cell: string): boolean {
  if (!isQuote(cell.charCodeAt(0))) return false;
  const { end, closed } = stringExtent(cell, 0);
  return closed && end === cell.length && needsQuotes(stringValue(cell));
}

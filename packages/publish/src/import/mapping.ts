// What a `--map` asks for.
import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import { unknownMessage } from "@spellwright/lang/diagnostics/wording.ts";
import type { Spelling } from "@spellwright/lang/model/exchange.ts";
import { settableFields, type System } from "@spellwright/lang/model/system.ts";
import { nameKey } from "@spellwright/lang/values/names.ts";
import { ROLES } from "../emit/csv-columns.ts";

export interface Mappings {
  /** `Lasts=duration`, or `Technique+Form=arts` to join several. */
  readonly fields: readonly { readonly headings: readonly string[]; readonly field: string }[];
  /** `Code={arts}{level}` takes a column apart, and `level:cantrip=0` translates a value. */
  readonly spellings: readonly Spelling[];
}

const FORMS =
  'Write --map "Lasts=duration", "Technique+Form=arts", "Code={arts}{level}" or "level:cantrip=0".';

function fieldIn(system: System | undefined, field: string): string {
  const kinds = [...(system?.kinds.values() ?? [])];
  const isKnown = kinds.some(({ figuresByKey }) => figuresByKey.has(nameKey(field)));
  if (!system || isKnown || ROLES.some((role) => nameKey(role) === nameKey(field))) return field;
  const fields = new Set(kinds.flatMap(settableFields).map(({ name }) => name));
  throw new UsageError(`--map: ${unknownMessage("field", field, ["name", ...fields])}`);
}

export function sidesOfMap(option: string): [string, string] {
  const [, left, right] = /^\s*(\S.*?)\s*=\s*([^=\s][^=]*?)\s*$/s.exec(option) ?? [];
  if (left !== undefined && right !== undefined) return [left, right];
  throw new UsageError(`--map ${option} needs a column and a field. ${FORMS}`);
}

/** A heading may itself hold a `+` or a `:`, so it is looked for whole before it is cut at one. */
export function mappingsOf(
  options: readonly string[],
  headings: readonly string[],
  system: System | undefined,
): Mappings {
  const isHeading = (name: string): boolean => headings.some((each) => nameKey(each) === nameKey(name));
  const heading = (name: string): string => {
    if (isHeading(name)) return name.trim();
    throw new UsageError(`--map: ${unknownMessage("column", name.trim(), headings)}`);
  };
  const fields: Mappings["fields"][number][] = [];
  const spellings: Spelling[] = [];
  for (const [left, right] of options.map(sidesOfMap)) {
    const [, column, words] = (!isHeading(left) && /^([^:]+):\s*(.+)$/s.exec(left)) || [];
    if (column !== undefined && words !== undefined) spellings.push({ column, parts: [words], value: right });
    else if (right.includes("{")) {
      const parts = right
        .split(/\{([^{}]*)\}/)
        .map((part, index) => (index % 2 === 0 ? part : { field: fieldIn(system, part.trim()) }));
      const names = parts.flatMap((part) => (typeof part === "string" ? [] : nameKey(part.field)));
      if (names.length === 0 || new Set(["", ...names]).size <= names.length)
        throw new UsageError(`--map ${left}=${right} needs a different field in each pair of braces.`);
      spellings.push({ column: heading(left), parts, value: undefined });
    } else
      fields.push({
        headings: isHeading(left) ? [left] : left.split("+").map(heading),
        field: fieldIn(system, right),
      });
  }
  const made = [
    ...fields,
    ...spellings.flatMap(({ parts }) => parts.filter((part) => typeof part !== "string")),
  ];
  for (const { column } of spellings) {
    if (isHeading(column) || made.some(({ field }) => nameKey(field) === nameKey(column))) continue;
    if (system) fieldIn(system, column);
    else heading(column);
  }
  return { fields, spellings };
}

// JSON and YAML hold records, not rows. Each key becomes a column, and a nested one is headed `outer.inner`.
import { LIMITS } from "@spellwright/lang/diagnostics/limits.ts";
import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import { quote } from "@spellwright/lang/syntax/strings.ts";
import { nameKey } from "@spellwright/lang/values/names.ts";
import { chooseSheet, numberCell, type RawTable, withoutControls } from "./table.ts";

export type Data = Readonly<Record<string, unknown>>;

/** The values under the key of each heading. A list gives several. */
type Cells = Map<string, string[]>;

const NAME_KEY = /^(?:(?:spell[ _]?)?name|title)$/i;
export const TOO_DEEP = `It is nested more than ${LIMITS.nesting} deep.`;
const SENTENCE = /\s.*[.!?:]["”)*]*$|\n/;

export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function hasName(record: Data): boolean {
  return Object.entries(record).some(([key, value]) => NAME_KEY.test(key) && typeof value !== "object");
}

function scalarText(value: unknown): string {
  if (typeof value === "number") return numberCell(value);
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "string" ? withoutControls(value).trim() : "";
}

/** `{"2": "4d4", "3": "5d4"}` is one value: a table. */
function tableText(record: Data): string | undefined {
  const rows = Object.entries(record);
  const isTable = rows.every(([key, value]) => /^\d+$/.test(key) && typeof value !== "object");
  return isTable ? rows.map(([key, value]) => `${key}: ${scalarText(value)}`).join("; ") : undefined;
}

/** Sentences are the paragraphs of one text. Anything else is a list. */
function cellOf(values: readonly string[] = []): string {
  if (values.length <= 1) return values[0] ?? "";
  if (values.some((value) => SENTENCE.test(value))) return values.join("\n\n");
  return (values.some((value) => /[,;]/.test(value)) ? values.map(quote) : values).join(", ");
}

/** `places` say where each record is from. */
export function tableOfRecords(records: readonly Data[], places: readonly string[]): RawTable {
  const headings = new Map<string, string>();
  // YAML's aliases can make a small file stand for an endless one.
  let room: number = LIMITS.fileBytes;
  const collect = (cells: Cells, heading: string, value: unknown, depth: number): void => {
    if (depth > LIMITS.nesting) throw new UsageError(TOO_DEEP);
    const text = isData(value) ? tableText(value) : scalarText(value);
    if ((room -= 8 + (text?.length ?? 0)) < 0)
      throw new UsageError("Written out in full, it is larger than 32 MB. Split the list.");
    if (Array.isArray(value)) for (const item of value) collect(cells, heading, item, depth + 1);
    else if (text === undefined && isData(value))
      for (const [key, inner] of Object.entries(value)) collect(cells, `${heading}.${key}`, inner, depth + 1);
    else if (text && !cells.get(nameKey(heading))?.push(text)) {
      cells.set(nameKey(heading), [text]);
      if (!headings.has(nameKey(heading))) headings.set(nameKey(heading), heading);
      if (headings.size > LIMITS.declarations)
        throw new UsageError("Its entries have more than 1,000 different keys, so they are not one list.");
    }
  };
  const filled = records.map((record) => {
    const cells: Cells = new Map();
    for (const [key, value] of Object.entries(record)) collect(cells, key, value, 0);
    return cells;
  });
  const columns = [...headings.keys()];
  const rows = filled.map((cells) => columns.map((key) => cellOf(cells.get(key))));
  const asProse = new Map(
    places.map((place, index) => [place, columns.map((key) => filled[index]?.get(key)?.join("\n\n") ?? "")]),
  );
  return { rows: [[...headings.values()], ...rows], places, asProse, remarks: [] };
}

/** The records of a list, or of an object that has one under each name. */
function recordsIn(value: unknown): Data[] | undefined {
  if (Array.isArray(value)) return value.length > 0 && value.every(isData) ? value : undefined;
  const named = isData(value) ? Object.entries(value) : [];
  const records = named.flatMap(([name, record]) =>
    isData(record) ? [hasName(record) ? record : { name, ...record }] : [],
  );
  return records.length > 0 && records.length === named.length ? records : undefined;
}

/** The lists under an object's keys, as in `{"spells": […], "casters": […]}`. */
function listsIn(data: Data): Map<string, Data[]> {
  const isKeyedByName = Object.keys(data).length > 1 && recordsIn(data) !== undefined;
  const lists = Object.entries(data).flatMap(([key, value]) => {
    const records = isKeyedByName && !/^spells?$/i.test(key) ? undefined : recordsIn(value);
    return records ? [[key, records] as const] : [];
  });
  return new Map(lists);
}

export function tableOfData(data: unknown, wanted: string | undefined): RawTable {
  const lists = isData(data) ? listsIn(data) : new Map<string, Data[]>();
  const spells = [...lists.keys()].find((key) => /^spells?$/i.test(key));
  const isOne = isData(data) && hasName(data) && spells === undefined && wanted === undefined;
  const { sheet: records, remarks } =
    lists.size > 0 && !isOne
      ? chooseSheet(lists, wanted, spells ?? [...lists.keys()][0])
      : { sheet: isOne ? [data] : recordsIn(data), remarks: [] };
  if (!records) throw new UsageError('It holds no list of entries, such as [{"name": "Spark", "level": 1}].');
  const places = records.map((_, index) => `entry ${index + 1}`);
  return { ...tableOfRecords(records, places), remarks };
}

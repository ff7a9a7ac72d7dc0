// Markdown notes, a spell to each, as Obsidian and Jekyll keep them. What a note starts with becomes its columns.
import { inContext, UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import { counted } from "@spellwright/lang/diagnostics/wording.ts";
import { nameKey } from "@spellwright/lang/values/names.ts";
import { type Data, hasName, isData, tableOfRecords } from "./records.ts";
import type { RawTable } from "./table.ts";
import { documentsIn } from "./yaml.ts";

export interface Note {
  readonly name: string;
  readonly text: string;
}

const FRONT_MATTER = /^---[ \t]*(\n[^]*?)??\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const HEADING = /^#+ +(.+)/;
/** `**Range:** 30 feet`, `- **Range**: 30 feet` or `range:: 30 feet`. */
const PROPERTY = /^(?:[-*] +)?(?:\*\*([^*:]{1,40})(?::\*\*|\*\*:)|([^*:]{1,40})::) *(\S.*)/;
const SUBTITLE = /^(\*{1,2}|_)([^*_]+)\1$/;
const MOST_NAMED = 5;

/** Undefined for a note that has no properties, such as a README. */
function recordOf({ name, text }: Note): Data | undefined {
  const [matter = "", yaml = ""] = FRONT_MATTER.exec(text) ?? [];
  const [stated] = inContext(`${name}:`, () => documentsIn(yaml));
  const lines = text.slice(matter.length).trim().split("\n");
  const heading = HEADING.exec(lines[0] ?? "")?.[1];
  const opening = new Map<string, string>();
  let taken = heading === undefined ? 0 : 1;
  for (; taken < lines.length; taken++) {
    const line = lines[taken]?.trim() ?? "";
    const [, bold, plain, value = SUBTITLE.exec(line)?.[2]] = PROPERTY.exec(line) ?? [];
    const key = bold ?? plain ?? (opening.size === 0 ? "subtitle" : undefined);
    if (line === "") continue;
    if (key === undefined || value === undefined || opening.has(key)) break;
    opening.set(key, value);
  }
  const front = isData(stated) ? stated : {};
  if (matter === "" && opening.size <= Number(opening.has("subtitle"))) return undefined;
  // Where a key is in both places, each has a column, so that neither value is lost.
  const own = (key: string): string =>
    Object.keys(front).some((each) => nameKey(each) === nameKey(key)) ? `${key} in the note` : key;
  const body = [...opening, ["description", lines.slice(taken).join("\n")] as const];
  return {
    ...(hasName(front) ? {} : { name: heading ?? name.replace(/^.*[\\/]|\.\w+$/g, "") }),
    ...front,
    ...Object.fromEntries(body.map(([key, value]) => [own(key), value])),
  };
}

export function tableOfNotes(notes: readonly Note[]): RawTable {
  const records = notes.map(recordOf);
  const [read, skipped] = [true, false].map((isRead) =>
    notes.filter((_, index) => (records[index] !== undefined) === isRead).map(({ name }) => name),
  );
  if (!read?.length)
    throw new UsageError(
      "No note starts with properties. Give each spell a note of its own, with lines such as “level: 1” between two lines of ---.",
    );
  const named = `${skipped?.slice(0, MOST_NAMED).join(", ")}${skipped?.[MOST_NAMED] ? " and more" : ""}`;
  const remarks = skipped?.length
    ? [`Left out ${counted(skipped.length, "note")} with no properties: ${named}.`]
    : [];
  return { ...tableOfRecords(records.filter(isData), read), isWrapped: true, remarks };
}

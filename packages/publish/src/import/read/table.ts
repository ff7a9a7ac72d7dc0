// What every sort of list is read into, before anything is known of its columns.
import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import { unknownMessage } from "@spellwright/lang/diagnostics/wording.ts";
import { nameKey } from "@spellwright/lang/values/names.ts";

export interface InputFile {
  /** With its ending, which says what sort of file it is. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface ReadOptions {
  /** A sheet of a workbook, or one of several lists in JSON or YAML, by its name or its number. */
  readonly sheet?: string | undefined;
  readonly separator?: string | undefined;
  readonly encoding?: string | undefined;
}

export interface RawTable {
  /** Empty rows are among them, so that a row's position is its number. */
  readonly rows: readonly (readonly string[])[];
  /** What stood between the cells. Without it, the file itself says which cells are numbers. */
  readonly separator?: string;
  /** Set if the first row is made of keys, and so surely the headings. It says where each later row is from. */
  readonly places?: readonly string[];
  /** By place, the same rows with each list as paragraphs, for the columns that turn out to be prose. */
  readonly asProse?: ReadonlyMap<string, readonly string[]>;
  /** Set where people wrap long text, so that a line end need not be meant as a break. */
  readonly isWrapped?: boolean;
  /** What the designer should know of how it was read. */
  readonly remarks: readonly string[];
}

// oxlint-disable-next-line no-control-regex -- Terminal codes and other control characters must not reach a book.
const CONTROL = /\u001B\[[\d;]*m|[\0-\b\v\f\u000E-\u001F\u007F-\u009F]/g;

export function withoutControls(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(CONTROL, "");
}

/** Spreadsheets keep 15 digits, and any further ones are noise. */
export function numberCell(value: number): string {
  return String(Number.isSafeInteger(value) ? value : Number(value.toPrecision(15)));
}

/** The one that `--sheet` names, or else `usual`, with a remark that names the others. */
export function chooseSheet<Sheet>(
  sheets: ReadonlyMap<string, Sheet>,
  wanted: string | undefined,
  usual: string | undefined,
): { sheet: Sheet; remarks: string[] } {
  const names = [...sheets.keys()];
  const name =
    wanted === undefined
      ? usual
      : (names.find((each) => nameKey(each) === nameKey(wanted)) ?? names[Number(wanted) - 1]);
  const sheet = name === undefined ? undefined : sheets.get(name);
  if (sheet === undefined)
    throw new UsageError(wanted === undefined ? "It is empty." : unknownMessage("sheet", wanted, names));
  const others = names.filter((each) => each !== name).map((each) => `“${each}”`);
  const remark = `Read “${name}”. To read another, name it with --sheet: ${others.join(", ")}.`;
  return { sheet, remarks: others.length > 0 ? [remark] : [] };
}

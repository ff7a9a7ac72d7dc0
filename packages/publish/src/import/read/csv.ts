import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import Papa from "papaparse";
import type { RawTable } from "./table.ts";

const BY_NAME = new Map([
  ["tab", "\t"],
  ["\\t", "\t"],
  ["comma", ","],
  ["semicolon", ";"],
]);
/** Excel's own way to name the separator, on the first line. */
const STATED = /^"?sep=(.)"?[,;\t]*(?=\n)/i;
/** The mark beside the heading of the names settles it, whatever the title above and the cells below hold. */
const BESIDE_NAME = /^"?(?:spell ?)?name"?(\t|[,;|] ?)|(\t|[,;|] ?)"?(?:spell ?)?name"?(?:\2|$)/im;
const TOP = 4096;

function splitting(text: string, given: string | undefined): Papa.ParseConfig {
  const [, after, before] = BESIDE_NAME.exec(text.slice(0, TOP)) ?? [];
  const stated = (given && (BY_NAME.get(given.toLowerCase()) ?? given)) || STATED.exec(text)?.[1];
  const mark = stated ?? after ?? before;
  if (mark === undefined) return { delimitersToGuess: ["\t", ";", ",", "|"] };
  // Someone who types a space after each comma may also type one before a cell's opening quote.
  const isSpaced = mark.endsWith(" ") && text.includes(`${mark}"`) && !text.includes(`${mark.trim()}"`);
  return { delimiter: isSpaced || stated ? mark : mark.charAt(0) };
}

/** Many programs put no quotes around a cell between tabs. One that opens a quote and never closes it shows that this did. */
function unquotedRows(text: string): string[][] | undefined {
  const { data } = Papa.parse<string[]>(text, { delimiter: "\t", newline: "\n", fastMode: true });
  const isOpen = (cell: string): boolean => cell.startsWith('"') && cell.split('"').length % 2 === 0;
  return data.some((cells) => cells.some(isOpen)) ? undefined : data;
}

export function tableOfCsv(text: string, separator: string | undefined): RawTable {
  const body = text.replace(STATED, "");
  const { data, errors, meta } = Papa.parse<string[]>(body, {
    ...splitting(text, separator),
    newline: "\n",
  });
  const unpaired = errors.find(({ type }) => type === "Quotes");
  const rows = unpaired ? meta.delimiter === "\t" && unquotedRows(body) : data;
  if (!rows)
    throw new UsageError(
      `The quotes in row ${(unpaired?.row ?? 0) + 1} do not pair up. Close the cell's ", and write "" for a quote inside it. If “${meta.delimiter}” is not what separates the cells, add --separator.`,
    );
  return { rows, separator: meta.delimiter.charAt(0), remarks: [] };
}

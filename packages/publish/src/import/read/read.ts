// Tells what sort of list some files hold, and has it read. Each sort's library is loaded only for that sort.
import { LIMITS } from "@spellwright/lang/diagnostics/limits.ts";
import { inContext, UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import { decode } from "@spellwright/lang/values/decode.ts";
import { type InputFile, type RawTable, type ReadOptions, withoutControls } from "./table.ts";

type Sort = "csv" | "json" | "yaml" | "notes";

const SORTS = new Map<string, Sort>([
  ...["", "csv", "tsv", "tab", "txt"].map((ending) => [ending, "csv"] as const),
  ...["json", "jsonl", "ndjson"].map((ending) => [ending, "json"] as const),
  ...["yaml", "yml"].map((ending) => [ending, "yaml"] as const),
  ...["md", "markdown"].map((ending) => [ending, "notes"] as const),
]);

/** How the other sorts start, for one that goes by the name of a CSV file. */
const OPENINGS: readonly (readonly [RegExp, Sort])[] = [
  [/^\s*(?:\[\s*)?\{\s*"/, "json"],
  [/^---\n[^]*?\n---(?:\n|$)/, "notes"],
  [/^(?:---\n|#.*\n)*(?:[\w ]+:\n\s*)?-\s+[\w ]+:\s/, "yaml"],
];

const SORTS_READ = "Save the list as .xlsx, CSV, JSON or YAML, or as a folder of Markdown notes.";

function endingOf(name: string): string {
  return /\.([a-z][a-z\d]*)$/i.exec(name)?.[1]?.toLowerCase() ?? "";
}

function isNote(name: string): boolean {
  return SORTS.get(endingOf(name)) === "notes";
}

function textOf({ bytes }: InputFile, encoding: string | undefined): string {
  try {
    return decode(bytes, encoding);
  } catch (thrown) {
    if (thrown instanceof RangeError)
      throw new UsageError(`No encoding is called ${encoding}. Try windows-1252, windows-1251 or shift_jis.`);
    if (encoding !== undefined) throw new UsageError(`It is not ${encoding} text. Change --encoding.`);
    const lines = new TextDecoder().decode(bytes).split(/\r\n?|\n/);
    const line = lines.findIndex((each) => each.includes("\uFFFD")) + 1;
    throw new UsageError(
      `Line ${line} is not UTF-8 text. Save the file as “CSV UTF-8”, or name its encoding. Excel in Western Europe and the Americas writes --encoding windows-1252.`,
    );
  }
}

function startsWith({ bytes }: InputFile, ...magic: number[]): boolean {
  return magic.every((byte, index) => bytes[index] === byte);
}

async function readNotes(files: readonly InputFile[], { encoding }: ReadOptions): Promise<RawTable> {
  const notes = files.map((file) => ({
    name: file.name,
    text: withoutControls(inContext(`${file.name}:`, () => textOf(file, encoding))),
  }));
  return (await import("./notes.ts")).tableOfNotes(notes);
}

async function readText(file: InputFile, options: ReadOptions): Promise<RawTable> {
  const ending = endingOf(file.name);
  const named = options.separator === undefined ? SORTS.get(ending) : "csv";
  if (!named) throw new UsageError(`A .${ending} file is not a list that can be read. ${SORTS_READ}`);
  const saved = textOf(file, options.encoding);
  if (/\0[^]?\0/.test(saved))
    throw new UsageError(`It is not plain text. ${SORTS_READ} If it is UTF-16, add --encoding utf-16le.`);
  const text = withoutControls(saved);
  if (/^\s*<(?:[!?]|html|table)/i.test(text)) throw new UsageError(`It is a web page or XML. ${SORTS_READ}`);
  const isInDoubt = named === "csv" && options.separator === undefined;
  const sort = (isInDoubt && OPENINGS.find(([opening]) => opening.test(text.slice(0, 4096)))?.[1]) || named;
  if (sort === "json") return (await import("./json.ts")).tableOfJson(text, options.sheet);
  if (sort === "yaml") return (await import("./yaml.ts")).tableOfYaml(text, options.sheet);
  if (options.sheet !== undefined) throw new UsageError("It has no sheets. Leave --sheet out.");
  if (sort === "notes") return readNotes([file], options);
  return (await import("./csv.ts")).tableOfCsv(text, options.separator);
}

/** One file of any sort, or several Markdown notes. */
export async function readTable(files: readonly InputFile[], options: ReadOptions = {}): Promise<RawTable> {
  if (files.reduce((size, { bytes }) => size + bytes.length, 0) > LIMITS.fileBytes)
    throw new UsageError("It is larger than 32 MB. Split the list.");
  const [file, second] = files;
  if (!file || second) {
    if (file && files.every(({ name }) => isNote(name))) return readNotes(files, options);
    throw new UsageError("A list is one file, or a folder of Markdown notes whose names end in .md.");
  }
  if (file.bytes.length === 0) throw new UsageError("It is empty. Save the list of spells again.");
  if (startsWith(file, 0xd0, 0xcf, 0x11, 0xe0))
    throw new UsageError("It is an old or locked Excel workbook. Save it as .xlsx, without a password.");
  if (startsWith(file, 0x1f, 0x8b)) throw new UsageError("It is compressed. Unpack it first.");
  if (!startsWith(file, 0x50, 0x4b, 0x03, 0x04)) return readText(file, options);
  return (await import("./xlsx.ts")).tableOfWorkbook(file.bytes, options.sheet);
}

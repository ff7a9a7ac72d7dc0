import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { root } from "../../scripts/bundle.js";
import { generateBook } from "../books/book.js";
import { attempt } from "../harness/measure.js";
import { spellc } from "../harness/process.js";
import { memoryRow, timeRow, under } from "../harness/report.js";

export const title = "Just past each limit";
export const peer = "";
export const method =
  "The CPU time and peak memory of one whole process, and the code or words of its refusal.";

const { zipSync } = createRequire(join(root, "packages/publish/"))("fflate");

const MB = 2 ** 20;
const times = (count, piece, between = "\n") =>
  Array.from({ length: count }, (_, at) => piece(at)).join(between);
const kind = (members, fields = "", more = "") =>
  `system S {\n${more}\nkind spell {\n${members}\n}\n}\nspell "S" {\n${fields}\n}\n`;
const stat = (formula) => kind(`stat s = ${formula}`);
const spells = (count, fields) => times(count, (at) => `spell "${at}" { ${fields(at)} }`);
const checking = (text, others = {}) => [{ "book.spell": text, ...others }, ["check"], 1];
const asking = (text) => [{ "sheet.spell": text }, ["odds"], 1];
const misusing = (files, ...args) => [files, args, 2];
const NESTED_SUMS = "sum(sum(sum(n * a + b * c for a in 1..900) for b in 1..900) for c in 1..900)";
const SOME_WORDS = "A flame that walks upon the water. ";

/** Each gives its files, the command without the first of them, and its exit status. */
const cases = (seed) => ({
  "A file": () => checking(kind("") + " ".repeat(32 * MB)),
  "A list to import": () => misusing({ "list.csv": `name\n${"Spark\n".repeat(5.6 * MB)}` }, "import"),
  "A workbook, unpacked": () =>
    misusing({ "list.xlsx": zipSync({ "xl/workbook.xml": Buffer.alloc(32 * MB + 1, " ") }) }, "import"),
  "Columns to import": () =>
    misusing(
      { "list.csv": `name,${times(1000, (at) => times(1000, (column) => `c${column}r${at}`, ","))}` },
      "import",
    ),
  "Files in a book": () =>
    checking(
      `${kind("")}import "./more"`,
      Object.fromEntries(Array.from({ length: 1000 }, (_, at) => [`more/${at}.spell`, `spell "${at}" {}`])),
    ),
  "Nested brackets": () => checking(stat(`${"(".repeat(65)}1${")".repeat(65)}`)),
  "A chain of extends": () =>
    checking(`system S0 {}\n${times(65, (at) => `system S${at + 1} extends S${at} {}`)}`),
  "Lists within lists": () => checking(stat("[[[[[1]]]]]")),
  "A chain of operators": () => checking(stat(`1${" + 1".repeat(501)}`)),
  "A chain of figures": () =>
    checking(kind(`stat f0 = 1\n${times(500, (at) => `stat f${at + 1} = f${at} + 1`)}`)),
  "Operations within operations": () =>
    checking(kind(`stat f0 = 1\n${times(20, (at) => `stat f${at + 1} = f${at}${" * 1".repeat(250)}`)}`)),
  "A chain of entries": () =>
    checking(
      kind("after: optional spell\nstat depth = 1 + (after.depth or else 0)") +
        spells(502, (at) => `after: "${at < 501 ? at + 1 : "S"}"`),
    ),
  "A chain of +:": () =>
    checking(kind("") + times(501, (at) => `spell "${at}" like "${at ? at - 1 : "S"}" { tags +: x }`)),
  "A chain of like": () =>
    checking(kind("") + times(10_001, (at) => `spell "${at}" like "${at ? at - 1 : "S"}" {}`)),
  "Declarations in a kind": () => checking(kind(times(1001, (at) => `stat s${at} = 1`))),
  "Declarations in all": () =>
    checking(
      kind(
        "",
        "",
        times(21, (at) => `kind k${at} {\n${times(953, (each) => `stat s${each} = 1`)}\n}`),
      ),
    ),
  "A number": () => checking(stat("2 ^ 8192")),
  "Computed text": () => checking(kind('t: Text\nstat s = "{t}."', `t: "${"x".repeat(MB)}"`)),
  "Operations on dice": () =>
    asking(
      `let r0 = 1d6\n${times(5, (at) => `let r${at + 1} = r${at}${" * 1d2".repeat(221)}`)}\nask "A" = r5 > 3`,
    ),
  "Work for one question": () => asking('ask "A" = count(distinct(1d100 for n in 1..60)) > 40'),
  "States of a loop": () =>
    asking('ask "A" = (repeat from a = 0, b = 0 until a > 900 and b > 900 { a += 1d3; b += 1d4 }).turns'),
  "Dice in a pool": () => checking(stat("1001d6")),
  "Faces of a die": () => checking(stat("1d10001")),
  "Results of a roll": () => checking(stat("chance(100d1001 > 50000)")),
  "Work for one entry": () => checking(kind(`n: Integer = 1\nstat s = ${NESTED_SUMS}`)),
  "Parts in one field": () =>
    checking(
      kind(
        "effects: list of effect",
        times(1001, () => "effect {}"),
        "part effect { n: Integer = 1 }",
      ),
    ),
  "Rows of a book's table": () =>
    checking(kind("t: table of Integer", `t: ${times(1001, (at) => `${at}: 1`, ", ")}`)),
  "Work on every(…)": () =>
    checking(
      kind("n: Integer = 0\nstat rank = count(s in every(spell) where s.n * 3 > n * 2)") +
        spells(6000, (at) => `n: ${at}`),
    ),
  "Entries that run out of steps": () =>
    checking(kind(`n: Integer = 1\nstat s = ${NESTED_SUMS}`) + spells(20, (at) => `n: ${at + 2}`)),
  "Items that find may list": () =>
    misusing(
      {
        "book.spell": kind(
          "xs: list of X = none\nstat s = count(xs)",
          "",
          `choice X: ${times(501, (at) => `x${at}`, ", ")}`,
        ),
      },
      ..."find S --free xs --most s".split(" "),
    ),
  "Rows of a sweep": () =>
    misusing({ "book.spell": kind("n: Integer = 1") }, "table", "S", "--vary", "n=1..100001", "--show", "n"),
  "Entries in a PDF": () =>
    misusing({ "book.spell": generateBook("DeathOrGlory", 3001, seed) }, "build", "--format", "pdf"),
  "Text in a PDF": () =>
    misusing(
      { "book.spell": kind("") + spells(2000, () => `description: "${SOME_WORDS.repeat(58)}"`) },
      "build",
      "--format",
      "pdf",
    ),
  "Text in a workbook's cell": () =>
    misusing({ "book.spell": kind("", `description: "${"x".repeat(32_768)}"`) }, "build", "--format", "xlsx"),
  "Diagnostics shown": () => checking(kind("") + spells(1001, () => "nonsense: 1")),
});

function refusalIn(stderr) {
  const codes = new Set([...stderr.matchAll(/^error\[([\w-]+)\]/gm)].map(([, code]) => code));
  return [...codes].join(", ") || stderr.trim().split("\n").at(-1).slice(0, 70);
}

export async function measure({ seed, write }) {
  const rows = [];
  for (const [limit, make] of Object.entries(cases(seed))) {
    const [files, [command, ...flags], status] = make();
    const path = write(files);
    const run = await attempt(() =>
      spellc([command, basename(path), ...flags], { status, cwd: dirname(path) }),
    );
    if (run instanceof Error) rows.push(timeRow(limit, run));
    else
      rows.push(
        timeRow(`${limit}: ${refusalIn(run.stderr)}`, run.cpu, undefined, under(2000)),
        memoryRow(`${limit}, peak memory`, run.memory, undefined, under(512)),
      );
  }
  return rows;
}

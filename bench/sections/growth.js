import { dirname } from "node:path";
import { sizedBook } from "../books/sized.js";
import { interleave, median } from "../harness/measure.js";
import { spellc } from "../harness/process.js";
import { atMostTimes, timeRow, withCommas } from "../harness/report.js";

export const title = "Ten times the size, in each dimension";
export const peer = "The base size";
export const method = "The CPU time of one whole process, on a book with a system of its own.";

const SMALL = { spells: 20, parts: 2, runes: 20, results: 2, goal: 10, sentences: 1 };
/** What grows, and its base size. */
const DIMENSIONS = [
  ["spells, and rows to import", "spells", 1000],
  ["parts in each spell", "parts", 100],
  ["rows in a system's table", "runes", 1000],
  ["rows in each spell's table", "results", 100],
  ["states of a loop", "goal", 30],
  ["sentences in each description", "sentences", 30],
];
const FORMATS = "json markdown html builder cards foundry foundry-module homebrewery rpg-cards".split(" ");

/** Each is run in the book's folder, in this order. */
const COMMANDS = [
  ...FORMATS.map((format) => `build book.spell --format ${format}`),
  "build book.spell --export tool",
  "build book.spell -o list.csv",
  "build book.spell -o list.xlsx",
  "import list.csv",
  "import list.csv --system system.spell",
  "import list.xlsx --system system.spell",
  "check book.spell",
  "explain book.spell First",
  "roll book.spell First",
  "table book.spell",
  "table book.spell First --vary focus=0..3 --vary reach=0..49",
  "find book.spell First --free reach --free focus --free effects[1].rune --least mana",
  "balance book.spell",
  "diff book.spell later.spell",
  "systems system.spell",
  "schema system.spell",
  "fmt book.spell",
];

function folderOf(sizes, seed, write) {
  const files = sizedBook({ ...SMALL, ...sizes }, seed);
  return dirname(write({ ...files, "later.spell": files["book.spell"].replace("skill: 3", "skill: 4") }));
}

export async function measure({ seed, quick, write }) {
  const rows = [];
  for (const [what, key, full] of DIMENSIONS) {
    const base = quick ? full / 10 : full;
    const folders = [base, 10 * base].map((size) => folderOf({ [key]: size }, seed, write));
    for (const command of COMMANDS) {
      const tasks = folders.map((cwd) => () => spellc(command.split(" "), { cwd }));
      const [small, large] = (await interleave(1, tasks)).map((runs) => median(runs, "cpu"));
      const work = `${withCommas(10 * base)} ${what}: ${command.replace(/ book.spell| --(?:free|vary) .*/g, "")}`;
      rows.push(timeRow(work, large, small, atMostTimes(10)));
    }
  }
  return rows;
}

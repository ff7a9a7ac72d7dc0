import { generateBook, generateChapters } from "../books/book.js";
import { interleave, median } from "../harness/measure.js";
import { spellc } from "../harness/process.js";
import { atMostTimes, memoryRow, timeRow, withCommas } from "../harness/report.js";

export const title = "Ten times the spells";
export const peer = "A tenth, in one file";
export const method = "The whole process of `spellc build`, as a median.";

export async function measure({ system, seed, quick, rounds, write }) {
  const count = quick ? 20_000 : 100_000;
  const books = [
    write({ "book.spell": generateBook(system, count / 10, seed) }),
    write({ "book.spell": generateBook(system, count, seed) }),
    write(Object.fromEntries(generateChapters(system, count, seed, 500))),
  ];
  const tasks = books.map((book) => () => spellc(["build", book]));
  const [tenth, ...large] = await interleave(rounds(3), tasks);
  return ["one file", "500 files"].flatMap((layout, index) => {
    const work = `${withCommas(count)} spells in ${layout}`;
    const runs = large[index];
    return [
      timeRow(work, median(runs), median(tenth), atMostTimes(12)),
      memoryRow(`${work}, peak memory`, median(runs, "memory"), median(tenth, "memory"), atMostTimes(12)),
    ];
  });
}

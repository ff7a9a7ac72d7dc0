import { generateBook, SYSTEMS } from "../books/book.js";
import { interleave, median } from "../harness/measure.js";
import { spellc } from "../harness/process.js";
import { atMostTimes, timeRow } from "../harness/report.js";

export const title = "Each system";
export const peer = SYSTEMS[0];
export const method = "The whole process of `spellc build` on 10,000 spells, as a median.";

export async function measure({ seed, rounds, write }) {
  const books = SYSTEMS.map((system) => write({ "book.spell": generateBook(system, 10_000, seed) }));
  const tasks = books.map((book) => () => spellc(["build", book]));
  const [first, ...others] = await interleave(rounds(5), tasks);
  return others.map((runs, index) =>
    timeRow(SYSTEMS[index + 1], median(runs), median(first), atMostTimes(1.5)),
  );
}

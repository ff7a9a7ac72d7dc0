import { join } from "node:path";
import { root } from "../../scripts/bundle.js";
import { generateBook } from "../books/book.js";
import { DRAFT, withDraft } from "../books/edits.js";
import { interleave, median } from "../harness/measure.js";
import { start } from "../harness/process.js";
import { atMostTimes, timeRow, withCommas } from "../harness/report.js";

export const title = "Each call of the library";
export const peer = "compile";
export const method =
  "One call in a process that has made it before, as a median, on Death or Glory books. " +
  "Each round has a book from a new seed. A book's methods are timed without opening it.";

export async function measure({ seed, quick, rounds, write }) {
  const worker = start([join(root, "bench/workers/calls.cjs"), join(root, "dist/library.js")]);
  const { labels } = await worker.ask("labels", "labels");
  const rows = [];
  for (const [count, runs] of [
    [100, 9],
    [quick ? 1000 : 10_000, 3],
  ]) {
    const books = Array.from({ length: rounds(runs) }, (_, round) =>
      write({ "book.spell": withDraft(generateBook("DeathOrGlory", count, seed + round)) }),
    );
    const tasks = labels.map(
      (label) => (round) => worker.ask({ label, path: books[round], name: DRAFT.name }, "time"),
    );
    const [compile, ...others] = (await interleave(books.length, tasks)).map((times) => median(times));
    const work = (index) => `${withCommas(count)}: ${labels[index + 1]}`;
    rows.push(...others.map((time, index) => timeRow(work(index), time, compile, atMostTimes(3))));
  }
  await worker.stop();
  return rows;
}

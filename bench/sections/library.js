import { join } from "node:path";
import { root } from "../../scripts/bundle.js";
import { generateBook } from "../books/book.js";
import { interleave, median } from "../harness/measure.js";
import { peers } from "../harness/peers.js";
import { start } from "../harness/process.js";
import { timeRow, timesAsFast } from "../harness/report.js";

export const title = "The library, warm";
export const peer = "Langium";
export const method =
  "One call of `compile`, as a median, after two calls that are not counted. " +
  "Each call gets a book from a new seed, so no cache has seen its text.";

const WARM_UPS = 2;

export async function measure({ system, seed, rounds, write }) {
  const { langiumLibrary } = await peers();
  const books = Array.from({ length: WARM_UPS + rounds(5) }, (_, round) =>
    write({ "book.spell": generateBook(system, 10_000, seed + round) }),
  );
  const workers = [join(root, "dist/library.js"), langiumLibrary].map((library) =>
    start([join(root, "bench/workers/library.cjs"), library]),
  );
  const tasks = workers.map((worker) => async (round) => {
    const { time, error } = await worker.ask({ path: books[round] }, "time");
    if (error) throw new Error(error);
    await worker.settle();
    return round < WARM_UPS ? [] : { time };
  });
  const [ours, theirs] = await interleave(books.length, tasks);
  for (const worker of workers) await worker.stop();
  return [timeRow("10,000 spells", median(ours), median(theirs), timesAsFast(6))];
}

import { join } from "node:path";
import { expect, test } from "vitest";
import { interleave, median, p95 } from "../bench/harness/measure.js";
import { run } from "../bench/harness/process.js";
import { atMostTimes, renderSection, timeRow, timesAsFast, under } from "../bench/harness/report.js";
import { scratch } from "./support.ts";

const section = { title: "Test", peer: "Peer", method: "Made up." };
const verdictOf = (row) => renderSection(section, [row]).match(/\| work .*\| (\S[^|]*?) *\|$/m)[1];

test("the benchmark takes medians and the 95th percentile", () => {
  const samples = Array.from({ length: 100 }, (_, index) => ({ time: 100 - index }));
  expect(p95(samples)).toBe(95);
  expect(median(samples.slice(0, 5))).toBe(98);
});

test("the benchmark judges each goal on both sides of its line", () => {
  expect(verdictOf(timeRow("work", 10, 40, timesAsFast(4), under(10)))).toBe("met, met");
  expect(verdictOf(timeRow("work", 11, 40, timesAsFast(4), under(10)))).toBe("MISS, MISS");
  expect(verdictOf(timeRow("work", 30, 10, atMostTimes(3)))).toBe("met");
  expect(verdictOf(timeRow("work", 31, 10, atMostTimes(3)))).toBe("MISS");
});

test("the benchmark gives no time to a program that fails, even if a failure was expected and it crashed", async () => {
  const folder = scratch({ "fails.cjs": "process.exitCode = 2;", "crashes.cjs": "throw new Error('Oops');" });
  const results = await interleave(1, [
    () => run([join(folder, "fails.cjs")]),
    () => run([join(folder, "crashes.cjs")], { status: 1 }),
  ]);
  const rows = results.map((runs) => timeRow("work", median(runs), undefined, under(Infinity)));
  expect(rows.map(verdictOf)).toEqual(["FAILED", "FAILED"]);
  expect(renderSection(section, rows)).toContain("work failed: exit status 1: Error: Oops");
});

// The long fuzz run: `pnpm fuzz [COUNT] [FIRST]` tries that many numbered inputs, on every core.
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { bundle, root } from "./bundle.js";

const BUNDLE = `.cache/fuzz-${process.pid}.cjs`;
const HANG_MS = 20_000;

/** Gives the number of faults that a worker finds. One input that takes too long is a fault too. */
function runWorker(from, to) {
  const current = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(new URL(import.meta.url), {
    workerData: { from, to, current },
    resourceLimits: { maxOldGenerationSizeMb: 512, stackSizeMb: 1 },
  });
  let [faults, seen] = [0, -1];
  const report = (fault) => console.log(`Fault ${++faults}:`, fault);
  const watchdog = setInterval(() => {
    if (current[0] === seen) void worker.terminate().then(() => report(`input ${seen} hangs`));
    seen = current[0];
  }, HANG_MS);
  worker.on("message", report).on("error", (error) => report(`input ${current[0]}: ${error.message}`));
  return new Promise((resolve) => {
    worker.on("exit", (status) => {
      clearInterval(watchdog);
      resolve(faults + Number(status !== 0));
    });
  });
}

if (isMainThread) {
  const [count = 1_000_000, first = 0] = process.argv.slice(2).map(Number);
  await bundle("test/fuzz/run.ts", BUNDLE);
  const share = Math.ceil(count / availableParallelism());
  const starts = Array.from({ length: Math.ceil(count / share) }, (_, index) => first + index * share);
  const found = await Promise.all(
    starts.map((from) => runWorker(from, Math.min(from + share, first + count))),
  );
  rmSync(join(root, BUNDLE));
  const faults = found.reduce((a, b) => a + b);
  console.log(`${count} inputs, ${faults} faults.`);
  process.exitCode = faults > 0 ? 1 : 0;
} else {
  const { from, to, current } = workerData;
  const onInput = (number) => (current[0] = number);
  await createRequire(import.meta.url)(join(root, BUNDLE)).fuzz(root, from, to, {
    onInput,
    onFault: (fault) => parentPort.postMessage(fault),
  });
}

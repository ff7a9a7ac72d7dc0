import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { startServer } from "./lsp-client.ts";
import { scratch } from "./support.ts";

/** Loaded into the server: on a signal, it writes down how much memory is still in use. */
const PROBE = `process.on("SIGWINCH", () => {
  gc();
  const { heapUsed, external } = process.memoryUsage();
  require("node:fs").appendFileSync(__dirname + "/readings", heapUsed + external + "\\n");
});`;

const BOOK = `system Embers { kind spell { power: Integer; stat mana = 2 * power } }
spell "First" { power: 0 }
${Array.from({ length: 20 }, (_, index) => `spell "No. ${index}" { power: 1; notes: "${"word ".repeat(500)}" }`).join("\n")}`;

test.skipIf(process.platform === "win32")("10,000 edits leave the server's memory flat", async () => {
  const probe = scratch({ "probe.cjs": PROBE, readings: "" });
  const server = await startServer(
    { "book.spell": BOOK },
    { nodeArgs: ["--expose-gc", "--require", join(probe, "probe.cjs")] },
  );
  const readings = () => readFileSync(join(probe, "readings"), "utf8").split("\n").slice(0, -1).map(Number);
  const firstSpell = { start: { line: 1, character: 0 }, end: { line: 2, character: 0 } };
  await server.open("book.spell");

  // Every value is new, so that no cache is hit. Keeping each revision of the text would take 500 MB.
  for (let power = 1; power <= 10_000; power++) {
    void server.replace("book.spell", `power: ${power - 1} }`, `power: ${power} }`);
    const hints = server.hints("book.spell", firstSpell);
    if (power % 100 === 0) expect(await hints).toContain(`mana ${2 * power}`);
    if (power !== 1000 && power !== 10_000) continue;
    await server.problems("book.spell", []);
    const count = readings().length;
    server.child.kill("SIGWINCH");
    await vi.waitFor(() => expect(readings()).toHaveLength(count + 1), 30_000);
  }
  const [early, late] = readings();
  expect(late - early).toBeLessThan(5e6);
});

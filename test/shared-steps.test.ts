import { expect, test } from "vitest";
import { generateBook } from "../bench/books/book.js";
import { evaluate } from "../packages/lang/src/evaluate/evaluation.ts";
import { instanceOf } from "../packages/lang/src/evaluate/figures.ts";
import { explanationOf } from "../packages/lang/src/present/explanation/explain.ts";
import { memoryHost } from "../packages/lang/src/workspace/host.ts";
import { loadBook } from "../packages/lang/src/workspace/load.ts";
import { createWorkspace } from "../packages/lang/src/workspace/workspace.ts";

/** Its spells have the same figures, but differ in what they set and in what only an outcome's words read. */
const ALIKE = `system Alike {
  kind spell {
    power: Integer = 1
    omen: Text = "smoke"
    reach: Integer = power + 1
    stat mana = 2 * reach + power
    odds casting { success when 1d20 > mana; failure otherwise: "There is {omen}." }
  }
}
${Array.from({ length: 300 }, (_, index) => `spell "S${index}" { ${["", "reach: 2", 'omen: "hail"'][index % 3]} }`).join("\n")}`;

test.each([
  ["Death or Glory", generateBook("DeathOrGlory", 300, 7)],
  ["a system whose spells are alike", ALIKE],
])("in %s, an entry among many is explained as it is alone", (_, text) => {
  const { book } = loadBook(createWorkspace(memoryHost({ "book.spell": text })), "book.spell");
  const together = evaluate(book);
  // The first entries of a book share nothing.
  const last = book.entries.map((entry) => instanceOf(together, entry)).slice(-100);
  const all = last.map((instance) => explanationOf(instance));
  expect(all).toEqual(last.map(({ checked }) => explanationOf(instanceOf(evaluate(book), checked.entry))));
  const steps = all.flatMap((each) => each.steps);
  expect(new Set(steps).size).toBeLessThan(steps.length);
});

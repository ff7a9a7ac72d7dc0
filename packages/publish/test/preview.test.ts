import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate } from "../../lang/src/evaluate/evaluation.ts";
import { applyEdits } from "../../lang/src/ide/edits.ts";
import { memoryHost } from "../../lang/src/workspace/host.ts";
import { loadBook } from "../../lang/src/workspace/load.ts";
import { createWorkspace } from "../../lang/src/workspace/workspace.ts";
import { STARTER_BOOKS } from "../../lang/systems/starters/index.ts";
import { SMALL_BOOK } from "../../lang/test/support.ts";
import { previewAt, previewEdits } from "../src/ui/views/preview.ts";

const PATH = "book.spell";
const load = (text) => loadBook(createWorkspace(memoryHost({ [PATH]: text })), PATH).book;

const fileOf = (text) => load(text) && { evaluation: evaluate(load(text)), path: PATH, text };

/** The preview at the `‸`, or at the end. */
function preview(text, options) {
  const file = fileOf(text.replace("‸", ""));
  return file && previewAt(file, text.includes("‸") ? text.indexOf("‸") : text.length, options);
}

test("shows the entry at or before the cursor, and the first from above them all", () => {
  expect(preview(SMALL_BOOK.replace("power: 3", "pow‸er: 3")).title).toBe("Spark");
  expect(preview(SMALL_BOOK.replace('\nspell "', '‸\nspell "')).title).toBe("Ash");
  expect(preview(`‸${SMALL_BOOK}`).title).toBe("Ash");
  expect(preview("system Bare { kind spell {} }")).toBeUndefined();
});

test("varies a field that matters, unless another is chosen", () => {
  expect(preview(SMALL_BOOK).whatIf.field).toBe("power");
  expect(preview(SMALL_BOOK, { vary: "gone" }).whatIf.field).toBe("power");
  expect(preview(SMALL_BOOK, { vary: "idle" }).whatIf).toMatchObject({ field: "idle", plots: [] });
});

test("says what is wrong", () => {
  expect(preview(SMALL_BOOK.replace("power: 3", "power: 12")).problems).toEqual([
    { severity: "error", message: "Power 12 is too much." },
  ]);
});

test("has a form with prices only when it is asked for", () => {
  expect(preview(SMALL_BOOK).form).toBeUndefined();
  expect(preview(SMALL_BOOK, { hasForm: true }).prices["power=4"]).toEqual({
    amount: "+2",
    figure: "mana",
    isIllegal: false,
  });
});

test("edits the entry that was on show, and nothing if another has taken its place", () => {
  const [shown, change] = [preview(SMALL_BOOK), { at: ["power"], text: "4" }];
  expect(applyEdits(SMALL_BOOK, previewEdits(fileOf(SMALL_BOOK), shown, change))).toBe(
    SMALL_BOOK.replace("power: 3", "power: 4"),
  );
  const moved = SMALL_BOOK.replace('spell "Spark"', 'spell "Ember" { power: 1 }\nspell "Spark"');
  expect(() => previewEdits(fileOf(moved), shown, change)).toThrow("The text has changed");
});

test("is plain data with only finite numbers, whatever is cut out of a book", () => {
  const books = fc.constantFrom(SMALL_BOOK, ...Object.values(STARTER_BOOKS));
  fc.assert(
    fc.property(books, fc.nat(), fc.nat(12), (text, at, length) => {
      const from = at % text.length;
      const data =
        preview(`${text.slice(0, from)}‸${text.slice(from + length)}`, { hasForm: at % 4 === 0 }) ?? {};
      expect(structuredClone(data)).toEqual(data);
      expect(JSON.stringify(data)).not.toMatch(/NaN|Infinity|undefined/);
    }),
    { seed: 4, numRuns: 80 },
  );
});

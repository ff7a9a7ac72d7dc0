import fc from "fast-check";
import { expect, test } from "vitest";
import { STARTER_BOOKS, STARTER_SYSTEM } from "../systems/starters/index.ts";
import { parse, reparse } from "../src/syntax/parse.ts";

const TEXT = [...Object.values(STARTER_SYSTEM), ...Object.values(STARTER_BOOKS)].join("\n");
const INSERTS = ["", "/*", "*/", '"""', '"', "{", "}", "\n", " ", "//", ",", '\nspell "New" {', "x"];

test("after any edits, the tree equals a fresh parse", () => {
  const edit = fc.tuple(fc.nat(TEXT.length), fc.constantFrom(0, 0, 1, 5, 200), fc.constantFrom(...INSERTS));
  const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 8 }), (edits) => {
    let tree = parse(TEXT);
    for (const [at, removed, inserted] of edits) {
      tree = reparse(tree, tree.text.slice(0, at) + inserted + tree.text.slice(at + removed));
      expect(JSON.stringify(tree)).toBe(JSON.stringify(parse(tree.text)));
    }
  });
  fc.assert(property, { seed: 7, numRuns: 400 });
});

test("an edit parses only the entry that it touches", () => {
  const before = parse(TEXT);
  const after = reparse(before, TEXT.replace("Stamina: 1", "Stamina: 12"));
  expect(after.chunks.filter((chunk) => !before.chunks.includes(chunk)).map((chunk) => chunk.text)).toEqual([
    expect.stringContaining("Stamina: 12"),
  ]);
});

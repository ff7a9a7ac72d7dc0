import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseChunks, reparse } from "../src/syntax/chunks.ts";
import { Grammar } from "../src/syntax/grammar/files.ts";
import { parse } from "../src/syntax/parse.ts";
import { childrenOf, descendantsOf } from "../src/syntax/walk.ts";
import { groupBy } from "../src/values/groups.ts";
import { STARTER_BOOKS, STARTER_SYSTEM } from "../systems/starters/index.ts";

const TEXT = [...Object.values(STARTER_SYSTEM), ...Object.values(STARTER_BOOKS)].join("\n");
const INSERTS = [
  "",
  "/*",
  "*/",
  '"""',
  '"',
  "{",
  "}",
  "(",
  "\n",
  "\r\n",
  " ",
  "//",
  ",",
  ":",
  '\nspell "New" {',
  "x",
  "２",
];
const edit = fc.tuple(fc.nat(TEXT.length), fc.constantFrom(0, 0, 1, 5, 200), fc.constantFrom(...INSERTS));
const edited = (text, [at, removed, inserted]) => text.slice(0, at) + inserted + text.slice(at + removed);
const anyText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.array(edit, { maxLength: 12 }).map((edits) => edits.reduce(edited, TEXT)),
);

test("the grammar passes chevrotain's own validation", () => {
  // Validation is the one part of chevrotain in use that needs Node 22.
  Object.groupBy ??= (items, keyOf) => Object.fromEntries(groupBy(items, keyOf));
  expect(Object.keys(new Grammar(true).getGAstProductions())).toEqual(
    expect.arrayContaining(["file", "system", "formula", "phrases"]),
  );
});

describe("the tree", () => {
  test("prints back as any text that it was parsed from", () => {
    const property = fc.property(anyText, (text) => {
      const { tokens } = parse(text);
      expect(tokens.map((token) => token.text).join("")).toBe(text);
      expect(tokens.every(({ start, end, text: own }) => text.slice(start, end) === own)).toBe(true);
    });
    fc.assert(property, { seed: 3, numRuns: 150 });
  });

  test("is plain data, in which each node lies within its parent", () => {
    const property = fc.property(anyText, (text) => {
      const tree = JSON.parse(JSON.stringify(parse(text)));
      const outside = descendantsOf(tree).flatMap((node) =>
        childrenOf(node).filter(
          ({ start, end }) => !(node.start <= start && start <= end && end <= node.end),
        ),
      );
      expect(outside).toEqual([]);
    });
    fc.assert(property, { seed: 5, numRuns: 150 });
  });

  test("has nodes inside values, conditions and holes, at their places in the whole text", () => {
    const text =
      'use X\nspell "A" {}\nspell "B" {\n  parts: Fire 2, 1d6\n  description: "Is {1 + n}"\n  expect n > 3 m\n}';
    const [parts, description] = parse(text).items[2].fields;
    const seen = (node) => `${node.type} ${text.slice(node.start, node.end)}`;
    expect(parts.value.text).toBe("Fire 2, 1d6");
    expect(parts.value.phrases.map(({ atoms }) => atoms.map(seen))).toEqual([
      ["word Fire", "number 2"],
      ["dice 1d6"],
    ]);
    expect(descendantsOf(description).map(seen)).toContain("binary 1 + n");
    expect(childrenOf(parse(text).items[2].expectations[0].condition.formula).map(seen)).toEqual([
      "name n",
      "amount 3 m",
    ]);
  });

  test("keeps a half-typed formula, and the declarations after it", () => {
    const { items, errors } = parse(
      "system S {\n  kind spell {\n    stat a = max(1 +\n    stat b = 2\n  }\n}",
    );
    const [a, b] = items[0].declarations[0].members;
    expect([a.damaged, a.formula.args[0].right.type, b.damaged, errors.length]).toEqual([
      true,
      "missing",
      false,
      1,
    ]);
  });
});

describe("a reparse", () => {
  test("equals a fresh parse, after any edits", () => {
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 8 }), (edits) => {
      let tree = parseChunks(TEXT);
      for (const each of edits) {
        tree = reparse(tree, edited(tree.text, each));
        expect(JSON.stringify(tree)).toBe(JSON.stringify(parseChunks(tree.text)));
      }
    });
    fc.assert(property, { seed: 7, numRuns: 200 });
  });

  test("parses only the entry that an edit touches", () => {
    const before = parseChunks(TEXT);
    const after = reparse(before, TEXT.replace("Stamina: 1", "Stamina: 12"));
    expect(after.chunks.filter((chunk) => !before.chunks.includes(chunk)).map((chunk) => chunk.text)).toEqual(
      [expect.stringContaining("Stamina: 12")],
    );
  });
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, spellc } from "./support.ts";

const INLINE = "system Mine {\n  // Twice.\n  kind spell { level: Integer; stat cost = 2 * level }\n}";
const FILES = {
  "s.spell": "system S { kind spell { level: Integer = 1 } }",
  "list.csv": "name,level\nA,3\n",
};
const spell = (level) => `spell "A" {\n  level: ${level}\n}\n`;

function importOver(book, args = [], files = {}) {
  const folder = scratch({ ...FILES, ...files, "w.spell": book });
  const result = spellc(["import", "list.csv", "-o", "w.spell", "--force", ...args], folder);
  return { ...result, folder, text: readFileSync(join(folder, "w.spell"), "utf8") };
}

test.each([
  [INLINE, []],
  [`/// Mine.\n${INLINE}`, ["--system", "w.spell"]],
  [`${INLINE}\n\n// Ours.\nsystem House extends Mine {} // So far.`, []],
  ['use "./s.spell" // Shared.', []],
  ['use "./s.spell"', ["--system", "w.spell"]],
])("a book that starts with %j keeps that, given %j", (top, args) => {
  const { status, stderr, text } = importOver(`${top}\n\n${spell(2)}`, args);
  expect(text).toBe(`${top}\n\n${spell(3)}`);
  expect(stderr).not.toContain("drafted");
  expect(status).toBe(0);
});

test("another system is used, and the book's own stays in it", () => {
  const { status, text } = importOver(`${INLINE}\n\n${spell(2)}`, ["--system", "s.spell"]);
  expect(text).toBe(`use "./s.spell"\n\n${INLINE}\n\n${spell(3)}`);
  expect(status).toBe(0);
});

test.each([
  [spell(2), [], "names no system"],
  [`use "./lost.spell"\n${spell(2)}`, [], "is missing or has errors"],
  [`system Mine { kind spell { level: Intger } }\n${spell(2)}`, [], "is missing or has errors"],
  [`${INLINE}\nspell "A" { level: 2 }}`, [], "syntax errors"],
  [`system ArsMagica {}\n${spell(2)}`, ["--system", "ArsMagica"], "its own system called ArsMagica"],
])("%j is not imported over, given %j", (book, args, message) => {
  expect(importOver(book, args)).toMatchObject({
    status: 2,
    text: book,
    stderr: expect.stringContaining(message),
  });
});

test("a book with entries in other files is not imported over, as its build says", () => {
  const book = `use "./s.spell"\nimport "./more.spell"\n\n${spell(2)}`;
  const { status, stderr, text, folder } = importOver(book, [], { "more.spell": 'spell "B" { notes: "n" }' });
  expect({ status, text }).toEqual({ status: 2, text: book });
  expect(stderr).toContain("Import to a new file");
  expect(spellc(["build", "w.spell", "-o", "w.csv"], folder).stderr).toContain("cannot be imported over");
  expect(spellc(["import", "w.csv", "--system", "w.spell", "-o", "new.spell"], folder).status).toBe(0);
});

test("imports that publish nothing are kept", () => {
  const top = 'use "./s.spell"\nimport "./mid.spell"\nimport "./b.spell" for reference\n\n';
  const files = {
    "mid.spell": 'import "./c.spell" for reference',
    "b.spell": 'spell "B" {}',
    "c.spell": 'spell "C" {}',
  };
  expect(importOver(top + spell(2), [], files)).toMatchObject({ status: 0, text: top + spell(3) });
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { memoryHost } from "../src/workspace/host.ts";
import { loadBook } from "../src/workspace/load.ts";
import { createWorkspace, setText } from "../src/workspace/workspace.ts";

const entries = (prefix) =>
  ["a", "b", "c"].map((name) => `spell "${prefix}${name}" { notes: "some words" } /* one */\n`).join("");
const FILES = {
  "more.spell": `${entries("x")}cast "a" {}\ncast "a" {}\n`,
  "book.spell": `use Dada\nimport "./more.spell"\n${entries("")}book "B" {}\n  caster "C" {}\n${entries("y")}`,
};
const INSERTS = [
  "",
  " ",
  "\n",
  "x",
  "/*",
  "*/",
  '"',
  "}",
  "\nuse Dada\n",
  '\ncast "a" {}\n',
  '\nspell "a" {}\n',
];

function indexOf(workspace) {
  const { book, diagnostics } = loadBook(workspace, "book.spell");
  const names = [...(book?.byName.values() ?? [])].map((named) =>
    [...named].map(([name, { index }]) => [name, index]),
  );
  const listed = book?.entries.map((entry) => ({ ...entry, kind: entry.kind.name }));
  return JSON.stringify([
    listed,
    names,
    book?.header?.offset,
    book?.diagnostics,
    [...(book?.lostNames ?? [])],
    diagnostics,
  ]);
}

test("after any edits, a book's index equals a fresh one", () => {
  const paths = fc.constantFrom(...Object.keys(FILES));
  const edit = fc.tuple(
    paths,
    fc.nat(350),
    fc.constantFrom(0, 0, 0, 1, 44),
    fc.constantFrom(...INSERTS),
    fc.boolean(),
  );
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 6 }), (edits) => {
      const files = { ...FILES };
      const workspace = createWorkspace(memoryHost(files));
      indexOf(workspace);
      for (const [path, at, removed, inserted, isLoaded] of edits) {
        files[path] = files[path].slice(0, at) + inserted + files[path].slice(at + removed);
        setText(workspace, path, files[path]);
        if (!isLoaded) continue;
        expect(indexOf(workspace)).toBe(indexOf(createWorkspace(memoryHost(files))));
      }
    }),
    { seed: 3, numRuns: 500 },
  );
});

test("an edit that changes no name keeps the table of names", () => {
  const workspace = createWorkspace(memoryHost(FILES));
  const before = loadBook(workspace, "book.spell").book;
  setText(workspace, "book.spell", FILES["book.spell"].replace("some", "some more"));
  expect(loadBook(workspace, "book.spell").book.byName).toBe(before.byName);
});

test.each([
  ["kind spell { stat cost = 2 }", true],
  ["kind spell { stat cost = }", true],
  ["kind rite {}", false],
  ["kind spell {}; kind rite {}", false],
])("the names of a book outlive a change of its system to %s: %s", (members, isKept) => {
  const files = {
    "own.spell": "system Own { kind spell { stat cost = 1 } }",
    "book.spell": 'use "./own.spell"\nbook "B" {}\nspell "a" {}\ncast "a" {}\n',
  };
  const workspace = createWorkspace(memoryHost(files));
  const [before] = loadBook(workspace, "book.spell").book.byName.values();
  setText(workspace, "own.spell", (files["own.spell"] = `system Own { ${members} }`));
  const { byName, entries, system } = loadBook(workspace, "book.spell").book;
  expect([...byName.values()].includes(before)).toBe(isKept);
  expect(entries.every(({ kind }) => system.kinds.get(kind.key) === kind)).toBe(true);
  expect(indexOf(workspace)).toBe(indexOf(createWorkspace(memoryHost(files))));
});

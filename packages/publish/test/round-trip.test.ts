import { expect, test } from "vitest";
import { emitCsv } from "../src/emit/csv.ts";
import { csvOf, imported, publicationOf } from "./import-support.ts";

const SYSTEM = "system Mine {\n  kind spell { power: Integer = 0; reach: Integer = 0 }\n}";
const ENTRIES = `// The first.
spell "Spark" {
  power: 1 // or more
  // Not far.
  reach: 2
  notes: "secret"
  // Pinned.
  expect power < 5
}

spell "Bare" {
  expect power = 0 // nothing
}
`;
const BOOK = `// Mine.\n${SYSTEM}\n\n${ENTRIES}`;

test("a spreadsheet says what it leaves out", () => {
  const remarks = [];
  const csv = [...emitCsv(publicationOf(BOOK), { remark: (text) => remarks.push(text) })].join("");
  expect(csv).not.toContain("secret");
  expect(remarks).toEqual([expect.stringContaining("1 note, 2 expect lines and any comments")]);
});

test.each(["\n", "\r\n"])(
  "a list imported over its book, with line ends %j, gives that book",
  async (end) => {
    const { text } = await imported(csvOf(BOOK), SYSTEM, { earlier: BOOK.replaceAll("\n", end) });
    expect(text).toBe(BOOK);
  },
);

test("an expect line that is carried over judges the new figures", async () => {
  const { diagnostics } = await imported("name,power\nSpark,7\nBare,0\n", SYSTEM, { earlier: BOOK });
  expect(diagnostics.map(({ code }) => code)).toEqual(["failed-expect"]);
});

test("an entry that left the list stays as it was, and a second import repeats nothing", async () => {
  const list = "name,colour\nBare,red\n";
  const { text } = await imported(list, SYSTEM, { earlier: BOOK });
  expect(text).toContain(
    ENTRIES.split("\n\n")[0].replace("spell", "// IMPORT kept: the list lacks this entry.\nspell"),
  );
  expect((await imported(list, SYSTEM, { earlier: text })).text).toBe(text);
});

test.each([
  ["Number", "1.2"],
  ["list of Integer", "1, 2"],
])("for a field that is a %s, 1,2 is %s", async (type, value) => {
  const { text } = await imported('name,a\nA,"1,2"\nB,"2,3"\n', `system S { kind spell { a: ${type} } }`);
  expect(text.replace("1,2", "1, 2")).toContain(`a: ${value}\n`);
});

test("for a list of Number, 1,2 is not guessed at", async () => {
  const system = "system S { kind spell { a: list of Number } }";
  const { diagnostics } = await imported('name,a\nA,"1,2"\n', system);
  expect(diagnostics.map(({ code }) => code)).toEqual(["ambiguous"]);
});

test("the rows can use the entries that the list lacks, which are counted", async () => {
  const earlier = `system S { kind caster { wits: Integer }; kind spell { stat dc = 8 + caster.wits } }
caster "Imp" { wits: 2 }
spell "Low" {}
spell "High" { description: "Years of work." }`;
  const { text, remarks, diagnostics } = await imported("name,dc,description\nLow,10,See [[High]].\n", "", {
    earlier,
  });
  expect(text).toContain('spell "Low" {\n  description: "See [[High]]."\n}');
  expect(text).toContain('\ncaster "Imp" { wits: 2 }\n');
  expect(text).toContain('\nspell "High" { description: "Years of work." }\n');
  expect(remarks).toEqual([expect.stringContaining("Kept 2 entries that the list lacks")]);
  expect(diagnostics).toEqual([]);
});

test.each(['"mine"', "mine", '"""\n  mine\n"""'])(
  "a column of notes adds to the note %j, once",
  async (note) => {
    const [list, earlier] = ["name,notes\nA,theirs\n", `${SYSTEM}\nspell "A" { notes: ${note} }`];
    const { text, diagnostics } = await imported(list, "", { earlier });
    expect(text).toMatch(/notes: "+\s*mine(?:\\n\\n|\n\n *)theirs\s*"+\n/);
    expect(diagnostics).toEqual([]);
    expect((await imported(list, "", { earlier: text })).text).toBe(text);
  },
);

test("a description that its cell has to quote does not differ from itself", async () => {
  const book = `${SYSTEM}\nspell "A" { description: """\n  Power {power} <b>x</b>.\n\n  Second.\n""" }`;
  expect((await imported(csvOf(book), SYSTEM)).text).not.toContain("IMPORT");
});

test("an empty cell clears a field, and a missing column leaves it", async () => {
  const system = "system S { kind spell { a: Integer = 0; b: Integer = 0; stat c = a + b } }";
  const earlier = `${system}\nspell "A" { a: 1; b: 2; description: "Long." }`;
  const { text } = await imported("name,a,c\nA,,2\n", "", { earlier });
  expect(text).toBe(`${system}\n\nspell "A" {\n  b: 2\n  description: "Long."\n}\n`);
});

test.each([
  [`${SYSTEM}\nspell "B" { reach: 2 }\nspell "A" like "B" {}`, 'spell "A" like "B" {\n  power: 1\n}'],
  [
    'system S { part fx { size: Integer }; kind spell { power: Integer; fxs: list of fx } }\nspell "A" { fx { size: 1 } }',
    'spell "A" {\n  fx { size: 1 }\n  power: 1\n}',
  ],
])("%j keeps what the list has no column for", async (earlier, entry) => {
  expect((await imported("name,power\nA,1\n", "", { earlier })).text).toContain(entry);
});

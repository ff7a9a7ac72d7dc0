// A book that is built, edited in a spreadsheet and imported back changes only as it was edited.
import { describe, expect, test } from "vitest";
import { castersOf, evaluate } from "../../lang/src/evaluate/evaluation.ts";
import { emitCsv } from "../src/emit/csv.ts";
import { sheetRows } from "../src/emit/sheet-rows.ts";
import { emitXlsx } from "../src/emit/xlsx.ts";
import { csvOf, imported, publicationOf } from "./import-support.ts";

const bookOf = (...blocks) => `${blocks.join("\n\n")}\n`;
const over = (earlier, list, name = "a.csv") => imported(list, "", { earlier, name });
const edited = (book, from, to) => over(book, csvOf(book).replace(from, to));
const figures = (book, heading) =>
  sheetRows(publicationOf(book)).rows.flatMap((cells) =>
    cells.has(heading) ? Number(cells.get(heading).text) : [],
  );

/** The book's CSV with just those of its rows, in that order. */
function withRows(book, order) {
  const [headings, ...rows] = csvOf(book).trim().split(/\r?\n/);
  return [headings, ...order.map((index) => rows[index])].join("\n");
}

describe("casters", () => {
  const SYSTEM = "system S { kind caster { skill: Integer }; kind spell { stat mana = 10 - caster.skill } }";
  const ENTRIES = ['caster "Zed" { skill: 1 }', 'caster "Amy" { skill: 5 }', 'spell "Spark" {}'];
  const PLAIN = bookOf(SYSTEM, ...ENTRIES);
  const NAMED = bookOf(SYSTEM, 'book "Core" { caster: "Amy" }', ...ENTRIES);
  const builtFor = (book, name) => {
    const { evaluation, entries } = publicationOf(book);
    const caster = castersOf(evaluation.book).find((each) => each.name === name);
    return { evaluation: evaluate(evaluation.book, { caster }), entries };
  };

  test.each([
    ["Zed", NAMED],
    ["Amy", PLAIN],
    ["Amy", bookOf(SYSTEM, 'book "Core" {}', ...ENTRIES)],
  ])("a build for %s leaves the book as it was", async (name, book) => {
    const publication = builtFor(book, name);
    const [csv, [xlsx]] = [[...emitCsv(publication)].join(""), await emitXlsx(publication)];
    expect(await over(book, csv)).toMatchObject({ text: book, remarks: [] });
    expect(await over(book, xlsx, "a.xlsx")).toMatchObject({ text: book, remarks: [] });
  });

  test("an edit to the book's caster counts, even to the one that the build was for", async () => {
    const csv = [...emitCsv(builtFor(NAMED, "Zed"))].join("").replace(/(?<=Core.*)Amy/, "Zed");
    expect(figures((await over(NAMED, csv)).text, "mana")).toEqual([9]);
  });

  test.each([[[2, 0, 1]], [[0, 2]], [[2, 0]]])("with the rows %j, the first stays first", async (order) => {
    const { text } = await over(PLAIN, withRows(PLAIN, order));
    expect(figures(text, "mana")).toEqual([9]);
    expect(text).not.toContain("differs");
  });

  test("a new caster in the top row does not become the first", async () => {
    expect(figures((await edited(PLAIN, "Spark", "Bo,caster,,3\nSpark")).text, "mana")).toEqual([9]);
  });
});

describe("what is inherited", () => {
  const SYSTEM = `system S {
  part effect { size: Integer; stat price = size * 2 }
  kind spell {
    level: Number = 1; ritual: YesNo = no; sizes: list of Integer = none; effects: list of effect = none
    stat cost = sum(e.price for e in effects); stat mana = level * 10; stat bulk = sum(s for s in sizes)
  }
}`;
  const PARTS = bookOf(
    SYSTEM,
    'spell "A" { effect { size: 2; notes: "n"; expect price = 4 } }',
    'cast "A" as "bigger" { effect +: { size: 1 } }',
  );
  const LIKE = bookOf(SYSTEM, 'spell "A" { level: 2; sizes: 7 }', 'spell "B" like "A" { sizes +: 8 }');

  test("an unedited book is as it was written", async () => {
    const book = bookOf(
      SYSTEM,
      'spell "A" { level: 1.50; ritual: yes; effects: { size: 2 }, { size: 3 /* odd */ } } // First.',
      '// A change.\ncast "A" { effect[2] { size: 4; expect price = 8 } }',
      'spell "a" like "A" { level: unset; sizes +: 1; description: "Costs {cost}." }',
    );
    expect((await over(book, csvOf(book))).text).toBe(book);
    expect((await over(book, (await emitXlsx(publicationOf(book)))[0], "a.xlsx")).text).toBe(book);
  });

  test("a cast follows an edit to its spell's part, whose expect line still judges it", async () => {
    const { text, diagnostics } = await edited(PARTS, "{ size: 2 }", "{ size: 5 }");
    expect(text).toContain('effect { size: 5; notes: "n"; expect price = 4 }');
    expect(text).toContain("effect +: { size: 1 }");
    expect(figures(text, "cost")).toEqual([10, 12]);
    expect(diagnostics.map(({ code }) => code)).toContain("failed-expect");
  });

  test("a row from before that edit is refused, and does not undo it", async () => {
    const csv = csvOf(PARTS).replace("{ size: 2 }", "{ size: 5 }");
    await expect(over((await over(PARTS, csv)).text, csv)).rejects.toThrow("Build the spreadsheet again");
  });

  test("an edit to what is added is still added", async () => {
    expect((await edited(PARTS, "{ size: 1 }", "{ size: 3 }")).text).toContain("effect +: { size: 3 }");
    expect((await edited(LIKE, "7, 8", "7, 9")).text).toContain("sizes +: 9\n");
  });

  test("an edit to an inherited part writes the parts out, and says so", async () => {
    const { text, remarks } = await edited(PARTS, "{ size: 2 }, ", "{ size: 6 }, ");
    expect(figures(text, "cost")).toEqual([4, 14]);
    expect(remarks).toContain("  row 3: effects");
  });

  test.each([
    ["A,spell,2", "A,spell,3", [30, 30]],
    ["B,spell,2", "B,spell,3", [20, 30]],
    ["B,spell,2", "B,spell,", [20, 10]],
  ])("with like, %s edited to %s gives %j", async (from, to, mana) => {
    const { text } = await edited(LIKE, from, to);
    expect(figures(text, "mana")).toEqual(mana);
    expect(text).toContain('spell "B" like "A"');
  });

  test("parts that are moved keep their notes, and a deleted one leaves a comment", async () => {
    const book = bookOf(
      SYSTEM,
      'spell "A" { effects: { size: 2; notes: "two" }, { size: 3; notes: "three" } }',
    );
    expect((await edited(book, "2 }, { size: 3", "3 }, { size: 2")).text).toContain(
      'effect { size: 3; notes: "three" }\n  effect { size: 2; notes: "two" }',
    );
    const { text, remarks } = await edited(book, "{ size: 2 }, ", "");
    expect(text).toMatch(/effect { size: 3; notes: "three" }\n {2}\/\/ .*notes: "two"/);
    expect(remarks).toContainEqual(expect.stringContaining("deleted part"));
  });
});

describe("casts without labels", () => {
  const SYSTEM = "system S { kind spell { level: Integer = 1; stat cost = level * 10 } }";
  const TWO = 'cast "A" { level: 2; notes: "two" }';
  const THREE = 'cast "A" { level: 3; notes: "three"; expect cost = 30 }';
  const BOOK = bookOf(SYSTEM, 'spell "A" {}', TWO, THREE);

  test("are told apart when they are moved or deleted", async () => {
    expect((await over(BOOK, withRows(BOOK, [0, 2, 1]))).text).toBe(
      bookOf(SYSTEM, 'spell "A" {}', THREE, TWO),
    );
    expect((await over(BOOK, withRows(BOOK, [0, 2]))).text).toBe(
      BOOK.replace(TWO, `// IMPORT kept: the list lacks this entry.\n${TWO}`),
    );
  });

  test("are told apart by their figures when all are edited", async () => {
    const { text } = await over(BOOK, "name,kind,level,cost\nA,spell,,10\nA,cast,7,30\nA,cast,6,20\n");
    expect(text).toContain('level: 7\n  notes: "three"');
    expect(text).toContain('level: 6\n  notes: "two"');
  });

  test("are refused if nothing tells them apart", async () => {
    await expect(over(BOOK, "name,kind,level\nA,cast,7\n")).rejects.toThrow("Give each a label");
  });

  test("are found among thousands", async () => {
    const casts = Array.from(
      { length: 2000 },
      (_, index) => `cast "A" { level: ${index}; notes: "${index}" }`,
    );
    const book = bookOf(SYSTEM, 'spell "A" {}', ...casts);
    const { text } = await over(book, withRows(book, [0, ...casts.map((_, index) => 2000 - index)]));
    expect(text).toBe(bookOf(SYSTEM, 'spell "A" {}', ...casts.toReversed()));
  });
});

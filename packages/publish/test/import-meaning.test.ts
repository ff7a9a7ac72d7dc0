// Cells and rows that could be taken for something other than what was meant.
import { stringify } from "csv-stringify/sync";
import { describe, expect, test } from "vitest";
import { bookOf } from "../../lang/test/support.ts";
import { readProse } from "../src/emit/prose/read.ts";
import { emitXlsx } from "../src/emit/xlsx.ts";
import { csvOf, imported, publicationOf } from "./import-support.ts";

const systemOf = (fields) => `system S { kind spell { ${fields} } }`;
const column = (heading, cells) =>
  stringify([["Name", heading], ...cells.map((cell, at) => [`S${at}`, cell])]);
const spellsIn = async (...given) => bookOf((await imported(...given)).text).spells;
const valuesIn = async (...given) => (await spellsIn(...given)).map(({ fields }) => Object.values(fields)[0]);
const unreadIn = async (...given) => (await imported(...given)).text.match(/(?<=IMPORT unread .*”: ).*/g);

describe("numbers", () => {
  test.each(["\t", ",", ";"])("other columns settle a point, with %j between cells", async (delimiter) => {
    const rows = (mana) => [
      ["Name", "Mana", "Gold", "Range"],
      ["A", mana, "1.000", "1.500 m"],
    ];
    const [{ fields }] = await spellsIn(stringify(rows("2,05"), { delimiter }));
    expect(fields).toMatchObject({ mana: 2.05, gold: 1000, range: { value: 1500 } });
  });

  test("decimal points elsewhere make 1.125 a decimal, and lists elsewhere settle nothing", async () => {
    expect(await valuesIn("Name,A,B\nX,1.125,2.5\n")).toEqual([1.125]);
    expect(await unreadIn('Name,A,B\nX,1.125,"1,2"\nY,3,"2,3"\n')).toEqual(["1.125"]);
  });

  test("the items of a list are judged alike", async () => {
    const system = systemOf("a: list of Number; b: optional Number");
    expect(await valuesIn("Name\tA\tB\nX\t1.000; 2.500\t2,05\n", system)).toEqual([[1000, 2500]]);
    expect(await unreadIn("Name\tA\nX\t1.000; 2.500\n", system)).toEqual(["1.000; 2.500"]);
  });

  test.each([
    ["Duration", ["10m", "5 m", "1 hour"], "", [600, 300, 3600]],
    ["Casting Time (m)", ["1", "10"], "", [60, 600]],
    ["Duration", ["10m"], systemOf("duration: Duration"), [600]],
    ["Range", ["10m"], "", [10]],
  ])("the m under %s in %j", async (heading, cells, system, values) => {
    expect((await valuesIn(column(heading, cells), system)).map(({ value }) => value)).toEqual(values);
  });

  test("one pair shows that the column's other slashes make no fractions", async () => {
    const pairs = column("Mana", ["3/5", "2/4", "1/1", "2"]);
    expect(await unreadIn(pairs, systemOf("mana: Number"))).toEqual(["3/5", "2/4", "1/1"]);
    expect(await valuesIn(pairs)).toEqual(["3/5", "2/4", "1/1", "2"]);
    expect(await valuesIn(column("Mana", ["1/4", "2/4", "3/4"]))).toEqual([0.25, 0.5, 0.75]);
  });

  test("dice with a W are dice", async () => {
    expect(await valuesIn(column("Schaden", ["2W6+1", "1W20"]))).toMatchObject([{ mean: 8 }, { mean: 10.5 }]);
  });
});

describe("a dash", () => {
  test.each([
    ["YesNo = yes", false],
    ["YesNo", false],
    ["Number = 0", 0],
    ["optional Number", undefined],
    ["list of Integer = 1, 2", []],
    ["list of Text", []],
  ])("for %s is %j", async (type, value) => {
    expect(await valuesIn(column("A", ["—"]), systemOf(`a: ${type}`))).toEqual([value]);
  });

  test.each(["Number = 1", "optional Number = 1", "Distance = 3 m", "Number"])(
    "for %s is unread",
    async (type) => {
      const system = systemOf(`a: ${type}`);
      expect(await unreadIn(column("A", ["—", "-", "n/a", "NULL", ""]), system)).toEqual(["—", "-", "n/a"]);
      expect((await imported(column("A", ["-"]), system)).diagnostics).toMatchObject([{ severity: "error" }]);
    },
  );
});

describe("rows", () => {
  test.each([
    ["A,3\nB,4\nSubtotal,7\nC,2\nAverage,3\nTotal,9", "A B C"],
    ["A,3\nB,4\nSubtotal,7\nC,2\nD,6\nFrost total,8\nMean,3.8", "A B C D"],
    ["A,3\nB,4\nSumme,7", "A B"],
    ["A,3\nB,4\nTotal mana:,7\n,\nCosts are per casting,", "A B"],
    ["A,3\nB,4\nTotal,=SUM(B2:B3)", "A B"],
    ["A,3\nB,4\nC,7", "A B C"],
    ["A,3\nB,4\nTotal,9,Annihilates", "A B Total"],
    ["A,3\nB,4\nTotal Eclipse,7,Darkens", "A B Total Eclipse"],
    ["A,1\nName,3\nB,2", "A Name B"],
    ["A,3\nB,3\nMean Streak,3", "A B Mean Streak"],
  ])("%j has the spells %s", async (rows, names) => {
    const spells = await spellsIn(`Name,Mana,Description\n${rows}\n`);
    expect(spells.map(({ name }) => name).join(" ")).toBe(names);
  });

  test("one with more cells than headings is refused", async () => {
    await expect(imported("Name,Description\nFire,Burns, and burns\nIce,Cold\n")).rejects.toThrow(
      "more cells than headings in row 2",
    );
  });

  test("between tabs, a cell may start with a quotation, but not with one that stays open", async () => {
    expect(await valuesIn('Name\tText\nA\t"Boom" he said\nB\tx\n')).toEqual(['"Boom" he said', "x"]);
    await expect(imported('Name\tText\nA\t"Boom" he said\nB\t"x\ny"\n')).rejects.toThrow("do not pair up");
  });
});

describe("lists and tables", () => {
  test.each([
    ["bat guano, 1,000 gp ruby", ["bat guano", "1,000 gp ruby"]],
    ["1,5 kg salt, iron", ["1,5 kg salt", "iron"]],
    ["salt, fine\niron", ["salt, fine", "iron"]],
    ["salt, sand,\niron", ["salt", "sand", "iron"]],
    ["100,200", ["100", "200"]],
  ])("%j is %j", async (cell, items) => {
    expect(await valuesIn(column("A", [cell]), systemOf("a: list of Text"))).toEqual([items]);
  });

  test.each(["Fizzle, no effect", "Burns, 5 damage"])("a row on its own line may be %j", async (value) => {
    const csv = column("A", [`1-3 ${value}\n4-6 Works`]);
    expect(await valuesIn(csv, systemOf("a: table of Text"))).toMatchObject([
      [
        { from: 1, to: 3, value },
        { from: 4, to: 6, value: "Works" },
      ],
    ]);
  });

  test("a line that could be one row or two is unread", async () => {
    const csv = column("A", ["1 Burns, 2 damage\n3 Works"]);
    expect(await unreadIn(csv, systemOf("a: table of Text"))).toHaveLength(1);
  });
});

describe("a description", () => {
  const tagged = (node) =>
    typeof node === "string" ? node : `<${node.tag}>${node.children.map(tagged).join("")}`;

  test.each([
    ["1d6*2 fire and 1d4*3 cold", "<p>1d6*2 fire and 1d4*3 cold"],
    ["**Big** level*2, *slow* (a+b)*rank", "<p><strong>Big level*2, <em>slow (a+b)*rank"],
    ["`2*3*4`", "<p><code>2*3*4"],
    ["1d6*2<br>1d4*3", "<p>1d6*2<br>1d4*3"],
    ["Roll d6:\n1 Fire\n2 Ice", "<p>Roll d6:<br>1 Fire<br>2 Ice"],
    ["One\n\nTwo\n- a\n- b", "<p>One<p>Two<ul><li><p>a<li><p>b"],
  ])("%j is published as %s", async (cell, published) => {
    const [{ description }] = await spellsIn(column("Description", [cell]));
    expect(readProse(description).map(tagged).join("")).toBe(published);
  });

  test("in a note stays wrapped", async () => {
    const [{ description }] = await spellsIn("---\nlevel: 1\n---\nIt\nburns.", "", { name: "A.md" });
    expect(description).toBe("It\nburns.");
  });
});

test.each([
  ["a.csv", csvOf],
  ["a.xlsx", async (source) => (await emitXlsx(publicationOf(source)))[0]],
])("our own %s is taken at its word", async (name, write) => {
  const system = systemOf("mana: Number; range: optional Distance");
  const source = `${system}
spell "A" { mana: 2/4; range: 1.125 m; tags: "-"; description: """\n  2*3*4 and\n  more\n""" }
spell "B" { mana: 3 }
spell "Total" { mana: 3 }`;
  expect(bookOf((await imported(await write(source), system, { name })).text)).toEqual(bookOf(source));
});

describe("rows of one name, over their book", () => {
  const earlier = `${systemOf("mana: Number; size: Integer = 0")}
spell "Bolt" { mana: 1 }
spell "Bolt (2)" {
  // IMPORT renamed: an earlier row is called “Bolt”.
  mana: 2
  size: 9
}`;

  test.each([
    ["Bolt,1\nBolt,2", ["Bolt 1 0", "Bolt (2) 2 9"]],
    ["Bolt,2\nBolt,1", ["Bolt (2) 2 9", "Bolt 1 0"]],
    ["Bolt,5\nBolt,1", ["Bolt (2) 5 9", "Bolt 1 0"]],
    ["Bolt,7\nBolt,2\nBolt,1", ["Bolt (3) 7 0", "Bolt (2) 2 9", "Bolt 1 0"]],
    ["Bolt,2", ["Bolt 1 0", "Bolt (2) 2 9"]],
  ])("%j find their entries", async (rows, expected) => {
    const spells = await spellsIn(`Name,Mana\n${rows}\n`, "", { earlier });
    expect(
      spells.map(({ name, fields }) => [name, Number(fields.mana), Number(fields.size)].join(" ")),
    ).toEqual(expected);
  });

  test("are refused if nothing tells them apart", async () => {
    await expect(imported("Name,Mana\nBolt,5\nBolt,6\n", "", { earlier })).rejects.toThrow(
      "not clear which row",
    );
  });
});

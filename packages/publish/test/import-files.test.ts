// From the bytes of each sort of file to its rows.
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/universal";
import { bookOf } from "../../lang/test/support.ts";
import { importList } from "../src/import/import.ts";
import { readTable } from "../src/import/read/read.ts";
import { imported } from "./import-support.ts";

const file = (name, content) => ({ name, bytes: Buffer.from(content) });
const rowsOf = async (content, name = "a.csv", options = {}) =>
  (await readTable([file(name, content)], options)).rows.filter((row) => row.join("") !== "");

describe("CSV", () => {
  test.each([
    ["commas", 'Name,Parts\nSpark,"V, S; M"\n'],
    ["semicolons", 'Name;Parts\r\nSpark;"V, S; M"\r\n'],
    ["tabs", "Name\tParts\rSpark\tV, S; M"],
    ["a space after each comma", 'Name, Parts\nSpark, "V, S; M"\n'],
    ["a byte-order mark", '\uFEFF"Name","Parts"\n"Spark","V, S; M"\n'],
    ["the separator that sep= names", "sep=|\nName|Parts\nSpark|V, S; M\n"],
  ])("with %s", async (_, text) => {
    expect(await rowsOf(text)).toEqual([
      ["Name", "Parts"],
      ["Spark", "V, S; M"],
    ]);
  });

  test.each(["Name", "Zauber"])(
    "quotes, semicolons and lines in a cell do not split it, under %s",
    async (heading) => {
      const row = 'Halt,1,"Say ""stop,"" then; wait;\nand; go; on;\nagain; and; again"\n';
      const rows = await rowsOf(`${heading},Level,Text\n${row.repeat(30)}`);
      expect(rows.map((cells) => cells.length)).toEqual(Array(31).fill(3));
      expect(rows[1][2]).toBe('Say "stop," then; wait;\nand; go; on;\nagain; and; again');
    },
  );

  test("commas in a title and in every row do not outvote the headings' semicolons", async () => {
    const rows = "\nA;1,5, or 2\nB;2,5, or 3\n";
    expect((await rowsOf(`Spells, revised\nName;Cost${rows}`))[3]).toEqual(["B", "2,5, or 3"]);
    await expect(imported(`Zauber, neu\nZauber;Kosten${rows}`)).rejects.toThrow('--separator ";"');
    expect((await imported(`Zauber, neu\nZauber;Kosten${rows}`, "", { separator: ";" })).tally).toBe(
      "2 spells",
    );
  });

  test.each([
    ["windows-1252", [0x4c, 0x92, 0xe9], "L’é"],
    ["windows-1251", [0xd8, 0xe0, 0xf0], "Шар"],
    ["shift_jis", [0x82, 0xd9, 0x82, 0xcc], "ほの"],
  ])("%s is read when it is named, and never guessed", async (encoding, name, text) => {
    const bytes = [...Buffer.from("Name,Level\n"), ...name, ...Buffer.from(",1\n")];
    await expect(rowsOf(bytes)).rejects.toThrow(/Line 2 is not UTF-8.*--encoding/);
    expect((await rowsOf(bytes, "a.csv", { encoding }))[1]).toEqual([text, "1"]);
  });

  test("UTF-16 says what it is", async () => {
    const bytes = Buffer.from("\uFEFFName\tLevel\nÉté\t1", "utf16le");
    for (const saved of [bytes, Buffer.from(bytes).swap16()])
      expect((await rowsOf(saved))[1]).toEqual(["Été", "1"]);
  });

  test("a quote inside a cell is text, but one that would swallow rows is refused", async () => {
    expect((await rowsOf('Name,Size\nNail,5" long\n'))[1]).toEqual(["Nail", '5" long']);
    for (const text of ['Name,Note\nA,"open\nB,b\n', 'Name,Note\nA,"open\nB,"b, c"\nC,c\n'])
      await expect(rowsOf(text)).rejects.toThrow("The quotes in row 2 do not pair up");
  });

  test("terminal codes and other control characters never reach the book", async () => {
    expect((await rowsOf("Name,Note\nA,\u001B[31mred\u001B[0m\0\n"))[1]).toEqual(["A", "red"]);
  });
});

describe("JSON and YAML", () => {
  const SPARK = { level: 1, ritual: false, classes: ["Bard", "Druid"], range: { feet: 30 } };
  const YAML = "level: 1\nritual: no\nclasses: [Bard, Druid]\nrange:\n  feet: 30".replace(/^/gm, "  ");

  test.each([
    ["a.json", JSON.stringify([{ name: "Spark", ...SPARK }], null, 2)],
    ["a.json", JSON.stringify({ Spark: SPARK })],
    ["a.json", JSON.stringify({ version: 2, spells: [{ name: "Spark", ...SPARK }] })],
    ["a.jsonl", JSON.stringify({ name: "Spark", ...SPARK })],
    ["misnamed.csv", JSON.stringify([{ name: "Spark", ...SPARK }], null, 2)],
    ["a.yaml", `- name: Spark\n${YAML}`],
    ["a.yml", `spells:\n Spark:\n${YAML}`],
    ["misnamed.txt", `- name: Spark\n${YAML}`],
    ["Spark.md", `---\n${YAML}\n---\n`],
  ])("%s: %j", async (name, text) => {
    expect(await rowsOf(text, name)).toEqual([
      ["name", "level", "ritual", "classes", "range.feet"],
      ["Spark", "1", "no", "Bard, Druid", "30"],
    ]);
  });

  test("nested keys find their fields, numbered keys are a table, and sentences are paragraphs", async () => {
    const system = "system T { kind spell { school: Text; level: Number; steps: table of Dice } }";
    const spell = {
      name: "A",
      desc: ["It burns.", "Then, it ends."],
      school: { name: "Fire" },
      data: { level: 1.125, steps: { 1: "1d4", 3: "2d4" } },
    };
    const [{ fields, description }] = bookOf(
      (await imported(JSON.stringify([spell]), system, { name: "a.json" })).text,
    ).spells;
    expect(fields).toMatchObject({ school: "Fire", level: 1.125, steps: [{ from: 1 }, { from: 3 }] });
    expect(description).toBe("It burns.\n\nThen, it ends.");
  });

  test("aliases that stand for an endless file are refused", async () => {
    const levels = Array.from({ length: 30 }, (_, at) => `  k${at + 1}: &a${at + 1} [*a${at}, *a${at}]`);
    await expect(rowsOf(`- name: &a0 ${"x".repeat(999)}\n${levels.join("\n")}`, "a.yaml")).rejects.toThrow(
      "larger than 32 MB",
    );
  });
});

test("a note's heading and opening lines are its columns, and one with no properties is named", async () => {
  const { text, remarks } = await importList([
    file("README.md", "# My spells\n\nAll mine."),
    file(
      "a.md",
      "# Spark\n\n*Fire cantrip*\n\n**Range:** 30 ft\n- **Cost**: 2\n\nIt burns.\n\n**Later:** more.",
    ),
    file("sub/Rime.md", "---\ntags: [cold]\n---\ncost:: 3\n"),
  ]);
  expect(remarks[0]).toBe("Left out 1 note with no properties: README.md.");
  expect(bookOf(text).spells).toMatchObject([
    {
      name: "Spark",
      fields: { subtitle: "Fire cantrip", cost: 2 },
      description: "It burns.\n\n**Later:** more.",
    },
    { name: "Rime", tags: ["cold"], fields: { cost: 3 } },
  ]);
});

describe("xlsx", () => {
  const workbook = async (sheets) => {
    const blob = await writeWorkbook(
      Object.entries(sheets).map(([sheet, data]) => ({ sheet, data })),
    ).toBlob();
    return blob.arrayBuffer();
  };

  test("a cover sheet is passed over", async () => {
    const bytes = await workbook({
      About: [["Our spells"], ["2nd edition"]],
      List: [
        ["Name", "Level"],
        ["A", 1],
      ],
    });
    expect((await imported(bytes, "", { name: "a.xlsx" })).text).toContain('spell "A" {\n  level: 1');
  });

  test("the first sheet is read unless --sheet says, and the others are named", async () => {
    const bytes = await workbook({ Arcane: [["Name"], ["A"]], Divine: [["Name"], ["B"], ["C"]] });
    const read = (sheet) => imported(bytes, "", { name: "a.xlsx", sheet });
    expect(await read()).toMatchObject({
      tally: "1 spell",
      remarks: [expect.stringMatching(/“Arcane”.*--sheet: “Divine”/)],
    });
    for (const sheet of ["divine", "2"]) expect((await read(sheet)).tally).toBe("2 spells");
    await expect(read("Devine")).rejects.toThrow("Did you mean Divine?");
  });

  test("numbers, percentages and truths are read as they are stored", async () => {
    const rows = [
      ["Name", "Cost", "Risk", "Slow"],
      ["A", 1.125, { value: 0.07, format: "0%" }, true],
      ["B", "1,5", 1, false],
      ["C", 0.1 + 0.2, 0, false],
    ];
    const system = "system T { kind spell { cost: Number; risk: Percent; slow: YesNo } }";
    const { text } = await imported(await workbook({ rows }), system, { name: "a.xlsx" });
    expect(text.match(/(?<=^ {2}\w+: ).*/gm).join(" ")).toBe("1.125 7% yes 1.5 100% no 0.3 0% no");
  });

  test("under a heading with %, a stored 0.5 is not guessed at", async () => {
    const bytes = await workbook({
      rows: [
        ["Name", "Risk (%)"],
        ["A", 0.5],
      ],
    });
    const { text, diagnostics } = await imported(bytes, "", { name: "a.xlsx" });
    expect(text).toMatch(/IMPORT unread[^]*Save the sheet as CSV/);
    expect(diagnostics).toHaveLength(1);
  });

  test("one that unpacks past the limit is refused", async () => {
    const bytes = zipSync({ "xl/workbook.xml": new Uint8Array(33 << 20) }, { level: 1 });
    await expect(rowsOf(bytes, "a.xlsx")).rejects.toThrow("It unpacks to more than 32 MB.");
  });
});

test.each([
  ["a.xlsx", "PK\u0003\u0004rest", "not an .xlsx workbook"],
  ["a.ods", zipSync({ "content.xml": new Uint8Array(9) }), "not an .xlsx workbook"],
  ["a.xls", [0xd0, 0xcf, 0x11, 0xe0], "old or locked"],
  ["a.pdf", "%PDF-1.7", "A .pdf file is not a list"],
  ["a.csv", "<!DOCTYPE html><p>a, b</p>", "web page"],
  ["a.json", '[{"name": "A"\n"level": 1}]', "not valid JSON in line 2: a comma is missing"],
  ["a.json", '[{"name": "A",\n"level": NaN}]', "in line 2: “NaN” is out of place"],
  ["a.xlsx", "", "It is empty"],
  ["a.json", "[1, 2]", "no list of entries"],
  ["a.yaml", "- name: A\n level: [", "not valid YAML in line 2"],
  ["a.md", "# Spells\n\nSome, or none.", "No note starts with properties"],
])("%s is refused", async (name, content, message) => {
  await expect(rowsOf(content, name)).rejects.toThrow(message);
});

test("JSON may have comments, and a comma after its last item", async () => {
  expect(await rowsOf('// Ours\n[{"name": "A", "level": 1,},]', "a.json")).toEqual([
    ["name", "level"],
    ["A", "1"],
  ]);
});

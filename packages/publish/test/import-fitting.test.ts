// Lists as their keepers write them, and what it takes to make them fit a system.
import { readFileSync } from "node:fs";
import { stringify } from "csv-stringify/sync";
import { describe, expect, test } from "vitest";
import { bookOf } from "../../lang/test/support.ts";
import { emitXlsx } from "../src/emit/xlsx.ts";
import { csvOf, imported, publicationOf } from "./import-support.ts";

const FIFTH = readFileSync(new URL("../../../examples/fifth-edition/system.spell", import.meta.url), "utf8");

const column = (heading, cells) =>
  stringify([["Name", heading], ...cells.map((cell, at) => [`S${at}`, cell])]);
/** The lines of each entry, joined. */
const linesIn = ({ text }) =>
  [...text.matchAll(/^spell ".*" \{(?:\}|\n([^]*?)\n\})/gm)].map(([, body = ""]) =>
    body.trim().replace(/\n */g, "; "),
  );

describe("a drafted column", () => {
  test.each([
    [
      "Save",
      ["yes (harmless, object)", "no", "no", "yes (harmless, object)"],
      ["yes (harmless, object)", "no", "no", "yes (harmless, object)"],
    ],
    ["Parts", ["[V, S, M]", "[V]", "['V', 'S']"], [["V", "S", "M"], ["V"], ["V", "S"]]],
    ["Cost", ["1", "NULL", "n/a", "NaN", "2"], [1, undefined, undefined, undefined, 2]],
    ["Slow", ["WAHR", "FALSCH", "vrai"], [true, false, true]],
    ["Ritual", ["Ritual", "", "(ritual)"], [true, undefined, true]],
    ["Range (ft)", ["30/120", "60"], ["30/120 ft", { text: "60 ft" }]],
    ["Cost", ["1 1/2", "2"], [1.5, 2]],
    [
      "Circles",
      ["1,2", "1,2,3", "2,3"],
      [
        [1, 2],
        [1, 2, 3],
        [2, 3],
      ],
    ],
    ["Circles", ["1,2", "2,3", "4"], ["1,2", "2,3", "4"]],
    ["Mana", ["0,5", "1,5", "2"], [0.5, 1.5, 2]],
    ["Weight", ["1,2", "3,2", "4"], [1.2, 3.2, 4]],
    ["Duration (hours)", ["1d4", "2"], [{ text: "1d4 hours", mean: 9000 }, { mean: 7200 }]],
    ["Range (ft)", ["30", "Touch", "Touch", "Self"], [{ text: "30 ft" }, "Touch", "Touch", "Self"]],
    [
      "Range (ft)",
      ["30", "Up to the horizon, if there is one: ask."],
      ["30 ft", "Up to the horizon, if there is one: ask."],
    ],
  ])("%s: %j", async (heading, cells, values) => {
    const { text } = await imported(column(heading, cells));
    expect(text).not.toContain("IMPORT");
    expect(bookOf(text).spells.map(({ fields }) => Object.values(fields)[0])).toMatchObject(values);
  });

  test.each([
    [["2nd", "10th", "cantrip", "1st"], 'cantrip, "1st", "2nd", "10th"'],
    [["Rare", "Common", "Very rare", "Uncommon"], "Common, Uncommon, Rare, Very rare"],
    [["Circle IV", "Circle I", "Circle IX"], "Circle I, Circle IV, Circle IX"],
    [["Fire", "Air", "Water"], "Fire, Air, Water"],
    [["Éclat", "Air", "E\u0301clat"], "Éclat, Air"],
  ])("%j is in its natural order", async (cells, options) => {
    expect((await imported(column("Rank", [...cells, ...cells]))).text).toContain(
      `choice Rank: ${options}\n`,
    );
  });
});

test("an unread cell is an error, whatever default its field has", async () => {
  const system = "system T { kind spell { duration: Duration = instant } }";
  const { text, diagnostics } = await imported(
    column("Duration", ["a while", 'so "long', "a; b\nc", "", "n/a"]),
    system,
  );
  const owners = diagnostics.map(({ start }) => text.slice(0, start).match(/S\d/g).at(-1));
  expect(owners).toEqual(["S0", "S1", "S2"]);
});

test("a list without headings is refused until they are given", async () => {
  const csv = "Spark,Fire,30 feet\nRime,Frost,60 feet\nBlaze,Fire,Touch\n";
  await expect(imported(csv)).rejects.toThrow(/no headings: row 1 holds “Fire”.*--headings/);
  await expect(imported("Spark\nRime\n")).rejects.toThrow("no headings");
  const { text } = await imported(csv, "", { headings: "name, element, range" });
  expect(bookOf(text).spells.map(({ name }) => name)).toEqual(["Spark", "Rime", "Blaze"]);
});

test("the ruler of a Markdown table is no spell", async () => {
  expect((await imported("| Name | Level |\n|---|--:|\n| A | 1 |\n")).tally).toBe("1 spell");
});

test("HTML becomes Markdown", async () => {
  const cells = [
    "One<br>two <b>bold</b> &amp; *own*\n\nThree",
    "<p>A <i>b</i></p><ul><li>c</li></ul>",
    "a < b and <weird>",
  ];
  expect(
    bookOf((await imported(column("Description", cells))).text).spells.map((each) => each.description),
  ).toEqual(["One  \ntwo **bold** & *own*\n\nThree", "A *b*\n\n- c", "a < b and <weird>"]);
});

test.each([
  ["<i>Ignis</i>: if HP<max and MP>0, say <your name>.", "*Ignis*: if HP<max and MP>0, say <your name>."],
  [
    "<p>If a<b and c>d, touch <body> or <target>. <code>x</code></p>",
    "If a<b and c>d, touch <body> or <target>. `x`",
  ],
  ["1<sup>1</sup>/<sub>2</sub> hours, <sup>3</sup>&frasl;<sub>4</sub> lb", "1 1/2 hours, 3/4 lb"],
  ["10<sup>3</sup> ft, 2<sup>n+1</sup>, 1<sup>st</sup>, 101<sub>2</sub>", "10³ ft, 2^(n+1), 1st, 101₂"],
])("the HTML %s keeps its words and numbers", async (cell, description) => {
  expect(bookOf((await imported(column("Description", [cell]))).text).spells[0].description).toBe(
    description,
  );
});

describe("--map", () => {
  test.each([
    ["Technique,Form\nA,Creo,Ignem", ["Technique+Form=arts"], "use ArsMagica", "arts: Creo Ignem"],
    ["Code,Base\nA,CrCo25,25", ["Code={arts}{level}"], "use ArsMagica", "base: 25; arts: CrCo"],
    ["Code\nA,CrCo25", ["Code={technique}{form}{level}"], "", 'technique: "Cr"; form: "Co"; level: 25'],
    [
      "T\nA,2nd-level evocation (ritual)",
      ["T={rank}-level {school} ({ritual})"],
      "",
      'rank: "2nd"; school: "evocation"; ritual: yes',
    ],
    [
      "T\nA,2nd-level evocation",
      ["T={rank}-level {school} ({ritual})"],
      "",
      'rank: "2nd"; school: "evocation"',
    ],
    [
      "Grad,School\nA,Zaubertrick,Evo",
      ["Grad=level", "Grad:zaubertrick=0", "school:Evo=Evocation"],
      FIFTH,
      "level: 0; school: Evocation",
    ],
    ['Classes\nA,"Wiz, Bard"', ["classes:wiz=Wizard"], FIFTH, "classes: Wizard, Bard"],
    [
      "Verbal,Somatic,Material\nA,x,no,TRUE",
      ["Verbal+Somatic+Material=components"],
      FIFTH,
      "components: Verbal, Material",
    ],
    ["HP+MP\nA,3", ["HP+MP=level"], FIFTH, "level: 3"],
  ])("%j with %j", async (csv, map, preamble, lines) => {
    expect(linesIn(await imported(`Name,${csv}`, preamble, { map }))).toEqual([lines]);
  });

  test.each(["T={}", "T={a} {a}", "T={a"])("%s is refused", async (option) => {
    await expect(imported("Name,T\nA,x y\n", "", { map: [option] })).rejects.toThrow(
      "a different field in each",
    );
  });

  test("a cell that cannot be taken apart is an error in its first field", async () => {
    const book = await imported("Name,Lasts\nA,ages\n", FIFTH, { map: ["Lasts={duration} at {range}"] });
    expect(linesIn(book)[0]).toMatch(/IMPORT unread “Lasts”.*; duration: ages$/);
  });
});

test.each([
  ["Level", "2nd-level", "level: 2"],
  ["Level", "Cantrip", "level: 0"],
  ["Type", "2nd-level evocation (ritual)", "level: 2; school: evocation; ritual: yes"],
  ["Type", "Conjuration cantrip", "school: Conjuration; level: 0"],
  ["Range", "Self (15-foot cone)", "range: Self; area: 15-foot cone"],
  ["Duration", "Concentration, up to 1 minute", "duration: up to 1 minute; concentration: yes"],
  ["Components", "V, S, M (salt, or (fine) sand)", 'components: V, S, M; material: "salt, or (fine) sand"'],
  ["Components", "VSM", "components: V, S, M"],
  [
    "Casting Time",
    "1 reaction, which you take when you fall",
    'casting time: 1 reaction; trigger: "you fall"',
  ],
])("the fifth-edition example reads %s “%s” unaided", async (heading, cell, lines) => {
  expect(linesIn(await imported(column(heading, [cell]), FIFTH))).toEqual([lines]);
});

describe("our own spreadsheets", () => {
  const SYSTEM = `system T {
  part effect { size: Number; note: optional Text }
  kind spell { motto: optional Text; cost: optional Number; slow: YesNo = no; effects: list of effect = none; stat third = cost / 3 }
}`;
  const TEXTS = ["7/8", "007", "1.125", "March 5", "=1+1", "'007", "TRUE", "NULL", "a<br>b", "_x000D_"];
  const SOURCE = `${SYSTEM}
${TEXTS.map((text) => `spell "${text}" { motto: "${text}"; description: "${text}" }`).join("\n")}
spell "A" { cost: 1.125; slow: yes; effect { size: 1.125; note: "a; b" }; effect { size: 2 } }
spell "B" { cost: 7/8 }`;

  test("a CSV has nothing that a spreadsheet would take for another number", () => {
    expect(csvOf(SOURCE)).toMatch(/^'007,spell,'007,[^]*^'1\.125,spell,'1\.125,[^]*^A,spell,,1\.1250,/m);
  });

  test.each([
    ["a.csv", csvOf],
    ["a.xlsx", async (source) => (await emitXlsx(publicationOf(source)))[0]],
  ])("%s keeps awkward text, numbers and parts", async (name, write) => {
    const { text, remarks } = await imported(await write(SOURCE), SYSTEM, { name });
    expect(remarks).toEqual([]);
    expect(bookOf(text)).toEqual(bookOf(SOURCE));
  });
});

test.each([
  ["description", []],
  ["desc", []],
  ["entries", ["entries=description"]],
  ["entries", ["entries+more=description"]],
])("the items of %s are paragraphs, given %j", async (key, map) => {
  const list = JSON.stringify([
    { name: "A", [key]: ["Roll a die", "On a 6, you win"], tags: ["a", "b"] },
    { name: "B", more: "x" },
  ]);
  const [spell] = bookOf((await imported(list, "", { name: "a.json", map })).text).spells;
  expect(spell).toMatchObject({ description: "Roll a die\n\nOn a 6, you win", tags: ["a", "b"] });
});

const CHANCE = "system S { kind spell { chance: Percent; stat miss = 100% - chance } }";

test.each([
  ["Chance (%)", CHANCE, [], "chance: 25%"],
  ["Chance %", CHANCE, [], "chance: 25%"],
  ["Chance (%)", "", [], "chance: 25%"],
  ["Odds in %", CHANCE, ["Odds in %=chance"], "chance: 25%"],
  ["Chance (%)", CHANCE, ["Chance (%)={chance}%"], "chance: 25%"],
  ["Chance (%)", "system S { kind spell { chance: Number } }", [], "chance: 25"],
  ["Hit (%)", 'system S { kind spell { chance as "Hit (%)": Percent } }', [], "chance: 25%"],
])("25 is read under %s, for %j with %j", async (heading, system, map, line) => {
  expect(linesIn(await imported(column(heading, ["25"]), system, { map }))).toEqual([line]);
});

test("a heading's % holds for small numbers, and for what is worked out", async () => {
  const list = '[{"name": "A", "Chance (%)": 1, "Miss (%)": 99}]';
  expect(linesIn(await imported(list, CHANCE, { name: "a.json" }))).toEqual(["chance: 1%"]);
});

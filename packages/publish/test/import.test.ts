import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { quote } from "../../lang/src/syntax/strings.ts";
import { instanceOf } from "../../lang/src/evaluate/figures.ts";
import { headlineOf } from "../../lang/src/present/card.ts";
import { csvOf, imported, publicationOf } from "./import-support.ts";
import { bookOf } from "../../lang/test/support.ts";

const SYSTEM = `system Test {
  choice Element: Fire, Frost, "Death & Decay"
  phrase Part = (count: Integer) (what: Text)
  kind caster { wits: Integer = 0 }
  kind spell {
    power (P) as "Raw strength": optional Number
    range: optional Distance
    ritual: YesNo = no
    elements: list of Element = Fire
    parts: list of Part = none
    steps: optional table of Dice
    motto: optional Text
    rival: optional spell
    stat cost = 2 * power
    stat mana = cost - caster.wits
    odds casting = 1d6 > power
    error too_strong when power > 2000: "Too strong."
  }
}`;

const spellsIn = async (csv, preamble = SYSTEM, map = []) =>
  bookOf((await imported(csv, preamble, { map })).text).spells;
const fieldsIn = async (csv, field, preamble = SYSTEM) =>
  (await spellsIn(csv, preamble)).map(({ fields }) => fields[field]);
const column = (heading, cells, delimiter = ",") =>
  stringify([["Name", heading], ...cells.map((cell, index) => [`S${index}`, cell])], { delimiter });

const MARKS = "\"“”\\{}[]();,:=+-@' \n\t/*1.aÉ\u2028".split("");
const PIECES = ['"""', "//", "/*", "*/", "[[", "]]", "{cost}", '\nspell "X" {\n', "1d6", " m"];
const WORDS = "unset none roll when name or kind list this Text d6 __proto__ as id caster".split(" ");

/** Text made of everything that means something in a book, a formula or a spreadsheet. */
const awkward = fc
  .array(fc.constantFrom(...MARKS, ...PIECES, ...WORDS), { maxLength: 5 })
  .map((pieces) => pieces.join(""));
const RUNS = { seed: 5, numRuns: 100 };

describe("columns", () => {
  test.each(["POWER", " power ", "p", "Raw strength"])("“%s” is the field power", async (heading) => {
    expect(await fieldsIn(column(heading, ["3"]), "power")).toEqual([3]);
  });

  test("--map names the field, and a heading may give the unit", async () => {
    const mappings = ["zauber=name", "Kraft=power"];
    const [spell] = await spellsIn("Kraft,Zauber,Range (ft)\n2,Funke,10\n", SYSTEM, mappings);
    expect(spell).toMatchObject({ name: "Funke", fields: { power: 2, range: { value: 3.048 } } });
    await expect(imported("Name,Kraft\nA,1\n", SYSTEM, { map: ["Kraff=power"] })).rejects.toThrow(
      "No column is called Kraff. Did you mean Kraft?",
    );
  });

  test("no cell is dropped", async () => {
    const { text, remarks } = await imported(
      "My spells,,\n\nName,Power,Powr,P,\nA,lots,x1,\n,7,,\nA,1,,2,x2\nTotal,8,,\n",
      SYSTEM,
    );
    expect(text.replace(SYSTEM, "…")).toBe(`// My spells

…

spell "A" {
  // IMPORT unread “Power”: lots
  //   “lots” does not fit here. Write a number.
  power: lots
  // IMPORT unmatched “Powr”: x1
}

// IMPORT row 5 is not an entry: 7

spell "A (2)" {
  // IMPORT renamed: an earlier row is called “A”.
  power: 1
  // IMPORT unused “P”: 2
  //   Another column already gives power.
  // IMPORT unmatched “column 5”: x2
}

// IMPORT row 7 is not an entry: Total | 8
`);
    expect(remarks).toEqual(
      expect.arrayContaining([
        '  Powr (1 cell). Did you mean --map "Powr=power"?',
        "1 unreadable cell, each an error in the book until you settle it:",
        "1 repeated name:",
        "2 rows that are not entries:",
      ]),
    );
  });

  test("a worked-out cell is kept only if the system disagrees", async () => {
    const { text } = await imported("Name,Power,Cost,Casting\nA,2,4,67%\nB,2,5,0.667\nC,2,4.0,0.5\n", SYSTEM);
    expect(text.match(/IMPORT.*\n.*/g)).toEqual([
      "IMPORT differs “Cost”: 5\n  //   It works out as: 4",
      `IMPORT differs “Casting”: 0.5\n  //   It works out as: ${4 / 6}`,
    ]);
  });
});

describe("cells", () => {
  test.each([
    [";", ["1,5", "1.200", "1.234,5", "1\u00A0000", "2,125"], [1.5, 1200, 1234.5, 1000, 2.125]],
    [",", ["1.5", "1,200", "1,234.5", "1.125"], [1.5, 1200, 1234.5, 1.125]],
    [",", ["1,5", "−2", "1.5E+02", "12.0", "３", "-"], [1.5, -2, 150, 12, 3, undefined]],
    [",", ["1.125", "0.001"], [1.125, 0.001]],
  ])("with %s between cells, %j are %j", async (separator, cells, numbers) => {
    expect(await fieldsIn(column("Power", cells, separator), "power")).toEqual(numbers);
  });

  test.each([
    [",", "1,200", "1,200 could be 1200 or 1.2."],
    [",", "1.000", "1.000 could be 1 or 1000."],
    ["\t", "1.125", "1.125 could be 1.125 or 1125."],
    [";", "1.200", "1.200 could be 1.2 or 1200."],
  ])("with %s between cells and no other clue, %s is not guessed at", async (separator, cell, reason) => {
    const csv = column("Power", [cell, "3"], separator);
    for (const preamble of [SYSTEM, ""]) {
      const { text, diagnostics } = await imported(csv, preamble);
      expect(text).toContain(reason);
      expect(diagnostics.map(({ severity }) => severity)).toEqual(["error"]);
    }
  });

  test("lists, tables and ticks are read as spreadsheets hold them", async () => {
    expect(
      await fieldsIn(column("Elements", ["fire; FROST", "Fire\nDeath & Decay", "none"]), "elements"),
    ).toEqual([["Fire", "Frost"], ["Fire", "Death & Decay"], []]);
    expect(
      (await fieldsIn(column("Steps", ["1: 1d4; 2: 2d4"]), "steps"))[0].map(({ value }) => value.mean),
    ).toEqual([2.5, 5]);
    expect(await fieldsIn(column("Ritual", ["TRUE", "x", "0", "No."]), "ritual")).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test("a description's braces are text, and so is a link that leads nowhere", async () => {
    const [spell] = await spellsIn(column("Description", ['Pay {2} "gold".\r\n\r\n[[S0]], [[Gone]]']));
    expect(spell.description).toBe('Pay {2} "gold".\n\n[[S0]], \\[[Gone]]');
  });

  test("no cell breaks out of its field or comment", async () => {
    const headings = [
      "Name",
      "power",
      "elements",
      "parts",
      "steps",
      "motto",
      "tags",
      "description",
      "template",
      "allow",
      "cost",
      "other",
    ];
    await fc.assert(
      fc.asyncProperty(
        fc.array(awkward, { minLength: headings.length, maxLength: headings.length }),
        async ([name, ...cells]) => {
          const csv = stringify([headings, [`A${name}`, ...cells], ["Last", "7"]], { quoted: true });
          const { text } = await imported(csv, SYSTEM);
          const { evaluation, entries } = publicationOf(text);
          expect(entries.map(({ name: own, syntax }) => [own[0], syntax.damaged])).toEqual([
            ["A", false],
            ["L", false],
          ]);
          expect(headlineOf(instanceOf(evaluation, entries[1]))).toContain("cost 14");
        },
      ),
      RUNS,
    );
  });
});

describe("drafting a system", () => {
  test.each([
    [["1", "-2", ""], "Integer"],
    [["1", "2.5", "1/2"], "Number"],
    [["25%", "0"], "Percent"],
    [["Yes", "no", "TRUE"], "YesNo"],
    [["6 m", "20 ft."], "Distance"],
    [["instant", "1 hour"], "Duration"],
    [["2d6 + 1", "4"], "Dice"],
    [["1, 2", "3"], "list of Integer"],
    [["1: 1d6; 5: 2d6"], "table of Dice"],
    [["Fire", "fire", "Frost", "Fire."], "Thing"],
    [["N", "S", "N", "N"], "Thing"],
    [["X", "Y", "X"], "Thing"],
    [["Sand", "Tak", "Sand"], "Thing"],
    [["Y", "N", "y", "Yes"], "YesNo"],
    [["V, S", "V", "S; M", "none"], "list of Thing"],
    [["6 m", "Touch", "9 m"], "Distance or Thing"],
    [["Burns a door", "Opens a lock"], "Text"],
    [["1-6", "2-12"], "Text"],
    [["007", "008"], "Text"],
    [["A", "A-", "A", "A-"], "Text"],
  ])("%j is %s", async (cells, type) => {
    const { text } = await imported(column("Thing", cells));
    expect(text).toContain(`    thing: optional ${type}\n`);
    expect(text).not.toContain("IMPORT");
    expect(bookOf(text).spells).toHaveLength(cells.length);
  });

  test("the fields that every entry has are used as they are", async () => {
    const [spell] = await spellsIn('Spell,Tags,Notes,Source\nA,"x, y",secret,p. 3\n', "");
    expect(spell).toMatchObject({ name: "A", tags: ["x", "y"], source: "p. 3", fields: {} });
  });

  test("it compiles at once, whatever the headings and cells are", async () => {
    const table = fc.array(fc.tuple(awkward, awkward, awkward), { minLength: 1, maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(table, async (columns) => {
        const row = (name, index) => [name, ...columns.map((cells) => cells[index])];
        const rows = [row("Name", 0), row("A", 1), row("B", 1), row("C", 2), row("D", 1)];
        const { text, diagnostics } = await imported(stringify(rows, { quoted: true }));
        expect(diagnostics, text).toEqual([]);
        expect(bookOf(text).spells.map(({ name }) => name)).toEqual(["A", "B", "C", "D"]);
        expect(text).not.toMatch(/IMPORT unmatched|IMPORT unread “(?!id”)/);
      }),
      RUNS,
    );
  });
});

describe("our own CSV", () => {
  /** The book as it comes back and as it went, to compare. */
  const roundTrip = async (entries, system = SYSTEM) => {
    const source = `${system}\n${entries}`;
    const { text, remarks } = await imported(csvOf(source), system);
    return { text, back: { book: bookOf(text), remarks }, sent: { book: bookOf(source), remarks: [] } };
  };

  test("has a row for each entry, with its fields and then its figures", () => {
    const entries = `caster "Jo" { wits: 1 }
spell "=A1" { power: 3; parts: 2 /* mine */ "eggs"; notes: "mine"; description: "Costs {cost}." }
cast "=A1" as "weak" { power: -1; parts: unset }`;
    expect(csvOf(`${SYSTEM}\n${entries}`).split("\n")).toEqual([
      "name,kind,label,power,parts,cost,mana,casting.chance,wits,description,template",
      `'=A1,spell,,3,"2   ""eggs""",6,5,0.5,,Costs 6.,Costs {cost}.`,
      "'=A1,cast,weak,-1,unset,-2,-3,1,,,",
      "Jo,caster,,,,,,,1,,",
      "",
    ]);
  });

  test("keeps casters, casts, like, allow and the book's caster", async () => {
    const { text, back, sent } = await roundTrip(`book "B" { author: "Al"; caster: "Two" }
caster "One" { wits: 1 }
caster "Two" { wits: 2 }
spell "One" { power: 1/3; elements +: Frost; tags: "a, b", "none"; description: "{mana} \\{x} [[Big]]"; id: "own" }
spell "Big" like "One" {
  power: 3000
  elements +: "Death & Decay"
  caster: "One"
  rival: One
  steps: 1: 1d4, // why
    2..3: 2d4
  description: """
    {if ritual then "Slow" else "Quick"}.

      Indented.
  """
  allow too_strong "It is \\"big\\", really."
}
spell "big" {}
cast "Big" as "less" { power: unset; elements: none; motto: "unset" }
cast "One" {}`);
    expect(back).toEqual(sent);
    expect(text).toContain('description: "{mana} \\{x} [[Big]]"');
  });

  test("gives way to a system whose own names are those of its columns", async () => {
    const system = "system T {\n  kind spell { kind: Text; label: Text; stat template = 1 }\n}";
    const { back, sent } = await roundTrip(
      'spell "A" { kind: cast; label: x; description: "{kind}" }\ncast "A" as "b" { label: y }',
      system,
    );
    expect(back).toEqual(sent);
  });

  test("keeps any text", async () => {
    await fc.assert(
      fc.asyncProperty(awkward, awkward, awkward, async (motto, tag, description) => {
        const prose = quote(description.replaceAll("[[", "")).replace(/[{}]/g, "\\$&");
        const { back, sent } = await roundTrip(
          `spell "A" {\n  motto: ${quote(motto)}\n  tags: ${quote(tag)}, "b"\n  description: ${prose}\n}`,
        );
        expect(back).toEqual(sent);
      }),
      RUNS,
    );
  });
});

test("a column or a choice may end in a word that would carry a line on", async () => {
  const rows = ["name,at,cast by,aim", "A,1 m,hand,look at", "B,near,hand,look at", "C,near,hand,paid for"];
  const { spells } = bookOf((await imported([...rows, "D,2 m,wand,paid for"].join("\n"))).text);
  expect(spells.map(({ fields }) => [fields.cast_by, fields.aim])).toEqual([
    ["hand", "look at"],
    ["hand", "look at"],
    ["hand", "paid for"],
    ["wand", "paid for"],
  ]);
  expect(spells[1].fields.at).toBe("near");
});

import { format } from "prettier/standalone";
import { describe, expect, test } from "vitest";
import { formatSource } from "../src/format/format.ts";
import * as plugin from "../src/format/plugin.ts";
import { bookOf } from "./support.ts";

const lines = (...each) => `${each.join("\n")}\n`;
const inEntry = (...each) => lines('spell "S" {', ...each, "}");
const inKind = (...each) => lines("system S {", "  kind spell {", ...each, "  }", "}");

async function expectFormat(source, expected = source) {
  expect(await formatSource(source)).toBe(expected);
  expect(await formatSource(expected)).toBe(expected);
}

describe("books", () => {
  test("headings, fields and checks are spaced alike", () =>
    expectFormat(
      lines(
        '\n\nUSE   Embers;import"./a.spell"  For-Reference',
        'cast"A"AS "b"',
        "{",
        "",
        "\t\textra   tp :6m;gestures:no;",
        "",
        "",
        'tags+:"x","y",  "z"',
        "Expect  tp<=2*( level+1 ) and casting . chance=7/20",
        'allow   too_strong"why"}',
      ),
      lines(
        "use Embers",
        'import "./a.spell" for reference',
        "",
        'cast "A" as "b" {',
        "  extra tp: 6m; gestures: no",
        "",
        '  tags +: "x", "y", "z"',
        "  expect tp <= 2 * (level + 1) and casting.chance = 7/20",
        '  allow too_strong "why"',
        "}",
      ),
    ));

  test("one-line entries stand together, and blocks stand apart", () =>
    expectFormat(
      lines('a "1"{x:1;y:2;} a "2" {', "}", 'cast "1"', "// about 3", 'a "3" {x: 1', "} // end", 'a "4" {}'),
      lines(
        'a "1" { x: 1; y: 2 }',
        'a "2" {}',
        'cast "1"',
        "",
        "// about 3",
        'a "3" {',
        "  x: 1",
        "} // end",
        "",
        'a "4" {}',
      ),
    ));

  test("a line is opened out only when it passes 110 columns", async () => {
    const entry = (length) => `spell "S" { a: 1; b: ${"x".repeat(length - 23)} }\n`;
    await expectFormat(entry(110));
    await expectFormat(entry(111), inEntry("  a: 1", `  b: ${"x".repeat(88)}`));
  });

  test("a long list wraps after commas, but not before what would start a new field", async () => {
    const long = "x".repeat(100);
    await expectFormat(
      inEntry(`tags: ${long}, second, third`),
      inEntry(`  tags: ${long},`, "    second, third"),
    );
    for (const item of ["allow this", "expect", "the key: 1"])
      await expectFormat(inEntry(`  tags: ${long}, ${item}`));
    await expectFormat(inEntry("tags: a, // first", "", "b"), inEntry("  tags: a, // first", "    b"));
  });

  test.each([
    "  damage: 2D6+ 1",
    "  title: two  spaces,and no space",
    "  range: 1,5 m",
    `  healing: let ${"x".repeat(100)} = 1, 2`,
    "  healing: max(1,\n 2)",
    '  healing: """\n raw\n"""',
    "  expect 1 +* 2",
    "  https://example.org",
    "  a: 1,;\n  otherwise: 2",
    "  a: /* why */ 1 /* so */",
    '  allow /* why */ rule "x"',
    "  tags:\n    a, b",
    '  notes: """\n a """"""',
  ])("%j stays as typed", (line) => expectFormat(inEntry(line)));

  test("a description moves as a whole, with the spaces that Markdown reads", async () => {
    const head = "system S { kind spell {} }\n\n";
    const source = head + inEntry('description: """', "One  ", "", "    code", "   ", 'two"""');
    const expected =
      head + inEntry('  description: """', "    One  ", "", "        code", "       ", "    two", '  """');
    await expectFormat(source, expected);
    expect(bookOf(expected).spells[0].description).toBe("One  \n\n    code\n   \ntwo");
  });

  test("comments stay where they are", () =>
    expectFormat(
      lines(
        "  // top",
        'a "1" {/* only */}',
        'a "2" {// first',
        "x: 1;// same",
        "/* two",
        "   lines */",
        "",
        "}",
        "",
        "",
        "//end",
      ),
      lines(
        "// top",
        'a "1" { /* only */ }',
        "",
        'a "2" { // first',
        "  x: 1 // same",
        "  /* two",
        "   lines */",
        "}",
        "",
        "//end",
      ),
    ));
});

describe("systems", () => {
  test("blocks are indented, and those on one line stay there", () =>
    expectFormat(
      lines(
        "system S",
        "{table T (n:Integer){a:0;b:1;}",
        "",
        "",
        "/// Doc.",
        "kind spell{",
        "",
        "x:Integer from -5 to 5=0;",
        "// last",
        "}}",
      ),
      lines(
        "system S {",
        "  table T(n: Integer) { a: 0; b: 1 }",
        "",
        "  /// Doc.",
        "  kind spell {",
        "    x: Integer from -5 to 5 = 0",
        "    // last",
        "  }",
        "}",
      ),
    ));

  test.each([
    ["- a*-2+max ( 1,b ) [ 1 ]", "-a * -2 + max(1, b)[1]"],
    ["extra-tp -1", "extra-tp - 1"],
    ["(n)d6+2d( n )+6m+6  m+50 %", "(n)d6 + 2d(n) + 6m + 6 m + 50%"],
    ["1/3+a/b", "1/3 + a / b"],
    ["not(a in[1 .. 3])", "not (a in [1..3])"],
    ['if(a)then"{ a+1 }"else-1', 'if (a) then "{ a+1 }" else -1'],
    ["match a{from -1:2;otherwise:3}", "match a { from -1: 2; otherwise: 3 }"],
  ])("%s is spaced as %s", (typed, spaced) =>
    expectFormat(inKind(`stat x=${typed}`), inKind(`    stat x = ${spaced}`)),
  );

  test("further lines go one step in, and deeper where the author set them deeper", () =>
    expectFormat(
      inKind(
        "stat x = if a then",
        "     max(",
        "     // one",
        "     1,",
        "  )",
        "  else match b {",
        "1: 2 }",
      ),
      inKind(
        "    stat x = if a then",
        "      max(",
        "        // one",
        "        1,",
        "      )",
        "      else match b {",
        "        1: 2",
        "      }",
      ),
    ));

  test("cells and defaults stay as typed", () =>
    expectFormat(lines("system S {", "  table T(a: Dice = 1D4+1, b: Text) { x: 2d6+1,  a-b(c) }", "}")));

  test("the further lines of a default are indented only after a comma", () =>
    expectFormat(
      inKind("a: Dice = 1d6 +", " 2", "b: list of Text = x,", " y"),
      inKind("    a: Dice = 1d6 +", " 2", "    b: list of Text = x,", "      y"),
    ));

  test("a system whose layout would read differently stays as typed", () =>
    expectFormat(lines("system S { kind spell { stat x = d (6) } }")));
});

describe("files", () => {
  test.each(['spell "S" {', 'spell "S" { a: "x }', "/* open", "system S { kind spell { stat x = } }"])(
    "%s is refused",
    async (source) => expect(await formatSource(source)).toBeUndefined(),
  );

  test("line ends and the byte-order mark are kept", async () => {
    await expectFormat('\uFEFFa "1" {\r\nx: 1\n}', '\uFEFFa "1" {\r\n  x: 1\r\n}\r\n');
    await expectFormat('a "1" {\nx: 1\r\n}', 'a "1" {\n  x: 1\n}\n');
  });

  test("a file with nothing in it becomes empty", async () => {
    await expectFormat(" \n\n", "");
    await expectFormat(";\n", "");
  });

  test("the editor chooses the indentation", async () => {
    expect(await formatSource(inEntry("x: 1"), { tabWidth: 4 })).toBe(inEntry("    x: 1"));
    expect(await formatSource(inKind("x: Text"), { useTabs: true })).toContain("\n\t\tx: Text\n\t}\n");
  });

  test("Prettier is told the place of a syntax error", () =>
    expect(format('a "1" {\n  oops\n}', { parser: "spell", plugins: [plugin] })).rejects.toMatchObject({
      loc: { start: { line: 2, column: 3 } },
    }));
});

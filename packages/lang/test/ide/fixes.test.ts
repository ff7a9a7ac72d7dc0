import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { point } from "../../src/ide/cursor.ts";
import { fixes } from "../../src/ide/fixes/fixes.ts";
import { oneSpell } from "../support.ts";
import { diagnosticsOf, EMBERS, embersWith, fixture, projectOf } from "./fixture.ts";

function fixed(source, title) {
  const { view, offset, after } = fixture(source);
  const fix = fixes(view, point(offset)).find((each) => each.title.startsWith(title));
  return fix && after(fix.edits)[view.path].replace('use "./embers.spell"\n', "");
}

test.each([
  ['spell "A" { element: Fy‸re }', "Change to Fire", 'spell "A" { element: Fire }'],
  ['spell "A" { po‸wr: 1 }', "Change to power", 'spell "A" { power: 1 }'],
  ['sp‸el "A" {}', "Change to spell", 'spell "A" {}'],
  ['spell "Bolt" {}\ncast "Bo‸tl" {}', "Change to", 'spell "Bolt" {}\ncast "Bolt" {}'],
  [embersWith("range.steps", "ra‸gne.steps"), "Change to range", EMBERS],
  ['spell "‸A" {}', "Add element and power", 'spell "A" {\n  element: \n  power: \n}'],
  ['spell "‸A"', "Add element and power", 'spell "A" {\n  element: \n  power: \n}'],
  ['spell "‸A" {\n\tpower: 1 // one\n}', "Add element", 'spell "A" {\n\tpower: 1 // one\n\telement: \n}'],
  [
    'spell "A" { element: Fire; power: 1‸0 }',
    "Allow too_strong",
    'spell "A" { element: Fire; power: 10; allow too_strong "Intended." }',
  ],
  ['spell "A" {\n  ran‸ge = sight\n}', "Change to range: sight", 'spell "A" {\n  range: sight\n}'],
  ['spell "A" {\n  extra he‸at 1d6\n}', "Add the missing :", 'spell "A" {\n  extra heat: 1d6\n}'],
  [
    'spell "A" ‸{\n  power: 1\n\nspell "B" {}',
    "Add the missing }",
    'spell "A" {\n  power: 1\n}\n\nspell "B" {}',
  ],
  ['spell "A" ‸{ power: 1', "Add the missing }", 'spell "A" { power: 1 }'],
  ['spell "‸A"\n  power: 1\n}', "Add the missing {", 'spell "A" {\n  power: 1\n}'],
  ['spell ‸"A b {\n  power: 1\n}', 'Add the missing "', 'spell "A b" {\n  power: 1\n}'],
  ['spell "A" { notes: ‸"a {b}; power: 1 }', 'Add the missing "', 'spell "A" { notes: "a {b}"; power: 1 }'],
  ['spell "A" { notes: ‸"a b }', 'Add the missing "', 'spell "A" { notes: "a b" }'],
  ['spell "A" {\n  notes: ‸"""\n    a\n}\n', 'Add the missing "', 'spell "A" {\n  notes: """\n    a"""\n}\n'],
  ["spell Fire ‸Bolt { power: 1 }", "Change to", 'spell "Fire Bolt" { power: 1 }'],
  [
    embersWith(
      "twice(power) + range.steps + Span(duration).steps + sum(r.level for r in riders)",
      "twice(power) + range.steps + Span(duration).steps + sum(r.level for r in riders‸",
    ),
    "Add the missing )",
    EMBERS,
  ],
  [embersWith("unit round =", "unit round ‸:"), "Change to =", EMBERS],
  [embersWith("at power: ", "at power ‸"), "Add the missing :", EMBERS],
  [
    'spell "A" {}\nspell "A 2" {}\nspell "‸A" {}',
    "Rename it",
    'spell "A" {}\nspell "A 2" {}\nspell "A 3" {}',
  ],
  ['spell "A" { power: 1; po‸wer: 2 }', "Remove this one", 'spell "A" { power: 1; }'],
  ['spell "A" {\n  power: 1\n  po‸wer: 2\n}', "Remove this one", 'spell "A" {\n  power: 1\n}'],
  [
    { "a.spell": oneSpell("power: Integer from 1 to 5", "power: ‸9") },
    "Change to 5",
    oneSpell("power: Integer from 1 to 5", "power: 5"),
  ],
  [
    { "rules/embers.spell": EMBERS, "a.spell": 'use "./em‸brs.spell"' },
    "Change to",
    'use "./rules/embers.spell"',
  ],
  [{ "spells/b.spell": "", "a.spell": 'import "./sp‸els"' }, "Change to", 'import "./spells"'],
])("case %#", (source, title, expected) => {
  expect(fixed(source, title)).toBe(expected);
});

test("a rule's own fix changes, adds and removes fields, and no waiver is offered beside it", () => {
  const members = `power: Integer = 1; reach: Integer = 0; loud: YesNo = no
    error greedy when power > 5 at power: "Too much."
      fix "Tone it down" { power: 5; reach: 2; loud: unset }
    blocked far when reach > 8: "Too far."
      fix "Come closer" { reach: 8 }`;
  const book = (lines) => ({ "a.spell": oneSpell(members, lines) });
  expect(fixed(book("loud: yes; power: ‸9"), "Tone")).toBe(oneSpell(members, "power: 5\nreach: 2"));
  expect(fixed(book("power: ‸9"), "Allow")).toBeUndefined();
  expect(fixed(book("reach: ‸9"), "Come")).toBe(oneSpell(members, "reach: 8"));
  const wrong = oneSpell(members.replace("power: 5; reach", "power: many; raech"), "");
  expect(diagnosticsOf(projectOf({ "a.spell": wrong })).map(({ code }) => code)).toEqual([
    "bad-value",
    "unknown-field",
  ]);
});

test("Ars Magica makes a spontaneous ritual formulaic", () => {
  const book = (method) =>
    `use ArsMagica\nspell "A" { arts: Creo Ignem; base: 3; ritual: yes; method: ${method} }`;
  expect(fixed({ "a.spell": book("spon‸taneous") }, "Make it formulaic")).toBe(book("formulaic"));
});

test("pinning adds the missing lines, mends the wrong ones, and leaves bounds alone", () => {
  const book = (lines) => `caster "Ash" {}\nspell "A" {\n  element: Fire; power: 2\n${lines}}`;
  expect(fixed(book("  expect mana ‸= 9\n  expect mana < 20\n"), "Pin")).toBe(
    book("  expect mana = 4\n  expect mana < 20\n  expect damage = 2d6\n  expect casting.chance = 80%\n"),
  );
});

test("a pinned figure is exact, and is then not offered again", () => {
  const members =
    'stat third = 1/3\nodds six = 1d6 = 6\nstat time = 1 min / 7\nstat word = "a \\{b}"\nstat all = [1, 2]';
  const text = fixed({ "a.spell": oneSpell(members, "‸") }, "Pin");
  expect(text.match(/expect .*/g)).toEqual([
    "expect third = 1/3",
    "expect time = 1/7 * 1 min",
    String.raw`expect word = "a \{b\}"`,
    "expect all = [1, 2]",
    "expect six.chance = 1/6",
  ]);
  expect(fixed({ "a.spell": text.replace("expect", "‸expect") }, "Pin")).toBeUndefined();
});

const examples = new URL("../../../../examples/", import.meta.url);

test.each(readdirSync(examples).filter((name) => name.endsWith(".spell")))(
  "pinning every entry of %s adds no problem",
  (name) => {
    const { view, after, project } = fixture({ [name]: readFileSync(new URL(name, examples), "utf8") });
    const pins = (view.book?.entries ?? []).flatMap(({ offset, syntax }) =>
      fixes(view, point(offset + syntax.name.start)).filter(({ diagnostic }) => !diagnostic),
    );
    const messages = (each) => diagnosticsOf(each).map(({ message }) => message);
    expect(messages(projectOf(after(pins.flatMap(({ edits }) => edits))))).toEqual(messages(project));
  },
);

test("a fix that unsets a field of an inherited part does not bring back the inherited value", () => {
  const book = `system Forge {
    part effect { heat: optional Integer; error hot when (heat or else 0) > 1: "Hot." fix "Cool it" { heat: unset } }
    kind spell { effects: list of effect }
  }
  spell "A" { effect { heat: 2; allow hot } }
  spell "B" like "A" { effect[1] { heat: 3 } }`;
  const { view, after } = fixture({ "a.spell": book });
  const { edits } = fixes(view, { start: 0, end: book.length }).find(({ title }) => title === "Cool it");
  expect(diagnosticsOf(projectOf(after(edits)))).toEqual([]);
});

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { point } from "../../src/ide/cursor.ts";
import { fixes } from "../../src/ide/fixes.ts";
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
])("case %#", (source, title, expected) => {
  expect(fixed(source, title)).toBe(expected);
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

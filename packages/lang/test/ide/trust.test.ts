import { expect, test } from "vitest";
import { completions } from "../../src/ide/completion/completion.ts";
import { WHOLE_FILE } from "../../src/ide/cursor.ts";
import { definitions } from "../../src/ide/definition.ts";
import { hints } from "../../src/ide/hints.ts";
import { moveEdits } from "../../src/ide/moves.ts";
import { booksOf } from "../../src/ide/project.ts";
import { rename } from "../../src/ide/rename.ts";
import { finished } from "../../src/values/steps.ts";
import { diagnosticsOf, EMBERS, embersWith, fixture, projectOf } from "./fixture.ts";

const labels = (source) => {
  const { view, offset } = fixture(source);
  return completions(view, offset).items.map(({ label }) => label);
};

test.each(["range = sight", "range sight", "rnage: sight", "reaching: sight", "range: self; range: sight"])(
  "“%s” leaves no figure that it could have changed, in its entry or in one that is like it",
  (line) => {
    const { view } = fixture(`spell "A" {\n  element: Fire; power: 2\n  ${line}\n}\nspell "B" like "A" {}`);
    const headlines = hints(view, WHOLE_FILE).filter(({ shows }) => shows === "headline");
    expect(headlines.map(({ text }) => text)).toEqual(["2d6 damage", "2d6 damage"]);
  },
);

test.each([
  "duration: 2 min",
  "duration: 2 h",
  "duration: 1 rounds",
  "element: Fire",
  "element: ice",
  "expect 1 < mana",
])("after “%s” there is no list for Enter to accept from", (line) => {
  expect(labels(`spell "A" {\n  ${line}‸\n}`)).toEqual([]);
  expect(labels(`spell "A" {\n  ${line.replace(/\w+$/, "")}‸\n}`)).not.toEqual([]);
});

test("snippets are offered only where they can stand", () => {
  expect(labels("li‸")).toEqual(expect.arrayContaining(["like", "extends", "cast"]));
  expect(labels('spell "A" { notes: "I li‸" }')).toEqual([]);
  expect(labels('spell "A" { element: li‸ }')).toEqual(["Fire", "Frost", "Black Smoke"]);
});

test("a unit has a definition, and is renamed wherever it is written", () => {
  const system = EMBERS.replace("up to 1 s", "up to 1 round").replace(
    "(power)d6",
    "(power)d6\nstat time = 2 rounds",
  );
  const book = 'use "./embers.spell"\nspell "A" { element: Fire; power: 1; duration: 1 min 3 ro‸unds }';
  const { view, offset, covered, after, files } = fixture({ "embers.spell": system, "book.spell": book });
  expect(definitions(view, offset).map(covered)).toEqual(["round"]);
  expect(after(finished(rename(view, offset, "beat")))).toEqual({
    "embers.spell": system.replaceAll("round", "beat"),
    "book.spell": files["book.spell"].replace("round", "beat"),
  });
});

test("a rename waits for an error that may hide a use of the name, and for no other", () => {
  const renaming = (line) => () => {
    const { view, offset } = fixture(`spell "A" { element: Fire; po‸wer: 1 }\nspell "B" {\n  ${line}\n}`);
    return finished(rename(view, offset, "might"));
  };
  expect(renaming("power = 2")).toThrow("Fix the error on line 4 of book.spell first.");
  expect(renaming("power: 2; range = sight")).not.toThrow();
});

test("a file belongs to the books that publish it", () => {
  const use = "use DeathOrGlory\n";
  const project = projectOf({
    "a.spell": `${use}import "./one.spell" for reference\nimport "./two.spell"\nimport "./own.spell" for reference`,
    "b.spell": `${use}import "./one.spell"\nimport "./two.spell"`,
    "one.spell": "",
    "two.spell": "",
    "own.spell": use,
  });
  expect(["one", "two", "own"].map((name) => booksOf(project, `${name}.spell`))).toEqual([
    ["b.spell"],
    ["a.spell", "b.spell"],
    ["a.spell", "own.spell"],
  ]);
});

test.each([
  ["rules/embers.spell", "rules/old/ash.spell"],
  ["book.spell", "shelf/book.spell"],
  ["rules", "lore/rules"],
  ["spells", "magic"],
])("after %s moves to %s, every path still leads where it did", (from, to) => {
  const { project, after } = fixture({
    "rules/embers.spell": EMBERS,
    "rules/house.spell": 'system House extends "./embers.spell" {}',
    "spells/a.spell": 'use "../rules/embers.spell"\nspell "A" { element: Fire; power: 1 }',
    "book.spell": 'use "./rules/house.spell"\nimport "./spells"\ncast "A" {}',
  });
  const files = Object.entries(after(moveEdits(project, [{ from, to }])));
  const moved = files.map(([path, text]) => [path.startsWith(from) ? path.replace(from, to) : path, text]);
  expect(diagnosticsOf(projectOf(Object.fromEntries(moved)))).toEqual([]);
});

test("a missing folder is called that", () => {
  const [{ message }] = diagnosticsOf(projectOf({ "a.spell": 'use DeathOrGlory\nimport "./spells"' }));
  expect(message).toBe("“./spells” cannot be read: there is no such folder or .spell file.");
});

test("a table is renamed in the house rule that changes its rows", () => {
  const { view, offset, after } = fixture({
    ...embersWith("table Reach", "table Re‸ach"),
    "house.spell": 'system House extends "./embers.spell" { table Reach { sight: 5 } }',
  });
  expect(after(finished(rename(view, offset, "Carry")))["house.spell"]).toContain("table Carry { sight: 5 }");
});

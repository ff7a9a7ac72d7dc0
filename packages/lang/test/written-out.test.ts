// Text that the form, a search or the builder writes, for entries that inherit.
import { describe, expect, test } from "vitest";
import { evaluate, valueOf } from "../src/evaluate/evaluation.ts";
import { instanceOf } from "../src/evaluate/figures.ts";
import { applyEdits } from "../src/ide/edits.ts";
import { entryText } from "../src/present/part-text.ts";
import { standaloneEntry } from "../src/query/excerpt.ts";
import { formEdits } from "../src/query/form/edit.ts";
import { formOf } from "../src/query/form/form.ts";
import { verifyEntry } from "../src/validate/verify.ts";
import { memoryHost } from "../src/workspace/host.ts";
import { loadBook } from "../src/workspace/load.ts";
import { createWorkspace } from "../src/workspace/workspace.ts";

const BOOK = `system Forge {
  table Hue(price: Integer) { Red: 100; Blue: 200 }
  part twist { turn: Integer }
  part effect {
    size: Integer
    hues: optional list of Hue
    twists: list of twist = none
    stat price = size + sum(t.turn for t in twists) + sum(h.price for h in hues or else [])
    error too_big when size > 5: "Too big."
  }
  kind spell {
    hue: optional Hue
    marks: list of Hue = none
    effects: list of effect = none
    stat cost = (hue.price or else 0) + sum(m.price for m in marks) + sum(e.price for e in effects)
  }
}
spell "Plain" { effect { size: 2 } }
spell "Rich" { effect { size: 2; hues: Red; twist { turn: 10 } } }
spell "Relic" { effect { size: 2 }; effect { size: 7; allow too_big "a relic" } }
spell "Marked" { hue: Blue; marks +: Red }
`;

function instanceFor(entry) {
  const { book } = loadBook(createWorkspace(memoryHost({ "a.spell": BOOK + entry })), "a.spell");
  return instanceOf(evaluate(book), book.entries.at(-1));
}

/** Its cost, and then what is wrong with it. */
function outcomeOf(entry) {
  const instance = instanceFor(entry);
  const [cost] = instance.checked.entry.kind.stats;
  return [valueOf(instance, cost), ...verifyEntry(instance).map(({ code }) => code)];
}

const changed = (entry, change) =>
  applyEdits(BOOK + entry, formEdits(instanceFor(entry), BOOK + entry, change)).slice(BOOK.length);

describe("the form", () => {
  test.each([
    ['cast "Plain" { effect[1] { size: 4 } }', 1, 4 + 1],
    ['cast "Plain" { effect[1] { size: 4 }; effect +: { size: 3 } }', 2, 4 + 3 + 1],
    ['cast "Plain" { effects: none; effect +: { size: 3 } }', 1, 3 + 1],
  ])("adds a part to %s", (entry, index, cost) => {
    expect(outcomeOf(changed(entry, { at: ["effects", index], text: "{ size: 1 }" }))).toEqual([cost]);
  });

  test.each([
    ['cast "Plain" { effects: none; effect +: { size: 3 } }', [0], [0]],
    ['cast "Plain" { effect +: { size: 3 }; effect +: { size: 4 }; effect[3] { size: 5 } }', [1], [2 + 5]],
    ['cast "Rich" { effect[1] { hues: Blue } }', [0, "hues", 0], [2 + 10]],
    ['cast "Rich" { effect[1] { twist { turn: 20 } } }', [0, "twists", 0], [2 + 100]],
    ['cast "Relic" { effect[2] { size: 8 } }', [0], [8]],
    ['spell "S" like "Relic" {}', [0], [7, "too_big"]],
  ])("takes from %s the item at %j", (entry, at, outcome) => {
    expect(outcomeOf(changed(entry, { at: ["effects", ...at] }))).toEqual(outcome);
  });

  test("keeps an entry's own block as it is written when an inherited one goes", () => {
    const body = '{\n    size: 3 // for now\n    notes: "Ask Sam."\n    expect price = 3\n  }';
    expect(changed(`cast "Plain" {\n  effect +: ${body}\n}`, { at: ["effects", 0] })).toBe(
      `cast "Plain" {\n  effect ${body}\n}`,
    );
  });

  test("gives nothing, and not the inherited choice, when nothing is chosen", () => {
    const entry = 'cast "Marked" { hue: Red }';
    const { at, options } = formOf(instanceFor(entry)).sections[0].fields[0].control;
    expect(outcomeOf(changed(entry, { at, text: options[0].text }))).toEqual([100]);
  });
});

test.each([
  ['cast "Relic" {}', [9]],
  ['cast "Relic" { effect[2] { size: 8 } }', [10]],
  ['cast "Relic" { effects: unset }', [0]],
  ['spell "S" like "Relic" {}', [9, "too_big"]],
  ['cast "Marked" {}', [300]],
  ['cast "Marked" { hue: unset }', [100]],
  ['cast "Marked" { marks +: Blue }', [500]],
  ['cast "Marked" { marks: unset; marks +: Blue }', [400]],
])("%s comes to the same when a search or the builder writes it out", (entry, outcome) => {
  const { checked, evaluation } = instanceFor(entry);
  const copy = standaloneEntry({ book: evaluation.book, isKept: () => true }, checked.entry);
  expect([entry, entryText(checked), copy].map(outcomeOf)).toEqual([outcome, outcome, outcome]);
});

// Text that the form, a search or the builder writes, for entries that inherit.
import { describe, expect, test } from "vitest";
import { open } from "../../cli/src/library.ts";
import { evaluate, valueOf } from "../src/evaluate/evaluation.ts";
import { instanceOf } from "../src/evaluate/figures.ts";
import { applyEdits } from "../src/ide/edits.ts";
import { entryText } from "../src/present/part-text.ts";
import { standaloneEntry } from "../src/query/excerpt.ts";
import { formEdits } from "../src/query/form/edit.ts";
import { formOf } from "../src/query/form/form.ts";
import { pricingSteps } from "../src/query/form/prices.ts";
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

function instanceFor(entry, before = BOOK) {
  const { book } = loadBook(createWorkspace(memoryHost({ "a.spell": before + entry })), "a.spell");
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

test.each(['"Fire, Ice"', "Blast 1/3", 'Blast 2 "a; b"'])("a search keeps the %s of a phrase", (rest) => {
  const book = open(`system Wand {
    table Power(each: Integer) { Blast: 5; "Fire, Ice": 9 }
    phrase Charge = (count: Integer from 1 to 3) "of" (power: Power) (share: optional Number) (note: optional Text)
    kind spell { charges: list of Charge; stat cost = sum(c.count * c.power.each for c in charges) }
  }
  spell "S" { charges: 1 of ${rest} }`);
  const { builds } = book.find("S", {
    free: ["charges[1].count"],
    aims: [{ wants: "most", figure: "cost" }],
  });
  expect(builds[0].source).toContain(`charges: 3 of ${rest}\n`);
});

test("an option's price counts what it does to the entries that are like this one", () => {
  const source = `system Shelf { kind spell { power: Integer; stat cost = sum(s.power for s in every(spell)) } }
  spell "C" like "B" {}
  spell "B" like "A" {}
  spell "A" { power: 2 }`;
  const instance = instanceFor(source, "");
  expect(new Map(pricingSteps(instance, source, formOf(instance))).get("power=3").amount).toBe("+3");
});

test("each part is written one step deeper than what holds it", () => {
  const { checked, evaluation } = instanceFor('spell "S" like "Rich" {}');
  expect(standaloneEntry({ book: evaluation.book, isKept: () => true }, checked.entry)).toBe(`spell "S" {
  effect {
    size: 2
    hues: Red
    twist {
      turn: 10
    }
  }
}`);
});

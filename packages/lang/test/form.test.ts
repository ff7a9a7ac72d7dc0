import { describe, expect, test } from "vitest";
import { evaluate } from "../src/evaluate/evaluation.ts";
import { instanceOf } from "../src/evaluate/figures.ts";
import { applyEdits } from "../src/ide/edits.ts";
import { blankEntry, canStartBlank } from "../src/query/form/blank.ts";
import { formEdits } from "../src/query/form/edit.ts";
import { formOf } from "../src/query/form/form.ts";
import { changesIn, pricingSteps } from "../src/query/form/prices.ts";
import { memoryHost } from "../src/workspace/host.ts";
import { loadBook } from "../src/workspace/load.ts";
import { createWorkspace } from "../src/workspace/workspace.ts";
import { STARTER_BOOKS } from "../systems/starters/index.ts";

const SYSTEM = `system Forge {
  table Power(each: Integer) { Blast: 5; Flash: 3; "Death & Decay": 9 }
  choice Near: touch
  phrase Charge = (count: Integer from 1) "uses" "of" (power: optional Power)
  part effect {
    power: Power
    size: Integer from 1 = 1
    stat price = power.each * size
  }
  kind spell {
    level: Integer from 0 to 3 = 1
    range: Near or Distance = touch
    loud: YesNo = no
    powers: list of Power = Flash
    charges: list of Charge = none
    motto: optional Text
    effects: list of effect = none
    stat cost = 2 * level + sum(p.each for p in powers) + sum(e.price for e in effects)
    error too_loud when loud and level > 1: "Too loud."
  }
}
spell "Base" { level: 2; powers: Blast; effect { power: Blast; size: 2 }; effect { power: Flash } }
`;

function lastIn(source) {
  const { book, diagnostics } = loadBook(createWorkspace(memoryHost({ "a.spell": source })), "a.spell");
  const instance = instanceOf(evaluate(book), book.entries.at(-1));
  expect(
    [...diagnostics, ...instance.checked.diagnostics].map(({ message }) => message),
    source,
  ).toEqual([]);
  return instance;
}

/** The entry after a change. Neither may have a mistake in it. */
function changed(entry, at, text, isWords = false) {
  const source = SYSTEM + entry;
  const result = applyEdits(source, formEdits(lastIn(source), source, { at, text, isWords }));
  lastIn(result);
  return result.slice(SYSTEM.length);
}

const controls = (instance) =>
  formOf(instance).sections.flatMap(({ fields }) => fields.map(({ control }) => control));
const controlFor = (lines, key) =>
  controls(lastIn(`${SYSTEM}spell "S" { ${lines} }`)).find(({ at }) => at[0] === key);

describe("an edit touches only what it must", () => {
  const SPELL = `spell "S" {
\t// Why it is so.
\tlevel:   1 // for now
\tpowers: Blast, // the first
\t  Flash // the second
\tloud: no; range: 3 m
}`;
  test.each([
    [["level"], "3", "level:   1 //", "level:   3 //"],
    [["level"], undefined, "level:   1 //", "//"],
    [["loud"], undefined, "loud: no; ", ""],
    [["powers", 1], '"Death & Decay"', "Flash", '"Death & Decay"'],
    [["powers", 2], "Blast", "Flash", "Flash, Blast"],
    [["powers", 0], undefined, "Blast, ", ""],
    [["powers", 1], undefined, "Blast, // the first\n\t  Flash ", "Blast // the first\n\t  "],
    [["charges", 0], "1", "3 m\n", "3 m\n\tcharges: 1\n"],
  ])("%j to %s", (at, text, before, after) => {
    expect(changed(SPELL, at, text)).toBe(SPELL.replace(before, after));
  });

  test("in a file with Windows line ends", () => {
    const source = `${SYSTEM}spell "S" {\n  level: 1\n  loud: no\n}\n`.replaceAll("\n", "\r\n");
    const after = (change) => applyEdits(source, formEdits(lastIn(source), source, change));
    expect(after({ at: ["loud"] })).toBe(source.replace("  loud: no\r\n", ""));
    expect(after({ at: ["description"], text: "One.\n\nTwo.", isWords: true })).not.toMatch(/[^\r]\n/);
  });
});

test("a slot of a phrase changes alone, and takes its leading words along", () => {
  expect(changed('spell "S" { charges: 2 uses of Blast }', ["charges", 0, 0], "3")).toContain(
    "3 uses of Blast",
  );
  expect(changed('spell "S" { charges: 2 uses of Blast }', ["charges", 0, 1], undefined)).toContain(
    "charges: 2 }",
  );
  expect(changed('spell "S" { charges: 2 }', ["charges", 0, 1], "Flash")).toContain("2 uses of Flash");
});

test("a list that is a default or is inherited is written out", () => {
  expect(changed('spell "S" { level: 1 }', ["powers", 1], "Blast")).toContain("powers: Flash, Blast");
  expect(changed('spell "S" { level: 1 }', ["powers", 0], undefined)).toContain("powers: none");
  expect(changed('spell "S" like "Base" { powers +: Flash }', ["powers", 0], undefined)).toContain(
    "{ powers: Flash }",
  );
  expect(changed('spell "S" like "Base" { powers +: Flash }', ["powers", 1], "Blast")).toContain(
    "powers +: Blast",
  );
  expect(changed('spell "S" like "Base" { loud: no }', ["level"], undefined)).toContain("level: unset");
});

test("parts are added, changed and removed", () => {
  const spell = 'spell "S" {\n  effect { power: Blast } // big\n  effect { power: Flash }\n  level: 1\n}';
  expect(changed(spell, ["effects", 0, "size"], "4")).toBe(spell.replace("Blast }", "Blast; size: 4 }"));
  expect(changed(spell, ["effects", 1], undefined)).toBe(spell.replace("  effect { power: Flash }\n", ""));
  expect(changed(spell, ["effects", 2], "{ power: Blast }")).toBe(
    spell.replace("  level", "  effect { power: Blast }\n  level"),
  );
  const inline = 'spell "S" { effects: { power: Blast }, { power: Flash } }';
  expect(changed(inline, ["effects", 0], undefined)).toBe('spell "S" { effects: { power: Flash } }');
  expect(changed('spell "S" { effects: none }', ["effects", 0], "{ power: Blast }")).toMatch(
    /\{ effect \{ power: Blast \};? \}/,
  );
});

test("inherited parts are changed in the entry that inherits them", () => {
  const spell = 'spell "S" like "Base" { loud: no }';
  expect(changed(spell, ["effects", 1, "size"], "4")).toContain("effect[2] { size: 4 }");
  expect(changed(spell, ["effects", 2], "{ power: Blast }")).toContain("effects +: { power: Blast }");
  expect(changed(spell, ["effects", 0], undefined)).toContain("loud: no; effect { power: Flash } }");
});

test.each(["/* for the ogre */", "; expect size = 4", '; notes: "for the ogre"'])(
  "an inherited part is not removed at the cost of %s",
  (remark) => {
    const spell = `spell "S" like "Base" { effect[2] { size: 4 ${remark} } }`;
    expect(() => changed(spell, ["effects", 0], undefined)).toThrow("Remove this one in the text");
  },
);

test("typed words stay words, and a description keeps its figures", () => {
  const words = 'He said "no"; } // or \\ so';
  const motto = lastIn(SYSTEM + changed('spell "S" {}', ["motto"], words, true));
  expect(controls(motto).find(({ at }) => at[0] === "motto").text).toBe(words);
  const prose = 'It costs {cost}, "or so".\n\nspell "X" {\\}';
  const described = lastIn(
    SYSTEM + changed('spell "S" {}', ["description"], prose.replace("{\\}", "\\{"), true),
  );
  expect(controls(described).find(({ at }) => at[0] === "description").text).toBe(
    prose.replace("{\\}", "\\{"),
  );
});

test.each([["9"], ["two"], ["1; loud: yes"], ["1 }"], ["1 /*"]])("the value %s is refused", (text) => {
  const source = `${SYSTEM}spell "S" { level: 1 }`;
  expect(() => formEdits(lastIn(source), source, { at: ["level"], text })).toThrow(/\w/);
});

test("a stepper keeps to its field's bounds, and moves amounts by round numbers", () => {
  expect(controlFor("level: 3", "level")).toMatchObject({ amount: "3", less: "2", more: undefined });
  expect(controlFor("level: 0", "level")).toMatchObject({ less: undefined, more: "1" });
  expect(controlFor("range: 10 m", "range").detail).toMatchObject({ less: "9 m", more: "15 m" });
  expect(controlFor("range: 120 ft", "range").detail).toMatchObject({ less: "100 ft", more: "150 ft" });
});

test("each option has the price that choosing it would add", () => {
  const source = `${SYSTEM}spell "S" { level: 2; effect { power: Flash; size: 2 } }`;
  const instance = lastIn(source);
  expect(Object.fromEntries(pricingSteps(instance, source, formOf(instance)))).toMatchObject({
    "level=1": { amount: "−2", figure: "cost", isIllegal: false },
    "powers.0=Blast": { amount: "+2", figure: "cost" },
    "effects.0.size=3": { amount: "+3", figure: "cost" },
    "effects.0.power=Blast": { amount: "+4", figure: "cost" },
    "effects.1={ power: Blast }": { amount: "+5", figure: "cost" },
    "loud=yes": { isIllegal: true },
  });
});

test.each(Object.keys(STARTER_BOOKS))(
  "in %s, each kind starts blank, and each option can be chosen",
  (name) => {
    const start = STARTER_BOOKS[name];
    const { book } = lastIn(start).evaluation;
    for (const kind of [...book.system.kinds.values()].filter((each) => canStartBlank(book, each))) {
      const source = `${start}\n${blankEntry(book, kind, "Blank")}`;
      const instance = lastIn(source);
      const firstAndLast = controls(instance).flatMap((control) =>
        changesIn(control).filter((_, at, all) => at === 0 || at === all.length - 1),
      );
      for (const change of firstAndLast)
        expect(lastIn(applyEdits(source, formEdits(instance, source, change))).checked.entry.name).toBe(
          "Blank",
        );
    }
  },
);

test("a slot that a phrase needs cannot be cleared", () => {
  expect(() => changed('spell "S" { charges: 2 uses of Blast }', ["charges", 0, 0], undefined)).toThrow(
    "Count needs a value.",
  );
});

test("a Fraction is shown as one", () => {
  const source =
    'system S { kind spell { share: Fraction; weight: Number } }\nspell "S" { share: 1/2; weight: 1/2 }';
  expect(controls(lastIn(source)).slice(0, 2)).toMatchObject([{ amount: "1/2" }, { amount: "0.5" }]);
});

test("an entry's own caster is in its form, once", () => {
  const casterMenus = (lines) =>
    controls(
      lastIn(`system S { kind caster { wits: Integer = 1 }; kind spell { stat ease = caster.wits } }
        caster "Ann" {}
        caster "Bob" {}
        spell "S" { ${lines} }`),
    ).flatMap(({ at, options, chosen }) => (at[0] === "caster" ? options[chosen].label : []));
  expect([casterMenus(""), casterMenus('caster: "Bob"')]).toEqual([[], ["Bob"]]);
});

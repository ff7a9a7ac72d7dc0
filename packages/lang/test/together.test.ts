// Features that are each right alone, used with one another.
import { describe, expect, test } from "vitest";
import { open } from "../../cli/src/library.ts";
import { bookOf, codesOf, oneSpell, problemsOf, valueOf } from "./support.ts";

const statsOf = (source, options) => bookOf(source, options).spells.at(-1).stats;

describe("an entry and its parts share their named rolls", () => {
  const SYSTEM = `system Volley {
    part twist { stat echo = owner.owner.die }
    part bolt {
      need: Integer
      twists: list of twist = none
      roll own = 1d6
      roll lands = owner.die >= need
      stat damage = if lands then 10 else 0
      stat plain = 1d6
    }
    kind spell { bolts: list of bolt; roll die = 1d20; stat result = chance(QUESTION) }
  }
  spell "S" { bolt { need: 11; twist {} }; bolt { need: 16 } }`;

  test.each([
    // Both land on 16 to 20.
    ["sum(b.damage for b in bolts) = 20", 5 / 20],
    ["all(b.lands for b in bolts)", 5 / 20],
    ["bolts[1].damage = 10 and die <= 10", 0],
    ["sum(b.owner.die for b in bolts) = 2 * die", 1],
    ["bolts[1].twists[1].echo = die", 1],
    ["bolts[1].own = bolts[1].own", 1],
    // Each part has a roll of its own, and dice with no name are new at each mention.
    ["bolts[1].own = bolts[2].own", 1 / 6],
    ["bolts[1].plain + bolts[1].plain = 2", 1 / 36],
  ])("%s", (question, chance) => {
    expect(statsOf(SYSTEM.replace("QUESTION", question)).result.value).toBeCloseTo(chance, 12);
  });

  test("which dice cannot do if they pick the part", () => {
    expect(codesOf(SYSTEM.replace("QUESTION", "bolts[1d2].damage = 10"))).toEqual(["depends-on-dice"]);
  });
});

describe("like", () => {
  const BOOK = `system Forge {
    choice Element: Fire, Ice
    part effect { size: Integer; error too_big when size > 5: "Too big." }
    kind spell { element: Element = Fire; marks: list of Element = [element]; effects: list of effect }
  }
  spell "A" { effect { size: 6; allow too_big "a relic" } }\n`;

  test.each([
    ['spell "B" like "A" {}', ["too_big"]],
    ['spell "B" like "A" { effect[1] { size: 9 } }', ["too_big"]],
    ['cast "A" { effect[1] { size: 9 } }', []],
    ['spell "B" like "A" { effect { size: 1 }; effect +: { size: 2 } }', ["ambiguous"]],
    ['spell "B" like "A" { effect[1] { size: 2 }; effect { size: 1 } }', ["ambiguous"]],
    ['spell "B" { effect { size: 1 }; effect +: { size: 2 } }', []],
    ['cast "A" { marks +: Ice }', ["bad-value"]],
  ])("%s gives %j", (entry, codes) => expect(codesOf(BOOK + entry)).toEqual(codes));

  test("says where a part's rule is waived", () => {
    expect(problemsOf(`${BOOK}cast "A" { allow too_big "why not" }`)[0]).toContain("into the block");
  });
});

describe("a unit that is declared anew", () => {
  test.each([
    ["unit week = 10 days", "2 weeks / 1 day", 20],
    ["unit week = 10 days", "2 wks / 1 day", 20],
    ["unit ft = 0.3 m", "10 feet / 1 m", 3],
    ["dimension Money in penny\nunit pound = 240 penny", "2 pounds / 1 penny", 480],
    ["dimension Money in penny\nunit pound = 240 penny", "1 lb / 1 oz", 16],
  ])("%s: %s", (units, formula, figure) => expect(valueOf(formula, units)).toBe(figure));
});

describe("shared blocks", () => {
  const BLOCKS = "shared Cheap { stat cost = 1 }\nshared Dear { stat cost = 500 }";

  test("may not both declare a name, unless the kind does too", () => {
    expect(codesOf(oneSpell("include Cheap; include Dear", "", BLOCKS))).toEqual(["duplicate"]);
    expect(statsOf(oneSpell("include Cheap; include Dear; stat cost = 7", "", BLOCKS)).cost).toBe(7);
  });

  test.each([
    ["include Dear", 500],
    ["include Cheap", 2],
  ])("a house rule with %s", (line, cost) => {
    const base = `system Base { ${BLOCKS}\nkind spell { include Cheap; stat cost = 2 } }`;
    expect(statsOf(`${base}\nsystem House extends Base { kind spell { ${line} } }\nspell "S" {}`).cost).toBe(
      cost,
    );
  });
});

describe("a key that is spelt in another way", () => {
  const BASE = `system Base {
    table Span(steps: Integer) by Duration { up to 1 min: 1; up to 1 hour: 2; up to 1 day: 3 }
    kind spell { stat steps = Span(30 min).steps; stat place = Span(30 min).position; stat size = count(rows(Span)) }
  }\n`;

  test("replaces that row in a house rule", () => {
    const house = 'system House extends Base { table Span { up to 60 min: 9 } }\nspell "S" {}';
    expect(statsOf(BASE + house)).toEqual({ steps: 9, place: 2, size: 3 });
  });

  test("is an error within one table", () => {
    expect(codesOf(`${BASE.replace("1 day", "60 min")}spell "S" {}`)).toEqual(["duplicate"]);
  });
});

test.each([
  ["1..5: 10, 2: 20", 5, 10],
  ["1..5: 10, 2: 20", 7, 10],
  ["from 1: 10, 3: 99", 9, 10],
  ["up to 2: 10, 3..5: 50, otherwise: 30", 7, 30],
])("reached in %s at %d", (rows, key, figure) => {
  expect(statsOf(oneSpell(`t: table of Integer\nstat got = reached(t, ${key})`, `t: ${rows}`)).got).toBe(
    figure,
  );
});

test("signed keeps a percentage", () => {
  expect(valueOf('"{signed(12.5%)} {signed(-5%)} {signed(2)}"')).toBe("+12.5% -5% +2");
});

test("two sorts of plain number cannot be told apart", () => {
  const book = oneSpell("price: Integer or Percent\nstat is_share = price is Percent", "price: 3");
  expect(codesOf(book)).toEqual(["ambiguous"]);
});

test("a caster's roll is one roll in a casting", () => {
  const book = `system Fate {
    kind caster { roll fate = 1d6 }
    kind spell { stat nothing = caster.fate - caster.fate; odds middling = caster.fate > 1 and caster.fate < 5 }
  }
  caster "C" {}
  spell "S" {}`;
  const [{ stats, odds }] = bookOf(book).spells;
  expect([stats.nothing.max, odds.middling.chance.exact]).toEqual([0, "1/2"]);
});

test("a casting leaves out a figure whose given fails", () => {
  const book = open(oneSpell("roll die = 1d2\nodds hit = die = 2\nstat when_hit = 1d6 + die given die = 2"));
  const castings = Array.from({ length: 12 }, (_, seed) => book.roll("S", { seed }));
  const seen = castings.map(({ obstacles, verdicts, results }) => [
    obstacles,
    verdicts[0].wanted,
    results.length,
  ]);
  expect(new Set(seen.map(String))).toEqual(new Set([",true,1", ",false,0"]));
});

describe("a budget outside the entry", () => {
  const bookWith = (ofCaster, ofBook, power = 1) =>
    open(`system Thrift {
      kind caster { known: list of spell; error over when sum(s.cost for s in known) > ${ofCaster}: "Too much to know." }
      kind spell { power: Integer from 1 to 9; stat cost = power }
      kind book { error total when sum(s.cost for s in every(spell)) > ${ofBook}: "Too much to print." }
    }
    book "B" {}
    caster "C" { known: "S" }
    spell "S" { power: ${power} }
    spell "Other" { power: 2 }`);

  test.each([
    [5, 20, 5],
    [20, 6, 4],
  ])("of %d for the caster and %d for the book holds a search to %d", (ofCaster, ofBook, most) => {
    const aims = [{ wants: "most", figure: "cost" }];
    const { builds, isProved } = bookWith(ofCaster, ofBook).find("S", { free: ["power"], aims });
    expect([isProved, builds[0].aims[0].value]).toEqual([true, most]);
  });

  test("is noted in a sweep", () => {
    const { remarks } = bookWith(5, 20).sweep({ name: "S", vary: ["power=5..7"] });
    expect(remarks).toEqual([expect.stringMatching(/2 rows.*power=6.*Too much to know/)]);
  });
});

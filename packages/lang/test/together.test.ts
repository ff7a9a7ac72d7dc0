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

describe("a named roll is one roll by whatever way it is reached", () => {
  const bookWith = (question) => `system Ways {
    let luck_of(c: caster) = c.luck
    let is_top(s: spell) = s.die = 6
    kind caster { roll luck = 1d6 }
    part effect { roll own = 1d6; stat by_owner = owner.caster.luck }
    kind spell { effects: list of effect = none; roll die = 1d6; stat result = chance(${question}) }
  }
  caster "C" {}
  spell "Other" { effect {}; effect {} }
  spell "S" like "Other" {}`;

  test.each([
    ["is_top(this) and die = 1", 0],
    ["luck_of(caster) = caster.luck", 1],
    ["let c = caster, c.luck = caster.luck", 1],
    ["sum(s.die for s in [this]) = die", 1],
    ["effects[1].by_owner = caster.luck", 1],
    // The other spell is not being cast, so its die is a new one.
    ["sum(s.die for s in every(spell)) = 2 * die", 1 / 6],
  ])("%s", (question, chance) => expect(statsOf(bookWith(question)).result.value).toBeCloseTo(chance, 12));

  test("but a loop cannot pick its owner", () => {
    const loop = "(repeat from t = 0, n = 0 until n >= 2 { n += 1; t += effects[n].own }).t > 6";
    expect(new Set(codesOf(bookWith(loop)))).toEqual(new Set(["depends-on-dice"]));
  });
});

test("a casting draws each part's card once", () => {
  const { obstacles, results } = open(`system Omens {
    part omen { stat card = draw(1, owner.pack) }
    kind spell { omens: list of omen; roll pack = deck(1..3); stat total = sum(o.card for o in omens) }
  }
  spell "S" { omen {}; omen {} }`).roll("S", { seed: 1 });
  expect([obstacles, results.map(({ label }) => label)]).toEqual([[], ["Total"]]);
});

test("forever takes the unit of what it is compared with", () => {
  expect(valueOf("min(forever, 1 day)").text).toBe("1 day");
});

describe("what is published", () => {
  const textOf = async (book, format, options) => new TextDecoder().decode(await book.build(format, options));

  test("every(…) in an export is only the chosen entries", async () => {
    const book = open(`system Index {
      kind spell { level: Integer; export list { name: name } }
      export list { size: count(every(spell)); names[] for s in every(spell): s.name }
    }
    spell "Open" { level: 1 }
    spell "Secret" { level: 9 }`);
    const json = await textOf(book, "json", { export: "list", only: ["Open"] });
    expect(JSON.parse(json)).toEqual({ size: 1, names: ["Open"] });
  });

  test("a cast of another book's spell must meet the condition itself", async () => {
    const files = { "gm.spell": 'spell "Doom" { level: 9 }' };
    const casts = 'cast "Doom" as "low" { level: 1 }\ncast "Doom" as "high" {}';
    const book = open(`import "./gm.spell" for reference\n${oneSpell("level: Integer = 1")}${casts}`, {
      files,
    });
    const { casts: published } = JSON.parse(await textOf(book, "json", { where: "level < 2" }));
    expect(published.map(({ label }) => label)).toEqual(["low"]);
  });

  test("odds on a table give the chance of each row", async () => {
    const members = "results: table of Text\nodds result = results(1d20)";
    const book = open(oneSpell(members, 'results: up to 15 "fizzles", from 16 "works"'));
    expect(await textOf(book, "markdown")).toContain("up to 15: fizzles (75%); from 16: works (25%)");
  });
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
  const bookWith = (ofCaster, ofBook, other = "{ power: 2 }") =>
    open(`system Thrift {
      kind caster { known: list of spell; error over when sum(s.cost for s in known) > ${ofCaster}: "Too much to know." }
      kind spell { power: Integer from 1 to 9; stat cost = power }
      kind book { error total when sum(s.cost for s in every(spell)) > ${ofBook}: "Too much to print." }
    }
    book "B" {}
    caster "C" { known: "S" }
    spell "S" { power: 1 }
    spell "Other" ${other}`);

  test.each([
    [5, 20, 5],
    [20, 6, 4],
  ])("of %d for the caster and %d for the book holds a search to %d", (ofCaster, ofBook, most) => {
    const aims = [{ wants: "most", figure: "cost" }];
    const { builds, isProved } = bookWith(ofCaster, ofBook).find("S", { free: ["power"], aims });
    expect([isProved, builds[0].aims[0].value]).toEqual([true, most]);
  });

  test("counts the entries that are like the one that changes", () => {
    const question = { free: ["power"], aims: [{ wants: "most", figure: "cost" }] };
    expect(bookWith(20, 8, 'like "S" {}').find("S", question).builds[0].aims[0].value).toBe(4);
  });

  test("holds a search even if the book as written is over it", () => {
    const question = { free: ["power"], aims: [{ wants: "most", figure: "cost" }] };
    const book = open(`system Thrift {
      kind spell { power: Integer from 1 to 9; stat cost = power }
      kind book { error total when sum(s.cost for s in every(spell)) > 6: "Too much to print." }
    }
    book "B" {}
    spell "S" { power: 8 }
    spell "Other" { power: 2 }`);
    expect(book.find("S", question).builds[0].aims[0].value).toBe(4);
  });

  test("is that of every caster who knows the spell", () => {
    const book = open(`system Thrift {
      kind caster { most: Integer; known: list of spell; error over when sum(s.cost for s in known) > most: "Over." }
      kind spell { power: Integer from 1 to 9 = 1; stat cost = power }
    }
    caster "Ann" { most: 9; known: "S" }
    caster "Bob" { most: 2; known: "S" }
    spell "S" {}`);
    const { builds } = book.find("S", { free: ["power"], aims: [{ wants: "most", figure: "cost" }] });
    expect(builds[0].aims[0].value).toBe(2);
  });

  test("is noted in a sweep", () => {
    const { remarks } = bookWith(5, 20).sweep({ name: "S", vary: ["power=5..7"] });
    expect(remarks).toEqual([expect.stringMatching(/2 rows.*power=6.*Too much to know/)]);
  });
});

describe("a what-if reaches the entries that start from its subject", () => {
  const book = () =>
    open(`system Kin {
      kind spell {
        power: Integer from 1 to 9
        reach: Integer = power
        stat cost = power + reach
        stat total = sum(s.cost for s in every(spell))
        stat last = spell("C").cost
      }
    }
    spell "C" like "B" { reach: unset }
    spell "A" { power: 1; reach: 0 }
    spell "B" like "A" {}
    spell "D" like "B" { power: 2 }`);

  test("in a sweep", () => {
    const { rows } = book().sweep({ name: "A", vary: ["power=3..4"], show: ["total"] });
    // A and B cost their power, C twice that, and D always 2.
    expect(rows.map(({ figures }) => figures[0])).toEqual([14, 18]);
  });

  test.each([
    ["total", 38],
    ["last", 18],
  ])("in a search for the most %s", (figure, most) => {
    const { builds, isProved } = book().find("A", {
      free: ["power"],
      aims: [{ wants: "most", figure }],
      top: 1,
    });
    expect([isProved, builds[0].aims[0].value]).toEqual([true, most]);
  });
});

describe("a caster reads a spell as they would cast it", () => {
  const school = (figures, cost = "level * 10 - caster.skill") => `system School {
    part rune { stat price = owner.level * caster.skill }
    kind caster { skill: Integer; known: list of spell = none; ${figures} }
    kind spell { level: Integer; runes: list of rune = none; stat cost = ${cost}; blocked hard when level > caster.skill: "Hard." }
  }
  caster "Master" { skill: 15; known: "Bolt" }
  caster "Novice" { skill: 1; known: "Bolt" }
  spell "Bolt" { level: 2; rune {} }`;

  test.each([
    ["sum(s.cost for s in known)", [5, 19]],
    ["sum(s.cost for s in every(spell))", [5, 19]],
    ['spell("Bolt").cost', [5, 19]],
    ["sum(sum(r.price for r in s.runes) for s in known)", [30, 2]],
    ["count(s in known where s.blocked)", [0, 1]],
  ])("%s", (formula, figures) => {
    for (const caster of ["Master", "Novice"]) {
      const { casters } = bookOf(school(`stat upkeep = ${formula}`), { caster });
      expect(casters.map(({ stats }) => stats.upkeep)).toEqual(figures);
    }
  });

  test("and a mistake in a caster is reported once", () => {
    expect(
      codesOf(school("stat upkeep = sum(s.cost for s in known)").replace("skill: 1;", "skill: pear;")),
    ).toEqual(["bad-value"]);
  });

  test("as does an entry that names its own caster", () => {
    const { records, casts } = bookOf(`system Wands {
      kind caster { skill: Integer }
      kind item { holds: spell; stat price = holds.mana * 10; stat usual = mean(s.mana for s in every(spell)) }
      kind spell { after: optional spell; stat mana = 10 - caster.skill; stat chain = mana + (after.mana or else 0) }
    }
    caster "Ann" { skill: 1 }
    caster "Bob" { skill: 5 }
    spell "Spark" {}
    spell "Blaze" { after: "Spark" }
    cast "Blaze" { caster: "Bob" }
    item "Ann's" { holds: "Spark" }
    item "Bob's" { holds: "Spark"; caster: "Bob" }`);
    expect(records.map(({ stats }) => stats)).toEqual([
      { price: 90, usual: 9 },
      { price: 50, usual: 5 },
    ]);
    expect(casts[0].stats.chain).toBe(10);
  });

  test("which is no ring where one caster reads another", () => {
    const { casters } = bookOf(`system Pupils {
      kind caster {
        best: spell; mentor: optional caster
        stat own = best.cost
        stat help = if mentor is absent then 0 else mentor.own / 2
      }
      kind spell { stat cost = 8 - caster.help }
    }
    caster "Pupil" { best: "A"; mentor: "Master" }
    caster "Master" { best: "A" }
    spell "A" {}`);
    expect(casters.map(({ stats }) => stats.own)).toEqual([4, 8]);
  });

  test("in a rule, and when it fails only for them", () => {
    expect(problemsOf(school('error beyond for s in known when s.blocked: "{name} cannot."'))).toEqual([
      expect.stringContaining("Novice cannot."),
    ]);
    expect(problemsOf(school("stat upkeep = sum(s.cost for s in known)", "1 / (caster.skill - 1)"))).toEqual([
      expect.stringContaining("For Novice, cost fails in “Bolt”"),
    ]);
  });
});

describe("a description that a formula reads", () => {
  const SYSTEM =
    "system Told { kind spell { after: optional spell; stat harm = 2d6; stat told = after.description } }";

  test("has its figures filled in", () => {
    const book = `${SYSTEM} spell "A" { description: "Deals {harm} damage." }\nspell "B" { after: "A" }`;
    expect(statsOf(book).told).toBe("Deals 2d6 damage.");
  });

  test("may go through a long chain, but not round a ring", () => {
    const link = (name, after) =>
      `spell "${name}" { after: "${after}"; description: "{after.description}." }`;
    const chain = Array.from({ length: 200 }, (_, at) => link(200 - at, 199 - at)).join("\n");
    expect(bookOf(`${SYSTEM}\n${chain}\nspell "0" { description: "x" }`).spells[0].description).toBe(
      `x${".".repeat(200)}`,
    );
    expect(codesOf(`${SYSTEM}\n${link("A", "A")}`)).toContain("cycle");
  });
});

describe("imports", () => {
  const SYSTEM =
    "system Few { kind caster { skill: Integer }; kind spell { stat mana = 10 - caster.skill } }";
  const files = {
    "few.spell": SYSTEM,
    "spells/open.spell": 'spell "Open" {}',
    "spells/gm/secret.spell": 'spell "Secret" {}',
    "chapter.spell": 'import "./spells/gm/secret.spell"',
    "core.spell":
      'book "Core" { caster: "Master" }\ncaster "Novice" { skill: 1 }\ncaster "Master" { skill: 7 }',
  };
  const spellsOf = (lines) => bookOf(`use "./few.spell"\n${lines.join("\n")}`, { files }).spells;

  test.each([
    [['import "./spells"', 'import "./spells/gm" for reference'], ["Open"]],
    [['import "./spells/gm" for reference', 'import "./spells"'], ["Open"]],
    [['import "./chapter.spell"', 'import "./spells/gm" for reference'], []],
    [['import "./spells" for reference', 'import "./spells/open.spell"'], ["Open"]],
  ])("%j publish %j", (lines, names) => {
    expect(spellsOf(lines).map(({ name }) => name)).toEqual(names);
  });

  test("bring the caster of an imported book, where the importer has none", () => {
    expect(spellsOf(['import "./core.spell"', 'spell "S" {}'])[0].stats.mana).toBe(3);
  });
});

describe("a let that names a deck or a loop is one roll", () => {
  test.each([
    // Two aces among five cards: 2/5 × 1/4.
    ["let cards = deck(2 ace, 3 other)", "draw(1, cards).ace + draw(1, cards).ace = 2", 1 / 10],
    [
      "let duel = repeat from w = 0, l = 0 until w + l = 1 { if 1d2 = 1 { w = 1 } else { l = 1 } }",
      "duel.w > duel.l",
      1 / 2,
    ],
  ])("%s", (line, question, chance) => {
    const stat = `stat result = chance(${question})`;
    expect(statsOf(oneSpell(`${line}\n${stat}`)).result.value).toBe(chance);
    expect(problemsOf(oneSpell(stat, "", line))[0]).toContain("made anew at each mention");
  });
});

test.each([
  ["stat s = chance(1d20 in [19-20])", ""],
  ["stat s = faces(1-3, 6).mean", ""],
  ["harm: Dice = 1-6", ""],
  ["heal: formula of Dice", "heal: 2-12"],
  ["risk: Percent = 25", ""],
  ["risk: formula of Percent", "risk: 25"],
  ["stat s = match 1d100 { 1-99: 1; 00: 2 }", ""],
  ["t: table of Integer", "t: 01-95: 1, 96-00: 2"],
  ["range: Distance", "range: 30/120 ft"],
  ["harm: Dice", "harm: 3d6d8"],
])("%s %s is written as a rulebook would, and has two readings", (members, fields) => {
  expect(codesOf(oneSpell(members, fields))).toEqual(["ambiguous"]);
});

test.each(["1½", "1 000", "3d+2", "1d6/2"])("the advice for %s is not to remove a part of it", (text) => {
  expect(problemsOf(oneSpell("n: Dice", `n: ${text}`))).toEqual([
    expect.stringContaining("is not one value"),
  ]);
});

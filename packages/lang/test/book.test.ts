import { describe, expect, test } from "vitest";
import { compile } from "../../cli/src/library.ts";
import { bookOf, codesOf, oneSpell, problemsOf } from "./support.ts";

const JOE = 'caster "Joe" { MA: 17; domains: Fire 3, Transportation 2 }\n';
const game = (entries) => `use DeathOrGlory\n${JOE}${entries}\n`;
const spark = (fields) => game(`spell "Spark" {\n  domains: Fire 1\n  ${fields}\n}`);

describe("values as people type them", () => {
  const typed = (type, text) =>
    bookOf(oneSpell(`x: ${type}`, `x: ${text}`, "choice Art: Sea Serpent, Fire, Огонь")).spells[0].fields.x;

  test.each([
    ["Distance", "6m", 6],
    ["Distance", "6 Metres", 6],
    ["Distance", "20 ft.", 6.096],
    ["Duration", "1.5 hours", 5400],
    ["Duration", "1 hour 30 min", 5400],
    ["Duration", "1h30min", 5400],
    ["Duration", "Instant", 0],
    ["Duration", "1 month", 30 * 86400],
    ["Duration", "1 year", 365 * 86400],
    ["Volume", "12 m3", 12],
    ["Mass", "1/2 kg", 0.5],
  ])("%s %s", (type, text, value) => {
    expect(typed(type, text)).toMatchObject({ value, text });
  });

  test.each([
    ["Integer", "−3", -3],
    ["Integer", "+2", 2],
    ["YesNo", "TRUE", true],
    ["Percent", "-25 %", { exact: "-1/4", value: -0.25 }],
    ["Duration", "forever", { unit: "s", text: "forever" }],
    ["Dice", "2D6 + 1", { text: "2D6 + 1", min: 3, max: 13, mean: 8 }],
    ["Dice", "d6", { text: "d6", min: 1, max: 6, mean: 3.5 }],
    ["Text", "“curly”", "curly"],
    ["Text", '"say “hi” \\"twice\\""', 'say “hi” "twice"'],
    ["Text", "https://example.org/a, page 2 // a comment", "https://example.org/a, page 2"],
    [
      "list of Art",
      "sea-serpent, /* or */ SEA_SERPENT,\n seaserpent, огонь,",
      ["Sea Serpent", "Sea Serpent", "Sea Serpent", "Огонь"],
    ],
    ["list of Text", "none", []],
    ["list of Integer", "1,2,3", [1, 2, 3]],
  ])("%s %s", (type, text, value) => {
    expect(typed(type, text)).toEqual(value);
  });

  test("case, line ends and a byte-order mark change nothing", () => {
    const clean = spark('extra tp: 5\n  description: """\n    One\n    two {tp}\n  """');
    const messy = `\uFEFF${clean.replace("use DeathOrGlory", "USE death-or_glory").replace("extra tp", "Extra-TP").replace("spell", "Spell")}`;
    for (const lineEnd of ["\r\n", "\r"])
      expect(bookOf(messy.replaceAll("\n", lineEnd))).toEqual(bookOf(clean));
    expect(bookOf(clean).spells[0].description).toBe("One\ntwo 15");
  });

  test("words before a colon are a field, keywords or not", () => {
    const members =
      "use: Integer\nexpect: Integer\nstat: Integer\nlike it: Integer\nerror margin: Integer\nsystem: Integer\nfor whom: Integer";
    const fields = "use: 1; expect: 2; stat: 3; like it: 4; error margin: 5; system: 6; for whom: 7";
    expect(Object.values(bookOf(oneSpell(members, fields)).spells[0].fields)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  });

  test("__proto__ and constructor are ordinary names", () => {
    const source = `system constructor {
      choice toString: __proto__, constructor
      phrase valueOf = (__proto__: toString)
      kind spell { __proto__: valueOf; stat constructor = __proto__.__proto__; odds hasOwnProperty { __proto__ otherwise; chance __proto__ } }
      kind __proto__ { constructor: spell }
    }
    spell "__proto__" { __proto__: constructor; id: "constructor"; tags: __proto__ }
    __proto__ "constructor" { constructor: "__proto__" }`;
    const { spells, records } = JSON.parse(JSON.stringify(bookOf(source)));
    expect(
      JSON.stringify([
        spells[0].fields,
        spells[0].stats,
        Object.keys(spells[0].odds.hasownproperty.outcomes),
        records[0].fields,
      ]),
    ).toBe(
      '[{"__proto__":{"__proto__":"constructor"}},{"constructor":"constructor"},["__proto__"],{"constructor":"__proto__"}]',
    );
  });
});

describe("one mistake is one diagnostic", () => {
  const AFTER = '\nspell "After" {\n  domains: Fire 1\n  expect level = 2\n}\n';

  test.each([
    [
      'spell "A" { domains: Fyre 1 }',
      "unknown-choice at «Fyre»: No domain is called Fyre. Did you mean Fire?",
    ],
    ['spell "A" { domains: Fire 2 smoke clod }', "unknown-choice at «smoke clod»: Did you mean smoke cloud?"],
    ['spell "A" { domains: Fire }', "bad-value at «Fire»: “Fire” is missing its level. Add a whole number."],
    ['spell "A" { domains: Fire 0 }', "out-of-range at «0»: 0 is too low. It must be 1 or more."],
    [
      'spell "A" { domians: Fire 1 }',
      "unknown-field at «domians»: No field of a spell is called domians. Did you mean domains?",
    ],
    [
      'spell "A" { range: 1 m }',
      'missing-field at «"A"»: This spell needs domains. Add a line that starts “domains:”.',
    ],
    ['spell "A" { domains: Fire 1; range: 2 }', "bad-value at «2»: 2 needs a unit, as in 2 m or 2 ft."],
    [
      'spell "A" { domains: Fire 1; range: 2 kg }',
      "bad-value at «2 kg»: 2 kg is not a distance. Write something like 2 m or 2 ft.",
    ],
    [
      'spell "A" { domains: Fire 1; range: 1,5 m }',
      "ambiguous at «1,5»: The comma in 1,5 is ambiguous. Write 1.5 or 15.",
    ],
    [
      'spell "A" { domains: Fire 1; duration: 2 huors }',
      "unknown-unit at «huors»: No unit is called huors. Did you mean hours?",
    ],
    [
      'spell "A" { domains: Fire 1; tp: 3 }',
      "unknown-field at «tp»: tp is worked out by the system, so it cannot be set.",
    ],
    [
      'spell "A" { domains: Fire 1; words: no; words: yes }',
      "duplicate at «words»: words is set twice. Remove one.",
    ],
    [
      'spell "A" { domains: Fire 1; words: no, gestures: no }',
      "Put each field on its own line, or separate them with ;.",
    ],
    ['spell "A" { domains: Fire 1; range +: 1 m }', "bad-value at «range»: range is not a list"],
    [
      'spell "A" { domains: Fire 1; caster: "Jo" }',
      'unknown-entry at «"Jo"»: No caster is called “Jo”. Did you mean “Joe”?',
    ],
    [
      'spell "A" { domains: Fire 1; description: "See [[Aftr]]" }',
      "unknown-entry at «Aftr»: No entry is called “Aftr”. Did you mean “After”?",
    ],
    [
      'spell "A" { domains: Fire 1; description: "{damge}" }',
      "unknown-name at «damge»: Nothing here is called damge. Did you mean damage?",
    ],
    [
      'spell "A" { domains: Fire 1; expect tp = 11 }',
      "failed-expect at «tp = 11»: Expected tp = 11, but tp is 10.",
    ],
    ['spell "A" { domains: Fire 1; expect damage > 2 }', "depends-on-dice at «damage > 2»"],
    ['spell "A" { domains: Fire 1; expect casting = 55% }', "Add .chance to it."],
    [
      'spell "A" { domains: Fire 4; expect casting.chance = 25% }',
      "casting.chance is absent. Blocked: Joe needs Fire 4, but has 3.",
    ],
    [
      'spell "A" { domains: Fire 1; allow out_of_rech "x" }',
      "unknown-rule at «out_of_rech»: No rule is called out_of_rech. Did you mean out_of_reach?",
    ],
    [
      'spel "A" { domains: Fire 1 }\nspell "B" like "A" {}',
      "unknown-kind at «spel»: No kind of entry is called spel. Did you mean spell?",
    ],
    ['spell "A" like "Afterr" {}', "Did you mean “After”?"],
    [
      'spell "A" like "B" {}\nspell "B" like "A" {}\nspell "C" like "B" {}',
      'cycle at «"B"»: These entries are like each other in a ring: “A” → “B” → “A”.',
    ],
    ['cast "Nope" {}', "unknown-entry"],
    ['spell "A" { domains: Fire 1 }\nspell "A" { domains: Fire 1 }', "duplicate"],
    [
      'spell "A" { domains: Fire 1; id: "x" }\nspell "B" { domains: Fire 1; id: "x" }',
      "“A” already has this id",
    ],
    ['spell "A" {\n  domains: Fire 1\n', "unclosed at «{»: This entry is never closed."],
    ['spell "A" {\n  domains: Fire 1\n  description: "oops\n}', 'unclosed at «"»'],
    ['spell "A" { domains: Fire 1; description: "oops }', 'unclosed at «"»'],
    ['spell "A" {\n  domains: Fire 1\n  description: """\n  oops\n}', 'unclosed at «"""»'],
    ['spell "A" {\n  domains: Fire 1 /* oops\n}', "unclosed at «/*»"],
    ['spell "A {\n  domains: Fire 1\n}', "unclosed"],
    ['spell "A" {\n  domains Fire 1\n}', "syntax at «domains Fire 1»: “domains Fire 1” is not a field."],
    ['spell "A" {\n  domains:\n  range: 1 m\n}', "syntax at «domains»: domains has no value."],
    ['spell "A"\n  domains: Fire 1\n}', "The opening { is missing."],
    ["spell Fireball {\n  domains: Fire 1\n}", 'A name in quotes is needed here, as in: spell "Fireball".'],
    ['spell "A" { domains: Fire 1 } }', "This } closes nothing."],
    ['spell "A" { domains: Fire 1 Air 2 }', "bad-value at « Air 2»: A comma is missing before Air 2."],
    ['spell "A" { domains: Fire 1; range: 1 000 m }', "ambiguous at «1 000»"],
    ['spell "A" { domains: Fire 1; range: tuoch }', "No choice is called tuoch. Did you mean touch?"],
    ['spell "A" { domains: Fire 1; expect level: 1 }', "An expect line has no colon."],
    ['spell "A" { domains: Fire 1; expect chance(1d8!=8) > 0 }', "1d8!=8 can be read in two ways."],
    ["spell 'A' { domains: Fire 1 }", "A name goes in double quotes"],
    ["# My spells", "Start a comment with //."],
    ["use Dada", "A file uses one system."],
  ])("%s", (entry, expected) => {
    expect(problemsOf(game(entry) + AFTER)).toEqual([
      expect.stringContaining(expected),
      expect.stringMatching(/^failed-expect at «level = 2»/),
    ]);
  });

  test("a broken caster sets off nothing in the spells", () => {
    expect(
      codesOf(
        'use DeathOrGlory\ncaster "X" { MA: lots; domains: Fire 1 }\nspell "A" { domains: Fire 1; expect tp = 3; expect not blocked }',
      ),
    ).toEqual(["bad-value"]);
  });

  test("an entry in a block comment is no entry", () => {
    expect(
      bookOf(game('/*\nspell "A" {\n  nonsense\n}\n*/\nspell "B" { domains: Air 1 }')).spells.map(
        (spell) => spell.name,
      ),
    ).toEqual(["B"]);
  });

  test.each([
    ['spell "A" {}', "no-system at «spell»"],
    [
      "use DeathOrGlry",
      "unknown-system at «DeathOrGlry»: No system is called DeathOrGlry. Did you mean DeathOrGlory?",
    ],
    ['use "./gone.spell"', "“./gone.spell” cannot be read: there is no such file."],
    ['use Dada\nimport "./secret.txt"', "only .spell files can be read"],
  ])("%s", (source, expected) => {
    expect(problemsOf(source, { files: { "secret.txt": "hush" } })).toEqual([
      expect.stringContaining(expected),
    ]);
  });
});

describe("reuse", () => {
  test("like takes fields, but not id, expect or allow", () => {
    const first =
      'spell "A" { domains: Fire 1; id: "a1"; range: 9 m; words: no; tags: "x"; allow out_of_reach "why"; expect level = 1 }';
    const { spells } = bookOf(
      game(`spell "B" like "A" { domains +: Air 2; range: unset; tags +: "y" }\n${first}`),
    );
    expect(spells[0]).toMatchObject({
      id: "b",
      tags: ["x", "y"],
      fields: { range: "touch", words: false },
      stats: { level: 3 },
    });
    expect(problemsOf(game(`${first}\nspell "B" like "A" {}`))).toEqual([
      expect.stringMatching(/^out_of_reach at «"B"»/),
    ]);
  });

  test("a cast is still its spell, and is listed apart", () => {
    const source =
      'use Dada\ncaster "C" { knows: "A" }\nspell "A" { circle: outer }\ncast "A" as "Hidden" { cover: 4 }\nspell "B" like "A"';
    const { spells, casts } = bookOf(source);
    expect(casts).toMatchObject([
      {
        kind: "spell",
        name: "A",
        label: "Hidden",
        id: "a-hidden",
        blocked: [],
        odds: { casting: { chance: { exact: "7/20" } } },
      },
    ]);
    expect(spells.map((spell) => spell.blocked.length)).toEqual([0, 1]);
  });

  test("ids are distinct even where names are alike", () => {
    const names = ["Joe's Fire!", "joes fire", "Огонь", "?"];
    expect(
      bookOf(game(names.map((name) => `spell "${name}" { domains: Air 1 }`).join("\n"))).spells.map(
        (spell) => spell.id,
      ),
    ).toEqual(["joes-fire", "joes-fire-2", "огонь", "spell"]);
  });

  test("names match after NFC, and notes are never published", () => {
    const book = bookOf(game('spell "E\u0301clair" { domains: Air 1; notes: "hush" }\ncast "\u00C9clair"'));
    expect(book.casts[0].name).toBe("\u00C9clair");
    expect(JSON.stringify(book)).not.toContain("hush");
  });

  test("imports come first and once, in rings and folders, and for reference unpublished", () => {
    const spell = (name) => `spell "${name}" { domains: Air 1 }\n`;
    const files = {
      "more/b.spell": `import "../book.spell"\n${spell("B")}`,
      "more/a.spell": `import "b.spell"\n${spell("A")}`,
      "base.spell": spell("Base"),
    };
    const source = `use DeathOrGlory\nspell "Root" like "Base"\nimport "./more"\nimport "more/a.spell"\nimport "base.spell" for reference`;
    expect(bookOf(source, { files }).spells.map((each) => each.name)).toEqual(["B", "A", "Root"]);
  });

  test("an import may name the book's system or an ancestor, and no other", () => {
    const source = 'system House extends DeathOrGlory {}\nimport "other.spell"';
    expect(codesOf(source, { files: { "other.spell": game("") } })).toEqual([]);
    expect(codesOf(source, { files: { "other.spell": 'use Dada\nspell "A" { circle: outer }' } })).toEqual([
      "wrong-system",
    ]);
  });
});

describe("the choice of caster", () => {
  const caster = (name, aptitude) => `caster "${name}" { MA: ${aptitude}; domains: Fire 1 }\n`;
  const files = { "party.spell": caster("Imported", 15) };
  const casterOf = (middle, field = "", options = {}) =>
    bookOf(`use DeathOrGlory\nimport "party.spell"\n${middle}spell "A" { domains: Fire 1; ${field} }`, {
      files,
      ...options,
    }).spells[0].caster;
  const two = caster("First", 16) + caster("Second", 17);
  const header = 'book "B" { caster: "Second" }\n';

  test("goes by the entry, the option, the book, the root file and then the imports", () => {
    const chosen = { caster: "Imported" };
    const order = [
      casterOf(two + header, 'caster: "First"', chosen),
      casterOf(two + header, "", chosen),
      casterOf(two + header),
      casterOf(two),
      casterOf(""),
    ];
    expect(order).toEqual(["First", "Imported", "Second", "First", "Imported"]);
  });

  test("never changes a diagnostic", () => {
    const { book, diagnostics } = compile(
      `use DeathOrGlory\n${two}spell "A" { domains: Fire 1; expect tp = 12 }`,
      { caster: "Second" },
    );
    expect([diagnostics, book?.spells[0].stats.tp]).toEqual([[], 10]);
  });

  test("with none, only the figures that need one are absent", () => {
    const [spell] = bookOf(
      'use DeathOrGlory\nspell "A" { domains: Fire 1; description: "{level}, {tp}" }',
    ).spells;
    expect([Object.keys(spell.stats), spell.odds, spell.blocked, spell.description]).toEqual([
      ["level", "main_domain", "effect_tp", "damage"],
      {},
      [],
      "1, —",
    ]);
  });

  test("with none, no default stands in for one", () => {
    const members =
      "stat guess = caster.wits or else 0\nstat honest = if caster is present then caster.wits else 7";
    expect(bookOf(oneSpell(members, "", "kind caster { wits: Integer }")).spells[0].stats).toEqual({
      honest: 7,
    });
  });
});

import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { escapeHtml } from "../../src/emit/html/escape.ts";
import { LONG, LONG_WORDS, MARKED_UP, MARKUP, numberedWords, publish, SMALL, SYSTEM } from "./books.ts";

/** Lets through all that a careless viewer would. */
const viewer = new MarkdownIt({ html: true });
viewer.validateLink = () => true;
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const published = async (format, source) => JSON.parse(await publish(format, source));

/** A book's page says everything twice: once for its script, and once for a reader without one. */
const read = async (...what) =>
  (await publish(...what)).replace(/<script[^]*?<\/script>|<span class="unbroken">|<\/span>/g, "");

describe.for(["html", "cards", "markdown", "foundry", "homebrewery", "rpg-cards"])("%s", (format) => {
  test("has the figures, the description and why an entry is blocked, but no notes", async () => {
    const output = await publish(format, SMALL);
    for (const text of [
      "Power 2",
      "flame for 2d4",
      "its big sister",
      "Flambé is too strong.",
      "p. 12",
      "Tired",
    ])
      expect(output).toContain(text);
    expect(output).not.toContain("Too cheap");
  });

  test("has every word of a long text once, in order", async () => {
    const output = await read(format, LONG);
    expect(numberedWords(output.replaceAll("\\n", " "))).toEqual(LONG_WORDS);
  });

  test("has only the words of a link to an entry that is left out", async () => {
    const source = `${SYSTEM}import "./more.spell" for reference
      spell "Spark" { description: "See [[Borrowed|one]] and [[Dropped|two]]." }
      spell "Dropped" {}`;
    const output = await read(format, source, {
      files: { "more.spell": 'spell "Borrowed" {}' },
      where: (entry) => entry.name !== "Dropped",
    });
    expect(output).toMatch(/See (<\w+>)?one(<\/\w+>)? and (<\w+>)?two/);
    expect(output).not.toMatch(/borrowed|dropped/i);
  });

  test("publishes a book with no entries", async () => {
    const output = await read(format, SYSTEM);
    expect(output).not.toMatch(/undefined|NaN/);
    if (format === "rpg-cards") expect(JSON.parse(output)).toEqual([]);
  });
});

describe("markdown", () => {
  test("lays a spell out by its system's card", async () => {
    // A 1 fumbles, and 11 to 20 succeed.
    expect(await publish("markdown", SMALL)).toContain(
      [
        "### Spark\n",
        "*Power 2*\n",
        "**Damage:** 2d4  ",
        "**Casting odds:** fumble 5%, success 50%, failure 45%\n",
        "A *small* flame for 2d4. See [its big sister](#flambé).\n",
        "*fire, Attack · p. 12*\n",
      ].join("\n"),
    );
  });

  test("has spells first, and a chapter for each other kind", async () => {
    const chapters = matches(await publish("markdown", SMALL), /^## (.*)/gm);
    expect(chapters).toEqual(["Contents", "Spells", "Prophecies", "Casts"]);
  });

  test("numbers the addresses of equal headings as GitHub does", async () => {
    const source = `${SYSTEM}${["Spells", "Joe's Shield", "Joes Shield!"].map((name) => `spell "${name}" {}\n`).join("")}`;
    expect(matches(await publish("markdown", source), /\]\((.*)\)/g)).toEqual([
      "#spells-1",
      "#joes-shield",
      "#joes-shield-1",
    ]);
  });
});

test.for([
  ["markdown", "h3"],
  ["homebrewery", "h4"],
])("markup stays text in %s", async ([format, heading]) => {
  const page = viewer.render(await publish(format, MARKED_UP));
  expect(matches(page, new RegExp(`<${heading}>(.*)</${heading}>`, "g"))).toEqual(
    [...MARKUP, "Described", "Last"].map(escapeHtml),
  );
  expect(page).not.toMatch(/<(?:img|script|b|table|ol)\b|href="(?:javascript|data|file):/i);
  expect(page).toContain('<a href="https://rules.invalid/a?b=1&amp;c=2">rules</a>');
  expect(page).toContain("<p>Still here.</p>");
});

describe("homebrewery", () => {
  test("starts with the block that an upload needs", async () => {
    expect(await publish("homebrewery", SMALL)).toMatch(
      /^```metadata\ntitle: "Small Charms"\nrenderer: V3\ntheme: 5ePHB\n```\n\n# Small Charms\n/,
    );
  });

  test("has none of its own syntax but what the format put there", async () => {
    const [, metadata, brew] = (await publish("homebrewery", MARKED_UP)).split("```");
    expect(JSON.parse(matches(metadata, /^title: (.*)/gm)[0])).toBe(MARKUP.join(" "));
    const rest = brew
      .replace(/^\{\{pageNumber,auto\}\}\n(\n\\page$)?/gm, "")
      .replace(/^(?:\{\{note|\}\}|\\column)$/gm, "")
      .replace(/^(\*\*[\w ]+:\*\*) :: /gm, "$1");
    expect(rest).not.toMatch(/::|[{}\\$^]|:\w+:/);
  });

  test("ends each column before it is full, even within a box that the theme cannot divide", async () => {
    // The theme's page has 2 columns of 58 lines, each of which holds about 55 letters.
    const quoted = `spell "Quoted" { description: "> ${"murmur ".repeat(700)}" }`;
    const pages = (await publish("homebrewery", LONG + quoted)).split(/^\\page$/m);
    expect(pages.length).toBeGreaterThan(1);
    for (const columns of pages.map((page) => page.split(/^\\column$/m))) {
      expect(columns.length).toBeLessThanOrEqual(2);
      for (const column of columns) expect(column.length).toBeLessThan(58 * 55);
    }
  });
});

describe("foundry", () => {
  test("is one journal, with a page for the book, each chapter and each entry", async () => {
    const { name, pages, _stats } = await published("foundry", SMALL);
    expect({ name, _stats }).toEqual({ name: "Small Charms", _stats: { coreVersion: "13.351" } });
    expect(pages.map((page) => `${page.title.level} ${page.name}`).join(", ")).toBe(
      "1 Small Charms, 1 Spells, 2 Spark, 2 Flambé, 2 Mend, 1 Prophecies, 2 Long Winter, 1 Casts, 2 Spark (Tired)",
    );
    expect(pages[2].text.content).toContain(`See @UUID[.${pages[3]._id}]{its big sister}.`);
    for (const page of pages) expect(page).toMatchObject({ type: "text", text: { format: 1 } });
  });

  test("gives each page an id of its own, which other entries do not change", async () => {
    const many = Array.from({ length: 2000 }, (_, index) => `spell "S ${index}" {}\n`).join("");
    const [few, more] = [
      await published("foundry", SMALL),
      await published("foundry", SYSTEM + many + SMALL.slice(SYSTEM.length)),
    ];
    const ids = new Set(more.pages.map((page) => page._id).filter((id) => /^[a-zA-Z0-9]{16}$/.test(id)));
    expect(ids.size).toBe(more.pages.length);
    for (const page of few.pages) expect(ids).toContain(page._id);
  });

  test("has no markup, roll or macro from a book's text", async () => {
    const { pages } = await published("foundry", MARKED_UP);
    expect(pages.slice(2, -2).map((page) => page.name)).toEqual(MARKUP);
    for (const { text } of pages)
      expect(text.content).not.toMatch(/<(?:img|script|b)\b|href="(?:javascript|data|file):|\[\[|@Macro\[/i);
  });
});

describe("rpg-cards", () => {
  test("is an array of cards", async () => {
    expect((await published("rpg-cards", SMALL))[0]).toMatchObject({
      title: "Spark",
      count: 1,
      tags: ["spell", "fire", "attack"],
      contents: [
        "subtitle | Power 2",
        "property | Damage | 2d4",
        "property | Casting odds | fumble 5%, success 50%, failure 45%",
        "rule",
        "text | A <em>small</em> flame for 2d4. See <i>its big sister</i>.",
        "text | <i>fire, Attack · p. 12</i>",
      ],
    });
  });

  test("gives each element the values that it takes, and no markup from a book's text", async () => {
    const values = { subtitle: 1, property: 2, rule: 0, text: 1, section: 1, bullet: 1 };
    for (const { title, contents } of await published("rpg-cards", MARKED_UP)) {
      expect([title, ...contents].join()).not.toMatch(/<(?:img|script|b)\b|href="(?:javascript|data|file):/i);
      for (const [name, ...rest] of contents.map((line) => line.split("|")))
        expect(rest).toHaveLength(values[name.trim()]);
    }
  });

  test("numbers the cards of a long text, and gives a long name whole", async () => {
    const saga = (await published("rpg-cards", LONG)).filter((card) => card.title.startsWith("Saga"));
    expect(saga.length).toBeGreaterThan(1);
    expect(saga.map((card) => card.title)).toEqual(
      saga.map((_, index) => `Saga ${index + 1}/${saga.length}`),
    );

    const name =
      "The Incantation of the Body Made Whole Again, and of the Mind Put Back as It Was Before the Fall";
    const [card] = await published("rpg-cards", `${SYSTEM}spell "${name}" {}`);
    expect(card.title).toMatch(/^The Incantation.*…$/);
    expect(card.contents[0]).toBe(`section | ${name}`);
  });
});

test("without scripts, a book too long to draw still tells how to roll for each entry", async () => {
  const spells = Array.from(
    { length: 1001 },
    (_, index) => `spell "S${index}" { power: ${1 + (index % 2)} }`,
  );
  const page = await read("html", [SYSTEM, ...spells].join("\n"));
  // A success takes more than 8 + power.
  expect(matches(page, /<pre[^<]*success +\d+% +(\d+) or more/g)).toEqual(
    spells.map((_, index) => String(10 + (index % 2))),
  );
});

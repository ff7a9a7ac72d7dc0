import { describe, expect, test } from "vitest";
import { numberedWords, publish, SYSTEM, wordsFrom } from "./books.ts";

const cardsIn = (page) => page.match(/<article[^]*?<\/article>/g);
const textOf = (html) => html.replace(/<title>[^]*?<\/title>|<svg[^]*?<\/svg>/g, "").replace(/<[^>]*>/g, " ");
const percentsIn = (text) => text.match(/\d+%/g).toSorted();
const spell = (description, more = "") =>
  `${SYSTEM}spell "S" { ${more}\ndescription: """\n${description}\n""" }`;

// Casting and preparing both succeed on 12 of 20 faces. A 1 is a fumble, and 7 faces are left to fail.
const TWO_ODDS = `system Two { kind spell {
  roll die = 1d20
  odds casting { fumble when die = 1; success when die > 8; failure otherwise; chance success }
  odds preparing = 1d20 <= 12
  card { Chance: "{casting.chance} · fumble {casting.fumble}" }
} }`;

describe.for(["cards", "rpg-cards", "homebrewery"])("%s", (format) => {
  test.for([0, 60, 75, 400])("has each figure once, beside %i words", async (count) => {
    const output = await publish(
      format,
      `${TWO_ODDS}\nspell "S" { description: "${"word ".repeat(count)}" }`,
    );
    const text = format === "cards" ? textOf(cardsIn(output).join("")) : output;
    expect(percentsIn(text)).toEqual(["35%", "40%", "5%", "60%", "60%"]);
  });

  test("prints each part, with its odds, and the parts that it holds", async () => {
    const source = `system Forge {
      part rider { heat: Integer }
      part effect { size: Integer; riders: list of rider = none; odds landing = 1d20 <= size }
      kind spell { effects: list of effect }
    }
    spell "S" { effect { size: 7; rider { heat: 451 } }\neffect { size: 3 } }`;
    expect(await publish(format, source)).toMatch(
      /Effect 1[^]*35%[^]*Effect 1 › Rider[^]*451[^]*Effect 2[^]*15%/,
    );
  });

  test("keeps every cell of a table that is far too wide, or has a row taller than a page", async () => {
    const row = (first) => `| ${wordsFrom(first, 30).join(" | ")} |`;
    const tall = `| A | B |\n|-|-|\n| ${wordsFrom(61, 900).join(" ")} | ${wordsFrom(961, 5).join(" ")} |`;
    const output = await publish(format, spell(`${row(1)}\n${"|-".repeat(30)}|\n${row(31)}\n\n${tall}`));
    expect(new Set(numberedWords(output.replaceAll("\\n", " ")))).toEqual(new Set(wordsFrom(1, 965)));
  });
});

test.for([
  ["cards", /<th[^>]*>d6<\/th><th class="right">Cost<\/th><\/tr><tr><td[^>]*>1<\/td>/],
  ["rpg-cards", /"table_start",\s*"table_head \| .*d6.* \| .*Cost.*",\s*"table_row \| .*",\s*"table_end"/],
  ["homebrewery", /^\| d6 \| Cost \|\n\| :-- \| --: \|\n\| 1 \| 20 \|$/m],
])("a table is a table in %s", async ([format, table]) => {
  expect(await publish(format, spell("| d6 | Cost |\n|--|--:|\n| 1 | 20 |"))).toMatch(table);
});

test("dice have their average beside them once, whether or not their chart fits", async () => {
  for (const words of [0, 400]) {
    const cards = cardsIn(await publish("cards", spell("word ".repeat(words), "power: 3")));
    expect(textOf(cards.join("")).match(/3d4.{0,11}|7\.5/g)).toEqual(["3d4 (avg. 7.5)"]);
  }
});

test.for(["", 'card { Result: "{result}" }'])(
  "odds on a table give each row's chance once: %s",
  async (card) => {
    const book = `system Own { kind spell { results: table of Text; odds result = results(1d20); ${card} } }
  spell "Mend" { results: up to 11 "nothing", from 12 "as new" }`;
    expect(percentsIn(textOf(cardsIn(await publish("cards", book)).join("")))).toEqual(["45%", "55%"]);
  },
);

test("a table that goes on to another card has its heading there too", async () => {
  const cards = cardsIn(
    await publish("cards", spell(`| d100 | Omen |\n|-|-|\n${"| 1 | rain |\n".repeat(50)}`)),
  );
  expect(cards.length).toBeGreaterThan(2);
  for (const card of cards) expect(card).toContain(">Omen</th>");
});

test("no card holds only a footnote", async () => {
  const spells = Array.from(
    { length: 60 },
    (_, index) => `spell "S${index}" { source: "p. 12"; description: "${"word ".repeat(40 + 3 * index)}" }`,
  );
  const cards = JSON.parse(await publish("rpg-cards", SYSTEM + spells.join("\n")));
  expect(cards.length).toBeGreaterThan(60);
  expect(cards.filter(({ contents }) => contents.length === 1 && contents[0].includes("p. 12"))).toEqual([]);
});

test("a title of rpg-cards takes two lines sooner than be cut", async () => {
  const [short, long] = ["Protection from Energy", "The Incantation of the Body Made Whole"];
  const cards = JSON.parse(await publish("rpg-cards", `${SYSTEM}spell "${short}" {}\nspell "${long}" {}`));
  expect(cards.map(({ title }) => title)).toEqual([short, long]);
  expect(cards.map((card) => "title_display" in card)).toEqual([false, true]);
});

describe("a card's colour", () => {
  const book = (fields, ...spells) =>
    `system Hues { choice School: Fire, Ice\nkind spell { school: School; level: Integer = 1; ${fields} } }
    ${spells.map((each, index) => `spell "S${index}" { ${each} }`).join("\n")}`;
  const coloursOf = async (source, options) =>
    JSON.parse(await publish("rpg-cards", source, { options })).map((card) => card.color_front);
  const THREE = book("", "school: Fire", "school: Ice", "school: Fire; level: 2");

  test("follows the field that groups the spells, or the one that is chosen", async () => {
    const [a, b, c] = await coloursOf(THREE, {});
    expect([a === b, a === c]).toEqual([false, true]);
    const [d, e, f] = await coloursOf(THREE, { colour: "level" });
    expect([d === e, d === f]).toEqual([true, false]);
    await expect(coloursOf(THREE, { colour: "levl" })).rejects.toThrow(/--colour:.*level/);
  });

  test("is what a field called colour says, if that is a colour", async () => {
    const source = book("colour: Text", 'school: Ice; colour: "#123456"', 'school: Ice; colour: "red;x:y"');
    expect(await coloursOf(source, {})).toEqual(["#123456", expect.stringMatching(/^#[\da-f]{6}$/)]);
  });
});

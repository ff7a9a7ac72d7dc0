// The HTML book and the cards, as the built program writes them, in Chromium and on paper.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  LONG,
  LONG_WORDS,
  MARKED_UP,
  MARKUP,
  numberedWords,
  SYSTEM,
} from "../../packages/publish/test/emit/books.ts";
import { root, scratch } from "../support.ts";
import { pathOf } from "./browsers.ts";
import { built, published, watchedContext } from "./built-pages.ts";

const PIXELS_PER_MM = 96 / 25.4;

let browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: pathOf("chromium") });
});
afterAll(() => browser.close());

async function visit(url, options = {}) {
  const page = await (await watchedContext(browser, options)).newPage();
  await page.goto(url);
  return page;
}

const open = (format, source, options = {}) => visit(published(format, source), options);

/** The text of each sheet of paper, in the order that it was drawn. */
async function printed(page, paper) {
  const path = join(scratch(), "page.pdf");
  await page.pdf({ path, format: paper });
  return execFileSync("pdftotext", ["-raw", path, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
}

describe("the book", () => {
  test.for(["A4", "Letter"])(
    "prints every word on %s, in dark ink even from a dark screen",
    async (paper) => {
      const page = await open("html", LONG, { colorScheme: "dark" });
      const ink = () =>
        page.locator("body").evaluate((body) => getComputedStyle(body).color.match(/\d+/g).map(Number));
      expect(Math.min(...(await ink()))).toBeGreaterThan(200);
      await page.emulateMedia({ media: "print" });
      expect(Math.max(...(await ink()))).toBeLessThan(60);
      const text = (await printed(page, paper)).join("\n");
      // A table's heading is repeated in each column that the table reaches.
      expect(new Set(numberedWords(text))).toEqual(new Set(LONG_WORDS));
      expect(text).not.toContain("Book order");
    },
  );
});

/** The cards that are not 63 by 88 mm, or whose contents stick out of them. */
async function misfits(page) {
  await page.emulateMedia({ media: "print" });
  const cards = await page.locator("article").evaluateAll((all) =>
    all.map((card) => {
      const { width, height } = card.getBoundingClientRect();
      const face = card.firstElementChild;
      const spills = face.scrollWidth > face.clientWidth || face.scrollHeight > face.clientHeight;
      return { text: card.textContent, width, height, spills };
    }),
  );
  expect(cards.length).toBeGreaterThan(0);
  const isOff = (pixels, mm) => Math.abs(pixels / PIXELS_PER_MM - mm) > 0.05;
  return cards.filter(({ width, height, spills }) => spills || isOff(width, 63) || isOff(height, 88));
}

describe("the cards", () => {
  test.for([
    ["A4", true],
    ["A4", false],
    ["Letter", true],
    ["Letter", false],
  ])(
    "print nine to a sheet of %s with every word whole and in order (scripts: %s)",
    async ([paper, javaScriptEnabled]) => {
      const page = await open("cards", LONG, { javaScriptEnabled });
      const sheets = await printed(page, paper);
      expect(numberedWords(sheets.join("\n"))).toEqual(LONG_WORDS);
      expect(sheets).toHaveLength(Math.ceil((await page.locator("article").count()) / 9));
      for (const sheet of sheets.slice(0, -1)) expect(sheet.match(/^(Saga|Verse \d+)$/gm)).toHaveLength(9);
    },
  );

  test("take long text on to further cards, which are named and numbered", async () => {
    const page = await open("cards", LONG);
    const numbers = await page.locator("article", { hasText: "Saga" }).locator("footer b").allTextContents();
    expect(numbers.length).toBeGreaterThan(1);
    expect(numbers).toEqual(numbers.map((_, index) => `${index + 1} of ${numbers.length}`));
    expect(await misfits(page)).toEqual([]);
  });

  test("grow, and lose no word, in a font far wider than was allowed for", async () => {
    const page = await open("cards", LONG);
    await page.addStyleTag({ content: ".face { font-size-adjust: .62 }" });
    expect(await misfits(page)).not.toEqual([]);
    // In so wide a font, the end of a word may go on to the next line of a narrow cell.
    const text = (await printed(page, "Letter")).join("\n").replaceAll(/\n(?=\d*q\b)/g, "");
    expect(numberedWords(text)).toEqual(LONG_WORDS);
  });

  test("keep markup as text, and their size", async () => {
    const page = await open("cards", MARKED_UP);
    expect(await page.locator("article:not(.continued) h2").allTextContents()).toEqual([
      ...MARKUP,
      "Described",
      "Last",
    ]);
    expect(await page.locator("img, script, [onfocus], a[href^='javascript:' i]").count()).toBe(0);
    expect(await misfits(page)).toEqual([]);
  });

  test.for([
    ["one endless word", "Abrakadabra".repeat(150)],
    ["capitals", "WOE TO MAMMOTHS WHO WANDER ".repeat(50)],
    ["Russian", "Шаровая молния медленно плывёт над полем. ".repeat(30)],
    ["Japanese", "火の玉が敵に向かって飛んでいく。".repeat(60)],
    ["emoji", "🔥🧙✨ ".repeat(150)],
  ])("keep their size with %s as a name, a field and a description", async ([, words]) => {
    const text = `"${words.trim()}"`;
    const page = await open("cards", `${SYSTEM}spell ${text} { focus: ${text}; description: ${text} }`);
    expect(await misfits(page)).toEqual([]);
    const description = (await page.locator(".text").allTextContents()).join("");
    // So long a field is set as a paragraph too.
    expect(description).toBe(`Focus ${words.trim()}${words.trim()}`);
  });

  const isBook = (name) =>
    name.endsWith(".spell") && /^book /m.test(readFileSync(join(root, "examples", name), "utf8"));
  test.for(readdirSync(join(root, "examples"), { recursive: true }).filter(isBook))(
    "keep their size in examples/%s",
    async (name) => {
      expect(await misfits(await visit(built("cards", join(root, "examples", name))))).toEqual([]);
    },
  );
});

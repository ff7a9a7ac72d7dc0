// What needs a browser's own tools: downloads, the clipboard, printing, several tabs, and no scripts at all.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { LONG, MARKED_UP, MARKUP, SMALL, SYSTEM } from "../../packages/publish/test/emit/books.ts";
import { root, scratch, spellc } from "../support.ts";
import { pathOf, PHONE, soon } from "./browsers.ts";
import { built, published, watchedContext } from "./built-pages.ts";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

let browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: pathOf("chromium") });
});
afterAll(() => browser.close());

async function open(url, options = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await watchedContext(browser, { permissions, ...options });
  const page = await context.newPage();
  await page.goto(url);
  await page.locator("h1").waitFor({ state: "attached" });
  return page;
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const openRow = (page, name) =>
  page
    .locator(".rows a", { has: page.getByText(name, { exact: true }) })
    .first()
    .click();
const tooWide = (page) =>
  page
    .locator("html, .pane, .workbench, .card")
    .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);

describe("the book", () => {
  test("has its contents, links and odds without scripts, and no dead controls", async () => {
    const page = await open(published("html", SMALL), { javaScriptEnabled: false });
    expect(await page.locator("input, button, select").count()).toBe(0);
    await page.locator("nav").getByRole("link", { name: "Mend" }).click();
    await page.locator(":target").getByRole("link", { name: "Spark" }).click();
    // At power 2, a 1 fumbles and 11 to 20 succeed.
    const bars = await page.locator(":target .outcomes rect").all();
    expect(await Promise.all(bars.map((bar) => bar.getAttribute("width")))).toEqual([
      "5.0%",
      "50.0%",
      "45.0%",
    ]);
  });

  test("is worked by keyboard", async () => {
    const page = await open(published("html", SMALL));
    const focused = () => page.evaluate(() => document.activeElement.textContent);
    await page.keyboard.press("Tab");
    expect(await focused()).toBe("Skip to the list");
    await page.keyboard.press("Enter");
    expect(await focused()).toMatch(/^Spark/);
    await soon(async () => {
      await page.keyboard.press("/");
      return page.evaluate(() => document.activeElement.type);
    }).toBe("search");
    await page.keyboard.type("FLAMBE winter");
    await soon(() => page.locator(".rows a b").allTextContents()).toEqual(["Flambé"]);
  });

  test("prints only what is pinned, as cards", async () => {
    const page = await open(`${published("html", SMALL)}#?pin=spark`);
    await press(page, "Pin Flambé");
    await press(page, "Print pinned (2)");
    await soon(() => page.frameLocator("iframe").locator("article h2").allTextContents()).toEqual([
      "Spark",
      "Flambé",
    ]);
  });

  test("reads dice from the left in a book that reads from the right", async () => {
    const book = `${SYSTEM}book "كتاب" { language: "ar" }\nspell "نار" { description: "يسبب 8d6+4 ضررا." }`;
    const page = await open(published("html", book));
    const lefts = await page.locator(".pane .prose bdi").evaluate(({ firstChild: text }) =>
      Array.from(text.data, (_, index) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + 1);
        return range.getBoundingClientRect().left;
      }),
    );
    expect(lefts).toHaveLength(5);
    expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
  });
});

describe.for(["html", "builder"])("in %s", (format) => {
  test("markup stays text, and every entry is reached whatever its id", async () => {
    const page = await open(published(format, MARKED_UP));
    expect(await page.title()).toBe(MARKUP.join(" "));
    for (const name of [...MARKUP, "Described"]) {
      await openRow(page, name);
      await soon(() => page.locator(".pane h2 > bdi").textContent()).toBe(name);
      expect(await page.locator("img, [onerror], [onfocus], body div script").count()).toBe(0);
    }
    const addresses = await page.locator("a").evaluateAll((links) => links.map(({ href }) => href));
    expect(addresses.filter((href) => !href.startsWith("file:"))).toEqual([
      "https://maps.invalid/map.png",
      "https://rules.invalid/a?b=1&c=2",
    ]);
  });

  test.for([LONG, MARKED_UP])("a narrow phone has room for everything: %#", async (source) => {
    const page = await open(published(format, source), { viewport: { width: 320, height: 640 } });
    expect(await tooWide(page)).toBe(0);
    await page.locator(".rows a").first().click();
    await page.locator(".pane .card").waitFor();
    expect(await tooWide(page)).toBe(0);
  });
});

describe("the builder", () => {
  const ownNames = (page) => page.locator(".list section:has(h2:has-text('My list')) a b").allTextContents();
  const clipboard = async (page, button) => {
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await press(page, button);
    const read = () => page.evaluate(() => navigator.clipboard.readText());
    await soon(read).not.toBe("");
    return read();
  };
  async function keepSpell(page, name) {
    await press(page, "New spell");
    await page.getByRole("textbox", { name: "Name" }).fill(name);
    await press(page, "Keep");
    await soon(() => ownNames(page)).toContain(name);
  }

  test("gives text that the designer's book takes, and prints its card", async () => {
    const page = await open(published("builder", SMALL));
    await openRow(page, "Spark");
    await press(page, "Change");
    await press(page, "More Power");
    await page.getByRole("textbox", { name: "Name" }).fill("Blaze");
    const folder = scratch({ "book.spell": SMALL + (await clipboard(page, "Copy text")) });
    const { spells } = JSON.parse(spellc(["build", "book.spell"], folder).stdout);
    expect(spells.at(-1)).toMatchObject({ name: "Blaze", fields: { power: 3 } });
    await press(page, "Print card");
    await soon(() => page.frameLocator("iframe").locator("article h2").allTextContents()).toEqual(["Blaze"]);
  });

  test("shows a stranger's link as text, and it overwrites nothing", async () => {
    const url = published("builder", SMALL);
    const [stranger, player] = [await open(url), await open(url)];
    await press(stranger, "New spell");
    await stranger.getByRole("textbox", { name: "Name" }).fill("Mine");
    await stranger
      .getByRole("textbox", { name: "Description" })
      .fill("<img src=x> [Click](https://bait.invalid)");
    const link = await clipboard(stranger, "Copy link");

    await keepSpell(player, "Mine");
    const stored = () => player.evaluate(() => JSON.parse(Object.values(localStorage)[0]));
    const before = await stored();
    await player.goto(link);
    await soon(() => player.locator(".workbench .prose").textContent()).toBe("<img src=x> Click");
    expect(await player.locator("img, [href*=bait]").count()).toBe(0);
    expect(await stored()).toEqual(before);
    await press(player, "Keep");
    await soon(() => ownNames(player)).toEqual(["Mine", "Mine 2"]);
    expect((await stored()).entries[0]).toBe(before.entries[0]);

    await player.goto(link.slice(0, -20));
    await player.getByText("This link is damaged").waitFor();
  });

  test("keeps what two tabs add, takes a deletion back, and moves a list by file", async () => {
    const url = published("builder", SMALL);
    const page = await open(url);
    const second = await page.context().newPage();
    await second.goto(url);
    await keepSpell(page, "One");
    await keepSpell(second, "Two");
    await soon(() => ownNames(page)).toEqual(["One", "Two"]);
    await openRow(page, "Two");
    await press(page, "Delete");
    await press(page, "Undo");
    await soon(() => ownNames(page)).toEqual(["One", "Two"]);

    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save my list")]);
    expect(JSON.parse(readFileSync(await download.path(), "utf8")).format).toBe(1);
    const elsewhere = await open(url);
    await keepSpell(elsewhere, "Zero");
    await elsewhere.getByLabel("Open a saved list").setInputFiles(await download.path());
    await soon(() => ownNames(elsewhere)).toEqual(["Zero", "One", "Two"]);
  });

  test("leaves a list of a later format alone, and says that it is keeping nothing", async () => {
    const page = await open(published("builder", SMALL));
    await keepSpell(page, "One");
    await page.evaluate(() => localStorage.setItem(localStorage.key(0), '{"format":2}'));
    // The address follows a moment later, and may still be that of the draft.
    await page.goto(page.url().replace(/#.*/, ""));
    await keepSpell(page, "Two");
    await page.getByRole("alert").getByText("not keeping your list").waitFor();
    expect(await page.evaluate(() => Object.values(localStorage))).toEqual(['{"format":2}']);
  });

  const examples = readdirSync(join(root, "examples"), { recursive: true }).filter(
    (name) => name.endsWith(".spell") && /^book "/m.test(readFileSync(join(root, "examples", name), "utf8")),
  );
  test.for(examples)("of %s fits a phone, and gives axe-core nothing to find", async (name) => {
    const colorScheme = examples.indexOf(name) % 2 === 0 ? "dark" : "light";
    const page = await open(built("builder", join(root, "examples", name)), { viewport: PHONE, colorScheme });
    await page.addScriptTag({ content: readFileSync(AXE, "utf8") });
    await page.locator(".rows a").first().click();
    await press(page, "Change");
    await page.locator(".form").waitFor();
    for (const unfold of await page.locator(".unfold").all()) await unfold.click();
    const { violations } = await page.evaluate(() => axe.run());
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    expect(await tooWide(page)).toBe(0);
  });
});

// What only Playwright can drive in the studio: downloads, several tabs, a folder, and the keyboard.
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { root, scratch, spellc } from "../support.ts";
import { DESK, pathOf, soon } from "./browsers.ts";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const TABLET = { width: 820, height: 1100 };
const BOOK = `system Sparks {
  kind spell {
    /// How hard it hits. <img src="x"> [A link](https://example.com)
    power: Integer from 1
    reach: Integer = 1
    stat mana = 2 * power + 1
    headline "{mana} mana"
  }
}

spell "Spark" {
  power: 2
}
`;

const file = join(root, "dist/assets/studio.html");
const host = createServer((_, response) =>
  response.setHeader("content-type", "text/html").end(readFileSync(file)),
);
let [browser, context, page, url, faults] = [];

beforeAll(async () => {
  await once(host.listen(0, "127.0.0.1"), "listening");
  url = `http://127.0.0.1:${host.address().port}/`;
  browser = await chromium.launch({ executablePath: pathOf("chromium") });
});
afterAll(async () => {
  await browser?.close();
  host.close();
});
beforeEach(async () => {
  context = await browser.newContext({ viewport: DESK });
  context.setDefaultTimeout(60_000);
  faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on(
    "request",
    (request) => request.url() === url || request.url().startsWith("blob:") || faults.push(request.url()),
  );
  page = await context.newPage();
  await page.goto(url);
});
afterEach(async () => {
  await context.close();
  if (faults.length > 0) throw new Error(`The page failed, or fetched something: ${faults.join("; ")}`);
});

const click = (name, on = page) => on.getByRole("button", { name, exact: true }).last().click();
const shows = (selector, on = page) =>
  soon(async () => (await on.locator(selector).allTextContents()).join(" | "));
const stored = () => page.evaluate(() => Object.values(localStorage).map((json) => JSON.parse(json)));

async function openBook(text = BOOK) {
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "book.spell", mimeType: "text/plain", buffer: Buffer.from(text) });
  await shows(".saved").toBe("Saved in this browser");
}

async function setPower(digit, on = page) {
  await on.locator(".cm-line", { hasText: /power: \d/ }).click();
  for (const key of ["End", "Backspace", digit]) await on.keyboard.press(key);
}

test("the page is under 3 MB", () => expect(statSync(file).size).toBeLessThan(3_000_000));

test("every game opens with figures, and takes a new spell that breaks no rule", async () => {
  const games = await page.locator("section", { hasText: "for a game" }).locator(".tile b").allTextContents();
  expect(games).toEqual(expect.arrayContaining(["Ars Magica", "Fifth Edition"]));
  for (const game of games) {
    await page.locator("section", { hasText: "for a game" }).getByText(game, { exact: true }).click();
    await page.locator(".card").waitFor();
    // The button for a new spell has the focus.
    await page.keyboard.press("Enter");
    await page.getByLabel("What is it called?").fill("Mine");
    await page.keyboard.press("Enter");
    await shows(".card h2").toContain("Mine");
    expect.soft(await page.locator(".preview .problem.error").allTextContents(), game).toEqual([]);
    await shows(".viewpoint output").not.toBe("");
    await click("Spellwright");
  }
});

test("each download is what the command line writes", async () => {
  await openBook();
  await click("Download");
  const fetched = async (name) => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.locator(".choices b").getByText(name, { exact: true }).click(),
    ]);
    return readFileSync(await download.path());
  };
  expect(String(await fetched("Your files"))).toBe(BOOK);
  await shows(".choices b").toContain("builder");
  const folder = scratch({ "book.spell": BOOK });
  for (const format of (await page.locator(".choices b").allTextContents()).slice(1)) {
    expect(spellc(["build", "book.spell", "--format", format, "-o", "out"], folder).status).toBe(0);
    const [ours, theirs] = [await fetched(format), readFileSync(join(folder, "out"))];
    // A workbook is stamped with its time.
    if (format === "xlsx") expect(ours.subarray(0, 4)).toEqual(theirs.subarray(0, 4));
    else expect(ours.equals(theirs), format).toBe(true);
  }
});

test("a workbook is brought in", async () => {
  const folder = scratch({ "book.spell": BOOK });
  spellc(["build", "book.spell", "--format", "xlsx", "-o", "list.xlsx"], folder);
  await page.locator("[type=file]").setInputFiles(join(folder, "list.xlsx"));
  await click("Open the book");
  await shows(".card h2").toContain("Spark");
});

test("two tabs follow each other, and lose nothing when both change", async () => {
  await openBook();
  const other = await context.newPage();
  await other.goto(page.url());
  await setPower("3", other);
  await shows(".hint.leading").toBe("7 mana");

  // With its clock stopped, a tab has not yet saved what is typed in it.
  await page.evaluate(() => (globalThis.setTimeout = () => 0));
  await setPower("4");
  await setPower("5", other);
  await shows(".notices").toContain("Nothing is lost");
  await page.keyboard.press("Control+s");
  await soon(async () =>
    (await stored())
      .map(({ title, files }) => `${title} ${/power: \d/.exec(files["book.spell"])[0]}`)
      .toSorted((a, b) => a.length - b.length),
  ).toEqual(["book power: 5", "book (copy) power: 4"]);
});

test("full storage is told at once, and keeps what was saved before", async () => {
  await openBook();
  await page.evaluate(() => {
    for (let [size, count] = [2 ** 22, 0]; size >= 1; count++) {
      try {
        localStorage.setItem(`${count}`, "1".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await page.locator(".cm-content").click();
  await page.keyboard.insertText(`// ${"more ".repeat(50)}`);
  await shows(".notices").toContain("Your changes are not saved");
  expect((await stored()).find(({ files }) => files).files).toEqual({ "book.spell": BOOK });
  await click("Spellwright");
  await shows("dialog h2").toBe("Leave without saving?");
});

test("a project of a later format is left alone", async () => {
  const later = JSON.stringify({ format: 2, title: "Later", files: { "a.spell": "" } });
  await page.evaluate((json) => localStorage.setItem("spellwright-studio:a", json), later);
  await page.reload();
  await shows(".recent :disabled").toContain("saved by a newer studio");
});

test("a folder is saved to with its line ends, and another program's change is kept", async () => {
  // The browser's private file system stands in for the folder that a user would pick.
  const write = (text) =>
    page.evaluate(async (content) => {
      globalThis.folder = await (
        await navigator.storage.getDirectory()
      ).getDirectoryHandle("mine", { create: true });
      globalThis.showDirectoryPicker = async () => folder;
      const stream = await (await folder.getFileHandle("book.spell", { create: true })).createWritable();
      await stream.write(content);
      await stream.close();
    }, text);
  const texts = () =>
    page.evaluate(async () => {
      const handles = (await Array.fromAsync(folder.values())).toSorted(
        (a, b) => a.name.length - b.name.length,
      );
      return Promise.all(handles.map(async (handle) => (await handle.getFile()).text())).catch(() => []);
    });
  const withPower = (power) => BOOK.replace("power: 2", `power: ${power}`).replaceAll("\n", "\r\n");
  await write(withPower(2));
  await click("Open a folder…");
  await setPower("3");
  await soon(texts).toEqual([withPower(3)]);
  await shows(".saved").toBe("Saved in the folder mine");

  await write(withPower(4));
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await shows(".hint.leading").toBe("9 mana");

  await write(withPower(5));
  await setPower("6");
  await soon(texts).toEqual([withPower(6), withPower(5)]);
});

test("help shows a comment's words and none of its markup, and the keys tidy and look up", async () => {
  await openBook(BOOK.replace("power: 2", "power:   2"));
  await page.locator(".is-property", { hasText: "power" }).last().hover();
  await shows(".cm-lsp-hover-tooltip").toContain("How hard it hits.");
  expect(await page.locator(".cm-tooltip :is(img, a)").count()).toBe(0);
  await page.locator(".is-property", { hasText: "power" }).last().click();
  await page.keyboard.press("Control+b");
  await shows(".cm-activeLine").toContain("power: Integer");
  await page.keyboard.press("Shift+Alt+F");
  await soon(async () => (await stored())[0].files["book.spell"]).toContain("power: 2");
});

test("a search that would not end can be stopped, and typing goes on meanwhile", async () => {
  await openBook(
    BOOK.replace("headline", "stat noise = mod(power * 7919 + reach * reach * 104729, 1000003)\n headline"),
  );
  await click("Find");
  await page.getByLabel("Of this figure").fill("noise");
  await page.getByRole("checkbox", { name: "reach" }).check();
  for (const field of ["power", "reach"]) await page.getByLabel(`The values of ${field}`).fill("1..9000");
  await click("Find the best");
  await shows(".report [role=status]").toBe("The best so far:");
  await setPower("3");
  await shows(".hint.leading").toBe("7 mana");
  await click("Stop");
  await shows(".report [role=status]").toContain("Stopped.");
});

test.for([
  ["light", DESK],
  ["dark", TABLET],
])("axe-core finds nothing in any view, in %s", async ([colorScheme, size]) => {
  await page.emulateMedia({ colorScheme });
  await page.setViewportSize(size);
  await page.evaluate(AXE);
  const check = async (selector) => {
    await page.locator(selector).first().waitFor();
    const found = await page.evaluate(async () => {
      const wide = [...document.querySelectorAll("html, .pane")].filter(
        (each) => each.scrollWidth > each.clientWidth,
      );
      const { violations } = await axe.run();
      return [...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), ...wide.map(() => "too wide")];
    });
    expect.soft(found, selector).toEqual([]);
  };
  await check(".tile");
  await click("See a finished book for Death or Glory");
  await check(".card");
  const views = {
    "All spells": ".rows",
    Find: "fieldset",
    Balance: ".picture",
    Tutorial: ".tutorial",
    Download: ".choices",
  };
  for (const [view, selector] of Object.entries(views)) {
    await click(view);
    await check(selector);
  }
});

test("someone who has worked for a while is offered a copy of their own", async () => {
  await page.clock.install();
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "book.spell", mimeType: "text/plain", buffer: Buffer.from(BOOK) });
  await page.getByText("Saved in this browser").waitFor();
  await page.clock.fastForward("10:01");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download a copy" }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toBe(BOOK);
  await soon(() => page.locator(".notices p").count()).toBe(0);
});

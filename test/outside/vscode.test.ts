// The packaged extension in a real VS Code. Figures are from the rules of Death or Glory:
// tp = 4 × level − 2 × (MA − 20), and the chance is 50% − 10% × level + 5% × (MA − 14).
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { FORMATS } from "../../packages/publish/src/emit/formats.ts";
import { root, scratch } from "../support.ts";
import { expectCompilesToJson, soon, startEditor } from "./vscode-driver.ts";

const BOOK = `use DeathOrGlory

caster "Joe" { MA: 17; domains: Fire 3, Transportation 2 }
caster "Mira" { MA: 20; domains: Fire 3, Transportation 2 }

spell "Flying Fireball" {
  domains: Fire 2 fireball, Transportation 1
  range: 20 m

}

spell "<img src=x> Spark" {
  domains: Fire 1
  description: "<script>document.body.remove()</script> [run](command:workbench.action.closeAllEditors)"
}
`;

let editor;
beforeAll(async () => void (editor = await startEditor()), 1_800_000);
afterAll(() => editor?.stop());

/** A new window on a new folder, once the first hint is there. */
async function openBook(files = { "book.spell": BOOK }, hint = "level 3 · 18 tp") {
  const folder = scratch(files);
  const window = await editor.open(folder, "book.spell");
  onTestFinished(async ({ task }) => {
    const path = join(root, ".cache/failures", `${task.name.slice(0, 20).replace(/\W+/g, "-")}.png`);
    if (task.result?.state === "fail") await window.page.screenshot({ path });
    await window.page.close();
  });
  const lines = () => window.text(".view-line");
  await soon(lines).toContain(hint);
  return { ...window, folder, lines, keyboard: window.page.keyboard };
}

test("hints, hover, completion, quick fix, caster picker and preview respond to typing", async () => {
  const { page, keyboard, preview, lines, text, until, goTo, pick } = await openBook();
  await soon(lines).toContain("level 3 · 18 tp · 1d6 damage · 35%");

  const lenses = page.locator(".codelens-decoration a");
  await soon(() => lenses.count()).toBe(4);
  // VS Code drops a click on a lens that it is in the middle of refreshing.
  await until(page.locator("iframe.webview"), async () => {
    const tops = await lenses.evaluateAll((all) => all.map((lens) => lens.getBoundingClientRect().top));
    await lenses.nth(tops.indexOf(tops.toSorted((a, b) => a - b)[2])).click();
  });
  const card = () => preview.locator(".card").innerText();
  await soon(card).toMatch(/Flying Fireball[^]*18 tp[^]*35%/);

  await goTo(7, 17);
  await keyboard.press("Shift+ArrowRight");
  await keyboard.type("3");
  await soon(lines).toContain("level 4 · 22 tp · 1d10 damage · 25%");
  await soon(card).toMatch(/22 tp[^]*25%/);

  const explanation = () => preview.locator(".explanation").innerText();
  await soon(explanation).toMatch(/22 tp[^]*17/);

  await goTo(6, 10);
  await until(page.locator(".monaco-hover", { hasText: "Magic Aptitude" }), async () => {
    await keyboard.press("Control+K");
    await keyboard.press("Control+I");
  });
  expect(await text(".monaco-hover")).toContain("22");
  await keyboard.press("Escape");

  await goTo(9, 1);
  await keyboard.type("  preparation: prep");
  const suggestion = page.locator(".suggest-widget .monaco-list-row", { hasText: "prepared" });
  await until(suggestion, () => keyboard.press("Control+Space"));
  await suggestion.first().click();
  await soon(lines).toContain("level 4 · 18 tp · 1d10 damage · 35%");

  await goTo(7, 13);
  await keyboard.press("Shift+ArrowRight");
  await keyboard.type("y");
  await page.locator(".squiggly-error").first().waitFor({ state: "attached" });
  const fix = page.locator(".action-widget .monaco-list-row.focused", { hasText: "Fire" });
  await until(fix, () => keyboard.press("Control+."));
  await keyboard.press("Enter");
  await soon(lines).toContain("domains: Fire 3 fireball");
  await soon(() => page.locator(".squiggly-error").count()).toBe(0);

  await page.locator(".statusbar-item", { hasText: "Joe" }).click();
  await pick("Mira");
  await page.locator(".statusbar-item", { hasText: "Mira" }).waitFor();
  await soon(lines).toContain("level 4 · 12 tp · 1d10 damage · 50%");
  await soon(card).toMatch(/12 tp[^]*for Mira/);
  await soon(explanation).toContain("12 tp");

  await preview.locator("#vary").selectOption("caster.MA");
  await soon(() => preview.locator(".sweep title").allTextContents()).toEqual(
    expect.arrayContaining(["caster’s MA 22\nTp 8", "caster’s MA 22\nCasting 60%"]),
  );
});

test("the preview's form edits the text in place, and Undo takes that back", async () => {
  const { preview, command, goTo, lines } = await openBook();
  await goTo(7, 1);
  await command("Spellwright: Open Preview");
  await preview.locator("summary", { hasText: "Change" }).click();
  await preview.getByRole("button", { name: "More Domains 1 level" }).click();
  await soon(lines).toContain("Fire 3 fireball");
  await soon(() => preview.locator(".card").innerText()).toContain("22 tp");
  await preview.getByRole("button", { name: "Undo" }).click();
  await soon(lines).toContain("Fire 2 fireball");
});

test("the preview follows the cursor and the theme, and shows a book's markup as text", async () => {
  const { page, preview, command, goTo } = await openBook();
  await goTo(13, 1);
  await command("Spellwright: Open Preview");
  await soon(() => preview.locator(".card").innerText()).toMatch(/<img src=x> Spark[^]*<script>/);
  expect(await preview.locator("main :is(img, script, a)").count()).toBe(0);
  const policy = preview.locator('meta[http-equiv="Content-Security-Policy"]');
  expect(await policy.getAttribute("content")).toMatch(/^default-src 'none'/);

  await goTo(7, 1);
  await soon(() => preview.locator(".card h2 > bdi").innerText()).toBe("Flying Fireball");

  const red = () =>
    preview
      .locator(".card")
      .evaluate((card) => Number(/\d+/.exec(getComputedStyle(card).backgroundColor)[0]));
  await soon(red).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: "dark" });
  await soon(red).toBeLessThan(60);
});

test("compiling offers every format, writes what spellc writes, and refuses a book with errors", async () => {
  const window = await openBook();
  const { page, keyboard, folder, rows, command, goTo, text } = window;
  await command("Spellwright: Compile Spellbook");
  await soon(() => rows.locator(".label-name").allInnerTexts()).toEqual(
    FORMATS.flatMap(({ name, needs }) => (needs === "the command line" ? [] : name)),
  );
  await expectCompilesToJson(window, folder, "2 spells");

  await goTo(9, 1);
  await keyboard.type("nonsense: 1");
  await page.locator(".squiggly-error").first().waitFor({ state: "attached" });
  await command("Spellwright: Compile Spellbook");
  await soon(() => text(".notification-list-item-message")).toContain("book.spell has 1 error to fix");
});

test("a new spellbook replaces no file, and follows unsaved edits to its system", async () => {
  const { keyboard, preview, folder, box, command, pick, openFile, goTo, lines, text } = await openBook();
  await command("Spellwright: New Spellbook");
  await pick("A system of your own");
  await soon(() => box.inputValue()).toBe("spellbook.spell");
  await box.fill("book");
  await soon(() => text(".quick-input-message")).toContain("book.spell is taken");
  await box.fill("embers");
  await soon(() => text(".quick-input-message")).not.toContain("is taken");
  await keyboard.press("Enter");
  await soon(lines).toContain("magnitude 3 · 4 mana");
  expect(existsSync(join(folder, "embers.spell"))).toBe(true);
  expect(readFileSync(join(folder, "book.spell"), "utf8")).toBe(BOOK);

  await goTo(11, 1);
  await command("Spellwright: Open Preview");
  await soon(() => preview.locator(".card").innerText()).toContain("for 4 mana");
  await openFile("system.spell");
  const system = readFileSync(join(folder, "system.spell"), "utf8").split("\n");
  const line = system.findIndex((each) => each.includes("2 * magnitude"));
  await goTo(line + 1, system[line].indexOf("2 * magnitude") + 1);
  await keyboard.type("1");
  await soon(() => preview.locator(".card").innerText()).toContain("for 34 mana");
});

test("a setting hides the headlines, and the formatter and the bundled systems are in the package", async () => {
  const { page, keyboard, lines, command, goTo } = await openBook(
    {
      "book.spell": BOOK.replace("range: ", "range:"),
      ".vscode/settings.json": '{ "spellwright.hints.headline": false }',
    },
    "+2 +1 level",
  );
  await soon(lines).not.toContain("18 tp ·");
  await goTo(1, 8);
  await command("Format Document");
  await soon(lines).toContain("range: 20 m");
  await goTo(1, 8);
  await keyboard.press("F12");
  await soon(lines).toContain('system DeathOrGlory "Death or Glory"');
  expect(await page.locator(".tab.active").innerText()).toContain("DeathOrGlory.spell");
});

test("Enter ends a whole value, a field opens its values, and a broken line is mended", async () => {
  const typing = { "editor.quickSuggestions": { other: "on" }, "editor.suggestOnTriggerCharacters": true };
  const { page, keyboard, lines, goTo, until } = await openBook({
    "book.spell": BOOK,
    ".vscode/settings.json": JSON.stringify(typing),
  });
  const suggestion = (label) => page.locator(".suggest-widget.visible .monaco-list-row", { hasText: label });
  await goTo(8, 12);
  await keyboard.press("Shift+End");
  await keyboard.type(" m\nprepar", { delay: 100 });
  await until(suggestion("preparation"), () => keyboard.press("Control+Space"));
  await keyboard.press("Enter");
  await suggestion("prepared").first().click();
  await soon(lines).toContain("level 3 · 14 tp");

  await keyboard.type("\nextra tp = 6");
  await soon(lines).not.toContain("14 tp");
  await until(page.locator(".action-widget .focused", { hasText: "extra tp: 6" }), () =>
    keyboard.press("Control+."),
  );
  await keyboard.press("Enter");
  await soon(lines).toContain("level 3 · 20 tp");
  expect(await lines()).toMatch(/range: 20 m\b/);
});

test("a move keeps an import whole, the chosen caster outlasts a reload, and a deleted file is gone", async () => {
  const window = await openBook({
    "book.spell": `import "./more.spell"\n${BOOK}`,
    "more.spell": 'spell "Typo" { domains: Fyre 1 }',
  });
  const { page, keyboard, folder, lines, text, pick, openFile, inExplorer, command } = window;
  await page.locator(".statusbar-item", { hasText: "Joe" }).click();
  await pick("Mira");
  await soon(lines).toContain("level 3 · 12 tp");

  await inExplorer("more.spell", "F2");
  await page.locator(".explorer-item input").fill("other.spell");
  await keyboard.press("Enter");
  await page.locator(".monaco-dialog-box .monaco-button", { hasText: "OK" }).click();
  await page.locator(".tab.active", { hasText: "other.spell" }).waitFor();
  await soon(() => text(".statusbar-item")).toContain("Mira");
  await openFile("book.spell");
  await soon(lines).toContain('import "./other.spell"');
  await command("File: Save");
  await soon(() => readFileSync(join(folder, "book.spell"), "utf8")).toContain("other.spell");

  await inExplorer("other.spell", "Delete");
  await page.locator(".monaco-dialog-box .monaco-button", { hasText: "Delete" }).click();
  await soon(() => existsSync(join(folder, "other.spell"))).toBe(false);
  await openFile("book.spell");
  await page.locator("#status\\.problems").click();
  await soon(() => text(".markers-panel .marker-message-line")).toMatch(
    /^“.\/other.spell” cannot be read[^\n]*$/,
  );

  await page.reload();
  await soon(() => text(".statusbar-item")).toContain("Mira");
});

// The same package in the browser's own extension host, which has no Node and sees files only through the editor.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { root, scratch } from "../support.ts";
import { expectCompilesToJson, soon, startEditor } from "./vscode-driver.ts";

const FILES = {
  "rules/embers.spell":
    "system Embers { kind caster { wits: Integer }; kind spell { power: Integer; stat mana = 2 * power - caster.wits } }",
  "party/ash.spell": 'caster "Ash" { wits: 1 }',
  "book.spell": 'use "./rules/embers.spell"\nimport "./party"\n\nspell "Bolt" {\n  power: 4\n}\n',
};

test("in a browser, the extension follows imports, previews and compiles", async () => {
  const editor = await startEditor({ "remote.extensionKind": { "spellwright.spellwright-vscode": ["web"] } });
  onTestFinished(() => editor.stop());
  const folder = scratch(FILES);
  const window = await editor.open(folder, "book.spell");
  const { page, preview, rows, command, goTo, text } = window;
  onTestFinished(async ({ task }) => {
    if (task.result?.state === "fail") await page.screenshot({ path: join(root, ".cache/failures/web.png") });
  });
  await soon(() => text(".view-line")).toContain("mana 7");
  await goTo(5, 1);
  await command("Spellwright: Open Preview");
  await soon(() => preview.locator("body").innerText()).toMatch(/Bolt[^]*7/);

  await command("Spellwright: Compile Spellbook");
  await soon(() => rows.locator(".label-name").allInnerTexts()).toContain("json");
  // Only the server in a worker has no PDF, so this also shows which one is running.
  expect(await rows.locator(".label-name").allInnerTexts()).not.toContain("pdf");
  await expectCompilesToJson(window, folder, "1 spell");

  rmSync(join(folder, "party"), { recursive: true });
  await command("Spellwright: Compile Spellbook");
  await soon(() => text(".notification-list-item-message")).toContain("book.spell has 1 error to fix");
}, 1_800_000);

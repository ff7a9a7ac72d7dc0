// Packs the extension, installs it in code-server, and opens windows on it in Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { expect } from "vitest";
import { root, spellc } from "../support.ts";
import { pathOf } from "./browsers.ts";
import { codeServer, run } from "./vscode-install.ts";

/** This only ends a wait for what will never come. */
const PATIENCE = 180_000;
/** How long to wait before trying a key again. */
const ATTEMPT = 15_000;

export const soon = (read) => expect.poll(read, { timeout: PATIENCE, interval: 100 });

/** Nothing may pop up or be typed unless a test asks for it. */
const QUIET = {
  "workbench.startupEditor": "none",
  "workbench.quickOpen.closeOnFocusLost": false,
  "workbench.tips.enabled": false,
  "workbench.reduceMotion": "on",
  // A tooltip can cover the row that a test is about to click.
  "workbench.hover.delay": 100_000_000,
  "workbench.layoutControl.enabled": false,
  "workbench.activityBar.location": "hidden",
  "window.commandCenter": false,
  "window.autoDetectColorScheme": true,
  "breadcrumbs.enabled": false,
  "editor.minimap.enabled": false,
  "editor.stickyScroll.enabled": false,
  "editor.quickSuggestions": { other: "off", comments: "off", strings: "off" },
  "editor.suggestOnTriggerCharacters": false,
  "editor.parameterHints.enabled": false,
  "editor.lightbulb.enabled": "off",
  "files.autoSave": "off",
  "files.hotExit": "off",
  "files.enableTrash": false,
  // So the folder stays untrusted, as a stranger's would be.
  "security.workspace.trust.startupPrompt": "never",
  "security.workspace.trust.banner": "never",
  "git.enabled": false,
  "chat.commandCenter.enabled": false,
  "extensions.autoCheckUpdates": false,
  "extensions.ignoreRecommendations": true,
};

function addressOf(server): Promise<string> {
  return new Promise((resolve, reject) => {
    let log = "";
    const read = (data) => {
      const found = /listening on http:\/\/([\d.:]+)\//.exec((log += data));
      if (found) resolve(found[1]);
    };
    server.stdout.on("data", read);
    server.stderr.on("data", read);
    server.on("exit", () => reject(new Error(`code-server stopped:\n${log}`)));
  });
}

export async function startEditor(settings = {}) {
  const home = mkdtempSync(join(tmpdir(), "spellwright-vscode-"));
  const vsix = join(home, "spellwright.vsix");
  const [installed] = await Promise.all([
    codeServer(),
    run(process.execPath, [join(root, "packages/vscode-extension/build.js"), vsix]),
  ]);
  mkdirSync(join(home, "data/User"), { recursive: true });
  writeFileSync(join(home, "data/User/settings.json"), JSON.stringify({ ...QUIET, ...settings }));

  // With the hook set, as in VS Code's own terminal, code-server would hand its work to that editor.
  const env = {
    ...process.env,
    EXTENSIONS_GALLERY: "{}",
    XDG_DATA_HOME: home,
    VSCODE_IPC_HOOK_CLI: undefined,
  };
  const common = [
    join(installed, "out/node/entry.js"),
    `--config=${home}/config.yaml`,
    `--user-data-dir=${home}/data`,
    `--extensions-dir=${home}/extensions`,
  ];
  await run(process.execPath, [...common, "--install-extension", vsix], { env });
  const off = ["telemetry", "update-check", "proxy"].map((name) => `--disable-${name}`);
  const args = [...common, "--bind-addr=127.0.0.1:0", "--auth=none", ...off];
  // In a group of its own, so that its extension hosts and their servers end with it.
  const server = spawn(process.execPath, args, { env, detached: true });
  const exited = once(server, "exit");
  let browser;
  const stop = async () => {
    await browser?.close();
    if (server.exitCode === null) process.kill(-Number(server.pid), "SIGKILL");
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };

  try {
    const address = await addressOf(server);
    browser = await chromium.launch({
      executablePath: pathOf("chromium"),
      args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
      timeout: PATIENCE,
    });
    const open = async (folder, file, options = {}) => {
      const page = await browser.newPage({ viewport: { width: 1400, height: 900 }, ...options });
      page.setDefaultTimeout(PATIENCE);
      const payload = JSON.stringify([["openFile", `vscode-remote://${address}${join(folder, file)}`]]);
      await page.goto(`http://${address}/?${new URLSearchParams({ folder, payload }).toString()}`);
      return windowOn(page);
    };
    return { open, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** What a user does and sees in one window. */
function windowOn(page) {
  const quickInput = page.locator(".quick-input-widget");
  const box = quickInput.locator(".quick-input-box input");
  const rows = quickInput.locator(".monaco-list-row");

  /** Repeats an action until it shows something. A popup closes by itself if the editor is busy under it. */
  async function until(locator, action) {
    for (const deadline = Date.now() + PATIENCE; ;) {
      try {
        await action();
        return await locator.first().waitFor({ timeout: ATTEMPT });
      } catch (error) {
        if (Date.now() > deadline) throw error;
        await page.keyboard.press("Escape");
      }
    }
  }

  /** Types into the command palette, and takes the row with that text. */
  async function palette(typed, label) {
    const row = rows.filter({ has: page.locator(".label-name", { hasText: label }) });
    await until(row, async () => {
      await page.keyboard.press("F1");
      await box.fill(typed, { timeout: ATTEMPT });
    });
    await row.first().click();
  }

  return {
    page,
    box,
    rows,
    until,
    preview: page.frameLocator("iframe.webview").frameLocator("#active-frame"),
    command: (title) => palette(`>${title}`, new RegExp(`^${title}…?$`)),
    openFile: (name) =>
      until(page.locator(".tab.active", { hasText: name }), () =>
        page.locator(".explorer-item", { hasText: name }).click(),
      ),
    /** Does something to a file in the Explorer by its key. */
    inExplorer: async (name, key) => {
      const focused = page.locator(".explorer-folders-view .monaco-list:focus .focused", { hasText: name });
      await until(focused, async () => {
        await page.locator(".explorer-item", { hasText: name }).click();
        await page.locator(".tab.active", { hasText: name }).waitFor();
        await palette(">Reveal Active File in Explorer", /Reveal Active File in Explorer/);
      });
      await page.keyboard.press(key);
    },
    goTo: async (line, column) => {
      // Keys do not reach the editor while the preview has the focus.
      await page.locator(".tab.active", { hasText: ".spell" }).click();
      await palette(`:${line}:${column}`, `Go to line ${line}`);
      await page.locator(".statusbar-item", { hasText: `Ln ${line}, Col ${column}` }).waitFor();
    },
    pick: (label) => rows.filter({ hasText: label }).first().click(),
    /** The editor draws spaces as no-break spaces. */
    text: async (selector) =>
      (await page.locator(selector).allTextContents()).join("\n").replace(/\u00A0/g, " "),
  };
}

/** Takes JSON from the formats on offer. The file must be what `spellc` makes of the folder's `book.spell`. */
export async function expectCompilesToJson({ page, box, pick, text }, folder, counted) {
  await pick("json");
  await soon(() => box.inputValue()).toBe(join(folder, "book.json"));
  await page
    .locator(".quick-input-action .monaco-button", { hasText: /Compile|OK/ })
    .first()
    .click();
  await soon(() => text(".notification-list-item-message")).toContain(`Wrote book.json: ${counted}`);
  expect(readFileSync(join(folder, "book.json"), "utf8")).toBe(
    spellc(["build", "book.spell"], folder).stdout,
  );
}

// One way to drive Debian's Chromium, Firefox and WebKit. Playwright needs its own builds of the last two.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { expect, vi } from "vitest";

export const PHONE = { width: 390, height: 800 };
export const DESK = { width: 1380, height: 900 };

export const pathOf = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

/** A driver would scroll an element only as far as the edge, where a toolbar may cover it. */
const centre = (element) => element.scrollIntoView({ block: "center" });

/** Waits for a value, however busy the machine. */
export const soon = (read) => expect.poll(read, { timeout: 60_000 });

/** A list that is drawn again between finding an element and clicking it refuses the click, so both are repeated. */
const afresh = (findAndClick) => vi.waitFor(findAndClick, 60_000);

async function throughPuppeteer(options) {
  const browser = await puppeteer.launch({ timeout: 120_000, ...options });
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  const reach = async (path) => {
    const element = await page.waitForSelector(`xpath/${path}`);
    await element.evaluate(centre);
    return element;
  };
  return {
    resize: (size) => page.setViewport(size),
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script, argument) => page.evaluate(script, argument),
    click: (path) => afresh(async () => (await reach(path)).click()),
    type: async (path, text) => {
      const element = await reach(path);
      await element.focus();
      await element.evaluate((box) => box.select());
      await page.keyboard.type(text);
    },
    keys: (text) => page.keyboard.type(text, { delay: 10 }),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function throughWebDriver() {
  const port = await freePort();
  const driver = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1600x1200x24", "WebKitWebDriver", `--port=${port}`],
    {
      detached: true,
      stdio: "ignore",
    },
  );
  const stop = () => process.kill(-Number(driver.pid));
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  };
  const start = async () => {
    await vi.waitFor(() => send("/status"), 60_000);
    return send("/session", {
      capabilities: { alwaysMatch: { timeouts: { implicit: 60_000, script: 120_000 } } },
    });
  };
  const { sessionId } = await start().catch((error) => {
    stop();
    throw error;
  });
  const ask = (path, ...rest) => send(`/session/${sessionId}${path}`, ...rest);
  const run = (script, argument = null) =>
    ask("/execute/sync", { script: `return (${String(script)})(arguments[0])`, args: [argument] });
  const reach = async (path) => {
    const element = await ask("/element", { using: "xpath", value: path });
    await run(centre, element);
    return `/element/${String(Object.values(element)[0])}`;
  };
  const click = (path) => afresh(async () => ask(`${await reach(path)}/click`, {}));
  const keys = (text) => {
    // This is the protocol's code for Enter.
    const values = Array.from(text.replaceAll("\n", "\uE007"));
    const actions = values.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    return ask("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  };
  return {
    // Its window goes no narrower than about 450 pixels.
    resize: (size) => ask("/window/rect", size),
    goto: (url) => ask("/url", { url }),
    reload: () => ask("/refresh", {}),
    run,
    click,
    type: async (path, text) => {
      await click(path);
      await run(() => document.activeElement.select());
      await keys(text);
    },
    keys,
    screenshot: async () => Buffer.from(await ask("/screenshot"), "base64"),
    close: () => ask("", undefined, "DELETE").finally(stop),
  };
}

/** Each starts a browser with one tab. Elements are named by XPath, which all three know. */
export const BROWSERS = {
  // As in Playwright, since Chromium's sandbox cannot start in a container.
  Chromium: () => throughPuppeteer({ executablePath: pathOf("chromium"), args: ["--no-sandbox"] }),
  // Puppeteer would otherwise let files share their storage, as a reader's Firefox does not.
  Firefox: () =>
    throughPuppeteer({
      browser: "firefox",
      executablePath: pathOf("firefox-esr"),
      extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true },
    }),
  WebKit: throughWebDriver,
};

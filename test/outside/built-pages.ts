// Pages as the built program writes them, and what none of them may do in a browser.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished } from "vitest";
import { scratch, spellc } from "../support.ts";

/** The address of the page that a book's file builds to. */
export function built(format, path, folder = scratch()) {
  const page = join(folder, "page.html");
  const { status, stderr } = spellc(["build", path, "--format", format, "-o", page]);
  expect(status, stderr).toBe(0);
  return pathToFileURL(page).href;
}

/** The same for a book's text. */
export function published(format, source, folder = scratch()) {
  return built(format, join(scratch({ "book.spell": source }), "book.spell"), folder);
}

/** A profile of its own in Playwright. The test fails if a page throws, logs, opens a dialog or asks for another file. */
export async function watchedContext(browser, options) {
  const context = await browser.newContext({ offline: true, ...options });
  const troubles = [];
  context.setDefaultTimeout(60_000);
  context.on("weberror", (error) => troubles.push(error.error().message));
  context.on("console", (message) => troubles.push(message.text()));
  context.on("dialog", (dialog) => troubles.push(dialog.message()) && dialog.dismiss());
  context.on("request", (request) => request.isNavigationRequest() || troubles.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(troubles).toEqual([]);
  });
  return context;
}
